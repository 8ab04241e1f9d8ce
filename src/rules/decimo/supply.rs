//! Supply, and the march home at the end of autumn.

use super::troops::{self, Dispersal};
use super::{World, march, relations, retreat, rule, season, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{Army, ArmyId, Crossing, PowerId, RegionId, Routes, Rule, Season};

// Rule size: 20 units are the most that need no roll in summer.
const MOST_FED: usize = 20;
// Rules size and supply-roll. 2 is added to the die of an army that is out of supply.
pub const OUT_OF_SUPPLY: i32 = 2;

/// Why an army rolls for losses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hardship {
    OutOfSupply,
    TooLarge,
    MarchHome,
}

impl Hardship {
    pub fn rule(self) -> &'static Rule {
        match self {
            Self::OutOfSupply => rule::SUPPLY,
            Self::TooLarge => rule::SIZE,
            Self::MarchHome => rule::AUTUMN,
        }
    }
}

// Rules supply, supply-roll and retreats. Allies supply each other: an army is in supply in a Triban of its own or an
// ally's, unless that Triban is under siege.
pub fn supplies(world: &World, power: PowerId, triban: RegionId) -> bool {
    let is_friendly = world.board.holder(triban).is_some_and(|holder| relations::are_friends(world, power, holder));
    is_friendly && world.board.siege(triban).is_none()
}

fn is_supplied(world: &World, army: &Army) -> bool {
    supplies(world, army.power(), army.region)
}

pub fn after_moving(world: &mut World, table: &mut Table) -> Flow<()> {
    let is_summer = season(world) == Season::Summer;
    for id in Army::ids(world.board.field_armies()) {
        let army = world.board.army(id);
        // Rules supply and supply-roll. An army that ends its move out of supply rolls for losses. Besieger and
        // besieged both roll, for a Triban under siege supplies nobody.
        if !is_supplied(world, army) {
            roll(world, table, id, Hardship::OutOfSupply)?;
        } else if is_summer && army.units().len() > MOST_FED {
            // Rule size: an army of more than 20 units (`MOST_FED`) rolls in summer even in supply.
            roll(world, table, id, Hardship::TooLarge)?;
        }
    }
    Ok(())
}

// Rules supply, size and supply-roll. Every army adds 2 to the die if it is out of supply where it stands.
/// Gives the units lost.
fn roll(world: &mut World, table: &mut Table, id: ArmyId, hardship: Hardship) -> Flow<usize> {
    let army = world.board.army(id);
    let modifier = [(if is_supplied(world, army) { 0 } else { OUT_OF_SUPPLY }, "out of supply")];
    let total =
        table.roll(Throw::d6("supply", Subject::Army(army), &|| story::supply_die(world, army)).plus(&modifier))?;
    let losses = world.rules.settings.tables.supply.at(total).0 as usize;
    let fallen = troops::lose(world, table, id, losses, hardship.rule(), story::WANT_OF_SUPPLY);
    let lost = fallen.len();
    story::lot_falls_on(world.setup, table, &fallen);
    story::supply_losses(world, table, world.board.army(id), lost, hardship);
    // Rule hordes: a unit that is lost for want of supply becomes a horde.
    troops::make_fit(world, table, id);
    Ok(lost)
}

// Rule autumn: an army that is out of supply when autumn ends rolls where it stands, and again after each move.
pub fn march_home(world: &mut World, table: &mut Table) -> Flow<()> {
    for id in Army::ids(world.board.field_armies().filter(|army| !is_supplied(world, army))) {
        let power = world.board.army(id).power();
        let halts = halts_on_the_way_home(world, world.board.army(id));
        let has_no_road = halts.is_empty();
        // Rules supply-roll and lasting_losses. An army with no road into supply disperses, without a roll. Its units
        // are not counted as missing.
        if has_no_road {
            retreat::escape_or_disperse(world, table, id, Dispersal::Stranded)?;
        }
        for halt in halts {
            let has_dispersed = world.board.find_army(id).is_none();
            if has_dispersed {
                break;
            }
            // Rules autumn and supply-roll. It rolls after each move, so the one that brings it into supply adds no 2.
            world.board.move_army(id, halt);
            let lost = roll(world, table, id, Hardship::MarchHome)?;
            // Rule lasting_losses: the units lost at the end of autumn, and on the way home, miss the next muster.
            if world.rules.settings.lasting_losses {
                *world.own.missing.entry(power).or_default() += lost;
            }
        }
    }
    Ok(())
}

// Rules autumn and supply-roll. Where it stands, and each move's end on the shortest road home, whoever holds it.
fn halts_on_the_way_home(world: &World, army: &Army) -> Vec<RegionId> {
    let map = &world.setup.map;
    let power = army.power();
    let whoever_holds_it = |_: RegionId| true;
    let road = road_to(world, army.region, whoever_holds_it, |triban| supplies(world, power, triban));
    let is_by_sea = |at: usize| map.crossing(road[at], road[at + 1]) == Some(Crossing::Sea);
    let may_move_two =
        |at: usize| !is_by_sea(at) && !is_by_sea(at + 1) && !march::is_hindrance(world, power, road[at + 1]);
    let next_halt = |&at: &usize| match road.len() - 1 - at {
        0 => None,
        steps_left if steps_left >= 2 && may_move_two(at) => Some(at + 2),
        _ => Some(at + 1),
    };
    std::iter::successors((!road.is_empty()).then_some(0), next_halt).map(|at| road[at]).collect()
}

// Rule supply-roll: the shortest road.
/// The shortest road through open Tribans to the nearest goal, both ends included. Empty if there is none.
pub fn road_to(
    world: &World,
    start: RegionId,
    is_open: impl Fn(RegionId) -> bool,
    is_goal: impl Fn(RegionId) -> bool,
) -> Vec<RegionId> {
    let regions = &world.setup.map.regions;
    let mut goal = None;
    let routes = Routes::spread(regions.len(), [start], |here, _| {
        goal = goal.or_else(|| is_goal(here).then_some(here));
        let links = if goal.is_some() { &[][..] } else { &regions[here].links };
        links.iter().map(|link| link.to).filter(|&to| is_open(to))
    });
    goal.map(|goal| routes.path(goal)).unwrap_or_default()
}
