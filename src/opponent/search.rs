//! The expert: it races a few answers against the advised one, on the same futures.

use rayon::prelude::*;

use super::trial::{Difference, POINT, Trial};
use crate::engine::{Fork, Given, Giver, Kind, Level, Play, Seating, Taken};
use crate::model::PowerId;

/// The work that one search may do. A count, so that every machine plays alike.
const BUDGET: u64 = 400_000;
/// The futures that every option gets before any is dropped, if the budget allows: for a move, and for a player's staff.
const FIRST_FUTURES: usize = 12;
const STAFF_FUTURES: usize = 100;
const MOST_FUTURES: usize = 400;
/// A gain that is too small to go on looking for.
const LEAST_GAIN: i64 = POINT / 10;

/// An answer, and how its futures went.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub answer: Taken,
    pub futures: u64,
    /// Those in which the power won, or was leading at the horizon.
    pub wins: u64,
    /// The power's mean score then.
    pub score: f64,
}

/// For a player: the best option first, each tried often enough to show its chance.
pub fn search(fork: &Fork, power: PowerId, candidates: Vec<Taken>) -> Vec<Prospect> {
    let prospect = |trial: Trial| Prospect {
        futures: trial.futures.len() as u64,
        wins: trial.futures.iter().filter(|future| future.won).count() as u64,
        score: trial.futures.iter().map(|future| f64::from(future.score)).sum::<f64>() / trial.futures.len() as f64,
        answer: trial.answer,
    };
    Race::of(fork, power, candidates).run(STAFF_FUTURES).into_iter().map(prospect).collect()
}

pub fn best(fork: &Fork, power: PowerId, candidates: Vec<Taken>) -> Taken {
    let race = Race::of(fork, power, candidates);
    if race.challengers.is_empty() { race.advised.answer } else { race.run(FIRST_FUTURES).swap_remove(0).answer }
}

struct Race {
    advised: Trial,
    /// The best first, and those that are still running before those that were dropped.
    challengers: Vec<Trial>,
    running: usize,
}

impl Race {
    fn of(fork: &Fork, power: PowerId, candidates: Vec<Taken>) -> Self {
        let mut challengers: Vec<Trial> = candidates.into_iter().map(|answer| Trial::of(fork, power, answer)).collect();
        Self { advised: challengers.remove(0), running: challengers.len(), challengers }
    }

    /// Each round doubles the futures, until the best is clear or the budget is spent.
    fn run(mut self, first_futures: usize) -> Vec<Trial> {
        self.extend_to(2);
        let mut futures = first_futures.min(2 + self.affordable() / 2);
        loop {
            self.extend_to(futures);
            self.drop_the_hopeless();
            let more = futures.min(self.affordable()).min(MOST_FUTURES - futures);
            if self.is_decided() || more <= futures / 8 {
                return self.into_order();
            }
            futures += more;
        }
    }

    fn extend_to(&mut self, futures: usize) {
        let running = self.challengers[..self.running].par_iter_mut().chain([&mut self.advised]);
        running.for_each(|trial| trial.extend_to(futures));
    }

    /// How many more futures each that is running can have.
    fn affordable(&self) -> usize {
        let played = self.challengers.iter().chain([&self.advised]).flat_map(|trial| &trial.futures);
        let (count, spent) = played.fold((0, 1), |(count, spent), future| (count + 1, spent + future.work));
        (BUDGET.saturating_sub(spent) * count / spent) as usize / (self.running + 1)
    }

    /// Keeps at most the better half, and of those only the ones that may yet prove worth more than the advice.
    fn drop_the_hopeless(&mut self) {
        let is_hopeless = |Difference { gain, error }| 2 * gain + 3 * error < 2 * LEAST_GAIN;
        let running = &mut self.challengers[..self.running];
        running.sort_by_cached_key(|trial| {
            let difference = trial.difference_from(&self.advised);
            (is_hopeless(difference), -difference.gain)
        });
        let hopeful = running.iter().take_while(|trial| !is_hopeless(trial.difference_from(&self.advised))).count();
        self.running = hopeful.min(self.running.div_ceil(2));
    }

    fn is_decided(&self) -> bool {
        match &self.challengers[..self.running] {
            [only] => matches!(only.difference_from(&self.advised), Difference { gain, error } if gain > 3 * error),
            running => running.is_empty(),
        }
    }

    /// The advised option comes first, unless another beats it by more than the standard error.
    fn into_order(mut self) -> Vec<Trial> {
        let is_better =
            |trial: &&Trial| matches!(trial.difference_from(&self.advised), Difference { gain, error } if gain > error);
        let has_winner = self.challengers[..self.running].first().is_some_and(|first| is_better(&first));
        let others = &mut self.challengers[usize::from(has_winner)..];
        others.sort_by_cached_key(|trial| -trial.difference_from(&self.advised).gain);
        let better = if has_winner { self.challengers.iter().take_while(is_better).count() } else { 0 };
        self.challengers.insert(better, self.advised);
        self.challengers
    }
}

/// Answers the open question by a search, if it is a decision for a power that the expert is moving.
pub fn answer_as_expert(play: &mut Play, seating: &Seating, is_unattended: bool) -> bool {
    let is_experts = |&power: &PowerId| {
        let seat = seating.seats[power];
        seat.level == Level::Expert && (is_unattended || !seat.played)
    };
    let Some(question) = play.question() else { return false };
    let Some(power) = question.searchable_for().filter(is_experts) else { return false };
    let candidates = question.kind.candidates();
    let best = best(&play.fork(seating), power, candidates.clone());
    let why = match &question.kind {
        _ if best != candidates[0] => "The staff have looked ahead, and like this best.",
        Kind::OneOf { advised, advice, .. } => advice[*advised].why,
        _ => "",
    };
    let why = Some(why.to_owned()).filter(|why| !why.is_empty());
    let given = Given { answer: question.kind.answer(&best), by: Giver::Computer, order: 0, why };
    play.position.answers.restore(question.key.clone(), given);
    true
}
