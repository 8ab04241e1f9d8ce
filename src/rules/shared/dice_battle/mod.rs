//! Our own way to dice a battle, for rules that expect every one to be fought on the table.

mod losses;
mod story;

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::engine::{Diced, Flow, Odds, Resolver, Subject, Table, Throw, Topic};
use crate::model::{
    Arm, Authority, Battle, Outcome, Points, Quality, Rule, Setup, Side, Sides, Situation, Terrain, Unit, UnitKind,
};
use crate::reading::Within;

/// The rule that [`DiceBattle`] tells its results under. A module that uses it lists this with its own.
pub const DICE_BATTLE: &Rule = &Rule {
    id: "dice-battle",
    authority: Authority::House,
    title: "Dicing a battle",
    text: "A side's strength is its points, ships and siege engines apart. Raw units count 85%, veterans 110% and \
           elites 120%. In forest, hills or tropics, mounted units count 80%, heavy foot 90% and light foot 120%; on \
           steppe or dry ground, mounted count 110% and light foot 90%. Each side rolls two dice, and the stronger \
           adds 1 for each full step (15%) of its lead, up to 10. The higher total wins, and equal totals draw. The \
           loser loses its share (30%) and 3% more for each pip of the margin, up to twice that share; a margin of 8 \
           fells its general. The winner loses its share (25%) less 3% a pip, down to 5%, and in a draw both lose the \
           winner's share; these are shares of the smaller army. Units fall by lot, the better ones less often, but \
           never ships or siege engines. The general's own unit falls only with him. At sea each side rolls one die, \
           and nothing is lost.",
};

/// What a player who rolls its dice is told.
pub const BATTLE_DIE: Topic = Topic::new("battle die", "Diced battles", &[DICE_BATTLE])
    .help("The higher total wins, and the stronger side adds for its lead.")
    .rolled();

// Rule dice-battle: a lead in strength adds up to 10.
const MOST_EDGE: i32 = 10;
/// The least margin that fells the loser's general.
const ROUT: i32 = 8;

/// A resolver that compares points and rolls two dice a side. It is also its own settings.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DiceBattle {
    /// The lead in strength, in per cent, that is worth +1 on the dice.
    step: Within<1, 100>,
    /// The per cent that a beaten army loses, before the margin.
    loser_loses: Within<0, 50>,
    /// The per cent that a winning army loses, before the margin.
    winner_loses: Within<0, 50>,
}

impl Default for DiceBattle {
    // Rule dice-battle: the step (15%) and the shares (30% and 25%).
    fn default() -> Self {
        Self { step: Within(15), loser_loses: Within(30), winner_loses: Within(25) }
    }
}

impl DiceBattle {
    /// What a kind of unit counts for in this country, in hundredths of a point.
    pub fn weight(kind: &UnitKind, country: Terrain) -> Points {
        // Rule dice-battle: raw units count 85%, veterans 110% and elites 120%.
        let quality = match kind.quality {
            Quality::Raw => 85,
            Quality::Regular => 100,
            Quality::Veteran => 110,
            Quality::Elite => 120,
        };
        // Rule dice-battle: what mounted and foot count in forest, hills or tropics, and on steppe or dry ground.
        let rough = country.is_rough();
        let open = matches!(country, Terrain::Steppe | Terrain::Dry);
        let ground = match kind.troop.arm() {
            _ if !kind.troop.is_fielded() => 0,
            Arm::Mounted if rough => 80,
            Arm::Mounted if open => 110,
            Arm::HeavyFoot if rough => 90,
            Arm::LightFoot if rough => 120,
            Arm::LightFoot if open => 90,
            _ => 100,
        };
        kind.cost * ground * quality / 100
    }

    // Rule dice-battle: a side's strength is its points, ships and siege engines apart. `weight` counts each unit, and
    // gives nothing for those, since they are not `is_fielded`.
    /// What these units and bare points count for in this country.
    pub fn strength(setup: &Setup, units: impl IntoIterator<Item = Unit>, pool: Points, country: Terrain) -> Points {
        units.into_iter().map(|unit| Self::weight(&setup.kinds[unit.kind], country)).sum::<Points>() / 100 + pool
    }

    /// The odds when `ours` attacks `theirs`.
    pub fn odds_between(&self, ours: Points, theirs: Points) -> Odds {
        let lead = self.edge(ours, theirs) - self.edge(theirs, ours);
        Odds::of(Sides { attacker: wins_in_1296(lead), defender: wins_in_1296(-lead) }, 1296)
    }

    // Rule dice-battle: the stronger adds 1 for each full step (15%) of its lead, up to 10 (`MOST_EDGE`).
    fn edge(&self, ours: Points, theirs: Points) -> i32 {
        let lead = (ours - theirs).max(0) * 100 / theirs.max(1);
        (lead / Points::from(self.step.0)).min(MOST_EDGE.into()) as i32
    }

    // Rule dice-battle: each side rolls two dice. What the stronger adds goes on its second.
    fn roll_totals(
        &self,
        setup: &Setup,
        table: &mut Table,
        battle: &Battle,
        strength: Sides<Points>,
    ) -> Flow<Sides<i32>> {
        let dice = Side::BOTH.into_iter().flat_map(|side| [(side, false), (side, true)]);
        let rolls = table.handful(dice, |table, (side, is_second)| {
            let edge = if is_second { self.edge(strength[side], strength[side.other()]) } else { 0 };
            let modifier = [(edge, "for the lead in strength")];
            let label = || story::battle_die(setup, battle, side, is_second);
            table.roll(Throw::d6("battle die", Subject::Battle(battle.key), &label).plus(&modifier))
        })?;
        Ok(Sides { attacker: rolls[0].1 + rolls[1].1, defender: rolls[2].1 + rolls[3].1 })
    }

    /// In per cent.
    fn share_lost(&self, beaten: bool, margin: i32) -> Points {
        if beaten {
            // Rule dice-battle: the loser loses its share (30%) and 3% more a pip of the margin, up to twice the share.
            let share = self.loser_loses.0;
            (share + 3 * margin).min(2 * share).into()
        } else {
            // Rule dice-battle: the winner loses its share (25%) less 3% a pip, down to 5%. In a draw both lose it.
            let share = self.winner_loses.0;
            let least = share.min(5);
            (share - 3 * margin).max(least).into()
        }
    }
}

impl Resolver for DiceBattle {
    fn resolve(&self, setup: &Setup, table: &mut Table, battle: &Battle) -> Flow<Diced> {
        if battle.key.situation == Situation::Sea {
            return sea_battle(setup, table, battle);
        }
        let points = Sides::from_fn(|side| battle.forces[side].points(setup));
        let strength = strengths(setup, battle);
        story::strengths(setup, table, battle, points, strength);
        let totals = self.roll_totals(setup, table, battle, strength)?;
        let outcome = higher(totals);
        let margin = (totals.attacker - totals.defender).abs();
        story::totals(table, totals, margin);
        let losses = Sides::from_fn(|side| {
            let beaten = outcome.loser() == Some(side);
            let share = self.share_lost(beaten, margin);
            // Rule dice-battle: the loser's share is of its own army. The winner's, or a draw's, is of the smaller one.
            let smaller_army = points.attacker.min(points.defender);
            let base = if beaten { points[side] } else { smaller_army };
            // Rule dice-battle: a margin of 8 (`ROUT`) or more fells the loser's general.
            let routed = beaten && margin >= ROUT;
            let losses = losses::by_lot(setup, table, battle, side, base * share / 100, routed);
            story::loss(setup, table, battle.key.powers[side], share, base, &losses);
            losses
        });
        Ok(Diced { outcome, losses, rule: DICE_BATTLE })
    }

    fn odds(&self, setup: &Setup, battle: &Battle) -> Odds {
        if battle.key.situation == Situation::Sea {
            return Odds::of(Sides { attacker: 15, defender: 15 }, 36);
        }
        let strength = strengths(setup, battle);
        self.odds_between(strength.attacker, strength.defender)
    }
}

fn strengths(setup: &Setup, battle: &Battle) -> Sides<Points> {
    Sides::from_fn(|side| {
        DiceBattle::strength(setup, battle.forces[side].units(), battle.forces[side].pool(), battle.country)
    })
}

/// In how many of the 1,296 throws two dice with `lead` beat two dice. The table is worked out by the compiler.
fn wins_in_1296(lead: i32) -> u64 {
    const WINS: [u64; 21] = {
        let mut wins = [0; 21];
        let mut case = 0;
        while case < 1296 * 21 {
            let throw = case % 1296;
            let lead = case / 1296 - 10;
            if throw % 6 + throw / 6 % 6 + lead > throw / 36 % 6 + throw / 216 {
                wins[(lead + 10) as usize] += 1;
            }
            case += 1;
        }
        wins
    };
    WINS[(lead + MOST_EDGE) as usize]
}

// Rule dice-battle: the higher total wins, and equal totals draw.
fn higher(totals: Sides<i32>) -> Outcome {
    match totals.attacker.cmp(&totals.defender) {
        Ordering::Greater => Outcome::Won(Side::Attacker),
        Ordering::Less => Outcome::Won(Side::Defender),
        Ordering::Equal => Outcome::Draw,
    }
}

// Rule dice-battle: at sea, one die each, and nothing is lost.
fn sea_battle(setup: &Setup, table: &mut Table, battle: &Battle) -> Flow<Diced> {
    let rolls = table.handful(Side::BOTH, |table, side| {
        let label = || story::fleet_die(setup, battle, side);
        table.roll(Throw::d6("battle die", Subject::Battle(battle.key), &label))
    })?;
    let outcome = higher(Sides { attacker: rolls[0].1, defender: rolls[1].1 });
    Ok(Diced { outcome, losses: Sides::default(), rule: DICE_BATTLE })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two dice tie two dice in 146 throws of 1,296, and the rest split evenly.
    #[test]
    fn equal_armies_have_equal_odds() {
        assert_eq!(wins_in_1296(0), (1296 - 146) / 2);
        assert_eq!(DiceBattle::default().odds_between(400, 400), Odds { attacker: 44, draw: 12, defender: 44 });
    }

    #[test]
    fn each_full_step_of_lead_adds_one_up_to_ten() {
        let edges = [459, 460, 600, 9000].map(|ours| DiceBattle::default().edge(ours, 400));
        assert_eq!(edges, [0, 1, 3, 10]);
    }

    #[test]
    fn armies_of_no_strength_still_have_odds() {
        assert_eq!(DiceBattle::default().odds_between(0, 0).attacker, 44);
        assert_eq!(DiceBattle::default().odds_between(0, 50).attacker, 0);
    }
}
