//! What Anabasis needs to know of a rule set in order to set up a game of it.

mod check;
mod sentences;
mod terrain;
#[cfg(test)]
mod tests;
mod troops;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use terrain::{CountryRules, TerrainRules};
use troops::ClassName;

use super::text::written_as_text;
use super::{Length, Measure, Size};
use crate::model::{Period, PeriodChoice, Refusal, Side, name, words};
use crate::reading::{self, Within};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/campaigns/tabletop");

pub type Units = Within<1, 100>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Profile {
    pub title: String,
    /// The periods that menus offer it for. With none, it is offered for all.
    #[serde(default)]
    pub periods: Vec<String>,
    pub measure: Measure,
    /// The usual table.
    pub table: Size,
    /// The most of a larger table that a game may use. By default, no more than the usual one.
    pub largest_table: Option<Size>,
    /// The width of one unit.
    pub frontage: Length,
    /// Whether the table is a grid of boxes, each one unit wide.
    #[serde(default)]
    pub grid: bool,
    /// What one unit is called: "element".
    pub unit: String,
    /// What a group of units is called. By default, "command".
    pub command: Option<String>,
    /// How far close-order foot go in a turn.
    #[serde(rename = "move")]
    pub(super) pace: Option<Length>,
    /// The length of a usual game.
    pub(super) turns: Option<Within<4, 40>>,
    pub army: ArmyRules,
    pub deployment: Deployment,
    /// If every army has one.
    pub camp: Option<CampRules>,
    pub victory: Victory,
    pub terrain: TerrainRules,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct ArmyRules {
    /// The units in the larger army, when armies have to be scaled.
    pub usual: Units,
    /// Armies are scaled if the larger has fewer units than this, or more than `most`.
    pub fewest: Units,
    pub most: Units,
    /// Takes the place of `most` where each campaign counter is a command of several units.
    pub most_in_commands: Option<Units>,
    /// Whether any unit is reckoned a match for any other, so that strength is shown by numbers alone.
    #[serde(default)]
    pub equal_units: bool,
    /// The fewest units in a command, if armies are split into them.
    pub command_size: Option<Units>,
    /// The points in a usual army, for campaigns whose armies are not counted in points of their own.
    pub points: Option<Within<1, 1_000_000>>,
    pub prices: Option<Prices>,
    /// The rule set's own price for each of its troop types. It comes before `prices`.
    #[serde(default)]
    pub price_list: BTreeMap<String, Within<1, 10_000>>,
    /// The rule set's own troop types, each with those of ours that it covers.
    #[serde(default)]
    pub troops: BTreeMap<String, Vec<ClassName>>,
    /// More of its types, each with its class. A unit is one of these only if its name says so.
    #[serde(default)]
    pub other_troops: BTreeMap<String, ClassName>,
}

/// Units are priced between these by their worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Prices {
    pub cheapest: Within<1, 10_000>,
    pub dearest: Within<1, 10_000>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Deployment {
    /// How far each army keeps from the centre line.
    pub from_centre: Length,
    #[serde(default)]
    pub from_sides: Length,
    pub wings: Option<Wings>,
    #[schemars(extend("enum" = ["attacker", "defender"]), with = "String")]
    pub deploys_first: Side,
    #[schemars(extend("enum" = ["attacker", "defender"]), with = "String")]
    pub moves_first: Side,
}

/// The ground near the side edges, where only some troops may deploy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Wings {
    /// From each side edge.
    pub width: Length,
    pub troops: Vec<ClassName>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CampRules {
    pub width: Length,
    pub depth: Length,
    /// By default, "camp".
    pub called: Option<String>,
    /// The side that has one, if both do not.
    #[schemars(extend("enum" = ["attacker", "defender"]), with = "Option<String>")]
    pub only: Option<Side>,
}

impl Deployment {
    /// How far from the side edges all troops may deploy.
    pub fn wing_width(&self) -> Length {
        self.wings.as_ref().map_or(self.from_sides, |wings| wings.width.max(self.from_sides))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Victory {
    pub counts: Counts,
    /// The share of an army whose loss breaks it, rounded up.
    pub breaks_at: Share,
    /// How a battle is won, in a sentence or two.
    pub text: String,
    /// Troops whose loss does not count.
    #[serde(default)]
    pub not_counted: Vec<ClassName>,
    /// What a lost general adds to the losses, besides his unit.
    #[serde(default)]
    pub general: Within<0, 10_000>,
    /// What a sacked camp adds.
    #[serde(default)]
    pub camp: Within<0, 10_000>,
    /// Whether an army that loses its camp is beaten at once.
    #[serde(default)]
    pub camp_wins: bool,
    /// Whether an army at its break point fights on until it has lost more than the enemy.
    #[serde(default)]
    pub must_lose_more: bool,
    /// Whether the rule set's own game is drawn after the profile's `turns`.
    #[serde(default)]
    pub ends_at_nightfall: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Counts {
    Units,
    Points,
    Commands,
}

/// A fraction such as 1/3, or a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, JsonSchema)]
#[schemars(with = "String")]
pub struct Share {
    parts: u16,
    whole: u16,
}

impl Share {
    /// As it is parsed, or as a number of the units in an army of this size: `4 units`.
    pub fn read_beside(typed: &str, army: usize) -> Result<Self, Refusal> {
        let text = typed.to_lowercase();
        let number = ["units", "unit", "elements", "stands"].iter().find_map(|unit| text.strip_suffix(unit));
        match number.unwrap_or(&text).trim().parse::<usize>() {
            Ok(lost) if lost > army => Err(Refusal::new(format!("An army of {army} units cannot lose {lost}."))),
            Ok(lost @ 1..) => format!("{lost}/{army}").parse(),
            _ => typed.parse(),
        }
    }

    /// Rounded up.
    pub fn of(self, amount: u64) -> u64 {
        (amount * u64::from(self.parts)).div_ceil(self.whole.into())
    }
}

impl FromStr for Share {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let halves = match typed.to_lowercase().trim_start_matches("a ").trim_start_matches("one ") {
            "half" => Some(("1", "2")),
            "third" => Some(("1", "3")),
            "two thirds" => Some(("2", "3")),
            "quarter" => Some(("1", "4")),
            _ => typed.strip_suffix('%').map(|percent| (percent, "100")).or_else(|| typed.split_once('/')),
        };
        let numbers = halves.and_then(|(parts, whole)| parts.trim().parse().ok().zip(whole.trim().parse().ok()));
        let share = numbers.map(|(parts, whole)| Self { parts, whole });
        share.filter(|share| (1..=share.whole).contains(&share.parts)).ok_or_else(|| {
            Refusal::new(format!("{} is not a share of an army.", words::quoted(typed))).hint("Write 1/3 or 50%, say.")
        })
    }
}

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.parts, self.whole)
    }
}

written_as_text!(Share);

impl Profile {
    /// The names of the built-in profiles.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        built_in_files().map(|(_, name)| name)
    }

    /// Those that suit a period, each with its title. The rule sets that are meant for it come first.
    pub fn for_period(period: &PeriodChoice) -> Vec<(&'static str, String)> {
        let lineage = period.lineage();
        let is_meant = |profile: &Self| lineage.iter().any(|(name, _)| profile.periods.iter().any(|it| it == name));
        let all = Self::names().filter_map(|name| Some((name, Self::built_in(name).ok()?)));
        let mut suitable: Vec<_> = all.filter(|(_, profile)| profile.periods.is_empty() || is_meant(profile)).collect();
        suitable.sort_by_key(|(name, profile)| (profile.periods.is_empty(), name.starts_with("one-hour"), *name));
        suitable.into_iter().map(|(name, profile)| (name, profile.title)).collect()
    }

    pub fn built_in(name: &str) -> Result<Self, Refusal> {
        let text = name::find(name.trim_end_matches('!'), "a rule set that Anabasis knows", built_in_files())?;
        reading::from_yaml(name, text, |_, _| {})
    }

    /// The classes that it names may be of `period`, or of any built-in one.
    pub fn read(file: &str, text: &str, period: &Period) -> Result<Self, Refusal> {
        reading::from_yaml(file, text, |profile, faults| check::profile(profile, text, period, faults))
    }

    /// With the period's names for those kinds of terrain that it has no name of its own for.
    #[must_use]
    pub fn in_period(mut self, period: &Period) -> Self {
        for (kind, called) in period.terrain() {
            let Ok(feature) = kind.parse() else { continue };
            self.terrain.kinds.entry(feature).or_default().called.get_or_insert_with(|| called.clone());
        }
        self
    }

    /// What it calls a camp.
    pub fn camp_name(&self) -> &str {
        self.camp.as_ref().and_then(|camp| camp.called.as_deref()).unwrap_or("camp")
    }

    /// Whether its own game gives this side a camp.
    pub fn has_a_camp_for(&self, side: Side) -> bool {
        self.camp.as_ref().is_some_and(|camp| camp.only.is_none_or(|only| only == side))
    }

    /// "1 element", "4 elements".
    pub fn units(&self, count: usize) -> String {
        words::count(count, &self.unit)
    }

    pub fn command(&self) -> &str {
        self.command.as_deref().unwrap_or("command")
    }

    /// What victory counts: "element", "point" or "division".
    pub fn counted(&self) -> &str {
        match self.victory.counts {
            Counts::Units => &self.unit,
            Counts::Points => "point",
            Counts::Commands => self.command(),
        }
    }

    /// The same rules, for armies with too few commands to count.
    pub fn counting_units(&self) -> Self {
        let commands = words::plural(self.command());
        let units = words::plural(&self.unit);
        let text =
            format!("Bring the enemy to his break point. There are too few {commands} to count, so count {units}.");
        Self { victory: Victory { counts: Counts::Units, text, ..self.victory.clone() }, ..self.clone() }
    }

    /// How far close-order foot go in a turn.
    pub fn pace(&self) -> Length {
        self.pace.unwrap_or(Length(self.table.depth.0 / 8))
    }

    /// The length of a usual game.
    pub fn turns(&self) -> u32 {
        self.turns.map_or(10, |turns| turns.0 as u32)
    }

    /// As much of a player's table as a game may use.
    pub fn table_within(&self, owned: Size) -> Size {
        let largest = self.largest_table.unwrap_or(self.table);
        let width = owned.width.min(largest.width);
        let depth = owned.depth.min(largest.depth);
        let whole = |length: Length| if self.grid { Length(length.0 - length.0 % self.frontage.0) } else { length };
        let size =
            Size { width: whole(if largest.width == largest.depth { depth } else { width }), depth: whole(depth) };
        if size.depth.0 == 0 { owned } else { size }
    }

    /// The same rules for figures on wider or narrower bases: every distance changes with them.
    #[must_use]
    pub fn with_frontage(&self, frontage: Length) -> Self {
        let scaled = |length: Length| length.scaled(frontage, self.frontage);
        let table = |size: Size| Size { width: scaled(size.width), depth: scaled(size.depth) };
        let mut profile = self.clone();
        profile.table = table(self.table);
        profile.largest_table = self.largest_table.map(table);
        profile.frontage = frontage;
        let Self { pace, deployment, camp, terrain, .. } = &mut profile;
        let always = [
            &mut deployment.from_centre,
            &mut deployment.from_sides,
            &mut terrain.largest,
            &mut terrain.gap,
            &mut terrain.river_from_sides,
        ];
        let wings = deployment.wings.iter_mut().map(|wings| &mut wings.width);
        let camp = camp.iter_mut().flat_map(|camp| [&mut camp.width, &mut camp.depth]);
        for length in always.into_iter().chain(pace).chain(wings).chain(camp) {
            *length = scaled(*length);
        }
        profile
    }
}

/// The text and the name of each.
fn built_in_files() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    let files = BUILT_IN.entries().iter().filter_map(include_dir::DirEntry::as_file);
    files.filter_map(|file| file.contents_utf8().zip(file.path().file_stem()?.to_str()))
}
