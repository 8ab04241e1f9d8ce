//! The dice for an announced battle, which other rules may borrow.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::checks::{BattleLine, Class, ClassCounts, SEA_RATING, verdict};
use super::fight::{Fight, Fighter, Fighters};
use super::odds::MOST_COUNTED_DICE;
use super::odds_cache::percentages;
use crate::engine::{Diced, Flow, Odds, Resolver, Subject, Table};
use crate::model::{Battle, Force, KindId, Losses, Outcome, Points, Quality, Setup, Side, Sides, Situation, Unit};
use crate::rules::hubris::rule;
use crate::rules::hubris::story::{self, FightWords};
use crate::rules::shared::casualties;

// Rule hubris-dice: the larger of two scaled armies has 12 commands.
const MOST_LENT_COMMANDS: i64 = 12;
// Rule hubris-dice: three squadrons for a fleet with no ships listed.
const UNLISTED_SQUADRONS: u32 = 3;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub enum BattleDice {
    Own {
        legions: Vec<KindId>,
    },
    /// Under the rules of another module.
    #[default]
    Lent,
}

// Rule rough: the defenders strike first against a Force that has just come into Rough Terrain.
// Rules control and rough. Forest, hills and tropics are Rough Terrain. See `Terrain::is_rough` in model/map.rs.
pub fn defenders_strike_first(battle: &Battle) -> bool {
    let has_just_come_in = battle.from.is_some();
    let is_on_land = battle.key.situation != Situation::Sea;
    is_on_land && has_just_come_in && battle.country.is_rough()
}

// Rule on-the-table: a broken command is Routed, and the rule for who wins proposes the winner.
pub fn verdict_of_the_table(setup: &Setup, battle: &Battle, broken: &Sides<Vec<Unit>>) -> Outcome {
    let class = |unit: Unit| BattleDice::Lent.class(setup, unit.kind);
    verdict(Sides::from_fn(|side| {
        let brought: ClassCounts = battle.forces[side].units().map(class).collect();
        brought.damage(broken[side].iter().copied().map(class).collect())
    }))
}

/// The units that roll in this battle.
fn combatants<'a>(setup: &'a Setup, battle: &'a Battle, side: Side) -> impl Iterator<Item = Unit> + Clone + 'a {
    battle.forces[side].units().filter(move |unit| match setup.kinds[unit.kind].troop {
        troop if battle.key.situation == Situation::Sea => troop.is_ship(),
        troop => troop.is_fielded(),
    })
}

impl BattleDice {
    pub fn class(&self, setup: &Setup, kind: KindId) -> Class {
        let is_legion = matches!(self, Self::Own { legions } if legions.contains(&kind));
        Class::new(setup.kinds[kind].quality == Quality::Elite, is_legion)
    }

    /// How much a side has of each `Class`: in points if the battle `is_pooled`, and otherwise in units.
    fn weights(&self, setup: &Setup, battle: &Battle, side: Side, is_pooled: bool) -> [i64; 4] {
        let mut weights = [if is_pooled { battle.forces[side].pool() } else { 0 }, 0, 0, 0];
        for unit in combatants(setup, battle, side) {
            weights[self.class(setup, unit.kind) as usize] += if is_pooled { setup.kinds[unit.kind].cost } else { 1 };
        }
        // Rule hubris-dice: a fleet with no ships listed has three squadrons.
        let is_unlisted_fleet = battle.key.situation == Situation::Sea && weights == [0; 4];
        if is_unlisted_fleet { [UNLISTED_SQUADRONS.into(), 0, 0, 0] } else { weights }
    }

    /// Each side's line, and whether its named units roll one for one.
    fn lines(&self, setup: &Setup, battle: &Battle) -> (Sides<BattleLine>, bool) {
        let at_sea = battle.key.situation == Situation::Sea;
        // Rule hubris-dice: points that are tied to no unit are a force's `pool`.
        let is_pooled = !at_sea && battle.forces.iter().any(|force| force.pool() > 0);
        let weights = Sides::from_fn(|side| self.weights(setup, battle, side, is_pooled));
        let strength = Sides::from_fn(|side| weights[side].iter().sum::<i64>());
        let strongest = strength.attacker.max(strength.defender).max(1);
        // Rule on-the-table: a diced battle with more than 24 units on a side (half of `MOST_COUNTED_DICE`) is scaled
        // to 24.
        let most = if matches!(self, Self::Lent) { MOST_LENT_COMMANDS } else { (MOST_COUNTED_DICE / 2).into() };
        // Rule hubris-dice: armies of more than 12 units, or with a pool, are scaled alike so that the larger has 12.
        let is_scaled = is_pooled || strongest > most;
        let line = |side: Side| {
            let in_proportion = (2 * strength[side] * most + strongest) / (2 * strongest);
            let at_least_one = strength[side].min(1);
            let commands = if is_scaled { in_proportion.max(at_least_one) } else { strength[side] };
            // Rule hubris-dice: generalship is the Battle Rating, which at sea is 2 (`SEA_RATING`).
            let rating = if at_sea { SEA_RATING } else { battle.forces[side].generalship.into() };
            BattleLine { rating, units: ClassCounts::in_proportion(weights[side], commands) }
        };
        (Sides::from_fn(line), !is_scaled && matches!(self, Self::Own { .. }))
    }

    fn named_fighters(&self, setup: &Setup, battle: &Battle, side: Side) -> Fighters {
        let fighter = |(at, Unit { kind, .. })| Fighter { class: self.class(setup, kind), kind: Some(kind), at };
        combatants(setup, battle, side).enumerate().map(fighter).collect()
    }

    // Rule hubris-dice: the loser loses two thirds of the troops that were Routed, and any other side a third. No fleet
    // loses ships.
    fn thirds_lost(&self, battle: &Battle, side: Side, outcome: Outcome) -> i64 {
        match self {
            Self::Own { .. } => 3,
            Self::Lent if battle.key.situation == Situation::Sea => 0,
            Self::Lent if outcome.loser() == Some(side) => 2,
            Self::Lent => 1,
        }
    }
}

impl Resolver for BattleDice {
    fn resolve(&self, setup: &Setup, table: &mut Table, battle: &Battle) -> Flow<Diced> {
        let (lines, unit_for_unit) = self.lines(setup, battle);
        let fighters = Sides::from_fn(|side| match unit_for_unit {
            true => self.named_fighters(setup, battle, side),
            false => {
                story::rolls_for_commands(setup, table, battle.key.powers[side], lines[side].units.total());
                lines[side].units.each().enumerate().map(|(at, class)| Fighter { class, kind: None, at }).collect()
            }
        });
        // Rules battle and hubris-dice. Lent or not, it is fought by the rules for battles, in `Fight::resolve`.
        let fight = Fight {
            setup,
            subject: Subject::Battle(battle.key),
            powers: battle.key.powers,
            ratings: Sides::from_fn(|side| lines[side].rating),
            fighters,
            defenders_first: defenders_strike_first(battle),
            words: FightWords::of(battle),
        };
        let (outcome, routed) = fight.resolve(table)?;
        let losses = Sides::from_fn(|side| {
            let units = combatants(setup, battle, side);
            if unit_for_unit {
                let units = routed[side].iter().filter_map(|routed| units.clone().nth(routed.at)).collect();
                return Losses { units, ..Losses::default() };
            }
            // Rule hubris-dice: a side loses its thirds of the troops that were Routed.
            let lost = routed[side].len() as i64 * self.thirds_lost(battle, side, outcome);
            let whole = 3 * i64::from(lines[side].units.total().max(1));
            share_of_force(table, battle, &battle.forces[side], units, lost, whole)
        });
        Ok(Diced { outcome, losses, rule: if matches!(self, Self::Lent) { rule::BORROWED } else { rule::BATTLE } })
    }

    fn odds(&self, setup: &Setup, battle: &Battle) -> Odds {
        percentages(self.lines(setup, battle).0, defenders_strike_first(battle))
    }
}

// Rules hubris-dice and on-the-table. The losses of a battle that is lent or scaled fall by lot.
/// A share of a force's pool, and the same share of its units, by lot. The general's is spared.
fn share_of_force(
    table: &mut Table,
    battle: &Battle,
    force: &Force,
    units: impl Iterator<Item = Unit> + Clone,
    part: i64,
    whole: i64,
) -> Losses {
    let part_of = |amount: Points| (2 * amount * part + whole) / (2 * whole);
    let count = part_of(units.clone().count() as Points) as usize;
    let units = casualties(table, Subject::Battle(battle.key), units.filter(|unit| !unit.general), count).into_vec();
    Losses { units, pool: part_of(force.pool()), ..Losses::default() }
}
