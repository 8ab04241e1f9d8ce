//! The random order in which armies act.

use smallvec::SmallVec;

use super::{World, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::ArmyId;

// Rule order: with `roll_for_order`, each army that is to act rolls a D20 as the season opens.
pub fn roll(world: &mut World, table: &mut Table) -> Flow<()> {
    world.own.order_rolls.clear();
    if !world.rules.settings.roll_for_order || world.own.to_act.len() < 2 {
        return Ok(());
    }
    // Rule order: with real dice, an army's place in the order can be typed as its roll.
    let rolls = table.handful(world.own.to_act.iter().copied(), |table, id| {
        let label = || story::order_die(world, id);
        table.roll(Throw::d6("order", Subject::Army(world.board.army(id)), &label).sided(20))
    })?;
    world.own.order_rolls = rolls.into_vec();
    world.own.order_rolls.sort_by_key(|&(_, roll)| roll);
    story::order_rolled(world, table);
    Ok(())
}

// Rules seasons and order. The next army to act is drawn by lot, among those tied for the lowest roll. Without
// `roll_for_order` no army has a roll, so all are tied and the order is random.
pub fn take_next(world: &mut World, table: &mut Table) -> ArmyId {
    let to_act = &world.own.to_act;
    let roll = |at: usize| world.own.order_rolls.iter().find(|(army, _)| *army == to_act[at]).map(|&(_, roll)| roll);
    let lowest = (0..to_act.len()).map(roll).min();
    let tied: SmallVec<[usize; 32]> = (0..to_act.len()).filter(|&at| Some(roll(at)) == lowest).collect();
    let next = tied[table.lot("next", Subject::Named("army"), tied.len())];
    world.own.to_act.swap_remove(next)
}
