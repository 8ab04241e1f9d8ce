//! Army lists by percentage: what an army's points may be spent on, and one way to spend them.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::{Points, Quality, Setup, Troop, Unit, UnitKind};
use crate::tabletop::RosterLine;

// Rule any-map: a list that is made from a roster may stray from it by 10% either way.
const LEEWAY: Points = 10;

// Rule lists: each kind of troops has a share of the points. The lists are under `lists` in campaigns/dies-martis.yaml.
// Rules lists and shares. Carthage's fixed units are there too, with our shares, and so are the lists that are ours.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct List(pub Vec<ListLine>);

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ListLine {
    pub name: String,
    pub troop: Troop,
    pub quality: Quality,
    pub share: Share,
    pub note: String,
}

/// In per cent of an army's points.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Share {
    pub least: Points,
    pub most: Points,
}

impl List {
    // Rule any-map: a power with no list by percentage takes the shares of its own army list, with 10% either way.
    pub fn from_roster(setup: &Setup, roster: &[Unit]) -> Self {
        let mut spent = IndexMap::<_, Points>::new();
        for unit in roster.iter().filter(|unit| setup.kinds[unit.kind].troop.is_fielded()) {
            *spent.entry(unit.kind).or_default() += setup.kinds[unit.kind].cost.max(1);
        }
        let whole: Points = spent.values().sum();
        let line = |(kind, points): (_, Points)| {
            let UnitKind { name, troop, quality, .. } = setup.kinds[kind].clone();
            let usual = points * 100 / whole;
            let share = Share { least: (usual - LEEWAY).max(0), most: (usual + LEEWAY).min(100) };
            ListLine { name, troop, quality, share, note: String::new() }
        };
        Self(spent.into_iter().map(line).collect())
    }

    pub fn total(&self) -> Share {
        let shares = || self.0.iter().map(|line| line.share);
        Share { least: shares().map(|share| share.least).sum(), most: shares().map(|share| share.most).sum() }
    }

    // Rule shares: the suggested troops are ours.
    /// Every line gets its least, and then the same part of the way to its most. Rounding loses no point.
    pub fn spend(&self, points: Points) -> impl Iterator<Item = (&ListLine, Points)> {
        let total = self.total();
        let spare = 100 - total.least;
        let spread = (total.most - total.least).max(1);
        let mut weight = 0;
        let mut spent = 0;
        self.0.iter().map(move |line| {
            weight += line.share.least * spread + (line.share.most - line.share.least) * spare;
            let before = std::mem::replace(&mut spent, points * weight / (100 * spread));
            (line, spent - before)
        })
    }

    // Rules lists and shares. An army's points are spent afresh within its list's shares.
    pub fn roster(&self, points: Points) -> Vec<RosterLine> {
        let bought = |(line, spent): (&ListLine, Points)| RosterLine {
            name: line.name.clone(),
            troop: line.troop,
            quality: line.quality,
            points: spent,
            allowed: Some(line.share.of(points)),
        };
        self.spend(points).filter(|&(_, spent)| spent > 0).map(bought).collect()
    }
}

impl Share {
    // Rule shares: a list's shares are rounded outwards. An exact share is given half of 1% either way, so that units
    // of one price can always keep to it.
    pub fn of(self, points: Points) -> RangeInclusive<Points> {
        let is_exact = self.least == self.most && self.most > 0;
        // The sums are in halves of one per cent.
        let leeway = Points::from(is_exact);
        let least_rounded_down = points * (2 * self.least - leeway) / 200;
        let most_rounded_up = (points * (2 * self.most + leeway) + 199) / 200;
        least_rounded_down..=most_rounded_up.min(points)
    }
}
