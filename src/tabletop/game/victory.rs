//! The sentences that tell the players how to finish.

use serde::Serialize;

use std::collections::HashSet;

use super::briefing::Briefing;
use crate::model::words::{self, capitalised};
use crate::model::{Outcome, Side, Sides};
use crate::tabletop::mission::{Ending, Party, Test};

/// One way in which the game can end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableEnding {
    /// "Got away".
    pub name: String,
    /// "6 of Rome's elements have left by the exit".
    pub condition: String,
    /// Whether it is tested only after the last turn.
    pub at_nightfall: bool,
    /// What the campaign makes of it.
    pub outcome: Outcome,
    /// Who has won the game on the table.
    pub honours: Option<Side>,
    /// "Rome wins", "A draw; honours to Rome".
    pub result: String,
}

impl Briefing<'_> {
    /// The rule set's own way to win, or that of campaign rules which have a `verdict` of their own.
    pub fn pitched_victory(&self, verdict: Option<&str>) -> Vec<String> {
        let Sides { attacker, defender } = Sides::from_fn(|side| &self.armies[side].breaks_at);
        let break_points = match Side::BOTH.into_iter().find(|&side| self.armies[side].units.is_empty()) {
            Some(side) => format!("{} nothing that can fight here.", self.powers[side].does("have")),
            None if attacker == defender => format!("Each army's break point is {attacker} lost."),
            None => format!(
                "The break point is {attacker} lost for {}, and {defender} for {}.",
                self.powers.attacker, self.powers.defender
            ),
        };
        let break_points = capitalised(&break_points);
        match verdict {
            Some(verdict) => {
                let end = "Stop at the end of the turn in which either army reaches its break point.";
                vec![end.to_owned(), break_points, verdict.to_owned()]
            }
            None => [self.profile.victory.text.clone(), break_points].into_iter().chain(self.loss_words()).collect(),
        }
    }

    pub fn endings(&self) -> Vec<TableEnding> {
        let us = self.stage.us;
        let ending = |(name, ending, at_nightfall): (&str, &Ending, bool)| {
            let tests = words::list(ending.tests.iter().map(|&test| self.test(test)));
            TableEnding {
                name: capitalised(name),
                condition: if tests.is_empty() { "Otherwise".to_owned() } else { capitalised(&tests) },
                at_nightfall,
                outcome: ending.outcome(us),
                honours: ending.honours().map(|party| party.side(us)),
                result: ending.result_in_words(self.powers, us),
            }
        };
        // In a tiny army two shares can come to the same number, and then only the first can end the game.
        let mut conditions = HashSet::new();
        self.stage.mission.all_endings().map(ending).filter(|it| conditions.insert(it.condition.clone())).collect()
    }

    /// What the words of the endings mean.
    pub fn terms(&self, counts_losses_its_own_way: bool) -> Vec<String> {
        let uses = |wanted: fn(Test) -> bool| self.stage.mission.tests().any(wanted);
        let reach = self.plan.distance_in_words(self.layout.reach);
        let terms = [
            (
                !self.layout.objectives.is_empty(),
                format!("A side holds an objective if it has troops within {reach} of it and the enemy has none."),
            ),
            (uses(|test| matches!(test, Test::Burn(..))), "To set one on fire, hold it at the end of a turn.".into()),
            (
                self.layout.exit.is_some(),
                "Troops leave by touching their open exit, and are lost if they leave elsewhere. Those still on the table \
                 at the end are not lost.".into(),
            ),
        ];
        let has_break_points = counts_losses_its_own_way && uses(|test| matches!(test, Test::Break(_)));
        let losses = self.loss_words().into_iter().filter(|_| has_break_points).collect::<Vec<_>>().join(" ");
        let terms = terms.into_iter().filter_map(|(is_used, term)| is_used.then_some(term));
        terms.chain((!losses.is_empty()).then(|| format!("For break points only: {losses}"))).collect()
    }

    fn loss_words(&self) -> Vec<String> {
        let has_camps = self.plan.camps.iter().any(Option::is_some);
        let on_land = if self.plan.at_sea { Vec::new() } else { self.profile.loss_words(has_camps) };
        self.profile.command_words().into_iter().chain(on_land).collect()
    }

    fn test(&self, test: Test) -> String {
        let side = |party: Party| party.side(self.stage.us);
        let who = |party| self.powers[side(party)];
        let size = |party| self.armies[side(party)].units.len() as u64;
        let lost =
            |party, count: u64| format!("{} lost {}", who(party).does("have"), self.profile.units(count as usize));
        let unit = &self.profile.unit;
        let units = words::plural(unit);
        let load = self.stage.mission.loads.as_ref().map_or("load", |loads| &loads.name);
        let loads = |count: u32| match &self.stage.mission.loads {
            Some(loads) if loads.count.0 == 1 => format!("the {load}"),
            _ => words::count(count, load),
        };
        let have = |count: u64| if count == 1 { "has" } else { "have" };
        match test {
            Test::Break(party) => {
                format!("{} broken: {} lost", who(party).does("are"), self.armies[side(party)].breaks_at)
            }
            Test::Lose(party, share) => lost(party, share.of(size(party))),
            Test::LoseAll(party) => format!("{} lost every {unit}", who(party).does("have")),
            Test::LoseMore(party) => format!("{} lost more {units} than the enemy", who(party).does("have")),
            Test::LoseGeneral(party) => format!("{} lost the general's {unit}", who(party).does("have")),
            Test::LoseLoads(party, count) => format!("{} lost {}", who(party).does("have"), loads(count)),
            Test::Destroy(party, share) => lost(party.other(), share.of(size(party)).min(size(party.other()))),
            Test::Leave(party, share) => {
                let count = share.of(size(party));
                format!("{count} of {} {units} {} left by the exit", who(party).possessive(), have(count))
            }
            Test::Deliver(_, count) => format!("{} {} left by the exit", loads(count), have(count.into())),
            Test::Hold(party, count) => format!("{} {}", who(party).does("hold"), self.objectives(count)),
            Test::Burn(party, count) => format!("{} set fire to {}", who(party).does("have"), self.objectives(count)),
        }
    }

    fn objectives(&self, count: u32) -> String {
        match &self.layout.objectives[..] {
            [only] => only.name.clone(),
            _ => words::count(count, "objective"),
        }
    }
}
