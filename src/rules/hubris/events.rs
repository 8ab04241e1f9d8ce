//! Dated events, and the revolts that they bring.

use super::{World, court, diplomacy, satrapy, story};
use crate::engine::Table;
use crate::model::{Alignment, Changes, EventId, Fate, PowerId, RegionId};

// Rule revolts: a revolt is a dated event, and if it `lapses` nothing else in the event happens.
pub fn play(world: &mut World, table: &mut Table, id: EventId) {
    let event = &world.setup.events[id];
    let rising = world.rules.revolts[id];
    if let Some(region) = rising
        && lapses(world, region, event.power)
    {
        return story::revolt_lapses(world, table, region);
    }
    // Rule children: a child whom an event brings on takes no command.
    let child = event.changes.leader.filter(|&leader| court::is_child(world, leader));
    let leader = event.changes.leader.filter(|_| child.is_none());
    world.happen_with(table, id, &Changes { leader, ..event.changes.clone() });
    if let Some(child) = child {
        world.board.leaders[child].fate = Fate::Serving;
        story::is_too_young(world, table, child);
    }
    event.gains.iter().for_each(|&region| satrapy::align_with_holder(world, region));
    // Rule war: a dated event ends a war, even a republic's.
    if let Some(power) = event.power {
        event.peace.iter().for_each(|&other| diplomacy::swear(world, power, other));
    }
    if let Some(region) = rising {
        revolt(world, table, region, event.power);
    }
}

// Rule revolts: with no master, or if the master is the rebel power, the event lapses.
fn lapses(world: &World, region: RegionId, rebels: Option<PowerId>) -> bool {
    let master = world.board.holder(region);
    master.is_none() || master == rebels
}

// Rule revolts. It takes every Place in the Satrapy from its master.
fn revolt(world: &mut World, table: &mut Table, region: RegionId, rebels: Option<PowerId>) {
    let Some(master) = world.board.holder(region) else { return };
    for place in satrapy::places_of(world, master, region).collect::<Vec<_>>() {
        world.board.places[place] = rebels.map(|power| Alignment { power, garrisoned: false });
        world.own.in_revolt.push(place);
    }
    satrapy::settle_control(world, region);
    story::revolts(world, table, region, master);
}
