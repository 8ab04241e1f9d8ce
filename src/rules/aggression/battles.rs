//! An attack's battles: at sea, if its crossing is opposed, and on land.

use super::attack::{self, AtSea, Attack, Obstacle};
use super::story::{self, Announcement};
use super::{World, provisional, rule, script};
use crate::engine::{Flow, Subject, Table, Throw, common};
use crate::model::{Battle, Force, Muster, PowerId, RegionId, Sides, Situation};

/// Announces the attack's battles, or new ones if its defender or its route has changed.
pub fn bring_up_to_date(world: &mut World, table: &mut Table, attack: &mut Attack) -> Flow<()> {
    // Rule defenders: if the area has a new defender, the battle is called off and announced again.
    let defender = attack::defender(world, *attack);
    let situation = attack::situation(world, *attack);
    match attack.battle {
        Some(key) if key.powers.defender != defender => call_off(world, table, attack, Obstacle::NewDefender(defender)),
        Some(key) if key.situation != situation => call_off(world, table, attack, Obstacle::NewRoute),
        Some(_) => return Ok(()),
        None => {}
    }
    // Rules 9 and risings. Only a landing rolls for its crossing, and so no revolt does.
    if situation != Situation::Landing {
        attack.at_sea = AtSea::Unrolled;
    } else if attack.at_sea == AtSea::Unrolled {
        attack.at_sea = cross_the_sea(world, table, *attack)?;
    }
    announce(world, table, attack, defender, situation);
    Ok(())
}

// Rule 9: an invasion by sea rolls a die. On 1 or 2 there is a sea battle first; otherwise the army lands at once.
fn cross_the_sea(world: &World, table: &mut Table, attack: Attack) -> Flow<AtSea> {
    let label = || story::crossing_die(world, attack);
    let die = table.roll(Throw::d6("crossing", Subject::Power(attack.attacker), &label))?;
    Ok(if die <= 2 { AtSea::Opposed(None) } else { AtSea::Landed })
}

fn announce(world: &mut World, table: &mut Table, attack: &mut Attack, defender: PowerId, situation: Situation) {
    let powers = Sides { attacker: attack.attacker, defender };
    let forces = Sides::from_fn(|side| army(world, table, powers[side], attack.target));
    let holding = world.board.holdings[attack.target];
    let may_change_hands = provisional::may_change_hands(world, attack.target);
    let words = Announcement { setup: world.setup, attack: *attack, defender, situation, holding, may_change_hands };
    // Rules 9 and at-sea. The sea battle is a battle of its own, for the table or the dice.
    let needs_sea_battle = attack.at_sea == AtSea::Opposed(None);
    if needs_sea_battle {
        let fleets = Sides::from_fn(|side| Force { contingents: Vec::new(), ..forces[side].clone() });
        let battle = Battle { from: attack.from, ..world.battle(Situation::Sea, attack.target, fleets) };
        attack.at_sea = AtSea::Opposed(Some(world.announce(table, battle, rule::SEA_BATTLE, || words.at_sea())));
    }
    // Rule terrain: `World::battle`, in src/engine/battles.rs, gives the battle the country of the area attacked.
    let battle = Battle { from: attack.from, ..world.battle(situation, attack.target, forces) };
    attack.battle = Some(world.announce(table, battle, attack.rule(), || words.on_land()));
    attack.event = None;
}

// Rule draws: losses never carry over, so an army is raised from its power's list once, when it first fights.
fn army(world: &mut World, table: &mut Table, power: PowerId, near: RegionId) -> Force {
    if world.board.armies_of(power).next().is_none() {
        let home = world.board.regions_of(power).next().unwrap_or(near);
        let muster = Muster {
            leader: world.board.leaders_of(power).next_back(),
            units: script::army_list(world, power),
            ..Muster::new(story::army_name(world, power), power, home)
        };
        world.board.raise(table, muster, common::OPENING, story::first_appearance);
    }
    Force::of(power, world.board.armies_of(power))
}

pub fn call_off(world: &mut World, table: &mut Table, attack: &mut Attack, obstacle: Obstacle) {
    let setup = world.setup;
    let attacker = attack.attacker;
    let why = || obstacle.in_words(setup, attacker);
    if let Some(sea_battle) = attack.sea_battle() {
        world.cancel_battle(table, sea_battle, obstacle.rule(), why);
        attack.at_sea = AtSea::Opposed(None);
    }
    if let Some(battle) = attack.battle.take() {
        world.cancel_battle(table, battle, obstacle.rule(), why);
    }
}
