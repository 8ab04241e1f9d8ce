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

// Rule interception: a power may intercept only with squadrons `within_reach` of the Force's sea.
// Rule war: peace bars an interception, and a minor power intercepts only in its own defence.
fn may_intercept(world: &World, power: PowerId, force: SeaForce, is_threatened: bool) -> bool {
    let only_defends = !world.board.active[power];
    if only_defends && !is_threatened {
        return false;
    }
    let has_squadrons_in_reach = || !fleets::within_reach(world, power, force.sea).is_empty();
    !diplomacy::at_peace(world, power, force.power) && has_squadrons_in_reach()
}

// Rule interception: squadrons may intercept another power's Force, which brings a sea battle.
/// The battle's outcome, or None if the Force is not intercepted.
pub fn offer(
    world: &mut World,
    table: &mut Table,
    power: PowerId,
    force: SeaForce,
    is_threatened: bool,
    raids: &[RegionId],
) -> Flow<Option<Outcome>> {
    let intercepts = may_intercept(world, power, force, is_threatened)
        && will_intercept(world, table, power, force, is_threatened, raids)?;
    if !intercepts {
        return Ok(None);
    }
    story::intercepts(world, table, power, force);
    // Rule interception: to intercept is an Act of War.
    diplomacy::act_of_war(world, table, power, force.power);
    // Rule interception: both powers' squadrons in neighbouring seas may join. The interceptor needs one in the sea.
    let must_join = if fleets::lying_in(world, power, force.sea).is_empty() { 1 } else { 0 };
    reinforce(world, table, power, force.sea, must_join)?;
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
    // Rule routine: a fleet that threatens nothing of a power's is let by, unless it is an enemy's at good odds.
    let is_enemy_at_good_odds = || advice::interception(world, power, force, false) > 0;
    if world.rules.settings.routine && !is_threatened && !is_enemy_at_good_odds() {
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

/// The power chooses which squadrons join from neighbouring seas: at `least` so many.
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
    // Rule squadrons: a squadron that joins a battle moves to the sea where it acts.
    fleets::sail(world, &joining, sea);
    Ok(())
}
