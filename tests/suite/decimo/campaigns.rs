//! Whole campaigns.

use anabasis::campaign::{Campaign, Options, Span};
use anabasis::conformance::audited_play;
use anabasis::engine::{Level, Record, Stage};
use anabasis::model::{Crossing, Setup, Situation, Turn};
use anabasis::scenario::Source;
use serde_json::{Map, json};

use crate::extent;
use crate::saves::saved;
use crate::trial::source;

fn battles(history: &[(Turn, Record)]) -> impl Iterator<Item = Situation> {
    history.iter().filter_map(|(_, record)| match record {
        Record::Battle(news) if matches!(news.stage, Stage::Announced { .. }) => Some(news.key.situation),
        _ => None,
    })
}

#[test]
fn twenty_years_have_battles_sieges_allies_hunger_and_empires() {
    let scenario = Source::find("decimo").unwrap().load(&[]).unwrap();
    let history: Vec<_> = (0..4).flat_map(|seed| audited_play(&scenario, Level::Standard, seed, 80)).collect();
    assert!(battles(&history).filter(|&situation| situation == Situation::Field).count() >= 4 * 20 * 2);
    for words in ["lays siege", "to join the Army", "to hunger", "an empire", "Civil war", "go to war", "make peace"] {
        let is_told =
            |(_, record): &(Turn, Record)| matches!(record, Record::Event(event) if event.text.contains(words));
        assert!(history.iter().any(is_told), "{words}");
    }
}

#[test]
fn ten_realms_or_more_are_left_after_ten_years() {
    for seed in 1..=6 {
        let options = Options { seed: Some(seed), ..Options::default() };
        let mut campaign = Campaign::in_memory(Source::find("decimo").unwrap(), &options).unwrap();
        campaign.run(Some(40)).unwrap();
        let view = campaign.referee();
        let autumn = view.after(40).unwrap();
        let realms = view.setup().powers.ids().filter(|&power| autumn.board().regions_of(power).next().is_some());
        assert!(realms.count() >= 10, "seed {seed}");
    }
}

#[test]
fn a_realm_rises_and_submits_only_once_and_an_empire_has_three_tribans() {
    let (mut risings, mut submissions, mut empires) = (0, 0, 0);
    for seed in [5, 77] {
        let options = Options { seed: Some(seed), ..Options::default() };
        let mut campaign = Campaign::in_memory(Source::find("decimo").unwrap(), &options).unwrap();
        campaign.run(Some(80)).unwrap();
        let view = campaign.referee();
        let events = view.stories(&Span::ALL).unwrap();
        for (power, realm) in view.setup().powers.each() {
            let told = |words: String| events.iter().filter(move |event| event.text.contains(&words));
            let rose = told(format!("{} rise again in", realm.name)).count();
            assert!(rose <= 1, "seed {seed}: {}", realm.name);
            risings += rose;
            let submitted = told(format!("{} submit to", realm.name)).count();
            assert!(submitted <= 1, "seed {seed}: {}", realm.name);
            submissions += submitted;
            for event in told(format!("{} rule an empire", realm.name)) {
                assert!(
                    view.after(event.turn).unwrap().board().regions_of(power).count() >= 3,
                    "seed {seed}: {event:?}"
                );
                empires += 1;
            }
        }
    }
    assert!(risings > 0 && submissions > 0 && empires > 0);
}

#[test]
fn a_stored_campaign_keeps_its_own_settings_through_a_reload() {
    let folder = saved("decimo-played");
    folder.ok("reload --set fog=on");
    let campaign = Campaign::open(&folder.path("")).unwrap();
    let settings = campaign.referee().setup().house_rules.clone();
    assert_eq!(json!([settings["terms"], settings["risings"], settings["lasting_losses"]]), json!([0, 0, false]));
    let later = json!([settings["one_rising"], settings["steady_winters"], settings["least_empire"]]);
    assert_eq!(later, json!([false, false, 0]));
    folder.ok("reload --set terms=2");
    assert_eq!(Campaign::open(&folder.path("")).unwrap().referee().setup().house_rules["terms"], 2);
}

#[test]
fn a_clubs_scenario_needs_only_its_rules_changed() {
    let source = source(&include_str!("../../cases/club.yaml").replace("rules: aggression", "rules: decimo"));
    extent::case(&source, 1).check();
    let scenario = source.load(&[]).unwrap();
    let fought: usize = (0..10).map(|seed| battles(&audited_play(&scenario, Level::Standard, seed, 40)).count()).sum();
    assert!(fought >= 10 * 8, "{fought} battles in ten campaigns");
}

/// A scenario's regions, links and holdings alone, under these rules.
fn bare(setup: &Setup) -> Source {
    let regions = setup.map.regions.iter().map(|region| {
        let by = |by: Crossing| -> Vec<&str> {
            region.links.iter().filter(|link| link.by == by).map(|link| setup.region(link.to)).collect()
        };
        let [borders, straits, sea] = [Crossing::Land, Crossing::Strait, Crossing::Sea].map(by);
        (region.name.clone(), json!({ "terrain": region.terrain, "borders": borders, "straits": straits, "sea": sea }))
    });
    let powers = setup.powers.iter().map(|power| {
        let holds: Vec<&str> = power.holds.iter().map(|&region| setup.region(region)).collect();
        (power.name.clone(), json!({ "holds": holds }))
    });
    let (regions, powers): (Map<_, _>, Map<_, _>) = (regions.collect(), powers.collect());
    source(&json!({ "rules": "decimo", "regions": regions, "powers": powers }).to_string())
}

#[test]
fn every_built_in_map_gives_battles_under_these_rules() {
    for built_in in extent::scenarios() {
        let scenario = bare(&Source::find(&built_in.name).unwrap().load(&[]).unwrap().setup).load(&[]).unwrap();
        let fought = |level| battles(&audited_play(&scenario, level, 1, 24)).count();
        assert!(fought(Level::Random) + fought(Level::Standard) >= 3, "{}", built_in.name);
    }
}
