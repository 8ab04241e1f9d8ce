//! Playing the journal's commands again after a correction, with every answer that still fits.

use indexmap::IndexMap;

use super::draft::{Deed, Draft};
use super::journal::Command;
use super::{Campaign, Charter, Desk, Edit};
use crate::engine::{Answer, Answers, Given, Giver};
use crate::model::{Refusal, Turn, words};

pub(super) struct Replay<'a> {
    campaign: &'a Campaign,
    draft: Draft,
    corrected: (String, Given),
    /// The decisions that people typed, until a question takes them.
    by_people: IndexMap<String, Answer>,
    /// Every edit that an earlier correction put off.
    deferred: Vec<(Turn, Edit)>,
}

impl<'a> Replay<'a> {
    /// From where `start` left the campaign, with another answer under one key.
    pub fn after(campaign: &'a Campaign, start: Command, corrected: (String, Given)) -> Result<Self, Refusal> {
        let (_, mut draft) = Draft::after(&campaign.journal, start)?;
        // What orders came to is among the answers, so they must not be obeyed a second time.
        let deferred = draft.desk.deferred.clone();
        draft.desk = Desk { deferred: deferred.clone(), ..Desk::new(draft.desk.seating) };
        draft.resume(0, Turn::MAX);
        Ok(Self { campaign, draft, corrected, by_people: IndexMap::new(), deferred })
    }

    pub fn repeat(&mut self, command: &Command) -> Result<(), Refusal> {
        let (answers, rest) = self.campaign.answers_of(command)?;
        if command.charter != self.draft.base.charter {
            self.checkpoint()?;
            let charter: Charter = self.campaign.journal.charter(command.charter)?;
            self.draft.take_charter(charter, command.charter)?;
        }
        self.draft.desk.seating = rest.desk.seating;
        for edit in rest.desk.deferred {
            if !self.deferred.contains(&edit) {
                self.deferred.push(edit.clone());
                self.draft.desk.deferred.push(edit);
            }
        }
        let turn = self.draft.play.now.board().turn;
        let attended_from = match rest.deed {
            Some(Deed::Run(turns)) if turns.contains(&turn) => turns.end,
            Some(Deed::Edit(due, edit)) if due > turn => {
                self.draft.desk.deferred.push((due, edit));
                0
            }
            Some(Deed::Edit(due, edit)) => {
                self.checkpoint()?;
                self.draft.edit_again(&edit);
                self.draft.deed = Some(Deed::Edit(due, edit));
                0
            }
            _ => 0,
        };
        if attended_from > 0 {
            self.checkpoint()?;
            self.draft.deed = Some(Deed::Run(turn..attended_from));
        }
        self.give(answers, turn);
        self.draft.go_on_until(
            attended_from,
            if command.previous.is_none() && attended_from > 0 { attended_from } else { Turn::MAX },
        );
        if self.draft.deed.is_some() { self.checkpoint() } else { Ok(()) }
    }

    fn give(&mut self, answers: IndexMap<String, Given>, turn: Turn) {
        for (key, given) in answers {
            let is_decision = given.by == Giver::Person && !matches!(given.answer, Answer::Result(_));
            if is_decision {
                self.by_people.insert(key.clone(), given.answer.clone());
            }
            if Answers::turn_of(&key) >= turn {
                let given = if key == self.corrected.0 { self.corrected.1.clone() } else { given };
                self.draft.play.position.answers.restore(key, given);
            }
        }
    }

    fn forget_used(&mut self) {
        self.draft.play.used.iter().for_each(|(_, key, _)| _ = self.by_people.shift_remove(key));
    }

    /// Ends a command that is never the head, so that a later correction finds each deed in its place.
    fn checkpoint(&mut self) -> Result<(), Refusal> {
        self.forget_used();
        Ok(self.draft.store(&self.campaign.journal, String::new(), None, 0)?)
    }

    /// Gives the new head, and the answers that no longer fit.
    pub fn finish(mut self, summary: String) -> Result<(Draft, Vec<String>), Refusal> {
        let deferred = std::mem::take(&mut self.draft.desk.deferred);
        self.draft.desk = Desk { deferred, ..self.campaign.desk.clone() };
        self.draft.go_on();
        self.forget_used();
        let misfit =
            self.draft.play.question().filter(|question| question.misfit.is_some()).map(|question| &question.key);
        let lost = self
            .by_people
            .iter()
            .filter(|(key, _)| self.draft.play.position.answers.get(key).is_none() || Some(*key) == misfit);
        let set_aside = lost.map(|(key, answer)| described(key, answer)).collect();
        self.draft.store(&self.campaign.journal, summary, Some(self.campaign.head.id), u32::MAX)?;
        Ok((self.draft, set_aside))
    }
}

/// A key is its turn, topic, subject and count.
fn described(key: &str, answer: &Answer) -> String {
    let said = if let Answer::Names(names) = answer { words::list(names) } else { answer.text().to_owned() };
    let subject = key.split('|').nth(2).unwrap_or_default().replace('/', ", ");
    format!("Turn {}, {subject}: {}", Answers::turn_of(key), words::quoted(&said))
}
