//! The sequence of a turn.

use super::{
    Phase, World, action, aftermath, capitals, civil_war, diplomacy, events, levy, order_of_armies, powers, recruiting,
    rule, setbacks, siege, taxes,
};
use crate::engine::{Flow, Table};
use crate::model::{Army, ById, Id, PowerId, RegionId, Season, Setup, Turn};

pub const TURNS_A_YEAR: Turn = 4;

pub fn is_winter(setup: &Setup, turn: Turn) -> bool {
    setup.calendar.date(turn).season == Some(Season::Winter)
}

// Rules first-winter, events and risings. Dated events come first, in every season.
pub fn open(world: &mut World, table: &mut Table) -> Flow<()> {
    world.own.phase = Phase::Councils(0);
    events::play_those_due(world, table)
}

// Rules first-winter, war, peace, levies and legions. Once a season, each power makes war and peace if it is winter,
// or else spends gold.
pub fn next_council(world: &mut World, table: &mut Table, next: usize) -> Flow<()> {
    let winter = is_winter(world.setup, world.board.turn);
    let has_business = |&power: &PowerId| match winter {
        true => powers::may_declare_war(world, power),
        false => levy::has_business(world, power),
    };
    let Some(power) = world.setup.powers.ids().skip(next).find(has_business) else {
        // Rules taxes, seasons and siege-roll. Armies act in spring, summer and autumn. They do nothing in winter, so
        // a siege waits then at no cost.
        world.own.phase = if winter { Phase::Close } else { begin_actions(world, table)? };
        return Ok(());
    };
    world.own.phase = Phase::Councils(power.index() + 1);
    if winter { diplomacy::council(world, table, power) } else { levy::council(world, table, power) }
}

// Rules seasons and legions. The armies that are to act are listed after the councils have raised legions, so their
// army may move at once.
fn begin_actions(world: &mut World, table: &mut Table) -> Flow<Phase> {
    let acts = active_or_at_war(world);
    let armies = || world.board.field_armies();
    // Rule minors: in peace, an inactive power's armies only recruit.
    let resting = Army::ids(armies().filter(|army| !acts[army.power()] && recruiting::can_recruit(world, army)));
    world.own.to_act = armies().filter(|army| acts[army.power()]).map(|army| army.id).collect();
    resting.into_iter().for_each(|army| recruiting::recruit(world, table, army));
    // Rule order: the armies roll as the season opens.
    order_of_armies::roll(world, table)?;
    Ok(Phase::Actions)
}

fn active_or_at_war(world: &World) -> ById<PowerId, bool> {
    let mut acts = world.board.active.clone();
    world.board.wars().iter().flat_map(|&(one, other)| [one, other]).for_each(|power| acts[power] = true);
    acts
}

// Rules seasons and battles. Every army acts in turn, and one in a closed province acts after the season's battles.
pub fn next_army(world: &mut World, table: &mut Table) -> Flow<()> {
    if world.own.to_act.is_empty() {
        world.own.phase = if world.board.battles.is_empty() { Phase::Close } else { Phase::Battles };
        return Ok(());
    }
    let army = order_of_armies::take_next(world, table);
    match world.board.find_army(army).map(|army| army.region) {
        Some(here) if is_closed(world, here) => world.own.waiting.push(army),
        Some(_) => action::take(world, table, army)?,
        None => {}
    }
    Ok(())
}

// Rule battles: a province is closed while its battle is open.
pub fn is_closed(world: &World, province: RegionId) -> bool {
    world.board.battles.iter().any(|battle| battle.key.region == province)
}

// Rule battles: an army next door may wait to meet the survivor.
pub fn can_wait(world: &World, army: &Army) -> bool {
    !world.board.battles.is_empty() && world.setup.map.neighbours(army.region).any(|next| is_closed(world, next))
}

// Rule battles: the season's battles are fought together, by `World::fight_on` (src/engine/battles.rs). Then the armies
// that waited act.
pub fn fight(world: &mut World, table: &mut Table) -> Flow<()> {
    if !world.board.battles.is_empty() {
        return world.fight_on(table, aftermath::take_losses, aftermath::conclude);
    }
    std::mem::swap(&mut world.own.to_act, &mut world.own.waiting);
    world.own.phase = Phase::Actions;
    Ok(())
}

// Rules first-winter, taxes, peace, capitals and civil-war. As a turn ends the map is settled. Winter's taxes follow.
pub fn close(world: &mut World, table: &mut Table) -> Flow<()> {
    settle_map(world, table)?;
    if is_winter(world.setup, world.board.turn) {
        taxes::collect(world, table);
    }
    // Rule recruits: provinces may give recruits again next season.
    world.own.drained.clear();
    setbacks::forget_old_ones(world);
    world.own.phase = Phase::Events;
    // Rule victory: after the last turn, or sooner, the great power with the most provinces wins. `World::end_turn`
    // (src/engine/world.rs) tests for the last turn, and `Rules::score` (src/engine/module.rs) counts the provinces.
    if ends_early(world) {
        world.finish_on_score(table, rule::VICTORY);
    } else {
        world.end_turn(table, rule::VICTORY);
    }
    Ok(())
}

// Rules civil-war, capitals and peace. Civil wars end, capitals are named, and trespassers go home, in that order.
/// Puts the map in order, after a season's fighting or a dated event. No battle may be open.
pub fn settle_map(world: &mut World, table: &mut Table) -> Flow<()> {
    civil_war::end_those_decided(world, table);
    capitals::replace_those_lost(world, table)?;
    diplomacy::send_trespassers_home(world, table);
    siege::end_those_of_own_citadels(world);
    Ok(())
}

// Rule victory: the campaign ends sooner if only one power is left, or no great one.
fn ends_early(world: &World) -> bool {
    let left = || world.setup.powers.ids().filter(|&power| powers::is_on_map(world, power));
    left().count() < 2 || left().all(|power| powers::is_minor(world, power))
}
