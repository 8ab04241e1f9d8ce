//! Satrapies and their Places: who owns and Controls them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{World, story};
use crate::engine::Table;
use crate::model::{Alignment, Holding, KindId, PlaceId, PlaceKind, Points, PowerId, RegionId, Routes};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Satrapy {
    pub tax: Points,
    pub supply: Points,
    /// What units here are called while they have no leader.
    pub troops: Arc<str>,
    /// The land units that have a home here.
    pub based: Vec<KindId>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PlaceData {
    pub stronghold: i32,
    pub opening: Option<Alignment>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Simple,
    Full,
}

impl Control {
    // Rule control. More than half of the Places give Simple Control, and all of them Full.
    pub fn by(world: &World, region: RegionId, held: usize) -> Option<Self> {
        let places = world.setup.map.regions[region].places.len();
        (2 * held > places).then_some(if held >= places { Self::Full } else { Self::Simple })
    }

    pub fn of(world: &World, power: PowerId, region: RegionId) -> Option<Self> {
        Self::by(world, region, places_of(world, power, region).count())
    }
}

pub fn owner(world: &World, place: PlaceId) -> Option<PowerId> {
    world.board.places[place].map(|side| side.power)
}

pub fn places<'w>(world: &'w World, region: RegionId) -> impl Iterator<Item = PlaceId> + Clone + 'w {
    world.setup.map.regions[region].places.iter().copied()
}

pub fn places_of<'w>(world: &'w World, power: PowerId, region: RegionId) -> impl Iterator<Item = PlaceId> + Clone + 'w {
    places(world, region).filter(move |&place| owner(world, place) == Some(power))
}

pub fn is_city(world: &World, place: PlaceId) -> bool {
    world.setup.map.places[place].kind != PlaceKind::Tribe
}

// Rule control: the power with more than half of the Places.
fn controller(world: &World, region: RegionId) -> Option<PowerId> {
    let mut owners = places(world, region).filter_map(|place| owner(world, place));
    owners.find(|&power| Control::of(world, power, region).is_some())
}

// Rule control: `Board::holds` and `Board::holder` mean Control, Simple or Full.
/// The board's holder of a region is always the power in Control.
pub fn settle_control(world: &mut World, region: RegionId) {
    world.board.holdings[region] = Holding { holder: controller(world, region), subject: None };
}

/// A Satrapy that a dated event or the referee has handed to a power brings all its Places.
pub fn align_with_holder(world: &mut World, region: RegionId) {
    let holder = world.board.holder(region);
    if holder != controller(world, region) {
        for &place in &world.setup.map.regions[region].places {
            world.board.places[place] = holder.map(|power| Alignment { power, garrisoned: is_city(world, place) });
            world.own.in_revolt.retain(|&rebel| rebel != place);
        }
    }
}

/// Who Controls a Satrapy, and how fully.
pub fn control(world: &World, region: RegionId) -> Option<(PowerId, Control)> {
    let holder = world.board.holder(region)?;
    Some((holder, Control::of(world, holder, region)?))
}

/// Settles Control after Places have changed sides, and tells of any change from what it `was`.
pub fn review_control(world: &mut World, table: &mut Table, region: RegionId, was: Option<(PowerId, Control)>) {
    settle_control(world, region);
    story::control_changes(world, table, region, was, control(world, region));
}

// Rule control: a Land Path is a chain of Controlled Satrapies. See `gives_passage` in model/board.rs.
/// The Satrapies that have a Land Path to this one.
pub fn land_paths(world: &World, power: PowerId, from: RegionId) -> Routes<RegionId> {
    // Rule control: its two ends need not be Controlled. It always goes on from its start, and may end anywhere.
    let goes_on_from = |region: RegionId, distance: u16| distance == 0 || world.board.gives_passage(power, region);
    // Rule control: straits are included. See `Map::neighbours` in model/map.rs.
    world.setup.map.marches([from], goes_on_from)
}
