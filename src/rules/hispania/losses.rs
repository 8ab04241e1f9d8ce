//! What a battle does to the armies that fought it.

use super::catalogue::Units;
use super::{World, conquest, recovery, rule, story};
use crate::engine::{Flow, Table};
use crate::model::{Army, ArmyId, Battle, BattleKey, BattleResult, Points, Role, Side, Unit};

pub fn settle(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
    Side::BOTH.into_iter().try_for_each(|side| settle_side(world, table, battle, side, result))
}

// Rules recovery-table and classes. Only units removed from the table (`losses.units`) roll to return.
fn settle_side(world: &mut World, table: &mut Table, battle: &Battle, side: Side, result: &BattleResult) -> Flow<()> {
    let force = &battle.forces[side];
    let losses = &result.losses[side];
    let winner = result.outcome.winner();
    let armies = || force.contingents.iter().filter_map(|part| world.board.find_army(part.army));
    let garrison = armies().find(|army| army.role == Role::Garrison).map_or(&[][..], Army::units);
    // Rule lone-garrison: no garrison rolls for its losses.
    let mut lost: Units = losses.units.iter().copied().filter(|unit| !garrison.contains(unit)).collect();
    let garrison_had_losses = lost.len() < losses.units.len();
    let recovered = recovery::roll(world.setup, table, battle.key, side, winner, &lost)?;
    lost.retain(|unit| !recovered.contains(unit));
    // Rule classes: a general who is struck down lives. If he is a character, more is told of him later.
    let is_struck_down = losses.general;
    let is_a_character = force.commander.is_some();
    if is_struck_down
        && !is_a_character
        && let Some(leader) = armies().find_map(|army| army.leader)
    {
        story::general_lives(world, table, leader);
    }
    let is_beaten = winner == Some(side.other());
    // Rules recovery-table and transfers. Units that do not return are struck off. An army that stood by loses none.
    for (army, pool) in force.shares(losses.pool) {
        match world.board.find_army(army).map(|army| army.role) {
            Some(Role::Field) => strike_off(world, table, battle.key, army, &lost, pool),
            // Rules lone-garrison and garrisons. A garrison that is beaten is disbanded.
            Some(Role::Garrison) if is_beaten => conquest::disband_garrison(world, table, army),
            // Rule lone-garrison: one that holds is at full strength for nothing, since no unit of it is struck off.
            Some(Role::Garrison) if garrison_had_losses => story::garrison_restored(world, table, battle.key.region),
            _ => {}
        }
    }
    Ok(())
}

// Rule under-strength: an army with no units left is gone. Only a referee gives these armies a `pool` to lose.
fn strike_off(world: &mut World, table: &mut Table, key: BattleKey, id: ArmyId, lost: &[Unit], pool: Points) {
    let setup = world.setup;
    let army = world.board.army(id);
    let units: Units = lost.iter().copied().filter(|unit| army.units().contains(unit)).collect();
    let pool = army.pool().min(pool);
    world.board.strike_off(table, id, &units, rule::RECOVERY, || story::units_lost(setup, key, &units));
    // Rule classes: points that are tied to no unit do not roll.
    world.board.change_pool(table, id, -pool, rule::CLASSES, || story::lost_in(setup, key));
    if world.board.army(id).points() == 0 {
        story::wiped_out(table, world.board.army(id));
        world.board.disband(table, id, rule::UNDER_STRENGTH, String::new);
    }
}
