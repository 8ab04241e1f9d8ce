//! Intercepting a Force at sea.

use smallvec::SmallVec;

use super::{World, advice, diplomacy, fleets, sea_battle, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Table};
use crate::model::{LeaderId, Outcome, PowerId, RegionId, SeaId};

/// Why a Force is at sea.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    NavalCampaign,
    /// An army bound for this Satrapy.
    Transports(RegionId),
    Support,
    Blockade,
}

/// A Force that can be intercepted.
#[derive(Clone, Copy)]
pub struct SeaForce {
    pub power: PowerId,
    pub leader: Option<LeaderId>,
    pub sea: SeaId,
    pub purpose: Purpose,
}

/// The other powers with squadrons in its sea, or in one next to it.
pub fn powers_near(world: &World, force: SeaForce) -> SmallVec<[PowerId; 4]> {
    let borders = &world.setup.map.seas[force.sea].borders;
    let near = world.board.fleets.iter().filter(|fleet| fleet.sea == force.sea || borders.contains(&fleet.sea));
    let mut others: SmallVec<[PowerId; 4]> =
        near.map(|fleet| fleet.power).filter(|&other| other != force.power).collect();
    others.dedup();
    others
}

// Rules interception and war. It needs squadrons in reach. Peace bars it, and a minor acts only in its own defence.
fn may_intercept(world: &World, power: PowerId, force: SeaForce, is_threatened: bool) -> bool {
    (is_threatened || world.board.active[power])
        && !diplomacy::at_peace(world, power, force.power)
        && !fleets::within_reach(world, power, force.sea).is_empty()
}

// Rule interception: it is an Act of War, and brings a battle. Returns the outcome, if there is one.
pub fn offer(
    world: &mut World,
    table: &mut Table,
    power: PowerId,
    force: SeaForce,
    is_threatened: bool,
    raids: &[RegionId],
) -> Flow<Option<Outcome>> {
    if !may_intercept(world, power, force, is_threatened)
        || !will_intercept(world, table, power, force, is_threatened, raids)?
    {
        return Ok(None);
    }
    story::intercepts(world, table, power, force);
    // Rule interception: it is an Act of War. Squadrons of both powers may join from neighbouring seas.
    diplomacy::act_of_war(world, table, power, force.power);
    let needed = usize::from(fleets::lying_in(world, power, force.sea).is_empty());
    reinforce(world, table, power, force.sea, needed)?;
    reinforce(world, table, force.power, force.sea, 0)?;
    sea_battle::fight(world, table, power, force).map(Some)
}

fn will_intercept(
    world: &World,
    table: &mut Table,
    power: PowerId,
    force: SeaForce,
    is_threatened: bool,
    raids: &[RegionId],
) -> Flow<bool> {
    // Rule routine: a fleet that threatens nothing is let by, unless `advice::interception` would attack it.
    if world.rules.settings.routine && !is_threatened && advice::interception(world, power, force, false) <= 0 {
        return Ok(false);
    }
    table.choose(Choice {
        ask: Ask::new(power, "intercept", fleets::subject(world, force.sea), &|| {
            story::intercept_prompt(world, power, force, raids)
        }),
        options: &[true, false],
        label: &|will| story::intercept_label(world, power, force, will),
        advice: &|will| if will { advice::interception(world, power, force, is_threatened) } else { 0 }.into(),
        refusal: NO_REASON,
    })
}

// Rule interception. Squadrons in neighbouring seas may join, and at `least` so many must.
fn reinforce(world: &mut World, table: &mut Table, power: PowerId, sea: SeaId, least: usize) -> Flow<()> {
    let near = fleets::beside(world, power, sea);
    let prompt = || story::reinforce_prompt(world, power, sea);
    let choice = Choice {
        ask: Ask::new(power, "reinforce", fleets::subject(world, sea), &prompt),
        options: &near,
        label: &|at| story::reinforce_label(world, &world.own.squadrons[at]),
        advice: &|_| advice::JOIN_THE_BATTLE,
        refusal: NO_REASON,
    };
    let joining = table.choose_some(choice, least..=near.len())?;
    // Rule squadrons: a squadron moves to the sea where it acts.
    fleets::sail(world, &joining, sea);
    Ok(())
}
