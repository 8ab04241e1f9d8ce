//! One answer, played out on many futures with standard players.

use rayon::prelude::*;

use super::forecast::leader;
use crate::engine::{Fork, Game, Level, Stream, Taken};
use crate::model::{ById, Calendar, PowerId, Turn};

/// Futures are judged after so many turns or so many years, whichever comes first, if the campaign has not ended.
const HORIZON: Turn = 10;
/// What a point of the module's score is worth, and what winning is.
pub const POINT: i64 = 100;
const WIN: i64 = 10 * POINT;

pub struct Trial {
    pub answer: Taken,
    pub futures: Vec<Future>,
    fork: Fork,
    power: PowerId,
    end: Turn,
}

pub struct Future {
    /// Whether the power won, or was leading at the horizon.
    pub won: bool,
    /// The power's own score then.
    pub score: i32,
    worth: i64,
    /// The dice that were thrown and the options that were weighed.
    pub work: u64,
}

/// How much better one option does than another on the same futures, and the standard error of that.
#[derive(Clone, Copy)]
pub struct Difference {
    pub gain: i64,
    pub error: i64,
}

/// The turn at whose start a future is judged, if the campaign lasts so long.
pub fn horizon(calendar: &Calendar, now: Turn) -> Turn {
    let last_year = calendar.date(now).year.plus(HORIZON);
    (now + 2..now + HORIZON).find(|&turn| calendar.date(turn).year >= last_year).unwrap_or(now + HORIZON)
}

impl Trial {
    pub fn of(present: &Fork, power: PowerId, answer: Taken) -> Self {
        let mut fork = present.as_known_to(power);
        let end = horizon(&fork.game.setup().calendar, fork.game.board().turn);
        fork.seats.iter_mut().for_each(|seat| seat.level = Level::Standard);
        fork.trail.push(answer.clone());
        Self { answer, futures: Vec::new(), fork, power, end }
    }

    /// Plays more futures, until it has so many.
    pub fn extend_to(&mut self, futures: usize) {
        let more: Vec<Future> = (self.futures.len()..futures).into_par_iter().map(|future| self.play(future)).collect();
        self.futures.extend(more);
    }

    fn play(&self, future: usize) -> Future {
        let moment = u64::from(self.end) << 32 | self.fork.trail.len() as u64;
        let mut game = self.fork.game.fork();
        let mut simulation = self.fork.simulation(Stream::numbered(moment, future as u64));
        simulation.play(&mut *game, |game| game.board().turn >= self.end);
        let scores = game.scores();
        let winner = game.board().ending.map_or_else(|| leader(&*game), |ending| ending.winner);
        Future {
            won: winner == Some(self.power),
            score: scores[self.power],
            worth: worth(&*game, &scores, self.power),
            work: simulation.answers + simulation.weighed,
        }
    }

    pub fn difference_from(&self, other: &Self) -> Difference {
        let gains = self.futures.iter().zip(&other.futures).map(|(own, theirs)| i128::from(own.worth - theirs.worth));
        let count = gains.len().max(2) as i128;
        let (sum, squares) = gains.fold((0, 0), |(sum, squares), gain| (sum + gain, squares + gain * gain));
        let variance = (squares - sum * sum / count) / (count - 1);
        Difference { gain: (sum / count) as i64, error: (variance / count).isqrt() as i64 }
    }
}

/// Winning counts most; then the lead over the best rival and, while play goes on, the power's own score.
fn worth(game: &dyn Game, scores: &ById<PowerId, i32>, power: PowerId) -> i64 {
    let rivals = scores.each().filter(|&(other, _)| other != power && game.can_win(other));
    let own = i64::from(scores[power]);
    let lead = own - i64::from(rivals.map(|(_, &score)| score).max().unwrap_or(0));
    match game.board().ending.map(|ending| ending.winner) {
        Some(Some(winner)) if winner == power => WIN + POINT * lead / 2,
        Some(Some(_)) => POINT * lead / 2,
        Some(None) => WIN / 3,
        None => WIN / 2 + POINT * (lead + own) / 2,
    }
}
