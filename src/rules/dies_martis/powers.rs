//! Great powers and minor states, and what each may do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::World;
use super::lists::List;
use crate::model::{PowerId, RegionId};

/// A power as it starts.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct StartingPower {
    pub minor: bool,
    pub capital: Option<RegionId>,
    pub legions: bool,
    pub rivals: Vec<PowerId>,
    pub list: List,
}

// Rule powers: a power is a minor state if the scenario says so, and otherwise a great one.
pub fn is_minor(world: &World, power: PowerId) -> bool {
    world.rules.powers[power].minor
}

pub fn is_on_map(world: &World, power: PowerId) -> bool {
    world.own.capitals[power].is_some()
}

// Rule minors: minor and inactive powers declare no war and offer no peace, for `season::next_council` gives a winter
// council only to a power that passes this test.
pub fn may_declare_war(world: &World, power: PowerId) -> bool {
    world.board.active[power] && !is_minor(world, power) && is_on_map(world, power)
}

// Rules powers and minors. An inactive great power with no army cannot be attacked.
pub fn can_be_attacked(world: &World, power: PowerId) -> bool {
    let is_inactive_great_power = !world.board.active[power] && !is_minor(world, power);
    let has_army = || world.board.armies_of(power).next().is_some();
    if is_inactive_great_power { has_army() } else { true }
}
