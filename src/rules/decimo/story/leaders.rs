//! Leaders' names, fame and fates.

use std::sync::Arc;

use crate::engine::{Label, Table, Weight};
use crate::model::{Army, LeaderId, PowerId, RegionId, words};
use crate::rules::decimo::leaders::{fame, renown};
use crate::rules::decimo::tables::{Ground, Renown};
use crate::rules::decimo::{World, rule};

fn name<'a>(world: &'a World, leader: LeaderId) -> &'a str {
    &world.board.leaders[leader].name
}

/// "Harek (known, 16 points)".
pub fn leader_in_brief(world: &World, leader: Option<LeaderId>) -> String {
    leader.map_or("None".to_owned(), |leader| {
        let name = words::capitalised(&world.board.leaders[leader].name);
        format!("{name} ({}, {})", renown(world, leader).name(), words::count(fame(world, leader), "point"))
    })
}

pub fn new_leaders_name(world: &World, power: PowerId) -> Arc<str> {
    let leaders = &world.board.leaders;
    let made = leaders.len().saturating_sub(world.setup.leaders.len());
    match world.rules.scenario.leader_names.get(made) {
        Some(name) => words::clipped(name, 80).into(),
        None => {
            let number = leaders.iter().filter(|leader| leader.power == power).count() as u32 + 1;
            format!("{} {} general", world.who(power).possessive(), words::ordinal(number)).into()
        }
    }
}

/// `before` is his renown without these points.
pub fn fame_gained(world: &World, table: &mut Table, leader: LeaderId, points: i32, before: Renown) {
    if points == 0 {
        return;
    }
    table.tell_as(Weight::Detail, rule::FAME, || {
        format!("{} gains {points} fame, making {}.", name(world, leader), fame(world, leader))
    });
    let now = renown(world, leader);
    if now != before {
        table.tell(rule::RENOWN, || format!("{} is now a {} leader.", name(world, leader), now.name()));
    }
}

pub fn fate_die(world: &World, leader: LeaderId) -> String {
    format!("The fate of {} (1-4: killed, 5-6: captured)", name(world, leader))
}

pub fn leader_dies(world: &World, table: &mut Table, leader: LeaderId) {
    table.tell_as(Weight::Headline, rule::LEADER_LOST, || format!("{} dies of wounds.", name(world, leader)));
}

pub fn leader_captured(world: &World, table: &mut Table, leader: LeaderId) {
    table.tell(rule::LEADER_LOST, || format!("{} is taken captive.", name(world, leader)));
}

pub fn leader_returns(world: &World, table: &mut Table, leader: LeaderId) {
    table.tell(rule::FAME, || format!("{} comes home from captivity.", name(world, leader)));
}

pub fn takes_command(world: &World, table: &mut Table, leader: LeaderId, army: &Army) {
    let man = if world.board.leaders[leader].is_unnamed() {
        "A new general".to_owned()
    } else {
        name(world, leader).to_string()
    };
    table.tell_as(Weight::Detail, rule::FAME, || format!("{man} takes command of {}.", army.called()));
}

pub fn ground_prompt(world: &World, leader: LeaderId, triban: RegionId, ground: Ground) -> String {
    let place = world.setup.region(triban);
    format!("The ground in {place} is {}. Does {} look for another field?", ground.name(), name(world, leader))
}

pub fn ground_label(world: &World, seeks: bool, needs_card: bool) -> Label {
    match (seeks, needs_card) {
        (false, _) => Label::idle("keep the ground").detail("fight on the ground as it is"),
        (true, false) => Label::new("roll for the ground")
            .detail(format!("a die decides, for better or worse ({})", ground_key(world))),
        (true, true) => Label::new("roll for the ground")
            .detail(format!("if he draws a red card, a die decides ({})", ground_key(world))),
    }
}

pub fn scouting_card(world: &World, leader: LeaderId) -> String {
    format!("{} looks for another field (red: roll for the ground)", name(world, leader))
}

pub fn rolls_for_ground(world: &World, table: &mut Table, leader: LeaderId) {
    table.working(|| {
        format!("{}, a {} leader, rolls for the ground", name(world, leader), renown(world, leader).name())
    });
}

pub fn ground_die(world: &World, triban: RegionId) -> String {
    format!("The battlefield in {} ({})", world.setup.region(triban), ground_key(world))
}

fn ground_key(world: &World) -> String {
    world.rules.settings.tables.ground.key(|ground| ground.name())
}
