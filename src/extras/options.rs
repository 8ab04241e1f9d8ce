//! The options that a player is offered as a campaign is started.

use serde::Serialize;

use crate::engine::{ExtraKind, ExtraModule};
use crate::model::{Rule, Setup};
use crate::rules;

/// An extra or a house rule that changes a campaign's numbers, and whether it is on.
#[derive(Clone, Copy, Serialize)]
pub struct Tick {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub is_on: bool,
    /// Whether it gives a player decisions which are otherwise diced.
    #[serde(skip)]
    pub gives_decisions: bool,
}

/// As the scenario has them.
pub fn of(setup: &Setup) -> Vec<Tick> {
    let options = super::all().filter(|extra| extra.about.kind == ExtraKind::Option);
    let tick = |extra: ExtraModule| {
        let about = extra.about;
        Tick {
            name: about.name,
            title: about.title,
            summary: about.summary,
            is_on: extra.is_switched_on(setup),
            gives_decisions: false,
        }
    };
    let offered = rules::module(&setup.rules).map_or(&[][..], |module| module.about.offered);
    let of_the_module = |rule: &&Rule| Tick {
        name: rule.id,
        title: rule.title,
        summary: rule.text,
        is_on: setup.house_rules[rule.id] == true,
        gives_decisions: true,
    };
    options.map(tick).chain(offered.iter().map(of_the_module)).collect()
}

/// The `KEY=VALUE` settings that make a scenario's options as they have been ticked.
pub fn changes(setup: &Setup, ticked: &[Tick]) -> Vec<String> {
    let changed = ticked.iter().zip(of(setup)).filter(|(now, before)| now.is_on != before.is_on);
    changed.map(|(now, _)| format!("{}={}", now.name, if now.is_on { "on" } else { "off" })).collect()
}
