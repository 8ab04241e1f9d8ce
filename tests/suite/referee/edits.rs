use super::{BORDER, at, playing};
use crate::program::Folder;

#[test]
fn armies_are_raised_split_merged_and_disbanded_through_the_ledger() {
    let folder = playing(BORDER, "");
    folder.edit("raise Red Gap --name Third --points 900");
    folder.edit("split First --name Wing --points 500");
    assert_eq!(
        [folder.army("Third"), folder.army("First"), folder.army("Wing")],
        [at("Gap", 900), at("March", 1500), at("March", 500)]
    );
    folder.edit("merge Wing Third");
    folder.edit("disband Second");
    assert_eq!([folder.army("Third"), folder.army("Wing"), folder.army("Second")], [at("Gap", 1400), None, None]);
    assert!(folder.ok("ledger --format csv -o -").contains("Red,Second,-1800,0,The referee: So it went"));
    folder.ok("undo");
    assert_eq!(folder.army("Second"), at("Home", 1800));
}

#[test]
fn an_army_of_units_is_raised_from_any_list_or_bought_with_points() {
    let folder = Folder::campaign("hispania --seed 1 --play all");
    folder.edit("raise Carthage Turdetania --name Pikes --army \"1xKn (Gen), 3xPk\"");
    folder.edit("raise Carthage Turdetania --name Levy --points 200");
    let campaign = folder.open();
    let army = |name| campaign.referee().board().armies().iter().find(|army| army.name() == name).unwrap();
    let codes = army("Pikes")
        .units()
        .iter()
        .map(|unit| (campaign.referee().setup().kinds[unit.kind].troop.code(), unit.general));
    assert_eq!(Vec::from_iter(codes), [("Kn", true), ("Pk", false), ("Pk", false), ("Pk", false)]);
    assert!(army("Levy").pool() == 0 && (150..=200).contains(&army("Levy").points()));
}

#[test]
fn a_power_is_founded_in_several_regions_and_another_ends() {
    let folder = playing(BORDER, "");
    folder.edit("found Rebels \"Gap, Home\"");
    folder.edit("raise Rebels Gap --name Mob --points 1600");
    folder.edit("end Green --heir Rebels");
    folder.ok("reload");
    folder.order(&[]);
    let powers = folder.open().referee().status().unwrap().powers;
    assert_eq!(powers.iter().find(|power| power.name == "Rebels").unwrap().regions, ["Home", "Gap", "Far"]);
    assert!(folder.army("Host").is_none() && folder.ok("edit set capital").contains("Rebels"));
}

#[test]
fn a_siege_that_the_referee_has_advanced_goes_on_from_there() {
    let folder = playing(BORDER, "");
    folder.edit("siege First Fort --turns 1");
    folder.edit("siege First");
    assert_eq!(folder.army("First"), at("Fort", 2000));
    folder.order(&[("First", "besiege")]);
    if folder.open().referee().question().is_some_and(|question| question.topic == "reprieve") {
        folder.ok("answer --auto");
    }
    assert!(folder.ok("ledger --format csv -o -").contains("The 3rd payment for the siege of Keep"));
}

#[test]
fn a_general_is_appointed_and_killed_and_another_takes_his_place() {
    let folder = playing(BORDER, "");
    folder.edit("appoint Red Aulus First");
    folder.edit("appoint Red Brutus ruler");
    let names = |folder: &Folder| {
        let campaign = folder.open();
        let board = campaign.referee().board();
        let first = board.armies().iter().find(|army| army.name() == "First").unwrap();
        [board.cast.general(first.id), board.cast.ruler(first.power())].map(|man| man.unwrap().name.to_string())
    };
    assert_eq!(names(&folder), ["Aulus", "Brutus"]);
    folder.cannot_edit("free Aulus", "neither a captive nor wounded");
    folder.edit("kill Aulus");
    folder.order(&[]);
    assert!(names(&folder)[0] != "Aulus" && folder.ok("log").contains("Aulus is dead"));
}

#[test]
fn each_module_offers_its_own_state() {
    for (scenario, setting, shown) in [
        ("dies-martis", "capital Rome Campania", "capital Rome Campania"),
        ("dies-martis", "legions \"Reserve Army\" 2", "grade Rome/2nd legion raw"),
        ("six-kingdoms", "rating Picts 6", "rating Picts 6"),
        ("decimo", "relations \"Ulvings with Skarnings\" 1", "relations Skarnings with Ulvings 1"),
        ("hubris", "renown Xenoitas -2", "renown Xenoitas -2"),
        ("hubris", "allegiance Miletos nobody", "allegiance Miletos nobody"),
    ] {
        let folder = Folder::campaign(&format!("{scenario} --seed 1 --play all"));
        folder.edit(&format!("set {setting}"));
        let listed = folder.ok("edit set").split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(listed.contains(shown), "{scenario}: {listed}");
    }
}

#[test]
fn a_capital_that_the_referee_has_moved_stays_moved() {
    let folder = playing(BORDER, "");
    folder.edit("set capital Red March");
    folder.order(&[]);
    assert!(
        folder
            .ok("edit set capital")
            .lines()
            .any(|line| line.split_whitespace().take(3).eq(["capital", "Red", "March"]))
    );
}

#[test]
fn an_edit_that_the_rules_cannot_go_on_from_is_refused_and_changes_nothing() {
    let folder = playing(BORDER, "");
    for (edit, cause) in [
        ("siege First Rear", "Rear has no citadel"),
        ("siege Host Fort", "not at war"),
        ("position First Fort", "set up a battle or a siege"),
        ("raise Red Home --name first --points 500", "is taken"),
        ("split First --name All --points 2000", "leave First some"),
        ("merge First Guard", "two armies of one power"),
        ("found Blue Gap", "on the map already"),
        ("found Rebels Atlantis", "Atlantis"),
        ("owner \"Gap, Atlantis\" Red", "Atlantis"),
        ("set capital Red Fort", "capital of Red"),
        ("battle Host First", "Host is not in March, next to it"),
        ("battle First Second", "its own power"),
    ] {
        folder.cannot_edit(edit, cause);
    }
    let hispania = Folder::campaign("hispania --seed 1 --play all");
    hispania.cannot_edit("siege Hamilcar Lusitania", "keep no sieges");
    hispania.cannot_edit("found Rebels Aquitania", "needs a home");
    Folder::campaign("six-kingdoms --seed 1").cannot_edit("slip Penda Deira", "armies do not march");
}
