//! What a battle changes: its own forces at once, and the map when the season's results are all in.

use super::troops::{self, Fortune};
use super::{World, leaders, march, retreat, rule, siege, story};
use crate::engine::{Flow, Table};
use crate::model::{Army, ArmyIds, Battle, BattleResult, Outcome, Side};

/// Those of a side's armies that still exist.
fn armies(world: &World, battle: &Battle, side: Side) -> ArmyIds {
    Army::ids(battle.forces[side].contingents.iter().filter_map(|contingent| world.board.find_army(contingent.army)))
}

pub fn settle_forces(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
    let key = battle.key;
    for side in Side::BOTH {
        let leader = battle.forces[side].leader;
        let losses = &result.losses[side];
        // Rules morale, fortunes and weather. A win, a defeat or a draw changes morale, and bad weather does not.
        let fortune = match result.outcome {
            Outcome::Won(winner) => Some(if winner == side { Fortune::Won } else { Fortune::Lost }),
            Outcome::Draw => Some(Fortune::Drew),
            Outcome::CalledOff => None,
        };
        for army in armies(world, battle, side) {
            // Rule losses: the losses of a battle fought on the table replace the rolled ones, for `result` has them
            // and no dice were rolled (`await_result` in engine/battles.rs).
            let reason = || story::lost_in(world.setup, key);
            world.board.strike_off(table, army, &losses.units, rule::LOSSES, reason);
            fortune.into_iter().for_each(|fortune| troops::change_morale(world, army, fortune));
        }
        // Rules leader-lost and fame. A leader who falls rolls for his fate only if his side has lost.
        if let Some(leader) = leader.filter(|_| losses.general) {
            leaders::roll_fate(world, table, leader, key, result.outcome.loser() == Some(side))?;
        }
        if result.outcome.winner() == Some(side) {
            // Rule fame: a leader gains points for a victory (2, the setting `victory_fame`).
            leaders::add_fame(world, table, leader, world.rules.settings.victory_fame.0);
        }
    }
    Ok(())
}

pub fn settle_triban(world: &mut World, table: &mut Table, battle: &Battle, outcome: Outcome) -> Flow<()> {
    let triban = battle.key.region;
    let attacker_won = outcome == Outcome::Won(Side::Attacker);
    let besieger = world.board.siege(triban).map(|siege| world.board.army(siege.besieger).power());
    let is_relief_or_sally = besieger == Some(battle.key.powers.defender);
    // Rule relief: a relieving army or a sally breaks the siege by beating the besieger.
    match (attacker_won, is_relief_or_sally) {
        (true, true) => siege::raise(world, table, triban),
        (false, true) => story::relief_fails(world, table, triban),
        (_, false) => story::field_decided(world, table, battle.key, outcome),
    }
    for side in Side::BOTH {
        // Rules hordes and losses. After a battle, lost units become hordes, or an army with no regulars disperses.
        // Rule fortunes: a besieger that is left with no regulars has wasted away, even if it won the battle.
        // `make_fit` disperses it, and `troops::disperse` calls `siege::give_up`.
        armies(world, battle, side).into_iter().for_each(|army| troops::make_fit(world, table, army));
    }
    // Rule retreats: a beaten defender retires, and an attacker that does not win goes back.
    if attacker_won {
        for army in armies(world, battle, Side::Defender) {
            retreat::retire(world, table, army)?;
        }
    } else {
        for army in armies(world, battle, Side::Attacker) {
            let from = march::came_from(world, army);
            retreat::go_back(world, table, army, from)?;
        }
    }
    siege::lay(world, table, triban);
    Ok(())
}
