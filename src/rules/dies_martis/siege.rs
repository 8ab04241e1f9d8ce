//! Sieges. A siege's `rounds` are its payments.

use super::{World, booty, conquest, forces, legions, rule, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{Army, ArmyId, Points, RegionId, Siege, words};

// Rule sieges: 250 points a season.
pub const PAYMENT: Points = 250;

// Rules sieges and siege-roll. The chance in 6 that the citadel falls. There is no roll for the first payment. It falls
// on 1 to 4 at the second (the setting `first_siege_roll`). Each payment adds 2, up to 5, for a 6 always fails.
pub fn chance(world: &World, payment: u32) -> u32 {
    if payment < 2 {
        return 0;
    }
    let at_second_payment = world.rules.settings.first_siege_roll.0 as u32;
    let later_payments = payment - 2;
    (at_second_payment + 2 * later_payments).min(5)
}

/// What an army's power has paid towards the siege of the citadel where it stands.
pub fn payments(world: &World, army: &Army) -> u32 {
    let is_ours = |siege: &&Siege| world.board.army(siege.besieger).power() == army.power();
    world.board.siege(army.region).filter(is_ours).map_or(0, |siege| siege.rounds)
}

/// Whether the army's own power is besieging the citadel where it stands.
pub fn is_under_way(world: &World, army: &Army) -> bool {
    payments(world, army) > 0
}

// Rule siege-roll. Each payment needs 1,500 points in hand, and no enemy army in the field there.
// `forces::holds_the_field` tests both.
pub fn can_press(world: &World, army: &Army) -> bool {
    has_citadel_to_take(world, army) && forces::holds_the_field(world, army)
}

// Rules siege-roll and war. Only one power besieges a citadel at a time, and it must be at war with the holder.
/// Whether there is an enemy citadel here that no other power is besieging.
pub fn has_citadel_to_take(world: &World, army: &Army) -> bool {
    let here = army.region;
    let is_enemy_land = world.board.holder(here).is_some_and(|holder| world.board.at_war(army.power(), holder));
    let has_citadel = || world.setup.map.citadel(here).is_some();
    let another_power_besieges = || world.board.siege(here).is_some() && !is_under_way(world, army);
    is_enemy_land && has_citadel() && !another_power_besieges()
}

// Rule sieges: a payment, and then a roll for any but the first.
pub fn press(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<()> {
    let payment = pay(world, table, id);
    let army = world.board.army(id);
    let chance = chance(world, payment);
    if chance == 0 {
        story::lays_siege(world, table, army);
        return Ok(());
    }
    // Rules sieges and siege-roll. The citadel falls on a roll of its chance or less.
    let roll = table.roll(Throw::d6("siege", Subject::Army(army), &|| story::siege_die(world, army.region, chance)))?;
    if roll > chance as i32 {
        story::holds_out(world, table, army);
        return Ok(());
    }
    story::citadel_falls(world, table, army);
    capture(world, table, id)
}

// Rules sieges and siege-roll. Each season of a siege costs the army 250 points for good. Only the action of besieging
// pays, so a siege waits at no cost while the army does something else there.
/// Returns the count of payments.
fn pay(world: &mut World, table: &mut Table, id: ArmyId) -> u32 {
    let here = world.board.army(id).region;
    let rounds = payments(world, world.board.army(id)) + 1;
    // Rule legion-cost: a legion may be broken up to pay for a siege.
    legions::break_up_to_pay(world, table, id, PAYMENT);
    let reason =
        || format!("The {} payment for the siege of {}", words::ordinal(rounds), story::citadel(world.setup, here));
    world.board.change_pool(table, id, -PAYMENT, rule::SIEGES, reason);
    world.board.end_siege(here);
    world.board.sieges.push(Siege { region: here, besieger: id, rounds });
    rounds
}

// Rules siege-roll and thirds. The province falls with its citadel, and so do the armies inside.
pub fn capture(world: &mut World, table: &mut Table, victor: ArmyId) -> Flow<()> {
    let power = world.board.army(victor).power();
    let here = world.board.army(victor).region;
    let loser = world.board.holder(here).filter(|&holder| holder != power);
    let inside = loser.map(|loser| forces::ids_in(world.board, loser, here)).unwrap_or_default();
    world.board.end_siege(here);
    booty::taken_with_citadel(world, table, &inside, victor)?;
    conquest::hand_over(world, table, here, power);
    Ok(())
}

// Rule siege-roll: leaving or being driven off ends a siege, unless another of that power's forces stays.
pub fn leave(world: &mut World, table: &mut Table, id: ArmyId) {
    let Some(at) = world.board.sieges.iter().position(|siege| siege.besieger == id) else { return };
    let power = world.board.army(id).power();
    let here = world.board.sieges[at].region;
    match forces::ids_in(world.board, power, here).into_iter().find(|&comrade| comrade != id) {
        Some(comrade) => world.board.sieges[at].besieger = comrade,
        None => raise(world, table, here),
    }
}

// Rule sieges: a siege that is raised starts again from nothing, for its payments are forgotten with it.
pub fn raise(world: &mut World, table: &mut Table, province: RegionId) {
    world.board.end_siege(province);
    story::siege_raised(world, table, province);
}

/// An event, or the end of a civil war, may hand a besieger the citadel.
pub fn end_those_of_own_citadels(world: &mut World) {
    let mut sieges = std::mem::take(&mut world.board.sieges);
    sieges.retain(|siege| !world.board.holds(world.board.army(siege.besieger).power(), siege.region));
    world.board.sieges = sieges;
}
