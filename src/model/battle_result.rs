//! What came of a battle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Mishap, Points, RegimentId, Score, Side, Sides, Unit};

/// Who won a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// By this side.
    Won(Side),
    /// It was fought, and nobody won.
    Draw,
    /// Bad weather or the like kept the armies apart. Rules with no word for it take it as a draw.
    CalledOff,
}

impl Outcome {
    /// None unless it was won.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Draw | Self::CalledOff => None,
        }
    }

    /// None unless it was won.
    pub fn loser(self) -> Option<Side> {
        self.winner().map(Side::other)
    }
}

/// Where a result came from. The rules treat all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Decided {
    /// On the table.
    Fought,
    /// By the campaign's dice.
    Diced,
    /// By the referee, without a game.
    Ruled,
}

/// What came of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BattleResult {
    /// Who won.
    pub outcome: Outcome,
    /// What each side lost.
    pub losses: Sides<Losses>,
    /// Where the result came from.
    pub decided: Decided,
    /// The game's score, if the players gave one.
    pub score: Option<Score>,
    /// What the players said became of a general who fell.
    #[serde(default, skip_serializing_if = "Sides::is_blank")]
    pub fates: Sides<Option<Mishap>>,
    /// The unit that the players said had distinguished itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distinguished: Option<RegimentId>,
    /// The units that fell, and that a borrowed recovery has taken off the losses.
    #[serde(default, skip_serializing_if = "is_nobody")]
    pub recovered: Sides<Vec<Unit>>,
}

fn is_nobody(units: &Sides<Vec<Unit>>) -> bool {
    units.iter().all(Vec::is_empty)
}

impl BattleResult {
    /// One with no score, in which no unit stood out.
    pub fn new(outcome: Outcome, losses: Sides<Losses>, decided: Decided) -> Self {
        Self {
            outcome,
            losses,
            decided,
            score: None,
            fates: Sides::default(),
            distinguished: None,
            recovered: Sides::default(),
        }
    }
}

/// What one side lost in a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Losses {
    /// The units that were lost, by name.
    pub units: Vec<Unit>,
    /// Units that were counted but not named, under rules that keep losses only for the story.
    pub unnamed: u32,
    /// Points lost from the pool, over and above the units.
    pub pool: Points,
    /// Whether its general fell.
    pub general: bool,
}
