//! The turn around the Campaigns.

use super::counter::{self, Counter, Service};
use super::{Phase, World, activation, court, diplomacy, events, fleets, forces, rule, satrapy, story, tax};
use crate::engine::{Flow, Table};
use crate::model::{Army, PowerId, RegionId};

// Rule turn. Dated events and tax come first.
pub fn open(world: &mut World, table: &mut Table) -> Phase {
    world.due_events(table).into_iter().for_each(|event| events::play(world, table, event));
    world.setup.map.regions.ids().for_each(|region| satrapy::align_with_holder(world, region));
    // Rules peace and war. A dead King's peace lapses only as a turn opens.
    diplomacy::review_oaths(world, table);
    if world.board.turn > 1 {
        go_home(world, table);
        come_of_age(world, table);
    }
    place_permanent_units(world, table);
    fleets::review_allies(world);
    tax::collect(world, table);
    Phase::Activation
}

/// Where a permanent unit starts each turn: at home or, if that is lost, in another of its power's Satrapies.
fn station(world: &World, counter: &Counter) -> Option<RegionId> {
    let power = counter.power.filter(|_| counter.service == Service::Permanent)?;
    let old_lands = counter.homes.iter().chain(&world.setup.powers[power].holds).copied();
    old_lands.chain(world.board.regions_of(power)).find(|&region| world.board.holds(power, region))
}

// Rules turn and muster. Between turns land units leave their leaders and go home. Hire lapses, for mercenaries leave
// the map, and must be hired to come back.
fn go_home(world: &mut World, table: &mut Table) {
    let is_home = |army: &Army| {
        let station = |kind| station(world, counter::of(world, kind)?);
        army.leader.is_none() && army.units().iter().all(|unit| station(unit.kind) == Some(army.region))
    };
    for army in Army::ids(world.board.armies().iter().filter(|army| !is_home(army))) {
        world.board.disband(table, army, rule::TURN, || "The units go home".to_owned());
    }
    // Rule turn: leaders return to Court, as they now have no Force, post or squadron. Squadrons stay where they are.
    let own = &mut *world.own;
    own.squadrons.iter_mut().for_each(|squadron| squadron.leader = None);
    own.campaigned.clear();
    own.posted.clear();
    // Rules turn and dispersal. Dispersed units return, and Strengthened Defences fall into disrepair.
    own.dispersed.clear();
    own.strengthened.clear();
}

fn come_of_age(world: &World, table: &mut Table) {
    let leaders = majors(world).flat_map(|power| court::available(world, power));
    for leader in leaders.filter(|&leader| court::is_child_in(world, leader, world.board.turn - 1)) {
        story::comes_of_age(world, table, leader);
    }
}

// Rules turn and muster. Permanent units, such as the Royal Army and Siege Train, start each turn at home.
fn place_permanent_units(world: &mut World, table: &mut Table) {
    for (kind, counter) in counter::all(world) {
        if let Some((power, region)) = counter.power.zip(station(world, counter))
            && !counter::is_mustered(world, kind)
        {
            forces::join(world, table, power, None, region, &[counter::unit(kind)], rule::TURN);
        }
    }
}

fn majors<'a>(world: &World<'a>) -> impl Iterator<Item = PowerId> + use<'a> {
    world.rules.powers.each().filter(|(_, power)| !power.minor).map(|(power, _)| power)
}

// Rule turn: the major powers take five `activations` each.
fn activations_in_all(world: &World) -> usize {
    majors(world).count() * world.rules.settings.activations.0 as usize
}

// Rule turn. The major powers act in rotation, and a different one leads off each turn.
fn whose(world: &World, activation: usize) -> Option<PowerId> {
    let leads_off = world.board.turn as usize - 1;
    majors(world).nth((leads_off + activation) % majors(world).count())
}

// Rules turn and war. Only major powers take activations, so minor powers only react.
/// None when all have acted.
fn next_to_act(world: &mut World) -> Option<PowerId> {
    while world.own.activations < activations_in_all(world) {
        let power = whose(world, world.own.activations)?;
        if world.board.active[power] {
            return Some(power);
        }
        world.own.activations += 1;
    }
    None
}

/// Which of its activations a power is taking, from 1.
pub fn round(world: &World) -> u32 {
    (world.own.activations / majors(world).count().max(1) + 1) as u32
}

/// Whether a power has another activation to come this turn.
pub fn acts_again(world: &World, power: PowerId) -> bool {
    let mut later = world.own.activations + 1..activations_in_all(world);
    world.board.active[power] && later.any(|activation| whose(world, activation) == Some(power))
}

pub fn next_activation(world: &mut World, table: &mut Table) -> Flow<Phase> {
    let Some(power) = next_to_act(world) else { return close(world, table) };
    // A player who thinks again has the same activation afresh.
    let Some(next) = activation::take(world, table, power)? else { return Ok(Phase::Activation) };
    world.own.activations += 1;
    Ok(next)
}

// Rule war: peace is made at the end of any turn but the last, by `diplomacy::end_wars`.
fn close(world: &mut World, table: &mut Table) -> Flow<Phase> {
    if !world.is_last_turn() {
        diplomacy::end_wars(world, table)?;
    }
    world.own.activations = 0;
    // Rule victory-points: the most after the last turn wins. See `World::end_turn` and `leaders` in engine/world.rs.
    world.end_turn(table, rule::VICTORY_POINTS);
    Ok(Phase::Opening)
}
