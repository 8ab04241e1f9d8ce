//! What two or more modules do alike.

mod dice_battle;
pub mod reforms;

pub use dice_battle::{BATTLE_DIE, DICE_BATTLE, DiceBattle};
use smallvec::SmallVec;

pub use crate::engine::retreat::{Retreat, region_after};
use crate::engine::{Subject, Table};
use crate::model::{PowerId, Rule, Unit};
use crate::reading::Within;

/// A campaign's length.
pub type Turns = Within<1, 10_000>;

// Rule random-losses: losses fall on units at random, and on a general's own unit last.
/// So many of these units.
pub fn casualties(
    table: &mut Table,
    subject: Subject,
    units: impl Iterator<Item = Unit>,
    count: usize,
) -> SmallVec<[Unit; 8]> {
    let (mut generals, mut others): (SmallVec<[Unit; 32]>, SmallVec<[Unit; 32]>) = units.partition(|unit| unit.general);
    let next = || match others.len() {
        0 => generals.pop(),
        left => Some(others.swap_remove(table.lot("casualty", subject, left))),
    };
    std::iter::from_fn(next).take(count).collect()
}

/// Tells a person of their own power's spending or takings. The ledger is record enough of the computer's.
pub fn tell_player(table: &mut Table, power: PowerId, rule: &Rule, text: impl FnOnce() -> String) {
    if table.is_played(power) {
        table.confide(power, rule, text);
    }
}
