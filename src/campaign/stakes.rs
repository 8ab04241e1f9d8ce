//! What a result would change, found by running the rules on forks. It never sees the real dice to come.

use indexmap::IndexMap;
use serde::Serialize;

use super::Campaign;
use crate::engine::{Record, Report, Scribe, Stage, Stream, Weight};
use crate::model::BattleKey;

/// Enough to tell the certain from the likely.
const FOR_A_PREVIEW: u64 = 60;
/// Rarer effects than this, in per cent, are left out.
const WORTH_TELLING: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Effect {
    pub text: String,
    /// In per cent; 100 only if it happened in every trial.
    pub chance: u32,
    /// Whether it is the telling of the result itself.
    pub is_result: bool,
}

impl Effect {
    pub fn is_certain(&self) -> bool {
        self.chance == 100
    }
}

impl Campaign {
    /// What entering this result will change, and what it may.
    pub fn preview(&self, battle: BattleKey, report: &Report) -> Vec<Effect> {
        self.effects(battle, report, FOR_A_PREVIEW)
    }

    /// Trials in which an earlier battle cancels this one are not counted.
    pub fn effects(&self, battle: BattleKey, report: &Report, trials: u64) -> Vec<Effect> {
        let mut fork = self.fork();
        fork.reports.insert(0, (battle, report.clone()));
        let (mut seen, mut stood) = (IndexMap::<(String, bool), u32>::new(), 0);
        for trial in 0..trials {
            let mut simulation = fork.simulation(Stream::numbered(0, trial));
            simulation.scribe = Some(Scribe::about(battle));
            let is_closed =
                |board: &crate::model::Board| board.announced.contains(&battle) && board.battle(battle).is_none();
            simulation.play(&mut *fork.game.fork(), |game| game.board().turn > battle.turn || is_closed(game.board()));
            if let Some(effects) = told(simulation.scribe.unwrap_or_default(), battle) {
                stood += 1;
                effects.into_iter().for_each(|effect| *seen.entry(effect).or_default() += 1);
            }
        }
        let effects =
            seen.into_iter().map(|((text, is_result), times)| Effect { text, chance: times * 100 / stood, is_result });
        effects.filter(|effect| effect.chance >= WORTH_TELLING).collect()
    }
}

/// The result's sentence and those that follow from it, unless the battle was cancelled.
fn told(scribe: Scribe, battle: BattleKey) -> Option<indexmap::IndexSet<(String, bool)>> {
    let mut effects = None;
    for (_, record) in scribe.records {
        match record {
            Record::Battle(news) if news.key == battle => {
                effects = match news.stage {
                    Stage::Decided { summary, .. } => {
                        Some([(summary, true)].into_iter().collect::<indexmap::IndexSet<_>>())
                    }
                    _ => None,
                };
            }
            Record::Event(event) if event.weight > Weight::Detail => {
                effects.iter_mut().for_each(|effects| _ = effects.insert((event.text.clone(), false)))
            }
            _ => {}
        }
    }
    effects
}
