//! Beaten armies fall back.

use smallvec::SmallVec;

use super::{World, advice, battles, movement, rule, story};
use crate::engine::{Flow, Subject, Table};
use crate::model::{Army, ArmyId, BattleKey, PowerId, RegionId};
use crate::rules::shared::Retreat;

/// An army that must leave the territory where it fought.
#[derive(Clone, Copy)]
pub struct Retreating {
    army: ArmyId,
    battle: BattleKey,
    drew: bool,
}

/// In the order of their battles. They must be found before any territory changes hands.
pub fn retreating_armies(world: &World) -> SmallVec<[Retreating; 4]> {
    let retreating = |army: &Army| {
        let battle = battles::driven_off_by(world, army)?;
        Some(Retreating { army: army.id, battle: battle.key, drew: battle.outcome()?.winner().is_none() })
    };
    let mut armies: SmallVec<[Retreating; 4]> = world.board.field_armies().filter_map(retreating).collect();
    armies.sort_by_key(|beaten| world.board.battles.iter().position(|battle| battle.key == beaten.battle));
    armies
}

// Rules retreat, line-of-retreat and transfers. Each beaten army picks its own exit, and one with none is destroyed.
pub fn withdraw(world: &mut World, table: &mut Table, armies: &[Retreating]) -> Flow<()> {
    for (at, &beaten) in armies.iter().enumerate() {
        let Some(army) = world.board.find_army(beaten.army) else { continue };
        table.about(beaten.battle);
        // Rule line-of-retreat: a territory is barred by another power's army staying in it, not by one yet to retreat.
        let yet_to_retreat = &armies[at..];
        let stays = |other: &Army| yet_to_retreat.iter().all(|leaving| leaving.army != other.id);
        let is_barred = |to| world.board.armies_in(to).any(|other| other.power() != army.power() && stays(other));
        let is_overruled = world.board.ruled_retreat(army.power(), army.region).is_some();
        // Rule draws: after a draw an invader goes back, or else retreats as a loser.
        let may_go_back = beaten.drew && !is_overruled;
        let to = match way_back(world, army, is_barred).filter(|_| may_go_back) {
            Some(by) => {
                story::goes_back(world, table, army, by);
                Some(by)
            }
            // Rules retreat and transfers. Each army that must fall back chooses among its own `exits`.
            None => choose_exit(world, table, army, &is_barred)?,
        };
        match to {
            // Rule line-of-retreat: it only moves there, and captures nothing. With nowhere to go, it is destroyed.
            Some(to) => world.board.move_army(beaten.army, to),
            None => _ = world.board.disband(table, beaten.army, rule::LINE_OF_RETREAT, story::cut_off),
        }
    }
    Ok(())
}

// Rule draws: an invader goes back to the territory that it came in from, if it can.
fn way_back(world: &World, army: &Army, is_barred: impl Fn(RegionId) -> bool) -> Option<RegionId> {
    let came_in_from = movement::march_of(world, army.id)?.by;
    let can_go_back = is_open(world, army.power(), came_in_from) && !is_barred(came_in_from);
    can_go_back.then_some(came_in_from)
}

/// Whether it is the power's own or neutral.
// Rules line-of-retreat and draws. An army falls back only to its own land or to neutral land.
pub fn is_open(world: &World, power: PowerId, region: RegionId) -> bool {
    world.board.holder(region).is_none_or(|holder| holder == power)
}

// Rules retreat and line-of-retreat. A neighbouring territory that lies towards its homes, with no other power's army
// staying in it.
pub fn exits(
    world: &World,
    power: PowerId,
    from: RegionId,
    is_barred: impl Fn(RegionId) -> bool,
) -> SmallVec<[RegionId; 8]> {
    let map = &world.setup.map;
    let homeland = &world.rules.homelands[power];
    let is_exit = |&to: &RegionId| is_open(world, power, to) && homeland.is_homeward(map, from, to) && !is_barred(to);
    let mut exits: SmallVec<[RegionId; 8]> = map.linked(from).filter(is_exit).collect();
    // Rule line-of-retreat: it must choose its own land before neutral land.
    let has_own_land = exits.iter().any(|&to| world.board.holds(power, to));
    if has_own_land {
        exits.retain(|to| world.board.holds(power, *to));
    }
    exits
}

/// Whether it has no exit while the enemy's armies stay where they are.
pub fn is_cut_off(world: &World, power: PowerId, from: RegionId) -> bool {
    exits(world, power, from, |to| world.board.armies_in(to).any(|other| other.power() != power)).is_empty()
}

/// Where the army goes, unless it is cut off.
fn choose_exit(
    world: &World,
    table: &mut Table,
    army: &Army,
    is_barred: &dyn Fn(RegionId) -> bool,
) -> Flow<Option<RegionId>> {
    let retreat = Retreat {
        power: army.power(),
        subject: Subject::Army(army),
        troops: &|| army.called(),
        from: army.region,
        exits: &exits(world, army.power(), army.region, is_barred),
        detail: &|to| story::describe(world, army, to),
        merit: &|to| advice::on_retreat(world, army, to).score,
        forbids: &|to| story::why_no_retreat(world, army, to, is_barred),
    };
    // Rules line-of-retreat and reprieve. For want of a retreat, `Retreat::choose_or_perish` offers the referee's reprieve.
    let to = retreat.choose_or_perish(world.setup, world.board, table)?;
    story::retreats(world, table, army, to);
    Ok(to)
}
