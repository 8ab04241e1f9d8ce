//! Our own deck, and what is stored. The rules are tested through campaigns, in the suite.

use std::collections::BTreeSet;

use super::deck::{OUR_FILE, OURS};
use super::script::Script;
use super::{Fortune, State, check};
use crate::conformance::audited_play;
use crate::engine::pins::assert_pinned;
use crate::engine::{Extra, Level, Record, Upgrade};
use crate::rules::modules;
use crate::scenario::{Source, built_ins};

#[test]
fn fortune_stores_what_its_format_says() {
    let format = Upgrade::format_after(Fortune::UPGRADES);
    assert_pinned::<Fortune>("fortune-settings", format);
    assert_pinned::<State>("fortune-state", format);
}

#[test]
fn our_cards_pass_the_checks_that_a_players_must() {
    let text = format!("{}\n{OUR_FILE}", Source::find("hispania").unwrap().text);
    let scenario = Source { file: "all.yaml".to_owned(), text }.load(&["fortune=on".to_owned()]).unwrap();
    assert_eq!(scenario.advice, [""; 0]);
    let kept: Fortune = serde_json::from_value(scenario.setup.extras["fortune"].clone()).unwrap();
    assert!(kept.cards.iter().zip(&*OURS).all(|((_, kept), (_, ours))| kept.script == ours.script));
    assert_eq!(kept.dropped.len(), OURS.len());
}

#[test]
fn the_deck_has_forty_cards_with_choices_and_battle_rules_among_them() {
    let count = |is_wanted: fn(&Script) -> bool| OURS.iter().filter(|(_, card)| is_wanted(&card.script)).count();
    assert!(count(|script| check::faults_of(script).is_empty()) >= 40);
    assert!(count(|script| !script.choices.is_empty()) >= 10);
    assert!(count(|script| script.all_effects().any(|effects| effects.battle.is_some())) >= 10);
}

#[test]
fn all_the_news_of_our_cards_says_whom_it_befalls() {
    let effects = OURS.iter().flat_map(|(_, card)| card.script.all_effects());
    for news in effects.filter_map(|effects| effects.news.as_ref()) {
        assert!(["{us", "{our}", "{army}", "{general}"].iter().any(|name| news.contains(name)), "{news}");
    }
}

/// Random play takes every choice, and the audit reads every sentence and adds up every account.
#[test]
fn every_module_meets_many_different_cards() {
    let changes = ["fortune=on", "fortune_chance=100"].map(str::to_owned);
    for module in modules() {
        let own = built_ins().into_iter().find(|it| it.rules == module.about.name && !it.name.contains("example"));
        let scenario = Source::find(&own.unwrap().name).unwrap().load(&changes).unwrap();
        let mut seen = BTreeSet::new();
        for seed in 0..8 {
            for (_, record) in audited_play(&scenario, Level::Random, seed, 10) {
                let Record::Event(event) = record else { continue };
                assert!(!event.text.contains(['{', '}']), "{}", event.text);
                let lines = event.working.iter().map(|line| line.spelt());
                seen.extend(lines.filter_map(|line| Some(line.split_once(" the card ")?.1.to_owned())));
            }
            if seen.len() >= 25 {
                break;
            }
        }
        assert!(seen.len() >= 25, "{}: {seen:?}", module.about.name);
    }
}
