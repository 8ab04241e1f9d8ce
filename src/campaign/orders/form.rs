//! What a power may order next, found by asking the rules.

use serde::Serialize;

use super::rehearsal::Rehearsal;
use super::wording::{answered, idle_answer};
use crate::campaign::Campaign;
use crate::engine::{Kind, Label, Question};
use crate::model::{PowerId, words};

/// Options are followed to their next question only while there are no more than this.
const FEW_ENOUGH: usize = 12;

#[derive(Clone, Debug, Serialize)]
pub struct OrderForm {
    pub power: String,
    pub player: Option<String>,
    pub deadline: String,
    pub parts: Vec<Part>,
    /// Orders that have been sent, and are still to be carried out.
    pub waiting: Vec<String>,
}

/// One decision.
#[derive(Clone, Debug, Serialize)]
pub struct Part {
    /// What stands before the colon.
    pub name: String,
    pub date: String,
    pub prompt: String,
    /// Each name is what may follow the colon.
    pub choices: Vec<Label>,
}

impl Campaign {
    /// The decisions of the first turn in which the power has any, and of the next if none of those is an army's.
    pub fn order_form(&self, power: PowerId) -> OrderForm {
        let (setup, mut rehearsal) = (self.setup(), Rehearsal::of(&self.play, &self.desk));
        let (own_name, mut parts, mut last_turn) = (&setup.powers[power].name, Vec::<Part>::new(), None);
        while let Some(question) = rehearsal.question() {
            let spare = u32::from(parts.iter().all(|part| part.name == *own_name) && self.module.about.armies_march);
            if last_turn.is_some_and(|turn| rehearsal.turn() > turn + spare) {
                break;
            }
            let army = question.subject.strip_prefix(&format!("{own_name}/"));
            let name = army.or((question.subject == *own_name).then_some(own_name.as_str()));
            if let Some(name) = name.filter(|_| idle_answer(&question).is_some() && question.power == Some(power)) {
                let part = Part {
                    name: name.to_owned(),
                    date: setup.calendar.span(rehearsal.turn()),
                    choices: choices(&rehearsal, &question),
                    prompt: question.prompt.clone(),
                };
                last_turn.get_or_insert(rehearsal.turn());
                if parts.iter().all(|earlier| (&earlier.name, &earlier.choices) != (&part.name, &part.choices)) {
                    parts.push(part);
                }
            }
            rehearsal.pass(&question);
        }
        let waiting = self
            .desk
            .orders
            .iter()
            .filter(|order| order.power == power)
            .map(|order| format!("{}: {}", order.name, order.text));
        let player = self.player(power).map(str::to_owned);
        OrderForm { power: own_name.clone(), player, deadline: self.deadline(), parts, waiting: waiting.collect() }
    }
}

/// Each option, with whatever the rules would ask to complete it.
fn choices(rehearsal: &Rehearsal, question: &Question) -> Vec<Label> {
    let Kind::OneOf { options, .. } = &question.kind else { return Vec::new() };
    let watched = [question.subject.clone()];
    let manner = crate::engine::Manner { watched: &watched, ..rehearsal.manner() };
    let completed = |option: &Label| {
        let after = (!option.idle && options.len() <= FEW_ENOUGH)
            .then(|| answered(&rehearsal.play, manner, Some(&option.name)));
        let in_same_step = after.as_ref().filter(|after| after.used.len() == rehearsal.play.used.len());
        let next = in_same_step
            .and_then(|after| after.question())
            .filter(|next| next.subject == question.subject && next.prompt != question.prompt);
        let object = match next.map(|next| &next.kind) {
            Some(Kind::OneOf { options, .. }) if options.iter().all(|option| !option.idle) => {
                words::either(options.iter().map(|option| &option.name))
            }
            Some(Kind::Number { range, .. }) => format!("a number {}", words::span(range)),
            _ => return option.clone(),
        };
        Label::new(format!("{} …", option.name)).detail(object)
    };
    options.iter().map(completed).collect()
}
