//! Which units fall in a diced battle.

use smallvec::SmallVec;

use crate::engine::{Subject, Table};
use crate::model::{Battle, Losses, Points, Quality, Setup, Side, Unit, part_of};

/// A unit that may yet fall.
struct Standing {
    /// Its place on the roster.
    at: usize,
    /// 5 for a raw unit, down to 2 for an elite.
    lots: usize,
}

// Rule dice-battle: units fall by lot, the better ones less often.
fn lots_for(quality: Quality) -> usize {
    match quality {
        Quality::Raw => 5,
        Quality::Regular => 4,
        Quality::Veteran => 3,
        Quality::Elite => 2,
    }
}

// Rule dice-battle: lots are drawn until the units that fall come to the `points` that are lost.
pub fn by_lot(setup: &Setup, table: &mut Table, battle: &Battle, side: Side, points: Points, routed: bool) -> Losses {
    let force = &battle.forces[side];
    let pool = part_of(points, force.pool(), force.points(setup));
    let has_general = || force.is_led() || force.units().any(|unit| unit.general);
    let general_falls = routed && has_general();
    let mut roster = SmallVec::<[Unit; 64]>::new();
    force.contingents.iter().for_each(|contingent| roster.extend_from_slice(&contingent.units));
    let kind = |at: usize| &setup.kinds[roster[at].kind];
    let mut standing = SmallVec::<[Standing; 64]>::new();
    let mut fallen = SmallVec::<[usize; 32]>::new();
    for (at, unit) in roster.iter().enumerate() {
        // Rule dice-battle: the general's own unit falls only with him. Ships and siege engines never fall, since they
        // are not `is_fielded`.
        if unit.general && general_falls {
            fallen.push(at);
        } else if !unit.general && kind(at).troop.is_fielded() {
            standing.push(Standing { at, lots: lots_for(kind(at).quality) });
        }
    }
    let mut lots: usize = standing.iter().map(|unit| unit.lots).sum();
    let mut owed = points - pool - fallen.iter().map(|&at| kind(at).cost).sum::<Points>();
    while owed > 0 && lots > 0 {
        let lot = table.lot("casualty", Subject::Battle(battle.key), lots);
        let unit = standing.swap_remove(holder_of(lot, &standing));
        // What is owed is rounded to the nearest unit.
        if 2 * owed >= kind(unit.at).cost {
            fallen.push(unit.at);
        }
        owed -= kind(unit.at).cost;
        lots -= unit.lots;
    }
    fallen.sort_unstable();
    Losses { units: fallen.into_iter().map(|at| roster[at]).collect(), pool, general: general_falls, unnamed: 0 }
}

/// Lots are numbered through the units in order.
fn holder_of(lot: usize, standing: &[Standing]) -> usize {
    let mut counted = 0;
    let holds_it = |unit: &Standing| {
        counted += unit.lots;
        lot < counted
    };
    standing.iter().position(holds_it).expect("the lot is below the total")
}
