//! Winter: relations drift into war and out of it.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::realms::{self, Lands};
use super::relations::{self, FAIR, NEUTRAL, Pair, WAR};
use super::settings::People;
use super::{World, advice, rule, story};
use crate::engine::{Ask, Choice, Deck, Flow, NO_REASON, Subject, Suit, Table, Throw};
use crate::model::{ById, PowerId, RegionId, Rule, in_order};

/// A pair's relations, as they move during one winter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Terms {
    pair: Pair,
    level: u8,
}

// Rules wars and terms. A war that a dated event has just begun is not last year's, and one that it has just ended is.
pub fn last_years_wars(world: &World, table: &Table) -> Vec<Pair> {
    let mut wars = world.board.wars().to_vec();
    for id in world.due_events(table) {
        let event = &world.setup.events[id];
        if let Some(rebels) = world.rules.rebels(world.setup, id) {
            wars.retain(|&(one, other)| one != rebels && other != rebels);
        }
        if let Some(power) = event.power {
            wars.retain(|&war| !event.war.iter().any(|&enemy| in_order(power, enemy) == war));
            wars.extend(event.peace.iter().map(|&other| in_order(power, other)));
        }
    }
    wars
}

pub fn winter(world: &mut World, table: &mut Table, old_wars: &[Pair]) -> Flow<()> {
    let neighbours = relations::neighbours(world);
    let is_first_turn = world.board.turn == 1;
    // Rules wars and terms. Every winter, unless it is the first turn, has raids and cards, and then suits for peace.
    if !is_first_turn {
        move_relations(world, table, &neighbours, old_wars)?;
        sue_for_peace(world, table, old_wars)?;
    }
    // Rule wars: `restless` applies even in the first turn.
    if world.rules.settings.restless {
        break_the_peace(world, table, neighbours, old_wars);
    }
    Ok(())
}

// Rule wars: first the raids, and then a card for each pair of neighbours or enemies.
fn move_relations(world: &mut World, table: &mut Table, neighbours: &[Pair], old_wars: &[Pair]) -> Flow<()> {
    let pairs = neighbours.iter().chain(world.board.wars());
    let mut terms: Vec<_> = pairs.map(|&pair| Terms { pair, level: relations::level(world, pair.0, pair.1) }).collect();
    terms.sort_unstable();
    terms.dedup();
    let by_players = raids(world, table, neighbours, &mut terms)?;
    let after_raids = terms.clone();
    draw_cards(world, table, &mut terms, old_wars)?;
    for at in by_players.into_iter().filter(|&at| terms[at].level < after_raids[at].level) {
        story::raid_forgiven(world, table, terms[at].pair, terms[at].level);
    }
    for (terms, raided) in terms.into_iter().zip(after_raids) {
        settle(world, table, terms, terms.level.cmp(&raided.level), rule::RELATIONS);
    }
    Ok(())
}

// Rule wars: each active realm whose seat is a Triban of raiders worsens relations with one neighbour by 1.
/// Gives the places in `terms` of the raids that players made.
fn raids(world: &World, table: &mut Table, neighbours: &[Pair], terms: &mut [Terms]) -> Flow<Vec<usize>> {
    let lands = realms::lands(world);
    let are_raiders =
        |power: PowerId| world.board.active[power] && realms::people(world, &lands[power]) == People::Raiders;
    let mut by_players = Vec::new();
    for (raider, victims) in neighbours_of_each(world, neighbours).each() {
        if !victims.is_empty() && are_raiders(raider) {
            let victim = choose_victim(world, table, &lands, terms, raider, victims)?;
            let at = place_of(terms, raider, victim);
            let before = terms[at].level;
            terms[at].level = WAR.min(before + 1);
            story::raid(world, table, raider, victim, before, terms[at].level);
            if victims.len() == 1 && table.is_played(raider) {
                story::no_other_victim(world, table, raider);
            }
            by_players.extend(table.is_played(raider).then_some(at));
        }
    }
    Ok(by_players)
}

fn neighbours_of_each(world: &World, pairs: &[Pair]) -> ById<PowerId, SmallVec<[PowerId; 8]>> {
    let mut neighbours = world.setup.powers.map(|_| SmallVec::new());
    for &(one, other) in pairs {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    neighbours
}

fn place_of(terms: &[Terms], one: PowerId, other: PowerId) -> usize {
    terms.partition_point(|terms| terms.pair < in_order(one, other))
}

fn choose_victim(
    world: &World,
    table: &mut Table,
    lands: &Lands,
    terms: &[Terms],
    raider: PowerId,
    victims: &[PowerId],
) -> Flow<PowerId> {
    let level = |victim| terms[place_of(terms, raider, victim)].level;
    table.choose(Choice {
        ask: Ask::new(raider, "raid", Subject::Power(raider), &|| story::raid_prompt(world, raider)),
        options: victims,
        label: &|victim| story::raid_label(world, victim, lands[victim].len(), level(victim)),
        advice: &|victim| advice::raid(world, lands, raider, victim, level(victim)),
        refusal: &story::raid_refusal,
    })
}

// Rules relations and wars. A card from a full pack for each pair. A spade adds 1, and a heart takes 1 away.
fn draw_cards(world: &World, table: &mut Table, terms: &mut [Terms], old_wars: &[Pair]) -> Flow<()> {
    let may_drift = |terms: &&mut Terms| !has_just_begun_war(world, terms.pair, old_wars);
    let drifting: Vec<&mut Terms> = terms.iter_mut().filter(may_drift).collect();
    let cards = table.handful(drifting.iter().map(|terms| **terms), |table, Terms { pair, level }| {
        let label = || story::relations_card(world, pair, level);
        table.draw(&mut Deck::default(), "relations", Subject::Power(pair.0), &label)
    })?;
    for (terms, (_, card)) in drifting.into_iter().zip(&cards) {
        match card.suit() {
            Suit::Spades => terms.level = WAR.min(terms.level + 1),
            Suit::Hearts => terms.level = terms.level.saturating_sub(1),
            Suit::Diamonds | Suit::Clubs => {}
        }
    }
    story::cards_drawn(table, cards.iter().map(|&(_, card)| card));
    Ok(())
}

// Rule wars: with `steady_winters`, no card is drawn for a war that a rising or a dated event has just begun.
fn has_just_begun_war(world: &World, pair: Pair, old_wars: &[Pair]) -> bool {
    world.rules.settings.steady_winters && world.board.wars().contains(&pair) && !old_wars.contains(&pair)
}

/// `by_card` is the way in which a card has moved them.
fn settle(world: &mut World, table: &mut Table, Terms { pair, level }: Terms, by_card: Ordering, rule: &Rule) {
    let before = relations::level(world, pair.0, pair.1);
    if level != before {
        world.own.relations.set(world.board, pair.0, pair.1, level);
        story::relations_change(world, table, rule, pair, [before, level], by_card);
    }
}

// Rule terms: either realm may sue for peace if last year's war has outlasted the winter's cards.
fn sue_for_peace(world: &mut World, table: &mut Table, old_wars: &[Pair]) -> Flow<()> {
    for &(one, other) in old_wars {
        plead(world, table, one, other, None)?;
        plead(world, table, other, one, None)?;
    }
    Ok(())
}

/// `weak` sues `strong` for peace, if it may. `besieged` is its Triban, if under siege. Gives whether there is peace.
pub fn plead(
    world: &mut World,
    table: &mut Table,
    weak: PowerId,
    strong: PowerId,
    besieged: Option<RegionId>,
) -> Flow<bool> {
    let heard_on = world.rules.settings.terms.0;
    if heard_on == 0 || !may_sue(world, weak, strong) {
        return Ok(false);
    }
    let submits = besieged.is_some();
    // Rule terms: relations will stand at 4 (`NEUTRAL`), or at 2 (`FAIR`) if the realm is besieged and so submits.
    let level = if submits { FAIR } else { NEUTRAL };
    let label = || story::terms_die(world, weak, strong, heard_on);
    // Rule terms: a die says if it is heard (1 to 5, the setting `terms`).
    let is_heard = table.roll(Throw::d6("terms", Subject::Power(weak), &label))? <= heard_on;
    let reply = if is_heard { Some(grants_peace(world, table, strong, weak, level)?) } else { None };
    story::sues_for_peace(world, table, [weak, strong], besieged, reply);
    let is_granted = reply == Some(true);
    if is_granted {
        world.own.relations.set(world.board, weak, strong, level);
        if submits {
            world.own.submitted.insert(weak);
        }
    }
    Ok(is_granted)
}

// Rule terms: a realm with only one Triban sues a larger enemy.
fn may_sue(world: &World, weak: PowerId, strong: PowerId) -> bool {
    let tribans_up_to_two = |power: PowerId| world.board.regions_of(power).take(2).count();
    world.board.at_war(weak, strong) && tribans_up_to_two(weak) == 1 && tribans_up_to_two(strong) > 1
}

// Rule terms: the enemy grants it or not. The computer always does.
fn grants_peace(world: &World, table: &mut Table, strong: PowerId, weak: PowerId, level: u8) -> Flow<bool> {
    table.choose(Choice {
        ask: Ask::new(strong, "plea", Subject::Power(weak), &|| story::plea_prompt(world, weak)),
        options: &[true, false],
        label: &|is_granted| story::plea_label(is_granted, level),
        advice: &|is_granted| i32::from(is_granted).into(),
        refusal: NO_REASON,
    })
}

// Rule wars: with `restless`, if no neighbours are at war, the pair on the worst terms go to war.
fn break_the_peace(world: &mut World, table: &mut Table, mut pairs: Vec<Pair>, old_wars: &[Pair]) {
    // Rule wars: two inactive realms do not count.
    pairs.retain(|&(one, other)| world.board.active[one] || world.board.active[other]);
    pairs.retain(|&pair| !has_just_made_peace(world, pair, old_wars));
    let level = |&(one, other): &Pair| relations::level(world, one, other);
    let Some(worst) = pairs.iter().map(level).max() else { return };
    let some_are_at_war = worst == WAR;
    if some_are_at_war {
        return;
    }
    pairs.retain(|pair| level(pair) == worst);
    let pair = pairs[table.lot("quarrel", Subject::Named("the realms"), pairs.len())];
    story::worst_terms(table);
    settle(world, table, Terms { pair, level: WAR }, Ordering::Equal, rule::WARS);
}

// Rule wars: with `steady_winters`, two realms that have just made peace do not count for `restless`.
fn has_just_made_peace(world: &World, pair: Pair, old_wars: &[Pair]) -> bool {
    world.rules.settings.steady_winters && old_wars.contains(&pair) && !world.board.wars().contains(&pair)
}
