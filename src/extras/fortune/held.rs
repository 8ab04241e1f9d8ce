//! What a card leaves for later: edges that wait for a battle, and gold that is owed.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::script::BattleEffect;
use super::{World, rule, story};
use crate::engine::Table;
use crate::model::{Battle, BattleKey, Edge, Points, PowerId, Side, Turn};

const MOST_HELD: usize = 2;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct HeldEdge {
    pub power: PowerId,
    pub name: Arc<str>,
    pub effect: BattleEffect,
    /// The last turn in which it can tell.
    pub until: Turn,
    /// The open battle that has it. If that is called off, it waits for another.
    pub battle: Option<BattleKey>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Debt {
    pub power: PowerId,
    /// The card or event that it is owed for.
    pub name: Arc<str>,
    pub gold: Points,
}

// Rule edges.
pub fn keep_edge(world: &mut World, power: PowerId, name: &Arc<str>, effect: BattleEffect) {
    let until = world.board.turn + (2 * super::turns_a_year(world.setup)).max(3) - 1;
    let edges = &mut world.own.edges;
    if let Some(oldest) = edges.iter().position(|held| held.power == power)
        && edges.iter().filter(|held| held.power == power).count() >= MOST_HELD
    {
        edges.remove(oldest);
    }
    edges.push(HeldEdge { power, name: name.clone(), effect, until, battle: None });
}

// Rule edges.
pub fn bring_edges(world: &mut World, table: &mut Table, battle: &mut Battle) {
    let key = battle.key;
    let is_free = |held: &&mut HeldEdge| held.battle.is_none_or(|earlier| world.board.battle(earlier).is_none());
    for held in world.own.edges.iter_mut().filter(is_free).filter(|_| key.situation.is_army_against_army()) {
        let is_wanted = |side: &Side| held.effect.we_are.is_none_or(|wanted| wanted == *side);
        if let Some(side) = key.side_of(held.power).filter(is_wanted) {
            held.battle = Some(key);
            let BattleEffect { rule, edge, .. } = held.effect.clone();
            battle.edges.push(Edge { side, name: held.name.clone(), rule, points: edge.0 });
            table.tell(rule::EDGES, || story::edge_tells(world.setup, held, key));
        }
    }
}

// Rule effects.
pub fn pay_debts(world: &mut World, table: &mut Table) {
    world.own.debts.retain_mut(|debt| {
        let paid = debt.gold.min(world.board.treasury(debt.power));
        world.board.change_gold(table, debt.power, -paid, rule::EFFECTS, || debt.name.to_string());
        debt.gold -= paid;
        debt.gold > 0
    });
}
