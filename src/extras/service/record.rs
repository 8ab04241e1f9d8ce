//! What a battle adds to the records of those who fought it.

use super::{Service, story};
use crate::engine::{ExtraWorld, Table};
use crate::model::{Battle, BattleResult, Board, Honour, Outcome, Regiment, RegimentId, Side};

/// The rolls keep no more than this for a unit. Its page finds the rest in the journal.
const HONOURS_KEPT: usize = 2;

/// Its result, unless the armies never met or no unit in it has a record.
pub fn fought(battle: &Battle) -> Option<&BattleResult> {
    let has_records = battle.forces.iter().any(|force| !force.regiments.is_empty());
    battle.result.as_ref().filter(|result| has_records && result.outcome != Outcome::CalledOff)
}

pub fn took_part(battle: &Battle, regiment: &Regiment) -> bool {
    battle.forces.iter().flat_map(|force| &force.regiments).any(|other| other.id == regiment.id)
}

// Rule records.
pub fn count_battle(board: &mut Board, battle: &Battle, result: &BattleResult) {
    for side in Side::BOTH {
        for present in &battle.forces[side].regiments {
            let Some(regiment) = board.regiment_mut(present.id) else { continue };
            regiment.battles += 1;
            regiment.won += u32::from(result.outcome.winner() == Some(side));
            regiment.distinctions += u32::from(result.distinguished == Some(present.id));
        }
    }
}

// Rule records. Renews the copies in the open battles that a settled one's units are still to fight, and gives their
// places on the board.
pub fn carry_forward(board: &mut Board, settled: &Battle) -> Vec<usize> {
    let shares_a_unit = |later: &Battle| {
        later.forces.iter().flat_map(|force| &force.regiments).any(|regiment| took_part(settled, regiment))
    };
    let places: Vec<usize> = (0..board.battles.len()).filter(|&at| shares_a_unit(&board.battles[at])).collect();
    for &at in &places {
        for side in Side::BOTH {
            let as_now = |copy: &Regiment| board.rolls().find(copy.id).unwrap_or(copy).clone();
            let renewed = board.battles[at].forces[side].regiments.iter().map(as_now).collect();
            board.battles[at].forces[side].regiments = renewed;
        }
    }
    places
}

// Rules honours and distinction.
pub fn award_honours(world: &mut ExtraWorld<Service>, table: &mut Table, battle: &Battle, result: &BattleResult) {
    let setup = world.setup;
    let honour = Honour(battle.key.region, battle.key.turn);
    if let Some(winner) = result.outcome.winner().filter(|_| result.is_crushing(setup, &battle.forces)) {
        battle.forces[winner].regiments.iter().for_each(|regiment| award(world.board, regiment.id, honour));
        story::crushing_victory(setup, table, battle, result, winner, honour);
    }
    if let Some(regiment) = result.distinguished.and_then(|id| world.board.rolls().find(id)) {
        story::distinguished(setup, table, battle, regiment);
        award(world.board, regiment.id, honour);
    }
}

fn award(board: &mut Board, id: RegimentId, honour: Honour) {
    let Some(regiment) = board.regiment_mut(id).filter(|regiment| !regiment.honours.contains(&honour)) else { return };
    if regiment.honours.len() == HONOURS_KEPT {
        regiment.honours.remove(0);
    }
    regiment.honours.push(honour);
}
