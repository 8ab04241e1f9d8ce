//! Fog of war: what a power knows of the others.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Army, Board, Points, PowerId, RegionId, Setup};

/// Where armies stand, and who holds what, is always known to all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fog {
    /// Everything is open.
    #[default]
    #[serde(alias = "no", alias = "false", alias = "none")]
    Off,
    /// Others' gold and orders are hidden, and so is the strength of an army that is not near.
    #[serde(alias = "yes", alias = "true", alias = "light")]
    On,
    /// As `on`, but an army's strength is hidden until it is met in battle.
    Thick,
}

impl Board {
    /// Whether a power knows an army's strength. Near means in or beside one of its regions or armies.
    pub fn sees(&self, setup: &Setup, observer: PowerId, army: &Army) -> bool {
        let is_watched = |region: RegionId| {
            self.holds(observer, region) || self.armies_in(region).any(|own| own.power() == observer)
        };
        match setup.fog {
            Fog::Off => true,
            _ if army.power() == observer => true,
            Fog::On => setup.map.neighbours(army.region).chain([army.region]).any(is_watched),
            Fog::Thick => false,
        }
    }

    /// An army's points as a power reckons them, for advice. One that it cannot see is taken to be like its own.
    pub fn reckon(&self, setup: &Setup, observer: PowerId, army: &Army) -> Points {
        if self.sees(setup, observer, army) {
            return army.points();
        }
        let own = self.armies().iter().filter(|own| own.power() == observer && own.role == army.role);
        own.clone().map(Army::points).sum::<Points>() / own.count().max(1) as Points
    }

    /// An army's strength as a power is told it: "410 points", or "strength unknown".
    pub fn strength_in_words(&self, setup: &Setup, observer: PowerId, army: &Army) -> String {
        if self.sees(setup, observer, army) {
            format!("{} points", army.points())
        } else {
            "strength unknown".to_owned()
        }
    }
}
