//! Campaign Options: how they are shared between sieges, subjugation and plunder.

use smallvec::SmallVec;

use super::invasion::Invasion;
use super::sieges::{self, Means, Objective, Objectives};
use super::{World, advice, counter, fleets, forces, plunder, rule, satrapy, sea_reactions, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{LeaderId, PlaceId};

// Rule options: a Campaign has four.
pub const OPTIONS: usize = 4;

/// How the Options are spent.
#[derive(Clone, Copy)]
pub struct Split {
    pub plunder: bool,
    pub sieges: usize,
    pub subjugations: usize,
}

// Rules options and squadrons. The Options are announced, then Sea Support is declared, and then they are carried out.
pub fn take(world: &mut World, table: &mut Table, invasion: &Invasion) -> Flow<()> {
    let Invasion { power, leader, target, .. } = *invasion;
    let Some(army) = forces::army_of(world, leader) else { return Ok(()) };
    // Rule siege: the Force has a Siege Train if any of its units is not a combat unit.
    let has_train = army.units().iter().any(|&unit| !counter::fights(world.setup, unit));
    let objectives = sieges::objectives(world, leader, has_train, target, &invasion.foes);
    let split = announce(world, table, invasion, &objectives)?;
    let mut cities: Objectives = sieges::by(&objectives, Means::Siege).collect();
    if split.sieges > 0 {
        allow_sea_support(world, table, invasion, &mut cities)?;
    }
    if split.plunder {
        story::plunders(world, table, leader, target);
        plunder::ravage(world, table, power, target, plunderers(world, leader), rule::PLUNDER);
    }
    let was = satrapy::control(world, target);
    sieges::attempt(world, table, invasion, cities, split.sieges)?;
    sieges::attempt(world, table, invasion, sieges::by(&objectives, Means::Subjugation).collect(), split.subjugations)?;
    satrapy::review_control(world, table, target, was);
    Ok(())
}

// Rules plunder and overseas. Every unit in the Force counts in its plunder, and so do its escorts.
fn plunderers(world: &World, leader: LeaderId) -> usize {
    forces::army_of(world, leader).map_or(0, |army| army.units().len()) + fleets::led_by(world, leader).len()
}

// Rule options: the Strategos announces how he spends his Options, as one of the `splits`.
fn announce(world: &World, table: &mut Table, invasion: &Invasion, objectives: &[Objective]) -> Flow<Split> {
    let Invasion { power, leader, target, .. } = *invasion;
    let booty = plunder::booty(world, target, plunderers(world, leader));
    let may_plunder = plunder::is_allowed(world, target, &invasion.foes);
    // Rule routine: an army with no Place to take plunders, if it may.
    if world.rules.settings.routine && objectives.is_empty() {
        return Ok(Split { plunder: may_plunder, sieges: 0, subjugations: 0 });
    }
    table.choose(Choice {
        ask: Ask::new(power, "options", Subject::Region(target), &|| {
            story::options_prompt(world, invasion, objectives)
        }),
        options: &splits(objectives, may_plunder),
        label: &|split| story::split_label(split, objectives, booty),
        advice: &advice::split(world, invasion, objectives, booty),
        refusal: NO_REASON,
    })
}

// Rule options: up to four Options go on sieges, subjugation and, once only, plunder.
fn splits(objectives: &[Objective], may_plunder: bool) -> SmallVec<[Split; 12]> {
    let can_use = |dice: usize, means| dice == 0 || sieges::by(objectives, means).next().is_some();
    let has_places_to_take =
        |split: &Split| can_use(split.sieges, Means::Siege) && can_use(split.subjugations, Means::Subjugation);
    let plunder_choices: &[bool] = if may_plunder { &[false, true] } else { &[false] };
    let mut splits = SmallVec::new();
    for &plunder in plunder_choices {
        // Rule readings: a Strategos who besieges or subjugates uses all four Options. Otherwise he rolls no dice.
        let dice = OPTIONS - usize::from(plunder);
        let with_all_dice = (0..=dice).rev().map(|sieges| Split { plunder, sieges, subjugations: dice - sieges });
        let with_no_dice = Split { plunder, sieges: 0, subjugations: 0 };
        splits.extend(with_all_dice.filter(has_places_to_take));
        splits.push(with_no_dice);
    }
    splits
}

// Rule sea-support. A supported Port City takes two successes.
fn allow_sea_support(world: &mut World, table: &mut Table, invasion: &Invasion, cities: &mut Objectives) -> Flow<()> {
    let besieged: SmallVec<[PlaceId; 6]> = cities.iter().map(|city| city.place).collect();
    let supported = sea_reactions::support_ports(world, table, invasion, &besieged)?;
    cities.iter_mut().filter(|city| supported.contains(&city.place)).for_each(|city| city.successes = 2);
    Ok(())
}
