use super::{BORDER, at, playing};
use crate::program::Folder;

/// First has attacked Guard in Fort.
fn at_battle() -> Folder {
    let folder = playing(BORDER, "");
    folder.order(&[("First", "move to Fort")]);
    assert_eq!(folder.status()["battles"][0]["region"], "Fort");
    folder
}

#[test]
fn a_beaten_army_goes_where_the_referee_has_said_even_after_a_correction() {
    let folder = at_battle();
    folder.edit("retreat Guard Gap");
    folder.ok("result 1 --winner Red --left Red=1900 --left Blue=1600");
    assert_eq!(folder.army("Guard"), at("Gap", 1600));
    folder.ok("amend 1 --winner Red --left Red=1900 --left Blue=1700 --yes");
    assert_eq!(folder.army("Guard"), at("Gap", 1700));
}

#[test]
fn under_fog_an_edit_that_a_correction_rules_out_gives_no_secret_away() {
    let folder = playing(BORDER, "--set fog=on");
    folder.order(&[("First", "move to Fort")]);
    folder.ok("result 1 --winner Red --left Red=1900 --left Blue=1600");
    folder.ok("answer \"retreat to Rear\"");
    folder.ok("edit points Guard -1200 --reason Plague");
    folder.ok("amend 1 --left Blue=1000 --yes");
    folder.ok("players Blue=computer Green=computer");
    let reds = folder.ok("log");
    assert!(reds.contains("edit of the strength of Guard no longer applies"), "{reds}");
    assert!(!reds.contains("Plague") && !reds.contains("from 1000"), "{reds}");
}

#[test]
fn an_army_slips_away_or_the_battle_is_called_off_and_nothing_is_lost() {
    let folder = at_battle();
    folder.edit("slip Guard Rear");
    assert_eq!([folder.army("First"), folder.army("Guard")], [at("Fort", 2000), at("Rear", 2000)]);
    assert!(folder.status()["battles"][0].is_null());
    folder.ok("undo");
    folder.edit("call-off 1");
    assert_eq!([folder.army("First"), folder.army("Guard")], [at("March", 2000), at("Fort", 2000)]);
    assert!(folder.status()["battles"][0].is_null() && folder.ok("log").contains("is off: the referee has so ruled"));
}

#[test]
fn the_townsfolk_leave_the_walls_when_an_assault_is_called_off() {
    let scenario =
        BORDER.replace("Guard: { in: Fort", "Guard: { in: Rear").replace("First: { in: March", "First: { in: Fort");
    let folder = playing(&scenario, "");
    folder.edit("siege First Fort");
    folder.order(&[("First", "assault")]);
    assert_eq!(folder.army("Walls of Keep"), at("Fort", 2000));
    folder.edit("call-off 1");
    assert_eq!(folder.army("Walls of Keep"), None);
}

#[test]
fn every_module_goes_on_when_its_first_battle_is_called_off() {
    for scenario in ["six-kingdoms", "hispania", "dies-martis", "decimo", "hubris"] {
        let folder = Folder::campaign(&format!("{scenario} --seed 1"));
        let number = folder.status()["battles"][0]["id"].clone();
        folder.edit(&format!("call-off {number}"));
        assert!(
            folder.status()["battles"].as_array().unwrap().iter().all(|battle| battle["id"] != number),
            "{scenario}"
        );
        folder.ok("run --turns 2");
    }
}

#[test]
fn a_battle_is_set_up_with_two_armies_a_side_and_the_referees_mission() {
    let folder = playing(BORDER, "");
    folder.edit("alliance Blue Green");
    folder.edit("position Host Rear");
    folder.edit("position Second March");
    folder.edit("battle \"First, Second\" \"Guard, Host\" --mission Ambush");
    let battle = &folder.status()["battles"][0];
    assert_eq!([&battle["mission"], &battle["region"]], ["Ambush", "Fort"]);
    assert!(folder.ok("sheet --format md -o -").contains("Ambush"));
    // Losses are shared by what each army brought: 3,800 against 3,600.
    folder.ok("result --winner Blue --left Red=1900 --left Blue=1800");
    let armies = ["First", "Second", "Guard", "Host"].map(|army| folder.army(army));
    assert_eq!(armies, [at("March", 1000), at("March", 900), at("Fort", 1000), at("Fort", 800)]);
}

#[test]
fn a_players_army_is_not_destroyed_unfought_until_the_referee_has_been_asked() {
    let folder = playing(BORDER, "");
    folder.edit("raise Blue Gap --name Scouts --points 300");
    folder.edit("owner Fort Red");
    folder.edit("position Guard Rear");
    folder.order(&[("Second", "move to Gap")]);
    assert!(folder.ok("status").contains("Does the referee let that stand?") && folder.army("Scouts").is_some());
    folder.ok("answer \"escape to Rear\"");
    assert_eq!(folder.army("Scouts"), at("Rear", 300));
    folder.ok("undo");
    folder.ok("answer \"let it stand\"");
    assert_eq!(folder.army("Scouts"), None);
}

#[test]
fn a_battle_is_called_off_whatever_its_names_hold() {
    let scenario = "rules: aggression\nregions: { Upper|Vale: { borders: Lower|Vale }, Lower|Vale: {} }\n\
        powers: { Red|One: { holds: Upper|Vale, aggression: 6 }, Blue|Two: { holds: Lower|Vale } }\n";
    let folder = Folder::empty();
    folder.write("vale.yaml", scenario).ok("new vale.yaml . --seed 1");
    folder.ok("edit call-off 1 --reason Rain");
}
