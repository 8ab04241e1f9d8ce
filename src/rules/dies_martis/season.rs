//! The sequence of a turn.

use super::{Phase, World, action, battle, diplomacy, forces, levy, realm, rule, script, taxes, troops};
use crate::engine::{Flow, Subject, Table};
use crate::model::{ArmyId, Id, PowerId, RegionId, Season, Setup, Turn};

pub const TURNS_A_YEAR: Turn = 4;

pub fn is_winter(setup: &Setup, turn: Turn) -> bool {
    setup.calendar.date(turn).season == Some(Season::Winter)
}

pub fn open(world: &mut World, table: &mut Table) -> Flow<()> {
    world.own.phase = Phase::Councils(0);
    script::history(world, table)
}

// Rules war and levies.
pub fn hold_council(world: &mut World, table: &mut Table, next: usize) -> Flow<()> {
    let winter = is_winter(world.setup, world.board.turn);
    let has_business = |&power: &PowerId| match winter {
        true => diplomacy::has_a_voice(world, power),
        false => levy::has_business(world, power),
    };
    let Some(power) = world.setup.powers.ids().skip(next).find(has_business) else {
        world.own.phase = if winter { Phase::Close } else { call_to_arms(world, table) };
        return Ok(());
    };
    world.own.phase = Phase::Councils(power.index() + 1);
    if winter { diplomacy::council(world, table, power) } else { levy::council(world, table, power) }
}

// Rule minors.
fn call_to_arms(world: &mut World, table: &mut Table) -> Phase {
    let mut astir = world.board.active.clone();
    world.board.wars().iter().for_each(|&(one, other)| (astir[one], astir[other]) = (true, true));
    let armies = || world.board.field_armies();
    let resting: Vec<ArmyId> =
        armies().filter(|army| !astir[army.power()] && forces::room(army) > 0).map(|army| army.id).collect();
    world.own.to_act = armies().filter(|army| astir[army.power()]).map(|army| army.id).collect();
    resting.into_iter().for_each(|army| troops::recruit(world, table, army));
    Phase::Actions
}

// Rule seasons. The order is drawn as it is needed, so that nobody can know it ahead.
pub fn activate(world: &mut World, table: &mut Table) -> Flow<()> {
    if world.own.to_act.is_empty() {
        world.own.phase = if world.board.battles.is_empty() { Phase::Close } else { Phase::Battles };
        return Ok(());
    }
    let next = table.lot("next", Subject::Named("army"), world.own.to_act.len());
    let army = world.own.to_act.swap_remove(next);
    match world.board.find_army(army).map(|army| army.region) {
        Some(here) if is_closed(world, here) => world.own.waiting.push(army),
        Some(_) => action::take(world, table, army)?,
        None => {}
    }
    Ok(())
}

// Rule battles.
pub fn is_closed(world: &World, province: RegionId) -> bool {
    world.board.battles.iter().any(|battle| battle.key.region == province)
}

/// The armies that waited for the battles act once they are over.
pub fn fight(world: &mut World, table: &mut Table) -> Flow<()> {
    if !world.board.battles.is_empty() {
        return world.fight_on(table, battle::count_the_cost, battle::conclude);
    }
    std::mem::swap(&mut world.own.to_act, &mut world.own.waiting);
    world.own.phase = Phase::Actions;
    Ok(())
}

// Rules first-winter and victory.
pub fn close(world: &mut World, table: &mut Table) -> Flow<()> {
    realm::settle(world, table)?;
    if is_winter(world.setup, world.board.turn) {
        taxes::collect(world, table);
    }
    world.own.drained.clear();
    world.own.phase = Phase::Events;
    let standing = || world.setup.powers.ids().filter(|&power| realm::is_on_map(world, power));
    if standing().count() < 2 || standing().all(|power| world.rules.realms[power].minor) {
        world.finish_on_score(table, rule::VICTORY);
    } else {
        world.end_turn(table, rule::VICTORY);
    }
    Ok(())
}
