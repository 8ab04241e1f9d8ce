//! How armies come to meet.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Crossing;

/// How the armies come to meet, which shapes the game on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Situation {
    /// In the open.
    Field,
    /// The attacker comes by sea.
    Landing,
    /// Over a river or a strait.
    Crossing,
    /// The attacker has risen against the region's holder.
    Revolt,
    /// The attacker comes to raise a siege.
    Relief,
    /// The attacker breaks out of a siege.
    Sally,
    /// The attacker storms walls.
    Assault,
    /// The defender covers a retreat.
    Rearguard,
    /// A garrison with no army to help it.
    Garrison,
    /// Between fleets.
    Sea,
}

impl Situation {
    pub(super) const ALL: [Self; 10] = [
        Self::Field,
        Self::Landing,
        Self::Crossing,
        Self::Revolt,
        Self::Relief,
        Self::Sally,
        Self::Assault,
        Self::Rearguard,
        Self::Garrison,
        Self::Sea,
    ];

    /// Goes before "in Sicily". Journal keys hold it, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Field => "battle",
            Self::Landing => "landing",
            Self::Crossing => "crossing",
            Self::Revolt => "revolt",
            Self::Relief => "relief",
            Self::Sally => "sally",
            Self::Assault => "assault",
            Self::Rearguard => "rearguard action",
            Self::Garrison => "garrison's stand",
            Self::Sea => "sea battle",
        }
    }

    /// How armies meet when the attacker has come this way.
    pub fn after(crossing: Option<Crossing>) -> Self {
        match crossing {
            Some(Crossing::Sea) => Self::Landing,
            Some(Crossing::Strait) => Self::Crossing,
            Some(Crossing::Land) | None => Self::Field,
        }
    }

    /// Whether two field armies meet, and not fleets or a lone garrison.
    pub fn is_army_against_army(self) -> bool {
        !matches!(self, Self::Garrison | Self::Sea)
    }
}
