//! The extras: rules of our own that run beside any module. Nothing outside this folder names one.

mod alliances;
mod characters;
mod fortune;
pub(crate) mod options;
mod raids;
mod service;
mod veterans;

use std::sync::Once;

pub(crate) use self::characters::Court;
pub(crate) use self::raids::usual_booty;
pub(crate) use self::service::enrolment::open_record;
use crate::engine::{Extra, ExtraModule, registry};
use crate::model::{Refusal, Setup};
use crate::rules;

const BUILT_IN: &[ExtraModule] = &[
    ExtraModule::of::<alliances::Alliances>(),
    ExtraModule::of::<raids::Raids>(),
    ExtraModule::of::<characters::Characters>(),
    ExtraModule::of::<fortune::Fortune>(),
    ExtraModule::of::<service::Service>(),
    ExtraModule::of::<veterans::Veterans>(),
];
const OF_THE_ROLLS: [&str; 2] = [service::Service::ABOUT.name, veterans::Veterans::ABOUT.name];

/// Those that come with the program, then any that were registered. Their hooks run in this order.
pub(crate) fn all() -> impl Iterator<Item = ExtraModule> + Clone {
    register_built_ins();
    registry::extras().into_iter()
}

/// Adds an extra of your own. Call it before loading a scenario or opening a campaign.
pub fn register(extra: ExtraModule) -> Result<(), Refusal> {
    register_built_ins();
    registry::add_extra(extra)
}

/// The `KEY=VALUE` settings that switch every extra off, and so leave a module as its author published it.
#[doc(hidden)]
pub fn as_published() -> Vec<String> {
    all().map(|extra| format!("{}=off", extra.about.name)).collect()
}

/// A saved game names its extras, so this comes before one is resumed.
pub(crate) fn register_built_ins() {
    static ONCE: Once = Once::new();
    rules::register_built_ins();
    ONCE.call_once(|| BUILT_IN.iter().copied().try_for_each(registry::add_extra).expect("their names differ"));
}

/// Whether units are given records as they come to battle.
pub(crate) fn keeps_rolls(setup: &Setup) -> bool {
    OF_THE_ROLLS.iter().any(|&name| setup.extras.contains_key(name))
}

/// Whether a rule, by the id that history keeps, is about units' records or grades.
pub(crate) fn is_of_the_rolls(rule: &str) -> bool {
    rule.split_once('/').is_some_and(|(owner, _)| OF_THE_ROLLS.contains(&owner))
}

/// Whether a rule, by its id, is the one that remarks on a general's record and draws his byname.
pub(crate) fn is_of_bynames(rule: &str) -> bool {
    rule == "characters/bynames"
}

/// Whether a rule, by its id, is one that moves a unit up or down a grade.
pub(crate) fn is_of_grades(rule: &str) -> bool {
    rule.starts_with("veterans/")
}

/// Whether a rule, by its id, is the one under which fortune gives a side an edge in a battle.
pub(crate) fn is_of_an_edge(rule: &str) -> bool {
    rule == "fortune/edges"
}

/// Whether a rule, by its id, is one of fortune's.
pub(crate) fn is_of_fortune(rule: &str) -> bool {
    rule.starts_with("fortune/")
}

/// Whether an event, by its rule and its working, carries on the story of the last card to be drawn.
pub(crate) fn follows_a_card(rule: &str, working: &[String]) -> bool {
    rule == "fortune/cards" && !working.iter().any(|line| fortune::tells_of_a_draw(line))
}

/// Whether a rule, by its id, is one under which a general or a unit earns a name, an honour or a promotion.
pub(crate) fn is_of_fame(rule: &str) -> bool {
    let rules = [characters::FAME, service::FAME, veterans::FAME].concat();
    rule.split_once('/').is_some_and(|(_, id)| rules.iter().any(|known| known.id == id))
}
