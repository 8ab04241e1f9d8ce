//! How a year opens and closes.

use smallvec::{SmallVec, smallvec};

use super::{Phase, World, conquest, retreat, rule, story};
use crate::engine::{Flow, Ranking, Subject, Table, Throw};
use crate::model::{EventId, Id, Points, PowerId};

// Rules income, treasury and battles. Income comes at the start of every year, the first included. So a territory that
// is won pays from the next year on.
pub fn open(world: &mut World, table: &mut Table) -> Flow<()> {
    for event in world.due_events(table) {
        // Rule downfall: an event that has lapsed does not happen.
        if !has_lapsed(world, event) {
            world.happen(table, event);
        }
    }
    conquest::disband_lost_garrisons(world, table);
    let incomes = incomes(world);
    // Rules initiative, any-map and downfall. A power with no land and no army has no income and no place in the order.
    let in_the_war = world.setup.powers.ids().filter(|power| incomes[power.index()].is_some());
    for power in in_the_war.clone() {
        collect(world, table, power, incomes[power.index()].unwrap_or(0));
    }
    roll_for_initiative(world, table, Ranking::tied(in_the_war))
}

// Rule downfall: with `events_lapse`, the dated events of a power that is out lapse, unless they give it land or it
// began with none.
fn has_lapsed(world: &World, event: EventId) -> bool {
    let event = &world.setup.events[event];
    let Some(power) = event.power else { return false };
    let gives_it_land = !event.gains.is_empty();
    let began_with_none = world.setup.powers[power].holds.is_empty();
    let is_out = || world.board.is_in_exile(power);
    world.rules.settings.events_lapse && !gives_it_land && !began_with_none && is_out()
}

// Rule income: every territory pays its holder. A power with no land and no army has `None`.
pub fn incomes(world: &World) -> SmallVec<[Option<Points>; 8]> {
    let mut incomes: SmallVec<[Option<Points>; 8]> = smallvec![None; world.setup.powers.len()];
    let lands = world.board.holdings.each().filter_map(|(id, land)| Some((land.holder?, world.rules.incomes[id])));
    let unpaid_armies = world.board.armies().iter().map(|army| (army.power(), 0));
    for (power, gold) in lands.chain(unpaid_armies) {
        *incomes[power.index()].get_or_insert(0) += gold;
    }
    incomes
}

// Rules income and treasury. It is added to the treasury, which keeps what is not spent.
fn collect(world: &mut World, table: &mut Table, power: PowerId, gold: Points) {
    let reason = story::income(world, power);
    world.board.change_gold(table, power, gold, rule::INCOME, reason);
}

// Rules sequence and initiative. Each power rolls a die, and they play from highest to lowest. Those tied roll again,
// in `Ranking::next` (src/engine/ranking.rs).
fn roll_for_initiative(world: &mut World, table: &mut Table, powers: Ranking<PowerId>) -> Flow<()> {
    world.own.order = powers.into_order(table, |table, power| {
        table.roll(Throw::d6("initiative", Subject::Power(power), &|| story::initiative_die(world, power)))
    })?;
    story::order_of_play(world, table);
    Ok(())
}

// Rules sequence, unopposed, downfall and line-of-retreat. After all battles: land, then downfalls, and last retreats.
pub fn close(world: &mut World, table: &mut Table) -> Flow<()> {
    let retreating = retreat::retreating_armies(world);
    conquest::take_territories(world, table);
    conquest::settle_downfalls(world, table);
    if world.board.ending.is_some() {
        return Ok(());
    }
    retreat::withdraw(world, table, &retreating)?;
    table.about(world.board.battles.last().map(|battle| battle.key));
    while let Some(battle) = world.board.battles.last() {
        world.close_battle(battle.key);
    }
    world.own.marches.clear();
    world.own.rehearsed.clear();
    world.own.phase = Phase::NewYear;
    // Rule victory: after the last year the most territories wins, and equal numbers draw (`finish_on_score` in
    // src/engine/world.rs). `Rules::score`, in src/engine/module.rs, counts the territories.
    world.end_turn(table, rule::VICTORY);
    Ok(())
}
