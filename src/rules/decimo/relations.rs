//! Relations between realms, as they are stored and looked up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::World;
use super::realms::Lands;
use super::settings::PowerKeys;
use crate::model::{Board, ById, Id, PowerId};

// Rules ally-cards, supply-roll and terms. Allies are at 2 or better, as is a realm that submits.
pub const FAIR: u8 = 2;
// Rules terms and wars. A peace leaves relations at 4.
pub const NEUTRAL: u8 = 4;
// Rule relations: 7 is war.
pub const WAR: u8 = 7;

/// The lower id first.
pub type Pair = (PowerId, PowerId);

/// For each pair of realms, unless they are the usual. Whether two are at war is the board's to say.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<(Pair, u8)>", into = "Vec<(Pair, u8)>")]
pub struct Relations(Vec<Option<u8>>);

impl From<Vec<(Pair, u8)>> for Relations {
    fn from(levels: Vec<(Pair, u8)>) -> Self {
        let mut relations = Self::default();
        levels.into_iter().for_each(|((one, other), level)| *relations.between(one, other) = Some(level));
        relations
    }
}

impl From<Relations> for Vec<(Pair, u8)> {
    fn from(relations: Relations) -> Self {
        let pairs = (0..).flat_map(|higher| (0..=higher).map(move |lower| (PowerId::at(lower), PowerId::at(higher))));
        pairs.zip(relations.0).filter_map(|(pair, level)| Some((pair, level?))).collect()
    }
}

impl Relations {
    pub fn opening(powers: &ById<PowerId, PowerKeys>, board: &mut Board) -> Self {
        let mut relations = Self::default();
        for (one, keys) in powers.each() {
            keys.relations.iter().for_each(|(&other, level)| relations.set(board, one, other, level.0 as u8));
        }
        relations
    }

    // Rule wars: a war begins when relations reach 7 (`WAR`), and ends when they drift below 7.
    pub fn set(&mut self, board: &mut Board, one: PowerId, other: PowerId, level: u8) {
        board.set_war(one, other, level == WAR);
        *self.between(one, other) = Some(level.min(WAR - 1));
    }

    /// Ends a fallen realm's wars and friendships.
    pub fn forget(&mut self, board: &mut Board, power: PowerId) {
        board.active.ids().for_each(|other| *self.between(power, other) = None);
        let foes: SmallVec<[PowerId; 8]> = board.enemies_of(power).collect();
        foes.into_iter().for_each(|foe| board.set_war(power, foe, false));
    }

    fn between(&mut self, one: PowerId, other: PowerId) -> &mut Option<u8> {
        let at = one.pair_index(other);
        self.0.resize(self.0.len().max(at + 1), None);
        &mut self.0[at]
    }
}

// Rules relations and any-map. From 0, strong allies, to 7, war. Realms start at the setting `relations` (5).
pub fn level(world: &World, one: PowerId, other: PowerId) -> u8 {
    if world.board.at_war(one, other) {
        return WAR;
    }
    let stored = world.own.relations.0.get(one.pair_index(other)).copied().flatten();
    stored.unwrap_or(world.rules.settings.relations.0 as u8)
}

// Rule relations: the name of each level, from 0 to 7.
pub fn name(level: u8) -> &'static str {
    ["strong", "good", "fair", "neutral", "neutral", "unfriendly", "provocative", "war"][usize::from(level)]
}

// Rules marches, supply and supply-roll. An ally, whose Tribans may be entered and give supply, is at 2 or better.
/// Whether the two are one realm, or allies.
pub fn are_friends(world: &World, one: PowerId, other: PowerId) -> bool {
    one == other || level(world, one, other) <= FAIR
}

/// The realms that still have land, and whose relations with this one pass the test.
pub fn realms_at(world: &World, lands: &Lands, power: PowerId, wanted: impl Fn(u8) -> bool) -> SmallVec<[PowerId; 4]> {
    lands
        .ids()
        .filter(|&other| other != power && !lands[other].is_empty() && wanted(level(world, power, other)))
        .collect()
}

/// The pairs of realms whose lands touch.
pub fn neighbours(world: &World) -> Vec<Pair> {
    let board = &*world.board;
    let mut pairs = Vec::new();
    for (id, triban) in world.setup.map.regions.each() {
        let holders = triban.links.iter().filter_map(|link| board.holder(id).zip(board.holder(link.to)));
        pairs.extend(holders.filter(|(one, other)| one < other));
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
