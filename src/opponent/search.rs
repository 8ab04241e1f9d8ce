//! The expert: it tries the best-advised options on many futures, and keeps the one that ends best.

use rayon::prelude::*;

use super::forecast::leader;
use crate::engine::{Advice, Answer, Fork, Game, Given, Giver, Kind, Level, Play, Question, Seating, Stream, Taken};
use crate::model::{PowerId, Turn};

/// The dice and decisions that one search may simulate. A count, so that every machine plays alike.
const BUDGET: u64 = 120_000;
const MOST_OPTIONS: usize = 8;
/// Futures are judged after so many turns, if the campaign has not ended.
pub const HORIZON: Turn = 10;
const WIN: i64 = 1000;

/// An option, and how its futures went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub option: usize,
    pub futures: u64,
    /// Those in which the power won, or was leading at the horizon.
    pub wins: u64,
    worth: i64,
}

/// The best option first. Each round drops the worse half, and every option meets the same dice.
pub fn search(fork: &Fork, power: PowerId, advice: &[Advice], advised: usize) -> Vec<Prospect> {
    let mut ranked: Vec<usize> = (0..advice.len()).collect();
    ranked.sort_by_key(|&option| (option != advised, std::cmp::Reverse(advice[option].score)));
    let mut trials: Vec<Trial> =
        ranked.into_iter().take(MOST_OPTIONS).map(|option| Trial::of(fork, power, option)).collect();
    let rounds = u64::from(trials.len().next_power_of_two().ilog2().max(1));
    let length = (0..4).map(|future| trials[0].play(future).2).sum::<u64>() / 4 + 1;
    let mut alive = trials.len();
    for _ in 0..rounds {
        let first = trials[0].prospect.futures;
        let futures = first..first + (BUDGET / rounds / length / alive as u64).clamp(8, 400);
        trials[..alive].par_iter_mut().for_each(|trial| trial.extend(futures.clone()));
        // The advice is the benefit of the doubt: another option must do better by more than luck would.
        let doubt =
            |prospect: Prospect| if prospect.option == advised { WIN / 6 * prospect.futures.isqrt() as i64 } else { 0 };
        trials[..alive].sort_by_key(|trial| -trial.prospect.worth - doubt(trial.prospect));
        alive = alive.div_ceil(2);
    }
    trials.into_iter().map(|trial| trial.prospect).collect()
}

struct Trial {
    fork: Fork,
    power: PowerId,
    prospect: Prospect,
}

impl Trial {
    fn of(present: &Fork, power: PowerId, option: usize) -> Self {
        let mut fork = present.copy();
        let setup = fork.game.setup().clone();
        fork.game.board_mut().forget_secrets(&setup, power);
        fork.seats.iter_mut().for_each(|seat| seat.level = Level::Standard);
        fork.trail.push(Taken::One(option));
        Self { fork, power, prospect: Prospect { option, futures: 0, wins: 0, worth: 0 } }
    }

    fn extend(&mut self, futures: std::ops::Range<u64>) {
        self.prospect.futures = futures.end;
        let add = |one: (u64, i64), other: (u64, i64)| (one.0 + other.0, one.1 + other.1);
        let played = futures.into_par_iter().map(|future| self.play(future));
        let (wins, worth) = played.map(|(won, worth, _)| (won.into(), worth)).reduce(|| (0, 0), add);
        (self.prospect.wins, self.prospect.worth) = add((self.prospect.wins, self.prospect.worth), (wins, worth));
    }

    /// Whether the power came first, what the ending is worth to it, and how long it took.
    fn play(&self, future: u64) -> (bool, i64, u64) {
        let (mut game, end) = (self.fork.game.fork(), self.fork.game.board().turn + HORIZON);
        let mut simulation =
            self.fork.simulation(Stream::numbered(u64::from(end) << 32 | self.fork.trail.len() as u64, future));
        simulation.play(&mut *game, |game| game.board().turn >= end);
        let winner = game.board().ending.map_or_else(|| leader(&*game), |ending| ending.winner);
        (winner == Some(self.power), worth(&*game, self.power), simulation.answers)
    }
}

/// Winning counts most; then the lead over the best rival and, while play goes on, the power's own score.
fn worth(game: &dyn Game, power: PowerId) -> i64 {
    let scores = game.scores();
    let rival =
        scores.each().filter(|&(other, _)| other != power && game.can_win(other)).map(|(_, &score)| score).max();
    let (own, lead) = (i64::from(scores[power]), i64::from(scores[power] - rival.unwrap_or(0)));
    match game.board().ending {
        Some(ending) => ending.winner.map_or(WIN / 3, |winner| if winner == power { WIN } else { 0 }) + 20 * lead,
        None => WIN / 2 + 40 * lead + 100 * own,
    }
}

/// Answers the open question by a search, if it is a choice for a power that the expert is moving.
pub fn answer_as_expert(play: &mut Play, seating: &Seating, is_unattended: bool) -> bool {
    let Some(Question {
        key,
        power: Some(power),
        kind: Kind::OneOf { options, advised, advice },
        of_witness: false,
        ..
    }) = play.question()
    else {
        return false;
    };
    let seat = seating.seats[*power];
    if seat.level != Level::Expert || seat.played && !is_unattended {
        return false;
    }
    let best = search(&play.fork(seating), *power, advice, *advised)[0].option;
    let why = if best == *advised { advice[best].why } else { "The staff have looked ahead, and like this best." };
    let (answer, why) = (Answer::Text(options[best].name.clone()), Some(why.to_owned()).filter(|why| !why.is_empty()));
    let (key, given) = (key.clone(), Given { answer, by: Giver::Computer, order: 0, why });
    play.position.answers.restore(key, given);
    true
}
