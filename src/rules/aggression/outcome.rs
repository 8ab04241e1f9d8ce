//! What a battle changes. Results come in any order, but take effect in the order of the attacks.

use super::attack::{self, AtSea, Attack, Cause, Obstacle};
use super::{World, battles, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{BattleKey, Holding, Outcome, PowerId, RegionId, Side, Situation};

// Rules 1, 9, defenders and result. Results may be entered in any order, but battles take effect in the order of their
// attacks, and an attack's sea battle first.
/// The first attack's next battle, if it has its result.
pub fn next_decided(world: &World) -> Option<BattleKey> {
    let attack = world.own.attacks.front()?;
    let next = attack.sea_battle().or(attack.battle)?;
    let has_result = world.board.battle(next)?.result.is_some();
    has_result.then_some(next)
}

pub fn conclude(world: &mut World, table: &mut Table, key: BattleKey) -> Flow<()> {
    // Rules draws and result. Only who won counts on the map. The losses stay in the battle's record, and no army is changed.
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

// Rule at-sea: a sea battle does not count for rule 5 or rule 8, since only `after_battle` notes a battle in `ratings`.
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
    // Rule at-sea: an attacker that does not win does not land, and rolls under rule 3.
    battles::call_off(world, table, &mut attack, Obstacle::FleetTurnedBack);
    after_defeat(world, table, attack, key)
}

fn after_battle(world: &mut World, table: &mut Table, attack: Attack, key: BattleKey, outcome: Outcome) -> Flow<()> {
    let won = outcome == Outcome::Won(Side::Attacker);
    let is_drawn = outcome.winner().is_none();
    let defender = key.powers.defender;
    // Rules 5, 7, 8, defenders, risings and draws. The battle counts for the powers whose armies fought. A revolt that
    // wins is a victorious attack. A draw is neither won nor lost, so it counts only for rule 8.
    world.own.ratings[attack.attacker].attacked(won);
    world.own.ratings[defender].defended(won);
    if won {
        // Rules 3 and risings. A winning attacker takes the area, and so does a revolt.
        conquer(world, table, attack.attacker, attack.target);
    } else if attack.is_revolt() {
        // Rule risings: after a revolt there is no roll under rule 3.
        story::revolt_fails(world, table, attack.target, defender);
    } else if is_drawn {
        // Rule draws: after a draw the defender holds and the attack is given up.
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
    let is_freed = before.native() == Some(victor);
    let subject = if is_freed { None } else { before.native() };
    world.board.holdings[area] = Holding { holder: Some(victor), subject };
    let Some(loser) = before.holder else { return };
    story::conquest(world, table, area, victor, loser, before);
    // Rule collapse: it is checked for the loser of every area.
    collapse(world, table, loser);
    let was_a_free_area = before.subject.is_none();
    let has_land = || world.board.regions_of(loser).next().is_some();
    if was_a_free_area && !has_land() {
        story::no_free_area(world, table, loser);
    }
}

// Rule collapse: with no free area left, a power's tributaries go free.
pub fn collapse(world: &mut World, table: &mut Table, power: PowerId) {
    let has_a_free_area = world.board.regions_of(power).any(|area| world.board.holdings[area].subject.is_none());
    if has_a_free_area {
        return;
    }
    let freed: Vec<RegionId> = world.board.regions_of(power).collect();
    for &area in &freed {
        let holding = &mut world.board.holdings[area];
        holding.holder = holding.subject.take();
    }
    story::empire_falls(world, table, power, &freed);
}

// Rule 3: on 1 or 2 a beaten attacker attacks again, on 3 to 5 it gives up, and on 6 the defender counterattacks.
fn after_defeat(world: &mut World, table: &mut Table, attack: Attack, key: BattleKey) -> Flow<()> {
    if world.is_last_turn() {
        return Ok(());
    }
    let defender = key.powers.defender;
    let die = table.roll(Throw::d6("after defeat", Subject::Battle(key), &|| story::defeat_die(world, key)))?;
    let follow_up = match (die, attack.from) {
        // Rule scripted-attacks: an attack is renewed whether or not its power is active.
        (1 | 2, _) => Some(Attack::new(attack.attacker, attack.target, Cause::Renewed)),
        // Rules follow-ups and who-rolls. A counterattack aims at the area that the attack came from. An inactive power
        // makes none.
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
