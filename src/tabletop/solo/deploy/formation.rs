//! How a block of units forms up on a given front.

use std::collections::VecDeque;

use crate::model::Trait;
use crate::tabletop::TableUnit;
use crate::tabletop::solo::role::Role;

/// The front that these units would like: one rank, but two for those who fight so.
pub fn natural_width(units: &[&TableUnit]) -> usize {
    units.len() - supports(units).len()
}

/// Every second unit of each kind that fights two deep, if there are enough to make a front as well.
fn supports(units: &[&TableUnit]) -> Vec<u32> {
    let mut deep: Vec<&&TableUnit> = units.iter().filter(|unit| unit.troop.has(Trait::Deep)).collect();
    deep.sort_by_key(|unit| (unit.troop, !unit.general));
    let kinds = deep.chunk_by(|one, next| one.troop == next.troop).filter(|_| units.len() >= 4);
    kinds.flat_map(|kind| &kind[kind.len().div_ceil(2)..]).map(|unit| unit.number).collect()
}

/// Each unit with its file and rank. The general and the solid troops are in the middle, and supports behind their own kind.
pub fn formation<'a>(units: &[&'a TableUnit], width: usize) -> Vec<(&'a TableUnit, usize, usize)> {
    let supports = supports(units);
    let mut units = units.to_vec();
    units.sort_by_key(|unit| (supports.contains(&unit.number), !unit.general, Role::of(unit.troop), -unit.worth()));
    let mut ranks = units.chunks_mut(width);
    let Some(front) = ranks.next() else { return Vec::new() };
    front.sort_by_key(|unit| (!unit.general, !unit.troop.has(Trait::Deep), Role::of(unit.troop)));
    let mut line = VecDeque::new();
    for (at, &unit) in front.iter().enumerate() {
        if at % 2 == 0 { line.push_back(unit) } else { line.push_front(unit) }
    }
    let mut places: Vec<_> = line.iter().enumerate().map(|(file, &unit)| (unit, file, 0)).collect();
    for (behind, rank) in ranks.zip(1..) {
        let mut files: Vec<usize> = (0..width).collect();
        for &unit in behind.iter().rev() {
            files.sort_by_key(|&file| (line[file].troop != unit.troop, (2 * file + 1).abs_diff(width)));
            places.push((unit, files.remove(0), rank));
        }
    }
    in_numerical_order(places)
}

/// Units that are alike change places, so that their numbers run from left to right.
fn in_numerical_order(mut places: Vec<(&TableUnit, usize, usize)>) -> Vec<(&TableUnit, usize, usize)> {
    let likeness = |unit: &TableUnit| (unit.troop, unit.general, unit.worth());
    let mut units: Vec<&TableUnit> = places.iter().map(|&(unit, ..)| unit).collect();
    units.sort_by_key(|unit| (likeness(unit), unit.number));
    places.sort_by_key(|&(unit, file, rank)| (likeness(unit), rank, file));
    units.into_iter().zip(places).map(|(unit, (_, file, rank))| (unit, file, rank)).collect()
}
