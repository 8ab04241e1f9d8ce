//! One future in which a battle has a given result, and the sentences that the result sets off in it.

use indexmap::IndexSet;

use crate::engine::{Event, Fork, Level, Record, Recorder, Report, Stage, Stream, Weight};
use crate::model::{BattleKey, Board, Outcome};

/// Told beside the rules' own words for the end, which may differ from one future to another.
pub const CAMPAIGN_ENDS: &str = "The campaign ends.";

pub type Sentence = (String, Part);

/// What a sentence tells of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Part {
    Result,
    #[default]
    ThisBattle,
    /// One that was waiting for this result.
    OtherBattle,
    /// Of the campaign.
    Ending,
}

pub struct Aftermath {
    battle: BattleKey,
    recorder: Recorder,
    /// Whether no other result had to be given.
    was_last: bool,
    /// How many dice and decisions it took.
    pub answers: u64,
}

impl Aftermath {
    /// Up to the closing of the battle. After the last open result, on to the next battle or the end of the turn.
    pub fn play(
        mut fork: Fork,
        battle: BattleKey,
        report: Report,
        others: &[(BattleKey, Outcome)],
        trial: u64,
    ) -> Self {
        // A person may not take the advice, so what hangs on their choice is not certain.
        let persons = if trial % 3 == 2 { Level::Random } else { Level::Standard };
        fork.seats.iter_mut().filter(|seat| seat.played).for_each(|seat| seat.level = persons);
        fork.reports.retain(|(key, _)| *key != battle);
        fork.reports.insert(0, (battle, report));
        let given: Vec<BattleKey> = fork.reports.iter().map(|(key, _)| *key).collect();
        let is_last = others.iter().all(|(key, _)| given.contains(key));
        let (mut simulation, game) = fork.simulation_and_game(Stream::numbered(0, trial));
        simulation.outcomes = others;
        simulation.recorder = Some(Recorder::about((!is_last).then_some(battle)));
        let is_closed = |board: &Board| board.announced.contains(&battle) && board.battle(battle).is_none();
        let awaits_another =
            |board: &Board| board.battles.iter().any(|it| it.result.is_none() && !given.contains(&it.key));
        let is_done =
            |board: &Board| board.turn > battle.turn || is_closed(board) && (!is_last || awaits_another(board));
        simulation.play(game, |game| is_done(game.board()));
        let was_last = simulation.fought.iter().all(|key| given.contains(key));
        Self { battle, recorder: simulation.recorder.unwrap_or_default(), was_last, answers: simulation.answers }
    }

    /// The result's sentence and those that follow from it, unless the battle was cancelled.
    pub fn told(&self, is_wanted: impl Fn(&Event) -> bool) -> Option<IndexSet<Sentence>> {
        let mut told: Option<IndexSet<Sentence>> = None;
        for (at, (_, record)) in self.recorder.records.iter().enumerate() {
            match (record, &mut told) {
                (Record::Battle(news), _) if news.key == self.battle => {
                    told = match &news.stage {
                        Stage::Decided { summary, .. } => Some([(summary.clone(), Part::Result)].into()),
                        _ => None,
                    };
                }
                (Record::Event(event), Some(told)) if event.weight > Weight::Detail && is_wanted(event) => {
                    let Some(part) = self.part_of(event, at) else { continue };
                    told.extend((part == Part::Ending).then(|| (CAMPAIGN_ENDS.to_owned(), part)));
                    told.insert((event.text.clone(), part));
                }
                _ => {}
            }
        }
        told
    }

    /// Of the other battles, only what the module's own rules make of them is told.
    fn part_of(&self, event: &Event, at: usize) -> Option<Part> {
        let is_own = event.battle == Some(self.battle);
        if self.recorder.ending == Some(at) {
            return (is_own || self.was_last).then_some(Part::Ending);
        }
        let is_of_another = self.was_last && event.battle.is_some() && !event.rule.contains('/');
        if is_own { Some(Part::ThisBattle) } else { is_of_another.then_some(Part::OtherBattle) }
    }
}
