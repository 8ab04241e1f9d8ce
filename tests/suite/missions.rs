//! Missions, weather and names, as a campaign deals them out and keeps them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anabasis::campaign::{BattleFile, Campaign, Fate, Options, Span};
use anabasis::model::{Outcome, Side, Situation};
use anabasis::scenario::Source;
use anabasis::tabletop::mission::Book;
use serde_json::Value;

use crate::extent;
use crate::program::Folder;
use crate::saves::saved;
use crate::served::Table;

const OWN_FILE: &str = "\
without: Rain
missions:
  Cattle raid:
    chance: 100
    when: { situation: field, we are: attacker }
    why: \"{us want} {their} cattle.\"
    objectives:
      the byre: { across: 50, up: 80 }
    endings:
      lifted: { if: we hold 1, result: us }
    at nightfall:
      empty-handed: { result: them }
    weaker side: Be quick.
";

fn battles(folder: &Folder) -> Vec<BattleFile> {
    Campaign::open(&folder.path("")).unwrap().referee().battles(&Span::ALL).unwrap()
}

fn first_battle(folder: &Folder) -> Value {
    folder.status()["battles"][0].clone()
}

/// Over as many campaigns as that takes, none of which repeats a name.
fn sixty_missions(scenario: &str) -> BTreeMap<String, usize> {
    let mut missions = Vec::new();
    for seed in 1.. {
        let options = Options { seed: Some(seed), ..Options::default() };
        let mut campaign = Campaign::in_memory(Source::find(scenario).unwrap(), &options).unwrap();
        let mut files = Vec::new();
        while missions.len() + files.len() < 60 && !campaign.referee().is_over() {
            campaign.run(Some(4)).unwrap();
            files = campaign.referee().battles(&Span::ALL).unwrap();
        }
        let names: BTreeSet<&str> = files.iter().map(|file| &*file.title).collect();
        assert_eq!(names.len(), files.len(), "{scenario}");
        missions.extend(files.into_iter().map(|file| file.mission.mission));
        if missions.len() >= 60 {
            break;
        }
    }
    let mut counts = BTreeMap::new();
    missions.into_iter().take(60).for_each(|mission| *counts.entry(mission).or_default() += 1);
    counts
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn sixty_battles_of_any_scenario_have_eight_missions_and_none_over_45_per_cent() {
    for scenario in extent::scenarios() {
        let counts = sixty_missions(&scenario.name);
        assert!(counts.len() >= 8 && counts.values().all(|&count| count <= 27), "{}: {counts:?}", scenario.name);
    }
}

#[test]
fn as_published_every_battle_is_pitched_and_every_day_fair() {
    for switch in ["--as-published", "--set missions=off"] {
        let folder = Folder::campaign(&format!("six-kingdoms --seed 1 {switch}"));
        folder.ok("run --turns 4");
        let is_plain =
            |file: &BattleFile| file.offers.len() == 1 && file.mission.is_pitched() && file.weather == "Fair";
        assert!(battles(&folder).iter().all(is_plain));
        assert!(folder.ok("rules").contains("Missions (house). It is off."));
    }
}

#[test]
fn missions_change_nothing_in_a_diced_campaign() {
    let [with, without] = ["on", "off"].map(|missions| {
        let folder = Folder::campaign(&format!("hispania --seed 3 --set missions={missions}"));
        folder.ok("run --turns 3");
        folder.ok("ledger --referee -o -")
    });
    assert_eq!(with, without);
}

#[test]
fn a_sheet_is_the_same_after_undo_and_replay() {
    let folder = Folder::campaign("six-kingdoms --seed 1");
    folder.ok("run --turns 2");
    let sheet = folder.ok("sheet --format md -o -");
    folder.ok("undo");
    folder.ok("run --turns 2");
    assert_eq!(folder.ok("sheet --format md -o -"), sheet);
}

#[test]
fn the_players_may_take_another_mission_which_is_kept_with_the_battle() {
    let folder = Folder::campaign("six-kingdoms --seed 1");
    let drawn = first_battle(&folder);
    let other = drawn["other_missions"][0].as_str().unwrap();
    folder.refuses("field --mission Picnic", "“Picnic” is not on offer");
    folder.ok("field --mission pitched");
    assert_eq!(first_battle(&folder)["mission"], "Pitched battle");
    folder.ok("field --mission 2");
    let taken = first_battle(&folder);
    assert_eq!([&taken["title"], &taken["weather"]], [&drawn["title"], &drawn["weather"]]);
    folder.ok("run --turns 3");
    assert!(folder.ok(&format!("sheet {} --format md -o -", drawn["id"])).contains(&format!("## {other}")));
}

#[test]
fn a_players_own_missions_are_checked_drawn_and_kept_in_the_journal() {
    let folder = Folder::empty();
    folder.write("war.yaml", folder.ok("scenarios six-kingdoms") + "missions: mine.yaml\n");
    folder.write("mine.yaml", OWN_FILE.replace("we hold 1", "we hold 2"));
    folder.refuses("check war.yaml", "mine.yaml, line 3: An ending needs more objectives than there are.");
    folder.write("mine.yaml", OWN_FILE).ok("new war.yaml war --seed 1");
    ["mine.yaml", "war/mine.yaml"].iter().for_each(|file| std::fs::remove_file(folder.path(file)).unwrap());
    folder.ok("-C war run --turns 6");
    let files = Campaign::open(&folder.path("war")).unwrap().referee().battles(&Span::ALL).unwrap();
    let raid = files.iter().find(|file| file.mission.mission == "Cattle raid").unwrap();
    assert!(folder.ok(&format!("-C war sheet {} --format md -o -", raid.number)).contains("holds the byre"));
    assert!(files.iter().all(|file| file.weather != "Rain"));
}

/// Battle 1 is a cattle raid, in which “lifted” is the attacker's win and “empty-handed” the defender's.
fn raid() -> Folder {
    let folder = Folder::empty();
    let others = Book::ours().missions().iter().map(|mission| &*mission.name).collect::<Vec<_>>().join(", ");
    folder.write("files/war.yaml", folder.ok("scenarios six-kingdoms") + "missions: mine.yaml\n");
    folder.write("files/mine.yaml", OWN_FILE.replace("without: Rain", &format!("without: {others}")));
    folder.ok("new files/war.yaml war --seed 1");
    folder
}

fn recorded(folder: &Path) -> (Option<String>, Option<Outcome>) {
    let campaign = Campaign::open(folder).unwrap();
    let slip = campaign.referee().recorded_slip(&campaign.referee().battle(Some(1)).unwrap()).unwrap().unwrap();
    (slip.ending, slip.report.outcome)
}

#[test]
fn an_ending_is_the_result_and_is_remembered_through_undo_and_correction() {
    let folder = raid();
    let war = folder.path("war");
    let lifted = (Some("Lifted".to_owned()), Some(Outcome::Won(Side::Attacker)));
    folder.refuses("-C war result 1 --ending stolen", "It ends as “Lifted” or “Empty-handed”.");
    folder.ok("-C war result 1 --ending LIFTED");
    assert_eq!(recorded(&war), lifted);
    folder.ok("-C war undo");
    assert_eq!(recorded(&war), lifted);
    folder.ok("-C war redo");
    folder.ok("-C war amend 1 --note Moo");
    assert_eq!(recorded(&war), lifted);
    folder.ok("-C war amend 1 --ending empty-handed");
    assert_eq!(recorded(&war), (Some("Empty-handed".to_owned()), Some(Outcome::Won(Side::Defender))));
    folder.ok("-C war amend 1 --draw");
    assert_eq!(recorded(&war), (None, Some(Outcome::Draw)));
}

#[test]
fn the_browser_takes_another_mission_and_an_ending() {
    let files = raid();
    let table =
        Table::of(Source::find(files.path("files/war.yaml").to_str().unwrap()).unwrap(), Options::default(), false);
    let seal = table.host.slip_seal(1);
    for (mission, has_endings) in [("2", false), ("1", true)] {
        assert_eq!(table.host.slip("mission", 1, &seal, &[("mission", mission)]).status, 303);
        assert_eq!(table.host.read("battle?id=1").contains("ending:Lifted"), has_endings);
    }
    assert_eq!(table.host.slip("result", 1, &seal, &[("verdict", "ending:Lifted")]).status, 303);
    assert_eq!(recorded(table.folder.path()), (Some("Lifted".to_owned()), Some(Outcome::Won(Side::Attacker))));
}

#[test]
fn the_story_so_far_recalls_the_last_meeting_by_its_name() {
    let folder = Folder::campaign("hispania --seed 1");
    folder.ok("run --turns 3");
    let files = battles(&folder);
    let last = files.last().unwrap();
    let before = files.iter().rfind(|file| file.battle.key.turn < last.battle.key.turn).unwrap();
    let sheet = folder.ok(&format!("sheet {} --format md -o -", last.number));
    assert!(sheet.contains("They last met") && sheet.contains(&format!("at the {} ", before.title)), "{sheet}");
}

#[test]
fn a_fight_at_sea_has_ships_and_a_mission_of_its_own() {
    let folder = Folder::campaign("successors --seed 2");
    folder.ok("run --turns 20");
    let file = battles(&folder).into_iter().find(|file| file.battle.key.situation == Situation::Sea).unwrap();
    let sheet = folder.ok(&format!("sheet {} --format md -o -", file.number));
    assert!(!file.mission.is_pitched() && sheet.contains("Ships with"), "{sheet}");
}

#[test]
fn a_hubris_sheet_gives_one_rule_for_victory() {
    let folder = Folder::campaign("hubris --seed 1 --set missions=off");
    folder.ok("run --turns 2");
    let sheet = folder.ok(&format!("sheet {} --format md -o -", battles(&folder)[0].number));
    assert_eq!((sheet.matches("wholly Routed").count(), sheet.contains("more than the enemy")), (1, false), "{sheet}");
}

#[test]
fn a_battle_announced_in_format_1_stays_a_pitched_battle_under_its_old_title() {
    let folder = saved("dies-martis-club");
    let before = battles(&folder);
    folder.ok("run --turns 12");
    let (old, new): (Vec<_>, Vec<_>) = battles(&folder).into_iter().partition(|it| it.number <= before.len() as u32);
    assert!(!old.is_empty() && old.iter().all(|file| file.mission.is_pitched() && file.title.contains(" in ")));
    assert!(new.iter().any(|file| !file.mission.is_pitched()));
}

#[test]
fn a_points_battle_announced_in_format_1_keeps_its_units_and_their_prices() {
    let sheet = saved("dies-martis-played").ok("sheet 1 --format md -o -");
    let units: Vec<&str> = sheet.lines().filter(|line| line.contains(" pts")).collect();
    assert_eq!(units, include_str!("../saves/format-1/dies-martis-played.units.txt").lines().collect::<Vec<_>>());
}

#[test]
fn the_units_that_a_small_table_has_no_room_for_are_listed_apart_from_their_command() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set tabletop=hail-caesar");
    folder.write("collection.yaml", "table: 2x2 ft\nfrontage: 6 in\n").ok("field --mission \"Break through\"");
    let sheet = folder.ok("sheet --format md -o -");
    assert!(sheet.contains("tail of the") && sheet.contains("Tail of the"), "{sheet}");
}

#[test]
fn a_battle_knows_beforehand_whether_its_beaten_defender_will_have_a_retreat() {
    let folder = Folder::campaign("hubris --seed 2");
    folder.ok("run --turns 11");
    let files = battles(&folder);
    let mut seen = BTreeSet::new();
    for story in folder.json("log --search retreat --json").as_array().unwrap() {
        let Some(file) = files.iter().find(|file| story["battle"] == file.number) else { continue };
        if matches!(&file.fate, Fate::Decided { result, .. } if result.outcome == Outcome::Won(Side::Attacker)) {
            assert_eq!(file.is_cornered, story["text"].as_str().unwrap().contains("nowhere to retreat"), "{story}");
            seen.insert(file.is_cornered);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn a_battle_keeps_the_ground_that_it_was_fought_over_when_the_rule_set_changes() {
    let folder = Folder::campaign("six-kingdoms --seed 1 --set tabletop=dba");
    let game = |number| {
        let campaign = Campaign::open(&folder.path("")).unwrap();
        let file = campaign.referee().battle(Some(number)).unwrap();
        serde_json::to_value(campaign.referee().table_game(&file).unwrap()).unwrap()
    };
    let (first, second) = (game(1), game(2));
    folder.ok("result 1 --draw");
    folder.ok("reload --set tabletop=hail-caesar");
    let relaid = game(2);
    assert_ne!(relaid, second);
    folder.ok("result 2 --draw");
    folder.ok("run --turns 1");
    folder.ok("reload --set tabletop=triumph");
    assert_eq!([&game(1)["plan"], &game(2)["plan"]], [&first["plan"], &relaid["plan"]]);
    folder.ok("amend 1 --draw --note Rain --yes");
    assert_eq!([&game(1)["plan"], &game(2)["plan"]], [&first["plan"], &relaid["plan"]]);
}

#[test]
fn a_mission_that_either_side_may_lead_calls_neither_the_attacker_or_the_defender() {
    for file in std::fs::read_dir("campaigns/missions").unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        if text.starts_with("missions:") && !text.contains("we are:") {
            assert!(!text.contains("attacker") && !text.contains("defender"), "{text}");
        }
    }
}

#[test]
fn a_sheet_for_equal_armies_has_no_weaker_side() {
    let sheet = Folder::campaign("sengoku --seed 13903883562886695698").ok("sheet 1 --format md -o -");
    assert!(sheet.contains("Flank march") && !sheet.contains("For the weaker side"), "{sheet}");
}
