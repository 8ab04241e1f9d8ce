//! Shares any map out among powers: each the same number of regions, in one piece, about a seat in its middle.

use std::cmp::Reverse;

use super::lattice::{far_apart, sources};
use crate::engine::Stream;
use crate::model::{ById, Crossing, Link, Map, Region, RegionId, Routes};

type Ways = ById<RegionId, Vec<RegionId>>;

struct Partition<'a> {
    ways: &'a Ways,
    owners: ById<RegionId, Option<usize>>,
    sizes: Vec<usize>,
}

/// Each power's regions, its seat first. What is left over is nobody's.
/// There are fewer than `powers` only if no part of the map that hangs together has so many regions.
pub fn share_out(map: &Map, powers: usize, dice: &mut Stream) -> Vec<Vec<RegionId>> {
    let Some(land) = map.parts(Crossing::Sea).into_iter().next() else { return Vec::new() };
    let ways = ways(map);
    let tries = (3000 / map.regions.len()).clamp(4, 60);
    let tries = (0..tries).map(|_| Partition::about(&ways, land[dice.lot(land.len())], powers, dice));
    let mut shares =
        tries.max_by_key(|partition| partition.fairness(map)).map_or(Vec::new(), Partition::into_equal_shares);
    // An army cannot march from a seat on a lone island.
    shares.iter_mut().for_each(|share| share.sort_by_key(|&region| map.neighbours(region).next().is_none()));
    shares
}

/// As [`share_out`], from seats of which one at least is given. The others are put as far from those as can be.
pub fn share_about(map: &Map, seats: &[Option<RegionId>]) -> Vec<Vec<RegionId>> {
    let ways = ways(map);
    let mut taken: Vec<RegionId> = seats.iter().flatten().copied().collect();
    let mut shares: Vec<Vec<RegionId>> = Vec::new();
    for seat in seats {
        let reached = spread(&ways, &taken, |_| true);
        let mut free = reached.reached().iter().rev().copied().chain(map.regions.ids());
        let seat = seat.or_else(|| free.find(|region| !taken.contains(region)));
        taken.extend(seat);
        shares.push(Vec::from_iter(seat));
    }
    loop {
        let mut grown = shares.clone();
        for share in &mut grown {
            let nearest = share.iter().flat_map(|&region| &ways[region]).find(|next| !taken.contains(next));
            let Some(&next) = nearest else { return shares };
            taken.push(next);
            share.push(next);
        }
        shares = grown;
    }
}

/// The links that may hold a share together: all but voyages between two shores of the mainland.
fn ways(map: &Map) -> Ways {
    let mut is_mainland = map.regions.map(|_| false);
    map.parts(Crossing::Strait).iter().take(1).flatten().for_each(|&region| is_mainland[region] = true);
    let ways = |(id, region): (RegionId, &Region)| {
        let binds = |link: &&Link| link.by != Crossing::Sea || !is_mainland[id] || !is_mainland[link.to];
        region.links.iter().filter(binds).map(|link| link.to).collect()
    };
    map.regions.each().map(ways).collect()
}

fn spread(ways: &Ways, starts: &[RegionId], open: impl Fn(RegionId) -> bool) -> Routes<RegionId> {
    Routes::spread(ways.len(), starts.iter().copied(), |here, _| ways[here].iter().copied().filter(|&next| open(next)))
}

impl<'a> Partition<'a> {
    /// Seats start far apart, and move to the middle of the land that is nearest to them.
    fn about(ways: &'a Ways, first: RegionId, powers: usize, dice: &mut Stream) -> Self {
        let mut seats = far_apart(first, powers, |seats| spread(ways, seats, |_| true));
        for round in 1..=2 * powers + 2 {
            let partition = Self::nearest_to(ways, &seats);
            seats = seats.iter().map(|&seat| partition.middle(seat)).collect();
            if round % 2 == 0 && round <= 2 * powers {
                partition.relieve_crowding(&mut seats);
            }
        }
        let mut partition = Self::nearest_to(ways, &seats);
        partition.even_out(dice);
        partition
    }

    fn nearest_to(ways: &'a Ways, seats: &[RegionId]) -> Self {
        let owners = sources(&spread(ways, seats, |_| true), ways.len());
        let mut sizes = vec![0; seats.len()];
        owners.iter().flatten().for_each(|&owner| sizes[owner] += 1);
        Self { ways, owners, sizes }
    }

    /// A seat with too little land, such as one at the end of a peninsula, moves into the largest share.
    fn relieve_crowding(&self, seats: &mut [RegionId]) {
        let mut order: Vec<usize> = (0..seats.len()).collect();
        order.sort_by_key(|&owner| self.sizes[owner]);
        if let [smallest, .., largest] = order[..]
            && self.sizes[largest] > 2 * self.sizes[smallest]
            && let Some(&outermost) = self.outwards(seats[largest]).reached().last()
        {
            seats[smallest] = outermost;
        }
    }

    /// Best if every share can be marched into; then if sizes are even; then if frontiers are.
    fn fairness(&self, map: &Map) -> impl Ord + use<> {
        let mut frontiers = vec![0; self.sizes.len()];
        for (region, owner) in self.owners.each().filter_map(|(region, &owner)| Some((region, owner?))) {
            frontiers[owner] += usize::from(map.neighbours(region).any(|next| self.owners[next] != Some(owner)));
        }
        frontiers.sort_unstable();
        let shortest = frontiers[0];
        let longest = frontiers[frontiers.len() - 1];
        (shortest > 0, self.smallest(), Reverse(self.sizes.iter().copied().max()), Reverse(longest - shortest))
    }

    fn smallest(&self) -> usize {
        self.sizes.iter().copied().min().unwrap_or(0)
    }

    /// Through the share that `region` is in.
    fn outwards(&self, region: RegionId) -> Routes<RegionId> {
        spread(self.ways, &[region], |next| self.owners[next] == self.owners[region])
    }

    /// Half way along the longest road through the share that `region` is in.
    fn middle(&self, region: RegionId) -> RegionId {
        let end = |routes: &Routes<RegionId>| routes.reached().last().copied().unwrap_or(region);
        let across = self.outwards(end(&self.outwards(region)));
        let road = across.path(end(&across));
        road[road.len() / 2]
    }

    fn beside(&self, region: RegionId, owner: Option<usize>) -> impl Iterator<Item = RegionId> {
        self.ways[region].iter().copied().filter(move |&next| self.owners[next] == owner)
    }

    /// Whether its share would surely stay in one piece without it.
    fn can_spare(&self, region: RegionId) -> bool {
        let mut apart: Vec<RegionId> = self.beside(region, self.owners[region]).collect();
        let mut joined = Vec::from_iter(apart.pop());
        while let Some(next) = joined.pop() {
            joined.extend(apart.extract_if(.., |other| self.ways[next].contains(other)));
        }
        apart.is_empty()
    }

    /// Larger shares give border regions to smaller ones, first those that the smaller most nearly surrounds.
    fn even_out(&mut self, dice: &mut Stream) {
        for round in 0..60 {
            for region in self.owners.ids() {
                let Some(giver) = self.owners[region] else { continue };
                let takers = self.ways[region].iter().filter_map(|&next| self.owners[next]);
                let Some(taker) = takers.min_by_key(|&taker| self.sizes[taker]) else { continue };
                let lead = self.sizes[giver].saturating_sub(self.sizes[taker]);
                let ties = |owner: usize| self.beside(region, Some(owner)).count();
                // A lead of one is passed on now and then, so that it finds its way to a share that is short.
                let is_due = lead > 1 || lead == 1 && dice.lot(2) == 0;
                let slack = if lead > 1 { round % 3 } else { 0 };
                if is_due && ties(taker) + slack >= ties(giver) && self.can_spare(region) {
                    self.owners[region] = Some(taker);
                    self.sizes[giver] -= 1;
                    self.sizes[taker] += 1;
                }
            }
        }
    }

    /// Shares that are still too large give up inner regions, and keep those on their frontiers.
    fn into_equal_shares(mut self) -> Vec<Vec<RegionId>> {
        let size = self.smallest();
        let powers = self.sizes.len();
        let share = |owner: usize| {
            let seat = self.middle(self.owners.ids().find(|&region| self.owners[region] == Some(owner))?);
            loop {
                let share = self.outwards(seat).reached().to_vec();
                if share.len() <= size {
                    return Some(share);
                }
                let is_inner = |region: RegionId| {
                    self.ways[region].iter().all(|&next| self.owners[next].is_none_or(|other| other == owner))
                };
                let inner = share[1..].iter().rfind(|&&region| is_inner(region) && self.can_spare(region));
                let spare = *inner.or(share.last())?;
                self.owners[spare] = None;
            }
        };
        (0..powers).filter_map(share).collect()
    }
}
