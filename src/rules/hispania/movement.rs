//! Where armies can go, and moving them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::{World, advice, story};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{Army, ArmyId, Id, Points, PowerId, RegionId, Routes};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct March {
    pub army: ArmyId,
    pub set_out: RegionId,
    /// The last territory before the one where it stopped.
    pub by: RegionId,
}

/// Whose field armies stand in each territory.
pub struct Occupation(SmallVec<[Occupier; 16]>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupier {
    Nobody,
    One(PowerId),
    Several,
}

impl Occupation {
    pub fn empty(world: &World) -> Self {
        Self(smallvec![Occupier::Nobody; world.setup.map.regions.len()])
    }

    pub fn of(world: &World) -> Self {
        let Self(mut occupiers) = Self::empty(world);
        for army in world.board.field_armies() {
            let occupier = &mut occupiers[army.region.index()];
            let own = Occupier::One(army.power());
            *occupier = if *occupier == Occupier::Nobody || *occupier == own { own } else { Occupier::Several };
        }
        Self(occupiers)
    }

    // Rule any-map: every power is the enemy of every other.
    pub fn has_enemy_of(&self, power: PowerId, region: RegionId) -> bool {
        match self.0[region.index()] {
            Occupier::Nobody => false,
            Occupier::One(occupier) => occupier != power,
            Occupier::Several => true,
        }
    }

    // Rules movement and marches. An army moves through any chain of its power's territories, and then into one other.
    pub fn reach(&self, world: &World, power: PowerId, from: RegionId, points: Points) -> Routes<RegionId> {
        let map = &world.setup.map;
        let board = &*world.board;
        // Rules armies and under-strength. Under 200 points (`smallest_army`), it moves only within its power's land.
        let can_campaign = points >= world.rules.smallest_army();
        // Rule marches: an inactive power stays in its own land. A retreat (`exits` in retreat.rs) does not ask this.
        let may_invade = can_campaign && board.active[power];
        Routes::spread(map.regions.len(), [from], |here, distance| {
            let goes_on = match distance {
                // Rule pinning: a pinned army cannot set out, but another may still march in to join it.
                0 => !is_pinned(world, power, here),
                _ => self.lets_through(world, power, here),
            };
            let may_enter = move |to: &RegionId| may_invade || board.holds(power, *to);
            // Rule marches: straits and sea links count as borders, since `Map::linked` gives every kind of link.
            map.linked(here).take_while(move |_| goes_on).filter(may_enter)
        })
    }

    // Rules movement and marches. It stops where it meets an enemy army, and in any land but its power's or an ally's.
    fn lets_through(&self, world: &World, power: PowerId, region: RegionId) -> bool {
        if world.board.holds(power, region) {
            return !self.has_enemy_of(power, region);
        }
        let is_allied_land = world.board.gives_passage(power, region);
        is_allied_land && !world.board.has_stranger_in(power, region)
    }
}

// Rule pinning: with the setting, an army cannot leave a territory that has an enemy army in it.
pub fn is_pinned(world: &World, power: PowerId, region: RegionId) -> bool {
    world.rules.settings.pinning && faces_an_enemy(world, power, region)
}

// Rules pinning and home_reaction. An enemy army is a field army that is neither the power's own nor an ally's.
pub fn faces_an_enemy(world: &World, power: PowerId, region: RegionId) -> bool {
    let is_enemy = |other: PowerId| other != power && !world.board.are_allied(power, other);
    world.board.field_armies().any(|army| army.region == region && is_enemy(army.power()))
}

// Rule marches: an army may pass through an ally's land, but never stops there, or where an ally has an army.
fn may_halt(world: &World, army: &Army, to: RegionId) -> bool {
    let mut present = world.board.holder(to).into_iter().chain(world.board.armies_in(to).map(Army::power));
    to == army.region || !present.any(|other| world.board.are_allied(army.power(), other))
}

pub fn march_of(world: &World, army: ArmyId) -> Option<March> {
    world.own.marches.iter().copied().find(|march| march.army == army)
}

/// Moves an army, which makes it the latest arrival.
// Rules arrival and draws. The order of arrival is noted, and the territory that each army came in from.
pub fn march(world: &mut World, army: ArmyId, by: RegionId, to: RegionId) {
    let set_out = world.board.army(army).region;
    world.board.move_army(army, to);
    world.own.marches.retain(|march| march.army != army);
    world.own.marches.push(March { army, set_out, by });
}

// Rule garrisons: they never leave, since only field armies (`armies_of`) are moved.
pub fn move_armies(world: &mut World, table: &mut Table, power: PowerId) -> Flow<()> {
    // Rule recruiting: a new army may move at once, since every army is listed here.
    let armies = Army::ids(world.board.armies_of(power));
    (0..armies.len()).try_for_each(|at| move_army(world, table, armies[at], armies.get(at + 1).copied()))
}

// Rule movement: one move a year. `next` is the friendly army that moves after it.
fn move_army(world: &mut World, table: &mut Table, id: ArmyId, next: Option<ArmyId>) -> Flow<()> {
    let army = world.board.army(id);
    let occupation = Occupation::of(world);
    let routes = occupation.reach(world, army.power(), army.region, army.points());
    let ends: SmallVec<[RegionId; 16]> =
        routes.reached().iter().copied().filter(|&to| may_halt(world, army, to)).collect();
    let to = table.choose(Choice {
        ask: Ask::new(army.power(), "move", Subject::Army(army), &|| story::move_prompt(world, army))
            .urgent(&|| story::invasion(world, army)),
        options: &ends,
        label: &story::move_labels(world, &occupation, army, &ends),
        advice: &advice::on_moves(world, &occupation, army, &routes, next),
        refusal: &|typed| story::move_refusal(world, army, typed),
    })?;
    match routes.before(to) {
        Some(by) => {
            story::marches(world, table, army, to);
            march(world, id, by, to);
        }
        None if is_pinned(world, army.power(), army.region) => story::is_pinned(world, table, army),
        None => story::holds(world, table, army),
    }
    Ok(())
}
