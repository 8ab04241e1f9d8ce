//! Dated events: revolts, migrations, new armies, civil wars and the coming of the legions.

use super::scenario::NewArmy;
use super::{World, capitals, civil_war, conquest, forces, legions, powers, relations, rule, season, story};
use crate::engine::{Flow, Table};
use crate::model::{EventId, Muster, PowerId, RegionId};

// Rules events, risings and powers. A scenario brings its own events, such as rebellions and migrations. Each comes in
// the season of its date, and is secret until then: see `World::due_events` (src/engine/dated_events.rs), and
// `Board::powers_on_map` (src/model/board.rs).
pub fn play_those_due(world: &mut World, table: &mut Table) -> Flow<()> {
    for id in world.due_events(table) {
        match world.setup.events[id].power {
            Some(power) => play_for(world, table, id, power)?,
            None => world.happen(table, id),
        }
    }
    Ok(())
}

// Rule risings: an event lapses if its power would have no land, or its state cannot split.
fn play_for(world: &mut World, table: &mut Table, id: EventId, power: PowerId) -> Flow<()> {
    let event = &world.rules.events[id];
    let split = event.splits.and_then(|state| Some((state, civil_war::rebel_provinces(world, state, power)?)));
    let is_civil_war = event.splits.is_some();
    let state_can_split = split.is_some();
    let happens = if is_civil_war { state_can_split } else { will_have_land(world, id, power) };
    if !happens {
        return Ok(());
    }
    // Rules powers and minors. An event may make a power active: `Cause::apply_to_power` (src/engine/dated_events.rs).
    world.happen(table, id);
    // Rule events: the Romans fight one another by the events with `splits: Rome` in campaigns/dies-martis.yaml.
    if let Some((state, provinces)) = split {
        civil_war::begin(world, table, state, power, &provinces);
    }
    seize(world, table, power, &event.seizes);
    make_war_and_peace(world, id, power);
    // Rule legion-cost: a scenario's event says from when a power may raise legions.
    if event.legions && legions::allow(world, power) {
        story::legions_allowed(world, table, power);
    }
    // Rules peace and capitals. After a dated event, as when the turn ends, a power that has lost its capital names
    // another, and trespassers go home.
    season::settle_map(world, table)?;
    event.musters.iter().for_each(|(name, army)| muster(world, table, power, name, army));
    Ok(())
}

// Rule risings: a power would have land if it is on the map, or the event has it seize some. A gift of land (`gains`)
// does not bring back a power that has fallen, unless it began with none.
fn will_have_land(world: &World, id: EventId, power: PowerId) -> bool {
    let seizes_land = !world.rules.events[id].seizes.is_empty();
    let gains_land = !world.setup.events[id].gains.is_empty();
    let began_with_none = world.setup.powers[power].holds.is_empty();
    powers::is_on_map(world, power) || seizes_land || (gains_land && began_with_none)
}

// Rules risings and minors. A people that rises takes its provinces at once, is at war with their holders, and is
// active, so it may invade.
fn seize(world: &mut World, table: &mut Table, power: PowerId, provinces: &[RegionId]) {
    if let Some(&seat) = provinces.first() {
        world.board.active[power] = true;
        world.own.capitals[power].get_or_insert(seat);
    }
    for &province in provinces {
        if world.board.holds(power, province) {
            continue;
        }
        story::seizes(world, table, power, province);
        if let Some(holder) = world.board.holder(province) {
            relations::set_war(world, power, holder, true);
        }
        conquest::hand_over(world, table, province, power);
    }
}

/// No event ends a civil war, or starts a war with a power that is off the map.
fn make_war_and_peace(world: &mut World, id: EventId, power: PowerId) {
    let event = &world.setup.events[id];
    for &other in event.war.iter().chain(&event.peace).filter(|&&other| other != power) {
        let at_war = event.war.contains(&other) && powers::is_on_map(world, other);
        relations::set_war(world, power, other, at_war || civil_war::is_between(world, power, other));
    }
}

// Rules risings, powers and strength. An event's armies appear at once, by default at opening strength.
fn muster(world: &mut World, table: &mut Table, power: PowerId, name: &str, army: &NewArmy) {
    let held = army.province.filter(|&province| world.board.holds(power, province));
    let Some(province) = held.or(capitals::of(world, power)) else { return };
    let usual = forces::opening_strength(world.board.regions_of(power).count());
    let pool = army.points.map_or(usual, |points| points.0.into());
    let muster = Muster { pool, ..Muster::new(name, power, province) };
    let army = world.board.raise(table, muster, rule::RISINGS, || "Takes the field".to_owned());
    story::takes_the_field(world, table, army);
}
