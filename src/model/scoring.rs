//! A club's own scoring, which DBA clubs call prestige.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Battle, BattleResult, Board, Decided, Outcome, PlaceKind, PowerId, Setup, Side};

/// What each feat is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Scoring {
    /// For a battle won.
    pub win: i32,
    /// For a battle drawn.
    pub draw: i32,
    /// For a battle lost.
    pub loss: i32,
    /// For each unit that the winner destroyed beyond its own losses.
    pub margin: i32,
    /// For the enemy's general.
    pub general: i32,
    /// For the enemy's camp.
    pub camp: i32,
    /// For a city taken from another power.
    pub city: i32,
    /// Whether battles count that were diced or ruled.
    pub diced: bool,
    /// Whether it decides the campaign, in place of the module's score.
    pub victory: bool,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { win: 3, draw: 1, loss: 0, margin: 0, general: 0, camp: 0, city: 0, diced: false, victory: false }
    }
}

impl Scoring {
    // Rule scoring: only a battle fought on the table scores, unless the scenario says so.
    /// Whether a result scores at all.
    pub fn counts(&self, result: &BattleResult) -> bool {
        let was_on_the_table = result.decided == Decided::Fought;
        let took_place = result.outcome != Outcome::CalledOff;
        was_on_the_table || (self.diced && took_place)
    }

    // Rule scoring: prestige for the result, its margin, a general and a camp.
    /// What a side earns from a battle: each sum, and what it is for.
    pub fn earned(
        &self,
        setup: &Setup,
        battle: &Battle,
        result: &BattleResult,
        side: Side,
    ) -> Vec<(i32, &'static str)> {
        let has_won = result.outcome.winner() == Some(side);
        let outcome = match result.outcome.winner() {
            Some(_) if has_won => (self.win, "the win"),
            Some(_) => (self.loss, "the defeat"),
            None => (self.draw, "the draw"),
        };
        let lost = |side| units_lost(setup, battle, result, side);
        // Rule scoring: the winner's margin in units, and a general or a camp that the enemy lost.
        let margin = if has_won { (lost(side.other()) - lost(side)).max(0) } else { 0 };
        let toll = result.score.map(|score| score.suffered_by(side.other(), result.outcome));
        let general = result.losses[side.other()].general || toll.is_some_and(|toll| toll.general);
        let camp = toll.is_some_and(|toll| toll.camp);
        let feats = [
            outcome,
            (self.margin * margin, "the margin"),
            (self.general * i32::from(general), "the enemy's general"),
            (self.camp * i32::from(camp), "the enemy's camp"),
        ];
        feats.into_iter().filter(|&(points, _)| points != 0 && self.counts(result)).collect()
    }
}

/// By the game's score, if the players gave one. For an army of points, a tenth of it is a unit.
fn units_lost(setup: &Setup, battle: &Battle, result: &BattleResult, side: Side) -> i32 {
    match result.score {
        Some(score) => score.suffered_by(side, result.outcome).elements.into(),
        None if battle.forces[side].pool() > 0 => result.share_lost(setup, &battle.forces, side) as i32 / 10,
        None => result.fallen(side).count() as i32 + result.losses[side].unnamed as i32,
    }
}

/// What the powers have scored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Prestige {
    pub from_battles: BTreeMap<PowerId, i32>,
    /// From cities, from before the campaign was brought in, and from the referee.
    pub besides: BTreeMap<PowerId, i32>,
    /// Who had each of [`Board::cities`] when they were last counted.
    pub masters: Vec<Option<PowerId>>,
}

impl Prestige {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn of(&self, power: PowerId) -> i32 {
        [&self.from_battles, &self.besides].into_iter().filter_map(|points| points.get(&power)).sum()
    }
}

impl Board {
    /// Each city or citadel with its master, and then each power's first seat that has neither.
    pub(crate) fn cities<'a>(&self, setup: &'a Setup) -> Vec<(&'a str, Option<PowerId>)> {
        let take_sides = self.places.iter().any(Option::is_some);
        let towns = setup.map.places.each().filter(|(_, place)| place.kind != PlaceKind::Tribe);
        let master = |id, region| if take_sides { self.places[id].map(|it| it.power) } else { self.holder(region) };
        let seats = setup.powers.iter().filter_map(|power| power.holds.first().copied());
        let bare_seats = seats.filter(|&seat| towns.clone().all(|(_, town)| town.region != seat));
        let towns = towns.clone().map(|(id, town)| (&*town.name, master(id, town.region)));
        towns.chain(bare_seats.map(|seat| (setup.region(seat), self.holder(seat)))).collect()
    }

    /// Takes the cities as they stand, so that nobody scores for how they came to be so.
    pub(crate) fn note_cities(&mut self, setup: &Setup) {
        if setup.scoring.is_some_and(|scoring| scoring.city != 0) {
            self.prestige.masters = self.cities(setup).into_iter().map(|(_, master)| master).collect();
        }
    }
}
