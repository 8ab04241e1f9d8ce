//! The open question, whatever its kind, for those who may answer it.

use serde::Serialize;

use super::agenda::{self, AgendaView, Revising};
use super::fields::{Fields, seal};
use super::reply::{Answered, Denial, Reply};
use super::visit::Visit;
use crate::campaign::{ClauseCard, Keep, QuestionCard};
use crate::engine::{DieAsked, Kind, Label, Question, Tabulation};
use crate::model::{Refusal, words};

#[derive(Serialize)]
#[serde(untagged)]
pub enum QuestionView {
    /// Somebody else must answer.
    Awaited {
        awaited: String,
        /// Whether it is their orders that are awaited.
        are_orders: bool,
    },
    Planned(Box<AgendaView>),
    Asked(Box<QuestionForm>),
}

#[derive(Serialize)]
pub struct QuestionForm {
    card: QuestionCard,
    seal: String,
    /// Why it is asked in spite of a standing instruction.
    pub referral: Option<String>,
    /// Who is awaited, if a club's referee is shown a player's question.
    awaited_player: Option<String>,
    /// If it is a clause of the plan, and not the open question.
    pub revising: Option<Revising>,
    has_staff: bool,
    /// Their advice, once it has been asked for.
    staff: Option<Tabulation>,
    #[serde(flatten)]
    controls: Controls,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Controls {
    OneOf { options: Vec<OptionView> },
    SomeOf { options: Vec<OptionView>, how_many: String },
    Counts { counts: Vec<CountView> },
    Number { typed: String },
    Dice { dice: Vec<DieView>, are_cards: bool },
}

#[derive(Serialize)]
struct OptionView {
    label: Label,
    value: String,
    advised: bool,
    chosen: bool,
}

#[derive(Serialize)]
struct CountView {
    label: Label,
    typed: String,
}

#[derive(Serialize)]
struct DieView {
    label: String,
    faces: Vec<String>,
    shown: String,
    field: String,
}

/// A player decides for their own power. Dice, and what happened on the table, go through the referee.
fn may_answer(visit: &Visit, question: &Question) -> bool {
    visit.is_referee() || question.is_decision() && question.power == visit.player
}

/// The open question, if it is the visitor's.
fn own<'a>(visit: &'a Visit) -> Result<&'a Question, Denial> {
    let question = visit.view().question().filter(|question| may_answer(visit, question));
    question.ok_or_else(|| Denial::forbidden(Refusal::new("That question is not yours to answer.")))
}

fn seal_of(question: Option<&Question>) -> String {
    seal(question.map(|question| (&question.key, &question.prompt, &question.kind)))
}

pub fn view(visit: &Visit) -> Result<Option<QuestionView>, Refusal> {
    let campaign = visit.view();
    let (Some(question), Some(card)) = (campaign.question(), campaign.question_card()) else {
        return Ok(campaign.awaited_orders().map(|awaited| QuestionView::Awaited { awaited, are_orders: true }));
    };
    if !may_answer(visit, question) {
        return Ok(campaign.awaited_answer().map(|awaited| QuestionView::Awaited { awaited, are_orders: false }));
    }
    let seal = seal_of(Some(question));
    let refused = visit.fields.has_seal(&seal).then_some(visit.fields);
    let is_wanted_alone = refused.is_some() || ["singly", "staff"].iter().any(|name| visit.fields.get(name).is_some());
    let plan = agenda::as_sent(visit);
    let referral = plan.as_ref().and_then(|plan| plan.items[0].clauses[0].referral.clone());
    if let Some(plan) = plan.filter(|plan| plan.saves_answers() && !is_wanted_alone) {
        return Ok(Some(agenda::view(visit, plan, card.misfit)));
    }
    let has_staff = question.searchable_for().is_some() && question.kind.candidates().len() > 1;
    let staff = (has_staff && visit.fields.get("staff").is_some()).then(|| campaign.ask_the_staff()).transpose()?;
    let controls = controls(question, &card, None, refused);
    let is_a_players = question.is_decision() && question.power.is_some();
    let awaited_player =
        (visit.site.gate.club && visit.is_referee() && is_a_players).then(|| campaign.awaited_answer());
    let awaited_player = awaited_player.flatten();
    let form = QuestionForm { card, seal, referral, awaited_player, revising: None, has_staff, staff, controls };
    Ok(Some(QuestionView::Asked(Box::new(form))))
}

impl QuestionForm {
    /// For changing one clause of a plan.
    pub fn of(clause: &ClauseCard, seal: String, refused: Option<&Fields>) -> Self {
        let controls = match clause.is_a_list {
            true => list_controls(clause, refused),
            false => controls(&clause.question, &clause.card, Some(clause), refused),
        };
        let card = clause.card.clone();
        Self {
            card,
            seal,
            referral: None,
            awaited_player: None,
            revising: None,
            has_staff: false,
            staff: None,
            controls,
        }
    }
}

/// What to fill in, holding an answer that was refused, or the plan's, or else the advice. A witness is not prompted.
fn controls(question: &Question, card: &QuestionCard, plan: Option<&ClauseCard>, refused: Option<&Fields>) -> Controls {
    let option = |at: usize, value: String, is_advised: bool| {
        let advised = is_advised && !question.of_witness;
        let planned = plan.map_or(advised, |plan| plan.tallies[at].1 > 0);
        let chosen = refused.map_or(planned, |fields| fields.all("answer").contains(&&*value));
        OptionView { label: card.lines[at].clone(), value, advised, chosen }
    };
    let places = card.ranking.iter().copied();
    match &question.kind {
        Kind::OneOf { options, advised, .. } => {
            Controls::OneOf { options: places.map(|at| option(at, options[at].name.clone(), at == *advised)).collect() }
        }
        Kind::SomeOf { advised, count, .. } => {
            let options = places.map(|at| option(at, (at + 1).to_string(), advised.contains(&at)));
            Controls::SomeOf { options: options.collect(), how_many: words::span(count) }
        }
        Kind::Number { advised, .. } => {
            let advised = if question.of_witness { String::new() } else { advised.to_string() };
            let planned = plan.map_or(advised, |plan| plan.said.clone());
            Controls::Number { typed: refused.map_or(planned, |fields| fields.text("answer").to_owned()) }
        }
        Kind::Dice(dice) => {
            let die = |(die, field): (&DieAsked, String)| {
                let shown = refused.map_or("", |fields| fields.text(&field)).to_owned();
                DieView { label: die.label.clone(), faces: die.faces.all(), shown, field }
            };
            Controls::Dice { dice: dice.iter().zip(die_fields()).map(die).collect(), are_cards: question.needs_cards() }
        }
    }
}

fn list_controls(clause: &ClauseCard, refused: Option<&Fields>) -> Controls {
    let planned = || clause.tallies.iter().map(|&(_, count)| count).collect();
    let counts: Vec<usize> = refused.and_then(|fields| counts(fields, clause).ok()).unwrap_or_else(planned);
    let lines = clause.tallies.iter().map(|(label, _)| label.clone()).zip(counts);
    if clause.is_counted {
        let counts = lines.map(|(label, count)| CountView { label, typed: count.to_string() });
        return Controls::Counts { counts: counts.collect() };
    }
    let option = |((label, count), number): ((Label, usize), usize)| OptionView {
        label,
        value: number.to_string(),
        advised: false,
        chosen: count > 0,
    };
    Controls::SomeOf { options: lines.zip(1..).map(option).collect(), how_many: "those that you want".to_owned() }
}

/// How many of each of a list's options the form asks for.
pub fn counts(fields: &Fields, clause: &ClauseCard) -> Result<Vec<usize>, Refusal> {
    let count = |number: usize| match clause.is_counted {
        true => Ok(fields.number(&format!("count-{number}"))?.unwrap_or(0)),
        false => Ok(usize::from(fields.all("answer").contains(&&*number.to_string()))),
    };
    (1..=clause.tallies.len()).map(count).collect()
}

fn die_fields() -> impl Iterator<Item = String> {
    (1..).map(|number| format!("die-{number}"))
}

pub fn answer(visit: &mut Visit) -> Answered {
    let fields = visit.fields;
    fields.check_seal(&seal_of(visit.view().question()))?;
    let typed = typed(fields, own(visit)?)?;
    visit.campaign.answer_and_keep(visit.viewer, typed.as_deref(), keep(fields))?;
    Ok(Reply::see("./"))
}

/// None for the advice, or for dice that are left to the program.
pub fn typed(fields: &Fields, question: &Question) -> Result<Option<String>, Refusal> {
    Ok(match &question.kind {
        _ if fields.get("auto").is_some() || fields.get("keep").is_some() => None,
        Kind::SomeOf { .. } => Some(fields.ticked("answer")),
        Kind::Dice(dice) => Some(faces(fields, dice)?),
        _ => Some(fields.get("answer").ok_or(Refusal::new("No answer was given."))?.to_owned()),
    })
}

pub fn keep(fields: &Fields) -> Option<Keep> {
    match fields.text("keep") {
        "staff" => Some(Keep::Staff),
        "later" => Some(Keep::Later),
        _ => fields.get("always").map(|_| Keep::Always),
    }
}

fn faces(fields: &Fields, dice: &[DieAsked]) -> Result<String, Refusal> {
    let face = |(die, field): (&DieAsked, String)| {
        fields.get(&field).ok_or_else(|| Refusal::new(format!("Nothing was entered for “{}”.", die.label)))
    };
    Ok(dice.iter().zip(die_fields()).map(face).collect::<Result<Vec<_>, _>>()?.join(" "))
}
