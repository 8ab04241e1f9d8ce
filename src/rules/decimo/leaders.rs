//! Warrior leaders: their fame, their fate and their successors.

use std::cmp::Reverse;

use super::tables::Renown;
use super::{World, realms, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{ArmyId, BattleKey, Fate, Id, Leader, LeaderId};

// Rule fame: a leader's points are those that he started with, and those that he has gained.
pub fn fame(world: &World, leader: impl Into<Option<LeaderId>>) -> i32 {
    leader.into().map_or(0, |leader| {
        let given = world.rules.leaders.get(leader.index()).and_then(|keys| keys.fame);
        given.unwrap_or(world.rules.settings.starting_fame).0 + world.own.fame.get(&leader).unwrap_or(&0)
    })
}

// Rule renown: his grade, by his points of fame.
pub fn renown(world: &World, leader: impl Into<Option<LeaderId>>) -> Renown {
    *world.rules.settings.tables.renown.at(fame(world, leader))
}

// Rule renown: what he multiplies strength by.
pub fn generalship(world: &World, leader: Option<LeaderId>) -> u8 {
    world.rules.settings.tables.leader_morale(fame(world, leader))
}

// Rule fame: a serving leader gains points.
pub fn add_fame(world: &mut World, table: &mut Table, leader: Option<LeaderId>, points: i32) {
    let Some(leader) = leader.filter(|&leader| world.board.leaders[leader].fate == Fate::Serving) else { return };
    let before = renown(world, leader);
    *world.own.fame.entry(leader).or_default() += points;
    story::fame_gained(world, table, leader, points, before);
}

// Rules leader-lost and fame. If his side is beaten, a die kills a fallen leader on 1 to 4, and on 5 or 6 he is
// captured. If his side does not lose, he is killed.
pub fn roll_fate(world: &mut World, table: &mut Table, leader: LeaderId, battle: BattleKey, beaten: bool) -> Flow<()> {
    let label = || story::fate_die(world, leader);
    let is_captured = beaten && table.roll(Throw::d6("leader's fate", Subject::Battle(battle), &label))? >= 5;
    if is_captured {
        capture(world, table, leader);
    } else {
        story::leader_dies(world, table, leader);
        // Rule succession: a death in battle counts.
        note_death(world, leader);
        world.board.lose_leader(leader, Fate::Dead);
    }
    Ok(())
}

// Rules fame and leader-lost. A leader is captured.
pub fn capture(world: &mut World, table: &mut Table, leader: LeaderId) {
    world.board.lose_leader(leader, Fate::Captive);
    story::leader_captured(world, table, leader);
}

// Rule succession: a leader's death may split his realm next winter.
pub fn note_death(world: &mut World, leader: LeaderId) {
    world.own.bereaved.insert(world.board.leaders[leader].power);
}

// Rule fame: captives return in the first winter in which their realm has land.
pub fn free_captives(world: &mut World, table: &mut Table) {
    for leader in world.board.leaders.ids() {
        let Leader { power, fate: Fate::Captive, .. } = world.board.leaders[leader] else { continue };
        if !realms::has_land(world, power) {
            continue;
        }
        world.board.leaders[leader].fate = Fate::Serving;
        story::leader_returns(world, table, leader);
        let least_famously_led = world.board.armies_of(power).min_by_key(|army| fame(world, army.leader));
        // Rule fame: a captive who returns takes over from a less famous leader.
        if let Some(army) = least_famously_led.filter(|army| fame(world, army.leader) < fame(world, leader)) {
            appoint(world, table, army.id, leader);
        }
    }
}

// Rule fame: a new leader starts unknown, for he has only `starting_fame` (10), and is known from 15.
/// Gives an army with no leader the most famous who has no army, or else a new one.
pub fn fill_command(world: &mut World, table: &mut Table, army: ArmyId) {
    if world.board.army(army).leader.is_some() {
        return;
    }
    let power = world.board.army(army).power();
    let is_idle = |&leader: &LeaderId| world.board.armies_of(power).all(|army| army.leader != Some(leader));
    let idle = world.board.leaders_of(power).filter(is_idle).min_by_key(|&leader| Reverse(fame(world, leader)));
    let leader = idle.unwrap_or_else(|| {
        let name = story::new_leaders_name(world, power);
        world.board.leaders.add(Leader { name, power, fate: Fate::Serving })
    });
    appoint(world, table, army, leader);
}

fn appoint(world: &mut World, table: &mut Table, army: ArmyId, leader: LeaderId) {
    world.board.set_leader(army, Some(leader));
    story::takes_command(world, table, leader, world.board.army(army));
}
