//! Forces on land. Each is an army on the board: a leader's, or the leaderless troops of a Satrapy.

use smallvec::SmallVec;

use super::{World, counter, court, rule, story};
use crate::engine::Table;
use crate::model::{Army, ArmyId, ArmyIds, LeaderId, Muster, PowerId, RegionId, Rule, Unit};

pub type Units = SmallVec<[Unit; 8]>;

pub fn army_of<'w>(world: &'w World, leader: LeaderId) -> Option<&'w Army> {
    world.board.armies().iter().find(|army| army.leader == Some(leader))
}

pub fn army_ids(world: &World, power: PowerId, region: RegionId) -> ArmyIds {
    Army::ids(world.board.own_in(power, region))
}

/// Whether it has a combat unit.
pub fn has_troops(world: &World, army: &Army) -> bool {
    army.units().iter().any(|&unit| counter::fights(world.setup, unit))
}

// Rules withdraw and dispersal. A Force withdraws or retreats only to a neighbouring Satrapy that it Controls.
pub fn exits(world: &World, power: PowerId, region: RegionId) -> SmallVec<[RegionId; 8]> {
    world.setup.map.neighbours(region).filter(|&next| world.board.holds(power, next)).collect()
}

// Rule muster: a unit stays with its leader for the turn, until `disperse` or `turn::go_home` takes it from his Force.
/// Puts units in a Satrapy under a leader, whose Force goes there too, or else among its leaderless troops.
pub fn join(
    world: &mut World,
    table: &mut Table,
    power: PowerId,
    leader: Option<LeaderId>,
    region: RegionId,
    units: &[Unit],
    rule: &Rule,
) {
    let setup = world.setup;
    let reason =
        || format!("Mustered in {}: {}", setup.region(region), story::unit_names(setup, units.iter().copied()));
    let army = match leader {
        Some(leader) => army_of(world, leader),
        None => world.board.own_in(power, region).find(|army| army.leader.is_none()),
    };
    match army.map(|army| army.id) {
        Some(army) => {
            world.board.move_army(army, region);
            world.board.enlist(table, army, units, rule, reason);
        }
        None if units.is_empty() => {}
        None => {
            let name = leader.map_or(&world.rules.satrapies[region].troops, |id| &court::ratings(world, id).army);
            let muster = Muster { leader, units: units.to_vec(), ..Muster::new(name.clone(), power, region) };
            world.board.raise(table, muster, rule, reason);
            world.own.posted.retain(|&(posted, _)| Some(posted) != leader);
        }
    }
}

/// Takes units out of an army. One that is left empty leaves the map, and its leader returns to Court.
pub fn detach(world: &mut World, table: &mut Table, army: ArmyId, units: &[Unit], rule: &Rule, why: &str) {
    let setup = world.setup;
    let reason = || format!("{why}: {}", story::unit_names(setup, units.iter().copied()));
    let is_left_empty = world.board.army(army).units().iter().all(|unit| units.contains(unit));
    if is_left_empty {
        // Rule no-leader: a beaten leader with no Force returns to Court, for that is where `court::post` finds him.
        world.board.disband(table, army, rule, reason);
    } else {
        world.board.strike_off(table, army, units, rule, reason);
    }
}

// Rule dispersal: units are Dispersed until the turn ends. They return in `turn::go_home`.
/// Disperses those of an army's units that are `chosen`, and returns them.
pub fn disperse(
    world: &mut World,
    table: &mut Table,
    army: ArmyId,
    rule: &Rule,
    chosen: impl Fn(Unit) -> bool,
) -> Units {
    let units: Units = world.board.army(army).units().iter().copied().filter(|&unit| chosen(unit)).collect();
    if !units.is_empty() {
        detach(world, table, army, &units, rule, "Dispersed");
        world.own.dispersed.extend(units.iter().map(|unit| unit.kind));
    }
    units
}

/// Disperses all that a power has in a Satrapy, and returns the units.
pub fn disperse_all(world: &mut World, table: &mut Table, power: PowerId, region: RegionId, rule: &Rule) -> Units {
    army_ids(world, power, region).into_iter().flat_map(|army| disperse(world, table, army, rule, |_| true)).collect()
}

// Rule no-leader: a Siege Train is alone, and is Dispersed, if its power has no combat unit in the Satrapy.
pub fn lose_lone_train(world: &mut World, table: &mut Table, power: PowerId, region: RegionId) {
    if world.board.own_in(power, region).any(|army| has_troops(world, army)) {
        return;
    }
    let lost = disperse_all(world, table, power, region, rule::NO_LEADER);
    if !lost.is_empty() {
        story::abandons_train(world, table, power, &lost);
    }
}

/// Moves armies to another Satrapy. Leaderless troops merge with any that are there.
pub fn remove_to(world: &mut World, table: &mut Table, armies: &[ArmyId], region: RegionId, rule: &Rule) {
    for &id in armies {
        let army = world.board.army(id);
        if army.leader.is_some() {
            world.board.move_army(id, region);
        } else {
            let power = army.power();
            let units = Units::from_slice(army.units());
            detach(world, table, id, &units, rule, "Fell back");
            join(world, table, power, None, region, &units, rule);
        }
    }
}
