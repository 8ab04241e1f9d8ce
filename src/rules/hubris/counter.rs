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
    /// Whether a power has the right to call it up in this one of its homes.
    pub fn answers(&self, world: &World, power: PowerId, home: RegionId) -> bool {
        let has_aligned_place = || satrapy::places_of(world, power, home).next().is_some();
        match self.service {
            Service::Permanent => false,
            // Rule muster: Colonists need their home Controlled.
            Service::Colonists => world.board.holds(power, home) && self.is_open_to(world, power),
            Service::Ally => self.patron(world) == Some(power),
            // Rule muster: mercenaries need an Aligned Place in one of their homes.
            Service::Mercenaries => self.is_open_to(world, power) && has_aligned_place(),
        }
    }

    // Rule muster: Rome has only its own Legions and its allies, as other units that are nobody's serve only kingdoms.
    fn is_open_to(&self, world: &World, power: PowerId) -> bool {
        match self.power {
            Some(own) => own == power,
            None => world.rules.powers[power].is_kingdom(),
        }
    }

    // Rule muster: an allied unit's heartlands must all be in Alliance.
    /// The power that has an Alliance in every heartland.
    pub fn patron(&self, world: &World) -> Option<PowerId> {
        let ally = |&place: &PlaceId| world.board.places[place].filter(|side| !side.garrisoned).map(|side| side.power);
        let first = ally(self.heartlands.first()?)?;
        let has_every_heartland = self.heartlands.iter().all(|place| ally(place) == Some(first));
        let will_serve = self.power.is_none_or(|own| own == first);
        (has_every_heartland && will_serve).then_some(first)
    }

    // Rule muster: a unit's limits, if it has any, must take in the target. Its homes are always within them.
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

// Rules muster, emergency-muster and dispersal. A unit can be called up only if it is not Dispersed, and nobody has
// mustered it yet.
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

// Rule emergency-muster: its Colonists and allied units that are based in the Satrapy, and are still `on_call`.
pub fn based_in<'w>(world: &'w World, power: PowerId, region: RegionId) -> impl Iterator<Item = Unit> + 'w {
    on_call(world, power, region)
        .filter(|(_, counter)| matches!(counter.service, Service::Colonists | Service::Ally))
        .map(|(kind, _)| unit(kind))
}

/// The counters that have this Place among their heartlands.
pub fn with_heartland<'a>(world: &World<'a>, place: PlaceId) -> impl Iterator<Item = (KindId, &'a Counter)> + use<'a> {
    all(world).filter(move |(_, counter)| counter.heartlands.contains(&place))
}
