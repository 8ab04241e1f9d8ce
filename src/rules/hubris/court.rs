//! Leaders: their ratings and their whereabouts.

use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{World, forces};
use crate::model::{Fate, Id, LeaderId, PowerId, RegionId, SeaId, Turn, Year};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Ratings {
    pub battle: i32,
    pub siege: i32,
    /// His Special Leader Abilities.
    pub siege_modifier: i32,
    pub subjugation_modifier: i32,
    /// He is in the line of Kings.
    pub royal: bool,
    pub military: bool,
    pub born: Option<Year>,
    /// What his Force is called.
    pub army: Arc<str>,
    pub starts_in: Option<RegionId>,
    pub starts_spent: bool,
}

/// For a leader whom the referee has added.
static ORDINARY: LazyLock<Ratings> = LazyLock::new(|| {
    let army = "Field army".into();
    Ratings {
        battle: 3,
        siege: 2,
        siege_modifier: 0,
        subjugation_modifier: 0,
        royal: false,
        military: true,
        born: None,
        army,
        starts_in: None,
        starts_spent: false,
    }
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Post {
    Court,
    Satrapy(RegionId),
    Sea(SeaId),
}

pub fn ratings<'a>(world: &World<'a>, leader: LeaderId) -> &'a Ratings {
    world.rules.leaders.get(leader.index()).unwrap_or_else(|| &ORDINARY)
}

// Rules children, peace and war. The King is the first serving leader of the line, even a child. A republic has none.
pub fn king(world: &World, power: PowerId) -> Option<LeaderId> {
    world.board.leaders_of(power).find(|&leader| ratings(world, leader).royal && !world.rules.powers[power].republic)
}

pub fn is_king(world: &World, leader: LeaderId) -> bool {
    ratings(world, leader).royal && king(world, world.board.leaders[leader].power) == Some(leader)
}

// Rule children: a child is under 16 (`age_of_command`) as the turn opens.
pub fn is_child_in(world: &World, leader: LeaderId, turn: Turn) -> bool {
    let age = world.rules.settings.age_of_command.0 as u32;
    ratings(world, leader).born.is_some_and(|born| world.setup.calendar.date(turn).year < born.plus(age))
}

pub fn is_child(world: &World, leader: LeaderId) -> bool {
    is_child_in(world, leader, world.board.turn)
}

// Rules strategos and children. A child is not Military.
pub fn is_military(world: &World, leader: LeaderId) -> bool {
    ratings(world, leader).military && !is_child(world, leader)
}

// Rule no-leader. Units with no leader fight at a Battle Rating of 1 (`leaderless_rating`).
pub fn battle_rating(world: &World, leader: Option<LeaderId>) -> i32 {
    leader.map_or(world.rules.settings.leaderless_rating.0, |leader| ratings(world, leader).battle)
}

// Rules turn and strategos. A leader is Spent when he has no Campaigns left, which is after two (`leader_actions`).
pub fn campaigns_left(world: &World, leader: LeaderId) -> i32 {
    world.rules.settings.leader_actions.0 - world.own.campaigned.iter().filter(|&&led| led == leader).count() as i32
}

// Rules strategos and readings. To lead a Campaign or be sent from Court, a leader must be Military and not Spent.
pub fn available<'w>(world: &'w World, power: PowerId) -> impl Iterator<Item = LeaderId> + Clone + 'w {
    world.board.leaders_of(power).filter(|&leader| is_military(world, leader) && campaigns_left(world, leader) > 0)
}

// Rules appoint and strengthen. The leaders who can be sent from Court are those there who are `available`.
pub fn at_court<'w>(world: &'w World, power: PowerId) -> impl Iterator<Item = LeaderId> + Clone + 'w {
    available(world, power).filter(|&leader| post(world, leader) == Post::Court)
}

// Rules no-leader and turn. A leader with no Force, post or squadron is at Court.
pub fn post(world: &World, leader: LeaderId) -> Post {
    let posted = || world.own.posted.iter().find(|&&(posted, _)| posted == leader).map(|&(_, region)| region);
    let afloat = || world.own.squadrons.iter().find(|squadron| squadron.leader == Some(leader));
    match forces::army_of(world, leader).map(|army| army.region).or_else(posted) {
        Some(region) => Post::Satrapy(region),
        None => afloat().map_or(Post::Court, |squadron| Post::Sea(squadron.sea)),
    }
}

// Rules battle, no-leader, readings and strengthen. A targeted power's best Military leader in the Satrapy, if it has
// one, commands all its units there.
pub fn commander(world: &World, power: PowerId, region: RegionId) -> Option<LeaderId> {
    let with_units = world.board.own_in(power, region).filter_map(|army| army.leader);
    let alone = world.own.posted.iter().filter(|&&(_, post)| post == region).map(|&(leader, _)| leader);
    let serves = |&leader: &LeaderId| {
        let own = &world.board.leaders[leader];
        own.power == power && own.fate == Fate::Serving && is_military(world, leader)
    };
    with_units.chain(alone).filter(serves).max_by_key(|&leader| (ratings(world, leader).battle, leader))
}

/// Takes him from wherever he stood alone, and from any squadrons that he led.
pub fn recall(world: &mut World, leader: LeaderId) {
    world.own.posted.retain(|&(posted, _)| posted != leader);
    let led = world.own.squadrons.iter_mut().filter(|squadron| squadron.leader == Some(leader));
    led.for_each(|squadron| squadron.leader = None);
}
