//! A campaign's force as units on the table, and their losses as the campaign's.

mod convert;
mod host;
mod likeness;
mod prices;
mod regiments;
mod scale;
mod shares;
mod spending;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use serde::Serialize;

pub use convert::on_table;
pub use host::{Host, RosterLine};
pub use likeness::{Unlikeness, unlikeness};
pub use scale::{Reckoning, Scale};

use super::Figures;
use crate::model::{Losses, Points, Quality, Troop, Unit, Year};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableArmy {
    /// The power's name.
    pub name: String,
    pub units: Vec<TableUnit>,
    /// Empty unless the army is split into commands.
    pub commands: Vec<Command>,
    /// "12 elements", "16 units, 2000 points".
    pub size: String,
    /// In what the rule set counts: units, points or commands.
    pub break_point: u64,
    /// "4 elements".
    pub breaks_at: String,
    /// The names of what came with the army but has no place in this battle.
    pub off_table: Vec<String>,
    /// Which of the player's figures to use, in sentences.
    pub stand_ins: Vec<String>,
    /// Whether its prices are points of the campaign's pool, so that its losses need no converting.
    #[serde(skip)]
    pub in_campaign_points: bool,
    /// When the campaign began, which stand-ins should suit.
    #[serde(skip)]
    pub(super) year: Year,
    /// The campaign's units, which the table's refer to by their place here.
    #[serde(skip)]
    brought: Vec<Unit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableUnit {
    /// From 1.
    pub number: u32,
    pub name: String,
    #[serde(serialize_with = "Troop::serialize_name")]
    pub troop: Troop,
    /// The troop type in the rule set's own terms.
    pub kind: String,
    pub quality: Quality,
    pub general: bool,
    /// Its price, where the rule set counts points.
    pub points: Option<Points>,
    /// Whether it is weaker than the enemy's units of the same troops, and so cheaper.
    pub small: bool,
    /// The number of its command, from 1.
    pub command: Option<u32>,
    pub figures: Option<Figures>,
    /// What the campaign calls all the units of its kind.
    #[serde(skip)]
    pub(super) called: String,
    /// Its kind's place among the host's bodies.
    #[serde(skip)]
    body: usize,
    /// The campaign's units that it stands for, wholly or in part.
    #[serde(skip)]
    stands_for: Vec<usize>,
    /// Its share of the pool.
    #[serde(skip)]
    pool: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Command {
    /// "1st division", or the name of the counter that it stands for.
    pub name: String,
    pub units: Vec<u32>,
}

impl TableArmy {
    /// The most units that it can have lost as it breaks, if the rule set counts points.
    pub fn most_lost_by_points(&self) -> Option<usize> {
        let mut prices: Vec<Points> = self.units.iter().map(|unit| unit.points).collect::<Option<_>>()?;
        prices.sort_unstable();
        let has_broken = |&lost: &usize| prices[..lost].iter().sum::<Points>() as u64 >= self.break_point;
        (1..=prices.len()).find(has_broken)
    }

    /// What the campaign loses with the units of these numbers.
    /// A campaign unit that is several on the table is lost with half of them.
    pub fn losses(&self, numbers: &[u32]) -> Losses {
        let mut losses = Losses::default();
        let mut balance: HashMap<usize, i32> = HashMap::new();
        for unit in &self.units {
            let lost = numbers.contains(&unit.number);
            unit.stands_for.iter().for_each(|&at| *balance.entry(at).or_default() += if lost { 1 } else { -1 });
            losses.pool += if lost { unit.pool } else { 0 };
            losses.general |= lost && unit.general;
        }
        let is_lost = |at: &usize| balance.get(at).is_some_and(|&balance| balance >= 0);
        losses.units = (0..self.brought.len()).filter(is_lost).map(|at| self.brought[at]).collect();
        losses
    }
}

impl TableUnit {
    pub(super) fn worth(&self) -> Points {
        worth(self.troop, self.quality)
    }
}

/// What one unit is worth beside others: a grade of quality adds a fifth of a regular unit's worth.
fn worth(troop: Troop, quality: Quality) -> Points {
    troop.worth() * (4 + quality as Points)
}

/// "3", "3–6", "1, 3–6".
pub fn numbers(numbers: impl IntoIterator<Item = u32>) -> String {
    let mut numbers: Vec<u32> = numbers.into_iter().collect();
    numbers.sort_unstable();
    let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
