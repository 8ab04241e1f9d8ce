//! An army's regulars, hordes and morale.

use smallvec::SmallVec;

use super::strength::FULL_ARMY;
use super::{World, leaders, rule, siege};
use crate::engine::{Subject, Table};
use crate::model::words::{self};
use crate::model::{Army, ArmyId, KindId, Rule, Unit};

pub type Kinds = SmallVec<[KindId; 32]>;

const STEADY: u8 = 3;

#[derive(Clone, Copy)]
pub enum Fortune {
    Won,
    Drew,
    Lost,
}

pub fn regulars(world: &World, army: &Army) -> usize {
    army.units().iter().filter(|unit| Some(unit.kind) != world.rules.reckoner.militia).count()
}

/// "9 regulars and 3 militia".
pub fn in_brief(world: &World, army: &Army) -> String {
    let regulars = regulars(world, army);
    match army.units().len() - regulars {
        0 => words::count(regulars, "regular"),
        militia => format!("{} and {militia} militia", words::count(regulars, "regular")),
    }
}

pub fn morale(world: &World, army: ArmyId) -> u8 {
    world.own.morale.get(&army).copied().unwrap_or(STEADY)
}

// Rules morale and fortunes.
pub fn hearten(world: &mut World, army: ArmyId, fortune: Fortune) {
    let morale = match (fortune, morale(world, army)) {
        (Fortune::Won, 4..) => 5,
        (Fortune::Won, _) => 4,
        (Fortune::Drew, _) => STEADY,
        (Fortune::Lost, ..=2) => 1,
        (Fortune::Lost, _) => 2,
    };
    world.own.morale.insert(army, morale);
}

/// Adds a unit of each of these kinds, under the lowest numbers that the realm is not using.
pub fn recruit(
    world: &mut World,
    table: &mut Table,
    army: ArmyId,
    kinds: &[KindId],
    rule: &Rule,
    reason: impl Fn() -> String,
) {
    if kinds.is_empty() {
        return;
    }
    let needs_general = !world.board.army(army).units().iter().any(|unit| unit.general);
    let mut units: SmallVec<[Unit; 24]> = kinds.iter().map(|&kind| Unit::of(kind)).collect();
    units[0].general = needs_general;
    world.board.number(world.board.army(army).power(), &mut units);
    world.board.enlist(table, army, &units, rule, reason);
}

// Rule losses. Strikes off so many regulars by lot, and gives them.
pub fn lose(
    world: &mut World,
    table: &mut Table,
    army: ArmyId,
    count: usize,
    rule: &Rule,
    to: &str,
) -> SmallVec<[Unit; 8]> {
    let roster = world.board.army(army);
    let fallen = world.rules.reckoner.pick_fallen(table, Subject::Army(roster), roster.units().iter().copied(), count);
    let setup = world.setup;
    if !fallen.is_empty() {
        table.working(|| format!("The lot falls on {}", setup.units_in_brief(fallen.iter().copied())));
        let reason = || format!("Lost to {to}: {}", setup.units_in_brief(fallen.iter().copied()));
        world.board.strike_off(table, army, &fallen, rule, reason);
    }
    fallen
}

// Rules hordes and losses. Makes an army fit for the field after any change, or disperses it.
pub fn close_ranks(world: &mut World, table: &mut Table, id: ArmyId) {
    let Some(army) = world.board.find_army(id) else { return };
    if army.units().iter().all(|unit| Some(unit.kind) == world.rules.reckoner.militia) {
        return disperse(world, table, id, rule::LOSSES, "with no regulars left");
    }
    if !army.units().iter().any(|unit| unit.general) {
        rally_round_the_general(world, table, id);
    }
    let lacking = FULL_ARMY.saturating_sub(world.board.army(id).units().len());
    if let Some(militia) = world.rules.reckoner.militia {
        let reason = || format!("Made up to 12 units with {lacking} militia");
        recruit(world, table, id, &[militia; FULL_ARMY][..lacking], rule::HORDES, reason);
    }
    leaders::fill_command(world, table, id);
}

/// The first regular unit becomes the general's own.
fn rally_round_the_general(world: &mut World, table: &mut Table, army: ArmyId) {
    let mut units = world.board.army(army).units().iter().copied();
    if let Some(unit) = units.find(|unit| Some(unit.kind) != world.rules.reckoner.militia) {
        let name = || world.setup.unit_name(unit);
        world.board.strike_off(table, army, &[unit], rule::LOSSES, || format!("{}: leaves the line", name()));
        let escort = Unit { general: true, ..unit };
        world.board.enlist(table, army, &[escort], rule::LOSSES, || format!("{}: joins the general", name()));
    }
}

/// `why` follows "disperses".
pub fn disperse(world: &mut World, table: &mut Table, id: ArmyId, rule: &Rule, why: &str) {
    let army = world.board.army(id);
    table.tell(rule, || format!("{} disperses in {}, {why}.", army.called(), world.setup.region(army.region)));
    siege::give_up(world, table, id);
    world.board.disband(table, id, rule, || format!("Dispersed, {why}"));
}
