//! Fog of war, in every module and with every extra.

use anabasis::campaign::{Campaign, Options, ResultEntry, Span, Viewer};

use crate::extent;
use crate::trial::Trial;

/// After a number, each of these tells of troops or money.
const MEASURES: [&str; 7] = ["×", "unit", "point", "regular", "legion", "gold", "talent"];

fn under_fog(scenario: &str, fog: &str, seed: u64, play: &[&str]) -> Campaign {
    let changes = vec![format!("fog={fog}"), "raids=on".into(), "alliances=on".into()];
    let play = play.iter().map(ToString::to_string).collect();
    Trial::from(scenario, &Options { seed: Some(seed), play, changes, ..Options::default() }).campaign
}

fn gives_a_figure(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let is_a_measure = |word: &str| MEASURES.iter().any(|measure| word.starts_with(measure));
    words.array_windows().any(|[number, word]| number.parse::<u32>().is_ok() && is_a_measure(word))
}

#[test]
fn away_from_a_battle_no_public_event_counts_troops_or_gold() {
    for scenario in extent::scenarios().iter().map(|scenario| &*scenario.name).chain(["successors", "roses"]) {
        for seed in 1..=extent::either(1, 10) {
            let mut campaign = under_fog(scenario, "thick", seed, &["all"]);
            campaign.run(Some(24)).unwrap();
            let mut stories = campaign.view(Viewer::Public).stories(&Span::ALL).unwrap();
            stories.retain(|story| {
                story.battle.is_none() && story.working.iter().chain([&story.text]).any(|text| gives_a_figure(text))
            });
            assert!(stories.is_empty(), "{scenario}, seed {seed}: {:#?}", &stories[..stories.len().min(3)]);
        }
    }
}

#[test]
fn a_secret_loss_or_muster_is_news_to_its_own_power_alone() {
    for (scenario, rule) in [("lace-wars", "supply"), ("hubris", "emergency-muster")] {
        let mut campaign = under_fog(scenario, "thick", 1, &["all"]);
        campaign.run(Some(12)).unwrap();
        let news = |viewer| {
            let annals = campaign.view(viewer).annals(1..=campaign.referee().board().turn).unwrap();
            annals.events.iter().filter(|event| event.story.rule == rule && event.is_news()).count()
        };
        let own: usize = campaign.referee().setup().powers.ids().map(|power| news(Viewer::Power(power))).sum();
        assert!(own > 0 && own == news(Viewer::Referee) && news(Viewer::Public) == 0, "{scenario}");
    }
}

#[test]
fn the_staff_know_the_strength_of_an_army_that_has_just_come_into_sight() {
    let mut campaign = under_fog("dies-martis", "on", 1, &["all"]);
    while !campaign.referee().is_over() {
        let Some(question) = campaign.referee().question() else {
            campaign.record(None, &ResultEntry::default()).unwrap();
            continue;
        };
        if let Some(power) = question.power {
            let fork = campaign.fork();
            let setup = fork.game.setup();
            let [start, now] = [fork.game.board(), campaign.game().board()];
            let is_seen_now = |id| now.find_army(id).is_some_and(|army| now.sees(setup, power, army));
            let mut hidden = start.armies().iter().filter(|army| start.reckon(setup, power, army) != army.points());
            if let Some(army) = hidden.find(|army| is_seen_now(army.id)) {
                return assert_eq!(fork.as_known_to(power).game.board().army(army.id).points(), army.points());
            }
        }
        campaign.answer(None).unwrap();
    }
    panic!("no army came into sight");
}

#[test]
fn a_reader_who_knows_no_armys_strength_is_given_no_column_for_it() {
    let campaign = under_fog("dies-martis", "on", 1, &["all"]);
    let has_points = |viewer| {
        let view = campaign.view(viewer);
        view.armies_table(&view.now()).unwrap().columns.iter().any(|column| column == "Points")
    };
    assert!(has_points(Viewer::Referee) && !has_points(Viewer::Public));
}
