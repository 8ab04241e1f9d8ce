//! Allied contingents, by cards.

use super::relations::{self, FAIR};
use super::troops::{self, Kinds};
use super::{World, realms, rule, story};
use crate::engine::{Deck, Flow, Subject, Table};
use crate::model::{ArmyId, PowerId, RegionId};

// Rule allies: five cards to match, which is also how many a strong ally draws.
const MATCHING: usize = 5;

// Rule ally-cards: a realm at war calls on each realm with which its relations are 2 (`FAIR`) or better.
pub fn call_allies(world: &mut World, table: &mut Table) -> Flow<()> {
    let lands = realms::lands(world);
    for power in lands.ids() {
        if !world.board.is_at_war(power) {
            continue;
        }
        // Rule ally-cards: the units that are sent join the first army.
        let Some(first_army) = world.board.armies_of(power).next().map(|army| army.id) else { continue };
        for ally in relations::realms_at(world, &lands, power, |level| level <= FAIR) {
            let count = draw_matches(world, table, power, ally)?;
            send(world, table, first_army, ally, lands[ally][0], count);
        }
    }
    Ok(())
}

fn draw_matches(world: &World, table: &mut Table, power: PowerId, ally: PowerId) -> Flow<usize> {
    // Rule allies: a fair ally (relations 2) draws 3 cards, a good one (1) draws 4, and a strong one (0) draws 5.
    let hand = MATCHING - usize::from(relations::level(world, power, ally));
    // Rules allies and ally-cards. Each ally has a fresh pack. Its cards are drawn, and then five more (`MATCHING`).
    let mut deck = Deck::default();
    let cards = table.handful(0..hand + MATCHING, |table, at| {
        let label = || match at.checked_sub(hand) {
            None => story::allys_card(world, power, ally, at, hand),
            Some(at) => story::matching_card(at, MATCHING),
        };
        table.draw(&mut deck, "ally", Subject::Power(power), &label)
    })?;
    let (hand, matching) = cards.split_at(hand);
    // Rules allies and ally-cards. Each of the ally's cards whose rank is among the five is a match.
    Ok(hand.iter().filter(|(_, card)| matching.iter().any(|(_, other)| other.rank() == card.rank())).count())
}

// Rules allies and ally-cards. A unit for each match, by lot from the list of the ally's seat. The ally loses none.
fn send(world: &mut World, table: &mut Table, army: ArmyId, ally: PowerId, seat: RegionId, count: usize) {
    let setup = world.setup;
    let list = realms::list(world, seat, ally).iter().map(|unit| unit.kind);
    let list: Kinds = list.filter(|&kind| setup.kinds[kind].troop.is_fielded()).collect();
    let pick = |_| list.get(table.lot("allied unit", Subject::Power(ally), list.len())).copied();
    let sent: Kinds = (0..count).filter_map(pick).collect();
    story::ally_sends(world, table, ally, world.board.army(army), &sent);
    troops::recruit(world, table, army, &sent, rule::ALLIES, || story::sent_by(setup, ally, &sent));
}
