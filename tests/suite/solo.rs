//! The solo opponent and its companion, through the command line.

use std::collections::BTreeMap;

use anabasis::campaign::{Campaign, Options, Span};
use anabasis::model::Side;
use anabasis::scenario::Source;
use serde_json::Value;

use crate::program::Folder;
use crate::served::Table;

/// At the first turn of battle 1, with the companion playing both sides.
fn begun(new: &str) -> Folder {
    let folder = Folder::campaign(new);
    folder.ok("companion 1 --begin=both");
    folder.ok("companion 1 --next");
    folder
}

fn page(folder: &Folder) -> Value {
    folder.json("companion 1 --json")
}

/// The flag that ticks the last so many of a side's boxes on the sheet.
fn losing(page: &Value, list: usize, count: usize) -> String {
    let list = &page["form"]["lists"][list];
    let units = list["items"].as_array().unwrap().iter().filter(|item| item["is_unit"] == true);
    let mut boxes: Vec<&str> =
        units.rev().map(|item| item["key"].as_str().unwrap().trim_end_matches(char::is_lowercase)).collect();
    boxes.dedup();
    boxes.truncate(count);
    format!("--tick \"{}={}\"", list["key"].as_str().unwrap(), boxes.join(","))
}

fn take_all_advice(folder: &Folder) {
    let mut campaign = Campaign::open(&folder.path("")).unwrap();
    while campaign.referee().question().is_some() {
        campaign.answer(None).unwrap();
    }
}

#[test]
fn a_game_ends_with_its_slip_filled_in_and_outlasts_undo_and_a_correction() {
    let folder = begun("six-kingdoms --seed 1 --set missions=off");
    let first = page(&folder);
    folder.refuses("companion --record", "no finished game");
    folder.ok(&format!("companion --next --answer fighting {} {}", losing(&first, 0, 1), losing(&first, 1, 4)));
    let over = page(&folder);
    assert_eq!(over["finish"]["outcome"]["won"], "attacker");
    let plan = folder.json("sheet --solo=both --json")[0]["plan"].as_str().unwrap().to_owned();
    let defender = folder.side("defender");
    folder.ok("companion --record");
    let report = folder.ok("chronicle --format md -o -");
    assert!(
        report.contains(&format!("plan was to {plan}.")) && report.contains("In turn 1 the armies met"),
        "{report}"
    );
    assert!(report.contains("4-1"), "{report}");

    folder.ok("undo");
    assert_eq!(page(&folder), over);
    folder.ok("redo");
    folder.ok(&format!("amend 1 --winner \"{defender}\" --yes"));
    assert_eq!(page(&folder), over);
    folder.refuses("companion 1 --back", "already has a result");
}

#[test]
fn the_losses_that_are_ticked_are_the_campaigns_under_every_kind_of_slip() {
    for scenario in ["hispania", "decimo", "dies-martis", "hubris-example"] {
        let [played, typed] =
            [(); 2].map(|()| Folder::campaign(&format!("{scenario} --seed 1 --play all --set missions=off")));
        [&played, &typed].into_iter().for_each(take_all_advice);
        played.ok("companion --begin=both");
        played.ok("companion --next");
        let first = played.json("companion --json");
        let ticks = [losing(&first, 0, 2), losing(&first, 1, 1)].join(" ");
        played.ok(&format!("companion --stop {ticks}"));
        played.ok("companion --record");
        typed.ok(&format!("result --draw {}", ticks.replace("--tick", "--lost")));
        [&played, &typed].into_iter().for_each(take_all_advice);
        assert_eq!(played.ok("ledger --referee -o -"), typed.ok("ledger --referee -o -"), "{scenario}");
    }
}

#[test]
fn a_game_waits_while_its_battle_has_another_mission() {
    let folder = begun("six-kingdoms --seed 1");
    let first = page(&folder);
    folder.ok("field --mission 2");
    assert!(folder.ok("companion").contains("It is kept"));
    folder.ok("undo");
    assert_eq!(page(&folder), first);
}

#[test]
fn a_mistake_is_refused_and_changes_nothing() {
    let folder = begun("six-kingdoms --seed 1 --set missions=off");
    let first = page(&folder);
    let attacker = folder.side("attacker");
    folder.refuses("companion --begin", "already playing");
    folder.refuses("companion --next --answer fihgting", "is not an answer");
    folder.refuses(&format!("companion --next --tick \"{attacker}=99\""), "is not on the list");
    folder.refuses("companion --play-on", "not over");
    assert_eq!(page(&folder), first);
}

#[test]
fn a_players_plans_are_checked_and_kept() {
    let folder = Folder::empty();
    let manual = std::fs::read_to_string("docs/solo.md").unwrap();
    let plans = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    folder.write("mine.yaml", plans.replace("task: drive the wedge", "task: drive a wedge"));
    let scenario = std::fs::read_to_string("campaigns/six-kingdoms.yaml").unwrap();
    folder.write("war.yaml", format!("{scenario}\nplans: mine.yaml\nmissions: off\n"));
    folder.refuses("check war.yaml", "is not a task");
    folder.write("mine.yaml", plans);
    folder.ok("new war.yaml war --seed 1");
    std::fs::remove_file(folder.path("mine.yaml")).unwrap();
    assert!(folder.ok("-C war sheet --solo=both --json").contains("form a boar's snout"));
}

/// The plans of both sides in sixty battles of `six-kingdoms`.
fn sixty_battles() -> Vec<Value> {
    let mut secrets = Vec::new();
    for seed in 1.. {
        let options = Options { seed: Some(seed), ..Options::default() };
        let mut campaign = Campaign::in_memory(Source::find("six-kingdoms").unwrap(), &options).unwrap();
        campaign.run(Some(8)).unwrap();
        for file in campaign.referee().battles(&Span::ALL).unwrap() {
            let solo = campaign.referee().solo(&file).unwrap();
            secrets.extend(Side::BOTH.map(|side| serde_json::to_value(solo.secrets(side)).unwrap()));
            if secrets.len() == 120 {
                return secrets;
            }
        }
    }
    unreachable!()
}

#[test]
fn over_sixty_battles_no_power_uses_one_plan_more_than_60_per_cent_of_the_time() {
    let mut powers: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
    for secrets in sixty_battles() {
        *powers.entry(secrets["power"].to_string()).or_default().entry(secrets["plan"].to_string()).or_default() += 1;
    }
    assert_eq!(powers.len(), 6);
    for (power, plans) in powers {
        println!("{power}: {plans:?}");
        assert!(plans.values().all(|count| 100 * count <= 60 * plans.values().sum::<usize>()), "{power}: {plans:?}");
    }
}

/// Each attacks on the same field, with his own army.
#[test]
fn penda_and_eorpwald_plainly_differ() {
    let options = Options { seed: Some(1), changes: vec!["missions=off".to_owned()], ..Options::default() };
    let campaign = Campaign::in_memory(Source::find("six-kingdoms").unwrap(), &options).unwrap();
    let mut solo = campaign.referee().solo(&campaign.referee().battle(Some(1)).unwrap()).unwrap();
    solo.generals.defender.stakes = solo.generals.attacker.stakes;
    let [penda, eorpwald] = Side::BOTH.map(|side| solo.secrets(side));
    assert_eq!([penda.general.as_deref(), eorpwald.general.as_deref()], [Some("Penda"), Some("Eorpwald")]);
    println!("{:?}\n{:?}", penda.chances, eorpwald.chances);
    assert_eq!([&penda.chances[0].plan, &eorpwald.chances[0].plan], ["break the centre", "advance in line"]);
}

#[test]
fn in_a_club_a_player_has_the_companion_only_against_the_computer_and_a_second_tap_does_nothing() {
    let options = Options { play: vec!["Mercia".into(), "Wessex".into()], ..Options::default() };
    let table = Table::of(Source::find("six-kingdoms").unwrap(), options, true);
    let battles = table.campaign().referee().status().unwrap().battles;
    let id = battles.iter().find(|it| it.attacker == "Mercia" && it.defender == "East Anglia").unwrap().id;
    let page = format!("companion?id={id}");
    assert_eq!(table.host.of("Wessex").get(&page).status, 403);
    let player = table.host.of("Mercia");
    let seal = player.seal(&page, "companion");
    let step = |step| player.slip("companion", id, &seal, &[("step", step)]).status;
    assert!(step("both") >= 400 && step("attacker") >= 400);
    assert_eq!([step("defender"), step("defender")], [303, 409]);
}

#[test]
fn a_powers_name_stays_text_on_the_solo_page() {
    let folder = Folder::empty();
    let club = std::fs::read_to_string("tests/cases/club.yaml").unwrap().replace("Rome:", "\"<b>R&D</b>\":");
    folder.write("odd.yaml", club).ok("new odd.yaml . --seed 1");
    let page = folder.ok("sheet 2 --solo=both -o -");
    assert!(page.contains("R&amp;D") && !page.contains("<b>R"));
}

#[test]
fn under_hubris_the_companion_numbers_each_element_by_its_counters_box_on_the_sheet() {
    let folder = begun("hubris --seed 1");
    assert!(folder.ok("sheet --format md -o -").contains("☐ 2 Katoikoi Seleukis: 4 × pikes"));
    folder.ok("companion --next --tick Seleucids=2,3b");
    let page = page(&folder);
    let items = page["form"]["lists"][0]["items"].as_array().unwrap().iter();
    let ticked: Vec<&Value> = items.filter(|item| item["ticked"] == true).map(|item| &item["key"]).collect();
    assert_eq!(ticked, ["2a", "2b", "2c", "2d", "3b"]);
    assert!(page["armies"].to_string().contains("Eastern Horse (4)"), "{page}");
}

#[test]
fn troops_that_have_yet_to_come_on_cannot_be_ticked_as_lost() {
    for begin in ["companion 1 --begin=both", "companion 1 --begin"] {
        let folder = Folder::campaign("six-kingdoms --seed 2");
        folder.ok(begin);
        while page(&folder)["stage"] != "turn" {
            folder.ok("companion 1 --next");
        }
        // Each side's main body, which is its units 1 to 8, comes on in turn 2.
        let are_listed = || {
            let page = page(&folder);
            [0, 1]
                .map(|list| page["form"]["lists"][list]["items"].as_array().unwrap().iter().any(|it| it["key"] == "8"))
        };
        assert_eq!(are_listed(), [false; 2]);
        folder.ok("companion 1 --next");
        assert_eq!(are_listed(), [true; 2]);
    }
}
