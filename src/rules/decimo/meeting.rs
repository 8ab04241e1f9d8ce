//! What comes of armies meeting in a Triban: a battle, a retreat or a siege.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::strength::MOST_IN_BATTLE;
use super::tables::Ground;
use super::{World, advice, battlefield, leaders, march, relations, retreat, rule, siege, story, troops};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, ArmyIds, Battle, Force, PowerId, RegionId, Role, Sides, Situation, Unit};
use crate::rules::shared::Retreat;

/// What a realm can do when its Triban is invaded.
#[derive(Clone, Copy)]
pub enum Defence {
    Battle,
    Siege,
    Retreat(RegionId),
}

/// The Tribans that have a stranger's army in them, in the reverse of the map's order.
pub fn invaded(world: &World) -> Vec<RegionId> {
    let abroad = world.board.field_armies().filter(|army| !world.board.holds(army.power(), army.region));
    let mut tribans: Vec<RegionId> = abroad.map(|army| army.region).collect();
    tribans.sort_unstable_by_key(|&triban| Reverse(triban));
    tribans.dedup();
    tribans
}

pub fn meet(world: &mut World, table: &mut Table, triban: RegionId) -> Flow<()> {
    if let Some(powers) = opponents(world, triban) {
        let armies = Sides::from_fn(|side| in_the_field(world, triban, powers[side]));
        let is_under_siege = world.board.siege(triban).is_some();
        // Rules meetings and relief. Only a realm that is defending its own Triban, not yet besieged, may decline. So a
        // relieving army or a sally forces a battle on the besieger.
        let may_decline = world.board.holds(powers.defender, triban) && !is_under_siege;
        let defence = if may_decline { choose_defence(world, table, triban, &armies)? } else { Defence::Battle };
        match defence {
            Defence::Battle => return give_battle(world, table, triban, &armies),
            Defence::Siege => story::stands_siege(world, table, powers.defender, triban),
            Defence::Retreat(to) => {
                story::declines_battle(world, table, powers.defender, triban, to);
                armies.defender.iter().for_each(|&army| world.board.move_army(army, to));
            }
        }
    }
    // Rule sieges: a Triban whose defender declines battle, or that has none, is besieged.
    siege::lay(world, table, triban);
    Ok(())
}

// Rules meetings and relief. An army under siege takes no part unless it sallies.
fn outside<'a>(world: &'a World, triban: RegionId) -> impl Iterator<Item = &'a Army> {
    world.board.armies_in(triban).filter(|army| army.role == Role::Field && !siege::is_besieged(world, army))
}

/// The later to arrive attacks. But the holder defends its Triban until it is besieged, and then attacks the besieger.
fn opponents(world: &World, triban: RegionId) -> Option<Sides<PowerId>> {
    let (earlier, later) = first_enemies_to_meet(world, triban)?;
    let is_under_siege = world.board.siege(triban).is_some();
    let is_holder = |power: PowerId| world.board.holds(power, triban);
    let earlier_attacks = if is_under_siege { is_holder(earlier) } else { is_holder(later) };
    Some(if earlier_attacks {
        Sides { attacker: earlier, defender: later }
    } else {
        Sides { attacker: later, defender: earlier }
    })
}

// Rule meetings: the battle is between the first two enemies to meet in the Triban.
/// In their order of arrival. An army that has not marched this season was there before any that has.
fn first_enemies_to_meet(world: &World, triban: RegionId) -> Option<(PowerId, PowerId)> {
    let mut arrivals: SmallVec<[_; 8]> =
        outside(world, triban).map(|army| (march::place_in_order(world, army.id), army.power())).collect();
    arrivals.sort_by_key(|&(order, _)| order);
    arrivals.iter().enumerate().find_map(|(at, &(_, later))| {
        let &(_, earlier) = arrivals[..at].iter().find(|&&(_, earlier)| world.board.at_war(later, earlier))?;
        Some((earlier, later))
    })
}

// Rule meetings: all of a realm's armies there that are not under siege fight. Its most famous leader's comes first.
fn in_the_field(world: &World, triban: RegionId, power: PowerId) -> ArmyIds {
    let mut armies = Army::ids(outside(world, triban).filter(|army| army.power() == power));
    armies.sort_by_key(|&army| Reverse(leaders::fame(world, world.board.army(army).leader)));
    armies
}

// Rule sieges: the defender fights, stands siege, or retreats to a Triban that accepts it.
fn choose_defence(world: &World, table: &mut Table, triban: RegionId, armies: &Sides<ArmyIds>) -> Flow<Defence> {
    let army = world.board.army(armies.defender[0]);
    let refuges = retreat::refuges(world, army.power(), triban).map(Defence::Retreat);
    let options: SmallVec<[Defence; 8]> = [Defence::Battle, Defence::Siege].into_iter().chain(refuges).collect();
    table.choose(Choice {
        ask: Ask::new(army.power(), "defence", Subject::Region(triban), &|| story::defence_prompt(world, armies)),
        options: &options,
        label: &|defence| story::defence_label(world, army, defence),
        advice: &|defence| advice::defence(world, army, defence),
        refusal: &|typed| Retreat::refusal(world.setup, typed, &army.called(), &story::why_no_retreat),
    })
}

fn give_battle(world: &mut World, table: &mut Table, triban: RegionId, armies: &Sides<ArmyIds>) -> Flow<()> {
    // Rule battlefield: the ground is settled for each battle, and becomes its `country`.
    let ground = battlefield::ground(world, table, triban, Sides::from_fn(|side| world.board.army(armies[side][0])))?;
    let forces = Sides::try_from_fn(|side| force(world, table, &armies[side], ground))?;
    let from = armies.attacker.iter().find_map(|&army| march::came_from(world, army));
    let situation = situation(world, triban, forces.attacker.power, from);
    let country = ground.country(world.setup.map.regions[triban].terrain);
    let hurried = armies.defender.iter().filter_map(|&army| Some((army, march::came_from(world, army)?))).collect();
    let battle = Battle { from, hurried, country, ..world.battle(situation, triban, forces) };
    let why = story::meeting(world, battle.key, ground);
    world.announce(table, battle, rule::BATTLEFIELD, why);
    Ok(())
}

fn situation(world: &World, triban: RegionId, attacker: PowerId, from: Option<RegionId>) -> Situation {
    let is_friend = world.board.holder(triban).is_some_and(|holder| relations::are_friends(world, attacker, holder));
    match from.and_then(|from| world.setup.map.crossing(from, triban)) {
        None if world.board.holds(attacker, triban) => Situation::Sally,
        _ if is_friend && world.board.siege(triban).is_some() => Situation::Relief,
        crossing => Situation::after(crossing),
    }
}

// Rules meetings, morale and renown. The armies fight under the leader of the first, whom `in_the_field` makes the
// most famous, and at his army's morale.
pub fn whole_force(world: &World, armies: &[ArmyId]) -> Force {
    let power = world.board.army(armies[0]).power();
    let force = Force::of(power, armies.iter().map(|&army| world.board.army(army)));
    Force { morale: troops::morale(world, armies[0]), generalship: leaders::generalship(world, force.leader), ..force }
}

fn force(world: &World, table: &mut Table, armies: &ArmyIds, ground: Ground) -> Flow<Force> {
    let army = world.board.army(armies[0]);
    let mut force = whole_force(world, armies);
    // Rules size and meetings. The units over 16, allies included, stay out of the battle.
    let reserve = choose_reserve(world, table, army, &force, ground)?;
    force.contingents.iter_mut().for_each(|contingent| contingent.units.retain(|unit| !reserve.contains(unit)));
    Ok(force)
}

// Rules size and meetings. No more than 16 units (`MOST_IN_BATTLE`) fight. The owner chooses which stay out, but never
// a general's own.
fn choose_reserve(world: &World, table: &mut Table, army: &Army, force: &Force, ground: Ground) -> Flow<Vec<Unit>> {
    let surplus = force.units().count().saturating_sub(MOST_IN_BATTLE);
    let options: SmallVec<[Unit; 32]> = force.units().filter(|unit| !unit.general).collect();
    let worth = |unit: Unit| {
        let (value, adjustment) = world.rules.battle_rules.worth(world.setup.kinds[unit.kind].troop, ground);
        value + adjustment
    };
    let prompt = || story::reserve_prompt(world, army, ground, surplus);
    let choice = Choice {
        ask: Ask::new(army.power(), "reserve", Subject::Region(army.region), &prompt),
        options: &options,
        label: &|unit| story::reserve_label(world, unit, worth(unit)),
        advice: &|unit| advice::reserve(worth(unit)),
        refusal: NO_REASON,
    };
    // Rules size and meetings. The owner chooses exactly as many to stay out as there are over 16.
    table.choose_some(choice, surplus..=surplus)
}
