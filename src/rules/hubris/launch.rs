//! A Campaign is launched: its Force gathers at the origin and is paid for.

use super::forces::{self, Units};
use super::invasion::Invasion;
use super::muster::Recruit;
use super::planning::PlannedCampaign;
use super::voyage::Voyage;
use super::{Phase, World, court, diplomacy, rule, satrapy, story};
use crate::engine::Table;
use crate::model::RegionId;

pub fn launch(world: &mut World, table: &mut Table, plan: PlannedCampaign) -> Phase {
    let power = plan.power;
    let leader = plan.force.leader.id;
    story::sets_out(world, table, &plan);
    // Rule turn: each Campaign counts towards its leader's being Spent.
    world.own.campaigned.push(leader);
    court::recall(world, leader);
    leave_behind(world, table, &plan);
    if let Some(invasion) = &plan.invasion {
        satrapy::align_with_holder(world, invasion.target);
        gather(world, table, &plan, invasion.origin);
        // Rules targeted and readings. A Campaign is an Act of War against every power that it targets.
        invasion.foes.iter().for_each(|&foe| diplomacy::act_of_war(world, table, power, foe));
    }
    let PlannedCampaign { force, invasion, route, .. } = plan;
    let voyage = Voyage { power, leader, route, ships: force.ships, discount: force.bill.ashore().unused_discount() };
    match invasion {
        Some(invasion) => {
            Phase::Reactions(Invasion { voyage: (!voyage.route.is_empty()).then_some(voyage), ..invasion })
        }
        None => Phase::NavalCampaign(voyage),
    }
}

// Rule readings: a unit that its leader does not keep is Dispersed.
// Rule naval-campaign: the leader's land units are Dispersed, since a Naval Campaign's Force has none.
fn leave_behind(world: &mut World, table: &mut Table, plan: &PlannedCampaign) {
    let Some(army) = plan.force.leader.army else { return };
    let dropped = forces::disperse(world, table, army, rule::MUSTER, |unit| !plan.force.has(unit));
    if !dropped.is_empty() {
        story::dismisses(world, table, plan, &dropped);
    }
}

// Rule muster: the units join the Strategos at the origin, and mercenaries are paid their hire.
fn gather(world: &mut World, table: &mut Table, plan: &PlannedCampaign, origin: RegionId) {
    let setup = world.setup;
    let power = plan.power;
    let force = &plan.force;
    let mut joining = Units::new();
    let is_with_leader = |recruit: &Recruit| recruit.army.is_some() && recruit.army == force.leader.army;
    for recruit in force.recruits.iter().filter(|recruit| !is_with_leader(recruit)) {
        if let Some(army) = recruit.army {
            forces::detach(world, table, army, &[recruit.unit], rule::MUSTER, "Called to a Campaign");
        }
        let reason = || format!("Hire of {}", story::unit_names(setup, [recruit.unit]));
        world.board.change_gold(table, power, -recruit.hire, rule::MUSTER, reason);
        joining.push(recruit.unit);
    }
    forces::join(world, table, power, Some(force.leader.id), origin, &joining, rule::MUSTER);
    // Rules logistics and overseas. Every unit's Supply Cost, and any transport, is paid in every Campaign.
    let bill = force.bill.ashore();
    let reason = || format!("Logistics: {}", story::logistics_in_words(bill));
    world.board.change_gold(table, power, -bill.logistics(), rule::LOGISTICS, reason);
    story::pays_for_army(world, table, plan);
}
