//! What a battle changes. Results come in any order, but take effect in the order of the attacks.

use super::attack::{self, AtSea, Attack, Cause, Obstacle};
use super::{World, battles, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{BattleKey, Holding, Outcome, PowerId, RegionId, Side, Situation};

// Rules 1, 9 and defenders. Battles take effect in the order of their attacks, and an attack's sea battle first.
/// The first attack's next battle, if it has its result.
pub fn next_decided(world: &World) -> Option<BattleKey> {
    let attack = world.own.attacks.front()?;
    attack
        .sea_battle()
        .or(attack.battle)
        .filter(|&key| world.board.battle(key).is_some_and(|battle| battle.result.is_some()))
}

pub fn conclude(world: &mut World, table: &mut Table, key: BattleKey) -> Flow<()> {
    // Rule draws: only who won is used. The losses stay in the battle's record, and no army is changed.
    let outcome = world.close_battle(key).outcome();
    let attack = world.own.attacks.pop_front();
    let (outcome, attack) = outcome.zip(attack).expect("the first attack has a result");
    table.about(key);
    match key.situation {
        Situation::Sea => after_sea_battle(world, table, attack, key, outcome)?,
        _ => after_battle(world, table, attack, key, outcome)?,
    }
    // Rules 5, defenders and routes. After each battle, every attack still to come is checked again.
    attack::review(world, table)
}

// Rule at-sea: an attacker that does not win does not land, and rolls under rule 3. No rating changes.
fn after_sea_battle(
    world: &mut World,
    table: &mut Table,
    attack: Attack,
    key: BattleKey,
    outcome: Outcome,
) -> Flow<()> {
    let mut attack = Attack { at_sea: AtSea::Landed, ..attack };
    if outcome == Outcome::Won(Side::Attacker) {
        story::comes_ashore(world, table, attack);
        world.own.attacks.push_front(attack);
        return Ok(());
    }
    // Rule at-sea: after a defeat or a draw, the land battle is called off and the attacker rolls under rule 3.
    battles::call_off(world, table, &mut attack, Obstacle::FleetTurnedBack);
    after_defeat(world, table, attack, key)
}

// Rules 3, risings and draws. A win conquers, a revolt's too. Only a beaten attack that is no revolt rolls again.
fn after_battle(world: &mut World, table: &mut Table, attack: Attack, key: BattleKey, outcome: Outcome) -> Flow<()> {
    let won = outcome == Outcome::Won(Side::Attacker);
    let defender = key.powers.defender;
    // Rules 5, 7, 8, defenders, risings and draws. It counts for the powers that fought, in a revolt or a draw too.
    world.own.ratings[attack.attacker].attacked(won);
    world.own.ratings[defender].defended(won);
    if won {
        conquer(world, table, attack.attacker, attack.target);
    } else if attack.is_revolt() {
        story::revolt_fails(world, table, attack.target, defender);
    } else if outcome.winner().is_none() {
        story::attack_drawn(world, table, attack.target, defender);
    } else {
        story::attack_beaten(world, table, attack.target);
        // Rule 3: a beaten attacker rolls for next turn.
        after_defeat(world, table, attack, key)?;
    }
    Ok(())
}

// Rules 3, defenders, risings and collapse. The area becomes the victor's tributary or, if its own land, is freed.
fn conquer(world: &mut World, table: &mut Table, victor: PowerId, area: RegionId) {
    let before = world.board.holdings[area];
    let subject = before.native().filter(|&native| native != victor);
    world.board.holdings[area] = Holding { holder: Some(victor), subject };
    let Some(loser) = before.holder else { return };
    story::conquest(world, table, area, victor, loser, before);
    // Rule collapse: it is checked for the loser of every area.
    collapse(world, table, loser);
    if before.subject.is_none() && world.board.regions_of(loser).next().is_none() {
        story::no_free_area(world, table, loser);
    }
}

// Rule collapse: with no free area left, a power's tributaries go free.
pub fn collapse(world: &mut World, table: &mut Table, power: PowerId) {
    if world.board.regions_of(power).any(|area| world.board.holdings[area].subject.is_none()) {
        return;
    }
    let freed: Vec<RegionId> = world.board.regions_of(power).collect();
    for &area in &freed {
        let holding = &mut world.board.holdings[area];
        holding.holder = holding.subject.take();
    }
    story::empire_falls(world, table, power, &freed);
}

// Rules 3 and who-rolls. Again on 1 or 2, and a counterattack on 6. An inactive defender makes none.
fn after_defeat(world: &mut World, table: &mut Table, attack: Attack, key: BattleKey) -> Flow<()> {
    if world.is_last_turn() {
        return Ok(());
    }
    let defender = key.powers.defender;
    let die = table.roll(Throw::d6("after defeat", Subject::Battle(key), &|| story::defeat_die(world, key)))?;
    let follow_up = match (die, attack.from) {
        (1 | 2, _) => Some(Attack::new(attack.attacker, attack.target, Cause::Renewed)),
        // Rule follow-ups: a counterattack aims at the area that the attack came from.
        (6, Some(from)) if world.board.active[defender] => Some(Attack::new(defender, from, Cause::Counterattack)),
        _ => None,
    };
    story::next_move(world, table, attack, follow_up);
    // Rule 3: the new attack is kept for next turn.
    let due = &mut world.own.follow_ups;
    if let Some(next) = follow_up
        && !due.iter().any(|known| known.is_by_on(next.attacker, next.target))
    {
        due.push(next);
    }
    Ok(())
}
