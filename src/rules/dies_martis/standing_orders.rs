//! Standing orders, which spare a person the same answer season after season.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::routes::{self, RouteSearch};
use super::{World, advice, forces, recruiting, story};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{Army, ArmyId, RegionId};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum StandingOrder {
    March(RegionId),
    Guard,
}

/// Why an army stops following its order.
#[derive(Clone, Copy)]
pub enum Interruption {
    EnemyIn(RegionId),
    WayShut,
}

pub fn of(world: &World, army: ArmyId) -> Option<StandingOrder> {
    world.own.orders.iter().find(|&&(ordered, _)| ordered == army).map(|&(_, order)| order)
}

pub fn choose_march(world: &World, table: &mut Table, id: ArmyId) -> Flow<StandingOrder> {
    let army = world.board.army(id);
    let (goal, _) = table.choose(Choice {
        ask: Ask::new(army.power(), "goal", Subject::Army(army), &|| story::destination_prompt(world, army, "march")),
        options: &RouteSearch::new(world, army).collect::<Vec<_>>(),
        label: &|(goal, time)| story::far_march_label(world, army, goal, time),
        advice: &|(_, time)| advice::far_march(time),
        refusal: &|typed| story::far_march_refusal(world, army, world.setup.find_region(typed).ok()?),
    })?;
    Ok(StandingOrder::March(goal))
}

// Rule standing-orders: an army is told to march to a far province, or to stand guard.
/// Returns the army's action for this season.
pub fn give(world: &mut World, table: &mut Table, id: ArmyId, order: StandingOrder) -> Action {
    story::order_given(world, table, id, order);
    world.own.orders.push((id, order));
    next_action(world, world.board.army(id), order).unwrap_or(Action::Hold)
}

pub fn cancel(world: &mut World, army: ArmyId) {
    world.own.orders.retain(|&(ordered, _)| ordered != army);
}

// Rule standing-orders: a march ends on arrival.
pub fn end_on_arrival(world: &mut World, army: ArmyId, province: RegionId) {
    world.own.orders.retain(|&order| order != (army, StandingOrder::March(province)));
}

// Rule standing-orders: the army goes on unasked. None if it has no order, or something has ended it.
pub fn follow(world: &mut World, table: &mut Table, id: ArmyId) -> Option<Action> {
    let order = of(world, id)?;
    let army = world.board.army(id);
    if table.is_played(army.power()) {
        match carry_on(world, army, order) {
            Ok(action) => return Some(action),
            Err(cause) => story::order_interrupted(world, table, id, cause),
        }
    }
    cancel(world, id);
    None
}

// Rule standing-orders: an army stops if it finds its way shut, or has an enemy army beside it or at its next stop.
fn carry_on(world: &World, army: &Army, order: StandingOrder) -> Result<Action, Interruption> {
    if let Some(there) = forces::enemy_nearby(world, army) {
        return Err(Interruption::EnemyIn(there));
    }
    let action = next_action(world, army, order).ok_or(Interruption::WayShut)?;
    let stop = action.destination().unwrap_or(army.region);
    if forces::is_opposed(world, army.power(), stop) { Err(Interruption::EnemyIn(stop)) } else { Ok(action) }
}

// Rule standing-orders: a march takes its next leg, and a guard recruits if it can.
fn next_action(world: &World, army: &Army, order: StandingOrder) -> Option<Action> {
    match order {
        StandingOrder::March(goal) => routes::first_leg_towards(world, army, goal),
        StandingOrder::Guard if recruiting::recruits(world, army) > 0 => Some(Action::Recruit),
        StandingOrder::Guard => Some(Action::Hold),
    }
}
