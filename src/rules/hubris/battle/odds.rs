//! A battle's exact odds, over every throw of its dice.

use std::ops::{Add, Mul};

use smallvec::{SmallVec, smallvec};

use super::checks::{BattleLine, Class, ClassCounts, verdict};
use crate::engine::Odds;
use crate::model::{Outcome, Side, Sides};

/// The throws of this many dice can be counted in a `u128`.
pub const MOST_COUNTED_DICE: u32 = 48;

/// How likely something is: as a count of throws, or as a probability where there are too many to count.
pub trait Likelihood: Copy + Default + PartialEq + Add<Output = Self> + Mul<Output = Self> {
    const NO_DICE: Self;

    /// So many faces of one die.
    fn faces(count: u8) -> Self;
}

impl Likelihood for u128 {
    const NO_DICE: Self = 1;

    fn faces(count: u8) -> Self {
        count.into()
    }
}

impl Likelihood for f64 {
    const NO_DICE: Self = 1.0;

    fn faces(count: u8) -> Self {
        f64::from(count) / 6.0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Chances<W> {
    pub wins: Sides<W>,
    pub draw: W,
}

type Routs<W> = SmallVec<[(ClassCounts, W); 16]>;

/// The weight of each number of hits that a line can score.
fn hits<W: Likelihood>(line: BattleLine) -> SmallVec<[W; 20]> {
    let mut weights: SmallVec<[W; 20]> = smallvec![W::default(); 2 * line.units.total() as usize + 1];
    weights[0] = W::NO_DICE;
    let mut most = 0;
    for class in Class::ALL.into_iter().filter(|&class| line.units[class] > 0) {
        let mut faces = [0; 3];
        (1..=6).for_each(|die| faces[class.hits(line.rating, die) as usize] += 1);
        let [miss, one, two] = faces.map(W::faces);
        for _ in 0..line.units[class] {
            most += 2;
            let mut before = [W::default(); 2];
            for weight in &mut weights[..=most] {
                (*weight, before) = (*weight * miss + before[0] * one + before[1] * two, [*weight, before[0]]);
            }
        }
    }
    weights
}

// Rule hits: the odds Rout as few units as they may, by `routed_by`.
/// What a line's strike can Rout of the `target`.
fn routs<W: Likelihood>(line: BattleLine, target: ClassCounts) -> Routs<W> {
    let mut routs = Routs::<W>::new();
    for (hits, &weight) in (0..).zip(&hits::<W>(line)).filter(|(_, weight)| **weight != W::default()) {
        match (target.routed_by(hits), routs.last_mut()) {
            (routed, Some((same, sum))) if routed == *same => *sum = *sum + weight,
            (routed, _) => routs.push((routed, weight)),
        }
    }
    routs
}

pub fn chances<W: Likelihood>(lines: Sides<BattleLine>, defenders_first: bool) -> Chances<W> {
    let Sides { attacker, defender } = lines;
    let at_once = (!defenders_first).then(|| routs::<W>(attacker, defender.units));
    let mut chances = Chances::<W>::default();
    for &(routed, mut weight) in &routs::<W>(defender, attacker.units) {
        let survivors;
        let replies = match &at_once {
            Some(replies) => replies,
            None => {
                // The dice of Routed units are never thrown, so any face will do.
                (0..routed.total()).for_each(|_| weight = weight * W::faces(6));
                survivors = routs(BattleLine { units: attacker.units - routed, ..attacker }, defender.units);
                &survivors
            }
        };
        let suffered = attacker.units.damage(routed);
        for &(inflicted, reply) in replies {
            let sum = match verdict(Sides { attacker: suffered, defender: defender.units.damage(inflicted) }) {
                Outcome::Won(side) => &mut chances.wins[side],
                _ => &mut chances.draw,
            };
            *sum = *sum + weight * reply;
        }
    }
    chances
}

/// In whole per cent. Lines too long to count are shortened alike.
pub fn exact_percentages(mut lines: Sides<BattleLine>, defenders_first: bool) -> Odds {
    let dice = |lines: Sides<BattleLine>| lines.attacker.units.total() + lines.defender.units.total();
    let thrown = dice(lines);
    if thrown > MOST_COUNTED_DICE {
        for side in Side::BOTH {
            let units = lines[side].units;
            let weights = Class::ALL.map(|class| units[class].into());
            lines[side].units =
                ClassCounts::in_proportion(weights, (units.total() * MOST_COUNTED_DICE / thrown).into());
        }
    }
    let wins = chances::<u128>(lines, defenders_first).wins;
    let throws = 6u128.pow(dice(lines));
    let spare_bits = 72u32.saturating_sub(throws.leading_zeros());
    Odds::of(Sides::from_fn(|side| (wins[side] >> spare_bits) as u64), (throws >> spare_bits) as u64)
}
