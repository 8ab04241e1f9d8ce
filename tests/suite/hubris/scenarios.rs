//! Whole campaigns, on the built-in map and on maps that were made for other rules.

use std::collections::HashSet;

use anabasis::conformance::audited_play;
use anabasis::engine::{Level, Record, Stage};
use anabasis::model::Turn;
use anabasis::scenario::Source;

use super::{REALMS, Script, realms};
use crate::extent;
use crate::trial::{Trial, source};

fn battles(history: &[(Turn, Record)]) -> usize {
    let is_announced =
        |record: &Record| matches!(record, Record::Battle(news) if matches!(news.stage, Stage::Announced { .. }));
    history.iter().filter(|(_, record)| is_announced(record)).count()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn computer_kings_lead_every_kind_of_campaign_and_make_every_reaction() {
    const RUNS: u64 = 3;
    let scenario = Source::find("hubris").unwrap().load(&[]).unwrap();
    let history: Vec<_> =
        (0..RUNS).flat_map(|seed| audited_play(&scenario, Level::Standard, seed, Turn::MAX)).collect();
    let rule =
        |(_, record): &(Turn, Record)| if let Record::Event(event) = record { Some(event.rule.clone()) } else { None };
    let told: HashSet<String> = history.iter().filter_map(rule).collect();
    let wanted =
        "land-campaign naval-campaign overseas appoint emergency-muster withdraw strengthen sea-support interception";
    assert_eq!(wanted.split(' ').filter(|rule| !told.contains(*rule)).collect::<Vec<_>>(), [""; 0]);
    assert!(battles(&history) >= 10 * RUNS as usize);
    // Kings seldom try a strait that can be closed, so this map, which has little else, shows it sooner.
    let club = under_these_rules("tests/cases/club.yaml").load(&[]).unwrap();
    let mut campaigns = (0..50).map(|seed| audited_play(&club, Level::Standard, seed, Turn::MAX));
    assert!(campaigns.any(|history| history.iter().filter_map(rule).any(|rule| rule == "interdict")));
}

fn under_these_rules(name: &str) -> Source {
    let Source { file, text } = Source::find(name).unwrap();
    let line = |line: &str| if line.starts_with("rules:") { "rules: hubris\n".to_owned() } else { format!("{line}\n") };
    Source { file, text: text.lines().map(line).collect() }
}

#[test]
fn the_club_scenario_plays_with_only_its_rules_changed() {
    let club = under_these_rules("tests/cases/club.yaml");
    extent::case(&club, 1).check();
    let club = club.load(&[]).unwrap();
    let fought: usize = (0..6).map(|seed| battles(&audited_play(&club, Level::Standard, seed, Turn::MAX))).sum();
    assert!(fought >= 6 * 6, "{fought} battles in six campaigns");
}

#[test]
fn every_other_built_in_scenario_gives_battles_under_these_rules() {
    for other in extent::scenarios().into_iter().filter(|scenario| scenario.rules != "hubris") {
        let scenario = under_these_rules(&other.name).load(&[]).unwrap_or_else(|refusal| panic!("{refusal}"));
        audited_play(&scenario, Level::Random, 1, 3);
        assert!(battles(&audited_play(&scenario, Level::Standard, 1, 4)) >= 2, "{}", other.name);
    }
}

#[test]
fn a_bare_map_is_given_places_seas_leaders_and_troops() {
    let trial = Trial::new(
        "rules: hubris\nregions: { A: { sea: B }, B: { terrain: hilly } }\npowers: { X: { holds: A }, Y: { holds: B } }",
    );
    assert_eq!([trial.gold("X"), trial.gold("Y")], [6, 4]);
    assert_eq!(trial.place("the chief city of B"), "Y's Garrison");
    assert_eq!(trial.fleets(), ["X 1 in Sea of A", "Y 1 in Sea of A"]);
    assert_eq!(trial.army("Troops in A"), "A: Royal Army, Siege Train");
    assert_eq!(trial.options(), ["land campaign", "naval campaign", "overseas campaign", "pass"]);
}

#[test]
fn a_bare_map_has_a_levy_and_militia_in_each_satrapy() {
    let bare = "rules: hubris\nregions: { A: { borders: B }, B: {} }\npowers: { X: { holds: A }, Y: { holds: B } }";
    for (militia, locals) in [("0", &[][..]), ("2", &["Militia of B", "2nd Militia of B"])] {
        let mut trial = Trial::with(bare, &[&format!("militia={militia}")]);
        trial.say("land; B; the king of X; Royal Army; done; go ahead; nobody");
        assert_eq!(trial.options(), [&["1st Colonists", "Levy of B"], locals].concat());
    }
}

#[test]
fn a_change_of_settings_leaves_each_counter_where_it_is() {
    let mut trial = realms(&[]);
    trial.say("land; Vale; Rex; Vale; Guard; Settlers; done; go ahead; pass");
    trial.campaign.set(&["table_units=2".to_owned()]).unwrap();
    assert!(trial.say("land; Vale; Dux; Vale").refusal("Settlers").contains("another leader has the unit"));
}

#[test]
fn a_counter_or_place_that_makes_no_sense_is_refused() {
    let faults = [
        ("service: colonists, troop: spears, homes: Vale", "service: colonists, troop: spears", "has no home"),
        ("service: colonists, troop: spears, homes: Vale", "troop: spears", "serves nobody"),
        ("troop: warband, heartlands: Glen", "troop: warband", "has no heartland"),
        ("troop: warband,", "troop: squadron,", "is a squadron"),
        ("troop: psiloi, ", "", "has no troop type"),
        ("hire: 3,", "with: Dux,", "cannot start with that leader"),
        ("Guard: {", "Settlers: {", "is the name of two units"),
        ("treasury: 38", "garrisoned: Glen", "Glen is a Tribe"),
        ("treasury: 38", "allied: [Fort, Fort]", "Fort is already given to Red"),
        ("treasury: 38", "vp: { Home: [1, 2, 3] }", "needs one or two numbers"),
    ];
    for (old, new, fault) in faults {
        let cause = source(&REALMS.replacen(old, new, 1)).load(&[]).err().expect(new).cause;
        assert!(cause.contains(fault), "{cause}");
    }
}
