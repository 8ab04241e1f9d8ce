//! A battle by the strength tables. It reads nothing but the battle, so that other rules can borrow it.

use smallvec::SmallVec;

use super::cell::Cell;
use super::strength::{BattleRules, Combatant, Matchup, POINTS_A_UNIT, Scaling, Sum};
use super::tables::Ground;
use super::{rule, story};
use crate::engine::{Diced, Flow, Odds, Resolver, Subject, Table, Throw};
use crate::model::{Battle, Losses, Outcome, Points, Setup, Side, Sides, Situation, Unit, part_of};
use crate::rules::shared::casualties;

impl Resolver for BattleRules {
    // Rules diced-battle and weather. The ratio of the two strengths and a D8 give a cell, which gives the outcome.
    fn resolve(&self, setup: &Setup, table: &mut Table, battle: &Battle) -> Flow<Diced> {
        let sums = self.sums(setup, battle);
        let strengths = self.roll_strengths(setup, table, battle, &sums)?;
        let matchup = self.matchup(strengths);
        let cell = roll_cell(setup, table, battle, &matchup)?;
        let outcome = cell.outcome(matchup.stronger);
        let losses = Sides::try_from_fn(|side| {
            let won = outcome.winner() == Some(side);
            // Rules diced-battle and victor-losses. The cell's losses are the loser's, or both sides' in a draw. The
            // victor rolls for its own.
            let units = if won { self.roll_victors_losses(setup, table, battle, side)? } else { cell.losses.into() };
            let points = points_lost(&sums, side, outcome, units);
            Ok(self.losses(setup, table, battle, side, points, loses_leader(cell, outcome, side)))
        })?;
        Ok(Diced { outcome, losses, rule: rule::RESULT })
    }

    fn odds(&self, setup: &Setup, battle: &Battle) -> Odds {
        let sums = self.sums(setup, battle);
        let by_die =
            |side: Side| [1, 2, 3, 4, 5, 6].map(|die| self.strength(&sums[side], *self.tables.position.at(die)));
        let mut wins = Sides::<u64>::default();
        let defenders = by_die(Side::Defender);
        for attacker in by_die(Side::Attacker) {
            let outcomes = defenders.iter().flat_map(|&defender| self.matchup(Sides { attacker, defender }).outcomes());
            outcomes.filter_map(Outcome::winner).for_each(|winner| wins[winner] += 1);
        }
        Odds::of(wins, 6 * 6 * 8)
    }
}

impl BattleRules {
    // Rule other-armies: the ground is the region's own, which `World::battle` in engine/battles.rs puts in `country`.
    pub fn sums(&self, setup: &Setup, battle: &Battle) -> Sides<Sum> {
        let combatants = Sides::from_fn(|side| {
            let force = &battle.forces[side];
            let mut combatant = Combatant::of(setup, force.units(), force.morale, force.generalship);
            combatant.pool = force.pool();
            combatant
        });
        let larger = combatants.attacker.size().max(combatants.defender.size());
        // Rule other-armies: both armies are scaled until the larger has 12 to 16 units.
        let scaling = Scaling::of(larger);
        Sides::from_fn(|side| self.sum(combatants[side], Ground::of(battle.country), scaling))
    }

    // Rule position: each side rolls a die, which completes its sum.
    fn roll_strengths(
        &self,
        setup: &Setup,
        table: &mut Table,
        battle: &Battle,
        sums: &Sides<Sum>,
    ) -> Flow<Sides<Points>> {
        let who = |side: Side| setup.who(battle.key.powers[side]);
        let rolls = table.handful(Side::BOTH, |table, side| {
            table.roll(Throw::d6("position", Subject::Battle(battle.key), &|| story::position_die(self, who(side))))
        })?;
        Ok(Sides::from_fn(|side| {
            let position = *self.tables.position.at(rolls[side as usize].1);
            story::strength_working(self, table, who(side), &sums[side], position);
            self.strength(&sums[side], position)
        }))
    }

    // Rule victor-losses: the victor's die.
    fn roll_victors_losses(&self, setup: &Setup, table: &mut Table, battle: &Battle, victor: Side) -> Flow<Points> {
        let label = || story::victors_die(self, setup.who(battle.key.powers[victor]));
        let die = table.roll(Throw::d6("victor's losses", Subject::Battle(battle.key), &label))?;
        Ok(self.tables.victor_losses.at(die).0.into())
    }

    /// Shares `points` points between the pool and the units.
    fn losses(
        &self,
        setup: &Setup,
        table: &mut Table,
        battle: &Battle,
        side: Side,
        points: Points,
        leader_falls: bool,
    ) -> Losses {
        let force = &battle.forces[side];
        let fielded = force.units().filter(|unit| setup.kinds[unit.kind].troop.is_fielded());
        let size = fielded.clone().count() as Points * POINTS_A_UNIT + force.pool();
        let pool = part_of(points.min(size), force.pool(), size);
        // Rules diced-battle and other-armies. The points lost become whole units again, at 25 each.
        let count = (points - pool + POINTS_A_UNIT / 2) / POINTS_A_UNIT;
        let units = self.pick_fallen(table, Subject::Battle(battle.key), fielded, count as usize).into_vec();
        let general = leader_falls && force.leader.is_some() && battle.key.situation != Situation::Sea;
        Losses { units, pool, general, unnamed: 0 }
    }

    // Rules random-losses and losses. Regulars fall by lot, the general's own last (`casualties` in shared/mod.rs).
    pub fn pick_fallen(
        &self,
        table: &mut Table,
        subject: Subject,
        units: impl Iterator<Item = Unit>,
        count: usize,
    ) -> SmallVec<[Unit; 8]> {
        casualties(table, subject, units.filter(|unit| Some(unit.kind) != self.militia), count)
    }
}

// Rules diced-battle and result-table. A D8, on the row for the ratio of strengths.
fn roll_cell(setup: &Setup, table: &mut Table, battle: &Battle, matchup: &Matchup) -> Flow<Cell> {
    let stronger = setup.who(battle.key.powers[matchup.stronger]);
    story::ratio_working(table, matchup, stronger);
    let weaker = setup.who(battle.key.powers[matchup.stronger.other()]);
    let label = || story::result_die(matchup, stronger, weaker);
    let die = table.roll(Throw::d6("result", Subject::Battle(battle.key), &label).sided(8))?;
    let cell = matchup.band.value.0[die as usize - 1];
    story::cell_working(table, cell, stronger, weaker);
    Ok(cell)
}

// Rule other-armies: losses are scaled back: the loser's to its own size, and any others to the smaller army's.
fn points_lost(sums: &Sides<Sum>, side: Side, outcome: Outcome, units: Points) -> Points {
    let own = sums[side].combatant.size();
    let other = sums[side.other()].combatant.size();
    let size = if outcome.loser() == Some(side) { own } else { own.min(other) };
    Scaling::of(size).to_real(units * POINTS_A_UNIT)
}

// Rules leader-lost and result-table. A cell with G costs the loser its leader.
fn loses_leader(cell: Cell, outcome: Outcome, side: Side) -> bool {
    cell.leader_falls && outcome.loser() == Some(side)
}
