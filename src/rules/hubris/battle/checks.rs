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
        if die > self.needs(rating) {
            return 0;
        }
        if die == 1 || self.is_legion() { 2 } else { 1 }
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

    /// The units that the computer and the odds Rout with so many hits. A test below tries every other way.
    pub fn routed_by(self, hits: u32) -> Self {
        let all_regulars = self.total() - self.elites();
        // Rule hits: as few units as may be. An Elite unit uses up two hits, so they come first.
        let most_elites = self.elites().min(hits / 2);
        let fewest_regulars = all_regulars.min(hits - 2 * most_elites);
        // Rule hits: then as few Elite ones. The last regular unit can fall in an Elite's place, since the hit that is
        // left over Routs nothing.
        let one_regular_stands = fewest_regulars + 1 == all_regulars;
        let spared = u32::from(most_elites > 0 && one_regular_stands);
        let elites = most_elites - spared;
        let regulars = fewest_regulars + spared;
        // Rule hits: others are Routed before Legions.
        let other_regulars = regulars.min(self[Class::Regular]);
        let other_elites = elites.min(self[Class::Elite]);
        let legions = regulars - other_regulars;
        let elite_legions = elites - other_elites;
        Self([other_regulars, legions, other_elites, elite_legions])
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

/// What a side has suffered.
#[derive(Clone, Copy)]
pub struct Damage {
    is_wholly_routed: bool,
    units: u32,
    elites: u32,
}

pub fn verdict(damage: Sides<Damage>) -> Outcome {
    let Sides { attacker, defender } = damage;
    // Rule victory: if only one side is wholly Routed, it loses.
    let by_whole_rout = attacker.is_wholly_routed.cmp(&defender.is_wholly_routed);
    // Rule victory: otherwise the side with more units Routed loses, and then the side with more Elite units Routed.
    let by_units = attacker.units.cmp(&defender.units);
    let by_elites = attacker.elites.cmp(&defender.elites);
    match by_whole_rout.then(by_units).then(by_elites) {
        Ordering::Less => Outcome::Won(Side::Attacker),
        // Rule victory: failing that the battle is undecisive.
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
