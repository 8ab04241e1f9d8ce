//! What a scenario can set under these rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::reading::Within;
use crate::rules::shared::{DiceBattle, Turns};

pub const HIGHEST_RATING: i32 = 6;

pub type Rating = Within<0, HIGHEST_RATING>;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many turns the campaign lasts.
    pub turns: Turns,
    /// How many attacks are rolled for each turn.
    pub attacks: Within<0, 50>,
    /// How many turns at the start are one year long.
    pub single_years: Within<0, 10_000>,
    /// How many years each later turn lasts.
    pub years_a_turn: Within<1, 100>,
    /// Whether a power that a person plays chooses its own target.
    pub choose_targets: bool,
    pub dice_battle: DiceBattle,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turns: Within(10),
            // Rule 1: the three highest attack.
            attacks: Within(3),
            // Rule calendar: five turns of one year.
            single_years: Within(5),
            // Rule calendar: five years to each later turn.
            years_a_turn: Within(5),
            choose_targets: false,
            dice_battle: DiceBattle::default(),
        }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PowerKeys {
    /// Its Aggression Rating.
    pub aggression: Rating,
}

impl Default for PowerKeys {
    fn default() -> Self {
        Self { aggression: Within(1) }
    }
}
