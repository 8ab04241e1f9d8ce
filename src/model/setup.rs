//! A checked scenario: everything that play never changes.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::words::{self, Who};
use super::{
    ById, Calendar, DatedEvent, EventId, Fog, KindId, Leader, LeaderId, Map, Muster, Period, PeriodChoice, Picture,
    Points, Power, PowerId, Refusal, RegionId, Scoring, SoFar, Terms, Troop, Turn, Unit, UnitKind, name,
};

/// A scenario that has been read and checked.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    /// The campaign's name.
    pub title: String,
    /// A few sentences that set the scene.
    pub about: String,
    /// The rule module's name.
    pub rules: String,
    /// The rule set that the players fight their battles with.
    pub tabletop: String,
    /// What its troops are, and how they are spoken of.
    #[serde(default, skip_serializing_if = "PeriodChoice::is_ancient")]
    pub period: PeriodChoice,
    /// The world's own words for a region and for money, in place of the module's.
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    pub terms: Terms,
    /// Its dates and its length.
    pub calendar: Calendar,
    /// What a power may know of the others.
    pub fog: Fog,
    /// Whether the defender chooses among three battlefields.
    pub choose_field: bool,
    /// Whether the referee is asked before a player's cornered army is lost.
    #[serde(default)]
    pub reprieves: bool,
    /// Whether battles have missions and weather.
    #[serde(default)]
    pub missions: MissionSettings,
    /// What the solo opponent may do.
    #[serde(default)]
    pub solo: SoloSettings,
    /// The name of the module that lends each.
    #[serde(default)]
    pub borrowed: BTreeMap<Mechanism, String>,
    /// Its regions, places and seas.
    pub map: Map,
    /// The players' own picture of the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// The powers, as they start.
    pub powers: ById<PowerId, Power>,
    /// The leaders that the scenario names.
    pub leaders: ById<LeaderId, Leader>,
    /// Every kind of unit that any power has or can buy.
    pub kinds: ById<KindId, UnitKind>,
    /// The scenario's own troop types, each with the one that it counts as.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub troops: IndexMap<String, Troop>,
    /// The armies at the start.
    pub armies: Vec<Muster>,
    /// The dated events.
    pub events: ById<EventId, DatedEvent>,
    /// The club's own scoring, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    /// What had happened before it was brought in from paper.
    #[serde(default, skip_serializing_if = "SoFar::is_empty")]
    pub so_far: SoFar,
    /// What the module lets cards and events change.
    #[serde(default)]
    pub means: Means,
    /// Every setting in force, by its key.
    pub house_rules: serde_json::Value,
    /// The module's fixed data, which only it can read.
    pub module: serde_json::Value,
    /// The settings of each extra that is on, by its name, which only that extra can read.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub extras: BTreeMap<String, serde_json::Value>,
    /// The first turn in which the extras run, in a campaign that was begun before there were any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extras_from: Option<Turn>,
    /// The text of each file that the scenario names, so that the journal alone can bring it back.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    /// Finds a kind again while the scenario is being read.
    #[serde(skip)]
    pub known_kinds: HashMap<UnitKind, KindId>,
}

/// A file of missions, plans, traits or cards, or the section of a period's file that holds such things.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Content<'a> {
    pub file: &'a str,
    pub text: &'a str,
    pub section: Option<&'static str>,
}

impl<'a> Content<'a> {
    pub(crate) fn whole(file: &'a str, text: &'a str) -> Self {
        Self { file, text, section: None }
    }
}

/// What powers have that a card or an event can add to or take from. A module says so as it prepares a scenario.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Means {
    /// The gold that each region yields when taxes are gathered. It is empty under rules that have no gold.
    pub taxes: ById<RegionId, Points>,
    /// The most points in an army. None unless armies keep their strength from one turn to the next.
    pub largest_army: Option<Points>,
}

impl Means {
    /// Whether the rules keep treasuries.
    pub fn has_gold(&self) -> bool {
        !self.taxes.is_empty()
    }
}

/// What the campaign adds to the game on the table. Rules never see it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MissionSettings {
    /// If not, every battle is a pitched one.
    pub on: bool,
    /// If not, every day is fair.
    pub weather: bool,
    /// The name of the players' own file of missions, among the scenario's files.
    pub file: Option<String>,
}

impl Default for MissionSettings {
    fn default() -> Self {
        Self { on: true, weather: true, file: None }
    }
}

/// What the solo opponent may do. Rules never see it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SoloSettings {
    /// Whether its troops may start hidden.
    pub ruses: bool,
    /// The name of the players' own file of plans, among the scenario's files.
    pub file: Option<String>,
}

impl Default for SoloSettings {
    fn default() -> Self {
        Self { ruses: true, file: None }
    }
}

/// What a scenario can borrow from another module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mechanism {
    /// Its way of dicing battles on land.
    Battles,
    /// Its way of recovering lost units.
    Recovery,
}

impl Mechanism {
    /// Follows "a way of".
    pub fn doing(self) -> &'static str {
        match self {
            Self::Battles => "dicing battles",
            Self::Recovery => "recovering losses",
        }
    }
}

impl Setup {
    /// The period that its troops belong to.
    pub fn period(&self) -> &'static Period {
        self.period.get()
    }

    /// What is laid over our own content of one kind: that section of each of the period's files, and then the
    /// player's own file.
    pub(crate) fn content<'a>(&'a self, section: &'static str, own: Option<&'a str>) -> Vec<Content<'a>> {
        let kept = |file: &'a str| Some((file, self.files.get(file)?.as_str()));
        let built_in = if self.period.is_ancient() { Vec::new() } else { self.period.lineage() };
        let periods = built_in.into_iter().chain(self.period.file().and_then(kept));
        let own = own.and_then(kept).map(|(file, text)| Content::whole(file, text));
        periods.map(|(file, text)| Content { file, text, section: Some(section) }).chain(own).collect()
    }

    /// Whether the club's own scoring decides the campaign.
    // Rule scoring: with `victory`, prestige decides the campaign.
    pub fn is_won_by_prestige(&self) -> bool {
        self.scoring.is_some_and(|scoring| scoring.victory)
    }

    /// A power as the subject of a sentence.
    pub fn who(&self, power: PowerId) -> Who<'_> {
        self.powers[power].who()
    }

    /// A region's name.
    pub fn region(&self, region: RegionId) -> &str {
        &self.map.regions[region].name
    }

    /// Regions' names, as a list in a sentence.
    pub fn regions(&self, regions: impl IntoIterator<Item = RegionId>) -> String {
        words::list(regions.into_iter().map(|region| self.region(region)))
    }

    /// The region that `typed` names, by any of its names.
    pub fn find_region(&self, typed: &str) -> Result<RegionId, Refusal> {
        let names = self.map.regions.each().flat_map(|(id, region)| named(id, &region.name, &region.aliases));
        name::find(typed, "a region on this map", names)
    }

    /// The power that `typed` names, by any of its names.
    pub fn power_named(&self, typed: &str) -> Result<PowerId, Refusal> {
        self.find_power(typed, "a power in this campaign", self.powers.ids())
    }

    /// The power that `typed` names, among these.
    pub fn find_power(
        &self,
        typed: &str,
        what: &str,
        among: impl Iterator<Item = PowerId> + Clone,
    ) -> Result<PowerId, Refusal> {
        let spellings = among.clone().flat_map(|id| named(id, &self.powers[id].name, &self.powers[id].aliases));
        // A hint that listed aliases would seem to offer more powers than there are.
        name::find(typed, what, spellings)
            .map_err(|_| name::unknown(typed, what, among.map(|id| self.powers[id].name.as_str())))
    }

    /// The id of this kind of unit, which is added if it is new.
    pub fn kind(&mut self, kind: UnitKind) -> KindId {
        *self.known_kinds.entry(kind).or_insert_with_key(|kind| self.kinds.add(kind.clone()))
    }

    /// Starts with an earlier setup's kinds under the same ids, even those that are alike. Each takes the class of
    /// its class's name in this period, if there is one.
    pub(crate) fn keep_kinds_of(&mut self, earlier: &Self) {
        for kind in earlier.kinds.iter() {
            let kind = UnitKind { troop: self.period().class(kind.troop.name()).unwrap_or(kind.troop), ..kind.clone() };
            let id = self.kinds.add(kind.clone());
            self.known_kinds.entry(kind).or_insert(id);
        }
    }

    /// "3rd Libyan spearmen", or "Bodyguard" for the only one of its kind.
    pub fn unit_name(&self, unit: Unit) -> String {
        let kind = &self.kinds[unit.kind].name;
        match unit.number {
            0 => words::capitalised(kind),
            number => format!("{} {kind}", words::ordinal(number)),
        }
    }

    /// A roster kind by kind, the general's unit apart: each line's first unit, and how many there are.
    pub fn roster_lines(units: impl IntoIterator<Item = Unit>) -> Vec<(Unit, usize)> {
        let mut lines = IndexMap::new();
        for unit in units {
            lines.entry((unit.kind, unit.general)).or_insert((unit, 0)).1 += 1;
        }
        lines.into_values().collect()
    }

    /// "2 × Libyan spearmen and 1 × Numidian horse".
    pub fn units_in_brief(&self, units: impl IntoIterator<Item = Unit>) -> String {
        words::list(Self::roster_lines(units).into_iter().map(|(unit, count)| {
            let general = if unit.general { " (general)" } else { "" };
            format!("{count} × {}{general}", self.kinds[unit.kind].name)
        }))
    }

    /// The points of these units together.
    pub fn cost(&self, units: &[Unit]) -> Points {
        units.iter().map(|unit| self.kinds[unit.kind].cost).sum()
    }
}

fn named<'a, I: Copy>(id: I, name: &'a String, aliases: &'a [String]) -> impl Iterator<Item = (I, &'a str)> + Clone {
    std::iter::once(name).chain(aliases).map(move |name| (id, name.as_str()))
}
