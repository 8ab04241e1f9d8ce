//! What a targeted power's squadrons may do about a Campaign: close a strait, and support its ports.

use smallvec::SmallVec;

use super::interception::{self, Purpose, SeaForce};
use super::invasion::Invasion;
use super::reactions::Reaction;
use super::{World, advice, army_campaign, fleets, satrapy, sea_battle, story};
use crate::engine::{Choice, Flow, NO_REASON, Table};
use crate::model::{Outcome, PlaceId, PowerId, SeaId, Setup};

/// A squadron that is sent to support the besieged ports on one sea.
#[derive(Clone, Copy)]
pub struct Support {
    pub sea: SeaId,
    /// Its place in the state's list.
    pub squadron: usize,
}

// Rules interdict and targeted. A targeted power's squadrons may close a strait that the Campaign must cross.
/// True if it is closed, which ends the Campaign.
pub fn close_strait(world: &mut World, table: &mut Table, invasion: &Invasion) -> Flow<bool> {
    let Some(sea) = army_campaign::strait(world, invasion.origin, invasion.target) else { return Ok(false) };
    for &power in &invasion.foes {
        let reaction = Reaction { invasion, power };
        let Some(&squadron) = fleets::within_reach(world, power, sea).first() else { continue };
        if !will_close(world, table, reaction, sea, squadron)? {
            continue;
        }
        // Rule squadrons: a squadron that closes a strait moves to the sea where it acts.
        fleets::sail(world, &[squadron], sea);
        story::closes_strait(world, table, power);
        if keeps_station(world, table, reaction, sea, Purpose::Blockade)? {
            story::cannot_cross(world, table, invasion);
            return Ok(true);
        }
    }
    Ok(false)
}

fn will_close(world: &World, table: &mut Table, reaction: Reaction, sea: SeaId, squadron: usize) -> Flow<bool> {
    table.choose(Choice {
        ask: reaction.ask("interdict", &|| story::interdict_prompt(world, reaction)),
        options: &[true, false],
        label: &|closes| story::interdict_label(world, &world.own.squadrons[squadron], closes),
        advice: &|closes| {
            if closes { advice::sortie(world, reaction.power, reaction.invasion.power, sea) } else { 0 }.into()
        },
        refusal: NO_REASON,
    })
}

// Rules interdict and sea-support. The closing of a strait, or Sea Support, fails if the enemy intercepts it and wins.
fn keeps_station(world: &mut World, table: &mut Table, reaction: Reaction, sea: SeaId, purpose: Purpose) -> Flow<bool> {
    let force = SeaForce { power: reaction.power, leader: None, sea, purpose };
    // Rules interception and squadrons. Only the invader may intercept Sea Support or the closing of a strait.
    let invader = reaction.invasion.power;
    let outcome = interception::offer(world, table, invader, force, true, &[])?;
    let is_squadron_left = has_ships_in(world, reaction.power, sea);
    Ok(match outcome {
        Some(outcome) if sea_battle::is_beaten(outcome) => false,
        // Rule undecisive: Sea Support or the closing of a strait stands if a squadron is left.
        Some(Outcome::Draw | Outcome::CalledOff) => is_squadron_left,
        // Rule undecisive: even after a win, neither goes on with no squadron left. `None` is no interception.
        Some(Outcome::Won(_)) | None => is_squadron_left,
    })
}

fn has_ships_in(world: &World, power: PowerId, sea: SeaId) -> bool {
    !fleets::lying_in(world, power, sea).is_empty()
}

// Rules sea-support and targeted. A targeted power may support its Port Cities, and the enemy may intercept it.
pub fn support_ports(
    world: &mut World,
    table: &mut Table,
    invasion: &Invasion,
    cities: &[PlaceId],
) -> Flow<SmallVec<[PlaceId; 4]>> {
    let mut supported = SmallVec::new();
    for &power in &invasion.foes {
        let reaction = Reaction { invasion, power };
        let own: SmallVec<[PlaceId; 8]> =
            cities.iter().copied().filter(|&city| satrapy::owner(world, city) == Some(power)).collect();
        let mut held = SmallVec::<[SeaId; 4]>::new();
        for Support { sea, .. } in send_support(world, table, reaction, &own)? {
            if has_ships_in(world, power, sea) && keeps_station(world, table, reaction, sea, Purpose::Support)? {
                held.push(sea);
            }
        }
        // A later battle may have drawn the squadrons away.
        held.retain(|&mut sea| has_ships_in(world, power, sea));
        supported.extend(held.iter().flat_map(|&sea| ports_on(world.setup, &own, sea)));
    }
    Ok(supported)
}

/// Those of these Cities that are ports on a sea.
pub fn ports_on(setup: &Setup, cities: &[PlaceId], sea: SeaId) -> impl Iterator<Item = PlaceId> {
    cities.iter().copied().filter(move |&city| setup.map.places[city].ports.contains(&sea))
}

// Rules sea-support and squadrons. Sea Support is for the ports of one sea a squadron, which moves to that sea.
fn send_support(
    world: &mut World,
    table: &mut Table,
    reaction: Reaction,
    cities: &[PlaceId],
) -> Flow<SmallVec<[Support; 4]>> {
    let mut sent = SmallVec::new();
    while let Some(support) = choose_support(world, table, reaction, cities, &sent)? {
        fleets::sail(world, &[support.squadron], support.sea);
        story::supports(world, table, reaction.power, cities, support.sea);
        sent.push(support);
    }
    Ok(sent)
}

// Rule sea-support. A squadron in or beside a sea on the Satrapy's coast, where a port has no support yet.
fn choose_support(
    world: &World,
    table: &mut Table,
    reaction: Reaction,
    cities: &[PlaceId],
    sent: &[Support],
) -> Flow<Option<Support>> {
    let map = &world.setup.map;
    let lacks_support = |city: PlaceId| !sent.iter().any(|support| map.places[city].ports.contains(&support.sea));
    let is_free = |&squadron: &usize| sent.iter().all(|support| support.squadron != squadron);
    let support_in = |sea| {
        Some(Support { sea, squadron: fleets::within_reach(world, reaction.power, sea).into_iter().find(is_free)? })
    };
    let coasts = map.regions[reaction.invasion.target].coasts.iter().copied();
    let seas = coasts.filter(|&sea| ports_on(world.setup, cities, sea).any(lacks_support));
    let mut options: SmallVec<[Option<Support>; 4]> = seas.filter_map(support_in).map(Some).collect();
    // Rule routine: ports are always supported by sea, if the invader has no squadron that could intercept.
    let is_unopposed = |support: &Support| fleets::within_reach(world, reaction.invasion.power, support.sea).is_empty();
    let must_support = world.rules.settings.routine && options.iter().flatten().any(is_unopposed);
    if !must_support {
        options.push(None);
    }
    table.choose(Choice {
        ask: reaction.ask("support", &|| story::support_prompt(world, reaction)),
        options: &options,
        label: &|support| story::support_label(world, cities, support),
        advice: &|support| support.map_or(0, |support| advice::support(world, reaction, cities, support.sea)).into(),
        refusal: NO_REASON,
    })
}
