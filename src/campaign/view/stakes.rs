//! What a result would change, found by running the rules on forks. It never sees the real dice to come.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;
use serde::Serialize;

use super::aftermath::{Aftermath, CAMPAIGN_ENDS, Part, Sentence};
use crate::campaign::View;
use crate::engine::{Event, Report, Stream};
use crate::extras;
use crate::model::{Battle, BattleKey, Outcome, Points, Setup, Side};

/// The trials of one round, which are enough to tell the certain from the likely.
const TRIALS: u64 = 60;
/// Stakes take more, to give chances in tenths, while there have been fewer dice and decisions than `BUDGET`.
const MOST_ROUNDS: u64 = 3;
const BUDGET: u64 = 4000;
/// Stakes less likely than this, in per cent, are left to the sheet.
const LIKELY: u32 = 85;
/// Rarer effects than this, in per cent, are left out.
const WORTH_TELLING: u32 = 15;
/// Besides what is certain, a preview tells this many effects at most, of this chance at least.
const MOST_POSSIBLE: usize = 4;
const WORTH_A_PREVIEW: u32 = 40;
/// An effect that never comes in trials that should have shown it this often is not missing by luck.
const TOO_OFTEN_FOR_LUCK: usize = 5;
const OUTCOMES: [Outcome; 3] = [Outcome::Won(Side::Attacker), Outcome::Draw, Outcome::Won(Side::Defender)];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Effect {
    pub text: String,
    /// In per cent; 100 only if it happened in every trial.
    pub chance: u32,
    #[serde(skip)]
    part: Part,
    /// Whether some outcome of another open battle rules it out.
    #[serde(skip)]
    pub hangs_on_others: bool,
    /// Its chance as it is told.
    #[serde(skip)]
    tenths: u32,
    /// The trials in which it happened.
    #[serde(skip)]
    trials: BTreeSet<usize>,
}

/// One future in which the battle was fought.
struct Trial {
    /// How the other open battles ended.
    others: Vec<(BattleKey, Outcome)>,
    told: IndexSet<Sentence>,
}

/// What a win would most likely mean to one side.
#[derive(Clone, Debug, Serialize)]
pub struct LikelyStake {
    /// "Rome wins".
    pub wins: String,
    pub effects: Vec<String>,
}

impl Effect {
    pub fn is_certain(&self) -> bool {
        self.chance == 100
    }

    pub fn ends_the_campaign(&self) -> bool {
        self.part == Part::Ending
    }

    /// With its chance, unless it is certain.
    pub fn in_words(&self) -> String {
        match self.tenths {
            _ if self.part == Part::OtherBattle => format!("From another battle: {}", self.text),
            _ if self.is_certain() => self.text.clone(),
            _ if self.hangs_on_others => format!("Depending on other battles: {}", self.text),
            9.. => format!("Almost surely: {}", self.text),
            tenths => format!("{tenths} in 10: {}", self.text),
        }
    }
}

impl View<'_> {
    /// What entering this result will change, and then the likeliest of what it may lead to.
    pub fn preview(&self, battle: BattleKey, report: &Report) -> Vec<Effect> {
        let mut effects = self.effects(battle, 1, |_| report.clone(), |_| true);
        if report.outcome.is_none() {
            // The dice may do what they did in no trial.
            effects.iter_mut().for_each(|effect| effect.chance = effect.chance.min(99));
        }
        effects.retain(|effect| effect.is_certain() || !(effect.part == Part::Result || effect.hangs_on_others));
        let mut effects = likeliest_first(with_ranges(effects), WORTH_A_PREVIEW);
        effects.truncate(effects.iter().filter(|effect| effect.is_certain()).count() + MOST_POSSIBLE);
        effects
    }

    /// What an outcome changes, whatever the losses turn out to be. Units' honours and grades hang on those.
    pub fn stakes(&self, battle: &Battle, outcome: Outcome) -> Vec<Effect> {
        let setup = self.setup();
        let report = |dice: &mut Stream| some_report(setup, battle, outcome, dice);
        let is_wanted = |event: &Event| !extras::is_of_the_rolls(&event.rule);
        let mut effects = likeliest_first(self.effects(battle.key, MOST_ROUNDS, report, is_wanted), WORTH_TELLING);
        effects.retain(|effect| effect.part != Part::Result);
        effects
    }

    pub fn likely_stakes(&self, battle: &Battle) -> Vec<LikelyStake> {
        let stake = |side: Side| {
            let stakes = self.stakes(battle, Outcome::Won(side));
            let is_its_own = |effect: &&Effect| effect.part != Part::OtherBattle;
            let effects = stakes
                .iter()
                .filter(is_its_own)
                .filter(|effect| effect.chance >= LIKELY)
                .map(Effect::in_words)
                .collect();
            LikelyStake { wins: self.setup().who(battle.key.powers[side]).does("win"), effects }
        };
        Side::BOTH.into_iter().map(stake).filter(|stake| !stake.effects.is_empty()).collect()
    }

    /// Trials in which an earlier battle cancels this one are not counted.
    fn effects(
        &self,
        battle: BattleKey,
        most_rounds: u64,
        report: impl Fn(&mut Stream) -> Report + Sync,
        is_wanted: fn(&Event) -> bool,
    ) -> Vec<Effect> {
        let fork = self.campaign.fork();
        let battles = self.campaign.board().battles.iter();
        let open: Vec<_> = battles.filter(|it| it.key != battle && it.result.is_none()).map(|it| it.key).collect();
        let is_known = |event: &Event| event.private_to.is_none_or(|power| self.may_know(power));
        let is_told = |event: &Event| is_wanted(event) && is_known(event) && !extras::is_of_bynames(&event.rule);
        let mut trials = Vec::new();
        let mut spent = 0;
        for round in 0..most_rounds {
            let run = |trial| {
                let others = some_outcomes(&open, trial);
                let report = report(&mut Stream::numbered(1, trial));
                (Aftermath::play(fork.copy(), battle, report, &others, trial), others)
            };
            let futures: Vec<_> = (round * TRIALS..(round + 1) * TRIALS).into_par_iter().map(run).collect();
            for (aftermath, others) in futures {
                spent += aftermath.answers;
                trials.extend(aftermath.told(is_told).map(|told| Trial { others, told }));
            }
            if spent > BUDGET {
                break;
            }
        }
        let mut effects = effects_in(&trials);
        effects.retain(|effect| effect.part != Part::OtherBattle || effect.chance == 100);
        without_a_repeated_ending(effects)
    }
}

/// That the campaign ends goes without saying if it always ends in one way.
fn without_a_repeated_ending(mut effects: Vec<Effect>) -> Vec<Effect> {
    if effects.iter().filter(|effect| effect.ends_the_campaign()).count() == 2 {
        effects.retain(|effect| effect.text != CAMPAIGN_ENDS);
    }
    effects
}

/// In the order in which they are first told.
fn effects_in(trials: &[Trial]) -> Vec<Effect> {
    let mut told_in = IndexMap::<&Sentence, BTreeSet<usize>>::new();
    for (at, trial) in trials.iter().enumerate() {
        trial.told.iter().for_each(|sentence| _ = told_in.entry(sentence).or_default().insert(at));
    }
    let effect = |((text, part), with): (&Sentence, BTreeSet<usize>)| Effect {
        text: text.clone(),
        chance: (with.len() * 100 / trials.len()) as u32,
        part: *part,
        hangs_on_others: hangs_on_others(trials, &with),
        tenths: 0,
        trials: with,
    };
    told_in.into_iter().map(effect).collect()
}

/// Whether some outcome of another battle rules out an effect that came in the trials `with` it.
fn hangs_on_others(trials: &[Trial], with: &BTreeSet<usize>) -> bool {
    let rules_it_out = |(battle, outcome): (usize, Outcome)| {
        let has_outcome = |trial: &Trial| trial.others[battle].1 == outcome;
        let expected = || trials.iter().filter(|trial| has_outcome(trial)).count() * with.len() / trials.len();
        !with.iter().any(|&at| has_outcome(&trials[at])) && expected() >= TOO_OFTEN_FOR_LUCK
    };
    (0..trials[0].others.len()).flat_map(|battle| OUTCOMES.map(|outcome| (battle, outcome))).any(rules_it_out)
}

/// Those with this chance at least. The end of the campaign leads the certain, or else the possible.
fn likeliest_first(mut effects: Vec<Effect>, least: u32) -> Vec<Effect> {
    effects.retain(|effect| effect.chance >= if effect.ends_the_campaign() { WORTH_TELLING } else { least });
    effects.sort_by_key(|effect| Reverse((effect.is_certain(), effect.ends_the_campaign(), effect.chance)));
    round_to_tenths(&mut effects);
    effects
}

/// Each to the nearest, except that effects which never happen together come to no more than ten.
fn round_to_tenths(effects: &mut [Effect]) {
    let mut groups: Vec<Vec<&mut Effect>> = Vec::new();
    for effect in effects {
        effect.tenths = (effect.chance + 5) / 10;
        match groups.iter_mut().find(|group| group.iter().all(|other| other.trials.is_disjoint(&effect.trials))) {
            Some(group) => group.push(effect),
            None => groups.push(vec![effect]),
        }
    }
    for mut alternatives in groups {
        let excess = alternatives.iter().map(|effect| effect.tenths).sum::<u32>().saturating_sub(10);
        alternatives.sort_by_key(|effect| (effect.chance as i32 - 10 * effect.tenths as i32, effect.chance));
        alternatives.into_iter().take(excess as usize).for_each(|effect| effect.tenths -= 1);
    }
}

/// Possible effects that differ only in their first number become one: "Rome recovers 2 to 5 of the units".
fn with_ranges(effects: Vec<Effect>) -> Vec<Effect> {
    let mut alike = IndexMap::<String, Vec<(u32, Effect)>>::new();
    for effect in effects {
        let number = effect.text.split(' ').find_map(|word| word.parse().ok());
        let number = number.filter(|_| !effect.is_certain() && effect.part != Part::Result);
        let blanked = number.map(|number| effect.text.replacen(&format!(" {number} "), " # ", 1));
        alike.entry(blanked.unwrap_or(effect.text.clone())).or_default().push((number.unwrap_or(0), effect));
    }
    let merged = |(blanked, mut alike): (String, Vec<(u32, Effect)>)| {
        alike.sort_by_key(|&(number, _)| number);
        let [(least, _), .., (most, _)] = alike[..] else { return alike.remove(0).1 };
        let chance = alike.iter().map(|(_, effect)| effect.chance).sum::<u32>().min(99);
        let trials = alike.iter().flat_map(|(_, effect)| &effect.trials).copied().collect();
        Effect {
            text: blanked.replacen(" # ", &format!(" {least} to {most} "), 1),
            chance,
            trials,
            ..alike.remove(0).1
        }
    };
    alike.into_iter().map(merged).collect()
}

/// Losses of any size, so that what a wiped-out army would escape is never called certain.
fn some_report(setup: &Setup, battle: &Battle, outcome: Outcome, dice: &mut Stream) -> Report {
    let mut report = Report { outcome: Some(outcome), ..Report::default() };
    for side in Side::BOTH {
        let force = &battle.forces[side];
        let usual = if outcome.loser() == Some(side) { 65 } else { 35 };
        let share = if dice.die(12) == 1 { 100 } else { dice.die(usual) };
        let lost: Vec<_> = force.units().filter(|_| dice.die(100) <= share).collect();
        report.left[side] = Some(force.points_left(setup, &lost).end() - force.pool() * Points::from(share) / 100);
        report.lost[side] = Some(lost.into_iter().map(|unit| setup.unit_name(unit)).collect());
        report.general_fell[side] = Some(dice.die(16) == 1);
    }
    report
}

/// A game on the table can go any way, whatever the odds of the dice. In every three trials each battle goes each way.
fn some_outcomes(battles: &[BattleKey], trial: u64) -> Vec<(BattleKey, Outcome)> {
    let mut dice = Stream::numbered(2, trial / 3);
    battles.iter().map(|&battle| (battle, OUTCOMES[(trial as usize + dice.die(3) as usize) % 3])).collect()
}

#[cfg(test)]
mod tests {
    use super::{Effect, likeliest_first, with_ranges};

    #[test]
    fn the_chances_of_alternatives_come_to_no_more_than_ten_in_ten() {
        let effect = |trials: std::ops::Range<usize>| Effect {
            chance: trials.len() as u32,
            trials: trials.collect(),
            ..Effect::default()
        };
        let effects = likeliest_first([0..65, 65..100, 30..85].map(effect).into(), 0);
        assert_eq!(Vec::from_iter(effects.iter().map(|effect| effect.tenths)), [7, 6, 3]);
    }

    #[test]
    fn effects_that_differ_only_in_a_number_are_told_as_one_range() {
        let effect = |(text, chance): (&str, u32)| Effect { text: text.to_owned(), chance, ..Effect::default() };
        let told = [("Rome recovers 4 units.", 20), ("Gaul recovers 3 units.", 50), ("Rome recovers 2 units.", 10)];
        let merged = [("Rome recovers 2 to 4 units.", 30), ("Gaul recovers 3 units.", 50)];
        assert_eq!(with_ranges(told.map(effect).into()), merged.map(effect));
    }
}
