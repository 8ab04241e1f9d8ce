//! Aggression Ratings, and how a turn's battles move them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{World, story};
use crate::engine::Table;
use crate::model::PowerId;

// Rules 7 and ratings. A victory raises no rating above 3.
const MOST: i32 = 3;

/// A power's usual Aggression Rating, and the battles that move it.
#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub struct PowerRating {
    pub base: i32,
    this_turn: Battles,
    last_turn: Battles,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
struct Battles {
    #[serde(rename = "battles")]
    fought: u32,
    won_an_attack: bool,
    lost_a_defence: bool,
}

impl PowerRating {
    pub fn rated(base: i32) -> Self {
        Self { base, ..Self::default() }
    }

    pub fn rating(self) -> i32 {
        let is_emboldened = self.last_turn.won_an_attack;
        match (is_emboldened, self.is_weary()) {
            // Rule 7: a victorious attack adds 1 for the next turn, up to 3 (`MOST`).
            (true, false) if self.base < MOST => self.base + 1,
            // Rule ratings: the limit of 3 never lowers a rating that is already higher.
            (true, false) => self.base,
            // Rule 8: weariness takes 1 for the next turn, down to 0.
            (false, true) => (self.base - 1).max(0),
            // Rule ratings: rules 7 and 8 cancel out.
            (true, true) => self.base,
            (false, false) => self.base,
        }
    }

    // Rule 8: two or more battles in one turn make a power weary.
    fn is_weary(self) -> bool {
        self.battles_last_turn() >= 2
    }

    pub fn battles_last_turn(self) -> u32 {
        self.last_turn.fought
    }

    pub fn lost_a_defence(self) -> bool {
        self.this_turn.lost_a_defence
    }

    // Rules 7 and 8. An attack counts as a battle, and is noted if it was won.
    pub fn attacked(&mut self, won: bool) {
        self.this_turn.fought += 1;
        self.this_turn.won_an_attack |= won;
    }

    // Rules 5 and 8. A defence counts as a battle, and is noted if it was lost.
    pub fn defended(&mut self, lost: bool) {
        self.this_turn.fought += 1;
        self.this_turn.lost_a_defence |= lost;
    }
}

pub fn rating(world: &World, power: PowerId) -> i32 {
    world.own.ratings[power].rating()
}

// Rules 5, 7 and 8. This turn's battles set the next turn's ratings, and a lost defence no longer bars an attack.
pub fn carry_over(world: &mut World, table: &mut Table) {
    for power in world.setup.powers.ids() {
        let rating = &mut world.own.ratings[power];
        rating.last_turn = std::mem::take(&mut rating.this_turn);
        story::next_rating(world, table, power);
    }
}
