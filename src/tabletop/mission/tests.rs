use std::collections::{BTreeMap, BTreeSet};

use kurbo::Rect;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::{ArmyId, Contingent, Id, Outcome, Pace, RegionId, Season, Situation, Terrain};
use crate::tabletop::field::tests::ON_LAND;
use crate::tabletop::fixtures::{Fixture, GAULS, ROMANS, owning};
use crate::tabletop::game::distance;
use crate::tabletop::game::tests::any_battle;
use crate::tabletop::{Battlefield, Form, Game, Meeting, TableGroup};

pub fn dice(seed: u64) -> impl FnMut(u32) -> u32 {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    move |sides| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        1 + (state >> 33) as u32 % sides
    }
}

fn announced(fixture: &Fixture, serial: u64) -> Announcement<'_> {
    let Fixture { setup, profile, battle, .. } = fixture;
    Announcement { setup, profile, battle, losses_count: true, is_cornered: false, serial }
}

fn drawn(fixture: &Fixture, serial: u64) -> Staging {
    Staging::draw(Book::ours(), announced(fixture, serial), &mut dice(serial))
}

/// In a situation that the mission is written for.
fn played(mut fixture: Fixture, mission: &Mission, us: Side, country: Terrain, owned: &str, seed: u64) -> Game {
    let situations = if mission.when.situation.is_empty() { &ON_LAND[..] } else { &mission.when.situation };
    let situation = situations[seed as usize % situations.len()];
    let us = mission.when.we_are.unwrap_or(us);
    fixture.battle.key.situation = situation;
    fixture.field = Battlefield::lay_for(&fixture.profile, country, situation, &mission.wants(us), &mut dice(seed));
    Meeting { mission: &mission.name, us, collection: Some(&owning(owned)), ..fixture.meeting() }.game()
}

fn refusal(mission: &str) -> String {
    let head = "missions:\n  Mine:\n    chance: 5\n    why: Because.\n    weaker side: Somehow.\n";
    let body: String = mission.lines().map(|line| format!("    {line}\n")).collect();
    Book::ours().with(crate::model::Content::whole("mine.yaml", &format!("{head}{body}"))).unwrap_err().cause
}

#[test]
fn our_missions_pass_the_checks_that_a_players_must_and_have_three_rules_at_most() {
    let book = Book::ours();
    assert!(book.missions().len() >= 24);
    for mission in book.missions() {
        assert_eq!(check::faults_of(&mission.name, mission), [], "{}", mission.name);
        assert_eq!(book.mission(&mission.name).name, mission.name, "its file is not named for it");
        assert!(mission.is_pitched() || mission.plans.is_some(), "{}", mission.name);
        for &situation in if mission.when.situation.is_empty() { &ON_LAND[..] } else { &mission.when.situation } {
            assert!(mission.rules.len() + book.situation_rules(situation, mission).len() <= 3, "{}", mission.name);
        }
    }
}

#[test]
fn at_two_to_one_the_weaker_side_can_win_the_game_without_breaking_the_enemy() {
    let armies = [("12xSp", "6xSp"), ("18xWb", "8xBd"), ("3000", "250"), ("20xCv", "1xSp")];
    let everywhere =
        ON_LAND.into_iter().chain([Situation::Sea]).flat_map(|it| Terrain::ALL.map(|country| (it, country)));
    for ((situation, country), serial) in everywhere.zip(0..) {
        for (weak, (strong, few)) in Side::BOTH.into_iter().flat_map(|side| armies.map(|armies| (side, armies))) {
            let (attacker, defender) = if weak == Side::Attacker { (few, strong) } else { (strong, few) };
            let mut fixture = Fixture::new("dba", attacker, defender);
            fixture.battle.country = country;
            fixture.battle.key.situation = situation;
            let offer = drawn(&fixture, serial).offers.remove(0);
            let party = if offer.us == weak { Party::Us } else { Party::Them };
            let is_in_reach = |(_, ending, _): (&str, &Ending, bool)| {
                ending.honours() == Some(party) && !ending.tests.contains(&Test::Break(party.other()))
            };
            let mission = Book::ours().mission(&offer.mission);
            assert!(mission.all_endings().any(is_in_reach), "{situation:?} {attacker} v {defender}: {offer:?}");
        }
    }
}

#[test]
fn a_defender_with_no_retreat_is_offered_no_mission_that_is_won_by_leaving() {
    let fixture = Fixture::new("dba", GAULS, "1xCv (Gen), 4xBd");
    let offered = |is_cornered| {
        let draw = |serial| {
            Staging::draw(Book::ours(), Announcement { is_cornered, ..announced(&fixture, serial) }, &mut dice(serial))
        };
        let missions: BTreeSet<String> = (0..40).flat_map(|serial| draw(serial).offers).map(|it| it.mission).collect();
        ["Fighting withdrawal", "Breakout"].map(|name| missions.contains(name))
    };
    assert_eq!([offered(false), offered(true)], [[true; 2], [false; 2]]);
}

#[test]
fn an_army_that_must_reach_its_own_edge_starts_whole_and_away_from_it() {
    let mission = Book::ours().mission("Breakout");
    let fixture = Fixture::new("to-the-strongest", "18xWb", "14xBd");
    let game = played(fixture, mission, Side::Defender, Terrain::Steppe, "", 1);
    assert!(game.mission.layout.groups_of(Side::Defender).all(|group| group.entry().is_none()));
}

#[test]
fn only_a_rule_set_that_has_camps_is_told_that_a_mission_has_none() {
    let says_so = |rules| {
        let mission = Book::ours().mission("Meeting on the march");
        let game = played(Fixture::new(rules, GAULS, ROMANS), mission, Side::Attacker, Terrain::Arable, "", 1);
        game.mission.deployment.iter().any(|line| line == "This mission has no camp.")
    };
    assert_eq!(["dba", "hail-caesar"].map(says_so), [true, false]);
}

#[test]
fn the_pitched_battle_is_the_commonest_and_is_always_on_offer_with_one_other() {
    let mut fixture = Fixture::new("dba", GAULS, ROMANS);
    fixture.battle.from = Some(RegionId::at(0));
    let mut seen: BTreeMap<String, u32> = BTreeMap::new();
    for serial in 0..300 {
        let offers = drawn(&fixture, serial).offers;
        let names: BTreeSet<&str> = offers.iter().map(|offer| &*offer.mission).collect();
        assert!(names.contains(PITCHED_BATTLE) && names.len() == offers.len() && (2..=3).contains(&names.len()));
        *seen.entry(offers[0].mission.clone()).or_default() += 1;
    }
    let pitched = seen.remove(PITCHED_BATTLE).unwrap();
    assert!(pitched < 135 && seen.len() >= 10 && seen.values().all(|&times| 2 * times < pitched), "{pitched} {seen:?}");
}

#[test]
fn the_army_with_the_light_troops_springs_most_of_the_ambushes() {
    let fixture = Fixture::new("dba", "11xBd", "5xAx, 7xPs").on(Terrain::Forest, Situation::Field, 0);
    let offers = (0..400).flat_map(|serial| drawn(&fixture, serial).offers).filter(|offer| offer.mission == "Ambush");
    let (by_light_troops, by_blades): (Vec<_>, Vec<_>) = offers.partition(|offer| offer.us == Side::Defender);
    assert!(by_light_troops.len() > 5 * by_blades.len().max(1), "{} {}", by_light_troops.len(), by_blades.len());
}

#[test]
fn help_that_hurried_arrives_during_the_game() {
    let mut fixture = Fixture::new("dba", GAULS, "1xCv (Gen), 7xBd, 4xSp");
    let contingents = &mut fixture.battle.forces.defender.contingents;
    let spears = contingents[0].units.split_off(8);
    contingents.push(Contingent { army: ArmyId::at(2), name: "Help".into(), units: spears, pool: 0 });
    fixture.battle.hurried = vec![(ArmyId::at(2), RegionId::at(0))];
    for serial in 0..20 {
        let offer = drawn(&fixture, serial).offers.remove(0);
        let game = Meeting { mission: &offer.mission, us: offer.us, ..fixture.meeting() }.game();
        let late = game.mission.layout.groups_of(Side::Defender).find(|group| group.entry().is_some()).unwrap();
        assert_eq!(late.units, [9, 10, 11, 12], "{offer:?}");
    }
}

#[test]
fn weather_suits_its_season_and_country_and_most_days_are_fair() {
    let mut days: Vec<(Terrain, Season, String)> = Vec::new();
    for country in Terrain::ALL {
        let mut fixture = Fixture::new("dba", GAULS, ROMANS).on(country, Situation::Field, 0);
        fixture.setup.calendar.pace = Pace::Seasons;
        for serial in 0..120 {
            fixture.battle.key.turn = 1 + serial as u32 % 4;
            let Staging { season, weather, offers } = drawn(&fixture, serial);
            let is_by_night = offers.iter().any(|offer| ["Dawn attack", "Night raid"].contains(&&*offer.mission));
            assert!(!is_by_night || weather == FAIR);
            days.push((country, season, weather));
        }
    }
    let days_of = |name: &'static str| days.iter().filter(move |(.., weather)| weather == name);
    assert!(days_of(FAIR).count() * 10 > days.len() * 6 && days_of("Snow").count() > 0);
    assert!(days_of("Snow").all(|&(country, season, _)| season == Season::Winter && country != Terrain::Tropical));
    assert!(days_of("Great heat").all(|&(_, season, _)| season == Season::Summer));
    assert!(days_of("Rain").chain(days_of("Mud")).all(|&(country, ..)| country != Terrain::Dry));
    assert_eq!(days_of("Heavy swell").count(), 0);
}

#[test]
fn a_rearguard_that_gets_away_has_the_honours_but_loses_the_battle() {
    let mission = Book::ours().mission("Fighting withdrawal");
    let game = played(Fixture::new("dba", "16xWb", "7xBd"), mission, Side::Defender, Terrain::Arable, "", 0);
    let got_away = &game.mission.endings[0];
    assert_eq!(got_away.condition, "4 of Rome's elements have left by the exit");
    assert_eq!((got_away.outcome, got_away.honours), (Outcome::Won(Side::Attacker), Some(Side::Defender)));
    assert_eq!(got_away.result, "The Galatians win; honours to Rome");
}

#[test]
fn a_mission_that_could_not_be_finished_is_refused() {
    let nightfall = "at nightfall:\n  dark: { result: them }\n";
    for (mission, cause) in [
        ("endings:\n  won: { if: they break, result: us }\n  lost: { if: we break, result: them }", "might never end"),
        (nightfall, "One side cannot win"),
        (&format!("{nightfall}endings:\n  won: {{ if: we hold 1, result: us }}"), "more objectives than there are"),
        (&format!("{nightfall}endings:\n  won: {{ if: we leave with 1/2, result: us }}"), "has no exit"),
        (&format!("{nightfall}endings:\n  won: {{ if: we prevail, result: us }}"), "not something that ends a game"),
        (
            &format!(
                "{nightfall}endings:\n  a: {{ if: they lose 1/3, result: us }}\n  b: {{ if: they lose 1/2, result: us }}"
            ),
            "“b” can never be reached",
        ),
        ("rules: [\"Wait until {noon}.\"]", "“{noon}” cannot be filled in"),
        ("groups:\n  - { side: us, name: van, takes: 1/2 }", "takes the rest"),
        ("objectives:\n  the hill: { at: ridge }", "does not ask for"),
        ("objectives:\n  the hill: { across: 120, up: 50 }", "off the table"),
    ] {
        assert!(refusal(mission).contains(cause), "{}", refusal(mission));
    }
}

const TABLES: [&str; 5] = ["", "", "table: 12x6 ft", "table: 500 mm", "table: 8x5 ft\nfrontage: 60 mm"];

fn assert_everyone_has_room(game: &Game) {
    let plan = &game.plan;
    let groups = &game.mission.layout.groups;
    let table = Rect::new(0.0, 0.0, plan.width, plan.depth).inflate(1e-6, 1e-6);
    let zone = |group: &TableGroup| group.zone(&plan.zones).map(|zone| zone.bounds.rect());
    for side in Side::BOTH {
        let mut numbers: Vec<u32> = game.mission.layout.groups_of(side).flat_map(|it| it.units.clone()).collect();
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(game.armies[side].units.iter().map(|unit| unit.number)));
    }
    for group in groups {
        let place = group.place(&plan.zones);
        let mut shores = plan.pieces.iter().filter(|piece| piece.form == Form::Edge);
        assert!(table.contains_rect(place) && !shores.any(|it| distance(it.bounds.rect().inset(-0.01), place) == 0.0));
        let Some(own) = zone(group) else { continue };
        let ranks = (own.height() / (plan.frontage / 2.0)) as usize;
        assert!(ranks * (own.width() / plan.frontage + 1e-6) as usize >= group.units.len(), "{group:?}");
        let enemy = groups.iter().filter(|other| other.side != group.side).filter_map(zone);
        assert!(enemy.into_iter().all(|theirs| distance(own, theirs) > 0.0), "{group:?}");
    }
}

/// By foot that march straight there, with a turn in hand.
fn assert_every_goal_is_in_reach(game: &Game, mission: &Mission, pace: f64) {
    let layout = &game.mission.layout;
    let turns = f64::from(game.mission.turns.unwrap());
    let arrives = |group: &TableGroup, goal: Rect| {
        let start = group.entry().map_or(0, |entry| entry.latest() - 1);
        f64::from(start) + (distance(group.place(&game.plan.zones), goal) - layout.reach).max(0.0) / pace < turns - 1.0
    };
    for side in Side::BOTH {
        assert!(layout.objectives.iter().all(|it| layout.groups_of(side).any(|group| arrives(group, it.spot()))));
    }
    if let Some(exit) = &layout.exit {
        let in_time = layout.groups_of(exit.side).filter(|group| arrives(group, exit.stretch.line));
        let in_time: usize = in_time.map(|group| group.units.len()).sum();
        let army = game.armies[exit.side].units.len() as u64;
        let needed = mission.tests().map(|test| if let Test::Leave(_, share) = test { share.of(army) } else { 0 });
        assert!(f64::from(exit.opens) < turns && in_time as u64 >= needed.max().unwrap());
    }
    assert!(layout.groups.iter().filter_map(TableGroup::entry).all(|entry| f64::from(entry.latest()) < turns));
}

fn assert_the_endings_agree(game: &Game, mission: &Mission, us: Side) {
    let endings = &game.mission.endings;
    let conditions: BTreeSet<&str> = endings.iter().map(|ending| &*ending.condition).collect();
    assert_eq!(conditions.len(), endings.len(), "{endings:#?}");
    assert_eq!(endings.last().unwrap().condition, "Otherwise");
    let layout = &game.mission.layout;
    // Nobody can end the game where he stands.
    for test in mission.endings.values().flat_map(|ending| &ending.tests) {
        if let Test::Hold(party, 1) = test {
            let mut zones = layout.groups_of(party.side(us)).filter_map(|group| group.zone(&game.plan.zones));
            assert!(zones.all(|zone| distance(zone.bounds.rect(), layout.objectives[0].spot()) > layout.reach));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 16, max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_mission_can_be_set_up_and_finished_on_any_table(
        (rules, attacker, defender) in any_battle(),
        country in select(Terrain::ALL.to_vec()),
        us in select(Side::BOTH.to_vec()),
        owned in select(TABLES.to_vec()),
        seed in 0..1000u64,
    ) {
        for mission in Book::ours().missions().iter().filter(|mission| !mission.is_pitched()) {
            println!("{}", mission.name);
            let fixture = Fixture::new(rules, &attacker, &defender);
            let usual = fixture.profile.clone();
            let game = played(fixture, mission, us, country, owned, seed);
            let pace = usual.measure.of(usual.pace()) * game.plan.frontage / usual.measure.of(usual.frontage);
            assert_everyone_has_room(&game);
            assert_every_goal_is_in_reach(&game, mission, pace);
            assert_the_endings_agree(&game, mission, mission.when.we_are.unwrap_or(us));
        }
    }
}
