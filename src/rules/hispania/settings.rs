//! What a scenario can set under these rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::engine::Upgrade;
use crate::model::RegionId;
use crate::reading::{Roster, Within};
use crate::rules::shared::{DiceBattle, Turns};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many years the campaign lasts.
    pub turns: Turns,
    /// How many field armies a power may have.
    pub field_armies: Within<1, 10>,
    /// The points that a new army needs, and any army needs to invade.
    pub smallest_army: Within<1, 10_000>,
    /// The most points that an army may have.
    pub largest_army: Within<1, 10_000>,
    /// The points that a starting army is filled out to, if the scenario gives it no roster at prices of its own.
    pub starting_army: Within<0, 10_000>,
    /// The points of each home's garrison.
    pub garrison_points: Within<0, 10_000>,
    /// The gold from a home that is given no income.
    pub home_income: Within<0, 1_000_000>,
    /// The gold from any other territory that is given no income.
    pub other_income: Within<0, 1_000_000>,
    /// Whether an army must stay and fight when an enemy enters its territory.
    pub pinning: bool,
    /// Whether an army that has had its move may give it up to defend a home.
    pub home_reaction: bool,
    /// Whether friendly armies in one territory fight as one force, in place of the largest alone.
    pub both_armies_fight: bool,
    /// Whether the dated events of a power that is out lapse, unless they give it land.
    pub events_lapse: bool,
    pub dice_battle: DiceBattle,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            // Rule sequence: nine turns.
            turns: Within(9),
            // Rule armies: no more than two.
            field_armies: Within(2),
            // Rules armies and under-strength. 200 points to campaign.
            smallest_army: Within(200),
            // Rule armies: no more than 600 points.
            largest_army: Within(600),
            // Rule armies: 400 points at the start.
            starting_army: Within(400),
            // Rule garrisons: 100 points.
            garrison_points: Within(100),
            // Rule income: 100 gold from a home.
            home_income: Within(100),
            // Rule income: 50 gold from any other territory.
            other_income: Within(50),
            pinning: false,
            home_reaction: false,
            both_armies_fight: false,
            events_lapse: true,
            dice_battle: DiceBattle::default(),
        }
    }
}

/// A campaign of format 1 plays on by the house rules that it began with.
pub const TO_FORMAT_2: Upgrade = Upgrade {
    settings: |rules| {
        rules["settings"]["both_armies_fight"] = true.into();
        rules["settings"]["events_lapse"] = false.into();
    },
    state: |_| {},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RegionKeys {
    /// The gold that it pays each year.
    pub income: Option<Within<0, 1_000_000_000>>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PowerKeys {
    /// Its home territories, if not the first two that it holds.
    pub homes: Vec<RegionId>,
    /// The units that garrison each of its homes, typed or as a spreadsheet.
    pub home_garrison: Option<Roster>,
}
