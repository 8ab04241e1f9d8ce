//! Playing the journal's commands again after a correction, with every answer that still fits.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::script::{Script, Since};
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::journal::Command;
use crate::campaign::store::{Desk, Operation, SavedState};
use crate::campaign::{Campaign, Edit, Slip};
use crate::engine::{Answer, Answers, Given, Giver, Report};
use crate::model::{Refusal, Turn, words};

pub struct Replay<'a> {
    campaign: &'a Campaign,
    draft: Draft,
    /// What the slips in force tell the rules, by their battles' keys.
    results: IndexMap<String, Report>,
    /// The decisions that people typed.
    by_people: IndexMap<String, Answer>,
    /// The decisions that have been made again. The old ones come too late for these.
    settled: HashMap<String, Answer>,
    /// How many of the draft's used answers are among those.
    noted: usize,
    /// What the last command left waiting, which has been given already.
    waiting: HashMap<String, Answer>,
    /// Every edit that an earlier correction put off.
    deferred: Vec<(Turn, Edit)>,
}

impl<'a> Replay<'a> {
    /// Stores the new line of history. Gives its head, and people's decisions that no longer fit.
    pub fn run(campaign: &'a Campaign, script: Script, summary: String) -> Result<(Draft, Vec<String>), Refusal> {
        let Script { turn, start, line, since } = script;
        let mut replay = Self::after(campaign, start)?;
        line.iter().try_for_each(|command| replay.repeat(command, true))?;
        if since.iter().all(|done| matches!(done, Since::Correction(_))) {
            let last = line.last().map_or(campaign.head.id, |last| last.id);
            return replay.finish(campaign.journal.saved_state::<SavedState>(last)?.desk, turn, summary);
        }
        for done in &since {
            match done {
                Since::Command(command) => replay.repeat(command, false)?,
                Since::Correction(command) => replay.pass_over(command)?,
            }
        }
        replay.finish(campaign.desk.clone(), turn, summary)
    }

    fn after(campaign: &'a Campaign, start: Command) -> Result<Self, Refusal> {
        let charter = campaign.charter(start.charter)?;
        let mut draft = Draft::after(&campaign.journal, start, charter)?;
        // What orders came to is among the answers, so they must not be obeyed a second time.
        let deferred = draft.desk.deferred.clone();
        draft.desk = Desk { deferred: deferred.clone(), ..Desk::new(draft.desk.seating) };
        let slips = campaign.journal.slips::<Slip>(None)?.into_iter().filter(|row| !row.undone);
        let mut replay = Self {
            campaign,
            draft,
            results: slips.map(|row| (row.key, row.slip.for_the_rules())).collect(),
            by_people: IndexMap::new(),
            settled: HashMap::new(),
            noted: 0,
            waiting: HashMap::new(),
            deferred,
        };
        replay.put_slips_in_place(true);
        Ok(replay)
    }

    /// Edits that a command had put off are new only if it is `of_the_line` that is being followed.
    fn repeat(&mut self, command: &Command, of_the_line: bool) -> Result<(), Refusal> {
        let (answers, SavedState { answers: waiting, desk, operation, .. }) = self.campaign.answers_of(command)?;
        if !matches!(operation, Some(Operation::Run(_))) {
            // A stretch of a run may have halted short of its pause.
            self.draft.go_on();
        }
        self.take_settings(command, &desk)?;
        for edit in desk.deferred.into_iter().filter(|_| of_the_line) {
            if !self.deferred.contains(&edit) {
                self.deferred.push(edit.clone());
                self.put_off(edit)?;
            }
        }
        let attended_from = operation.map_or(Ok(0), |operation| self.do_again(operation))?;
        self.give(answers, &waiting)?;
        let is_stretch = command.previous.is_none() && attended_from > 0;
        self.draft.go_on_until(attended_from, if is_stretch { attended_from } else { Turn::MAX });
        if self.draft.operation.is_some() { self.checkpoint() } else { Ok(()) }
    }

    /// Of an earlier correction, only what waiting orders came to at its end is new.
    fn pass_over(&mut self, correction: &Command) -> Result<(), Refusal> {
        let (mut answers, saved) = self.campaign.answers_of(correction)?;
        answers
            .retain(|key, given| given.by == Giver::Person && !self.by_people.contains_key(key) && !is_result(given));
        self.give(answers, &saved.answers)?;
        self.waiting = self.standing(&saved.answers);
        Ok(())
    }

    /// The scenario and the seats that were in force for a command.
    fn take_settings(&mut self, command: &Command, desk: &Desk) -> Result<(), Refusal> {
        if command.charter != self.draft.base.charter {
            self.checkpoint()?;
            self.draft.take_charter(self.campaign.charter(command.charter)?, command.charter)?;
        }
        if self.draft.desk.seating != desk.seating {
            self.checkpoint()?;
            self.draft.desk.seating = desk.seating.clone();
        }
        Ok(())
    }

    /// Gives the turn until which the computer plays for everyone.
    fn do_again(&mut self, operation: Operation) -> Result<Turn, Refusal> {
        let turn = self.draft.play.now.board().turn;
        match operation {
            Operation::Run(turns) if turns.contains(&turn) => {
                self.checkpoint()?;
                self.draft.operation = Some(Operation::Run(turn..turns.end));
                return Ok(turns.end);
            }
            Operation::Run(_) => {}
            Operation::Edit(due, edit) if due > turn => self.put_off((due, edit))?,
            Operation::Edit(due, edit) => {
                self.checkpoint()?;
                self.draft.edit_again(&edit);
                self.draft.operation = Some(Operation::Edit(due, edit));
            }
        }
        Ok(0)
    }

    fn put_off(&mut self, edit: (Turn, Edit)) -> Result<(), Refusal> {
        self.draft.desk.deferred.push(edit);
        self.checkpoint()
    }

    /// A result gives way to its battle's slip. One that was waiting for more answers is left to wait for them again.
    fn as_it_now_stands(&self, key: &str, given: Given, is_waiting: bool) -> Given {
        match (&given.answer, self.results.get(key)) {
            (Answer::Result(old), Some(new)) if !(is_waiting && new.completes(old)) => {
                Given { answer: Answer::Result(Box::new(new.clone())), by: Giver::Person, ..given }
            }
            _ => given,
        }
    }

    fn standing(&self, waiting: &Answers) -> HashMap<String, Answer> {
        waiting
            .iter()
            .map(|(key, given)| (key.clone(), self.as_it_now_stands(key, given.clone(), true).answer))
            .collect()
    }

    /// Each is given once, so that a result that has been voided is not taken for a battle of other forces.
    fn give(&mut self, answers: IndexMap<String, Given>, waiting: &Answers) -> Result<(), Refusal> {
        self.note_used();
        let mut fresh = IndexMap::new();
        for (key, given) in answers {
            let given = self.as_it_now_stands(&key, given, waiting.get(&key).is_some());
            if self.waiting.get(&key) == Some(&given.answer) {
                continue;
            }
            if given.by == Giver::Person && !is_result(&given) && !Report::is_follow_up(&key) {
                self.by_people.insert(key.clone(), given.answer.clone());
            }
            if !self.settled.contains_key(&key) {
                fresh.insert(key, given);
            }
        }
        if self.draft.play.used.iter().any(|(_, key, given)| is_result(given) && fresh.contains_key(key)) {
            self.checkpoint()?;
        }
        let turn = self.draft.play.now.board().turn;
        for (key, given) in fresh.into_iter().filter(|(key, _)| Answers::turn_of(key) >= turn) {
            self.draft.play.position.answers.restore(key, given);
        }
        self.waiting = self.standing(waiting);
        Ok(())
    }

    /// Of the results that the rules have yet to finish with. Unless they `may_wait`, nobody is asked again for losses
    /// that a slip has.
    fn put_slips_in_place(&mut self, may_wait: bool) {
        for (key, given) in self.draft.play.position.answers.clone().iter() {
            let given = self.as_it_now_stands(key, given.clone(), may_wait);
            self.draft.play.position.answers.restore(key.clone(), given);
        }
    }

    /// A slip that some earlier correction set aside stands if its battle is still to come.
    fn give_slips_set_aside(&mut self) {
        let play = &self.draft.play;
        let board = play.now.board();
        let is_past = |key: &&crate::model::BattleKey| play.open_battles().all(|open| open.key != **key);
        let past: Vec<String> = board.announced.iter().filter(is_past).map(|key| key.spelt(play.now.setup())).collect();
        let turn = if board.ending.is_some() { Turn::MAX } else { board.turn };
        let answers = &mut self.draft.play.position.answers;
        for (key, report) in &self.results {
            if Answers::turn_of(key) >= turn && !past.contains(key) && answers.get(key).is_none() {
                answers.give(key.clone(), Answer::Result(Box::new(report.clone())), Giver::Person);
            }
        }
    }

    fn note_used(&mut self) {
        let used = self.draft.play.used[self.noted..].iter().filter(|(.., given)| !is_result(given));
        self.settled.extend(used.map(|(_, key, given)| (key.clone(), given.answer.clone())));
        self.noted = self.draft.play.used.len();
    }

    /// Ends a command that is never the head, so that a later correction finds each edit and change of seats in its place.
    fn checkpoint(&mut self) -> Result<(), Refusal> {
        self.note_used();
        self.noted = 0;
        Ok(self.draft.store(&self.campaign.journal, String::new(), None, 0)?)
    }

    fn finish(mut self, desk: Desk, corrected: Turn, summary: String) -> Result<(Draft, Vec<String>), Refusal> {
        self.draft.go_on();
        self.put_slips_in_place(false);
        self.give_slips_set_aside();
        let deferred = std::mem::take(&mut self.draft.desk.deferred);
        self.draft.desk = Desk { deferred, ..desk };
        self.draft.desk.forget_failures_after(corrected);
        self.draft.go_on();
        self.note_used();
        let play = &self.draft.play;
        let misfit = play.question().filter(|question| question.misfit.is_some()).map(|question| &question.key);
        let stands = |key: &String, answer: &Answer| {
            let waiting = play.position.answers.get(key).filter(|_| Some(key) != misfit).map(|given| &given.answer);
            self.settled.get(key).or(waiting) == Some(answer)
        };
        let lost = self.by_people.iter().filter(|(key, answer)| !stands(key, answer));
        let set_aside = lost.map(|(key, answer)| self.described(key, answer)).collect();
        self.draft.store(&self.campaign.journal, summary, Some(self.campaign.head.id), u32::MAX)?;
        Ok((self.draft, set_aside))
    }

    /// A key is its turn, topic, subject and count.
    fn described(&self, key: &str, answer: &Answer) -> String {
        let said = if let Answer::Names(names) = answer { words::list(names) } else { answer.text().to_owned() };
        let subject = key.split('|').nth(2).unwrap_or_default().replace('/', ", ");
        let date = self.campaign.setup().calendar.span(Answers::turn_of(key).max(1));
        format!("{date}, {subject}: {}", words::quoted(&said))
    }
}

fn is_result(given: &Given) -> bool {
    matches!(given.answer, Answer::Result(_))
}
