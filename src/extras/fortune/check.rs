//! What cards and events can get wrong, beyond their keys.

use super::deck::{self, DeckKeys, OURS};
use super::events::{EventKeys, HouseEvent};
use super::script::{Effects, Script};
use super::when::When;
use super::wording;
use crate::engine::Keys;
use crate::model::{EventId, Refusal, Setup, name, words};
use crate::reading::Faults;
use crate::tabletop::mission::{Term, Wording};

const MOST_CARDS: usize = 1000;
const MOST_CHOICES: usize = 6;
const LONGEST_NAME: usize = 40;
/// Four of these can be on one sheet.
const LONGEST_RULE: usize = 160;

/// What can be wrong with cards in any scenario.
pub fn cards(deck: &DeckKeys, faults: &Faults) {
    if deck.cards.len() > MOST_CARDS {
        return faults.at(0, Refusal::new(format!("There are more cards than the limit of {MOST_CARDS}.")));
    }
    for dropped in deck.without_cards.iter().filter(|name| !deck::is_all(&name.value)) {
        faults.ok(
            dropped.line,
            name::find(&dropped.value, "one of our cards", OURS.iter().map(|(name, _)| ((), &**name))),
        );
    }
    for (name, card) in &deck.cards {
        let lacks_news = card.script.course.effects.news.is_none();
        let lacks_news =
            lacks_news.then(|| Refusal::new("This card has no “news”.").hint("Say what the report tells."));
        let found = lacks_news.into_iter().chain(unfit_name(&name.value)).chain(faults_of(&card.script));
        found.for_each(|fault| faults.at(name.line, fault));
    }
}

pub fn deck(deck: &DeckKeys, setup: &Setup, keys: &Keys, is_dealt: bool) {
    let faults = &keys.reader.faults;
    cards(deck, faults);
    for (name, card) in deck.cards.iter().take(MOST_CARDS) {
        advice_on(&card.script, setup).for_each(|advice| faults.advise(name.line, advice));
    }
    if let Some(first) = deck.cards.keys().next().filter(|_| !is_dealt) {
        let advice = Refusal::new("No card will be drawn while “fortune” is off.");
        faults.advise(first.line, advice.hint("Add “fortune: on” under “house_rules”."));
    }
}

pub fn event(id: EventId, event: &EventKeys, setup: &Setup, keys: &Keys) {
    let script = &event.script;
    let has_blanks = script.course.effects.news.as_deref().is_some_and(wording::has_blanks);
    if has_blanks || !script.is_plain() || script.when != When::default() {
        keys.require_power(setup, id);
    }
    let found = event.name.iter().filter_map(|name| unfit_name(name)).chain(faults_of(script));
    found.for_each(|fault| keys.fault(id, fault));
    advice_on(script, setup).for_each(|advice| keys.advise(id, advice));
}

pub fn timing(event: &HouseEvent, setup: &Setup, keys: &Keys) {
    let calendar = &setup.calendar;
    let is_dated = event.script.from.is_some() && event.script.from == event.script.until;
    let first = event.script.from.map_or(1, |from| from.first_turn(calendar));
    if !is_dated && !(first..=calendar.last_turn).take(4).any(|turn| event.falls_in(calendar, turn)) {
        let span = format!("{} to {}", calendar.span(1), calendar.span(calendar.last_turn));
        let advice = Refusal::new("This event will never happen: none of the campaign's turns fits it.");
        keys.advise(event.id, advice.hint(format!("The campaign runs from {span}.")));
    }
}

fn unfit_name(name: &str) -> Option<Refusal> {
    (name::fold(name).is_empty() || words::clipped(name, LONGEST_NAME) != name).then(|| {
        Refusal::new(format!("{} will not do as a name.", words::quoted(name)))
            .hint(format!("Keep it to one line of {LONGEST_NAME} characters."))
    })
}

pub fn faults_of(script: &Script) -> Vec<Refusal> {
    let mut found: Vec<Refusal> = script.choices.keys().filter_map(|name| unfit_name(name)).collect();
    if script.choices.len() == 1 || script.choices.len() > MOST_CHOICES {
        let cause =
            format!("It has {}, and needs from 2 to {MOST_CHOICES}.", words::count(script.choices.len(), "choice"));
        found.push(Refusal::new(cause).hint("A choice may do nothing at all, as in “refuse: {}”."));
    }
    found.extend(script.all_effects().flat_map(faults_in).flatten());
    found
}

fn faults_in(effects: &Effects) -> [Option<Refusal>; 4] {
    let in_news = |term| matches!(term, Term::Region | Term::Army | Term::General);
    let in_a_rule = |term| matches!(term, Term::Region | Term::HalfMoves(_) | Term::Turn(_));
    let rule = effects.battle.as_ref().map(|battle| &*battle.rule);
    let too_long = Refusal::new("Its rule for the table would not fit on a sheet.");
    let too_many = Refusal::new(format!("No army can gain or lose {} of its troops at a stroke.", effects.troops));
    [
        effects.news.as_deref().and_then(|news| unfit_wording(news, "news", in_news)),
        rule.and_then(|rule| unfit_wording(rule, "rule", in_a_rule)),
        (rule.is_some_and(|rule| rule.chars().count() > LONGEST_RULE))
            .then(|| too_long.hint(format!("Keep it to {LONGEST_RULE} characters."))),
        (!(-90..=100).contains(&effects.troops.0)).then(|| too_many.hint("Give from -90% to 100%.")),
    ]
}

fn unfit_wording(text: &str, key: &str, is_allowed: fn(Term) -> bool) -> Option<Refusal> {
    let misplaced = |wording: Wording| {
        let term = wording.terms().find(|&term| !is_allowed(term))?;
        Some(Refusal::new(format!("“{{{}}}” cannot be used in its “{key}”.", term.name())))
    };
    text.parse().map_or_else(Some, misplaced)
}

/// What cannot be done under the scenario's rules.
fn advice_on(script: &Script, setup: &Setup) -> impl Iterator<Item = Refusal> + use<> {
    let uses_taxes = script.all_effects().any(|effects| effects.taxes.0 != 0);
    let no_gold = (uses_taxes && !setup.means.has_gold()).then(|| {
        Refusal::new("These rules have no taxes, so no card is drawn and no choice offered that needs them.")
            .hint("“troops” and “battle” work under any rules.")
    });
    no_gold.into_iter()
}
