//! Destroyed units may come back. Other modules can borrow it.

use super::catalogue::Units;
use super::story;
use crate::engine::{Flow, Recovery, Subject, Table, Throw};
use crate::model::{Battle, BattleKey, BattleResult, Quality, Setup, Side, Sides, Troop, Unit};

/// It rolls for units alone, so points that are tied to none stay lost.
pub struct RecoveryTable;

impl Recovery for RecoveryTable {
    fn recover(
        &self,
        setup: &Setup,
        table: &mut Table,
        battle: &Battle,
        result: &BattleResult,
    ) -> Flow<Sides<Vec<Unit>>> {
        Sides::try_from_fn(|side| {
            roll(setup, table, battle.key, side, result.outcome.winner(), &result.losses[side].units)
                .map(Units::into_vec)
        })
    }
}

// Rule recovery-table: a die for each unit destroyed. Gives those of one side's that return.
pub fn roll(
    setup: &Setup,
    table: &mut Table,
    battle: BattleKey,
    side: Side,
    winner: Option<Side>,
    fallen: &[Unit],
) -> Flow<Units> {
    let power = battle.powers[side];
    let rolls = table.handful(fallen.iter().copied(), |table, unit| {
        let class = class(setup, unit);
        // Rules recovery-table and draws. It returns on the score that it `needs`. In a draw both roll as losers.
        let has_won = winner == Some(side);
        let needs = needs(class, has_won);
        let label = || story::recovery_die(setup, power, unit, class, needs);
        Ok(table.roll(Throw::d6("recovery", Subject::Battle(battle), &label))? >= needs)
    })?;
    let back: Units = rolls.into_iter().filter(|&(_, returns)| returns).map(|(unit, _)| unit).collect();
    story::recovered(setup, table, power, fallen, &back);
    Ok(back)
}

// Rules classes and recovery-table. A unit's class is its quality on the price list, with raw counted as regular.
// The general's unit is always elite.
fn class(setup: &Setup, unit: Unit) -> Quality {
    let kind = &setup.kinds[unit.kind];
    if unit.general || is_elite(kind.troop) { Quality::Elite } else { kind.quality.max(Quality::Regular) }
}

// Rules classes and recovery-table. Cavalry, knights and elephants are always elite.
pub fn is_elite(troop: Troop) -> bool {
    matches!(troop.counts_as().name(), "cavalry" | "knights" | "elephants")
}

// Rule recovery-table: the winner needs 4 for a regular unit, 3 for a veteran and 2 for an elite; the loser 5, 4 and 3.
pub fn needs(class: Quality, won: bool) -> i32 {
    let (for_the_winner, for_the_loser) = match class {
        Quality::Raw | Quality::Regular => (4, 5),
        Quality::Veteran => (3, 4),
        Quality::Elite => (2, 3),
    };
    if won { for_the_winner } else { for_the_loser }
}
