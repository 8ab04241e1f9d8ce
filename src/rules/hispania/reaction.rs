//! Armies that have had their move hurry back to an invaded home.

use smallvec::SmallVec;

use super::movement;
use super::{World, advice, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, ArmyIds, PowerId, RegionId};

// Rule home_reaction: a home is invaded after its power has moved. `place` is the invader's in the order of play.
pub fn defend_homes(world: &mut World, table: &mut Table, place: usize) -> Flow<()> {
    if !world.rules.settings.home_reaction {
        return Ok(());
    }
    for (power, home) in invaded_homes(world, place) {
        let armies = able_to_react(world, power, home);
        (0..armies.len()).try_for_each(|at| react(world, table, armies[at], armies.get(at + 1).copied(), home))?;
    }
    Ok(())
}

/// The homes that this power stands in, of those who moved before it, each with its holder.
// Rule home_reaction: only the home of a power that has already moved.
fn invaded_homes(world: &World, place: usize) -> SmallVec<[(PowerId, RegionId); 4]> {
    let invader = world.own.order[place];
    let already_moved = &world.own.order[..place];
    let mut invaded = SmallVec::new();
    for army in world.board.armies_of(invader) {
        if let Some(holder) = world.board.holder(army.region)
            && world.rules.homelands[holder].is_home(army.region)
            && already_moved.contains(&holder)
            && !invaded.contains(&(holder, army.region))
        {
            invaded.push((holder, army.region));
        }
    }
    invaded
}

// Rule home_reaction: an army that faces no enemy army, and is beside the home or marched out of it that year.
fn able_to_react(world: &World, power: PowerId, home: RegionId) -> ArmyIds {
    let faces_no_enemy = |army: &&Army| !movement::faces_an_enemy(world, power, army.region);
    let is_near = |army: &&Army| is_near_enough(world, army.region, set_out(world, army.id), home);
    Army::ids(world.board.armies_of(power).filter(faces_no_enemy).filter(is_near))
}

pub fn set_out(world: &World, army: ArmyId) -> RegionId {
    movement::march_of(world, army).map_or(world.board.army(army).region, |march| march.set_out)
}

// Rule home_reaction: the army is `at` a territory beside the home, or marched out of it this year.
pub fn is_near_enough(world: &World, at: RegionId, set_out: RegionId, home: RegionId) -> bool {
    let marched_out_of_it = set_out == home;
    let is_beside_it = || world.setup.map.crossing(at, home).is_some();
    world.rules.settings.home_reaction && (marched_out_of_it || is_beside_it())
}

/// `next` is the friendly army that will be asked after it.
// Rule home_reaction: the army may go to the home, or stay where it is.
fn react(world: &mut World, table: &mut Table, id: ArmyId, next: Option<ArmyId>, home: RegionId) -> Flow<()> {
    let army = world.board.army(id);
    let from = army.region;
    let to = table.choose(Choice {
        ask: Ask::new(army.power(), "react", Subject::Army(army), &|| story::reaction_prompt(world, army, home)),
        options: &[home, from],
        label: &|to| story::reaction_label(world, army, home, to),
        advice: &|to| advice::on_reaction(world, army, next, home, to),
        refusal: NO_REASON,
    })?;
    story::reaction(world, table, army, home, to);
    if to == home {
        // Rule home_reaction: it gives up its move, for this march to the home takes the place of that one.
        movement::march(world, id, from, home);
    }
    Ok(())
}
