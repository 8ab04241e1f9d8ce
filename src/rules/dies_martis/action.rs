//! An army's one action of the season.

use smallvec::{SmallVec, smallvec};

use super::advice::ActionAdvice;
use super::movement::{self, March};
use super::sailing::{self, Voyage};
use super::standing_orders::{self, StandingOrder};
use super::{World, assault, battle, conquest, forces, legions, recruiting, reinforcing, season, siege, story};
use crate::engine::{Ask, Choice, Flow, Subject, Table};
use crate::model::{Army, ArmyId, RegionId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Hold,
    /// Until the open battles are over.
    Wait,
    Recruit,
    Subdue,
    /// An enemy in the army's own province.
    Attack,
    Besiege,
    Assault,
    Train,
    Reinforce(ArmyId),
    Detach,
    Move(March),
    /// Its voyage is chosen by a second question.
    Sail(Option<Voyage>),
    /// The two standing orders.
    MarchFar,
    Guard,
}

impl Action {
    /// None if the army stays where it is.
    pub fn destination(self) -> Option<RegionId> {
        match self {
            Self::Move(march) => Some(march.to),
            Self::Sail(Some(voyage)) => Some(voyage.to),
            _ => None,
        }
    }
}

// Rules seasons and sailing. An army takes one action, so it cannot both sail and march.
pub fn take(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<()> {
    let action = match standing_orders::follow(world, table, id) {
        Some(action) => action,
        None => choose(world, table, world.board.army(id))?,
    };
    perform(world, table, id, action)
}

fn choose(world: &World, table: &mut Table, army: &Army) -> Flow<Action> {
    let is_played = table.is_played(army.power());
    let options = options(world, army, is_played);
    let advice = ActionAdvice::new(world, army, &options, is_played);
    let action = table.choose(Choice {
        ask: Ask::new(army.power(), "action", Subject::Army(army), &|| story::action_prompt(world, army))
            .note(&|| story::danger_here(world, army).unwrap_or_default())
            .urgent(&|| story::emergency(world, army)),
        options: &options,
        label: &|action| story::action_label(world, army, action),
        advice: &|action| advice.rate(action),
        refusal: &|typed| story::action_refusal(world, army, &options, typed),
    })?;
    match action {
        Action::Sail(None) => Ok(Action::Sail(Some(choose_voyage(world, table, army, &advice)?))),
        _ => Ok(action),
    }
}

fn choose_voyage(world: &World, table: &mut Table, army: &Army, advice: &ActionAdvice) -> Flow<Voyage> {
    table.choose(Choice {
        ask: Ask::new(army.power(), "voyage", Subject::Army(army), &|| story::destination_prompt(world, army, "sail")),
        options: &sailing::voyages(world, army).collect::<SmallVec<[Voyage; 64]>>(),
        label: &|voyage| story::voyage_label(world, army, voyage),
        advice: &|voyage| advice.rate_voyage(voyage),
        refusal: &|typed| story::voyage_refusal(world, army, world.setup.find_region(typed).ok()?),
    })
}

// Rule seasons: the actions that are open to an army, each with its test.
fn options(world: &World, army: &Army, is_played: bool) -> SmallVec<[Action; 32]> {
    let mut options: SmallVec<_> = smallvec![Action::Hold];
    let mut offer = |action: Action, is_legal: bool| {
        if is_legal {
            options.push(action);
        }
    };
    offer(Action::Attack, battle::can_attack_here(world, army));
    // Rules siege-roll and recruits. The besieged can only hold or sally (the attack above), so they get no recruits.
    if forces::is_shut_in(world, army) {
        return options;
    }
    // Rule conquest: subduing is an action of its own, even in an empty province.
    offer(Action::Subdue, conquest::can_subdue(world, army));
    offer(Action::Besiege, siege::can_press(world, army));
    offer(Action::Assault, assault::can_begin(world, army));
    offer(Action::Recruit, recruiting::can_recruit(world, army));
    offer(Action::Train, legions::trainees(world, army) > 0);
    // Rules levies and reinforcing. Troops pass only between a power's own forces in one province.
    for other in world.board.own_in(army.power(), army.region) {
        offer(Action::Reinforce(other.id), reinforcing::can_reinforce(world, army, other));
    }
    let marches = movement::marches(world, army);
    marches.iter().for_each(|&march| offer(Action::Move(march), true));
    let can_sail = sailing::voyages(world, army).next().is_some();
    offer(Action::Sail(None), can_sail);
    // Rule standing-orders: only a person may tell an army to march to a far province, or to stand guard.
    let can_move = can_sail || !marches.is_empty();
    offer(Action::MarchFar, is_played && can_move);
    offer(Action::Guard, is_played && forces::enemy_nearby(world, army).is_none());
    offer(Action::Detach, reinforcing::can_detach(world, army));
    offer(Action::Wait, season::can_wait(world, army));
    options
}

fn perform(world: &mut World, table: &mut Table, id: ArmyId, action: Action) -> Flow<()> {
    match action {
        Action::Hold | Action::Sail(None) => {}
        // Rule battles: an army that waits acts after the battles.
        Action::Wait => world.own.waiting.push(id),
        Action::Recruit => recruiting::recruit(world, table, id),
        Action::Subdue => conquest::subdue(world, table, id),
        Action::Attack => battle::attack_here(world, table, id)?,
        Action::Besiege => siege::press(world, table, id)?,
        Action::Assault => assault::begin(world, table, id),
        Action::Train => legions::train(world, table, id),
        Action::Reinforce(other) => reinforcing::reinforce(world, table, id, other)?,
        Action::Detach => reinforcing::detach(world, table, id)?,
        Action::Move(march) => movement::march(world, table, id, march)?,
        Action::Sail(Some(voyage)) => sailing::sail(world, table, id, voyage)?,
        Action::Guard => start_order(world, table, id, StandingOrder::Guard)?,
        Action::MarchFar => {
            let order = standing_orders::choose_march(world, table, id)?;
            start_order(world, table, id, order)?;
        }
    }
    Ok(())
}

fn start_order(world: &mut World, table: &mut Table, id: ArmyId, order: StandingOrder) -> Flow<()> {
    let first = standing_orders::give(world, table, id, order);
    perform(world, table, id, first)
}
