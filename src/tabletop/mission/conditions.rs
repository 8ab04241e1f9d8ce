//! When something fits a battle: the conditions that cards have too, and those that only a battle can meet.

use serde::Deserialize;

use super::Span;
use super::circumstances::Circumstances;
use crate::model::{self, Side, Situation, Temperament, Troops, allows, name};

/// All must hold. A list is a choice, and a key that is left out asks nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Conditions {
    #[serde(rename = "*")]
    pub shared: model::Conditions,
    /// With none, any on land.
    pub situation: Vec<Situation>,
    pub weather: Vec<String>,
    pub we_are: Option<Side>,
    /// Our strength, in per cent of theirs.
    pub odds: Option<Span>,
    pub scouting: Vec<Scouting>,
    /// Whether the attacker has marched in from another region.
    pub invasion: Option<bool>,
    /// Who has help hurrying from another region.
    pub help: Option<Whose>,
    /// Whether the campaign's rules keep count of losses.
    pub losses_count: Option<bool>,
    /// Whether we would have somewhere to go if we were beaten.
    pub can_retreat: Option<bool>,
    pub they_have: Vec<Troops>,
    pub their_general: Vec<Temperament>,
}

/// Ours, against theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scouting {
    Better,
    Level,
    Worse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Whose {
    Ours,
    Theirs,
}

impl Conditions {
    pub(super) fn hold(&self, facts: &Circumstances, us: Side) -> bool {
        let battle = facts.battle;
        let situation = battle.key.situation;
        let helped = |whose| facts.is_helped(if whose == Whose::Ours { us } else { us.other() });
        (self.situation.contains(&situation) || self.situation.is_empty() && situation != Situation::Sea)
            && self.we_are.is_none_or(|side| side == us)
            && self.odds.is_none_or(|odds| odds.contains(facts.odds[us]))
            && self.shared.hold(&facts.of_side(us))
            && allows(&self.scouting, &facts.scouting(us))
            && self.invasion.is_none_or(|invasion| invasion == battle.from.is_some())
            && self.help.is_none_or(helped)
            && self.losses_count.is_none_or(|count| count == facts.losses_count)
            && self.can_retreat.is_none_or(|can| can == (facts.cornered != Some(us)))
            && allows(&self.their_general, &facts.temperament(us.other()))
            && Troops::are_among(&self.they_have, facts.of_side(us.other()).troops)
            && (self.weather.is_empty() || self.weather.iter().any(|it| name::same(it, facts.weather)))
    }
}
