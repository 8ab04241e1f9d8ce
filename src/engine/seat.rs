//! Who moves each power, and how the computer does when it is the computer.

use std::ops::RangeInclusive;

use rand_chacha::rand_core::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Amount, Menu, Stream};
use crate::model::{BattleKey, ById, Points, PowerId};

/// Who moves each power, and where the dice come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seating {
    /// With a question's key, it gives every die that the program rolls.
    pub seed: u64,
    /// Who rolls.
    pub dice: DiceMode,
    /// One for each power.
    pub seats: ById<PowerId, Seat>,
}

impl Seating {
    /// Whether a person moves either side of a battle.
    pub fn has_a_person_in(&self, battle: BattleKey) -> bool {
        battle.powers.iter().any(|&power| self.seats[power].played)
    }
}

/// Who rolls the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DiceMode {
    /// The program rolls.
    #[default]
    Roll,
    /// The player rolls real dice and types them in.
    Ask,
}

/// Who moves one power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seat {
    /// Whether a person does.
    pub played: bool,
    /// How the computer plays this power, whenever it does.
    pub level: Level,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Any option, all equally likely.
    Random,
    /// The module's advice.
    #[default]
    Standard,
    /// A search ahead, which runs outside the table. Within it, and in the search's own futures, as `Standard`.
    Expert,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Random, Self::Standard, Self::Expert];

    /// As it is typed.
    pub fn name(self) -> &'static str {
        ["random", "standard", "expert"][self as usize]
    }

    /// An option and the reason for it. Equal advice is settled by lot, never by order.
    pub fn one_of(self, menu: &dyn Menu, stream: &mut Stream<impl Rng>) -> (usize, &'static str) {
        if self == Self::Random {
            return (stream.lot(menu.size()), "");
        }
        let mut best = 0;
        let mut advice = menu.advice(0);
        let mut tied = 1;
        for at in 1..menu.size() {
            let other = menu.advice(at);
            if other.score >= advice.score {
                tied = if other.score > advice.score { 1 } else { tied + 1 };
                if tied == 1 || stream.lot(tied) == 0 {
                    best = at;
                    advice = other;
                }
            }
        }
        (best, advice.why)
    }

    /// The options advised above 0, or as near that as `count` allows.
    pub fn some_of(self, menu: &dyn Menu, count: &RangeInclusive<usize>, stream: &mut Stream<impl Rng>) -> Vec<usize> {
        let mut ranked: SmallVec<[(i32, u32, usize); 16]> = (0..menu.size())
            .map(|at| {
                let score = if self == Self::Random { stream.lot(2) as i32 } else { menu.advice(at).score };
                (score, stream.die(u32::MAX), at)
            })
            .collect();
        ranked.sort_unstable_by(|one, other| other.cmp(one));
        let wanted = ranked.iter().filter(|(score, ..)| *score > 0).count().clamp(*count.start(), *count.end());
        let mut taken: Vec<usize> = ranked.into_iter().take(wanted).map(|(.., at)| at).collect();
        taken.sort_unstable();
        taken
    }

    /// The number advised, or for `Random` any in the range.
    pub fn number(self, amount: &Amount, stream: &mut Stream<impl Rng>) -> Points {
        let least = *amount.range.start();
        let most = *amount.range.end();
        match self {
            Self::Random => least + stream.lot((most - least + 1).min(u32::MAX.into()) as usize) as Points,
            _ => (amount.advice)().clamp(least, most),
        }
    }
}
