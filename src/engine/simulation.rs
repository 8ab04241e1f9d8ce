//! Futures: the real rules, run on fresh dice with nobody to ask.

use std::ops::RangeInclusive;

use super::decision::{Decision, OneOf, SomeOf};
use super::simulated_dice::SimulatedDice;
use super::{Amount, Ask, Flow, Game, Kind, Level, Menu, Recorder, Report, Seat, Source, Stream, Subject, Throw};
use crate::model::{ArmyId, BattleKey, ById, Id, Outcome, Points, PowerId, Turn};

/// An answer as the rules took it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taken {
    /// The index of an option, or a lot.
    One(usize),
    /// The indexes of several options.
    Some(Vec<usize>),
    /// An amount.
    Number(Points),
    /// A die or a card.
    Face(u32),
    /// A battle's result.
    Result(BattleKey, Box<Report>),
}

/// A moment to try futures from. It holds no seed and no unrevealed event, so it cannot see the real one.
pub struct Fork {
    /// The start of the open step.
    pub game: Box<dyn Game>,
    /// Who moves each power.
    pub seats: ById<PowerId, Seat>,
    /// The open step's answers so far.
    pub trail: Vec<Taken>,
    /// Results to take when their battles are awaited. Every other battle is diced.
    pub reports: Vec<(BattleKey, Report)>,
    /// The last turn whose dated events happen.
    pub horizon: Turn,
    /// The armies in sight of the power that is being asked. Some may have come into it since the step began.
    pub in_sight: Vec<ArmyId>,
}

impl Fork {
    /// The very start, where a scenario's author knows every dated event.
    pub fn opening(game: Box<dyn Game>, seats: ById<PowerId, Seat>) -> Self {
        Self { game, seats, trail: Vec::new(), reports: Vec::new(), horizon: Turn::MAX, in_sight: Vec::new() }
    }

    /// Another fork from the same moment.
    #[must_use]
    pub fn copy(&self) -> Self {
        let seats = self.seats.clone();
        let trail = self.trail.clone();
        let reports = self.reports.clone();
        Self { game: self.game.fork(), seats, trail, reports, horizon: self.horizon, in_sight: self.in_sight.clone() }
    }

    /// A copy with guesses in place of what fog hides from the power that is being asked.
    #[must_use]
    pub fn as_known_to(&self, power: PowerId) -> Self {
        let mut known = self.copy();
        known.game.board_mut().forget_secrets(self.game.setup(), power, &self.in_sight);
        known
    }

    /// The source of answers for one future, with its dice from this stream.
    pub fn simulation(&self, stream: Stream) -> Simulation<'_> {
        Simulation::after(&self.seats, &self.trail, &self.reports, self.horizon, stream)
    }

    /// The same, for a fork that is to be used up by one future.
    pub(crate) fn simulation_and_game(&mut self, stream: Stream) -> (Simulation<'_>, &mut dyn Game) {
        (Simulation::after(&self.seats, &self.trail, &self.reports, self.horizon, stream), &mut *self.game)
    }
}

/// Chooses for the expert: given the present, the power and the candidates, it gives the best of them.
pub type Searcher = fn(&Fork, PowerId, Vec<Taken>) -> Taken;

/// A source of answers that never pauses: the computer decides, and every battle is diced.
pub struct Simulation<'a> {
    dice: SimulatedDice,
    seats: &'a [Seat],
    trail: std::slice::Iter<'a, Taken>,
    reports: &'a [(BattleKey, Report)],
    horizon: Turn,
    /// Without one, the expert plays as the standard player does.
    pub searcher: Option<Searcher>,
    /// Battles that end so, if they are fought and have no result waiting.
    pub(crate) outcomes: &'a [(BattleKey, Outcome)],
    /// For the searcher: the start of this step, and its answers so far.
    present: Option<Fork>,
    /// Set it to have history recorded.
    pub recorder: Option<Recorder>,
    /// How many decisions and dice there have been.
    pub answers: u64,
    /// How many options have been weighed by their advice.
    pub weighed: u64,
    /// The battles that have been given a result.
    pub fought: Vec<BattleKey>,
}

impl<'a> Simulation<'a> {
    fn after(
        seats: &'a [Seat],
        trail: &'a [Taken],
        reports: &'a [(BattleKey, Report)],
        horizon: Turn,
        stream: Stream,
    ) -> Self {
        Self { seats, trail: trail.iter(), reports, horizon, ..Self::of_dice(stream) }
    }

    /// Dice alone, for rules that need no game around them.
    pub fn of_dice(stream: Stream) -> Self {
        Self {
            dice: SimulatedDice::new(stream),
            seats: &[],
            trail: [].iter(),
            reports: &[],
            horizon: 0,
            searcher: None,
            outcomes: &[],
            present: None,
            recorder: None,
            answers: 0,
            weighed: 0,
            fought: Vec::new(),
        }
    }

    /// Plays on until the campaign ends or `is_done`.
    pub fn play(&mut self, game: &mut dyn Game, mut is_done: impl FnMut(&dyn Game) -> bool) {
        while game.board().ending.is_none() && !is_done(game) {
            self.dice.set_turn(game.board().turn);
            if let Some(recorder) = &mut self.recorder {
                recorder.begin_step(game.board().turn);
            }
            if self.searcher.is_some() {
                let horizon = self.horizon.min(game.board().turn);
                self.present =
                    Some(Fork { horizon, ..Fork::opening(game.fork(), self.seats.iter().copied().collect()) });
            }
            game.step(self).expect("a simulation answers everything");
            self.trail = [].iter();
        }
    }

    fn level(&self, power: PowerId) -> Level {
        self.seats.get(power.index()).map_or(Level::Standard, |seat| seat.level)
    }

    fn count_answer<T>(&mut self, value: T, taken: impl FnOnce(&T) -> Taken) -> T {
        self.answers += 1;
        if let Some(present) = &mut self.present {
            present.trail.push(taken(&value));
        }
        value
    }

    fn decide(&mut self, menu: &dyn Menu, size: usize) -> usize {
        let ask = menu.ask();
        let level = self.level(ask.power);
        let advised = level.one_of(menu, &mut self.dice.of(ask.topic, ask.subject)).0;
        self.weighed += size as u64;
        match self.search(ask, || OneOf(menu).kind(advised)) {
            Some(Taken::One(best)) => best,
            _ => advised,
        }
    }

    fn decide_some(&mut self, menu: &dyn Menu, count: RangeInclusive<usize>) -> Vec<usize> {
        let ask = menu.ask();
        let advised = self.level(ask.power).some_of(menu, &count, &mut self.dice.of(ask.topic, ask.subject));
        match self.search(ask, || SomeOf(menu, count).kind(advised.clone())) {
            Some(Taken::Some(best)) => best,
            _ => advised,
        }
    }

    fn decide_number(&mut self, amount: &Amount) -> Points {
        let ask = amount.ask;
        let advised = self.level(ask.power).number(amount, &mut self.dice.of(ask.topic, ask.subject));
        match self.search(ask, || amount.kind(advised)) {
            Some(Taken::Number(best)) => best,
            _ => advised,
        }
    }

    /// None unless it is the expert's to decide.
    fn search(&self, ask: Ask, kind: impl FnOnce() -> Kind) -> Option<Taken> {
        let (search, present) = self.searcher.zip(self.present.as_ref())?;
        let is_experts = self.level(ask.power) == Level::Expert && !ask.of_witness;
        is_experts.then(|| search(present, ask.power, kind().candidates()))
    }
}

impl Source for Simulation<'_> {
    fn one_of(&mut self, menu: &dyn Menu) -> Flow<usize> {
        let at = match menu.size() {
            1 => return Ok(0),
            size => match self.trail.next() {
                Some(&Taken::One(at)) if at < size => at,
                _ => self.decide(menu, size),
            },
        };
        Ok(self.count_answer(at, |&at| Taken::One(at)))
    }

    fn some_of(&mut self, menu: &dyn Menu, count: RangeInclusive<usize>) -> Flow<Vec<usize>> {
        let picks = match self.trail.next() {
            Some(Taken::Some(picks)) if picks.iter().all(|&at| at < menu.size()) => picks.clone(),
            _ => self.decide_some(menu, count),
        };
        Ok(self.count_answer(picks, |picks| Taken::Some(picks.clone())))
    }

    fn number(&mut self, amount: &Amount) -> Flow<Points> {
        let number = match self.trail.next() {
            Some(&Taken::Number(number)) if amount.range.contains(&number) => number,
            _ => self.decide_number(amount),
        };
        Ok(self.count_answer(number, |&number| Taken::Number(number)))
    }

    fn face(&mut self, throw: &Throw) -> Flow<u32> {
        let face = match self.trail.next() {
            Some(&Taken::Face(face)) => face,
            _ => self.dice.of(throw.topic, throw.subject).face(throw.faces),
        };
        Ok(self.count_answer(face, |&face| Taken::Face(face)))
    }

    fn lot(&mut self, topic: &'static str, subject: Subject, count: usize) -> usize {
        let at = match self.trail.next() {
            Some(&Taken::One(at)) if at < count => at,
            _ => self.dice.of(topic, subject).lot(count),
        };
        self.count_answer(at, |&at| Taken::One(at))
    }

    fn report(&mut self, awaited: &[BattleKey]) -> Flow<(BattleKey, Report)> {
        let given = || self.reports.iter().find(|(battle, _)| awaited.contains(battle)).cloned();
        let outcome = self.outcomes.iter().find(|(battle, _)| *battle == awaited[0]).map(|&(_, outcome)| outcome);
        let result = match self.trail.next() {
            Some(Taken::Result(battle, report)) if awaited.contains(battle) => (*battle, (**report).clone()),
            _ => given().unwrap_or_else(|| (awaited[0], Report { outcome, ..Report::default() })),
        };
        self.fought.push(result.0);
        Ok(self.count_answer(result, |(battle, report)| Taken::Result(*battle, Box::new(report.clone()))))
    }

    fn set_aside(&mut self, battle: BattleKey) -> bool {
        self.reports.iter().any(|(waiting, _)| *waiting == battle)
    }

    fn is_played(&self, power: PowerId) -> bool {
        self.seats.get(power.index()).is_some_and(|seat| seat.played)
    }

    fn foresees(&self, turn: Turn) -> bool {
        turn <= self.horizon
    }

    /// The trail may hold an extra's dice.
    fn needs_the_story(&self) -> bool {
        self.recorder.is_some() || self.trail.len() > 0
    }

    fn switch_to(&mut self, extra: Option<&'static str>) {
        self.dice.switch_to(extra);
    }

    fn recorder(&mut self) -> Option<&mut Recorder> {
        self.recorder.as_mut()
    }
}
