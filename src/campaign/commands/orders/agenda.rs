//! A power's coming questions, answered by its staff, for its player to change and accept at one stroke.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::picks::by_name;
use super::prompt::order_of;
use super::round::Round;
use super::wording::only_option;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::Order;
use crate::campaign::{Campaign, Viewer};
use crate::engine::{Answer, Giver, Kind, Label, Play, Question};
use crate::model::{Action, Points, PowerId, Refusal, RegionId, Turn, words};

pub struct Agenda {
    pub power: PowerId,
    pub reach: Reach,
    /// The first answers the open question.
    pub items: Vec<Item>,
}

/// How far an agenda goes, and what becomes of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// To the turn's last order. All are sealed.
    Sealed,
    /// To the turn's last order. Those that dice or other powers come before wait as written orders.
    Turn,
    /// As far as nothing comes between.
    Certain,
}

/// A question, with those that follow from its answer before anything is rolled or anyone else decides.
pub struct Item {
    pub clauses: Vec<Clause>,
    /// Whether only this power's own answers come between the open question and this.
    pub is_certain: bool,
    /// Where its army is by then, and that army's points.
    pub army: Option<(RegionId, Points)>,
}

/// One question, or the run of them that makes a list.
pub struct Clause {
    pub question: Question,
    /// Each question's key, which is empty if it left no choice, and its answer as an order would give it.
    pub answers: Vec<(String, String)>,
    /// The options that those are.
    pub taken: Vec<Label>,
    /// For a list, all that was on offer.
    pub offered: Option<Vec<Label>>,
    pub origin: Origin,
}

/// Where an answer comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Advice,
    Player,
    /// The player's orders, which an undo took back.
    Undone,
    /// The player's answer, which a correction has kept.
    Kept,
    /// The advice, which the player has said to take.
    Staff,
    Always,
    /// The advice, put to the player for this reason in spite of an instruction.
    Referred(String),
}

/// A player's changes to an agenda.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    /// By the key of an item's first question, its first answers. The advice gives the rest.
    pub(in crate::campaign) answers: BTreeMap<String, Vec<String>>,
    /// By a question's key.
    pub(in crate::campaign) keeps: BTreeMap<String, Keep>,
}

/// What a player wants done with a question besides answering it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keep {
    /// The same answer is given whenever it comes up.
    Always,
    /// The staff answer it from now on.
    Staff,
    /// It is left off the agenda, and asked when play reaches it.
    Later,
}

impl Origin {
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Player | Self::Undone | Self::Kept)
    }
}

impl Clause {
    /// The rules leave no choice.
    pub fn is_fixed(&self) -> bool {
        self.offered.is_none() && only_option(&self.question).is_some()
    }

    /// As a revision gives it. A list has an option on each line.
    pub fn typed(&self) -> String {
        match self.offered {
            Some(_) => self.listed().map(|option| format!("{}\n", option.name)).collect(),
            None => self.answers.iter().map(|(_, answer)| answer.as_str()).collect(),
        }
    }

    /// As an order keeps its answers.
    fn written(&self) -> impl Iterator<Item = String> {
        self.answers.iter().map(|(_, answer)| {
            let names = self.is_ticked().then(|| by_name(self.question.options(), answer)).flatten();
            names.unwrap_or_else(|| answer.clone())
        })
    }

    pub fn listed(&self) -> impl Iterator<Item = &Label> {
        self.taken.iter().filter(|option| !option.idle)
    }

    /// Its answer is the numbers of some options.
    fn is_ticked(&self) -> bool {
        matches!(self.question.kind, Kind::SomeOf { .. })
    }

    pub fn is_grave(&self) -> bool {
        self.taken.iter().any(|option| option.grave)
    }
}

impl Item {
    pub fn question(&self) -> &Question {
        &self.clauses[0].question
    }

    /// Whether standing instructions answer all of it.
    pub fn needs_nobody(&self) -> bool {
        let mut open = self.clauses.iter().filter(|clause| !clause.is_fixed());
        open.all(|clause| matches!(clause.origin, Origin::Staff | Origin::Always))
    }

    fn answers(&self) -> Vec<String> {
        self.clauses.iter().flat_map(Clause::written).collect()
    }

    /// On a list of orders, such as declarations of war, each stands or falls by itself.
    fn orders(&self, play: &Play, power: PowerId) -> Vec<Order> {
        let is_a_list =
            self.clauses.len() == 1 && self.clauses[0].offered.is_some() && play.is_an_order(self.question());
        let answers = self.answers();
        let each = answers.chunks(if is_a_list { 1 } else { answers.len() });
        each.map(|answers| order_of(play, power, self.question(), answers.to_vec())).collect()
    }
}

impl Reach {
    /// For a power that is not giving sealed orders.
    pub fn of(round: Round, power: PowerId) -> Self {
        if round.is_sealed() || round.desk.has_sent(power, round.turn()) { Self::Certain } else { Self::Turn }
    }
}

impl Campaign {
    /// Gives all the answers on the viewer's agenda, as one command.
    pub fn accept_agenda(&mut self, viewer: Viewer, revision: &Revision) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            let question = campaign.view(viewer).open_question()?;
            let agenda = campaign.agenda(viewer, revision).map_err(|misfit| misfit.refusal)?.ok_or_else(no_agenda)?;
            for clause in agenda.items.iter().flat_map(|item| &item.clauses) {
                if let Some(&keep) = revision.keeps.get(&clause.question.key) {
                    draft.keep(&clause.question, keep, &clause.typed())?;
                }
            }
            let who = campaign.setup().who(agenda.power);
            let summary = match (campaign.prompt_for(viewer), &agenda.items[..]) {
                (Some(prompt), items) => {
                    let orders = items.iter().flat_map(|item| item.orders(&campaign.play, agenda.power));
                    prompt.file(&campaign.play, &mut draft.desk, orders.collect());
                    format!("the sealed orders of {who}")
                }
                (None, items) => {
                    draft.desk.lapse_refused_orders(&question.subject);
                    draft.play_agenda(&campaign.play, &agenda, revision)?;
                    match items {
                        [only] if !only.clauses.iter().any(Clause::is_ticked) => {
                            format!("the answer {}", words::quoted(&only.answers().join(", ")))
                        }
                        _ => format!("the orders of {who}"),
                    }
                }
            };
            draft.go_on();
            Ok(Some(summary))
        })
    }
}

fn no_agenda() -> Refusal {
    Refusal::new("The open question can only be answered by itself.").action(Action::Answer)
}

impl Draft {
    /// Plays the items that are certain, and files the rest.
    fn play_agenda(&mut self, before: &Play, agenda: &Agenda, revision: &Revision) -> Result<(), Refusal> {
        self.resume(0, Turn::MAX);
        let clauses = || agenda.items.iter().flat_map(|item| &item.clauses);
        self.play.forget_answers_ahead(|key| clauses().flat_map(|clause| &clause.answers).any(|(own, _)| own == key));
        let is_put_off = |item: &Item| revision.keeps.get(&item.question().key) == Some(&Keep::Later);
        let mut items = agenda.items.iter().filter(|item| !is_put_off(item)).peekable();
        while items.next_if(|item| item.is_certain && self.play_item(item, Giver::Person)).is_some() {}
        if self.play.question().map(|open| &open.key) == before.question().map(|open| &open.key) {
            return Err(no_agenda());
        }
        let waiting = items.filter(|item| agenda.reach == Reach::Turn && !item.is_certain && !item.needs_nobody());
        for item in waiting {
            let is_wary = !item.clauses.iter().any(Clause::is_grave);
            self.desk.add_orders(item.orders(before, agenda.power).into_iter().map(|order| Order { is_wary, ..order }));
        }
        Ok(())
    }

    /// Gives its answers for as long as the rules ask for them and take them, and says whether that was to the end.
    pub(super) fn play_item(&mut self, item: &Item, by: Giver) -> bool {
        let answers = item.clauses.iter().flat_map(|clause| &clause.answers);
        let is_open = |play: &Play, key: &String| play.question().is_some_and(|open| open.key == *key);
        for (key, answer) in answers.filter(|(key, _)| !key.is_empty()) {
            // A question with one option pauses play only while its power has orders waiting.
            while let Some(open) = self.play.question().filter(|open| open.key != *key && only_option(open).is_some()) {
                self.play.position.answers.give(open.key.clone(), Answer::Advised, by);
                self.resume(0, Turn::MAX);
            }
            if !is_open(&self.play, key) {
                return false;
            }
            let before = self.play.again();
            self.play.position.answers.give(key.clone(), Answer::Text(answer.clone()), by);
            self.resume(0, Turn::MAX);
            if is_open(&self.play, key) {
                self.play = before;
                self.resume(0, Turn::MAX);
                return false;
            }
        }
        true
    }
}
