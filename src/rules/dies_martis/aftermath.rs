//! What a battle's result changes: first the two forces, and then the map.

use super::forces::{self, SMALLEST_FORCE};
use super::{World, assault, legions, retreat, rule, story};
use crate::engine::{Flow, Table};
use crate::model::{ArmyId, Battle, BattleResult, Fate, Outcome, Side, Sides, Situation};

// Rule losses: each side keeps the points that it still has on the table. `Witness::answer` (src/engine/result.rs) asks
// for them, and the rest are the `losses` that are taken off here.
pub fn take_losses(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
    let setup = world.setup;
    let title = || battle.key.title(setup);
    for side in Side::BOTH {
        let force = &battle.forces[side];
        let losses = &result.losses[side];
        // Rule storming: the walls and the army share their losses, by `Force::shares` (src/model/force.rs).
        for (army, share) in force.shares(losses.pool) {
            world.board.change_pool(table, army, -share, rule::LOSSES, || format!("Lost in the {}", title()));
            // Rule promotion: a broken legion is lost.
            let broken = || format!("Legions broken in the {}", title());
            world.board.strike_off(table, army, &losses.units, rule::PROMOTION, broken);
            // Rule promotion: legions not broken are graded anew. No hits are kept, so they are at full strength.
            if battle.key.situation != Situation::Rearguard {
                legions::after_battle(world, table, army, side, result.outcome);
            }
        }
        // Rule aftermath: a general who falls is dead, but a character rolls for his fate, in `settle`
        // (src/extras/characters/fate.rs).
        let has_fallen = losses.general;
        let is_character = force.commander.is_some();
        if let Some(leader) = force.leader.filter(|_| has_fallen && !is_character) {
            world.board.lose_leader(leader, Fate::Dead);
        }
    }
    Ok(())
}

/// For a battle that the referee has set up, which the rules do not conclude.
pub fn take_losses_and_pay_off(
    world: &mut World,
    table: &mut Table,
    battle: &Battle,
    result: &BattleResult,
) -> Flow<()> {
    take_losses(world, table, battle, result)?;
    let parts = battle.forces.iter().flat_map(|force| &force.contingents);
    parts.for_each(|part| remove_if_spent(world, table, part.army));
    Ok(())
}

// Rule aftermath: the beaten defender retreats, or else the attacker goes back.
pub fn conclude(world: &mut World, table: &mut Table, battle: &Battle, outcome: Outcome) -> Flow<()> {
    let armies = Sides::from_fn(|side| battle.forces[side].contingents[0].army);
    match battle.key.situation {
        Situation::Assault | Situation::Garrison => assault::conclude(world, table, battle, outcome)?,
        situation if defender_yields(situation, outcome) => defender_retreats(world, table, battle, armies)?,
        _ => attacker_goes_back(world, table, battle, armies, outcome)?,
    }
    armies.iter().for_each(|&army| remove_if_spent(world, table, army));
    story::siege_goes_on(world, table, battle.key.region);
    Ok(())
}

// Rules aftermath and rearguard. A beaten defender yields. If a rearguard wins, the attacker goes back instead.
fn defender_yields(situation: Situation, outcome: Outcome) -> bool {
    match situation {
        Situation::Rearguard => outcome != Outcome::Won(Side::Defender),
        _ => outcome == Outcome::Won(Side::Attacker),
    }
}

// Rules aftermath and defenders. A beaten defender retreats, and its power's other forces there go with it.
fn defender_retreats(world: &mut World, table: &mut Table, battle: &Battle, armies: Sides<ArmyId>) -> Flow<()> {
    remove_if_spent(world, table, armies.defender);
    let defenders = forces::ids_in(world.board, battle.key.powers.defender, battle.key.region);
    retreat::fall_back(world, table, &defenders, armies.attacker)
}

// Rule aftermath: an attacker that does not win goes back.
fn attacker_goes_back(
    world: &mut World,
    table: &mut Table,
    battle: &Battle,
    armies: Sides<ArmyId>,
    outcome: Outcome,
) -> Flow<()> {
    let id = armies.attacker;
    remove_if_spent(world, table, id);
    if world.board.find_army(id).is_none() {
        return Ok(());
    }
    let power = battle.key.powers.attacker;
    let is_beaten = outcome.loser() == Some(Side::Attacker);
    // Rule aftermath: the attacker goes back to where it came from, by sea if it came so, unless that way is shut.
    let way_back = battle.from.filter(|&from| retreat::is_way_back_open(world, power, from));
    match world.board.ruled_retreat(power, battle.key.region).or(way_back) {
        Some(from) => {
            story::goes_back(world, table, id, from, battle.key.situation);
            forces::relocate(world, table, id, from);
        }
        // Rule aftermath: a failed sally goes back inside.
        None if battle.key.situation == Situation::Sally => {
            story::returns_to_citadel(world, table, id, battle.key.region)
        }
        // Rule aftermath: with no way back, a beaten attacker retreats as a defender does. It stays put after a draw.
        None if is_beaten => retreat::fall_back(world, table, &[id], armies.defender)?,
        None => story::both_remain(world, table, battle.key.region),
    }
    Ok(())
}

fn remove_if_spent(world: &mut World, table: &mut Table, id: ArmyId) {
    if world.board.find_army(id).is_some_and(|army| army.points() == 0) {
        story::wiped_out(world, table, id);
    }
    pay_off_if_too_small(world, table, id);
}

// Rules aftermath and levies. A force under 250 points is paid off into the treasury.
pub fn pay_off_if_too_small(world: &mut World, table: &mut Table, id: ArmyId) {
    let Some(army) = world.board.find_army(id).filter(|army| army.points() < SMALLEST_FORCE) else { return };
    let power = army.power();
    let left = army.points();
    if left > 0 {
        story::paid_off(world, table, id);
    }
    let name = forces::disband(world, table, id, rule::AFTERMATH, || "Too few to keep the field".to_owned()).name;
    world.board.change_gold(table, power, left, rule::AFTERMATH, || format!("{name} is paid off"));
}
