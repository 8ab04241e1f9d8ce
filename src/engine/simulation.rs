//! Futures: the real rules, run on fresh dice with nobody to ask.

use std::ops::RangeInclusive;

use super::{Amount, Flow, Game, Level, Menu, Report, Scribe, Seat, Source, Stream, Subject, Throw};
use crate::model::{BattleKey, ById, Id, Points, PowerId, Turn};

/// An answer as the rules took it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taken {
    One(usize),
    Some(Vec<usize>),
    Number(Points),
    Face(u32),
    Result(BattleKey, Box<Report>),
}

/// A moment to try futures from. It holds no seed and no unrevealed event, so it cannot see the real one.
pub struct Fork {
    /// The start of the open step.
    pub game: Box<dyn Game>,
    pub seats: ById<PowerId, Seat>,
    /// The open step's answers so far.
    pub trail: Vec<Taken>,
    /// Results to take when their battles are awaited. Every other battle is diced.
    pub reports: Vec<(BattleKey, Report)>,
    /// The last turn whose dated events happen.
    pub horizon: Turn,
}

impl Fork {
    /// The very start, where a scenario's author knows every dated event.
    pub fn opening(game: Box<dyn Game>, seats: ById<PowerId, Seat>) -> Self {
        Self { game, seats, trail: Vec::new(), reports: Vec::new(), horizon: Turn::MAX }
    }

    pub fn simulation(&self, stream: Stream) -> Simulation<'_> {
        let (trail, reports) = (self.trail.iter(), &self.reports[..]);
        Simulation { seats: &self.seats, trail, reports, horizon: self.horizon, ..Simulation::of_dice(stream) }
    }
}

pub struct Simulation<'a> {
    stream: Stream,
    seats: &'a [Seat],
    trail: std::slice::Iter<'a, Taken>,
    reports: &'a [(BattleKey, Report)],
    horizon: Turn,
    /// Give it one to have history taken down.
    pub scribe: Option<Scribe>,
    /// How many decisions and dice there have been.
    pub answers: u64,
    /// The battles that have been given a result.
    pub fought: Vec<BattleKey>,
}

impl Simulation<'_> {
    /// Dice alone, for rules that need no game around them.
    pub fn of_dice(stream: Stream) -> Self {
        let (trail, fought) = ([].iter(), Vec::new());
        Self { stream, seats: &[], trail, reports: &[], horizon: 0, scribe: None, answers: 0, fought }
    }

    /// Plays on until the campaign ends or `is_done`.
    pub fn play(&mut self, game: &mut dyn Game, mut is_done: impl FnMut(&dyn Game) -> bool) {
        while game.board().ending.is_none() && !is_done(game) {
            if let Some(scribe) = &mut self.scribe {
                scribe.begin_step(game.board().turn);
            }
            game.step(self).expect("a simulation answers everything");
        }
    }

    fn level(&self, power: PowerId) -> Level {
        self.seats.get(power.index()).map_or(Level::Standard, |seat| seat.level)
    }

    fn followed(&mut self) -> Option<&Taken> {
        self.answers += 1;
        self.trail.next()
    }
}

impl Source for Simulation<'_> {
    fn one_of(&mut self, menu: &dyn Menu) -> Flow<usize> {
        if menu.size() == 1 {
            return Ok(0);
        }
        Ok(match self.followed() {
            Some(&Taken::One(at)) => at,
            _ => self.level(menu.ask().power).one_of(menu, &mut self.stream).0,
        })
    }

    fn some_of(&mut self, menu: &dyn Menu, count: RangeInclusive<usize>) -> Flow<Vec<usize>> {
        Ok(match self.followed() {
            Some(Taken::Some(picks)) => picks.clone(),
            _ => self.level(menu.ask().power).some_of(menu, &count, &mut self.stream),
        })
    }

    fn number(&mut self, amount: &Amount) -> Flow<Points> {
        Ok(match self.followed() {
            Some(&Taken::Number(number)) => number,
            _ => self.level(amount.ask.power).number(amount, &mut self.stream),
        })
    }

    fn face(&mut self, throw: &Throw) -> Flow<u32> {
        Ok(match self.followed() {
            Some(&Taken::Face(face)) => face,
            _ => self.stream.face(throw.faces),
        })
    }

    fn lot(&mut self, _: &'static str, _: Subject, count: usize) -> usize {
        match self.followed() {
            Some(&Taken::One(at)) => at,
            _ => self.stream.lot(count),
        }
    }

    fn report(&mut self, awaited: &[BattleKey]) -> Flow<(BattleKey, Report)> {
        let planted = || self.reports.iter().find(|(battle, _)| awaited.contains(battle)).cloned();
        let (battle, report) = match self.trail.next() {
            Some(Taken::Result(battle, report)) => (*battle, (**report).clone()),
            _ => planted().unwrap_or_else(|| (awaited[0], Report::default())),
        };
        self.fought.push(battle);
        Ok((battle, report))
    }

    fn set_aside(&mut self, _: BattleKey) -> bool {
        false
    }

    fn is_played(&self, power: PowerId) -> bool {
        self.seats.get(power.index()).is_some_and(|seat| seat.played)
    }

    fn foresees(&self, turn: Turn) -> bool {
        turn <= self.horizon
    }

    fn scribe(&mut self) -> Option<&mut Scribe> {
        self.scribe.as_mut()
    }
}
