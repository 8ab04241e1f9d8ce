//! Squadrons, and the seas that are Friendly to them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{World, counter, satrapy};
use crate::engine::Subject;
use crate::model::{Fleet, KindId, LeaderId, PlaceId, PowerId, RegionId, Routes, SeaId};

/// A sea's Port Cities and coastal Satrapies.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct SeaData {
    pub ports: Vec<PlaceId>,
    pub shores: Vec<RegionId>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Squadron {
    pub power: PowerId,
    pub sea: SeaId,
    /// Its counter, if it is an ally's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<KindId>,
    /// Who has mustered it this turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<LeaderId>,
}

/// Squadrons by their place in the state's list, which holds until one is sunk.
pub type Flotilla = SmallVec<[usize; 8]>;

impl Squadron {
    // Rule squadrons. An allied squadron keeps to the seas beside its limits.
    pub fn will_sail_to(&self, world: &World, sea: SeaId) -> bool {
        let ally = self.ally.and_then(|kind| counter::of(world, kind));
        let Some(ally) = ally else { return true };
        world.rules.seas[sea].shores.iter().any(|&shore| ally.will_campaign_in(shore))
    }

    pub fn is_free_for(&self, leader: LeaderId) -> bool {
        self.leader.is_none_or(|own| own == leader)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.power, self.sea, self.ally) == (other.power, other.sea, other.ally)
    }
}

// Rules naval-campaign and overseas. A sea is Friendly to a power with an Aligned Port City on it.
pub fn is_friendly(world: &World, power: PowerId, sea: SeaId) -> bool {
    world.rules.seas[sea].ports.iter().any(|&port| satrapy::owner(world, port) == Some(power))
}

pub fn friendly_coasts<'w>(world: &'w World, power: PowerId, region: RegionId) -> impl Iterator<Item = SeaId> + 'w {
    world.setup.map.regions[region].coasts.iter().copied().filter(move |&sea| is_friendly(world, power, sea))
}

pub fn friendly_ways(world: &World, power: PowerId, starts: impl IntoIterator<Item = SeaId>) -> Routes<SeaId> {
    world.setup.map.voyages(starts, |sea| is_friendly(world, power, sea))
}

fn matching(world: &World, wanted: impl Fn(&Squadron) -> bool) -> Flotilla {
    let mut flotilla = Flotilla::new();
    for (at, squadron) in world.own.squadrons.iter().enumerate() {
        if wanted(squadron) {
            flotilla.push(at);
        }
    }
    flotilla
}

pub fn lying_in(world: &World, power: PowerId, sea: SeaId) -> Flotilla {
    matching(world, |squadron| squadron.power == power && squadron.sea == sea)
}

// Rules interception and squadrons. Squadrons may come from neighbouring seas, but an ally's only beside its limits.
pub fn beside(world: &World, power: PowerId, sea: SeaId) -> Flotilla {
    let borders = &world.setup.map.seas[sea].borders;
    matching(world, |squadron| {
        squadron.power == power && borders.contains(&squadron.sea) && squadron.will_sail_to(world, sea)
    })
}

// Rule interception: squadrons intercept in their own sea, or in a Friendly one next to it.
// Rule sea-support: a squadron in or beside the sea. The port that it supports makes that sea Friendly.
// Rules interdict and readings. A strait is closed from its sea, or from the next if that sea is Friendly.
pub fn within_reach(world: &World, power: PowerId, sea: SeaId) -> Flotilla {
    let mut near = lying_in(world, power, sea);
    let beside = beside(world, power, sea);
    if !beside.is_empty() && is_friendly(world, power, sea) {
        near.extend_from_slice(&beside);
    }
    near
}

pub fn led_by(world: &World, leader: LeaderId) -> Flotilla {
    matching(world, |squadron| squadron.leader == Some(leader))
}

/// Keeps the board's count of each fleet true.
fn update_fleet(world: &mut World, Squadron { power, sea, .. }: Squadron, change: i32) {
    let fleets = &mut world.board.fleets;
    match fleets.binary_search_by_key(&(power, sea), |fleet| (fleet.power, fleet.sea)) {
        Ok(at) => match fleets[at].squadrons.saturating_add_signed(change) {
            0 => _ = fleets.remove(at),
            squadrons => fleets[at].squadrons = squadrons,
        },
        Err(at) if change > 0 => fleets.insert(at, Fleet { power, sea, squadrons: 1 }),
        Err(_) => {}
    }
}

pub fn launch(world: &mut World, power: PowerId, sea: SeaId, ally: Option<KindId>) {
    let squadron = Squadron { power, sea, ally, leader: None };
    world.own.squadrons.push(squadron);
    update_fleet(world, squadron, 1);
}

pub fn sail(world: &mut World, flotilla: &[usize], to: SeaId) {
    for &at in flotilla {
        update_fleet(world, world.own.squadrons[at], -1);
        world.own.squadrons[at].sea = to;
        update_fleet(world, world.own.squadrons[at], 1);
    }
}

fn remove(world: &mut World, mut flotilla: Flotilla) {
    flotilla.sort_unstable();
    for at in flotilla.into_iter().rev() {
        let squadron = world.own.squadrons.remove(at);
        update_fleet(world, squadron, -1);
    }
}

// Rule sea-battle: sunk squadrons leave the map.
pub fn sink(world: &mut World, flotilla: Flotilla) {
    world.own.sunk.extend(flotilla.iter().filter_map(|&at| world.own.squadrons[at].ally));
    remove(world, flotilla);
}

/// An allied squadron's patron, and the sea of its home port.
pub fn home_port(world: &World, kind: KindId) -> Option<(PowerId, SeaId)> {
    let ally = counter::of(world, kind)?;
    let mut seas = ally.heartlands.iter().flat_map(|&place| &world.setup.map.places[place].ports);
    Some((ally.patron(world)?, *seas.next()?))
}

/// Allied squadrons leave a power that has lost their heartlands, and put to sea for one that has gained them.
pub fn review_allies(world: &mut World) {
    let patron = |kind| home_port(world, kind).map(|(patron, _)| patron);
    let unallied = matching(world, |squadron| squadron.ally.is_some_and(|kind| patron(kind) != Some(squadron.power)));
    remove(world, unallied);
    let setup = world.setup;
    for (kind, _) in counter::all(world).filter(|&(kind, _)| counter::is_ship(setup, kind)) {
        let is_afloat = world.own.squadrons.iter().any(|squadron| squadron.ally == Some(kind));
        if let Some((patron, sea)) = home_port(world, kind).filter(|_| !is_afloat && !world.own.sunk.contains(&kind)) {
            launch(world, patron, sea, Some(kind));
        }
    }
}

/// What the questions and dice in a sea are kept under.
pub fn subject<'a>(world: &World<'a>, sea: SeaId) -> Subject<'a> {
    Subject::Named(&world.setup.map.seas[sea].name)
}
