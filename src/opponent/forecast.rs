//! Who wins how often, and how many battles a campaign gives.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::search;
use crate::engine::{Fork, Game, Level, Stream};
use crate::model::{Battle, BattleKey, PowerId, RegionId, Troop, Turn, in_order};

/// Runs are handed to threads, and progress is told, in batches of at most this many.
const BATCH: u64 = 64;
/// Troops are counted in only the first so many runs, which is plenty.
const TROOP_RUNS: u64 = 50;

/// How many runs a forecast makes, and how long each is.
#[derive(Clone, Copy)]
pub struct Sampling<'a> {
    pub runs: u64,
    /// Each run stops after so many turns, the present one included.
    pub turns: Option<Turn>,
    pub seed: u64,
    /// Told how many more runs are done.
    pub progress: &'a (dyn Fn(u64) + Sync),
    /// Once set, no more runs are begun.
    pub stop: &'a AtomicBool,
}

/// Whole-number totals, so that the order in which threads finish changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    pub turns: u64,
    /// Decisions and dice.
    pub answers: u64,
    /// None for a draw.
    pub wins: BTreeMap<Option<PowerId>, u64>,
    /// The rest count only battles of army against army.
    pub by_turn: BTreeMap<Turn, u64>,
    pub by_region: BTreeMap<RegionId, u64>,
    pub by_pair: BTreeMap<(PowerId, PowerId), u64>,
    /// Each troop type's points on the table, in a sample of the runs.
    pub by_troop: BTreeMap<Troop, u64>,
}

/// Scripts rely on its fields' names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forecast {
    pub runs: u64,
    pub turns: f64,
    pub battles: f64,
    pub wins: IndexMap<String, f64>,
    pub draws: f64,
    /// Decisions and dice in a campaign.
    pub answers: f64,
    /// Each chance in `wins` is within this much of the truth, 19 times in 20.
    pub margins: IndexMap<String, f64>,
    /// The mean battles in each turn, in each region, and between each pair of powers, the busiest first.
    pub battles_by_turn: IndexMap<Turn, f64>,
    pub battles_by_region: IndexMap<String, f64>,
    pub meetings: IndexMap<String, f64>,
    /// Each troop type's share of the points on the table.
    pub troops: IndexMap<&'static str, f64>,
}

pub fn forecast(fork: &Fork, sampling: Sampling) -> Tally {
    forecasts(&[fork], sampling).remove(0)
}

/// Every fork meets the same runs. Each run has a dice stream of its own, so the number of threads changes nothing.
pub fn forecasts(forks: &[&Fork], sampling: Sampling) -> Vec<Tally> {
    let size = (sampling.runs / 64).clamp(1, BATCH);
    let none = || vec![Tally::default(); forks.len()];
    let batch = |batch: u64| {
        let mut tallies = none();
        for run in
            (batch * size..sampling.runs.min((batch + 1) * size)).take_while(|_| !sampling.stop.load(Ordering::Relaxed))
        {
            forks.iter().zip(&mut tallies).for_each(|(fork, tally)| play(fork, sampling, run, tally));
        }
        let runs = tallies.first()?.runs;
        (sampling.progress)(runs);
        (runs > 0).then_some(tallies)
    };
    let add =
        |one: Vec<Tally>, other: Vec<Tally>| one.into_iter().zip(other).map(|(one, other)| one.plus(other)).collect();
    (0..sampling.runs.div_ceil(size)).into_par_iter().map(batch).while_some().reduce(none, add)
}

fn play(fork: &Fork, sampling: Sampling, run: u64, tally: &mut Tally) {
    let mut game = fork.game.fork();
    let mut simulation = fork.simulation(Stream::numbered(sampling.seed, run));
    let first = game.board().turn;
    let end = sampling.turns.map_or(Turn::MAX, |turns| first.saturating_add(turns));
    if fork.seats.iter().any(|seat| seat.level == Level::Expert) {
        simulation.searcher = Some(search::best);
    }
    let mut seen = Vec::new();
    simulation.play(&mut *game, |game| {
        if run < TROOP_RUNS && game.board().turn < end {
            game.board().battles.iter().for_each(|battle| tally.count_troops(game, battle, &mut seen));
        }
        game.board().turn >= end
    });
    let board = game.board();
    tally.runs += 1;
    tally.turns += u64::from(board.turn - first) + u64::from(board.ending.is_some());
    tally.answers += simulation.answers;
    *tally.wins.entry(board.ending.map_or_else(|| leader(&*game), |ending| ending.winner)).or_default() += 1;
    simulation.fought.into_iter().filter(|key| key.situation.is_army_against_army()).for_each(|key| tally.count(key));
}

/// None if the lead is shared.
pub fn leader(game: &dyn Game) -> Option<PowerId> {
    let scores = game.scores();
    let contenders = || scores.ids().filter(|&power| game.can_win(power));
    let best = contenders().max_by_key(|&power| scores[power])?;
    contenders().all(|other| other == best || scores[other] < scores[best]).then_some(best)
}

impl Tally {
    fn count(&mut self, battle: BattleKey) {
        let one = battle.powers.attacker;
        let other = battle.powers.defender;
        *self.by_turn.entry(battle.turn).or_default() += 1;
        *self.by_region.entry(battle.region).or_default() += 1;
        *self.by_pair.entry(in_order(one, other)).or_default() += 1;
    }

    fn count_troops(&mut self, game: &dyn Game, battle: &Battle, seen: &mut Vec<BattleKey>) {
        seen.retain(|earlier| earlier.turn == battle.key.turn);
        if seen.contains(&battle.key) || !battle.key.situation.is_army_against_army() {
            return;
        }
        seen.push(battle.key);
        for force in battle.forces.iter() {
            let suggested = if force.pool() > 0 { game.suggested_troops(force) } else { Vec::new() };
            let of_units = force.units().map(|unit| &game.setup().kinds[unit.kind]).map(|kind| (kind.troop, kind.cost));
            for (troop, points) in of_units.chain(suggested.iter().map(|line| (line.troop, line.points))) {
                *self.by_troop.entry(troop).or_default() += points.unsigned_abs();
            }
        }
    }

    /// Half the width of the 95% interval around a share of the runs (Agresti and Coull's).
    pub fn margin(&self, share: f64) -> f64 {
        let runs = self.runs as f64 + 4.0;
        let share = (share * self.runs as f64 + 2.0) / runs;
        1.96 * (share * (1.0 - share) / runs).sqrt()
    }

    fn plus(self, other: Self) -> Self {
        fn merged<K: Ord>(mut one: BTreeMap<K, u64>, other: BTreeMap<K, u64>) -> BTreeMap<K, u64> {
            other.into_iter().for_each(|(key, count)| *one.entry(key).or_default() += count);
            one
        }
        Self {
            runs: self.runs + other.runs,
            turns: self.turns + other.turns,
            answers: self.answers + other.answers,
            wins: merged(self.wins, other.wins),
            by_turn: merged(self.by_turn, other.by_turn),
            by_region: merged(self.by_region, other.by_region),
            by_pair: merged(self.by_pair, other.by_pair),
            by_troop: merged(self.by_troop, other.by_troop),
        }
    }

    /// A total as the mean for one run.
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / self.runs.max(1) as f64
    }

    pub fn share_won(&self, winner: Option<PowerId>) -> f64 {
        self.mean(self.wins.get(&winner).copied().unwrap_or(0))
    }

    pub fn summary(&self, game: &dyn Game) -> Forecast {
        let setup = game.setup();
        let troops = self.by_troop.values().sum::<u64>().max(1) as f64;
        let contenders = setup.powers.each().filter(|&(power, _)| game.can_win(power));
        let wins: IndexMap<String, f64> =
            contenders.map(|(id, power)| (power.name.clone(), self.share_won(Some(id)))).collect();
        let pair =
            |&(one, other): &(PowerId, PowerId)| format!("{} and {}", setup.powers[one].name, setup.powers[other].name);
        Forecast {
            runs: self.runs,
            turns: self.mean(self.turns),
            battles: self.mean(self.by_turn.values().sum()),
            margins: wins.iter().map(|(power, &share)| (power.clone(), self.margin(share))).collect(),
            wins,
            draws: self.share_won(None),
            answers: self.mean(self.answers),
            battles_by_turn: self.by_turn.iter().map(|(&turn, &battles)| (turn, self.mean(battles))).collect(),
            battles_by_region: busiest(
                self.by_region.iter().map(|(&region, &battles)| (setup.region(region).to_owned(), self.mean(battles))),
            ),
            meetings: busiest(self.by_pair.iter().map(|(powers, &battles)| (pair(powers), self.mean(battles)))),
            troops: busiest(self.by_troop.iter().map(|(troop, &points)| (troop.name(), points as f64 / troops))),
        }
    }
}

fn busiest<K: std::hash::Hash + Eq>(figures: impl Iterator<Item = (K, f64)>) -> IndexMap<K, f64> {
    let mut figures: IndexMap<K, f64> = figures.collect();
    figures.sort_by(|_, one, _, other| other.total_cmp(one));
    figures
}
