//! Imaginary worlds, scenarios that the program writes, and any rules on any map.

use std::collections::HashSet;

use anabasis::atlas::Atlas;
use anabasis::conformance::audited_play;
use anabasis::engine::{Level, Module, Record, Stage, Stream};
use anabasis::model::{Crossing, Map, Terrain, name};
use anabasis::rules::modules;
use anabasis::scenario::advise;
use anabasis::scenario::generator::{Draft, DraftPower, WorldRequest, army_for, charts, generate, share_out};
use anabasis::scenario::{Source, built_ins};
use rayon::prelude::*;

use crate::extent;
use crate::program::Folder;

fn first_module() -> Module {
    modules().next().unwrap()
}

fn world(regions: usize, seed: u64) -> Draft {
    generate(first_module(), WorldRequest { regions, powers: None, seed }).unwrap()
}

fn worlds() -> impl Iterator<Item = (usize, Draft)> {
    (6..40).chain([90, 200, 2000]).map(|regions| (regions, world(regions, regions as u64)))
}

fn crossings(map: &Map, by: Crossing) -> usize {
    map.regions.iter().flat_map(|region| &region.links).filter(|link| link.by == by).count() / 2
}

#[test]
fn a_world_has_the_regions_asked_for_all_joined_up_and_named_apart() {
    for (regions, draft) in worlds() {
        let map = &draft.source("world").load(&[]).unwrap().setup.map;
        let names: HashSet<String> = map.regions.iter().map(|region| name::fold(&region.name)).collect();
        assert_eq!((names.len(), map.parts(Crossing::Sea).len()), (regions, 1));
        assert!(names.iter().all(|name| name.len() <= 16), "{names:?}");
    }
}

#[test]
fn powers_are_of_one_size_each_in_one_piece_and_hold_most_of_the_world() {
    for (regions, Draft { map, powers, .. }) in worlds() {
        for power in &powers {
            assert_eq!(power.holds.len(), powers[0].holds.len(), "{regions} regions");
            assert_eq!(map.only(&power.holds).parts(Crossing::Sea).len(), 1, "{regions} regions");
            assert!(map.marches([power.holds[0]], |_, _| true).distance(powers[0].holds[0]).is_some());
        }
        assert!(2 * powers.len() * powers[0].holds.len() >= regions, "{regions} regions");
    }
}

#[test]
fn a_large_world_has_every_terrain_and_every_kind_of_crossing() {
    let map = world(200, 1).map;
    assert!(Terrain::ALL.iter().all(|&terrain| map.regions.iter().any(|region| region.terrain == terrain)));
    assert!(crossings(&map, Crossing::Strait) > 0 && crossings(&map, Crossing::Sea) > 0);
}

/// Scattered at random, seven terrains would agree across about one border in five.
#[test]
fn terrain_lies_in_belts() {
    let map = world(200, 2).map;
    let sides = || map.regions.iter().flat_map(|here| here.links.iter().map(move |link| (here.terrain, link.to)));
    let alike = sides().filter(|&(terrain, there)| map.regions[there].terrain == terrain).count();
    assert!(5 * alike > 2 * sides().count());
}

#[test]
fn the_picture_shows_nearly_every_border_of_a_world() {
    let map = world(60, 3).map;
    let touching = Atlas::grow(&map).touching();
    let shown = touching.iter().filter(|&&(one, other)| map.crossing(one, other) == Some(Crossing::Land)).count();
    assert!(20 * shown >= 19 * crossings(&map, Crossing::Land));
}

#[test]
fn a_seed_gives_one_world_and_another_seed_another() {
    let names = |seed| world(30, seed).map.regions.iter().map(|region| region.name.clone()).collect::<Vec<_>>();
    assert_eq!(world(30, 7).to_string(), world(30, 7).to_string());
    assert_ne!(names(7), names(8));
}

#[test]
fn any_name_stays_text() {
    let names = [
        "No",
        "null",
        "~",
        "1805",
        "1e3",
        "0x1F",
        ".inf",
        "a: b",
        "x #y",
        "[z]",
        "{q}",
        "*star",
        "&and",
        "!bang",
        "- dash",
        "\"",
        "it's",
        "back\\slash",
        "One, Two",
        "<<",
        "%",
        "@",
        "|",
        ">",
        "Ōsaka 大阪",
        "a\u{2028}b",
        "? what",
        "007",
    ];
    let mut draft = world(names.len(), 1);
    draft.map.regions.iter_mut().zip(names).for_each(|(region, name)| region.name = name.to_owned());
    (draft.title, draft.powers[0].name, draft.powers[0].leader) =
        ("War: #1".into(), "True".into(), Some("*, Jr".into()));
    let setup = draft.source("world").load(&[]).unwrap().setup;
    assert_eq!(setup.map.regions.iter().map(|region| region.name.as_str()).collect::<Vec<_>>(), names);
    assert_eq!(
        [&setup.title, &setup.powers.first().unwrap().name, &*setup.leaders.first().unwrap().name],
        ["War: #1", "True", "*, Jr"]
    );
}

#[test]
fn generate_keeps_a_file_that_is_there_and_refuses_sizes_past_its_limits() {
    let folder = Folder::empty();
    folder.ok("generate --seed 1 -o world.yaml");
    folder.refuses("generate --seed 2 -o world.yaml", "is there already");
    assert_eq!(folder.read("world.yaml"), folder.ok("generate --seed 1 -o -"));
    folder.ok("generate --seed 2 -o world.yaml --force");
    assert_eq!(folder.read("world.yaml"), folder.ok("generate --seed 2 -o -"));
    for past in ["--regions 5", "--regions 2001", "--regions 6 --powers 4", "--powers 1"] {
        folder.refuses(&format!("generate {past} -o -"), "cannot have");
    }
}

fn gives_battles_and_conforms(draft: &Draft, map: &str) {
    let source = draft.source(&format!("{} on {map}", draft.module.about.name));
    let scenario = source.clone().load(&[]).unwrap_or_else(|refusal| panic!("{refusal}"));
    let is_battle =
        |record: &Record| matches!(record, Record::Battle(news) if matches!(news.stage, Stage::Announced { .. }));
    for seed in 1..=extent::either(1, 3) {
        let battles =
            audited_play(&scenario, Level::Standard, seed, 40).iter().filter(|(_, record)| is_battle(record)).count();
        assert!(battles >= 2, "{} gives {battles} battles under seed {seed}", source.file);
    }
    extent::case(&source, 1).check();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_module_plays_on_every_built_in_map() {
    let charts = charts();
    let all = charts.iter().flat_map(|chart| modules().map(move |module| (chart, module)));
    // A step that shares no factor with the number of modules brings each of them up.
    let games: Vec<_> = all.step_by(extent::either(6, 1)).collect();
    games.into_par_iter().for_each(|(chart, module)| {
        let power = |(holds, name): (Vec<_>, &str)| DraftPower {
            name: name.to_owned(),
            army: army_for(anabasis::model::Period::ancient(), &chart.map, &holds, 0).to_owned(),
            holds,
            ..DraftPower::default()
        };
        let holdings = share_out(&chart.map, 3, &mut Stream::numbered(1, 0));
        let powers = holdings.into_iter().zip(["Red", "Green", "Blue"]).map(power).collect();
        gives_battles_and_conforms(&Draft { powers, ..chart.draft(module) }, chart.name);
    });
}

fn every_module_plays_on_a_world_of(regions: usize) {
    for module in modules() {
        let draft = generate(module, WorldRequest { regions, powers: None, seed: 1 }).unwrap();
        gives_battles_and_conforms(&draft, &format!("{regions} regions"));
    }
}

#[test]
fn every_module_plays_on_a_world_of_12_regions() {
    every_module_plays_on_a_world_of(12);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_module_plays_on_a_larger_world() {
    every_module_plays_on_a_world_of(extent::either(30, 90));
}

const CLUB: &str = include_str!("../cases/club.yaml");

fn advice_on(text: &str) -> Vec<String> {
    advise(&Source { file: "mine.yaml".to_owned(), text: text.to_owned() }.load(&[]).unwrap())
}

/// Some advice says this, on the line that has `there` in it.
#[track_caller]
fn advises(text: &str, there: &str, words: &str) {
    let advice = advice_on(text);
    let line = 1 + text.lines().position(|line| line.contains(there)).unwrap();
    let start = format!("mine.yaml, line {line}: ");
    assert!(advice.iter().any(|advice| advice.starts_with(&start) && advice.contains(words)), "{advice:#?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn sound_scenarios_get_no_advice() {
    let sources = built_ins().into_iter().map(|scenario| Source::find(&scenario.name).unwrap());
    let texts = sources.map(|source| source.text).chain([CLUB.to_owned(), world(90, 1).to_string()]);
    assert_eq!(texts.flat_map(|text| advice_on(&text)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_region_with_no_way_to_it_is_pointed_out() {
    advises(&CLUB.replace(", sea: [Epirus]", ""), "  Epirus:", "Epirus cannot be reached");
}

#[test]
fn a_shared_sea_is_a_way_to_a_region() {
    let text =
        CLUB.replace("sea: [Epirus]", "coasts: [Adriatic]").replace("lon: 20.8", "lon: 20.8, coasts: [Adriatic]");
    assert_eq!(advice_on(&format!("{text}seas: [Adriatic]\n")), [""; 0]);
}

#[test]
fn a_power_that_no_rival_can_reach_is_pointed_out() {
    advises(&CLUB.replace(", borders: [Numidia]", ""), "  Numidians:", "The Numidians can never be attacked");
    let passive = CLUB.replace("aggression:", "active: no\n    aggression:").replacen("active: no", "active: yes", 1);
    advises(&passive, "  Rome:", "no other power is active");
}

#[test]
fn an_army_that_the_rule_set_cannot_field_is_pointed_out() {
    advises(&CLUB.replace("8xWb", "38xWb"), "  Gauls:", "has 42 elements, and DBA fields from 4 to 16");
    advises(&CLUB.replace("1xCv (Gen), 2xLCh, 8xWb, 1xPs", "6 squadrons"), "  Gauls:", "nothing that can stand");
}

#[test]
fn an_event_that_cannot_happen_is_pointed_out() {
    let events = "events:\n  - { turn: 3, dies: Brennus }\n  - { turn: 2, dies: Brennus }\n  - { turn: 99, news: Late }\n  \
                  - { turn: 4, power: Rome, war: [Gauls], peace: [Gauls] }\n";
    let text = CLUB.replace("holds: [Gaul]", "holds: [Gaul]\n    leader: Brennus") + events;
    advises(&text, "turn: 3", "Brennus cannot die again");
    advises(&text, "turn: 99", "will never happen");
    advises(&text, "turn: 4", "war with the Gauls can never begin");
}

#[test]
fn links_that_disagree_with_the_picture_are_pointed_out() {
    let text = CLUB.replace("[Gaul, Magna Graecia]", "[Numidia, Magna Graecia]");
    advises(&text, "  Latium:", "Latium borders Numidia, but on the map they lie well apart");
    advises(&text, "  Latium:", "Latium touches Gaul on the map");
}

#[test]
fn a_point_far_out_at_sea_is_pointed_out() {
    advises(&CLUB.replace("lat: 39.6, lon: 20.8", "lat: 35.0, lon: 18.5"), "  Epirus:", "far out at sea");
}

#[test]
fn advice_is_no_fault() {
    let said = Folder::empty().write("mine.yaml", CLUB.replace(", sea: [Epirus]", "")).ok("check mine.yaml");
    assert!(said.contains("Epirus cannot be reached"), "{said}");
}

#[test]
fn with_no_terminal_setup_names_generate() {
    Folder::empty().refuses("setup", "anabasis generate");
}

/// Runs `setup`, and sends each prompt its keys.
#[cfg(unix)]
fn set_up(folder: &Folder, answers: &[(&str, &str)]) {
    let mut command = std::process::Command::new("/bin/sh");
    // With no path, there is no viewer to open the map in.
    command.args(["-c", "stty cols 120 rows 50; PATH= exec \"$0\" setup", env!("CARGO_BIN_EXE_anabasis")]);
    command.current_dir(folder.path("")).env("NO_COLOR", "1");
    let mut terminal = rexpect::session::spawn_command(command, Some(120_000)).unwrap();
    for (prompt, keys) in answers {
        terminal.exp_string(&format!("? {prompt}")).unwrap();
        terminal.send(keys).and_then(|_| terminal.flush()).unwrap();
    }
    terminal.exp_eof().unwrap();
}

#[cfg(unix)]
#[test]
fn a_napoleonic_campaign_under_other_rules_starts_in_sixteen_answers_with_each_power_at_home() {
    let folder = Folder::empty();
    let answers: [_; 16] = [
        ("Which campaign rules?", "\r"),
        ("Which period?", "napoleonic\r"),
        ("Which rules do you fight", "other rules\r"),
        ("What are the rules called?", "Eagles\r"),
        ("How big is the table?", "\r"),
        ("How wide is one unit?", "4 in\r"),
        ("How far do infantry move", "2BW\r"),
        ("How many units", "\r"),
        ("How much of an army", "\r"),
        ("Where is it fought?", "Europe\r"),
        ("How much of it?", "\r"),
        ("Which powers are at war?", "Russia, France and Austria\r"),
        ("Start with these", "\r"),
        ("Which power is yours?", "\r"),
        ("What shall its folder", "war\r"),
        ("What now?", "\x03"),
    ];
    set_up(&folder, &answers);
    let setup = Source::find(&folder.path("campaign.yaml").display().to_string()).unwrap().load(&[]).unwrap().setup;
    let seats: Vec<&str> = setup.powers.iter().map(|power| setup.region(power.holds[0])).collect();
    assert_eq!(seats, ["Muscovy", "Paris", "Austria"]);
    assert!(folder.ok("-C war sheet --format md -o -").contains("Eagles, on 6 × 4 ft"));
}

#[cfg(unix)]
#[test]
fn the_wizard_makes_a_campaign_of_typed_regions_and_esc_goes_back() {
    let folder = Folder::empty();
    let answers = [
        ("Which campaign rules?", "\r"),
        ("Which period?", "\r"),
        ("Which rules do you fight", "\r"),
        ("Where is it fought?", "type in\r"),
        ("Region 1:", "No, 35.5, 136.8\r"),
        ("Region 2:", "Slip\r"),
        ("Region 3:", "\x1b"),
        ("Region 2:", "Kai: east, 35.7, 138.6, hilly\r"),
        ("Region 3:", "\r"),
        ("Are these links right?", "\r"),
        ("Which powers are at war?", "Odo, #2\r"),
        ("Start with these", "\x1b"),
        ("Which powers are at war?", "\x7f\x7f\x7f\x7f\x7fa, #2\r"),
        ("Start with these", "Ruler of Oda\r"),
        ("Who rules Oda?", "Nobunaga, Nobutada\r"),
        ("Start with these", "Title\r"),
        ("What is the campaign called?", "Sengoku\r"),
        ("Start with these", "First year\r"),
        ("In what year", "AD 1560\r"),
        ("Start with these", "Save it\r"),
        ("What shall its file", "\r"),
        ("Start the campaign now?", "\r"),
        ("Which power is yours?", "\r"),
        ("What shall its folder", "\r"),
        ("What now?", "\x03"),
    ];
    set_up(&folder, &answers);
    let status = folder.json("-C sengoku status --json");
    let holder = |region: &str| status["powers"].as_array().unwrap().iter().find(|power| power["regions"][0] == region);
    assert_eq!([&holder("No").unwrap()["name"], &holder("Kai: east").unwrap()["name"]], ["Oda", "#2"]);
    assert!(status["date"] == "AD 1560" && folder.path("sengoku.png").is_file());
}
