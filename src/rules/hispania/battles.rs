//! Who fights whom.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::story::{self, Announcement};
use super::{World, advice, movement, rule};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, Battle, Contingent, Force, PowerId, RegionId, Role, Sides, Situation};

/// A power that stands in a territory, and has not been driven off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Contender {
    pub region: RegionId,
    pub power: PowerId,
}

// Rule arrival: who stands in each territory, in order of arrival. An army that has not marched was there first.
pub fn contenders(world: &World) -> SmallVec<[Contender; 12]> {
    let arrival = |army: &Army| world.own.marches.iter().position(|march| march.army == army.id);
    // Rule battles: an army that has been driven off no longer contends for the territory.
    let standing = world.board.armies().iter().filter(|army| driven_off_by(world, army).is_none());
    let mut armies: SmallVec<[_; 12]> = standing.map(|army| (army.region, arrival(army), army.power())).collect();
    armies.sort_unstable();
    let mut contenders = SmallVec::<[Contender; 12]>::new();
    for (region, _, power) in armies {
        let mut earlier_here = contenders.iter().rev().take_while(|other| other.region == region);
        let is_listed = earlier_here.any(|other| other.power == power);
        if !is_listed {
            contenders.push(Contender { region, power });
        }
    }
    contenders
}

// Rules transfers and arrival. If a power must leave a territory, so must its army there that did not fight.
pub fn driven_off_by<'a>(world: &'a World, army: &Army) -> Option<&'a Battle> {
    let mut battles_here = world.board.battles.iter().filter(|battle| battle.key.region == army.region);
    battles_here.find(|battle| must_leave(world, army.power(), battle))
}

// Rules retreat and draws. The loser must fall back. After a draw invaders must, and in neutral land both are invaders.
fn must_leave(world: &World, power: PowerId, battle: &Battle) -> bool {
    let Some(side) = battle.key.side_of(power) else { return false };
    let Some(outcome) = battle.outcome() else { return false };
    let is_invader = !world.board.holds(power, battle.key.region);
    match outcome.loser() {
        Some(loser) => loser == side,
        None => is_invader,
    }
}

// Rules battles and arrival. Opposing armies in one territory fight. Of three powers, the first two to arrive do.
fn meetings(world: &World) -> SmallVec<[(RegionId, Sides<PowerId>); 4]> {
    let meeting = |rivals: &[Contender]| {
        let first = *rivals.first()?;
        // Rule any-map: any two powers fight unless they are allies, whatever wars the scenario lists.
        let second = *rivals[1..].iter().find(|other| !world.board.are_allied(first.power, other.power))?;
        // Rule arrival: the holder of a territory defends it. Otherwise the later arrival attacks.
        let second_is_holder = world.board.holds(second.power, second.region);
        let (attacker, defender) = if second_is_holder { (first, second) } else { (second, first) };
        Some((first.region, Sides { attacker: attacker.power, defender: defender.power }))
    };
    contenders(world).chunk_by(|one, other| one.region == other.region).filter_map(meeting).collect()
}

fn troops<'a>(world: &'a World, power: PowerId, region: RegionId) -> impl Iterator<Item = &'a Army> + Clone {
    world.board.armies_in(region).filter(move |army| army.power() == power)
}

// Rule lone-garrison: a garrison is alone if its power has no field army there.
fn lone_garrison(world: &World, power: PowerId, region: RegionId) -> Option<ArmyId> {
    let mut troops = troops(world, power, region);
    let has_field_army = troops.clone().any(|army| army.role == Role::Field);
    if has_field_army { None } else { troops.next().map(|army| army.id) }
}

// Rules arrival and lone-garrison. Lone garrisons may surrender, and then each territory's next battle is announced.
pub fn announce(world: &mut World, table: &mut Table) -> Flow<()> {
    let mut due = meetings(world);
    let mut surrendered = false;
    for &(region, powers) in &due {
        if let Some(garrison) = lone_garrison(world, powers.defender, region) {
            surrendered |= surrenders(world, table, garrison, powers.attacker)?;
        }
    }
    if surrendered {
        due = meetings(world);
    }
    due.into_iter().for_each(|(region, powers)| announce_battle(world, table, region, powers));
    Ok(())
}

// Rules lone-garrison and garrisons. It holds out, or surrenders and is disbanded.
fn surrenders(world: &mut World, table: &mut Table, id: ArmyId, attacker: PowerId) -> Flow<bool> {
    let garrison = world.board.army(id);
    let prompt = || story::surrender_prompt(world, garrison, attacker);
    let gives_up = table.choose(Choice {
        ask: Ask::new(garrison.power(), "surrender", Subject::Army(garrison), &prompt),
        options: &[false, true],
        label: &|gives_up| story::surrender_label(world, garrison, gives_up),
        advice: &|gives_up| advice::on_surrender(world, garrison, gives_up),
        refusal: NO_REASON,
    })?;
    if gives_up {
        story::garrison_surrenders(world, table, garrison, attacker);
        let foe = world.who(attacker);
        world.board.disband(table, id, rule::LONE_GARRISON, || story::surrendered_to(foe));
    }
    Ok(gives_up)
}

// Rules transfers and garrisons. Only the largest army fights, or all with `both_armies_fight`, and any garrison too.
fn combatants<'a>(world: &'a World, power: PowerId, region: RegionId) -> impl Iterator<Item = &'a Army> + Clone {
    let troops = troops(world, power, region);
    // Rule under-strength: no least size is asked for here, so an army under 200 points may defend.
    let field_armies = troops.clone().filter(|army| army.role == Role::Field);
    let largest = field_armies.max_by_key(|army| (army.points(), Reverse(army.id)));
    let is_largest = move |id: ArmyId| largest.is_some_and(|largest| largest.id == id);
    let both_armies_fight = world.rules.settings.both_armies_fight;
    troops.filter(move |army| both_armies_fight || is_largest(army.id) || army.role == Role::Garrison)
}

// Rules battles and transfers. The two sides' `combatants` fight, each army with its own roster.
fn announce_battle(world: &mut World, table: &mut Table, region: RegionId, powers: Sides<PowerId>) {
    let forces = Sides::from_fn(|side| Force::of(powers[side], combatants(world, powers[side], region)));
    let march = |part: &Contingent| movement::march_of(world, part.army);
    let from = forces.attacker.contingents.iter().find_map(march).map(|march| march.by);
    let hurried = forces.defender.contingents.iter().filter_map(march).map(|march| (march.army, march.by)).collect();
    // Rule lone-garrison: it holds out in a battle of its own.
    let situation = match lone_garrison(world, powers.defender, region) {
        Some(_) => Situation::Garrison,
        None => Situation::after(from.and_then(|from| world.setup.map.crossing(from, region))),
    };
    let battle = Battle { from, hurried, ..world.battle(situation, region, forces) };
    let words = Announcement::of(world, battle.key);
    world.announce(table, battle, rule::BATTLES, || words.text());
    for power in [powers.attacker, powers.defender] {
        let is_left_out = |army: &&Army| combatants(world, power, region).all(|fighting| fighting.id != army.id);
        troops(world, power, region).filter(is_left_out).for_each(|army| story::stands_by(world, table, army));
    }
}
