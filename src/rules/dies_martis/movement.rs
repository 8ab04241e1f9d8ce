//! Moving by land, and entering a province.

use smallvec::SmallVec;

use super::forces::{self, can_fight};
use super::{World, battle, season, story};
use crate::engine::{Flow, Table};
use crate::model::{Army, ArmyId, Crossing, PowerId, RegionId, Routes, Situation};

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

// Rule moving: an army moves up to three provinces within its own power's land, or into one adjacent province. With
// `alliances`, an ally's land counts as its own.
pub fn marches(world: &World, army: &Army) -> SmallVec<[March; 24]> {
    let board = &*world.board;
    let map = &world.setup.map;
    let power = army.power();
    let starts_at_home = board.gives_passage(power, army.region);
    // Rule marches: a march within a power's own land stops at the first enemy.
    let is_clear = |here| board.gives_passage(power, here) && !board.has_enemy_in(power, here);
    let routes = Routes::spread(map.regions.len(), [army.region], |here, gone| {
        let is_first_step = gone == 0;
        let may_march_on = || starts_at_home && gone < LONGEST_MARCH && is_clear(here);
        let links = if is_first_step || may_march_on() { &map.regions[here].links[..] } else { &[] };
        // Rule marches: a strait is crossed as if by land, for only a sea link is left out.
        let by_land = links.iter().filter(|link| link.by != Crossing::Sea).map(|link| link.to);
        // Rule moving: only its first step may be into a province that is empty or another power's.
        by_land.filter(move |&to| is_first_step || board.gives_passage(power, to))
    });
    let open = routes.reached()[1..].iter().filter(|&&to| obstacle(world, army, to).is_none());
    open.map(|&to| March { to, by: routes.before(to).unwrap_or(army.region) }).collect()
}

// Rules moving and sailing. What keeps an army out of a province, whether it marches or sails. None if it may enter.
#[inline]
pub fn obstacle(world: &World, army: &Army, to: RegionId) -> Option<Obstacle> {
    let power = army.power();
    // Rules minors and risings. An inactive power keeps to its own land, and an active one may invade.
    if !world.board.active[power] && !world.board.holds(power, to) {
        return Some(Obstacle::Inactive);
    }
    // Rule war: no hostile move can be made without war. An empty province has no holder, so it needs none.
    if let Some(holder) = neutral_holder(world, power, to) {
        return Some(Obstacle::AtPeaceWith(holder));
    }
    // Rule battles: a battle closes its province while the other armies act.
    if season::is_closed(world, to) {
        return Some(Obstacle::Battle);
    }
    // Rules strength and detachments. An army needs 1,500 points to attack, but a detachment may make other moves.
    if can_fight(army) || is_open_to_detachment(world, army, to) { None } else { Some(Obstacle::TooWeak) }
}

// Rules war and peace. Neutral land is that of another power which is neither at war with this one nor its ally.
#[inline]
fn neutral_holder(world: &World, power: PowerId, province: RegionId) -> Option<PowerId> {
    let holder = world.board.holder(province)?;
    let may_enter = world.board.gives_passage(power, province) || world.board.at_war(power, holder);
    if may_enter { None } else { Some(holder) }
}

pub fn is_neutral_land(world: &World, power: PowerId, province: RegionId) -> bool {
    neutral_holder(world, power, province).is_some()
}

// Rules detachments and levies. A detachment meets no enemy, and enters enemy land only to join a force there.
fn is_open_to_detachment(world: &World, detachment: &Army, to: RegionId) -> bool {
    let power = detachment.power();
    if forces::is_opposed(world, power, to) {
        return false;
    }
    let is_empty = world.board.holder(to).is_none();
    let is_friendly = world.board.gives_passage(power, to);
    let joins_a_force = || world.board.own_in(power, to).any(|own| own.id != detachment.id);
    is_empty || is_friendly || joins_a_force()
}

pub fn march(world: &mut World, table: &mut Table, army: ArmyId, march: March) -> Flow<()> {
    enter(world, table, army, march, Situation::after(world.setup.map.crossing(march.by, march.to)))
}

// Rules moving and powers. An army that meets an enemy army in the field attacks it, a minor state's too. That brings
// a battle if the enemy stands: see `battle::attack`.
pub fn enter(world: &mut World, table: &mut Table, id: ArmyId, March { to, by }: March, how: Situation) -> Flow<()> {
    let foe = forces::first_foe(world, world.board.army(id).power(), to).map(Army::power);
    if foe.is_none() {
        story::arrives(world, table, id, to, how);
    }
    forces::relocate(world, table, id, to);
    foe.map_or(Ok(()), |foe| battle::attack(world, table, id, foe, Some(by), how))
}
