//! Counters: who has the right to each, and where it can be found.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{World, satrapy};
use crate::model::{Id, KindId, PlaceId, Points, PowerId, RegionId, Setup, Unit};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Service {
    #[default]
    Permanent,
    Colonists,
    Ally,
    Mercenaries,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Counter {
    pub service: Service,
    /// The only power that it will serve.
    pub power: Option<PowerId>,
    pub homes: Vec<RegionId>,
    pub heartlands: Vec<PlaceId>,
    pub limits: Vec<RegionId>,
    pub hire: Points,
}

impl Counter {
    // Rule muster: Colonists need their home Controlled, allies their heartlands, and mercenaries a Place in a home.
    pub fn answers(&self, world: &World, power: PowerId, home: RegionId) -> bool {
        // Rule muster: only kingdoms call on units that are open to all, so Rome has its own and its allies.
        let is_open = || self.power.map_or(world.rules.powers[power].is_kingdom(), |own| own == power);
        match self.service {
            Service::Permanent => false,
            Service::Colonists => world.board.holds(power, home) && is_open(),
            Service::Ally => self.patron(world) == Some(power),
            Service::Mercenaries => is_open() && satrapy::places_of(world, power, home).next().is_some(),
        }
    }

    // Rule muster: an ally's heartlands must all be in Alliance.
    /// The power that has an Alliance in every heartland.
    pub fn patron(&self, world: &World) -> Option<PowerId> {
        let ally = |&place: &PlaceId| world.board.places[place].filter(|side| !side.garrisoned).map(|side| side.power);
        let first = ally(self.heartlands.first()?)?;
        let is_whole = self.heartlands.iter().all(|place| ally(place) == Some(first));
        Some(first).filter(|&first| is_whole && self.power.is_none_or(|own| own == first))
    }

    // Rule muster: a unit's limits must take in the target.
    pub fn will_campaign_in(&self, target: RegionId) -> bool {
        self.limits.is_empty() || self.limits.contains(&target) || self.homes.contains(&target)
    }
}

pub fn all<'a>(world: &World<'a>) -> impl Iterator<Item = (KindId, &'a Counter)> + use<'a> {
    world.rules.counters.each().filter_map(|(kind, counter)| Some((kind, counter.as_ref()?)))
}

/// None for a unit that is no counter, such as one that the referee has added.
pub fn of<'a>(world: &World<'a>, kind: KindId) -> Option<&'a Counter> {
    world.rules.counters.get(kind.index())?.as_ref()
}

pub fn unit(kind: KindId) -> Unit {
    Unit { number: 0, ..Unit::of(kind) }
}

// Rules battle and muster. What a combat unit is. See `is_fielded` in model/period/troop.rs.
/// Whether it is a combat unit, and not a Siege Train.
pub fn fights(setup: &Setup, unit: Unit) -> bool {
    setup.kinds[unit.kind].troop.is_fielded()
}

pub fn is_ship(setup: &Setup, kind: KindId) -> bool {
    setup.kinds[kind].troop.is_ship()
}

pub fn is_mustered(world: &World, kind: KindId) -> bool {
    world.board.armies().iter().any(|army| army.units().iter().any(|unit| unit.kind == kind))
}

// Rules muster, emergency-muster and dispersal. A unit that is mustered or Dispersed cannot be called up.
/// The land units off the map that a power can call up in one of their homes.
pub fn on_call<'w>(
    world: &'w World,
    power: PowerId,
    home: RegionId,
) -> impl Iterator<Item = (KindId, &'w Counter)> + 'w {
    let based = world.rules.satrapies[home].based.iter().filter_map(|&kind| Some((kind, of(world, kind)?)));
    based.filter(move |&(kind, counter)| {
        counter.answers(world, power, home) && !world.own.dispersed.contains(&kind) && !is_mustered(world, kind)
    })
}

// Rule emergency-muster: its Colonists and allies that are based in the Satrapy, and not yet mustered.
pub fn based_in<'w>(world: &'w World, power: PowerId, region: RegionId) -> impl Iterator<Item = Unit> + 'w {
    on_call(world, power, region)
        .filter(|(_, counter)| counter.service != Service::Mercenaries)
        .map(|(kind, _)| unit(kind))
}

/// The counters that have this Place among their heartlands.
pub fn with_heartland<'a>(world: &World<'a>, place: PlaceId) -> impl Iterator<Item = (KindId, &'a Counter)> + use<'a> {
    all(world).filter(move |(_, counter)| counter.heartlands.contains(&place))
}
