//! Mustering a Force, and paying for it.

use super::names::{joined, leader_name, squadron_name, talents, unit_description, unit_names};
use crate::engine::{Label, Table};
use crate::model::{Unit, words};
use crate::rules::hubris::bill::{Bill, SQUADRON_COST};
use crate::rules::hubris::fleets::Squadron;
use crate::rules::hubris::muster::{ChosenForce, Recruit};
use crate::rules::hubris::open_campaigns::OpenCampaigns;
use crate::rules::hubris::planning::PlannedCampaign;
use crate::rules::hubris::{World, rule, sea_battle};
use crate::rules::shared::tell_player;

pub fn unit_prompt(open: &OpenCampaigns, force: &ChosenForce) -> String {
    muster_prompt(open, force, "Which units go with him?")
}

pub fn squadron_prompt(open: &OpenCampaigns, force: &ChosenForce) -> String {
    muster_prompt(open, force, "Which squadrons sail with him?")
}

fn muster_prompt(open: &OpenCampaigns, force: &ChosenForce, first: &str) -> String {
    let name = leader_name(open.world, force.leader.id);
    let treasury = talents(open.treasury);
    let less = match force.leader.discount {
        0 => String::new(),
        discount => format!(", and as King pays {discount} less"),
    };
    match force_in_words(open.world, force) {
        so_far if so_far.is_empty() => format!("{name} has {treasury} to spend{less}. {first}"),
        so_far => format!("{name} has {so_far}. So far that costs {} of {treasury}. What else?", force.bill.total()),
    }
}

pub fn unit_label(world: &World, force: &ChosenForce, recruit: Option<&Recruit>) -> Label {
    let Some(&recruit) = recruit else { return done_label(world, force) };
    let marks = [
        Some(unit_description(world, recruit.unit.kind)),
        Some(talents(force.bill.supply + force.bill.transport)),
        (recruit.hire > 0).then(|| format!("{} more to hire", recruit.hire)),
        (recruit.army.is_some() && recruit.army == force.leader.army)
            .then(|| "with him now, and out of play for the turn if left".to_owned()),
    ];
    Label::new(world.setup.unit_name(recruit.unit)).after("with").detail(joined(marks, "; "))
}

pub fn squadron_label(world: &World, force: &ChosenForce, squadron: Option<&Squadron>) -> Label {
    let Some(squadron) = squadron else { return done_label(world, force) };
    let elite = if sea_battle::class(world, squadron).is_elite() { "Elite; " } else { "" };
    Label::new(squadron_name(world, squadron)).after("with").detail(format!("{elite}{}", talents(SQUADRON_COST)))
}

fn done_label(world: &World, force: &ChosenForce) -> Label {
    let dropped = unit_names(world.setup, force.left_behind(world));
    let dropped = if dropped.is_empty() { dropped } else { format!("; this Disperses {dropped}") };
    Label::idle("done").detail(format!("{} in all{dropped}", talents(force.bill.total())))
}

/// "the Royal Army and a squadron in the Propontis".
pub(super) fn force_in_words(world: &World, force: &ChosenForce) -> String {
    let units = force.units().map(|unit| unit_names(world.setup, [unit]));
    words::list(units.chain(force.ships.iter().map(|ship| squadron_name(world, ship))))
}

/// "3 units at 3 for supply, less 3 for the King".
pub fn logistics_in_words(bill: Bill) -> String {
    let transport = if bill.transport > 0 { format!(" and {} for transport", bill.transport) } else { String::new() };
    let parts = [
        (bill.units > 0)
            .then(|| format!("{} at {} for supply{transport}", words::count(bill.units, "unit"), bill.supply)),
        (bill.squadrons > 0).then(|| format!("{} at {SQUADRON_COST}", words::count(bill.squadrons, "squadron"))),
        (bill.discount > 0).then(|| format!("less {} for the King", bill.discount)),
    ];
    joined(parts, ", ")
}

pub(super) fn bill_in_words(bill: Bill) -> String {
    let logistics = logistics_in_words(bill);
    match bill.hire {
        0 => format!("{} ({logistics})", talents(bill.total())),
        hire => {
            format!("{}: {hire} in hire and {} in logistics ({logistics})", talents(bill.total()), bill.logistics())
        }
    }
}

pub fn dismisses(world: &World, table: &mut Table, plan: &PlannedCampaign, units: &[Unit]) {
    table.confide(plan.power, rule::MUSTER, || {
        format!(
            "{} dismisses {}.",
            leader_name(world, plan.force.leader.id),
            unit_names(world.setup, units.iter().copied())
        )
    });
}

pub fn pays_for_army(world: &World, table: &mut Table, plan: &PlannedCampaign) {
    tell_player(table, plan.power, rule::LOGISTICS, || {
        let cost = plan.force.bill.ashore().total();
        let cost = if cost == 0 { "nothing".to_owned() } else { talents(cost) };
        let units = unit_names(world.setup, plan.force.units());
        format!("{} {cost} to put {units} in the field.", world.who(plan.power).does("pay"))
    });
}
