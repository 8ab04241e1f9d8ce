//! Units change armies.

use smallvec::SmallVec;

use super::catalogue::Units;
use super::{World, advice, rule, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, Points, Unit};

// Rule transfers: units are handed over between friendly armies in one territory.
pub fn can_hand_over(world: &World, from: &Army, to: &Army) -> bool {
    from.id != to.id && from.region == to.region && transferable(from).any(|unit| can_go(world, unit, from, to))
}

// Rule transfers: units go one by one, and one is swapped for another if there is no room for it.
pub fn hand_over(world: &mut World, table: &mut Table, from: ArmyId, to: ArmyId) -> Flow<()> {
    let spare: Units = transferable(world.board.army(from)).collect();
    let mut next_of_each = one_of_each_kind(spare.iter().copied());
    let mut sent = Units::new();
    while let Some(unit) = choose_unit(world, table, &next_of_each, from, to)? {
        if let Some(other) = choose_exchange(world, table, unit, from, to)? {
            transfer(world, table, other, to, from);
        }
        transfer(world, table, unit, from, to);
        offer_next_of_kind(&mut next_of_each, &spare, unit);
        sent.push(unit);
    }
    story::handed_over(world, table, from, to, &sent);
    // Rule under-strength: an army that hands over its last unit is gone.
    if world.board.army(from).points() == 0 {
        world.board.disband(table, from, rule::UNDER_STRENGTH, String::new);
    }
    Ok(())
}

/// Replaces a unit that has been sent with the next spare one of its kind, if there is one.
fn offer_next_of_kind(offered: &mut Units, spare: &[Unit], sent: Unit) {
    let at = offered.iter().position(|&unit| unit == sent).unwrap_or(0);
    match spare.iter().skip_while(|&&unit| unit != sent).skip(1).find(|later| later.kind == sent.kind) {
        Some(&next) => offered[at] = next,
        None => _ = offered.remove(at),
    }
}

fn choose_unit(world: &World, table: &mut Table, spare: &[Unit], from: ArmyId, to: ArmyId) -> Flow<Option<Unit>> {
    let from = world.board.army(from);
    let to = world.board.army(to);
    let able = spare.iter().copied().filter(|&unit| can_go(world, unit, from, to));
    let options: SmallVec<[Option<Unit>; 16]> = able.map(Some).chain([None]).collect();
    let prompt = || story::transfer_prompt(from, to);
    table.choose(Choice {
        ask: Ask::new(from.power(), "transfer", Subject::Power(from.power()), &prompt),
        options: &options,
        label: &|unit| story::transfer_label(world, from, unit),
        advice: &|unit| advice::on_transfer(unit),
        refusal: NO_REASON,
    })
}

fn choose_exchange(world: &World, table: &mut Table, unit: Unit, from: ArmyId, to: ArmyId) -> Flow<Option<Unit>> {
    let from = world.board.army(from);
    let to = world.board.army(to);
    if price(world, unit) <= room(world, to) {
        return Ok(None);
    }
    let prompt = || story::exchange_prompt(to);
    let other = table.choose(Choice {
        ask: Ask::new(from.power(), "exchange", Subject::Power(from.power()), &prompt),
        options: &one_of_each_kind(exchanges(world, unit, from, to)),
        label: &|other| story::exchange_label(world, to, other),
        advice: &|other| advice::on_exchange(world, other),
        refusal: NO_REASON,
    })?;
    Ok(Some(other))
}

// Rule transfers: any unit but the general's.
pub fn transferable(army: &Army) -> impl Iterator<Item = Unit> {
    army.units().iter().copied().filter(|unit| !unit.general)
}

fn one_of_each_kind(units: impl Iterator<Item = Unit>) -> Units {
    let mut firsts = Units::new();
    for unit in units {
        if firsts.iter().all(|first| first.kind != unit.kind) {
            firsts.push(unit);
        }
    }
    firsts
}

fn price(world: &World, unit: Unit) -> Points {
    world.setup.kinds[unit.kind].cost
}

fn room(world: &World, army: &Army) -> Points {
    world.rules.largest_army() - army.points()
}

// Rules armies and transfers. A unit goes only if the army stays within 600 points (`largest_army`), or by a swap.
fn can_go(world: &World, unit: Unit, from: &Army, to: &Army) -> bool {
    price(world, unit) <= room(world, to) || exchanges(world, unit, from, to).next().is_some()
}

/// The units that could go the other way, and leave both armies within the limit.
fn exchanges(world: &World, unit: Unit, from: &Army, to: &Army) -> impl Iterator<Item = Unit> {
    let prices = price(world, unit) - room(world, to)..=price(world, unit) + room(world, from);
    transferable(to).filter(move |&other| other.kind != unit.kind && prices.contains(&price(world, other)))
}

fn transfer(world: &mut World, table: &mut Table, unit: Unit, from: ArmyId, to: ArmyId) {
    let setup = world.setup;
    world.board.strike_off(table, from, &[unit], rule::TRANSFERS, || story::unit_sent(setup, unit));
    world.board.enlist(table, to, &[unit], rule::TRANSFERS, || story::unit_received(setup, unit));
}
