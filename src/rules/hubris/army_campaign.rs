//! Land and Overseas Campaigns: where they may start and go, who may lead and join them, and whom they target.

use smallvec::{SmallVec, smallvec};

use super::court::Post;
use super::muster::{Recruit, Strategos};
use super::{World, advice, counter, diplomacy, fleets, satrapy, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, Crossing, Id, PowerId, RegionId, Routes, SeaId};

/// How an army gets to its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Land,
    Overseas,
}

/// Origins that the same leaders and units can reach: Controlled Satrapies that are joined, or one that is not.
pub struct Theatre {
    origins: SmallVec<[RegionId; 24]>,
    is_controlled: bool,
    pub leaders: SmallVec<[Strategos; 4]>,
    /// The units that could join any of its leaders.
    pub recruits: SmallVec<[Recruit; 8]>,
}

// Rule land-campaign. A Campaign sets out from a Satrapy that the power Controls, or in which it has a Force.
pub fn theatres(world: &World, power: PowerId, leaders: &[Strategos]) -> impl Iterator<Item = Theatre> {
    let mut is_found: SmallVec<[bool; 64]> = smallvec![false; world.board.holdings.len()];
    let controlled = world.board.regions_of(power);
    let with_a_force = world.board.armies_of(power).map(|army| army.region);
    controlled.chain(with_a_force).filter_map(move |origin| {
        let theatre = (!is_found[origin.index()]).then(|| Theatre::around(world, power, leaders, origin))?;
        theatre.origins.iter().for_each(|origin| is_found[origin.index()] = true);
        Some(theatre)
    })
}

impl Theatre {
    fn around(world: &World, power: PowerId, leaders: &[Strategos], origin: RegionId) -> Self {
        let paths = satrapy::land_paths(world, power, origin);
        let is_controlled = world.board.holds(power, origin);
        let origins = match is_controlled {
            true => paths.reached().iter().copied().filter(|&region| world.board.holds(power, region)).collect(),
            false => smallvec![origin],
        };
        let leaders = leaders.iter().copied().filter(|leader| can_come(leader, &paths)).collect();
        Self { origins, is_controlled, leaders, recruits: recruits_along(world, power, &paths) }
    }

    /// The targets of Campaigns from any of its origins.
    pub fn targets(&self, world: &World, way: Way, is_friendly: impl Fn(SeaId) -> bool) -> Vec<RegionId> {
        let map = &world.setup.map;
        let origins = self.origins.iter().copied();
        let mut is_target: SmallVec<[bool; 64]> = smallvec![false; map.regions.len()];
        let mut mark = |region: RegionId, is: bool| is_target[region.index()] = is;
        match (way, self.is_controlled) {
            // Rule land-campaign: if the origin is Controlled, the target is that Satrapy, or one next to it or across
            // a strait. See `Map::around` in model/map.rs.
            (Way::Land, true) => origins.flat_map(|origin| map.around(origin)).for_each(|near| mark(near, true)),
            // Rule land-campaign: if the origin is not Controlled, it is the only target.
            (Way::Land, false) => origins.for_each(|origin| mark(origin, true)),
            // Rules overseas and readings. An army may sail through Friendly seas from a Controlled coast to any other
            // coast, even one that it does not Control.
            (Way::Overseas, true) => {
                let coasts = origins.clone().flat_map(|origin| &map.regions[origin].coasts).copied();
                let seas = map.voyages(coasts.filter(|&sea| is_friendly(sea)), &is_friendly);
                seas.reached()
                    .iter()
                    .flat_map(|&sea| &world.rules.seas[sea].shores)
                    .for_each(|&shore| mark(shore, true));
                // Rule readings: it may not sail to a Controlled Satrapy that it could march to, which is any origin.
                origins.for_each(|origin| mark(origin, false));
            }
            (Way::Overseas, false) => return Vec::new(),
        }
        let mut targets = Vec::with_capacity(32);
        targets.extend(map.regions.ids().filter(|region| is_target[region.index()]));
        targets
    }

    // Rules land-campaign and overseas. The origin is the target or next to it, or a coast with Friendly seas to it.
    pub fn origins(&self, world: &World, power: PowerId, way: Way, target: RegionId) -> impl Iterator<Item = RegionId> {
        let seas = (way == Way::Overseas)
            .then(|| fleets::friendly_ways(world, power, fleets::friendly_coasts(world, power, target)));
        self.origins.iter().copied().filter(move |&origin| match &seas {
            Some(seas) => world.setup.map.regions[origin].coasts.iter().any(|&sea| seas.distance(sea).is_some()),
            None => origin == target || world.setup.map.neighbours(origin).any(|next| next == target),
        })
    }

    // Rules muster and readings. He may keep the units that he has and add others, but none beyond its limits.
    pub fn recruits_for(&self, world: &World, leader: Strategos, target: RegionId) -> impl Iterator<Item = Recruit> {
        let own = leader.army.into_iter().flat_map(|army| Recruit::each_of(world.board.army(army)));
        own.chain(self.recruits.iter().copied()).filter(move |recruit| {
            counter::of(world, recruit.unit.kind).is_none_or(|counter| counter.will_campaign_in(target))
        })
    }
}

// Rules strategos and no-leader. He comes from Court, or along a Land Path to the origin, and never from the sea.
fn can_come(leader: &Strategos, paths: &Routes<RegionId>) -> bool {
    match leader.post {
        Post::Court => true,
        Post::Satrapy(region) => paths.distance(region).is_some(),
        Post::Sea(_) => false,
    }
}

// Rule muster: the units that he may add have a Land Path to the origin and no other leader.
fn recruits_along(world: &World, power: PowerId, paths: &Routes<RegionId>) -> SmallVec<[Recruit; 8]> {
    let has_land_path = |army: &Army| paths.distance(army.region).is_some();
    // Rule muster: the Royal Army and the Siege Train are on the map, where he finds them.
    let idle = world.board.armies_of(power).filter(|army| army.leader.is_none() && has_land_path(army));
    // Rule muster: Colonists, allied units and mercenaries are called up in their homes, by `counter::on_call`.
    let mut called = SmallVec::<[_; 12]>::new();
    paths.reached().iter().flat_map(|&home| counter::on_call(world, power, home)).for_each(|unit| called.push(unit));
    called.sort_unstable_by_key(|&(kind, _)| kind);
    called.dedup_by_key(|&mut (kind, _)| kind);
    let called =
        called.into_iter().map(|(kind, own)| Recruit { unit: counter::unit(kind), hire: own.hire, army: None });
    idle.flat_map(Recruit::each_of).chain(called).collect()
}

// Rule war: no Campaign enters a Satrapy whose Places are all those of powers at peace with the invader.
pub fn is_barred_by_peace(world: &World, power: PowerId, target: RegionId) -> bool {
    let is_friend = |owner| diplomacy::at_peace(world, power, owner);
    let is_anyone_at_peace = !world.own.oaths.is_empty() || !world.board.alliances().is_empty();
    is_anyone_at_peace
        && satrapy::places(world, target).all(|place| satrapy::owner(world, place).is_some_and(is_friend))
}

// Rule interdict: the strait that a Campaign must cross.
/// The sea in which a strait between two Satrapies lies.
pub fn strait(world: &World, from: RegionId, to: RegionId) -> Option<SeaId> {
    let map = &world.setup.map;
    map.seas_between(from, to).next().filter(|_| map.crossing(from, to) == Some(Crossing::Strait))
}

// Rule targeted: the possible foes are the other powers with a Place or a Force in the Satrapy.
pub fn rivals_in(world: &World, power: PowerId, region: RegionId) -> SmallVec<[PowerId; 4]> {
    let owners = satrapy::places(world, region).filter_map(|place| satrapy::owner(world, place));
    let present = owners.chain(world.board.armies_in(region).map(Army::power));
    let mut rivals: SmallVec<[PowerId; 4]> = present.filter(|&other| other != power).collect();
    rivals.sort_unstable();
    rivals.dedup();
    // Rule war: peace bars every Act of War, so a power at peace with this one cannot be targeted.
    rivals.retain(|&mut other| !diplomacy::at_peace(world, power, other));
    rivals
}

// Rule targeted: a Campaign names the powers that it is aimed at, which are its `foes`.
pub fn choose_foes(world: &World, table: &mut Table, power: PowerId, target: RegionId) -> Flow<Vec<PowerId>> {
    let rivals = rivals_in(world, power, target);
    let has_unaligned_place = || satrapy::places(world, target).any(|place| satrapy::owner(world, place).is_none());
    let has_force_there = |rival: PowerId| world.board.own_in(rival, target).next().is_some();
    // Rule war: a power at war that has a Force in the Satrapy is always targeted.
    let is_enemy_in_arms = |rival: PowerId| world.board.at_war(power, rival) && has_force_there(rival);
    // Rule war: the only possible foe is always targeted, if the invader lacks Control and no Place is Unaligned.
    let is_only_foe = rivals.len() == 1 && !world.board.holds(power, target) && !has_unaligned_place();
    let is_always_targeted = |&rival: &PowerId| is_only_foe || is_enemy_in_arms(rival);
    let (mut foes, optional): (Vec<PowerId>, Vec<PowerId>) = rivals.into_iter().partition(is_always_targeted);
    let prompt = || story::foes_prompt(world, target, &foes);
    let choice = Choice {
        ask: Ask::new(power, "foes", Subject::Power(power), &prompt),
        options: &optional,
        label: &|rival| story::foe_label(world, power, rival, target),
        advice: &|rival| i32::from(advice::would_target(world, power, rival, target)).into(),
        refusal: NO_REASON,
    };
    // Rule targeted: it names any of the other powers, or none.
    let chosen = table.choose_some(choice, 0..=optional.len())?;
    foes.extend(chosen);
    foes.sort_unstable();
    Ok(foes)
}
