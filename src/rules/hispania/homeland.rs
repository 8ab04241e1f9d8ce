//! What play never changes about a power: its homes and what it can buy.

use std::sync::{Arc, OnceLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use crate::model::{Board, Map, Points, PowerId, RegionId, Routes, Setup, Terrain};
use crate::rules::shared::DiceBattle;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Homeland {
    pub homes: Vec<Home>,
    pub catalogue: Catalogue,
    /// What 100 points of its army list count for in each kind of country.
    #[serde(rename = "prowess")]
    strength_of_100: [Points; Terrain::ALL.len()],
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Home {
    pub region: RegionId,
    /// For an army that is raised here with no leader.
    pub army_name: Arc<str>,
    /// Worked out when a distance is first needed.
    #[serde(skip)]
    roads: OnceLock<Routes<RegionId>>,
}

impl Homeland {
    pub fn new(setup: &Setup, power: PowerId, homes: &[RegionId], catalogue: Catalogue) -> Self {
        let list = &setup.powers[power].list;
        let strength = |country| DiceBattle::strength(setup, list.iter().copied(), 0, country) * 100;
        let home = |&region| Home {
            region,
            army_name: format!("Army of {}", setup.region(region)).into(),
            roads: OnceLock::new(),
        };
        Self {
            homes: homes.iter().map(home).collect(),
            catalogue,
            strength_of_100: Terrain::ALL.map(|country| strength(country) / setup.cost(list).max(1)),
        }
    }

    pub fn is_home(&self, region: RegionId) -> bool {
        self.homes.iter().any(|home| home.region == region)
    }

    pub fn homes_held(&self, board: &Board, power: PowerId) -> impl Iterator<Item = &Home> + Clone {
        self.homes.iter().filter(move |home| board.holds(power, home.region))
    }

    // Rules retreat and line-of-retreat. A step nearer to one of its original homes. From a home, that means the other
    // one; from a power's only home, any way will do.
    pub fn is_homeward(&self, map: &Map, from: RegionId, to: RegionId) -> bool {
        let mut other_homes = self.homes.iter().filter(|home| home.region != from).peekable();
        let leaves_its_only_home = other_homes.peek().is_none();
        let is_a_step_nearer = |home: &Home| home.distance(map, to) < home.distance(map, from);
        leaves_its_only_home || other_homes.any(is_a_step_nearer)
    }

    /// What so many points of its troops are likely to count for in this country.
    pub fn strength(&self, points: Points, country: Terrain) -> Points {
        points * self.strength_of_100[country as usize] / 100
    }
}

impl Home {
    fn distance(&self, map: &Map, to: RegionId) -> Option<u16> {
        let search = || Routes::spread(map.regions.len(), [self.region], |here, _| map.linked(here));
        self.roads.get_or_init(search).distance(to)
    }
}
