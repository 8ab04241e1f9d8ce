//! The record of each war and peace: when it began, and who is ahead.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::World;
use crate::model::{PowerId, Turn, in_order};

/// How two powers stand, since they last went to war or made peace.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Relation {
    /// The lower first.
    pair: (PowerId, PowerId),
    since: Turn,
    /// The provinces that the first has taken from the second in this war, less those that it has lost.
    gains: i32,
}

fn find(world: &World, one: PowerId, other: PowerId) -> Result<usize, usize> {
    world.own.relations.binary_search_by_key(&in_order(one, other), |relation| relation.pair)
}

fn relation<'a>(world: &'a mut World, one: PowerId, other: PowerId) -> &'a mut Relation {
    let at = find(world, one, other).unwrap_or_else(|at| {
        world.own.relations.insert(at, Relation { pair: in_order(one, other), since: 1, gains: 0 });
        at
    });
    &mut world.own.relations[at]
}

// Rule peace: a war that the scenario starts with has no record, and dates from turn 1.
/// When their present war began, or their last peace.
pub fn since(world: &World, one: PowerId, other: PowerId) -> Option<Turn> {
    let recorded = find(world, one, other).ok().map(|at| world.own.relations[at].since);
    recorded.or_else(|| world.board.at_war(one, other).then_some(1))
}

/// The provinces that a power has taken from its foe in their war, less those that it has lost.
pub fn gains(world: &World, power: PowerId, foe: PowerId) -> i32 {
    find(world, power, foe).map_or(0, |at| world.own.relations[at].gains * if power < foe { 1 } else { -1 })
}

pub fn count_conquest(world: &mut World, victor: PowerId, loser: PowerId) {
    relation(world, victor, loser).gains += if victor < loser { 1 } else { -1 };
}

// Rule peace: war is mutual, by `Board::set_war` (src/model/board.rs). The turn of the change is kept.
pub fn set_war(world: &mut World, one: PowerId, other: PowerId, war: bool) {
    world.board.set_war(one, other, war);
    let turn = world.board.turn;
    let relation = relation(world, one, other);
    relation.since = turn;
    relation.gains = 0;
}

pub fn end_wars(world: &mut World, power: PowerId) {
    for enemy in world.board.enemies_of(power).collect::<Vec<_>>() {
        set_war(world, power, enemy, false);
    }
}
