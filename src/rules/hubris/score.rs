//! Which powers can win, and their Renown and Victory Points.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::satrapy::Control;
use super::{World, court, story};
use crate::engine::Table;
use crate::model::{LeaderId, PowerId, RegionId, SeaId, Side, Sides};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PowerData {
    pub minor: bool,
    pub republic: bool,
    /// Victory Points for Simple and Full Control.
    #[serde(rename = "prizes")]
    pub victory_points: BTreeMap<RegionId, [i32; 2]>,
    /// The sea of each squadron that it starts with.
    pub squadrons: Vec<SeaId>,
}

impl PowerData {
    pub fn is_kingdom(&self) -> bool {
        !self.minor && !self.republic
    }
}

// Rule victory-points: a kingdom's Satrapies, and its Kings' Renown.
pub fn victory_points(world: &World, power: PowerId) -> i32 {
    if world.rules.powers[power].is_kingdom() { territory(world, power) + royal_renown(world, power) } else { 0 }
}

pub fn territory(world: &World, power: PowerId) -> i32 {
    let worth = |region| Some(for_control(world, power, region, Control::of(world, power, region)?));
    world.board.regions_of(power).filter_map(worth).sum()
}

// Rule victory-points: a Satrapy is worth so many for Simple Control, and so many for Full. The numbers are in the
// power's own list, or else are `simple_vp` and `full_vp`.
pub fn for_control(world: &World, power: PowerId, region: RegionId, control: Control) -> i32 {
    let own = &world.rules.powers[power];
    let settings = &world.rules.settings;
    let usual = if own.is_kingdom() { [settings.simple_vp.0, settings.full_vp.0] } else { [0; 2] };
    let [simple, full] = own.victory_points.get(&region).copied().unwrap_or(usual);
    match control {
        Control::Simple => simple,
        Control::Full => full,
    }
}

pub fn royal_renown(world: &World, power: PowerId) -> i32 {
    world.own.royal_renown.get(&power).copied().unwrap_or(0)
}

// Rule renown: the gain and the loss are 1, and both are doubled if the beaten leader is a King.
pub fn renown_at_stake(world: &World, loser: Option<LeaderId>) -> i32 {
    if loser.is_some_and(|loser| court::is_king(world, loser)) { 2 } else { 1 }
}

// Rules renown and no-leader. The winning leader gains Renown, even if the beaten units had no leader, and a beaten
// leader loses as much.
pub fn award_renown(world: &mut World, table: &mut Table, leaders: Sides<Option<LeaderId>>, winner: Side) {
    let stake = renown_at_stake(world, leaders[winner.other()]);
    change_renown(world, leaders[winner], stake);
    change_renown(world, leaders[winner.other()], -stake);
    story::renown_changes(world, table, leaders[winner], leaders[winner.other()], stake);
}

// Rules renown and victory-points. Renown that a King wins or loses counts for his kingdom, as its `royal_renown`.
pub fn change_renown(world: &mut World, leader: Option<LeaderId>, change: i32) {
    let Some(leader) = leader else { return };
    *world.own.renown.entry(leader).or_default() += change;
    if court::is_king(world, leader) {
        *world.own.royal_renown.entry(world.board.leaders[leader].power).or_default() += change;
    }
}
