//! Passing troops from one force to another, or to a new one.

use std::ops::RangeInclusive;

use super::forces::{self, SMALLEST_FORCE, room};
use super::{World, advice, aftermath, legions, rule, story};
use crate::engine::{Amount, Ask, Choice, Flow, NO_REASON, Subject, Table, unit_label};
use crate::model::{Army, ArmyId, Points, Rule, Unit};

/// Part of an army.
struct Draft {
    legions: Vec<Unit>,
    pool: Points,
}

// Rule reinforcing. The taker needs room for a point, or for a whole legion if the giver has nothing else.
pub fn can_reinforce(world: &World, giver: &Army, taker: &Army) -> bool {
    let has_only_legions = giver.pool() <= 0;
    let smallest_draft = if has_only_legions { legions::cost(world) } else { 1 };
    giver.id != taker.id && room(taker) >= smallest_draft
}

// Rules reinforcing and levies. Troops pass as the giver's action, and a giver left under 250 points is paid off.
pub fn reinforce(world: &mut World, table: &mut Table, giver: ArmyId, taker: ArmyId) -> Flow<()> {
    // Rule reinforcing: an army may hand troops to a friendly one, up to the most that an army may have.
    let most = room(world.board.army(taker));
    let draft = choose_draft(world, table, world.board.army(giver), 1..=most, most)?;
    let points = transfer(world, table, giver, taker, &draft, rule::REINFORCING);
    story::reinforces(world, table, giver, taker, points);
    aftermath::pay_off_if_too_small(world, table, giver);
    Ok(())
}

// Rules detachments and levies. Both parts need 250 points, and the power must be allowed another force.
pub fn can_detach(world: &World, army: &Army) -> bool {
    let must_send_a_legion = army.pool() < SMALLEST_FORCE;
    let smallest_draft = if must_send_a_legion { legions::cost(world) } else { SMALLEST_FORCE };
    let left_behind = army.points() - smallest_draft;
    left_behind >= SMALLEST_FORCE && forces::may_add_force(world, army.power())
}

// Rule detachments: a detachment can be split from an army.
pub fn detach(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<()> {
    let army = world.board.army(id);
    let draft = choose_draft(world, table, army, SMALLEST_FORCE..=army.points() - SMALLEST_FORCE, SMALLEST_FORCE)?;
    let detachment = forces::create(world, table, army.power(), army.region, rule::DETACHMENTS);
    let points = transfer(world, table, id, detachment, &draft, rule::DETACHMENTS);
    story::detaches(world, table, id, detachment, points);
    Ok(())
}

/// Whole legions first, and then other points, to a total within `size`. The advice is to come near `advised`.
fn choose_draft(
    world: &World,
    table: &mut Table,
    army: &Army,
    size: RangeInclusive<Points>,
    advised: Points,
) -> Flow<Draft> {
    let (least, most) = size.into_inner();
    let prompt = || story::legions_sent_prompt(world, army);
    let choice = Choice {
        ask: Ask::new(army.power(), "legions sent", Subject::Army(army), &prompt),
        options: army.units(),
        label: &|legion| unit_label(world.setup, legion),
        advice: &|legion| advice::legion_sent(world, army, legion, advised),
        refusal: NO_REASON,
    };
    let legions =
        table.choose_some(choice, usize::from(army.pool() < least)..=(most / legions::cost(world)) as usize)?;
    let sent = world.setup.cost(&legions);
    let pool = table.number(Amount {
        ask: Ask::new(army.power(), "points sent", Subject::Army(army), &|| {
            story::points_sent_prompt(world, army, sent)
        }),
        range: (least - sent).clamp(0, army.pool())..=(most - sent).min(army.pool()),
        advice: &|| advised - sent,
    })?;
    Ok(Draft { legions, pool })
}

fn transfer(world: &mut World, table: &mut Table, from: ArmyId, to: ArmyId, draft: &Draft, rule: &Rule) -> Points {
    let giver = world.board.army(from).clone();
    let taker = world.board.army(to).clone();
    let sent = || format!("Sent to {}", taker.called());
    let received = || format!("Received from {}", giver.called());
    world.board.strike_off(table, from, &draft.legions, rule, sent);
    world.board.change_pool(table, from, -draft.pool, rule, sent);
    world.board.enlist(table, to, &draft.legions, rule, received);
    world.board.change_pool(table, to, draft.pool, rule, received);
    world.setup.cost(&draft.legions) + draft.pool
}
