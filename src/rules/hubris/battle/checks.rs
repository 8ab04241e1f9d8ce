//! What a die does, what hits Rout and who wins. Battles and their odds are both made of these.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut, Sub};

use crate::model::{Outcome, Side, Sides};

// Rule sea-battle: a Battle Rating of 2.
pub const SEA_RATING: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Regular,
    Legion,
    Elite,
    EliteLegion,
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Regular, Self::Legion, Self::Elite, Self::EliteLegion];

    pub fn new(elite: bool, legion: bool) -> Self {
        match (elite, legion) {
            (false, false) => Self::Regular,
            (false, true) => Self::Legion,
            (true, false) => Self::Elite,
            (true, true) => Self::EliteLegion,
        }
    }

    pub fn is_elite(self) -> bool {
        self >= Self::Elite
    }

    pub fn is_legion(self) -> bool {
        matches!(self, Self::Legion | Self::EliteLegion)
    }

    // Rule battle. The highest roll that hits: the Battle Rating, and 1 more for an Elite unit.
    pub fn needs(self, rating: i32) -> i32 {
        (rating + i32::from(self.is_elite())).min(6)
    }

    // Rule battle. A natural 1 is two hits, and so is any hit by a Legion.
    pub fn hits(self, rating: i32, die: i32) -> u32 {
        // Rule hits: no roll succeeds or fails of itself, so even a 1 must be no more than is needed.
        match die {
            _ if die > self.needs(rating) => 0,
            1 => 2,
            _ => 1 + u32::from(self.is_legion()),
        }
    }

    // Rule battle. One hit Routs a regular unit, and two an Elite one.
    pub fn toughness(self) -> u32 {
        1 + u32::from(self.is_elite())
    }
}

/// So many units of each class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClassCounts([u32; 4]);

impl ClassCounts {
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn elites(self) -> u32 {
        self[Class::Elite] + self[Class::EliteLegion]
    }

    /// One class for each unit.
    pub fn each(self) -> impl Iterator<Item = Class> {
        Class::ALL.into_iter().flat_map(move |class| std::iter::repeat_n(class, self[class] as usize))
    }

    // Rule hits. The fewest units that so many hits can Rout, then the fewest Elites, and others before Legions.
    pub fn routed_by(self, hits: u32) -> Self {
        let regulars = self.total() - self.elites();
        let most_elites = self.elites().min(hits / 2);
        let rest = regulars.min(hits - 2 * most_elites);
        // The last regular unit can fall in an Elite's place, since the hit that is left over Routs nothing.
        let spared = u32::from(most_elites > 0 && rest + 1 == regulars);
        let elites = most_elites - spared;
        let regulars = rest + spared;
        let plain = regulars.min(self[Class::Regular]);
        let elite = elites.min(self[Class::Elite]);
        Self([plain, regulars - plain, elite, elites - elite])
    }

    // Rule victory: whether a side is wholly Routed, how many units are Routed, and how many Elite ones.
    pub fn damage(self, routed: Self) -> Damage {
        Damage { is_wholly_routed: routed == self, units: routed.total(), elites: routed.elites() }
    }

    /// The same mix of classes in so many units.
    pub fn in_proportion(weights: [i64; 4], units: i64) -> Self {
        let whole = i128::from(weights.iter().sum::<i64>().max(1));
        let up_to =
            |end: usize| (2 * i128::from(weights[..end].iter().sum::<i64>()) * i128::from(units) + whole) / (2 * whole);
        Self(std::array::from_fn(|at| (up_to(at + 1) - up_to(at)) as u32))
    }
}

impl FromIterator<Class> for ClassCounts {
    fn from_iter<I: IntoIterator<Item = Class>>(classes: I) -> Self {
        let mut count = Self::default();
        classes.into_iter().for_each(|class| count[class] += 1);
        count
    }
}

impl Index<Class> for ClassCounts {
    type Output = u32;

    fn index(&self, class: Class) -> &u32 {
        &self.0[class as usize]
    }
}

impl IndexMut<Class> for ClassCounts {
    fn index_mut(&mut self, class: Class) -> &mut u32 {
        &mut self.0[class as usize]
    }
}

impl Sub for ClassCounts {
    type Output = Self;

    fn sub(self, routed: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] - routed.0[at]))
    }
}

/// One side of a battle, as the dice know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattleLine {
    pub rating: i32,
    pub units: ClassCounts,
}

// Rule victory: the order of the tests.
/// What a side has suffered. The fields are in the order in which they decide a battle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Damage {
    is_wholly_routed: bool,
    units: u32,
    elites: u32,
}

// Rule victory: wholly Routed, then more units Routed, then more Elite units. The greater `Damage` loses.
pub fn verdict(damage: Sides<Damage>) -> Outcome {
    match damage.attacker.cmp(&damage.defender) {
        Ordering::Less => Outcome::Won(Side::Attacker),
        Ordering::Equal => Outcome::Draw,
        Ordering::Greater => Outcome::Won(Side::Defender),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every way of sharing out the hits that leaves none over which could Rout another unit.
    #[test]
    fn the_usual_routs_are_the_fewest_units_and_then_the_fewest_elites() {
        for (elites, regulars, hits) in (0..5 * 5 * 14).map(|case| (case % 5, case / 5 % 5, case / 25)) {
            let ways = (0..=elites).flat_map(|elite| (0..=regulars).map(move |regular| (elite, regular)));
            let legal =
                ways.filter(|&(elite, regular): &(u32, u32)| match u32::checked_sub(hits, 2 * elite + regular) {
                    Some(left) => (left < 1 || regular == regulars) && (left < 2 || elite == elites),
                    None => false,
                });
            let routed = ClassCounts([regulars, 0, elites, 0]).routed_by(hits);
            assert_eq!(
                Some((routed.total(), routed.elites())),
                legal.map(|(elite, regular)| (elite + regular, elite)).min()
            );
        }
    }
}
