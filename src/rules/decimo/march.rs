//! An army's move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{World, advice, relations, siege, story};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{Army, ArmyId, ById, Crossing, PowerId, RegionId, Terrain};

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

// Rule marches: an army at home moves only if its realm is at war, or borders a Triban that nobody holds.
pub fn movers(world: &World) -> Vec<ArmyId> {
    let board = &*world.board;
    let borders_free_land = who_borders_free_land(world);
    let may_move = |army: &&Army| {
        let power = army.power();
        let is_abroad = !board.holds(power, army.region);
        is_abroad || borders_free_land[power] || board.is_at_war(power)
    };
    board.field_armies().filter(may_move).map(|army| army.id).collect()
}

/// For each realm, whether it borders a Triban that nobody holds, and is active and so may enter it.
fn who_borders_free_land(world: &World) -> ById<PowerId, bool> {
    let board = &*world.board;
    let mut borders = board.active.map(|_| false);
    for (_, triban) in world.setup.map.regions.each().filter(|&(id, _)| board.holder(id).is_none()) {
        let neighbours = triban.links.iter().filter_map(|link| board.holder(link.to));
        neighbours.for_each(|power| borders[power] = board.active[power]);
    }
    borders
}

/// Where it comes in this season's marches, if it has marched or sallied.
pub fn place_in_order(world: &World, army: ArmyId) -> Option<usize> {
    world.own.marches.iter().position(|march| march.army == army)
}

/// Whether it has marched or sallied this season.
pub fn has_marched(world: &World, army: ArmyId) -> bool {
    place_in_order(world, army).is_some()
}

pub fn came_from(world: &World, army: ArmyId) -> Option<RegionId> {
    world.own.marches[place_in_order(world, army)?].from
}

// Rule marches: the armies move one by one, in an order set by lot.
pub fn next(world: &mut World, table: &mut Table, armies: &mut Vec<ArmyId>) -> Flow<()> {
    let id = armies.swap_remove(table.lot("next to move", Subject::Named("the armies"), armies.len()));
    let Some(army) = world.board.find_army(id) else { return Ok(()) };
    let order = table.choose(Choice {
        ask: Ask::new(army.power(), "move", Subject::Army(army), &|| story::order_prompt(world, army))
            .urgent(&|| story::order_alarm(world, army)),
        options: &orders(world, army),
        label: &|order| story::order_label(world, army, order),
        advice: &advice::on_orders(world, army),
        refusal: &|typed| story::order_refusal(world, army, typed),
    })?;
    match order {
        Order::Hold if is_pinned(world, army) => story::is_pinned(world, table, army),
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

// Rule marches: an army that an enemy has marched against cannot move, though a besieged one may still sally.
pub fn is_pinned(world: &World, army: &Army) -> bool {
    let mut foes = world.board.enemies_in(army.power(), army.region);
    !siege::is_besieged(world, army) && foes.any(|foe| has_marched(world, foe.id))
}

#[inline]
pub fn may_enter(world: &World, power: PowerId, triban: RegionId) -> bool {
    match world.board.holder(triban) {
        // Rules marches and wars. Only war permits invasion, and an inactive realm's armies do not invade.
        Some(holder) if world.board.at_war(power, holder) => world.board.active[power],
        // Rule marches: any realm's armies may enter their own Tribans and an ally's.
        Some(holder) => relations::are_friends(world, power, holder),
        // Rule marches: only an active realm's armies may enter a Triban that nobody holds.
        None => world.board.active[power],
    }
}

// Rules movement and table-rows. Rough country is woods (forest and tropical), desert (dry) and mountains (hilly).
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

// Rule movement: an army moves up to two Tribans: one next door, and then one `onward` from it.
fn orders(world: &World, army: &Army) -> SmallVec<[Order; 24]> {
    if is_pinned(world, army) {
        return SmallVec::from_slice(&[Order::Hold]);
    }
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
        // Rules movement and marches. Entering a hindrance ends the move, and so does a sea crossing.
        let ends_the_move = link.by == Crossing::Sea || is_hindrance(world, power, link.to);
        if !ends_the_move {
            let rank = if world.board.holds(power, link.to) { 1 } else { 2 };
            // Rule marches: a sea crossing is a whole move, so the second step is by land, as `neighbours` are.
            let onward = map.neighbours(link.to).filter(|&to| to != here && may_enter(world, power, to));
            onward.for_each(|to| ways.push((to, rank, link.to)));
        }
    }
    ways.sort_unstable();
    ways.dedup_by_key(|&mut (to, ..)| to);
    [Order::Hold].into_iter().chain(ways.iter().map(|&(to, _, from)| Order::Move { to, from })).collect()
}
