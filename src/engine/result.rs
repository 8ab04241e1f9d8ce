//! A result as a person reports it, completed by asking, and told.

use std::cell::LazyCell;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::form::{Need, unit_labels};
use super::{Amount, Ask, Choice, Flow, Form, Label, NO_REASON, Subject, Table};
use crate::model::{
    Battle, BattleResult, Board, Decided, Force, Id, Losses, Mishap, Outcome, Points, Regiment, Score, Setup, Side,
    Sides, Situation, Unit, words,
};

const UNITS_LOST: &str = "units lost";
const POINTS_LEFT: &str = "points left";
const GENERAL_FELL: &str = "general fell";

/// What a person says of a battle. The default says only to dice it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Report {
    pub outcome: Option<Outcome>,
    /// By the referee, not on the table.
    pub ruled: bool,
    /// Units by name.
    pub lost: Sides<Option<Vec<String>>>,
    /// A bare count of units, under rules that need no names.
    pub lost_count: Sides<Option<u32>>,
    pub left: Sides<Option<Points>>,
    /// What each side had brought when its points left were given. A correction of an earlier battle can change that.
    #[serde(skip_serializing_if = "Sides::is_blank")]
    pub brought: Sides<Option<Points>>,
    pub general_fell: Sides<Option<bool>>,
    /// What became of a general who fell, if it is not left to a die.
    #[serde(skip_serializing_if = "Sides::is_blank")]
    pub fates: Sides<Option<Mishap>>,
    pub score: Option<Score>,
    /// The unit that distinguished itself, by its side and its name on the roster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinguished: Option<(Side, String)>,
}

impl Report {
    /// The places on a side's roster of the units that it says were lost, if it says.
    pub fn places_lost(&self, setup: &Setup, battle: &Battle, side: Side) -> Option<Vec<usize>> {
        Some(fit(setup, &battle.forces[side], self.lost[side].as_ref()?).0)
    }

    /// The units that it says were lost, but that the force no longer has, nor any other to fall in their place.
    pub(crate) fn absent_losses(&self, setup: &Setup, battle: &Battle, side: Side) -> Vec<&String> {
        fit(setup, &battle.forces[side], self.lost[side].as_deref().unwrap_or_default()).1
    }

    /// Those units themselves.
    pub fn named_units(&self, setup: &Setup, battle: &Battle, side: Side) -> Option<Vec<Unit>> {
        Some(units_at(&battle.forces[side], &self.places_lost(setup, battle, side)?))
    }

    /// Says how many points a side has left of what it brings to this battle, or takes that back.
    pub fn set_left(&mut self, setup: &Setup, battle: &Battle, side: Side, left: Option<Points>) {
        self.left[side] = left;
        self.brought[side] = left.map(|_| battle.forces[side].points(setup));
    }

    /// The points that a side has left, if it says. Its losses stand even if it now brings more or fewer.
    pub fn left_in(&self, setup: &Setup, battle: &Battle, side: Side) -> Option<Points> {
        let gained = self.brought[side].map_or(0, |brought| battle.forces[side].points(setup) - brought);
        self.left[side].map(|left| left + gained)
    }

    /// The unit that it says distinguished itself, unless that is no longer in the battle.
    pub fn distinguished_in<'a>(&self, setup: &Setup, battle: &'a Battle) -> Option<&'a Regiment> {
        let (side, name) = self.distinguished.as_ref()?;
        battle.forces[*side].regiments.iter().find(|regiment| regiment.roster_name(setup) == *name)
    }

    /// Whether it says all that an earlier report did, and at most fills in what that one left to be asked.
    pub fn completes(&self, earlier: &Self) -> bool {
        let mut filled = earlier.clone();
        for side in Side::BOTH {
            filled.lost[side] = filled.lost[side].take().or_else(|| self.lost[side].clone());
            filled.left[side] = filled.left[side].or(self.left[side]);
            filled.brought[side] = filled.brought[side].or(self.brought[side]);
            filled.general_fell[side] = filled.general_fell[side].or(self.general_fell[side]);
        }
        filled == *self
    }

    /// Whether a question's key is that of one which completes a report.
    pub fn is_follow_up(key: &str) -> bool {
        key.split('|').nth(1).is_some_and(|topic| [UNITS_LOST, POINTS_LEFT, GENERAL_FELL].contains(&topic))
    }

    /// Asks for whatever the form needs and the report lacks.
    pub(super) fn complete(
        &self,
        outcome: Outcome,
        form: Form,
        setup: &Setup,
        table: &mut Table,
        battle: &Battle,
    ) -> Flow<BattleResult> {
        let form = form.of(battle);
        let witness = Witness { report: self, setup, battle, outcome };
        let mut losses = Sides::from_fn(|side| witness.losses_told(side, form));
        for (side, need) in form.needs(battle) {
            witness.answer(table, side, need, &mut losses[side])?;
        }
        let decided = if self.ruled { Decided::Ruled } else { Decided::Fought };
        let distinguished = self.distinguished_in(setup, battle).map(|regiment| regiment.id);
        Ok(BattleResult {
            score: self.score,
            fates: self.fates,
            distinguished,
            ..BattleResult::new(outcome, losses, decided)
        })
    }
}

/// The places on a force's roster of the units with these names, and the names that have none.
fn fit<'a>(setup: &Setup, force: &Force, names: &'a [String]) -> (Vec<usize>, Vec<&'a String>) {
    let mut absent: Vec<&String> = names.iter().collect();
    let mut is_named = |unit: Unit| {
        let name = setup.unit_name(unit);
        absent.iter().position(|lost| **lost == name).map(|at| absent.remove(at)).is_some()
    };
    let mut places: Vec<usize> =
        force.units().enumerate().filter(|&(_, unit)| is_named(unit)).map(|(at, _)| at).collect();
    absent.retain(|name| stand_in(setup, force, name, &places).map(|at| places.push(at)).is_none());
    places.sort_unstable();
    (places, absent)
}

/// A correction can renumber a power's units. Of those of the named one's kind that are not `taken`, this is the place
/// of the nearest in number. It is never the general's.
fn stand_in(setup: &Setup, force: &Force, name: &str, taken: &[usize]) -> Option<usize> {
    let number: u32 = name.split(|c: char| !c.is_ascii_digit()).next()?.parse().unwrap_or(0);
    let is_alike = |unit: Unit| [number, 0].into_iter().any(|number| setup.unit_name(Unit { number, ..unit }) == name);
    let free = force.units().enumerate().filter(|&(at, unit)| !taken.contains(&at) && !unit.general && is_alike(unit));
    free.min_by_key(|(_, unit)| unit.number.abs_diff(number)).map(|(at, _)| at)
}

/// The units at these places on a force's roster, in its order.
pub fn units_at(force: &Force, places: &[usize]) -> Vec<Unit> {
    force.units().enumerate().filter(|(at, _)| places.contains(at)).map(|(_, unit)| unit).collect()
}

/// The person who saw the game.
struct Witness<'a> {
    report: &'a Report,
    setup: &'a Setup,
    battle: &'a Battle,
    outcome: Outcome,
}

impl Witness<'_> {
    fn losses_told(&self, side: Side, form: Form) -> Losses {
        let units = self.report.named_units(self.setup, self.battle, side).unwrap_or_default();
        let scored = self.report.score.map(|score| score.suffered_by(side, self.outcome).elements.into());
        let unnamed = self.report.lost_count[side].or(scored).filter(|_| form == Form::WINNER_ONLY && units.is_empty());
        let general = self.general_falls_with(side, &units);
        Losses { units, unnamed: unnamed.unwrap_or(0), pool: 0, general }
    }

    /// Unless the witness has said, he falls with his unit.
    fn general_falls_with(&self, side: Side, lost: &[Unit]) -> bool {
        let force = &self.battle.forces[side];
        self.general_told(side).unwrap_or_else(|| lost.iter().any(|&unit| force.is_with_general(unit)))
    }

    fn general_told(&self, side: Side) -> Option<bool> {
        let scored = self.report.score.map(|score| score.suffered_by(side, self.outcome).general);
        self.report.fates[side].map(|_| true).or(self.report.general_fell[side]).or(scored)
    }

    fn answer(&self, table: &mut Table, side: Side, need: Need, losses: &mut Losses) -> Flow<()> {
        let force = &self.battle.forces[side];
        let prompt = || match (self.report.left[side], need) {
            (Some(left), Need::Points) => {
                let battle = self.battle.key.title(self.setup);
                format!(
                    "The slip for the {battle} said {left}, which no longer fits. {}",
                    need.prompt(self.setup, force)
                )
            }
            _ => need.prompt(self.setup, force),
        };
        let subject = format!("{}|{}", self.battle.key.spelt(self.setup), self.setup.who(force.power).name);
        let ask = |topic| Ask::new(force.power, topic, Subject::Named(&subject), &prompt).of_witness();
        // The advice, for a player who kept no count: the per cent of a side that is usually lost.
        let usual = self.outcome.winner().map_or(20, |winner| if winner == side { 10 } else { 35 });
        match need {
            Need::Units { .. } if self.report.lost[side].is_none() => {
                let options: Vec<usize> = (0..force.units().count()).collect();
                let kept = options.len() - options.len() * usual / 100;
                let roster = LazyCell::new(|| unit_labels(self.setup, force));
                let label = |at: usize| roster[at].clone();
                let advice = |at| i32::from(at >= kept).into();
                let choice = Choice {
                    ask: ask(UNITS_LOST),
                    options: &options,
                    label: &label,
                    advice: &advice,
                    refusal: NO_REASON,
                };
                let picks = table.choose_some(choice, 0..=options.len())?;
                losses.units = units_at(force, &picks);
                losses.general = self.general_falls_with(side, &losses.units);
            }
            Need::Points => {
                let brought = force.points(self.setup);
                let range = force.points_left(self.setup, &losses.units);
                let most = *range.end();
                let advice = || brought - brought * usual as Points / 100;
                let left = match self.report.left_in(self.setup, self.battle, side).filter(|left| range.contains(left))
                {
                    Some(told) => told,
                    None => table.number(Amount { ask: ask(POINTS_LEFT), range, advice: &advice })?,
                };
                losses.pool = most - left;
            }
            Need::General if self.general_told(side).is_none() => {
                losses.general = table.choose(Choice {
                    ask: ask(GENERAL_FELL),
                    options: &[false, true],
                    label: &|fell| Label::new(if fell { "yes" } else { "no" }),
                    advice: &|fell| i32::from(!fell).into(),
                    refusal: NO_REASON,
                })?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// The result in a sentence or two. Under rules that bring fallen units back, `fate` is their word for such a unit.
pub(super) fn summary(
    setup: &Setup,
    board: &Board,
    battle: &Battle,
    result: &BattleResult,
    form: Form,
    fate: Option<&str>,
) -> String {
    let who = |side: Side| setup.who(battle.key.powers[side]);
    let at_sea = battle.key.situation == Situation::Sea;
    let place = format!("{} {}", if at_sea { "at sea off" } else { "in" }, setup.region(battle.key.region));
    let score = result.score.filter(|&score| fits_the_losses(score, form, battle, result));
    let score = score.map(|score| format!(", {score}")).unwrap_or_default();
    let both = format!("{} and {}", who(Side::Attacker), who(Side::Defender));
    let occasion = battle.key.turn as usize + battle.key.region.index();
    let beat = words::vary(occasion, &["defeat", "beat", "overcome"]);
    let verdict = match result.outcome {
        Outcome::Won(side) => format!("{} {} {place}{score}.", who(side).does(beat), who(side.other())),
        Outcome::Draw => format!("{both} fight to a draw {place}{score}."),
        Outcome::CalledOff => format!("Bad weather keeps {both} apart {place}."),
    };
    let first = result.outcome.loser().unwrap_or(Side::Attacker);
    let tolls: Vec<String> = [first, first.other()]
        .into_iter()
        .filter_map(|side| toll(setup, board, &battle.forces[side], &result.losses[side], fate))
        .collect();
    if tolls.is_empty() { verdict } else { format!("{verdict} {}.", words::capitalised(&tolls.join("; "))) }
}

/// Whether it gives the same counts as the losses that are told in units.
fn fits_the_losses(score: Score, form: Form, battle: &Battle, result: &BattleResult) -> bool {
    Side::BOTH.into_iter().filter(|&side| battle.forces[side].pool() == 0).all(|side| {
        let lost = result.losses[side].units.len() + result.losses[side].unnamed as usize;
        let is_counted = lost > 0 || form.of(battle).units.is_some();
        !is_counted || lost == usize::from(score.suffered_by(side, result.outcome).elements)
    })
}

fn toll(setup: &Setup, board: &Board, force: &Force, losses: &Losses, fate: Option<&str>) -> Option<String> {
    let who = setup.who(force.power);
    let count = match (losses.units.len() + losses.unnamed as usize, losses.pool, fate) {
        (0, 0, _) => None,
        (units, 0, Some(fate)) => Some(format!("{} {} {fate}", who.does("have"), words::count(units, "unit"))),
        (units, 0, None) => Some(format!("{} {}", who.does("lose"), words::count(units, "unit"))),
        (_, pool, _) => {
            Some(format!("{} {}", who.does("lose"), words::count(pool + setup.cost(&losses.units), "point")))
        }
    };
    match (count, losses.general.then(|| force.commander_name(board).unwrap_or("the general"))) {
        (Some(count), Some(general)) => Some(format!("{count}, and {general} is struck down")),
        // What became of a character is told afterwards.
        (None, Some(general)) if force.commander.is_some() => Some(format!("{general} is struck down")),
        (None, Some(general)) => Some(format!("{} {general} on the field", who.does("lose"))),
        (count, None) => count,
    }
}
