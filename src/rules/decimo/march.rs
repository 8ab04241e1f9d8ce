//! An army's move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{World, advice, relations, siege, story};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{Army, ArmyId, Crossing, PowerId, RegionId, Terrain};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct March {
    pub army: ArmyId,
    /// The last Triban that it passed through; none for a sally.
    pub from: Option<RegionId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Hold,
    Sally,
    Move { to: RegionId, from: RegionId },
}

// Rule marches: an army moves only if it is at war, is abroad, or has free land beside its realm.
pub fn movers(world: &World) -> Vec<ArmyId> {
    let board = &*world.board;
    let mut has_cause = board.active.map(|_| false);
    board.wars().iter().flat_map(|&(one, other)| [one, other]).for_each(|power| has_cause[power] = true);
    for (_, triban) in world.setup.map.regions.each().filter(|&(id, _)| board.holder(id).is_none()) {
        let neighbours = triban.links.iter().filter_map(|link| board.holder(link.to));
        neighbours.for_each(|power| has_cause[power] |= board.active[power]);
    }
    let may_move = |army: &&Army| has_cause[army.power()] || !board.holds(army.power(), army.region);
    board.field_armies().filter(may_move).map(|army| army.id).collect()
}

/// Where it comes in this season's marches, if it has marched or sallied.
pub fn place_in_order(world: &World, army: ArmyId) -> Option<usize> {
    world.own.marches.iter().position(|march| march.army == army)
}

pub fn came_from(world: &World, army: ArmyId) -> Option<RegionId> {
    world.own.marches[place_in_order(world, army)?].from
}

// Rule marches: the armies move one by one, in an order set by lot.
pub fn next(world: &mut World, table: &mut Table, armies: &mut Vec<ArmyId>) -> Flow<()> {
    let id = armies.swap_remove(table.lot("next to move", Subject::Named("the armies"), armies.len()));
    let Some(army) = world.board.find_army(id).filter(|army| !is_pinned(world, army)) else { return Ok(()) };
    let order = table.choose(Choice {
        ask: Ask::new(army.power(), "move", Subject::Army(army), &|| story::order_prompt(world, army))
            .urgent(&|| story::order_alarm(world, army)),
        options: &orders(world, army),
        label: &|order| story::order_label(world, army, order),
        advice: &advice::on_orders(world, army),
        refusal: &|typed| story::order_refusal(world, army, typed),
    })?;
    match order {
        Order::Hold => {}
        // Rules relief and meetings. An army that chooses to sally counts as having marched, and so meets the besieger.
        Order::Sally => {
            story::prepares_to_sally(world, table, army);
            world.own.marches.push(March { army: id, from: None });
        }
        Order::Move { to, from } => {
            story::marches(world, table, army, to, from);
            // Rule relief: a siege ends when the besieger leaves.
            siege::give_up(world, table, id);
            world.board.move_army(id, to);
            world.own.marches.push(March { army: id, from: Some(from) });
        }
    }
    Ok(())
}

// Rule marches: an army that an enemy has marched against cannot move.
fn is_pinned(world: &World, army: &Army) -> bool {
    let mut foes = world.board.enemies_in(army.power(), army.region);
    !siege::is_besieged(world, army) && foes.any(|foe| place_in_order(world, foe.id).is_some())
}

// Rules marches and wars. Its own Tribans and an ally's; and, if it is active, an enemy's and those nobody holds.
#[inline]
pub fn may_enter(world: &World, power: PowerId, triban: RegionId) -> bool {
    match world.board.holder(triban) {
        Some(holder) if !world.board.at_war(power, holder) => relations::are_friends(world, power, holder),
        _ => world.board.active[power],
    }
}

// Rules movement and table-rows. The country that counts as woods, desert and mountains.
fn is_rough(world: &World, triban: RegionId) -> bool {
    matches!(
        world.setup.map.regions[triban].terrain,
        Terrain::Forest | Terrain::Tropical | Terrain::Dry | Terrain::Hilly
    )
}

// Rules movement and marches. Rough country, and a Triban that an enemy defends, are hindrances.
pub fn is_hindrance(world: &World, power: PowerId, triban: RegionId) -> bool {
    is_rough(world, triban) || world.board.has_enemy_in(power, triban)
}

// Rules movement and marches. Up to two Tribans, but a hindrance or a sea crossing ends the move.
fn orders(world: &World, army: &Army) -> SmallVec<[Order; 24]> {
    // Rules marches and meetings. A besieged army can only sally, and that is its own choice.
    if siege::is_besieged(world, army) {
        return SmallVec::from_slice(&[Order::Hold, Order::Sally]);
    }
    let map = &world.setup.map;
    let power = army.power();
    let here = army.region;
    // The shortest way to each comes first, and then one through the realm's own land.
    let mut ways = SmallVec::<[(RegionId, u8, RegionId); 48]>::new();
    for link in map.regions[here].links.iter().filter(|link| may_enter(world, power, link.to)) {
        ways.push((link.to, 0, here));
        // Rules movement and marches. No second Triban after a hindrance or a sea crossing.
        if link.by != Crossing::Sea && !is_hindrance(world, power, link.to) {
            let rank = if world.board.holds(power, link.to) { 1 } else { 2 };
            // Rule marches: nor is the second step by sea (`Map::neighbours` in model/map.rs).
            let onward = map.neighbours(link.to).filter(|&to| to != here && may_enter(world, power, to));
            onward.for_each(|to| ways.push((to, rank, link.to)));
        }
    }
    ways.sort_unstable();
    ways.dedup_by_key(|&mut (to, ..)| to);
    [Order::Hold].into_iter().chain(ways.iter().map(|&(to, _, from)| Order::Move { to, from })).collect()
}
