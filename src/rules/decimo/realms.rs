//! Realms: their Tribans, and how they grow into kingdoms and empires, or fall.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::settings::People;
use super::troops::{self, Dispersal};
use super::{World, civil_war, story};
use crate::engine::Table;
use crate::model::{Army, ById, PowerId, RegionId, Unit};
use crate::rules::shared::reforms;

/// Each realm's Tribans, its seat first.
pub type Lands = ById<PowerId, SmallVec<[RegionId; 8]>>;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Crown {
    Kingdom,
    Empire,
}

// Rules gathering, risings, succession and wars. A realm's seat, from which it is ruled, is first in its land.
// Rule capture: a realm that has lost its seat is ruled from the first of its Tribans that the scenario's map lists.
pub fn lands(world: &World) -> Lands {
    let mut lands: Lands = world.setup.powers.map(|_| SmallVec::new());
    for (triban, holding) in world.board.holdings.each() {
        if let Some(holder) = holding.holder {
            let is_seat = world.setup.powers[holder].holds.first() == Some(&triban);
            let at = if is_seat { 0 } else { lands[holder].len() };
            lands[holder].insert(at, triban);
        }
    }
    lands
}

pub fn has_land(world: &World, power: PowerId) -> bool {
    world.board.regions_of(power).next().is_some()
}

// Rule wars: a realm is of raiders if its seat is.
pub fn people(world: &World, land: &[RegionId]) -> People {
    land.first().map_or(People::Traders, |&seat| world.rules.tribans[seat].people)
}

// Rules any-map and muster. A Triban uses its own army list, or else that of the realm that first held it, as any
// dated event has changed it.
pub fn list<'a>(world: &World<'a>, triban: RegionId, holder: PowerId) -> &'a [Unit] {
    let triban = &world.rules.tribans[triban];
    if !triban.list.is_empty() {
        return &triban.list;
    }
    let first_holder = triban.native.unwrap_or(holder);
    reforms::army_list(&world.own.reforms, world.setup, first_holder)
}

// Rule capture: a captured Triban joins the captor's realm, and a realm falls with its last Triban.
pub fn annex(world: &mut World, table: &mut Table, captor: PowerId, triban: RegionId) {
    let loser = world.board.hand_over(triban, captor);
    let tribans = world.board.regions_of(captor).count();
    if let Some(fallen) = loser.filter(|&loser| !has_land(world, loser)) {
        // Rules capture and kingdoms. Conquering a realm that was ever a kingdom makes an empire.
        let makes_an_empire = was_ever_a_kingdom(world, fallen) && is_enough_for_an_empire(world, tribans);
        fall(world, table, fallen);
        if makes_an_empire && !is_empire(world, captor) {
            world.own.crowns.insert(captor, Crown::Empire);
            story::becomes_empire(world, table, captor);
        }
    }
    crown(world, table, captor, tribans);
}

/// A realm keeps a crown, however small it grows, until it falls.
fn was_ever_a_kingdom(world: &World, power: PowerId) -> bool {
    world.own.crowns.contains_key(&power)
}

fn is_empire(world: &World, power: PowerId) -> bool {
    world.own.crowns.get(&power) == Some(&Crown::Empire)
}

// Rule capture: an empire needs enough Tribans (3, the setting `least_empire`).
fn is_enough_for_an_empire(world: &World, tribans: usize) -> bool {
    tribans >= world.rules.settings.least_empire.0 as usize
}

pub fn crown(world: &mut World, table: &mut Table, power: PowerId, tribans: usize) {
    if tribans >= 2 && !was_ever_a_kingdom(world, power) {
        // Rule kingdoms: two Tribans make a kingdom.
        world.own.crowns.insert(power, Crown::Kingdom);
        story::becomes_kingdom(world, table, power);
    } else if !is_enough_for_an_empire(world, tribans) && is_empire(world, power) {
        // Rule capture: a realm is an empire only for as long as it holds enough Tribans.
        world.own.crowns.insert(power, Crown::Kingdom);
    }
}

// Rule capture: a fallen realm's armies disperse.
pub fn fall(world: &mut World, table: &mut Table, power: PowerId) {
    story::realm_falls(world, table, power, civil_war::has_had_its_rising(world, power));
    for army in Army::ids(world.board.armies_of(power)) {
        troops::disperse(world, table, army, Dispersal::RealmFallen);
    }
    world.own.relations.forget(world.board, power);
    // Rule capture: the time before a fall does not count towards having been a kingdom.
    world.own.crowns.remove(&power);
}
