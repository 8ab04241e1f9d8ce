//! Weighing up fleets.

use std::cell::LazyCell;

use smallvec::SmallVec;

use super::{NEW_WAR, Rivalries, talent_value, turns_left};
use crate::engine::{Advice, Odds};
use crate::model::{PlaceId, PowerId, RegionId, SeaId, Sides};
use crate::rules::hubris::battle::{BattleLine, SEA_RATING, percentages};
use crate::rules::hubris::fleets::{self, Squadron};
use crate::rules::hubris::interception::{Purpose, SeaForce};
use crate::rules::hubris::reactions::Reaction;
use crate::rules::hubris::{World, plunder, raids, satrapy, sea_battle, sea_reactions, shipbuilding, tax};

pub const RICH_COASTS: &str = "The coasts are rich and unguarded.";
/// Every squadron that can join a sea battle should.
pub const JOIN_THE_BATTLE: Advice = Advice { score: 1, why: "" };

/// All that a power could bring to a battle in a sea.
fn fleet(world: &World, power: PowerId, sea: SeaId) -> BattleLine {
    let near = fleets::lying_in(world, power, sea).into_iter().chain(fleets::beside(world, power, sea));
    BattleLine {
        rating: SEA_RATING,
        units: near.map(|at| sea_battle::class(world, &world.own.squadrons[at])).collect(),
    }
}

/// The first power is the attacker.
pub fn odds_at_sea(world: &World, power: PowerId, other: PowerId, sea: SeaId) -> Odds {
    percentages(Sides { attacker: fleet(world, power, sea), defender: fleet(world, other, sea) }, false)
}

pub fn is_defenceless(world: &World, intercepted: SeaForce) -> bool {
    fleet(world, intercepted.power, intercepted.sea).units.total() == 0
}

// Rule routine: a fleet that threatens nothing is worth attacking only if it is an enemy's and the odds are good.
pub fn interception(world: &World, interceptor: PowerId, intercepted: SeaForce, is_threatened: bool) -> i32 {
    let odds = odds_at_sea(world, interceptor, intercepted.power, intercepted.sea);
    let lead = odds.attacker * world.temperament(interceptor).daring() / 100 - odds.defender;
    match intercepted.purpose {
        _ if !is_threatened && !world.board.at_war(interceptor, intercepted.power) => -1,
        _ if !is_threatened => lead - 25,
        Purpose::Support => lead + 5,
        Purpose::NavalCampaign | Purpose::Transports(_) | Purpose::Blockade => lead + 30,
    }
}

/// Above 0 if a power should risk a squadron in a sea where its enemy may intercept it.
pub fn sortie(world: &World, power: PowerId, enemy: PowerId, sea: SeaId) -> i32 {
    let is_unopposed = fleets::within_reach(world, enemy, sea).is_empty();
    if is_unopposed { 100 } else { 56 - odds_at_sea(world, power, enemy, sea).defender }
}

/// Sea Support is worth its risk once for each port.
pub fn support(world: &World, reaction: Reaction, cities: &[PlaceId], sea: SeaId) -> i32 {
    sortie(world, reaction.power, reaction.invasion.power, sea)
        * sea_reactions::ports_on(world.setup, cities, sea).count() as i32
}

/// The seas on the shortest way from any of these Satrapies to the target.
pub fn shortest_voyage(
    world: &World,
    power: PowerId,
    origins: impl Iterator<Item = RegionId>,
    target: RegionId,
) -> Vec<SeaId> {
    let ways =
        fleets::friendly_ways(world, power, origins.flat_map(|origin| fleets::friendly_coasts(world, power, origin)));
    let landing =
        fleets::friendly_coasts(world, power, target).filter_map(|sea| Some((ways.distance(sea)?, sea))).min();
    landing.map(|(_, sea)| ways.path(sea).to_vec()).unwrap_or_default()
}

/// The fewer seas that are left to cross, the better.
pub fn route(seas_left: Option<u16>) -> Advice {
    (-i32::from(seas_left.unwrap_or(0))).into()
}

/// While more are needed, the squadron that joins soonest.
pub fn squadron(squadron: &Squadron, route: &[SeaId], needs_more: bool) -> Advice {
    let seas_after = route.iter().rev().position(|&sea| sea == squadron.sea).unwrap_or(0) as i32;
    Advice::from(if needs_more { 1 + seas_after } else { -1 })
}

/// Whether a City's owner is likely to support it against a besieger, and to get away with it.
pub fn would_support(world: &World, besieger: PowerId, city: PlaceId) -> bool {
    satrapy::owner(world, city).is_some_and(|owner| {
        let can = |&sea: &SeaId| {
            !fleets::within_reach(world, owner, sea).is_empty() && sortie(world, owner, besieger, sea) > 10
        };
        world.board.fleets.iter().any(|fleet| fleet.power == owner)
            && world.setup.map.places[city].ports.iter().any(can)
    })
}

/// The most squadrons that one of these foes could bring against a route.
fn threat(world: &World, foes: &[PowerId], route: &[SeaId]) -> usize {
    let near = foes.iter().flat_map(|&foe| route.iter().map(move |&sea| fleets::within_reach(world, foe, sea).len()));
    near.max().unwrap_or(0)
}

/// Squadrons near the route fight for nothing, so only a long voyage needs escorts.
pub fn escorts(world: &World, power: PowerId, foes: &[PowerId], route: &[SeaId]) -> usize {
    let is_covered = |&sea: &SeaId| fleet(world, power, sea).units.total() as usize >= threat(world, foes, &[sea]);
    if route.iter().all(is_covered) { 0 } else { threat(world, foes, route) }
}

/// The chance, in per cent, that an army gets across a sea which these foes may contest.
pub fn crossing(world: &World, power: PowerId, foes: &[PowerId], sea: SeaId, by_strait: bool) -> i32 {
    let against = |&foe: &PowerId| match fleets::within_reach(world, foe, sea).len() {
        0 => 100,
        _ if by_strait && sortie(world, foe, power, sea) <= 0 => 100,
        _ if by_strait && fleets::within_reach(world, power, sea).is_empty() => 0,
        _ if by_strait => odds_at_sea(world, power, foe, sea).attacker,
        ships if fleet(world, power, sea).units.total() == 0 => (0..ships).fold(100, |chance, _| chance * 2 / 3),
        _ => 100 - odds_at_sea(world, power, foe, sea).defender,
    };
    foes.iter().map(against).fold(100, |chance, each| chance * each / 100)
}

/// Rates raiding a Satrapy: 1 if it is among the `most` best on the rest of the route, which are found once.
pub fn raid(
    world: &World,
    power: PowerId,
    route: &[SeaId],
    squadrons: usize,
    most: usize,
) -> impl Fn(RegionId) -> Advice {
    let best = LazyCell::new(move || best_raids(&Rivalries::of(world, power), route, squadrons));
    move |shore| i32::from(best.iter().take(most).any(|&(_, best)| best == shore)).into()
}

/// The raids that are worth making along a route, each with its worth, the best first.
fn best_raids(rivalries: &Rivalries, route: &[SeaId], squadrons: usize) -> SmallVec<[(i32, RegionId); 8]> {
    let Rivalries { world, power, .. } = *rivalries;
    let talent = talent_value(world, power) * world.temperament(power).greed() / 100;
    let worth = |shore| {
        let harm = world.board.holder(shore).map_or(0, |master| {
            let is_new_war = world.board.active[master] && !world.board.at_war(power, master);
            let tax = tax::of(world, shore) as i32 * turns_left(world).min(1);
            rivalries.gain_from_loss_of(master) * tax * 6 / 100 - if is_new_war { NEW_WAR } else { 0 }
        });
        talent * plunder::booty(world, shore, squadrons) as i32 + harm
    };
    let shores = route.iter().flat_map(|&sea| raids::targets(world, power, sea));
    let mut raids: SmallVec<[(i32, RegionId); 8]> =
        shores.map(|shore| (worth(shore), shore)).filter(|&(worth, _)| worth > 0).collect();
    raids.sort_unstable_by(|one, other| other.cmp(one));
    raids.dedup();
    raids
}

/// What a Naval Campaign with so many squadrons should bring in, allowing for those that will come out to meet it.
pub fn naval_campaign_value(rivalries: &Rivalries, route: &[SeaId], squadrons: usize) -> i32 {
    let world = rivalries.world;
    let mut raids = best_raids(rivalries, route, squadrons);
    raids.truncate(raids::MOST_IN_A_CAMPAIGN);
    let victims: SmallVec<[PowerId; 4]> = raids.iter().filter_map(|&(_, shore)| world.board.holder(shore)).collect();
    let loot = raids.iter().map(|(worth, _)| worth).sum::<i32>();
    let threat = threat(world, &victims, route) as i32;
    let ships = squadrons as i32;
    if threat == 0 {
        loot
    } else {
        loot * ships * ships / (ships * ships + 2 * threat * threat) - 30 * (threat - ships + 1).max(0)
    }
}

/// Where a squadron is best kept: with others, and near the power's own ports.
pub fn station(world: &World, power: PowerId, sea: SeaId) -> i32 {
    let ports = world.rules.seas[sea].ports.iter().filter(|&&port| satrapy::owner(world, port) == Some(power)).count();
    let rebuilds = shipbuilding::sunk_ally(world, power, sea).is_some();
    (ports + 2 * fleets::lying_in(world, power, sea).len() + world.setup.map.seas[sea].borders.len()) as i32
        + 20 * i32::from(rebuilds)
}

/// What a new squadron is worth, less its price: much, while an enemy has more.
pub fn new_squadron(world: &World, power: PowerId) -> i32 {
    let strength = |power| world.own.squadrons.iter().filter(|squadron| squadron.power == power).count();
    let enemies = world.board.fleets.iter().map(|fleet| fleet.power).filter(|&other| world.board.at_war(power, other));
    let own = strength(power);
    let theirs = enemies.map(strength).max().unwrap_or(0);
    let need = if own == 0 {
        130
    } else if own <= theirs {
        95
    } else {
        25
    };
    need * turns_left(world).min(2) / 2 - talent_value(world, power) * world.rules.settings.squadron_cost.0
}
