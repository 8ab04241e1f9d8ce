//! Moving by sea.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::movement::{self, March, Obstacle};
use super::{World, capitals, routes, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{Army, ArmyId, RegionId, Situation};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Voyage {
    pub to: RegionId,
    /// It fails on this roll or less.
    pub fails_on: u16,
}

/// A voyage that an army has made, kept until it moves on.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Landing {
    army: ArmyId,
    from: RegionId,
    to: RegionId,
}

impl Voyage {
    pub fn is_across_one_sea(self) -> bool {
        self.fails_on == 1
    }

    // Rules voyages and sailing. The longer the voyage, the more often it fails: on a 1 across one sea area, on 1 or 2
    // across two, and on 1 to 3 across three or more.
    pub fn across(sea_areas: u16, to: RegionId) -> Self {
        Self { to, fails_on: sea_areas.min(3) }
    }
}

// Rule sailing: an army on a coast may sail to another province, unless there is an `obstacle`.
pub fn voyages(world: &World, army: &Army) -> impl Iterator<Item = Voyage> {
    routes::voyages_from(world, army.region).iter().copied().filter(|voyage| obstacle(world, army, voyage.to).is_none())
}

// Rule sailing: no army sails to a province that holds an enemy capital.
pub fn obstacle(world: &World, army: &Army, to: RegionId) -> Option<Obstacle> {
    let enemy_capital = || {
        let enemy = world.board.holder(to).filter(|&holder| world.board.at_war(army.power(), holder))?;
        (capitals::of(world, enemy) == Some(to)).then_some(Obstacle::CapitalOf(enemy))
    };
    movement::obstacle(world, army, to).or_else(enemy_capital)
}

// Rules sailing and voyages. A die may keep the army in port, and failing spends the action.
pub fn sail(world: &mut World, table: &mut Table, id: ArmyId, voyage: Voyage) -> Flow<()> {
    let army = world.board.army(id);
    let roll = table.roll(Throw::d6("weather", Subject::Army(army), &|| story::voyage_die(world, id, voyage)))?;
    if roll <= voyage.fails_on.into() {
        story::kept_in_port(world, table, id);
        return Ok(());
    }
    let from = army.region;
    // Rule aftermath: an attacker that came by sea has its port as the way back.
    movement::enter(world, table, id, March { to: voyage.to, by: from }, Situation::Landing)?;
    // Rule sea-retreat: the coast that it sailed from is kept.
    world.own.landings.push(Landing { army: id, from, to: voyage.to });
    Ok(())
}

/// None unless the army came by sea to where it stands.
pub fn sailed_from(world: &World, army: &Army) -> Option<RegionId> {
    let landing = world.own.landings.iter().find(|landing| landing.army == army.id && landing.to == army.region);
    landing.map(|landing| landing.from)
}

pub fn forget_landing(world: &mut World, army: ArmyId) {
    world.own.landings.retain(|landing| landing.army != army);
}
