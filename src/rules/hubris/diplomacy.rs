//! War and peace.

use super::{World, advice, court, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Fate, LeaderId, PowerId};

// Rule peace: it is an oath between two Kings.
pub fn at_peace(world: &World, one: PowerId, other: PowerId) -> bool {
    world.board.are_allied(one, other) || world.own.oaths.iter().any(|&oath| binds(world, oath, one, other))
}

// Rule war: peace holds until a dated event sets the two at war, in `apply_to_power` in engine/dated_events.rs.
fn binds(world: &World, (first, second): (LeaderId, LeaderId), one: PowerId, other: PowerId) -> bool {
    let sworn = (world.board.leaders[first].power, world.board.leaders[second].power);
    (sworn == (one, other) || sworn == (other, one)) && !world.board.at_war(one, other)
}

// Rules peace and children. The two Kings swear it, even a child King.
pub fn swear(world: &mut World, one: PowerId, other: PowerId) {
    world.board.set_war(one, other, false);
    let kings = court::king(world, one).zip(court::king(world, other));
    let oath = kings.filter(|_| one != other && !at_peace(world, one, other));
    world.own.oaths.extend(oath);
}

// Rules peace and war. An oath dies with either King, or when a dated event sets the two at war.
pub fn review_oaths(world: &mut World, table: &mut Table) {
    for (first, second) in std::mem::take(&mut world.own.oaths) {
        let [one, other] = [first, second].map(|king| world.board.leaders[king].power);
        match [first, second].into_iter().find(|&king| world.board.leaders[king].fate != Fate::Serving) {
            Some(dead) => story::peace_dies(world, table, one, other, dead),
            None if world.board.at_war(one, other) => {}
            None => world.own.oaths.push((first, second)),
        }
    }
}

// Rules targeted, raid and interception. An Act of War sets the two powers at war.
pub fn act_of_war(world: &mut World, table: &mut Table, aggressor: PowerId, victim: PowerId) {
    if !world.board.at_war(aggressor, victim) {
        world.board.set_war(aggressor, victim, true);
        story::act_of_war(world, table, aggressor, victim);
    }
}

// Rule war: a war with a minor power ends with the turn, and any other if both have Kings who agree.
pub fn end_wars(world: &mut World, table: &mut Table) -> Flow<()> {
    for (one, other) in world.board.wars().to_vec() {
        // Rule routine: a player is asked about peace only after the computer has agreed.
        let is_reversed = world.rules.settings.routine && table.is_played(one) && !table.is_played(other);
        let (one, other) = if is_reversed { (other, one) } else { (one, other) };
        if world.rules.powers[one].minor || world.rules.powers[other].minor {
            world.board.set_war(one, other, false);
        } else if let Some((first, second)) = court::king(world, one).zip(court::king(world, other))
            && will_swear(world, table, one, other, false)?
            && will_swear(world, table, other, one, true)?
        {
            swear(world, one, other);
            story::peace_sworn(world, table, first, second);
        }
    }
    Ok(())
}

fn will_swear(world: &World, table: &mut Table, power: PowerId, enemy: PowerId, is_asked: bool) -> Flow<bool> {
    table.choose(Choice {
        ask: Ask::new(power, "peace", Subject::Power(power), &|| story::peace_prompt(world, power, enemy, is_asked)),
        options: &[false, true],
        label: &|will| story::peace_label(world, enemy, is_asked, will),
        advice: &|will| if will { advice::peace(world, power, enemy) } else { 0.into() },
        refusal: NO_REASON,
    })
}
