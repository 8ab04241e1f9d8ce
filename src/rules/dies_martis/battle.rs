//! Two armies meet, and the defender stands or retreats.

use super::forces::{self, SMALLEST_ARMY, can_fight};
use super::{World, advice, rearguard, retreat, rule, standing_orders, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, ArmyIds, Battle, Force, Points, PowerId, RegionId, Sides, Situation};

// Rules stand and defenders. A gap of 250 points forces a defender back.
const OUTPOINTED: Points = 250;

/// An attack that has just been made.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub armies: Sides<ArmyId>,
    pub here: RegionId,
    pub from: Option<RegionId>,
    pub situation: Situation,
}

// Rules battles, strength and siege-roll. An army needs 1,500 points to attack an enemy in its province, or to sally.
pub fn can_attack_here(world: &World, army: &Army) -> bool {
    can_fight(army) && forces::is_opposed(world, army.power(), army.region)
}

// Rules siege-roll and battles. Enemies that share a province may attack each other. For the besieged, that is a sally.
pub fn attack_here(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<()> {
    let army = world.board.army(id);
    let how = if forces::is_shut_in(world, army) { Situation::Sally } else { Situation::Field };
    let foe = forces::first_foe(world, army.power(), army.region).map(Army::power);
    foe.map_or(Ok(()), |foe| attack(world, table, id, foe, None, how))
}

// Rules stand, defenders and strength. An army that is attacked must fight, unless it is weaker by 250 points or more.
// A detachment in the field always retreats.
pub fn must_stand(defender: Points, attacker: Points) -> bool {
    let is_detachment = defender < SMALLEST_ARMY;
    let is_outpointed = attacker - defender >= OUTPOINTED;
    !is_detachment && !is_outpointed
}

// Rule defenders: a weaker army may attack, for only the defender's points are tested.
pub fn attack(
    world: &mut World,
    table: &mut Table,
    attacker: ArmyId,
    foe: PowerId,
    from: Option<RegionId>,
    how: Situation,
) -> Flow<()> {
    let here = world.board.army(attacker).region;
    let defenders = forces::ids_in(world.board, foe, here);
    // Rule standing-orders: an army's order ends when it is attacked, or attacks.
    defenders.iter().chain([&attacker]).for_each(|&army| standing_orders::cancel(world, army));
    let has_marched_in = from.is_some() && how != Situation::Landing;
    let meets_besieger = world.board.siege(here).is_some_and(|siege| defenders.contains(&siege.besieger));
    let situation = if has_marched_in && meets_besieger { Situation::Relief } else { how };
    let meeting = |defender| Meeting { armies: Sides { attacker, defender }, here, from, situation };
    let points = |&army: &ArmyId| world.board.army(army).points();
    // Rules stand and defenders. One defender that can stand must fight. If none can, they all retreat.
    let standing: ArmyIds =
        defenders.iter().copied().filter(|army| must_stand(points(army), points(&attacker))).collect();
    if standing.is_empty() {
        let strongest = defenders.iter().copied().max_by_key(points).unwrap_or(attacker);
        return give_way(world, table, meeting(strongest), &defenders);
    }
    let defender = choose_defender(world, table, foe, here, &standing)?;
    announce(world, table, meeting(defender));
    Ok(())
}

// Rules stand and rearguard. A defender that cannot stand retreats, unless it chooses a rearguard action.
fn give_way(world: &mut World, table: &mut Table, meeting: Meeting, defenders: &[ArmyId]) -> Flow<()> {
    if rearguard::is_chosen(world, table, meeting)? {
        rearguard::announce(world, table, meeting);
        return Ok(());
    }
    story::too_strong_to_face(world, table, meeting);
    retreat::fall_back(world, table, defenders, meeting.armies.attacker)
}

fn choose_defender(world: &World, table: &mut Table, power: PowerId, here: RegionId, able: &[ArmyId]) -> Flow<ArmyId> {
    table.choose(Choice {
        ask: Ask::new(power, "defender", Subject::Region(here), &|| story::defender_prompt(world, power, here)),
        options: able,
        label: &|army| story::defender_label(world.board.army(army)),
        advice: &|army| advice::defender(world.board.army(army)),
        refusal: NO_REASON,
    })
}

// Rule defenders: one army fights on each side.
fn announce(world: &mut World, table: &mut Table, meeting: Meeting) {
    let forces = Sides::from_fn(|side| whole_army(world, meeting.armies[side]));
    let battle = Battle { from: meeting.from, ..world.battle(meeting.situation, meeting.here, forces) };
    world.announce(table, battle, rule::STANDING, story::cause_of_battle(world, meeting));
}

pub fn whole_army(world: &World, id: ArmyId) -> Force {
    let army = world.board.army(id);
    Force::of(army.power(), [army])
}
