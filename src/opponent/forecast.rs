//! Who wins how often, and how many battles a campaign gives.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use crate::engine::{Fork, Game, Stream};
use crate::model::{BattleKey, PowerId, RegionId, Turn};

/// Runs are handed to threads, and progress is told, in batches of at most this many.
const BATCH: u64 = 64;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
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
}

/// Each run has a dice stream of its own, so the number of threads changes nothing.
pub fn forecast(fork: &Fork, plan: Plan) -> Tally {
    let size = (plan.runs / 64).clamp(1, BATCH);
    let batch = |batch: u64| {
        let mut tally = Tally::default();
        let runs = batch * size..plan.runs.min((batch + 1) * size);
        runs.take_while(|_| !plan.stop.load(Ordering::Relaxed)).for_each(|run| play(fork, plan, run, &mut tally));
        (plan.progress)(tally.runs);
        (tally.runs > 0).then_some(tally)
    };
    (0..plan.runs.div_ceil(size)).into_par_iter().map(batch).while_some().reduce(Tally::default, Tally::plus)
}

fn play(fork: &Fork, plan: Plan, run: u64, tally: &mut Tally) {
    let (mut game, mut simulation) = (fork.game.fork(), fork.simulation(Stream::numbered(plan.seed, run)));
    let first = game.board().turn;
    let end = plan.turns.map_or(Turn::MAX, |turns| first.saturating_add(turns));
    simulation.play(&mut *game, |game| game.board().turn >= end);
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
        let (one, other) = (battle.powers.attacker, battle.powers.defender);
        *self.by_turn.entry(battle.turn).or_default() += 1;
        *self.by_region.entry(battle.region).or_default() += 1;
        *self.by_pair.entry((one.min(other), one.max(other))).or_default() += 1;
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
        let contenders = game.setup().powers.each().filter(|&(power, _)| game.can_win(power));
        Forecast {
            runs: self.runs,
            turns: self.mean(self.turns),
            battles: self.mean(self.by_turn.values().sum()),
            wins: contenders.map(|(id, power)| (power.name.clone(), self.share_won(Some(id)))).collect(),
            draws: self.share_won(None),
            answers: self.mean(self.answers),
        }
    }
}
