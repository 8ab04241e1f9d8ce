//! What a mission asks of a solo general, whatever plan he draws.

use indexmap::IndexMap;
use serde::Deserialize;

use super::book::{Aim, Blank, Phrase};
use crate::model::{Refusal, name};
use crate::tabletop::mission::{Mission, Party, Test};

#[derive(Clone, Debug, Deserialize)]
pub struct Briefs {
    us: Brief,
    them: Brief,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Brief {
    /// With none, the endings suggest one.
    pub aim: Option<Aim>,
    /// His aim once all his late troops have come.
    pub then: Option<Aim>,
    /// Whom to attack or what to hold, where the objectives and the exit do not say.
    pub goal: Option<Phrase>,
    /// It stands all game, beside each turn's orders.
    pub order: Option<Phrase>,
    /// The order of each group that has no part in his plan.
    pub duties: IndexMap<String, Phrase>,
    /// The groups whose units deploy apart.
    pub scattered: Vec<String>,
    /// Whether he must deploy a move clear of where the enemy's late troops will come.
    pub keeps_clear: bool,
    /// While these are true, his late troops add 2 to their roll.
    pub help_is_sooner_if: Vec<Test>,
    /// While these are true, they do not roll.
    pub help_is_barred_if: Vec<Test>,
}

impl Brief {
    pub fn duty(&self, group: &str) -> Option<&Phrase> {
        self.duties.iter().find(|(name, _)| name::same(name, group)).map(|(_, duty)| duty)
    }

    pub fn is_scattered(&self, group: &str) -> bool {
        self.scattered.iter().any(|name| name::same(name, group))
    }
}

impl Briefs {
    pub fn of(&self, party: Party) -> &Brief {
        if party == Party::Us { &self.us } else { &self.them }
    }

    pub fn faults(&self, mission: &Mission) -> Vec<Refusal> {
        let mut faults = Vec::new();
        for party in Party::BOTH {
            let brief = self.of(party);
            let groups = || mission.groups_of(party).map(|group| ((), &*group.name));
            let named = brief.duties.keys().chain(&brief.scattered);
            faults.extend(named.filter_map(|name| name::find(name, "one of that side's groups", groups()).err()));
            if [brief.aim, brief.then].contains(&Some(Aim::Leave)) && mission.exit.is_none_or(|it| it.side != party) {
                faults
                    .push(Refusal::new("A side aims to leave, but has no exit.").hint("Give it one, or another aim."));
            }
            if brief.duties.values().chain(&brief.order).chain(&brief.goal).any(|it| it.has(Blank::Ground)) {
                faults.push(Refusal::new("“{ground}” cannot be used under “plans”.").hint("Name the place in words."));
            }
        }
        faults
    }
}
