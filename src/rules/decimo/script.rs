//! The opening of a season: its dated events, and whatever they leave to be put straight.

use super::relations::{self, NEUTRAL};
use super::{World, civil_war, leaders, muster, realms, season, siege, troops};
use crate::engine::Table;
use crate::model::{Army, EventId, Fate, Season};
use crate::rules::shared::reforms;

pub fn open_season(world: &mut World, table: &mut Table) {
    for event in world.due_events(table) {
        happen(world, table, event);
    }
    let lands = realms::lands(world);
    for (power, land) in lands.each() {
        // Rules kingdoms and capture. Each season, a realm's Tribans say whether it is a kingdom, or still an empire.
        realms::crown(world, table, power, land.len());
        if land.is_empty() && world.board.armies_of(power).next().is_some() {
            realms::fall(world, table, power);
        } else if land.is_empty() && world.board.is_at_war(power) {
            world.own.relations.forget(world.board, power);
        }
    }
    siege::lift_lapsed(world, table);
    if season(world) != Season::Winter {
        // Rule hordes: in each campaigning season, every army starts with 12 units or more.
        for army in Army::ids(world.board.field_armies()) {
            troops::make_fit(world, table, army);
        }
    }
}

fn happen(world: &mut World, table: &mut Table, id: EventId) {
    let event = &world.setup.events[id];
    // Rule succession: a leader's death in a dated event counts.
    if let Some(leader) = event.dies.filter(|&leader| world.board.leaders[leader].fate != Fate::Dead) {
        leaders::note_death(world, leader);
    }
    world.happen(table, id);
    // Rule any-map: a dated event may change a realm's army list.
    reforms::note(&mut world.own.reforms, world.setup, id);
    if let Some(power) = event.power {
        // Rule wars: a peace made by a dated event leaves relations at 4 (`NEUTRAL`), unless they were better.
        for &other in event.peace.iter().filter(|&&other| other != power) {
            let level = relations::level(world, power, other).min(NEUTRAL);
            world.own.relations.set(world.board, power, other, level);
        }
    }
    // Rules succession and civil-wars. A dated event may start a civil war. Outside winter the rebels muster at once.
    if let Some(rebels) = world.rules.rebels(world.setup, id)
        && civil_war::secede(world, table, rebels, &world.rules.events[id].revolt)
        && season(world) != Season::Winter
    {
        muster::raise_rebels(world, table, rebels);
    }
}
