//! Moving by land, and entering a province.

use smallvec::SmallVec;

use super::forces::{self, can_fight};
use super::{World, battle, season, story};
use crate::engine::{Flow, Table};
use crate::model::{Army, ArmyId, Crossing, Link, PowerId, RegionId, Routes, Situation};

// Rule moving: up to three provinces.
pub const LONGEST_MARCH: u16 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct March {
    pub to: RegionId,
    /// The last province on the way, which a beaten army goes back to.
    pub by: RegionId,
}

/// What keeps an army out of a province.
#[derive(Clone, Copy)]
pub enum Obstacle {
    AtPeaceWith(PowerId),
    Inactive,
    Battle,
    TooWeak,
    CapitalOf(PowerId),
}

// Rules moving and marches. Up to three provinces in its own land, stopping at the first enemy, or else one province.
pub fn marches(world: &World, army: &Army) -> SmallVec<[March; 24]> {
    let board = &*world.board;
    let map = &world.setup.map;
    let power = army.power();
    let at_home = board.gives_passage(power, army.region);
    let is_clear = |here| board.gives_passage(power, here) && !board.has_enemy_in(power, here);
    let routes = Routes::spread(map.regions.len(), [army.region], |here, gone| {
        let goes_on = gone == 0 || at_home && gone < LONGEST_MARCH && is_clear(here);
        let links = if goes_on { &map.regions[here].links[..] } else { &[] };
        // Rule marches: a strait is crossed as if by land, for only a sea link is left out.
        let is_open =
            move |link: &&Link| link.by != Crossing::Sea && (gone == 0 || board.gives_passage(power, link.to));
        links.iter().filter(is_open).map(|link| link.to)
    });
    let open = routes.reached()[1..].iter().filter(|&&to| obstacle(world, army, to).is_none());
    open.map(|&to| March { to, by: routes.before(to).unwrap_or(army.region) }).collect()
}

#[inline]
pub fn obstacle(world: &World, army: &Army, to: RegionId) -> Option<Obstacle> {
    let power = army.power();
    match world.board.holder(to) {
        // Rules minors and risings. An inactive power keeps to its own land, and an active one may invade.
        holder if !world.board.active[power] && holder != Some(power) => Some(Obstacle::Inactive),
        // Rule war: no hostile move without it, but an empty province needs none.
        Some(holder) if !world.board.gives_passage(power, to) && !world.board.at_war(power, holder) => {
            Some(Obstacle::AtPeaceWith(holder))
        }
        // Rule battles: a battle closes its province.
        _ if season::is_closed(world, to) => Some(Obstacle::Battle),
        // Rule strength: it needs 1,500 points to attack.
        _ if !can_fight(army) && !is_open_to_detachment(world, army, to) => Some(Obstacle::TooWeak),
        _ => None,
    }
}

// Rules detachments and levies. A detachment meets no enemy, and enters enemy land only to join a force there.
fn is_open_to_detachment(world: &World, detachment: &Army, to: RegionId) -> bool {
    let power = detachment.power();
    let is_foreign = world.board.holder(to).is_some() && !world.board.gives_passage(power, to);
    !forces::is_opposed(world, power, to)
        && (!is_foreign || world.board.own_in(power, to).any(|own| own.id != detachment.id))
}

pub fn march(world: &mut World, table: &mut Table, army: ArmyId, march: March) -> Flow<()> {
    enter(world, table, army, march, Situation::after(world.setup.map.crossing(march.by, march.to)))
}

// Rules moving and powers. An army attacks any enemy that it meets, a minor state's too.
pub fn enter(world: &mut World, table: &mut Table, id: ArmyId, March { to, by }: March, how: Situation) -> Flow<()> {
    let foe = forces::first_foe(world, world.board.army(id).power(), to).map(Army::power);
    if foe.is_none() {
        story::arrives(world, table, id, to, how);
    }
    forces::relocate(world, table, id, to);
    foe.map_or(Ok(()), |foe| battle::attack(world, table, id, foe, Some(by), how))
}
