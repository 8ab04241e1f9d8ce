//! Ways across the map, by land and sea. The rules say which of them an army may take.

mod search;

use std::sync::OnceLock;

pub use self::search::{RouteSearch, SEASON, first_leg_towards};
use super::World;
use super::sailing::Voyage;
use crate::model::{ById, Crossing, Id, PowerId, RegionId, Routes, SeaId};

/// What the map alone settles, worked out when first needed.
#[derive(Default)]
pub struct RouteCache {
    seas: Memo<SeaId, Vec<(SeaId, u16)>>,
    voyages: Memo<RegionId, Vec<Voyage>>,
    marches: Memo<RegionId, Routes<RegionId>>,
    distances: Memo<RegionId, Routes<RegionId>>,
}

type Memo<I, T> = OnceLock<ById<I, OnceLock<T>>>;

fn recall<'a, I: Id, T, U>(memo: &'a Memo<I, T>, all: &ById<I, U>, id: I, find: impl FnOnce() -> T) -> &'a T {
    memo.get_or_init(|| all.map(|_| OnceLock::new()))[id].get_or_init(find)
}

// Rule voyages: the sea areas that one voyage can reach from this one, up to the setting `longest_voyage` (3).
fn seas_in_reach<'a>(world: &World<'a>, from: SeaId) -> &'a [(SeaId, u16)] {
    let find = || {
        let seas = world.setup.map.voyages([from], |_| true);
        let crossed = seas.reached().iter().filter_map(|&sea| Some((sea, seas.distance(sea)? + 1)));
        crossed.filter(|&(_, areas)| i32::from(areas) <= world.rules.settings.longest_voyage.0).collect::<Vec<_>>()
    };
    recall(&world.rules.routes.seas, &world.setup.map.seas, from, find).as_slice()
}

/// Each landfall once and the safest first, whether or not an army may go there.
pub fn voyages_from<'a>(world: &World<'a>, from: RegionId) -> &'a [Voyage] {
    recall(&world.rules.routes.voyages, &world.setup.map.regions, from, || find_voyages(world, from)).as_slice()
}

// Rules voyages and sailing. Voyages run from coast to coast. A map's sea link counts as one area.
fn find_voyages(world: &World, from: RegionId) -> Vec<Voyage> {
    let mut voyages: Vec<Voyage> = sea_links(world, from).map(|to| Voyage::across(1, to)).collect();
    for &(sea, areas) in world.setup.map.regions[from].coasts.iter().flat_map(|&sea| seas_in_reach(world, sea)) {
        voyages.extend(world.rules.shores[sea].iter().filter(|&&to| to != from).map(|&to| Voyage::across(areas, to)));
    }
    voyages.sort_unstable();
    voyages.dedup_by_key(|voyage| voyage.to);
    voyages.sort_by_key(|voyage| voyage.fails_on);
    voyages
}

// Rule sea-retreat: the coasts that are one sea area away from a province.
pub fn across_one_sea<'a>(world: &World<'a>, from: RegionId) -> impl Iterator<Item = RegionId> + use<'a> {
    voyages_from(world, from).iter().take_while(|voyage| voyage.is_across_one_sea()).map(|voyage| voyage.to)
}

fn sea_links<'a>(world: &World<'a>, from: RegionId) -> impl Iterator<Item = RegionId> + use<'a> {
    world.setup.map.regions[from].links.iter().filter(|link| link.by == Crossing::Sea).map(|link| link.to)
}

/// Whether another power holds a province beside one of this power's, by land.
pub fn are_neighbours(world: &World, power: PowerId, other: PowerId) -> bool {
    let mut beside = world.board.regions_of(power).flat_map(|own| world.setup.map.neighbours(own));
    beside.any(|province| world.board.holds(other, province))
}

/// How far every province is from one by land, whoever holds the way.
pub fn marches_from<'a>(world: &World<'a>, from: RegionId) -> &'a Routes<RegionId> {
    let map = &world.setup.map;
    recall(&world.rules.routes.marches, &map.regions, from, || map.marches([from], |_, _| true))
}

/// How far every province is from one, whoever holds the way. The shores of one sea area count as adjacent.
pub fn distances_from<'a>(world: &World<'a>, from: RegionId) -> &'a Routes<RegionId> {
    recall(&world.rules.routes.distances, &world.setup.map.regions, from, || find_distances(world, from))
}

fn find_distances(world: &World, from: RegionId) -> Routes<RegionId> {
    let map = &world.setup.map;
    let mut sailed = world.setup.map.seas.map(|_| false);
    Routes::spread(map.regions.len(), [from], |here, _| {
        let fresh = map.regions[here].coasts.iter().filter(|&&sea| !std::mem::replace(&mut sailed[sea], true));
        let overseas: Vec<RegionId> = fresh.flat_map(|&sea| &world.rules.shores[sea]).copied().collect();
        map.linked(here).chain(overseas)
    })
}
