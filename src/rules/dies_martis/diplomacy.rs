//! War and peace, which are made in winter.

use smallvec::{SmallVec, smallvec};

use super::{World, advice, capitals, civil_war, forces, movement, powers, relations, routes, standing_orders, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, PowerId, RegionId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diplomacy {
    Done,
    DeclareWar(PowerId),
    OfferPeace(PowerId),
}

// Rules war and peace. A power declares war or offers peace, to each other power once at most.
pub fn council(world: &mut World, table: &mut Table, power: PowerId) -> Flow<()> {
    let mut options = options(world, power);
    if table.is_played(power) {
        options.sort_by_cached_key(|&option| likelihood(world, power, option));
    }
    loop {
        let chosen = choose(world, table, power, &options)?;
        match chosen {
            Diplomacy::Done => return Ok(()),
            Diplomacy::DeclareWar(foe) => declare_war(world, table, power, foe),
            Diplomacy::OfferPeace(foe) => offer_peace(world, table, power, foe)?,
        }
        options.retain(|option| *option != chosen);
    }
}

// Rules war and minors. Whom a power may offer peace to, or declare war on: only a power that can be attacked.
fn options(world: &World, power: PowerId) -> SmallVec<[Diplomacy; 32]> {
    let mut options: SmallVec<_> = smallvec![Diplomacy::Done];
    for other in world.setup.powers.ids().filter(|&other| may_change_relations(world, power, other)) {
        if world.board.at_war(power, other) {
            options.push(Diplomacy::OfferPeace(other));
        } else if powers::can_be_attacked(world, other) && !world.board.are_allied(power, other) {
            options.push(Diplomacy::DeclareWar(other));
        }
    }
    options
}

/// A person is shown the likeliest first.
fn likelihood(world: &World, power: PowerId, option: Diplomacy) -> u8 {
    match option {
        Diplomacy::Done => 0,
        Diplomacy::OfferPeace(_) => 1,
        Diplomacy::DeclareWar(other) if routes::are_neighbours(world, power, other) => 2,
        Diplomacy::DeclareWar(_) => 3,
    }
}

fn may_change_relations(world: &World, power: PowerId, other: PowerId) -> bool {
    let is_another_power = other != power && powers::is_on_map(world, other);
    // Rule peace: two powers change their relations only once in a winter. A war that the scenario starts with cannot
    // end in the first turn, for `relations::since` dates it from then.
    let changed_this_winter = || relations::since(world, power, other) == Some(world.board.turn);
    // Rule civil-war: there is no peace in a civil war.
    is_another_power && !changed_this_winter() && !civil_war::is_between(world, power, other)
}

fn choose(world: &World, table: &mut Table, power: PowerId, options: &[Diplomacy]) -> Flow<Diplomacy> {
    table.choose(Choice {
        ask: Ask::new(power, "diplomacy", Subject::Power(power), &|| story::diplomacy_prompt(world, power)),
        options,
        label: &|option| story::diplomacy_label(world, power, option),
        advice: &advice::diplomacy(world, power),
        refusal: &|typed| story::diplomacy_refusal(world, power, typed),
    })
}

// Rule war: a power declares war, in its winter `council`.
fn declare_war(world: &mut World, table: &mut Table, power: PowerId, foe: PowerId) {
    relations::set_war(world, power, foe, true);
    story::declares_war(world, table, power, foe);
}

// Rule peace. Peace is made if both sides agree: one offers it, and the other accepts.
// Rule minors: a minor or inactive power may accept a peace, for any `foe` is asked.
fn offer_peace(world: &mut World, table: &mut Table, power: PowerId, foe: PowerId) -> Flow<()> {
    let accepts = table.choose(Choice {
        ask: Ask::new(foe, "peace", Subject::Named(world.who(power).name), &|| story::peace_prompt(world, power, foe)),
        options: &[false, true],
        label: &|accepts| story::peace_label(world, foe, power, accepts),
        advice: &advice::peace_offer(world, foe, power),
        refusal: NO_REASON,
    })?;
    if accepts {
        relations::set_war(world, power, foe, false);
    }
    story::peace_answered(world, table, power, foe, accepts);
    Ok(())
}

// Rule peace: an army on the land of a power that it is not at war with goes home, unless that power is its ally.
pub fn send_trespassers_home(world: &mut World, table: &mut Table) {
    for id in Army::ids(world.board.field_armies().filter(|army| trespasses(world, army))) {
        if let Some(home) = nearest_home(world, world.board.army(id)) {
            story::withdraws(world, table, id, home);
            // Rule standing-orders: an army's order ends when it is sent home.
            standing_orders::cancel(world, id);
            forces::relocate(world, table, id, home);
        }
    }
}

fn trespasses(world: &World, army: &Army) -> bool {
    movement::is_neutral_land(world, army.power(), army.region)
}

// Rule peace: home is its nearest province with no enemy in it, or else its capital.
fn nearest_home(world: &World, army: &Army) -> Option<RegionId> {
    let distances = routes::distances_from(world, army.region);
    let nearest = distances.reached().iter().copied().find(|&home| forces::is_safe(world.board, army.power(), home));
    nearest.or(capitals::of(world, army.power()))
}
