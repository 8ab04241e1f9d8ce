//! Between the journal and play: loading the head, and making one command one transaction.

use std::cell::OnceCell;

use super::draft::Draft;
use super::orders::Prompts;
use crate::campaign::Campaign;
use crate::campaign::store::journal::{self, Command, Journal, NewCommand, RecordKind, Row};
use crate::campaign::store::{BattleRecorder, Charter, Desk, SavedState, upgrade};
use crate::engine::{Play, Position, Record};
use crate::model::{Id, Refusal, Turn};
use crate::{extras, rules};

impl Draft {
    /// The campaign as a command left it, under that command's charter.
    pub fn after(journal: &Journal, base: Command, charter: Charter) -> journal::Result<Self> {
        extras::register_built_ins();
        let module = rules::module(&charter.setup.rules)?;
        let (game, saved) = journal.position(base.id)?;
        let SavedState { counts, answers, desk, .. } = serde_json::from_str(&saved)?;
        let play = Play::at(Position { game: module.resume(charter.setup.clone(), &game)?, counts, answers });
        Ok(Self { play, desk, charter, base, operation: None, kept_games: Vec::new() })
    }

    /// Adds it to the journal as the new head. `seen` is how many events there were to see before it.
    pub fn store(
        &mut self,
        journal: &Journal,
        summary: String,
        previous: Option<i64>,
        seen: u32,
    ) -> journal::Result<()> {
        let Position { game, counts, answers } = &self.play.position;
        let saved = SavedState {
            counts: counts.clone(),
            answers: answers.clone(),
            desk: self.desk.clone(),
            asked: self.play.question().map(|question| question.key.clone()),
            operation: self.operation.take(),
        };
        let told = self.play.finished_records().iter().filter(|(_, record)| matches!(record, Record::Event(_))).count();
        let command = Command {
            parent: Some(self.base.id).filter(|&id| id > 0),
            previous,
            summary,
            turn: self.play.now.board().turn,
            events: self.base.events + told as u32,
            events_seen: seen,
            ..self.base.clone()
        };
        let head = journal.add_command(NewCommand {
            command,
            game: &game.save(),
            saved_state: &serde_json::to_string(&saved)?,
        })?;
        self.store_history(journal, head.id)?;
        self.play.stored();
        self.base = head;
        Ok(())
    }

    fn store_history(&self, journal: &Journal, command: i64) -> journal::Result<()> {
        let setup = &self.charter.setup;
        let mut recorder = BattleRecorder::new(journal, &self.charter, self.desk.seating.seed);
        let mut events = self.base.events;
        let finished = self.play.finished_records().len();
        for (at, &(turn, ref record)) in self.play.records().iter().enumerate() {
            match record {
                Record::Battle(news) => {
                    // Even a battle of the open step is numbered now, so that reading never has to write.
                    let number = journal.battle_number(&news.key.spelt(setup))?;
                    if at < finished {
                        recorder.store(command, turn, number, news)?;
                    }
                }
                _ if at >= finished => {}
                Record::Entry(body) => journal.add_record(command, RecordKind::Entry, Row { turn, number: 0, body })?,
                Record::Milestone(body) => {
                    let number = body.character.id.index() as u32;
                    journal.add_record(command, RecordKind::Milestone, Row { turn, number, body })?;
                }
                Record::Event(body) => {
                    events += 1;
                    journal.add_record(command, RecordKind::Event, Row { turn, number: events, body })?;
                }
            }
        }
        for answers in self.play.used.chunk_by(|one, next| one.0 == next.0) {
            let by_key: indexmap::IndexMap<_, _> = answers.iter().map(|(_, key, given)| (key, given)).collect();
            journal.add_answers(command, answers[0].0, &by_key)?;
        }
        self.play.turn_ends.iter().try_for_each(|&(turn, ref game, ref body)| {
            journal.add_record(command, RecordKind::Summary, Row { turn, number: 0, body })?;
            journal.add_turn_end(command, turn, game)
        })
    }
}

impl Campaign {
    pub(in crate::campaign) fn load(journal: Journal) -> journal::Result<Self> {
        let journal = upgrade::up_to_date(journal)?;
        let head = journal.head()?;
        let charter: Charter = journal.charter(head.charter)?;
        let module = rules::module(&charter.setup.rules)?;
        let mut draft = Draft::after(&journal, head, charter)?;
        draft.resume(0, Turn::MAX);
        let Draft { play, desk, charter, base: head, .. } = draft;
        Ok(Self {
            journal,
            head,
            charter,
            module,
            desk,
            play,
            prompts: Prompts::default(),
            public_board: OnceCell::new(),
        })
    }

    /// Reads the journal again, to see what other programs have done. They may even have replaced it.
    pub fn refresh(&mut self) -> Result<(), Refusal> {
        match self.journal.reopened()? {
            Some(journal) => *self = Self::load(journal)?,
            None => self.adopt(self.paused_after(self.journal.head()?)?),
        }
        Ok(())
    }

    /// The one in force is not read again: on a large map, that is most of a command's work.
    pub(in crate::campaign) fn charter(&self, id: i64) -> journal::Result<Charter> {
        if id == self.head.charter { Ok(self.charter.clone()) } else { self.journal.charter(id) }
    }

    /// The campaign as a command left it, with its open step replayed.
    pub(in crate::campaign) fn paused_after(&self, command: Command) -> journal::Result<Draft> {
        let charter = self.charter(command.charter)?;
        let mut draft = Draft::after(&self.journal, command, charter)?;
        draft.resume(0, Turn::MAX);
        Ok(draft)
    }

    pub(in crate::campaign) fn adopt(&mut self, draft: Draft) {
        Draft { play: self.play, desk: self.desk, charter: self.charter, base: self.head, .. } = draft;
        self.prompts = Prompts::default();
        self.public_board.take();
    }

    pub(in crate::campaign) fn draft(&self) -> Draft {
        Draft {
            play: self.play.again(),
            desk: self.desk.clone(),
            charter: self.charter.clone(),
            base: self.head.clone(),
            operation: None,
            kept_games: Vec::new(),
        }
    }

    /// One command. `act` changes a draft and runs it on, and gives a summary, or none if it did nothing.
    pub(in crate::campaign) fn change(
        &mut self,
        act: impl FnOnce(&Self, &mut Draft) -> Result<Option<String>, Refusal>,
    ) -> Result<(), Refusal> {
        let changed = self.transact(|campaign| {
            let mut draft = campaign.draft();
            campaign.hold_back_kept_games(&mut draft)?;
            let Some(summary) = act(campaign, &mut draft)? else { return Ok(None) };
            draft.put_back_kept_games();
            draft.store(&campaign.journal, summary, Some(campaign.head.id), campaign.event_count())?;
            Ok(Some(draft))
        })?;
        changed.into_iter().for_each(|draft| self.adopt(draft));
        Ok(())
    }

    /// One command that changes only the desk, and is not stored if that stays as it was.
    pub(in crate::campaign) fn change_desk(
        &mut self,
        act: impl FnOnce(&Self, &mut Desk) -> Result<String, Refusal>,
    ) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            let summary = act(campaign, &mut draft.desk)?;
            let is_changed = draft.desk != campaign.desk;
            draft.go_on();
            Ok(is_changed.then_some(summary))
        })
    }

    pub(in crate::campaign) fn transact<T>(
        &mut self,
        act: impl FnOnce(&Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let done = self.begin().and_then(|()| act(self)).and_then(|done| Ok(self.journal.commit().map(|()| done)?));
        if done.is_err() {
            self.journal.roll_back();
        }
        done
    }

    /// Makes a change, lets `judge` look at the campaign as it then is, and keeps the change only if it says so.
    pub(in crate::campaign) fn try_out<T, U>(
        &mut self,
        act: impl FnOnce(&Self) -> Result<(Draft, T), Refusal>,
        judge: impl FnOnce(&Self, T) -> Result<(U, bool), Refusal>,
    ) -> Result<(U, bool), Refusal> {
        let judged = self.begin().and_then(|()| act(self)).and_then(|(draft, made)| {
            self.adopt(draft);
            let (judgement, is_kept) = judge(self, made)?;
            Ok((judgement, is_kept && self.journal.commit().map(|()| true)?))
        });
        if !matches!(judged, Ok((_, true))) {
            self.journal.roll_back();
            self.refresh()?;
        }
        judged
    }

    /// Takes the lock and the day's backup, unless another program has changed the campaign since it was read.
    fn begin(&mut self) -> Result<(), Refusal> {
        if let Some(journal) = self.journal.reopened()? {
            self.journal = upgrade::up_to_date(journal)?;
        }
        self.journal.lock()?;
        if self.journal.head()? == self.head {
            return Ok(self.journal.back_up_daily()?);
        }
        self.journal.roll_back();
        self.refresh()?;
        Err(Refusal::new("The campaign has moved on in another window, so this was not entered.")
            .hint("Look at where it stands now, and try again."))
    }

    pub(in crate::campaign) fn event_count(&self) -> u32 {
        self.head.events + self.referee().open_events().count() as u32
    }
}
