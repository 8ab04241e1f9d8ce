//! What a power may order next, found by asking the rules in a rehearsal of its own.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::campaign::View;
use crate::campaign::commands::{Rehearsal, answered, coded_note, only_option, unfinished};
use crate::campaign::store::Order;
use crate::engine::{Kind, Label, Question, Topic};
use crate::model::{PowerId, Setup, Turn, words};

/// Each option is tried, to see what it leads to, if there are no more than this.
const FEW: usize = 12;
/// Among more, those that share their verb with more than this many, as moves do, are taken to be whole.
const FEW_ALIKE: usize = 3;

#[derive(Clone, Debug, Serialize)]
pub struct OrderForm {
    pub power: String,
    pub player: Option<String>,
    /// The turn that it is for, and that turn's date.
    pub turn: Turn,
    pub date: String,
    pub deadline: String,
    /// What becomes of whatever is given no order.
    pub unordered: String,
    /// Why no orders can be sent just now, if none can.
    pub closed: Option<String>,
    /// While orders can be sent, the question to the power for which play has stopped.
    pub asked: Option<String>,
    /// The answers to a question that has come up in play, under that question's note.
    pub answers: Option<Part>,
    /// A sentence, if chance may still change the figures in its parts.
    pub caveat: Option<&'static str>,
    /// On a winter's form that offers the spring's orders too, what giving them now means.
    pub ahead: Option<String>,
    /// Whether orders are held back until everyone's are in.
    pub sealed: bool,
    /// Whether the power's orders for the turn are in.
    pub sent: bool,
    pub parts: Vec<Part>,
    /// Orders that have been sent, and are still to be carried out.
    pub waiting: Vec<String>,
    /// Those of them that can still be changed.
    pub changeable: Vec<String>,
    /// Orders for this turn that an undo took back, and that have not been replaced.
    pub undone: Vec<String>,
    /// All the orders as they stood before that undo.
    #[serde(skip)]
    pub before_undo: Vec<String>,
    /// A sentence on each order of this turn or the last that was not carried out, and on any that a correction
    /// has put in doubt.
    pub failed: Vec<String>,
}

/// One decision.
#[derive(Clone, Debug, Serialize)]
pub struct Part {
    /// What stands before the colon.
    pub name: String,
    pub date: String,
    pub prompt: String,
    /// Whether it takes several orders, as a power's declarations do.
    pub several: bool,
    pub choices: Vec<OrderChoice>,
}

#[derive(Clone, Debug, Serialize)]
pub struct OrderChoice {
    /// What may follow the colon. It ends in "…" if it needs more words.
    pub name: String,
    pub detail: String,
    /// It does nothing, or nothing more.
    pub idle: bool,
    /// What may stand for the "…", if that is one of a list.
    pub endings: Vec<String>,
}

impl View<'_> {
    /// The decisions of the open turn and, in winter, of the spring. They follow from the orders already sent.
    pub fn order_form(&self, power: PowerId) -> OrderForm {
        let setup = self.setup();
        let round = self.campaign.round();
        let window = round.window(power);
        let turn = window.as_ref().map_or(round.turn(), |window| *window.start());
        let closed = window.as_ref().err().map(|late| {
            let when = setup.calendar.span(round.desk.released);
            format!("Orders for {when} are closed. {}", late.hint.as_deref().unwrap_or_default())
        });
        let date = setup.calendar.span(turn);
        let parts = window.as_ref().map(|window| self.parts(power, window)).unwrap_or_default();
        OrderForm {
            ahead: parts.iter().find(|part| part.date != date).map(|part| ordering_ahead(&part.date)),
            power: setup.powers[power].name.clone(),
            player: self.player(power).map(str::to_owned),
            turn,
            date,
            deadline: self.deadline(),
            unordered: unordered(setup),
            asked: round.awaited_answer(power).filter(|_| closed.is_none()),
            answers: self.answers_awaited(power),
            caveat: round.caveat(),
            closed,
            sealed: round.is_sealed() && turn > round.desk.released,
            sent: round.desk.has_ordered(power, turn),
            changeable: window.as_ref().map(|window| self.changeable_orders(power, window)).unwrap_or_default(),
            parts,
            waiting: self.dated_orders(power),
            undone: self.undone_orders(power),
            before_undo: self.orders_before_undo(power),
            failed: [self.failed_orders(power), self.stale_order_warnings(power)].concat(),
        }
    }

    fn answers_awaited(&self, power: PowerId) -> Option<Part> {
        let round = self.campaign.round();
        let question = round.awaited_question(power).filter(|question| !round.play.is_an_order(question))?;
        let coded = |option: &Label| OrderChoice { detail: coded_note(question, &option.detail), ..whole(option) };
        Some(Part {
            name: round.answerer(power, question).to_owned(),
            date: self.setup().calendar.span(round.turn()),
            prompt: question.note.clone(),
            several: false,
            choices: question.options().iter().map(coded).collect(),
        })
    }

    fn changeable_orders(&self, power: PowerId, window: &RangeInclusive<Turn>) -> Vec<String> {
        let round = self.campaign.round();
        let is_open =
            |order: &&Order| window.contains(&order.turn) && round.is_open_to(power, &order.subject, order.turn);
        self.own_orders(power).filter(is_open).map(Order::line).collect()
    }

    fn parts(&self, power: PowerId, window: &RangeInclusive<Turn>) -> Vec<Part> {
        let round = self.campaign.round();
        let mut rehearsal = Rehearsal::of(round.play, power, self.own_orders(power).cloned().collect());
        let mut parts = Vec::new();
        let mut listed = HashSet::new();
        while let Some(question) = rehearsal.question(*window.end()) {
            let name = rehearsal.addressee(&question);
            let date = self.setup().calendar.span(rehearsal.turn());
            let is_open =
                window.contains(&rehearsal.turn()) && round.is_open_to(power, &question.subject, rehearsal.turn());
            let is_offered = rehearsal.play.is_at_an_order() && !rehearsal.is_guesswork(&question);
            let decision = (question.subject.clone(), rehearsal.turn(), question.is_extras_order);
            if is_open && is_offered && only_option(&question).is_none() && listed.insert(decision) {
                let choices = choices(&rehearsal, &question);
                let several =
                    name == question.subject && !question.is_extras_order && choices.iter().any(|choice| choice.idle);
                parts.push(Part { name: name.to_owned(), date, prompt: question.prompt.clone(), several, choices });
            }
            if rehearsal.obey(&question).is_none() {
                rehearsal.pass(&question);
            }
        }
        parts
    }
}

fn unordered(setup: &Setup) -> String {
    match Topic::all(setup).iter().find(|topic| topic.recurs) {
        Some(topic) => {
            format!("{} that have no order are asked for as they come, unless you send no orders at all.", topic.title)
        }
        None => "Whatever has no order does nothing.".to_owned(),
    }
}

fn ordering_ahead(spring: &str) -> String {
    format!(
        "If you give any army an order now, your orders for {spring} are in too, and may run before you have the \
         winter's news. To read that first, order no army yet."
    )
}

/// Each option, with whatever the rules would ask to complete it.
fn choices(rehearsal: &Rehearsal, question: &Question) -> Vec<OrderChoice> {
    let Kind::OneOf { options, .. } = &question.kind else { return Vec::new() };
    let mut verbs: HashMap<&str, usize> = HashMap::new();
    options.iter().for_each(|option| *verbs.entry(verb(option)).or_default() += 1);
    let choice = |option: &Label| {
        let may_go_on = !option.idle && (options.len() <= FEW || verbs[verb(option)] <= FEW_ALIKE);
        let after = may_go_on.then(|| answered(&rehearsal.play, rehearsal.mode(), Some(&option.name)));
        completed(
            rehearsal.play.now.setup(),
            option,
            after.as_ref().and_then(|after| unfinished(&rehearsal.play, after)),
        )
    };
    options.iter().map(choice).collect()
}

fn whole(option: &Label) -> OrderChoice {
    let Label { name, detail, idle, .. } = option.clone();
    OrderChoice { name, detail, idle, endings: Vec::new() }
}

fn completed(setup: &Setup, option: &Label, next: Option<&Question>) -> OrderChoice {
    let Some(next) = next else { return whole(option) };
    let mut offered: Vec<&Label> = next.options().iter().filter(|ending| !ending.idle).collect();
    offered.sort_by_key(|ending| &ending.name);
    let endings: Vec<String> = offered.iter().map(|ending| ending.name.clone()).collect();
    let detail = match &next.kind {
        Kind::OneOf { .. } if Topic::find(setup, next.topic).is_a_list() => {
            format!("{}: any number of {}", option.detail, words::list(offered.iter().map(|ending| ending.in_full())))
        }
        Kind::OneOf { .. } => words::either(&endings),
        Kind::Number { range, .. } => format!("a number {}", words::span(range)),
        _ => return whole(option),
    };
    OrderChoice { name: format!("{} …", option.name), detail, endings, ..whole(option) }
}

fn verb(option: &Label) -> &str {
    option.name.split(' ').next().unwrap_or_default()
}
