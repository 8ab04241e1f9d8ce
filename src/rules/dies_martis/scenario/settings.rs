//! What a scenario may set under `house_rules`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Date, Refusal, Season, Setup, Turn};
use crate::reading::Within;
use crate::rules::dies_martis::advice::Policy;
use crate::rules::shared::{DiceBattle, Turns};

const USUAL_TURNS: Turn = 100;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many turns the campaign lasts, at four to a year. With neither this nor a last year, it is 100.
    turns: Option<Turns>,
    /// The year with whose autumn the campaign ends, such as 30 BC, unless `turns` is given.
    last_year: Option<String>,
    /// The gold that a province pays each winter.
    pub tax: Within<0, 10_000>,
    /// The points of recruits that a province gives in a season.
    pub recruits: Within<0, 2500>,
    /// How many provinces allow a power one force beyond its first four.
    pub provinces_a_force: Within<1, 2000>,
    /// The most sea areas that one voyage may cross.
    pub longest_voyage: Within<1, 100>,
    /// Whether an army with no way out by land may retreat by sea.
    pub retreat_by_sea: bool,
    /// Whether a minor state's army may recruit past 2,000 points and 10 a province.
    pub minors_grow: bool,
    /// Whether a power's first capital is its capital again once it is won back.
    pub capital_returns: bool,
    /// Whether dice decide the order of the armies, so that players with real ones can type it in.
    pub roll_for_order: bool,
    /// The chances in 6 of a siege's first roll. Make it 2 if the first payment is to add nothing.
    pub first_siege_roll: Within<1, 5>,
    /// The points that a citadel's walls and townsfolk are worth against an assault.
    pub walls: Within<250, 10_000>,
    /// The points that a legion is worth, and the gold that it costs.
    pub legion_points: Within<250, 625>,
    /// The figures in a legion, each of which costs 1 gold to train.
    pub legion_figures: Within<1, 10_000>,
    /// The most years that a civil war lasts.
    pub civil_war_years: Within<1, 2500>,
    /// Whether a defender that is forced back may fight a rearguard action.
    pub rearguard: bool,
    pub computer: Policy,
    pub dice_battle: DiceBattle,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turns: None,
            last_year: None,
            // Rule tax-rate: a province pays 25 gold.
            tax: Within(25),
            // Rule recruits: a province gives 50 points.
            recruits: Within(50),
            // Rule levies: one more force for every ten provinces.
            provinces_a_force: Within(10),
            // Rule voyages: three sea areas at most.
            longest_voyage: Within(3),
            retreat_by_sea: true,
            minors_grow: false,
            capital_returns: true,
            roll_for_order: false,
            // Rule siege-roll: 1 to 4 at the second payment.
            first_siege_roll: Within(4),
            // Rule storming: 2,000 points for the walls.
            walls: Within(2000),
            // Rule legion-cost: a legion is 400 points.
            legion_points: Within(400),
            // Rule legion-cost: a legion is 480 figures.
            legion_figures: Within(480),
            // Rule civil-war: a civil war lasts six years at most.
            civil_war_years: Within(6),
            rearguard: false,
            computer: Policy::default(),
            dice_battle: DiceBattle::default(),
        }
    }
}

impl Settings {
    pub fn last_turn(&self, setup: &Setup) -> Result<Turn, Refusal> {
        let by_year = self.last_year.as_deref().map(|year| autumn_of(setup, year)).transpose()?;
        Ok(self.turns.map(|turns| turns.0 as Turn).or(by_year).unwrap_or(USUAL_TURNS))
    }
}

fn autumn_of(setup: &Setup, year: &str) -> Result<Turn, Refusal> {
    let autumn = Date { season: Some(Season::Autumn), ..setup.calendar.read(year)? };
    let start = setup.calendar.opening();
    setup.calendar.turn_of(autumn).filter(|&turn| turn <= 10_000).ok_or_else(|| {
        Refusal::new(format!(
            "The campaign starts in {start}, so it cannot end in {}.",
            setup.calendar.year(autumn.year)
        ))
        .hint("Give a year within 2,500 years after the start.")
    })
}
