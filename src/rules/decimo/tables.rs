//! DECIMO's tables, as data that a scenario can replace.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bands::{Bands, Fame, Ratio, Roll};
use super::cell::Row;
use crate::model::{Points, Terrain, Troop};
use crate::reading::Within;

type Value = Within<0, 10_000>;
type Adjustment = Within<-10_000, 10_000>;
type Multiplier = Within<1, 100>;
pub type Units = Within<0, 16>;

/// The class that scores more in pairs.
pub static PIKES: LazyLock<Troop> = LazyLock::new(|| Troop::ancient("pikes"));
/// The class that is worth least.
pub static HORDES: LazyLock<Troop> = LazyLock::new(|| Troop::ancient("hordes"));

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ground {
    Open,
    Hilly,
    Wooded,
}

impl Ground {
    pub const ALL: [Self; 3] = [Self::Open, Self::Hilly, Self::Wooded];

    pub fn name(self) -> &'static str {
        ["open", "hilly", "wooded"][self as usize]
    }

    // Rules battlefield and table-rows. It is wooded in woods (forest and tropical), hilly in mountains (hilly), and
    // open in desert (dry) or steppe.
    pub fn of(country: Terrain) -> Self {
        match country {
            Terrain::Forest | Terrain::Tropical => Self::Wooded,
            Terrain::Hilly => Self::Hilly,
            Terrain::Arable | Terrain::Littoral | Terrain::Steppe | Terrain::Dry => Self::Open,
        }
    }

    /// The kind of country to lay on the table for this ground, in a Triban of that kind.
    pub fn country(self, triban: Terrain) -> Terrain {
        if Self::of(triban) == self {
            triban
        } else {
            [Terrain::Arable, Terrain::Hilly, Terrain::Forest][self as usize]
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Position {
    Weak,
    Good,
    Strong,
    VeryStrong,
}

impl Position {
    pub const ALL: [Self; 4] = [Self::Weak, Self::Good, Self::Strong, Self::VeryStrong];

    pub fn name(self) -> &'static str {
        ["weak", "good", "strong", "very strong"][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Renown {
    Unknown,
    Known,
    Notable,
    Famous,
    Legendary,
}

impl Renown {
    pub fn name(self) -> &'static str {
        ["unknown", "known", "notable", "famous", "legendary"][self as usize]
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Tables {
    /// Units lost for want of supply, by the roll from 1 to 8. It is ours.
    #[schemars(with = "BTreeMap<String, Units>")]
    pub supply: Bands<Roll<8>, Units>,
    /// The battlefield's ground, by the die: open, hilly or wooded.
    #[schemars(with = "BTreeMap<String, Ground>")]
    pub ground: Bands<Roll<6>, Ground>,
    /// An army's position, by the die: weak, good, strong or very strong.
    #[schemars(with = "BTreeMap<String, Position>")]
    pub position: Bands<Roll<6>, Position>,
    position_points: PositionPoints,
    /// A leader's renown, by his points of fame: unknown, known, notable, famous or legendary.
    #[schemars(with = "BTreeMap<String, Renown>")]
    pub renown: Bands<Fame, Renown>,
    leader_morale: LeaderMorale,
    /// Changes to the published values, by troop type. What is left out stays as published. In a later period, a change is to every class that counts as the same type.
    #[schemars(with = "BTreeMap<String, TroopChanges>")]
    #[serde(serialize_with = "by_published_type")]
    troops: BTreeMap<Troop, TroopChanges>,
    /// What each complete pair of pikes adds.
    pub pike_pair: Value,
    // Rule result-table: a scenario can replace it.
    /// The eight results of the D8, by the ratio of strengths. It is ours.
    #[schemars(with = "BTreeMap<String, String>")]
    pub results: Bands<Ratio, Row>,
    /// Units that the victor loses, by the die.
    #[schemars(with = "BTreeMap<String, Units>")]
    pub victor_losses: Bands<Roll<6>, Units>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct PositionPoints {
    /// What a weak position adds.
    weak: Value,
    /// What a good position adds.
    good: Value,
    /// What a strong position adds.
    strong: Value,
    /// What a very strong position adds.
    very_strong: Value,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct LeaderMorale {
    /// What an unknown leader multiplies strength by.
    unknown: Multiplier,
    /// The same for a known leader.
    known: Multiplier,
    /// The same for a notable leader.
    notable: Multiplier,
    /// The same for a famous leader.
    famous: Multiplier,
    /// The same for a legendary leader.
    legendary: Multiplier,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct TroopChanges {
    /// What a unit is worth.
    value: Option<Value>,
    /// Its adjustment on open ground.
    open: Option<Adjustment>,
    /// Its adjustment on hilly ground.
    hilly: Option<Adjustment>,
    /// Its adjustment on wooded ground.
    wooded: Option<Adjustment>,
}

impl Default for Tables {
    fn default() -> Self {
        use {Ground::*, Position::*, Renown::*};
        // Rules result-table and diced-battle. The cells.
        let results = [
            ("1-1.25", "A3G A2 A2 W D2 V2 V2 V3G"),
            ("1.25-1.5", "A3G A2 D2 W V2 V2 V3 V3G"),
            ("1.5-2", "A2 D2 D1 V2 V2 V3 V3 V4G"),
            ("2-3", "A2 D1 V2 V3 V3 V4 V4 V5G"),
            ("3-5", "D1 V3 V3 V4 V4 V5 V5G V6G"),
            ("5+", "V3 V4 V4 V5 V5 V6 V6G V8G"),
        ];
        Self {
            // Rule supply-roll: a total of 4 or 5 costs one unit, 6 or 7 two, and 8 three.
            supply: Bands::of([("1-3", Within(0)), ("4-5", Within(1)), ("6-7", Within(2)), ("8", Within(3))]),
            // Rule battlefield: open on 1 to 3, hilly on 4 or 5, and wooded on 6.
            ground: Bands::of([("1-3", Open), ("4-5", Hilly), ("6", Wooded)]),
            // Rule position: 1 or 2 is weak, 3 or 4 good, 5 strong, and 6 very strong.
            position: Bands::of([("1-2", Weak), ("3-4", Good), ("5", Strong), ("6", VeryStrong)]),
            position_points: PositionPoints::default(),
            // Rule renown: the points for each grade.
            renown: Bands::of([
                ("0-14", Unknown),
                ("15-19", Known),
                ("20-24", Notable),
                ("25-34", Famous),
                ("35+", Legendary),
            ]),
            leader_morale: LeaderMorale::default(),
            troops: BTreeMap::new(),
            // Rule values: 10 for a pair of pikes.
            pike_pair: Within(10),
            results: Bands::of(results.map(|(ratio, row)| (ratio, row.parse().expect("our rows are well written")))),
            // Rule victor-losses: the units that the die costs.
            victor_losses: Bands::of([("1-2", Within(1)), ("3-4", Within(2)), ("5-6", Within(3))]),
        }
    }
}

impl Default for PositionPoints {
    // Rule position: what each is worth.
    fn default() -> Self {
        Self { weak: Within(20), good: Within(50), strong: Within(100), very_strong: Within(200) }
    }
}

impl Default for LeaderMorale {
    // Rule renown: what each grade counts.
    fn default() -> Self {
        Self { unknown: Within(1), known: Within(2), notable: Within(3), famous: Within(4), legendary: Within(6) }
    }
}

impl Tables {
    pub fn position_points(&self, position: Position) -> Points {
        let PositionPoints { weak, good, strong, very_strong } = self.position_points;
        [weak, good, strong, very_strong][position as usize].0.into()
    }

    pub fn leader_morale(&self, fame: i32) -> u8 {
        let LeaderMorale { unknown, known, notable, famous, legendary } = self.leader_morale;
        [unknown, known, notable, famous, legendary][*self.renown.at(fame) as usize].0 as u8
    }

    /// A unit's value, and its adjustment for the ground.
    pub fn troop(&self, troop: Troop, ground: Ground) -> (Points, Points) {
        let troop = troop.counts_as();
        let (value, adjustments) = published(troop);
        let changes = self.troops.get(&troop).copied().unwrap_or_default();
        let adjustment = [changes.open, changes.hilly, changes.wooded][ground as usize];
        (
            changes.value.map_or(value, |value| value.0.into()),
            adjustment.map_or(adjustments[ground as usize], |adjustment| adjustment.0.into()),
        )
    }
}

fn by_published_type<S: serde::Serializer>(troops: &BTreeMap<Troop, TroopChanges>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(troops.iter().map(|(troop, changes)| (troop.counts_as(), changes)))
}

// Rules values, ground-effect and table-rows. What each kind of unit is worth, and what open, hilly and wooded ground add.
fn published(troop: Troop) -> (Points, [Points; 3]) {
    const CHARIOTS: [Points; 3] = [50, -10, -80];
    const HORSE: [Points; 3] = [40, 30, -20];
    const LONG_SPEARS: [Points; 3] = [30, -10, -80];
    const OTHERS: [Points; 3] = [0, 0, 0];
    match troop.name() {
        "elephants" => (90, [40, 0, -90]),
        "war-wagons" => (90, OTHERS),
        "blades" => (80, [30, 20, 10]),
        "spears" => (80, LONG_SPEARS),
        "scythed-chariots" => (80, CHARIOTS),
        "artillery" => (80, OTHERS),
        "heavy-chariots" => (70, CHARIOTS),
        "knights" => (70, HORSE),
        "pikes" => (70, LONG_SPEARS),
        "camelry" => (70, [30, 10, -10]),
        "light-chariots" => (60, CHARIOTS),
        "cavalry" => (60, HORSE),
        "bows" => (60, OTHERS),
        "auxilia" | "warband" => (50, [20, 50, 30]),
        "light-horse" => (30, [30, 40, -10]),
        "psiloi" => (30, [10, 40, 20]),
        "camp-followers" | "hordes" => (20, OTHERS),
        // A siege train or a squadron.
        _ => (0, OTHERS),
    }
}
