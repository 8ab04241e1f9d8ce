//! Buying units, for an army in the field or for a new one.

use smallvec::SmallVec;

use super::catalogue::{Basket, Units};
use super::{World, advice, rule, story};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{ArmyId, Muster, Points, PowerId, RegionId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Buyer {
    Army(ArmyId),
    NewArmy(RegionId),
}

/// The points that the buyer must buy, and the most that it may.
// Rules armies and recruiting. A new army needs 200 points (`smallest_army`), and none may pass 600 (`largest_army`).
fn limits(world: &World, power: PowerId, buyer: Buyer) -> (Points, Points) {
    // Rules under-strength and spending. An army of any size may be rebuilt, as far as the gold goes.
    let (need, has) = match buyer {
        Buyer::Army(army) => (0, world.board.army(army).points()),
        Buyer::NewArmy(_) => (world.rules.smallest_army(), 0),
    };
    let gold = world.board.treasury(power);
    let room_in_army = world.rules.largest_army() - has;
    (need, gold.min(room_in_army))
}

pub fn can_buy(world: &World, power: PowerId, buyer: Buyer) -> bool {
    let (need, room) = limits(world, power, buyer);
    world.rules.homelands[power].catalogue.least_outlay(need.max(1)) <= room
}

/// For a buyer that can buy something: whether it can buy what its army list calls for.
pub fn has_usual_mix(world: &World, power: PowerId, buyer: Buyer) -> bool {
    let (need, room) = limits(world, power, buyer);
    need > 0 || world.rules.homelands[power].catalogue.cheapest_usual() <= room
}

pub fn basket<'a>(world: &World<'a>, power: PowerId, buyer: Buyer) -> Basket<'a> {
    let (need, room) = limits(world, power, buyer);
    let roster = if let Buyer::Army(army) = buyer { world.board.army(army).units() } else { &[] };
    Basket::new(&world.rules.homelands[power].catalogue, roster, need, room)
}

// Rule recruiting: reinforcing with the usual mix.
pub fn buy_usual_mix(world: &mut World, table: &mut Table, power: PowerId, buyer: Buyer) {
    let units = basket(world, power, buyer).filled().units;
    pay_for(world, table, power, buyer, units);
}

// Rule recruiting: picking units instead.
pub fn pick_units(world: &mut World, table: &mut Table, power: PowerId, buyer: Buyer) -> Flow<()> {
    let mut basket = basket(world, power, buyer);
    loop {
        // Rule armies: picking for a new army cannot stop short of 200 points.
        let may_stop = basket.need <= 0;
        let done = may_stop.then_some(None);
        let options: SmallVec<[Option<usize>; 16]> = basket.allowed().map(Some).chain(done).collect();
        let words = story::UnitQuestion { world, power, buyer, basket: &basket };
        let pick = table.choose(Choice {
            ask: Ask::new(power, "buy", Subject::Power(power), &|| words.prompt()),
            options: &options,
            label: &|ware| words.label(ware),
            advice: &|ware| advice::on_ware(&basket, ware),
            refusal: &|typed| words.refusal(typed),
        })?;
        let Some(ware) = pick else { break };
        basket.add(ware);
    }
    if !basket.units.is_empty() {
        pay_for(world, table, power, buyer, basket.units);
    }
    Ok(())
}

// Rules spending and recruiting. A unit, new or a replacement, costs as much gold as it has points.
fn pay_for(world: &mut World, table: &mut Table, power: PowerId, buyer: Buyer, mut units: Units) {
    units.sort_unstable_by_key(|unit| (unit.kind, !unit.general));
    world.board.number(power, &mut units);
    let setup = world.setup;
    let gold = setup.cost(&units);
    let (army, rule) = match buyer {
        Buyer::Army(army) => (army, rule::SPENDING),
        Buyer::NewArmy(home) => (raise_army(world, table, power, home), rule::ARMIES),
    };
    world.board.change_gold(table, power, -gold, rule, || story::gold_spent(setup, buyer, &units));
    world.board.enlist(table, army, &units, rule, || story::units_bought(setup, &units));
    story::purchase(world, table, rule, buyer, army, gold);
}

/// An army with no units yet, under a leader who has none if there is one.
fn raise_army(world: &mut World, table: &mut Table, power: PowerId, home: RegionId) -> ArmyId {
    let rules = world.rules;
    let board = &*world.board;
    let leader = board.leaders_of(power).find(|&leader| board.armies().iter().all(|army| army.leader != Some(leader)));
    let homes = rules.homelands[power].homes.iter().filter(|known| known.region == home).map(|home| &home.army_name);
    let mut names = leader.map(|leader| &rules.army_names[leader]).into_iter().chain(homes);
    let muster = Muster { leader, ..Muster::new(names.next().cloned().unwrap_or_default(), power, home) };
    world.board.raise(table, muster, rule::ARMIES, String::new)
}
