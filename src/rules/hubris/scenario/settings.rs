//! What a scenario may set under `house_rules`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::keys::Price;
use crate::reading::Within;
use crate::rules::shared::Turns;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many turns the campaign lasts.
    pub turns: Turns,
    /// How many years a turn lasts.
    pub years_a_turn: Within<1, 100>,
    /// How many activations each major power has in a turn.
    pub activations: Within<1, 20>,
    /// How many Campaigns a leader can lead in a turn.
    pub leader_actions: Within<1, 20>,
    /// The talents that it costs to strengthen one City's defences.
    pub defences_cost: Price,
    /// The talents that a new squadron costs.
    pub squadron_cost: Price,
    /// How many squadrons of its own a power can have.
    pub most_squadrons: Within<0, 20>,
    /// The Battle Rating of land units with no leader.
    pub leaderless_rating: Within<0, 6>,
    /// The Victory Points for Simple Control of a Satrapy that is not in the kingdom's own list.
    pub simple_vp: Within<0, 100>,
    /// The Victory Points for Full Control of such a Satrapy.
    pub full_vp: Within<0, 100>,
    /// The chance, in per cent, of stopping an invader at which the computer stands and fights. Local troops need half.
    pub fair_chance: Within<0, 100>,
    /// The fewest combat units that each side needs for a battle to wait for the table. 1 sends every battle there.
    pub table_units: Within<1, 24>,
    /// How many units of Militia defend each Satrapy, in a scenario that lists no units.
    pub militia: Within<0, 4>,
    /// The age at which a leader can first lead an army.
    pub age_of_command: Within<0, 100>,
    /// Whether routine choices are made without asking.
    pub routine: bool,
    /// How many elements on the table one unit stands for.
    pub elements_per_unit: Within<1, 24>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turns: Within(11),
            // Rule turn: five years.
            years_a_turn: Within(5),
            // Rule turn: five activations.
            activations: Within(5),
            // Rule turn: a leader is Spent after two Campaigns.
            leader_actions: Within(2),
            // Rule costs: 1 talent a City.
            defences_cost: Within(1),
            // Rule costs: 10 talents a squadron.
            squadron_cost: Within(10),
            // Rule costs: the limit on squadrons.
            most_squadrons: Within(5),
            // Rule no-leader: a Battle Rating of 1.
            leaderless_rating: Within(1),
            // Rule victory-points: for Simple Control.
            simple_vp: Within(1),
            // Rule victory-points: for Full Control.
            full_vp: Within(2),
            fair_chance: Within(15),
            // Rule small-fights: the table needs two combat units a side.
            table_units: Within(2),
            // Rule any-map: one Militia in each Satrapy.
            militia: Within(1),
            // Rule children: under 16.
            age_of_command: Within(16),
            routine: false,
            // Rule on-the-table: four elements.
            elements_per_unit: Within(4),
        }
    }
}
