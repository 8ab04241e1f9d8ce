//! A battle from its announcement to its result.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ArmyId, BattleKey, BattleResult, Edge, Force, Outcome, RegionId, Side, Sides, Terrain};

/// A battle that has been announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Battle {
    /// What identifies it.
    pub key: BattleKey,
    /// The kind of country that its field is laid in.
    pub country: Terrain,
    /// Where the attacker came from.
    pub from: Option<RegionId>,
    /// What each side brings.
    pub forces: Sides<Force>,
    /// The earlier battles that could still change or cancel this one.
    pub after: Vec<BattleKey>,
    /// None until it is decided.
    pub result: Option<BattleResult>,
    /// The defending armies that marched in this turn to help, each with the region that it came from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hurried: Vec<(ArmyId, RegionId)>,
    /// What cards, events and traits have given each side.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<Edge>,
    /// The mission that the referee has chosen for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<String>,
}

impl Battle {
    /// Whether no earlier battle can still change it.
    pub fn is_firm(&self) -> bool {
        self.after.is_empty()
    }

    /// Whether each side has an army, by name, that it has in another battle. A fleet has none.
    pub(crate) fn has_the_armies_of(&self, other: &Self) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let [own, others] = [self, other].map(|battle| &battle.forces[side].contingents);
            others.is_empty() || own.iter().any(|army| others.iter().any(|other| other.name == army.name))
        })
    }

    /// None until it is decided.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.as_ref().map(|result| result.outcome)
    }
}
