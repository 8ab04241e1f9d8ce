//! Keeping a club's own score.

use super::common::SCORING;
use super::{Rules, Table, Weight, World};
use crate::model::{Battle, BattleResult, Board, PowerId, Setup, Side, words};

// Rule scoring: each side's prestige from a battle, as `Scoring::earned` counts it.
pub(super) fn score_battle(
    setup: &Setup,
    board: &mut Board,
    table: &mut Table,
    battle: &Battle,
    result: &BattleResult,
) {
    let Some(scoring) = setup.scoring else { return };
    for side in Side::BOTH {
        let power = battle.key.powers[side];
        let earned = scoring.earned(setup, battle, result, side);
        let points: i32 = earned.iter().map(|(points, _)| points).sum();
        if !earned.is_empty() {
            *board.prestige.from_battles.entry(power).or_default() += points;
            let feats = || words::list(earned.iter().map(|(points, feat)| format!("{points} for {feat}")));
            tell(setup, board, table, power, feats);
        }
    }
}

impl<R: Rules> World<'_, R> {
    // Rule scoring: prestige for cities taken, which have passed from one power to another since the last count.
    pub(super) fn score_cities(&mut self, table: &mut Table) {
        let Some(points) = self.setup.scoring.map(|scoring| scoring.city).filter(|&points| points != 0) else { return };
        let cities = self.board.cities(self.setup);
        let before = std::mem::take(&mut self.board.prestige.masters);
        let are_the_same_cities = before.len() == cities.len();
        for (&(city, master), &old_master) in cities.iter().zip(&before).filter(|_| are_the_same_cities) {
            let was_taken_from_a_power = old_master.is_some() && master != old_master;
            if was_taken_from_a_power && let Some(captor) = master {
                *self.board.prestige.besides.entry(captor).or_default() += points;
                tell(self.setup, self.board, table, captor, || format!("{points} for {city}"));
            }
        }
        self.board.note_cities(self.setup);
    }
}

fn tell(setup: &Setup, board: &Board, table: &mut Table, power: PowerId, feats: impl FnOnce() -> String) {
    let total = board.prestige.of(power);
    let text = || format!("{} {}, making {total} prestige.", setup.who(power).does("score"), feats());
    table.tell_as(Weight::news_if(setup.is_won_by_prestige()), SCORING, text);
}
