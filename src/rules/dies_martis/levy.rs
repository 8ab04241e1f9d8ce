//! A power's business as a campaigning season opens: spending its gold, and recalling its armies.

use smallvec::{SmallVec, smallvec};

use super::forces::{self, LARGEST_ARMY, SMALLEST_FORCE, room};
use super::{World, advice, capitals, legions, rule, standing_orders, story};
use crate::engine::{Amount, Ask, Choice, Flow, Subject, Table};
use crate::model::{ArmyId, Points, PowerId, RegionId, words};

/// With no army, the troops form a new force at the capital.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Levy {
    Done,
    /// All the gold that can go on troops, with no further question.
    AllAtOnce,
    Troops(Option<ArmyId>),
    Legions(Option<ArmyId>),
    Recall(ArmyId),
}

// Rule levies: a power needs 250 gold to spend any.
pub fn has_business(world: &World, power: PowerId) -> bool {
    let may_spend = world.board.treasury(power) >= SMALLEST_FORCE;
    let has_army_to_recall = || world.own.orders.iter().any(|&(army, _)| world.board.army(army).power() == power);
    may_spend || has_army_to_recall()
}

// Rules levies and legions. A power spends gold until it has done, on no more than four legions.
pub fn council(world: &mut World, table: &mut Table, power: PowerId) -> Flow<()> {
    let mut legions_left = if legions::are_allowed(world, power) { legions::MOST_IN_A_SEASON } else { 0 };
    loop {
        match choose(world, table, power, legions_left)? {
            Levy::Done => return Ok(()),
            Levy::AllAtOnce => {
                full_levy(world, power).into_iter().for_each(|(army, points)| raise(world, table, power, army, points));
                return Ok(());
            }
            Levy::Troops(army) => raise_troops(world, table, power, army)?,
            Levy::Legions(army) => legions_left -= raise_legions(world, table, power, army, legions_left)?,
            // Rule standing-orders: an army may be recalled.
            Levy::Recall(army) => standing_orders::cancel(world, army),
        }
    }
}

fn choose(world: &World, table: &mut Table, power: PowerId, legions_left: Points) -> Flow<Levy> {
    let options = options(world, power, legions_left);
    table.choose(Choice {
        ask: Ask::new(power, "levy", Subject::Power(power), &|| story::levy_prompt(world, power)),
        options: &options,
        label: &|levy| story::levy_label(world, power, levy),
        advice: &advice::levy(world, power, &options),
        refusal: &|typed| story::levy_refusal(world, power, typed),
    })
}

fn options(world: &World, power: PowerId, legions_left: Points) -> SmallVec<[Levy; 8]> {
    let board = &*world.board;
    let capital = safe_capital(world, power);
    let buys_troops = board.treasury(power) >= SMALLEST_FORCE;
    let buys_legions = legions_left > 0 && board.treasury(power) >= legions::cost(world);
    let mut options: SmallVec<_> = smallvec![Levy::Done];
    let mut offer = |levy: Levy, is_legal: bool| options.extend(is_legal.then_some(levy));
    offer(Levy::AllAtOnce, buys_troops && !full_levy(world, power).is_empty());
    // Rules levies and legion-cost. With 250 gold, troops or legions may be raised as a new force at the capital.
    let has_safe_capital = capital.is_some();
    if buys_troops && has_safe_capital && forces::may_add_force(world, power) {
        offer(Levy::Troops(None), true);
        offer(Levy::Legions(None), buys_legions);
    }
    for army in board.armies_of(power) {
        // Rule levies: troops may be raised for a force that stands at the capital.
        let is_at_safe_capital = capital == Some(army.region);
        offer(Levy::Troops(Some(army.id)), buys_troops && is_at_safe_capital && room(army) > 0);
        // Rule legion-cost: legions may be raised for an army in its power's own land with no enemy there.
        let takes_legions = || room(army) >= legions::cost(world) && forces::is_safe(board, power, army.region);
        offer(Levy::Legions(Some(army.id)), buys_legions && takes_legions());
        offer(Levy::Recall(army.id), standing_orders::of(world, army.id).is_some());
    }
    options
}

// Rule levies: gold is spent at the capital only if no enemy is in that province.
fn safe_capital(world: &World, power: PowerId) -> Option<RegionId> {
    capitals::of(world, power).filter(|&capital| forces::is_safe(world.board, power, capital))
}

// Rule levies: all the gold goes to the forces at the capital, and then to a new one.
pub fn full_levy(world: &World, power: PowerId) -> SmallVec<[(Option<ArmyId>, Points); 4]> {
    let Some(capital) = safe_capital(world, power) else { return SmallVec::new() };
    let mut gold = world.board.treasury(power);
    let mut levy = SmallVec::new();
    for army in world.board.own_in(power, capital) {
        let points = room(army).min(gold);
        gold -= points;
        levy.extend((points > 0).then_some((Some(army.id), points)));
    }
    if gold >= SMALLEST_FORCE && forces::may_add_force(world, power) {
        levy.push((None, gold.min(LARGEST_ARMY)));
    }
    levy
}

// Rule strength: gold takes no army past 2,500 points.
/// The most that can be spent on this army, or on a new one.
fn budget(world: &World, power: PowerId, army: Option<ArmyId>) -> Points {
    army.map_or(LARGEST_ARMY, |army| room(world.board.army(army))).min(world.board.treasury(power))
}

// Rule detachments: a detachment can be paid for from the treasury, with 250 points or more.
fn raise_troops(world: &mut World, table: &mut Table, power: PowerId, army: Option<ArmyId>) -> Flow<()> {
    let is_new_force = army.is_none();
    let least = if is_new_force { SMALLEST_FORCE } else { 1 };
    let most = budget(world, power, army);
    let prompt = || story::points_raised_prompt(world, power);
    let ask = Ask::new(power, "points raised", Subject::Power(power), &prompt);
    let points = table.number(Amount { ask, range: least..=most, advice: &|| most })?;
    raise(world, table, power, army, points);
    Ok(())
}

// Rule tax-rate: 1 gold buys 1 point.
fn raise(world: &mut World, table: &mut Table, power: PowerId, army: Option<ArmyId>, points: Points) {
    let army = pay_for(world, table, power, army, points, &|| format!("{points} points"));
    world.board.change_pool(table, army, points, rule::DETACHMENTS, || "Raised from the treasury".to_owned());
}

// Rules legions and legion-cost. Legions are paid for in gold.
/// Returns how many were raised.
fn raise_legions(
    world: &mut World,
    table: &mut Table,
    power: PowerId,
    army: Option<ArmyId>,
    allowed: Points,
) -> Flow<Points> {
    let each = legions::cost(world);
    let most = allowed.min(budget(world, power, army) / each);
    let prompt = || story::legions_raised_prompt(world, power, each);
    let ask = Ask::new(power, "legions raised", Subject::Power(power), &prompt);
    let count = table.number(Amount { ask, range: 1..=most, advice: &|| most })?;
    let army = pay_for(world, table, power, army, count * each, &|| words::count(count, "raw legion"));
    (0..count).for_each(|_| legions::raise(world, table, army));
    Ok(count)
}

/// Takes the gold, and returns the force that the troops are to join.
fn pay_for(
    world: &mut World,
    table: &mut Table,
    power: PowerId,
    army: Option<ArmyId>,
    gold: Points,
    troops: &dyn Fn() -> String,
) -> ArmyId {
    let id = army.unwrap_or_else(|| {
        let capital = capitals::of(world, power).expect("a new force is offered only at a capital");
        forces::create(world, table, power, capital, rule::LEVIES)
    });
    story::raises(world, table, id, army.is_none(), troops);
    let force = world.board.army(id).clone();
    // Rule tax-rate: the gold for those points leaves the treasury.
    world.board.change_gold(table, power, -gold, rule::LEVIES, || format!("{} for {}", troops(), force.called()));
    id
}
