//! One suite for every module, run on the built-in scenarios.

use std::fmt::Write;

use anabasis::campaign::{Options, Span};
use anabasis::conformance::*;
use anabasis::engine::Level;
use anabasis::extras::as_published;
use anabasis::model::Turn;
use anabasis::rules::modules;
use anabasis::scenario::{Scenario, Source, built_ins};
use rayon::prelude::*;

use crate::extent;
use crate::trial::Trial;

fn scenarios() -> impl Iterator<Item = Source> {
    let club = extent::either(None, Some("tests/cases/club.yaml".to_owned()))
        .filter(|_| std::env::var_os("SCENARIO").is_none());
    extent::scenarios().into_iter().map(|scenario| scenario.name).chain(club).map(|name| Source::find(&name).unwrap())
}

fn with_every_option(source: &Source) -> Scenario {
    source.clone().load(&["alliances", "raids", "fortune", "veterans"].map(|option| format!("{option}=on"))).unwrap()
}

fn on_every_scenario(seeds: u64, check: fn(&Case)) {
    scenarios().for_each(|source| (0..extent::either(1, seeds)).for_each(|seed| check(&extent::case(&source, seed))));
}

#[test]
fn every_module_has_a_scenario() {
    for module in modules() {
        assert!(built_ins().iter().any(|scenario| scenario.rules == module.about.name && !scenario.about.is_empty()));
    }
}

/// `CAMPAIGNS=n` plays at least so many in all, shared out as usual: fewer of the longer scenarios.
/// Half of them have every option on.
#[test]
fn computer_play_ends_and_keeps_every_invariant() {
    let scenarios: Vec<Scenario> = scenarios().map(|source| source.load(&[]).unwrap()).collect();
    let usual =
        |scenario: &Scenario| (extent::either(40, 600) / u64::from(scenario.setup.calendar.last_turn)).clamp(2, 40);
    let wanted = std::env::var("CAMPAIGNS").map_or(1, |all| all.parse::<u64>().unwrap());
    let times = wanted.div_ceil(scenarios.iter().map(usual).sum());
    for scenario in &scenarios {
        assert_eq!(scenario.advice, [""; 0]);
        let level = |seed: u64| [Level::Random, Level::Standard][seed as usize % 2];
        let with_options = with_every_option(&scenario.source);
        (0..times * usual(scenario)).into_par_iter().for_each(|seed| {
            let scenario = if seed % 4 < 2 { scenario } else { &with_options };
            audited_play(scenario, level(seed), seed, extent::either(60, Turn::MAX));
        });
        println!("{}: {} campaigns", scenario.source.file, times * usual(scenario));
    }
}

#[test]
fn an_allys_fall_calls_off_no_firm_battle() {
    let cases =
        [("successors", Level::Standard, 35), ("sengoku", Level::Random, 590), ("sengoku", Level::Standard, 647)];
    for (name, level, seed) in cases {
        audited_play(&with_every_option(&Source::find(name).unwrap()), level, seed, 6);
    }
}

#[test]
fn reopening_after_each_answer_equals_playing_straight_through() {
    on_every_scenario(2, reopening_equals_playing_straight_through);
}

#[test]
fn undo_then_the_same_answer_gives_the_same_state() {
    on_every_scenario(1, undo_and_the_same_move_give_the_same_state);
}

#[test]
fn results_entered_in_any_order_agree() {
    on_every_scenario(3, results_in_any_order_agree);
}

#[test]
fn a_result_by_hand_gives_the_same_state_as_by_dice() {
    on_every_scenario(2, a_result_by_hand_equals_the_same_by_dice);
}

#[test]
fn the_players_own_dice_take_the_same_path_as_the_programs() {
    on_every_scenario(1, asking_for_dice_changes_nothing_else);
}

#[test]
fn forks_are_told_no_secret_event() {
    on_every_scenario(1, a_fork_sees_no_secret);
}

/// It shows any change to what the modules tell, or to what a seed gives. The extras have their own tests.
#[test]
fn golden_playthroughs_are_unchanged() {
    for source in built_ins().iter().map(|scenario| Source::find(&scenario.name).unwrap()) {
        let mut trial =
            Trial::from(&source.file, &Options { seed: Some(1), changes: as_published(), ..Options::default() });
        while trial.log().lines().count() < 300 && trial.campaign.run(Some(1)).is_ok() {}
        let mut text = String::new();
        for story in trial.campaign.referee().stories(&Span::ALL).unwrap() {
            writeln!(text, "{} [{}] {}", story.date, story.rule, story.with_reason()).unwrap();
        }
        insta::assert_snapshot!(source.file, text);
    }
}
