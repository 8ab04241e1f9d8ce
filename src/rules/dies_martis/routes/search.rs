//! The quickest way to a far province, by land and sea, and the first season's leg of it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{seas_in_reach, voyages_from};
use crate::model::{Army, Crossing, Id, RegionId, SeaId};
use crate::rules::dies_martis::action::Action;
use crate::rules::dies_martis::{World, forces, movement, sailing};

/// Time on the road is counted in twelfths of a season. A voyage's allows for being kept in port.
pub const SEASON: u32 = 12;
const AT_HOME: u32 = SEASON / 3;
const ABROAD: u32 = SEASON + 2;
const EMBARKING: u32 = SEASON + 7;
const FARTHER_SEA: u32 = 5;

/// Gives the provinces that an army can reach and how long each takes, nearest first, and looks no farther than it
/// is asked to. A way may end at an enemy army, but never passes one.
pub struct RouteSearch<'a, 'w> {
    world: &'a World<'w>,
    army: &'a Army,
    /// For each province, each sea area as it is set out on, and each as it is landed from: its time and the stop before it.
    stops: Vec<(u32, u32)>,
    /// A time in the high 32 bits and a stop in the low, so that one comparison orders both.
    queue: BinaryHeap<Reverse<u64>>,
}

impl<'a, 'w> RouteSearch<'a, 'w> {
    pub fn new(world: &'a World<'w>, army: &'a Army) -> Self {
        let size = world.setup.map.regions.len() + 2 * world.setup.map.seas.len();
        let mut search = Self { world, army, stops: vec![(u32::MAX, 0); size], queue: BinaryHeap::with_capacity(64) };
        search.stops[army.region.index()].0 = 0;
        search.leave_province(army.region, 0);
        search
    }

    fn provinces(&self) -> usize {
        self.world.setup.map.regions.len()
    }

    fn reach(&mut self, stop: usize, time: u32, from: usize) {
        if time < self.stops[stop].0 {
            self.stops[stop] = (time, from as u32);
            self.queue.push(Reverse(u64::from(time) << 32 | stop as u64));
        }
    }

    fn enter(&mut self, to: RegionId, time: u32, from: usize, by_sea: bool) {
        let obstacle = if by_sea { sailing::obstacle } else { movement::obstacle };
        if time < self.stops[to.index()].0 && obstacle(self.world, self.army, to).is_none() {
            self.reach(to.index(), time, from);
        }
    }

    fn leave_province(&mut self, here: RegionId, time: u32) {
        let world = self.world;
        let power = self.army.power();
        let province = &world.setup.map.regions[here];
        for link in &province.links {
            let takes = match link.by {
                Crossing::Sea => EMBARKING,
                _ if world.board.holds(power, here) && world.board.holds(power, link.to) => AT_HOME,
                _ => ABROAD,
            };
            self.enter(link.to, time + takes, here.index(), link.by == Crossing::Sea);
        }
        // Rule voyages: a longer voyage is made in stages. A far march lands and sails on only at a coast of its own.
        let has_landed_abroad = self.is_reached_by_sea(here) && !world.board.holds(power, here);
        if has_landed_abroad {
            return;
        }
        for sea in &province.coasts {
            self.reach(self.provinces() + sea.index(), time + EMBARKING, here.index());
        }
    }

    fn leave_sea(&mut self, stop: usize, time: u32) {
        let world = self.world;
        let landings = self.provinces() + world.setup.map.seas.len();
        if stop >= landings {
            world.rules.shores[SeaId::at(stop - landings)].iter().for_each(|&to| self.enter(to, time, stop, true));
            return;
        }
        for &(sea, areas) in seas_in_reach(world, SeaId::at(stop - self.provinces())) {
            self.reach(landings + sea.index(), time + FARTHER_SEA * u32::from(areas - 1), stop);
        }
    }

    /// Whether the way to a province that the search has given ends in a voyage across a sea area.
    pub fn is_reached_by_sea(&self, province: RegionId) -> bool {
        self.stops[province.index()].1 as usize >= self.provinces()
    }

    /// This season's move towards a province that the search has given.
    pub fn first_leg(&self, goal: RegionId) -> Option<Action> {
        let world = self.world;
        let start = self.army.region;
        let back = std::iter::successors(Some(goal.index()), |&stop| Some(self.stops[stop].1 as usize));
        let mut way: Vec<usize> = back.take_while(|&stop| stop != start.index()).collect();
        way.reverse();
        let landfall = way.iter().position(|&stop| stop < self.provinces())?;
        let first = RegionId::at(way[landfall]);
        if landfall > 0 || world.setup.map.crossing(start, first) == Some(Crossing::Sea) {
            let voyage = voyages_from(world, start).iter().copied().find(|voyage| voyage.to == first);
            return voyage.map(|voyage| Action::Sail(Some(voyage)));
        }
        let marches = movement::marches(world, self.army);
        let legs = way.iter().map_while(|&stop| marches.iter().find(|march| march.to.index() == stop));
        legs.last().map(|&march| Action::Move(march))
    }
}

impl Iterator for RouteSearch<'_, '_> {
    type Item = (RegionId, u32);

    fn next(&mut self) -> Option<(RegionId, u32)> {
        loop {
            let Reverse(next) = self.queue.pop()?;
            let time = (next >> 32) as u32;
            let stop = next as u32 as usize;
            if time > self.stops[stop].0 {
                continue;
            }
            if stop >= self.provinces() {
                self.leave_sea(stop, time);
                continue;
            }
            let here = RegionId::at(stop);
            if !forces::is_opposed(self.world, self.army.power(), here) {
                self.leave_province(here, time);
            }
            return Some((here, time));
        }
    }
}

/// None if there is no way.
pub fn first_leg_towards(world: &World, army: &Army, goal: RegionId) -> Option<Action> {
    let mut search = RouteSearch::new(world, army);
    search.find(|&(province, _)| province == goal)?;
    search.first_leg(goal)
}
