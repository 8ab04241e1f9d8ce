//! A power splits in two, and is made whole again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::season::TURNS_A_YEAR;
use super::{World, capitals, forces, legions, powers, relations, routes, rule, story};
use crate::engine::Table;
use crate::model::{Army, ArmyId, Holding, Muster, Points, PowerId, RegionId, Routes, Turn};

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct CivilWar {
    state: PowerId,
    rebels: PowerId,
    since: Turn,
}

impl CivilWar {
    fn involves(self, power: PowerId) -> bool {
        self.state == power || self.rebels == power
    }
}

pub fn involves(world: &World, power: PowerId) -> bool {
    world.own.civil_wars.iter().any(|war| war.involves(power))
}

pub fn is_between(world: &World, one: PowerId, other: PowerId) -> bool {
    world.own.civil_wars.iter().any(|war| war.involves(one) && war.involves(other))
}

// Rule civil-war: the rebels take the provinces nearest to their seat, up to half of all, but none that is nearer to
// the capital.
/// None if the state cannot split.
pub fn rebel_provinces(world: &World, state: PowerId, rebels: PowerId) -> Option<Vec<RegionId>> {
    // Rule risings: a state cannot split while its rebels are on the map or it is in a civil war. It also needs a
    // capital, and another province for the rebels' seat.
    if powers::is_on_map(world, rebels) || involves(world, state) {
        return None;
    }
    let capital = capitals::of(world, state)?;
    let from_capital = routes::distances_from(world, capital);
    let from_seat = routes::distances_from(world, rebel_seat(world, state, capital, from_capital)?);
    let may_rebel = |province: RegionId| world.board.holds(state, province) && province != capital;
    let is_nearer_to_capital = |province: RegionId| {
        let distances = from_capital.distance(province).zip(from_seat.distance(province));
        distances.is_some_and(|(to_capital, to_seat)| to_capital < to_seat)
    };
    let half = world.board.regions_of(state).count() / 2;
    let nearest_first = from_seat.reached().iter().copied();
    Some(nearest_first.filter(|&province| may_rebel(province) && !is_nearer_to_capital(province)).take(half).collect())
}

// Rule civil-war: the rebels' seat is with the army on home land that is farthest from the capital and not in it, or
// else in the farthest province.
fn rebel_seat(world: &World, state: PowerId, capital: RegionId, from_capital: &Routes<RegionId>) -> Option<RegionId> {
    let may_rebel = |&province: &RegionId| world.board.holds(state, province) && province != capital;
    let distance = |&province: &RegionId| from_capital.distance(province);
    let camps = world.board.armies_of(state).filter(|army| forces::can_fight(army)).map(|army| army.region);
    let farthest_province = || world.board.regions_of(state).filter(may_rebel).max_by_key(distance);
    camps.filter(may_rebel).max_by_key(distance).or_else(farthest_province)
}

// Rules civil-war and events. The state splits. The rebels take the forces in their provinces, and half the gold.
pub fn begin(world: &mut World, table: &mut Table, state: PowerId, rebels: PowerId, provinces: &[RegionId]) {
    for &province in provinces {
        world.board.hand_over(province, rebels);
    }
    story::civil_war_begins(world, table, state, rebels, provinces);
    let armies = Army::ids(world.board.armies_of(state).filter(|army| world.board.holds(rebels, army.region)));
    change_sides(world, table, state, rebels, &armies, world.board.treasury(state) / 2);
    world.own.capitals[rebels] = provinces.first().copied();
    world.board.active[rebels] = true;
    if legions::are_allowed(world, state) {
        legions::allow(world, rebels);
    }
    relations::set_war(world, state, rebels, true);
    world.own.civil_wars.push(CivilWar { state, rebels, since: world.board.turn });
}

// Rule civil-war. A civil war ends when a capital falls, or after six years (the setting `civil_war_years`).
pub fn end_those_decided(world: &mut World, table: &mut Table) {
    for war in std::mem::take(&mut world.own.civil_wars) {
        let longest = world.rules.settings.civil_war_years.0 as Turn * TURNS_A_YEAR;
        let has_capital = |power: PowerId| capitals::of(world, power).is_some();
        let both_capitals_stand = has_capital(war.state) && has_capital(war.rebels);
        let has_time_left = world.board.turn < war.since + longest;
        if both_capitals_stand && has_time_left {
            world.own.civil_wars.push(war);
            continue;
        }
        let standing = |power: PowerId| (has_capital(power), world.board.regions_of(power).count());
        let victor = if standing(war.rebels) > standing(war.state) { war.rebels } else { war.state };
        reunite(world, table, war, victor);
    }
}

// Rule civil-war. Whoever wins, the state is whole again under its old name.
fn reunite(world: &mut World, table: &mut Table, CivilWar { state, rebels, .. }: CivilWar, victor: PowerId) {
    story::civil_war_ends(world, table, state, rebels, victor);
    for holding in world.board.holdings.iter_mut().filter(|holding| holding.holder == Some(rebels)) {
        *holding = Holding::outright(state);
    }
    let armies = Army::ids(world.board.armies_of(rebels));
    change_sides(world, table, rebels, state, &armies, world.board.treasury(rebels));
    capitals::dissolve(world, table, rebels);
}

fn change_sides(world: &mut World, table: &mut Table, from: PowerId, to: PowerId, armies: &[ArmyId], gold: Points) {
    let old = world.who(from);
    let new = world.who(to);
    let rule = rule::CIVIL_WAR;
    let goes = || format!("Goes over to {new}");
    let comes = || format!("Comes over from {old}");
    for &army in armies {
        let muster = forces::disband(world, table, army, rule, goes);
        let army =
            world.board.raise(table, Muster { power: to, leader: None, units: Vec::new(), ..muster }, rule, comes);
        muster.units.into_iter().for_each(|legion| legions::enrol(world, table, army, legion, rule, "comes over"));
    }
    world.board.change_gold(table, from, -gold, rule, goes);
    world.board.change_gold(table, to, gold, rule, comes);
}
