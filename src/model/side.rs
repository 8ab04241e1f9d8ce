//! The two sides of a battle.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One of the two sides of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side that brought the battle on.
    Attacker,
    /// The side that was attacked.
    Defender,
}

impl Side {
    /// The attacker first.
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    /// Its enemy.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Sides<T> {
    /// The attacker's value.
    pub attacker: T,
    /// The defender's value.
    pub defender: T,
}

impl<T> Sides<T> {
    /// Makes the attacker's value, then the defender's.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { attacker: make(Side::Attacker), defender: make(Side::Defender) }
    }

    /// As [`from_fn`](Self::from_fn), stopping at the first error.
    pub fn try_from_fn<E>(mut make: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { attacker: make(Side::Attacker)?, defender: make(Side::Defender)? })
    }

    /// The attacker's value, then the defender's.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        [&self.attacker, &self.defender].into_iter()
    }
}

impl<T> Sides<Option<T>> {
    /// Whether neither side has a value.
    pub fn is_blank(&self) -> bool {
        self.iter().all(Option::is_none)
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}
