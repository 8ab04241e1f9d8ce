//! The sum that gives an army's strength, and the row of the result table that two strengths lead to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bands::Band;
use super::cell::Row;
use super::tables::{Ground, HORDES, PIKES, Position, Tables};
use crate::model::{KindId, Outcome, Period, Points, Setup, Side, Sides, Troop, Unit};

// Rules hordes, losses and civil-wars. An army campaigns with 12 units or more.
pub const FULL_ARMY: usize = 12;
// Rules size and meetings: 16 units in a battle.
pub const MOST_IN_BATTLE: usize = 16;
// Rule other-armies: 25 bare points count as a unit.
pub const POINTS_A_UNIT: Points = 25;
// Rule other-armies: that unit is worth 80 on any ground.
pub const POOLED_VALUE: Points = 80;

/// What a diced battle needs: the tables, and the settings that bear on them.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct BattleRules {
    pub tables: Tables,
    pub unit_floor: bool,
    /// The kind of unit that only makes up the numbers, and so takes no losses.
    pub militia: Option<KindId>,
}

/// One side, as far as the sum cares.
#[derive(Clone, Copy)]
pub struct Combatant {
    /// How many units count as each ancient class.
    counts: [Points; Period::ANCIENT_CLASSES],
    pub pool: Points,
    pub morale: u8,
    pub leader: u8,
}

impl Combatant {
    pub fn new(troops: impl IntoIterator<Item = (Troop, u32)>, morale: u8, leader: u8) -> Self {
        let mut counts = [0; Period::ANCIENT_CLASSES];
        let fielded = troops.into_iter().filter(|(troop, _)| troop.is_fielded());
        fielded.for_each(|(troop, count)| counts[troop.counts_as().index()] += Points::from(count));
        Self { counts, pool: 0, morale: morale.max(1), leader: leader.max(1) }
    }

    pub fn of(setup: &Setup, units: impl IntoIterator<Item = Unit>, morale: u8, leader: u8) -> Self {
        Self::new(units.into_iter().map(|unit| (setup.kinds[unit.kind].troop, 1)), morale, leader)
    }

    /// In points, with every unit at [`POINTS_A_UNIT`].
    pub fn size(&self) -> Points {
        self.counts.iter().sum::<Points>() * POINTS_A_UNIT + self.pool
    }
}

/// How an army of some size compares with the nearest that DECIMO knows, of 12 to 16 units.
#[derive(Clone, Copy)]
pub struct Scaling {
    real: Points,
    nominal: Points,
}

impl Scaling {
    pub const NONE: Self = Self { real: 1, nominal: 1 };

    // Rule other-armies: the nearest size from 12 to 16 units.
    pub fn of(size: Points) -> Self {
        let [least, most] = [FULL_ARMY, MOST_IN_BATTLE].map(|units| units as Points * POINTS_A_UNIT);
        Self { real: size.max(1), nominal: size.clamp(least, most) }
    }

    pub fn to_nominal(self, amount: Points) -> Points {
        amount * self.nominal / self.real
    }

    pub fn to_real(self, amount: Points) -> Points {
        amount * self.real / self.nominal
    }
}

/// A line of the sum.
#[derive(Clone, Copy)]
pub enum Item {
    Units { troop: Troop, count: Points, value: Points, adjustment: Points },
    PikePairs { count: Points, value: Points },
    Pool(Points),
}

impl Item {
    // Rules strength and other-armies. A unit adds its value and its adjustment, and 25 bare points add 80.
    pub fn points(self) -> Points {
        match self {
            Self::Units { count, value, adjustment, .. } => count * (value + adjustment),
            Self::PikePairs { count, value } => count * value,
            Self::Pool(pool) => pool * POOLED_VALUE / POINTS_A_UNIT,
        }
    }
}

/// One side's sum, with only its position still to come.
#[derive(Clone, Copy)]
pub struct Sum {
    pub combatant: Combatant,
    pub ground: Ground,
    /// What its lines add up to, before and after scaling.
    pub added: Points,
    pub troops: Points,
}

impl Sum {
    // Rules strength and least-strength. Units and ground (`troops`) and position are added, and count for at least 1.
    // The total is multiplied by the army's morale and by its leader's.
    pub fn strength(&self, position: Points) -> Points {
        (self.troops + position).max(1) * Points::from(self.combatant.morale) * Points::from(self.combatant.leader)
    }
}

/// Where two strengths fall on the result table.
pub struct Matchup<'a> {
    pub stronger: Side,
    /// In hundredths.
    pub ratio: Points,
    pub band: &'a Band<Row>,
}

impl Matchup<'_> {
    /// For each face of the D8.
    pub fn outcomes(&self) -> [Outcome; 8] {
        self.band.value.0.map(|cell| cell.outcome(self.stronger))
    }

    /// On how many faces of the D8.
    pub fn faces(&self, wanted: Outcome) -> u8 {
        self.outcomes().into_iter().filter(|&outcome| outcome == wanted).count() as u8
    }
}

impl BattleRules {
    // Rule unit_floor: with the setting, a unit's value and its adjustment come to no less than a horde's.
    pub fn worth(&self, troop: Troop, ground: Ground) -> (Points, Points) {
        let (value, adjustment) = self.tables.troop(troop, ground);
        if !self.unit_floor {
            return (value, adjustment);
        }
        let (horde, horde_adjustment) = self.tables.troop(*HORDES, ground);
        let hordes_worth = horde + horde_adjustment;
        let least_adjustment = hordes_worth - value;
        (value, adjustment.max(least_adjustment))
    }

    // Rules strength, values and table-rows. Each unit's value and adjustment, and each complete pair of pikes.
    pub fn items(&self, combatant: &Combatant, ground: Ground) -> impl Iterator<Item = Item> {
        let units = Period::ancient().classes().zip(&combatant.counts).filter(|(_, count)| **count > 0).map(
            move |(troop, &count)| {
                let (value, adjustment) = self.worth(troop, ground);
                Item::Units { troop, count, value, adjustment }
            },
        );
        let pairs = combatant.counts[PIKES.index()] / 2;
        let pairs = (pairs > 0).then_some(Item::PikePairs { count: pairs, value: self.tables.pike_pair.0.into() });
        units.chain(pairs).chain((combatant.pool > 0).then_some(Item::Pool(combatant.pool)))
    }

    // Rules strength and other-armies. The units' values and adjustments are added, and the total is scaled.
    pub fn sum(&self, combatant: Combatant, ground: Ground, scaling: Scaling) -> Sum {
        let added = self.items(&combatant, ground).map(Item::points).sum();
        Sum { combatant, ground, added, troops: scaling.to_nominal(added) }
    }

    pub fn strength(&self, sum: &Sum, position: Position) -> Points {
        sum.strength(self.tables.position_points(position))
    }

    // Rules diced-battle, result-table and equal-strengths. The ratio of the strengths gives the row. If they are
    // equal, the attacker counts as the stronger.
    pub fn matchup(&self, strengths: Sides<Points>) -> Matchup<'_> {
        let stronger = if strengths.attacker >= strengths.defender { Side::Attacker } else { Side::Defender };
        let ratio = strengths[stronger] * 100 / strengths[stronger.other()];
        Matchup { stronger, ratio, band: self.tables.results.band(ratio) }
    }
}
