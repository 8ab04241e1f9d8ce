//! Runs steps until a person is needed, and keeps what the journal must store.

use super::live_source::{Attempt, Counts, LiveSource, is_key_of};
use super::{
    Answer, Answers, Fork, Game, Given, Question, Record, Recorder, Seating, Simulation, Source, Stream, Table,
    TurnSummary,
};
use crate::model::{ArmyId, Battle, BattleKey, Board, PowerId, Refusal, Turn};

/// All that is needed to go on: the start of the open step, and the answers since.
pub struct Position {
    pub game: Box<dyn Game>,
    pub counts: Counts,
    pub answers: Answers,
}

impl Position {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { game, counts: Counts::new(), answers: Answers::default() }
    }
}

/// How play goes on.
#[derive(Clone, Copy)]
pub struct PlayMode<'a> {
    pub seating: &'a Seating,
    /// Before this turn, the computer answers for everyone and dices every battle.
    pub attended_from: Turn,
    /// Play stops as this turn opens.
    pub halt_at: Turn,
    /// The last turn whose dated events happen.
    pub horizon: Turn,
    /// Each power that has written orders, and the last turn that they speak for. Its every question is a pause.
    pub watched: &'a [(PowerId, Turn)],
    /// In a rehearsal, the step and the question's key at which play really stands. The computer then does nothing
    /// wherever it may.
    pub rehearsed_from: Option<(usize, &'a str)>,
}

impl<'a> PlayMode<'a> {
    pub fn of(seating: &'a Seating) -> Self {
        Self { seating, attended_from: 0, halt_at: Turn::MAX, horizon: Turn::MAX, watched: &[], rehearsed_from: None }
    }
}

pub struct Play {
    pub position: Position,
    /// The world as paused, part of the way through the open step.
    pub now: Box<dyn Game>,
    /// The answers that finished steps have used.
    pub used: Vec<(Turn, String, Given)>,
    /// The state at the end of each turn that has been finished, whole and in summary.
    pub turn_ends: Vec<(Turn, String, TurnSummary)>,
    recorder: Recorder,
    /// How many of the recorder's records belong to finished steps.
    finished: usize,
    steps: usize,
    attempt: Attempt,
}

impl Play {
    /// Nothing happens until it is told to [`go_on`](Self::go_on).
    pub fn at(position: Position) -> Self {
        let now = position.game.fork();
        let recorder = Recorder::default();
        let attempt = Attempt::default();
        Self { position, now, used: Vec::new(), turn_ends: Vec::new(), recorder, finished: 0, steps: 0, attempt }
    }

    /// A copy that starts from the same open step, with no history.
    pub fn bare(&self) -> Self {
        let Position { game, counts, answers } = &self.position;
        let position = Position { game: game.fork(), counts: counts.clone(), answers: answers.clone() };
        Self { steps: self.steps, ..Self::at(position) }
    }

    /// A bare copy that holds only what a power may know: nothing that fog hides, and no decision still to be reached.
    pub fn as_known_to(&self, power: PowerId) -> Self {
        let mut known = self.bare();
        known.position.game.board_mut().hide_secrets(self.now.setup(), power, &self.in_sight_of(power));
        let is_known = |key: &String, given: &mut Given| {
            self.attempt.used.contains(key) || matches!(given.answer, Answer::Result(_))
        };
        known.position.answers.0.retain(is_known);
        known
    }

    /// The armies whose strength a power knows as play is paused, which may be more than when the open step began.
    fn in_sight_of(&self, power: PowerId) -> Vec<ArmyId> {
        let board = self.now.board();
        board.armies().iter().filter(|army| board.knows(self.now.setup(), power, army)).map(|army| army.id).collect()
    }

    /// A copy that starts from the same open step, with the history that is not yet stored.
    pub fn again(&self) -> Self {
        let mut again = self.bare();
        again.used = self.used.clone();
        again.turn_ends = self.turn_ends.clone();
        again.recorder.records = self.finished_records().to_vec();
        again.finished = self.finished;
        again
    }

    /// Plays until an answer is needed.
    pub fn go_on(&mut self, mode: PlayMode) {
        self.recorder.records.truncate(self.finished);
        self.attempt = Attempt::default();
        loop {
            self.now = self.position.game.fork();
            let turn = self.now.board().turn;
            if self.now.board().ending.is_some() || turn >= mode.halt_at || self.attempt_step(mode).is_err() {
                return;
            }
            self.finish_step(turn);
        }
    }

    /// Changes the board as the open step found it, outside the rules. Then it must be told to go on.
    pub fn intervene(&mut self, change: impl FnOnce(&mut Board, &mut Table)) {
        _ = self.try_to_intervene(|game, table| -> Result<(), Refusal> {
            change(game.board_mut(), table);
            Ok(())
        });
    }

    /// The same for the whole game. A change that is refused part of the way through leaves no trace.
    pub fn try_to_intervene<T>(
        &mut self,
        change: impl FnOnce(&mut dyn Game, &mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.recorder.records.truncate(self.finished);
        self.recorder.begin_step(self.position.game.board().turn);
        let mut game = self.position.game.fork();
        let mut source = Simulation::of_dice(Stream::numbered(0, 0));
        source.recorder = Some(std::mem::take(&mut self.recorder));
        let changed = change(&mut *game, &mut Table::new(self.position.game.setup(), &mut source));
        self.recorder = source.recorder.unwrap_or_default();
        match changed {
            Ok(_) => self.position.game = game,
            Err(_) => self.recorder.records.truncate(self.finished),
        }
        self.finished = self.recorder.records.len();
        changed
    }

    fn attempt_step(&mut self, mode: PlayMode) -> super::Flow<()> {
        let Position { game, counts, answers } = &mut self.position;
        self.recorder.begin_step(game.board().turn);
        let setup = game.setup();
        let recorder = &mut self.recorder;
        let attempt = Attempt::default();
        let unattended = game.board().turn < mode.attended_from;
        let mut source = LiveSource { setup, mode, unattended, step: self.steps, counts, answers, recorder, attempt };
        let flow = self.now.step(&mut source as &mut dyn Source);
        self.attempt = source.attempt;
        flow
    }

    fn finish_step(&mut self, turn: Turn) {
        debug_assert!(self.recorder.working.is_empty(), "no event explains {:?}", self.recorder.working);
        let Attempt { counts, used, .. } = std::mem::take(&mut self.attempt);
        let used = used.iter().filter_map(|key| self.position.answers.0.remove_entry(key));
        self.used.extend(used.map(|(key, given)| (turn, key, given)));
        self.position.counts.extend(counts);
        self.steps += 1;
        std::mem::swap(&mut self.position.game, &mut self.now);
        self.finished = self.recorder.records.len();
        let board = self.position.game.board();
        if board.turn != turn || board.ending.is_some() {
            self.turn_ends.push((turn, self.position.game.save(), TurnSummary::of(&*self.position.game)));
            self.position.counts.clear();
            // Only a correction leaves answers that no question came for. The old line of history still has them.
            let is_over = board.ending.is_some();
            self.position.answers.0.retain(|key, _| Answers::turn_of(key) > turn && !is_over);
        }
    }

    /// None if only results are awaited, or the campaign is over.
    pub fn question(&self) -> Option<&Question> {
        self.attempt.question.as_ref()
    }

    /// Whether the open question is one that the rules take written orders for.
    pub fn is_at_an_order(&self) -> bool {
        self.question().is_some_and(|question| self.is_an_order(question))
    }

    pub fn is_an_order(&self, question: &Question) -> bool {
        question.is_extras_order || self.is_a_modules_order(question)
    }

    pub fn is_a_modules_order(&self, question: &Question) -> bool {
        question.is_decision() && self.now.orders().contains(&question.topic)
    }

    /// Whether the open question is about the details of an order that was given in this step.
    pub fn is_within_an_order(&self) -> bool {
        self.attempt.used.iter().any(|key| self.is_detail_of(key))
    }

    /// Whether it is the first such question, so that the order has done nothing yet.
    pub fn is_at_first_detail(&self) -> bool {
        self.attempt.used.last().is_some_and(|key| self.is_detail_of(key))
    }

    fn is_detail_of(&self, key: &str) -> bool {
        let detail = self.question().filter(|open| !open.topic.is_empty() && !self.is_an_order(open));
        detail.is_some_and(|open| self.now.orders().iter().any(|topic| is_key_of(key, topic, &open.subject)))
    }

    /// How many decisions, dice and results the open step has taken.
    pub fn answers_in_step(&self) -> usize {
        self.attempt.used.iter().filter(|key| self.position.answers.get(key).is_some()).count()
    }

    /// The answer that a question has had since the journal's last entry, or in the open step.
    pub fn answer_to(&self, key: &str) -> Option<&Answer> {
        let used = self.used.iter().find(|(_, used, _)| used == key).map(|(.., given)| given);
        used.or_else(|| self.position.answers.get(key)).map(|given| &given.answer)
    }

    /// The answers that a correction has kept, and that no question has come for yet.
    pub(crate) fn answers_ahead(&self) -> impl Iterator<Item = (&String, &Given)> {
        let is_reached =
            |key: &String| self.attempt.used.contains(key) || self.question().is_some_and(|open| open.key == *key);
        self.position.answers.iter().filter(move |(key, _)| !is_reached(key))
    }

    /// Drops the chosen ones, by their keys, so that their questions are asked again.
    pub(crate) fn forget_answers_ahead(&mut self, is_chosen: impl Fn(&str) -> bool) {
        let keys: Vec<String> =
            self.answers_ahead().map(|(key, _)| key).filter(|key| is_chosen(key)).cloned().collect();
        keys.iter().for_each(|key| _ = self.position.answers.0.remove(key));
    }

    /// How many steps it has finished, with those of the play that it was copied from.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The battles that are announced and still without a result, even a waiting one.
    pub fn open_battles(&self) -> impl Iterator<Item = &Battle> {
        let battles = self.now.board().battles.iter();
        battles.filter(|battle| battle.result.is_none() && self.waiting_report(battle.key).is_none())
    }

    /// A result that has been entered, but that the rules have not finished with.
    pub fn waiting_report(&self, battle: BattleKey) -> Option<&super::Report> {
        self.position.answers.report(&battle.spelt(self.now.setup())).map(|(_, report)| report)
    }

    /// Everything since the journal's last entry, the open step included.
    pub fn records(&self) -> &[(Turn, Record)] {
        &self.recorder.records
    }

    /// Those that are history. The open step's are made anew each time that it is run.
    pub fn finished_records(&self) -> &[(Turn, Record)] {
        &self.recorder.records[..self.finished]
    }

    /// Forgets what the journal now holds.
    pub fn stored(&mut self) {
        self.recorder.records.drain(..self.finished);
        self.finished = 0;
        self.used.clear();
        self.turn_ends.clear();
    }

    /// The present, to try futures from.
    pub fn fork(&self, seating: &Seating) -> Fork {
        let board = self.now.board();
        let waiting = |key: BattleKey| Some((key, self.waiting_report(key)?.clone()));
        let asked = self.question().and_then(|question| question.power);
        Fork {
            game: self.position.game.fork(),
            seats: seating.seats.clone(),
            trail: self.attempt.trail.clone(),
            reports: board.battles.iter().filter_map(|battle| waiting(battle.key)).collect(),
            horizon: board.turn,
            in_sight: asked.map(|power| self.in_sight_of(power)).unwrap_or_default(),
        }
    }
}
