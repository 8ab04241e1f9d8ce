//! War and peace.

use super::{World, advice, court, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Fate, LeaderId, PowerId};

// Rule peace: it is an oath between two Kings.
/// Powers that are allied, under the setting `alliances`, are at peace too.
pub fn at_peace(world: &World, one: PowerId, other: PowerId) -> bool {
    world.board.are_allied(one, other) || world.own.oaths.iter().any(|&oath| binds(world, oath, one, other))
}

// Rule war: peace holds until a dated event sets the two at war, in `apply_to_power` in engine/dated_events.rs.
fn binds(world: &World, (first, second): (LeaderId, LeaderId), one: PowerId, other: PowerId) -> bool {
    let sworn = (world.board.leaders[first].power, world.board.leaders[second].power);
    let is_between_them = sworn == (one, other) || sworn == (other, one);
    is_between_them && !world.board.at_war(one, other)
}

// Rules peace and children. Peace is sworn between two Kings, even if one is a child.
pub fn swear(world: &mut World, one: PowerId, other: PowerId) {
    world.board.set_war(one, other, false);
    let kings = court::king(world, one).zip(court::king(world, other));
    let oath = kings.filter(|_| one != other && !at_peace(world, one, other));
    world.own.oaths.extend(oath);
}

// Rules peace and war. Peace dies with either King, or when a dated event has set the two at war.
pub fn review_oaths(world: &mut World, table: &mut Table) {
    for (first, second) in std::mem::take(&mut world.own.oaths) {
        let [one, other] = [first, second].map(|king| world.board.leaders[king].power);
        let dead_king = [first, second].into_iter().find(|&king| world.board.leaders[king].fate != Fate::Serving);
        let is_broken = world.board.at_war(one, other);
        match dead_king {
            Some(dead) => story::peace_dies(world, table, one, other, dead),
            None if is_broken => {}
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

// Rule war: a war with a minor power ends with the turn.
pub fn end_wars(world: &mut World, table: &mut Table) -> Flow<()> {
    for (one, other) in world.board.wars().to_vec() {
        if world.rules.powers[one].minor || world.rules.powers[other].minor {
            world.board.set_war(one, other, false);
        } else {
            seek_peace(world, table, one, other)?;
        }
    }
    Ok(())
}

// Rule war: a war between major powers lasts until both Kings agree to peace.
fn seek_peace(world: &mut World, table: &mut Table, one: PowerId, other: PowerId) -> Flow<()> {
    // Rule routine: the computer is asked first, so a player is asked about peace only when it would agree.
    let is_reversed = world.rules.settings.routine && table.is_played(one) && !table.is_played(other);
    let (one, other) = if is_reversed { (other, one) } else { (one, other) };
    // Rule war: a republic has no King, so its war with a major power does not end here.
    let Some((first, second)) = court::king(world, one).zip(court::king(world, other)) else { return Ok(()) };
    if will_swear(world, table, one, other, false)? && will_swear(world, table, other, one, true)? {
        swear(world, one, other);
        story::peace_sworn(world, table, first, second);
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
