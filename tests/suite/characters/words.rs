//! What a player, the referee or a dated event says of a character.

use anabasis::campaign::{Change, Edit, ResultEntry};

use super::feud;
use crate::program::Folder;
use crate::trial::{Trial, won_by};

impl Trial {
    pub(super) fn fate(&mut self, whose: &str, fate: &str, winner: &str) -> &mut Self {
        self.record(ResultEntry { fates: vec![(whose.to_owned(), fate.to_owned())], ..won_by(winner) })
    }

    fn edit(&mut self, change: Change) -> Result<(), String> {
        self.campaign.edit(Edit { change, reason: "A test".to_owned() }).map_err(|refusal| refusal.cause)
    }
}

fn side(leader: &str, power: &str) -> Change {
    Change::Side { leader: leader.to_owned(), power: power.to_owned() }
}

#[test]
fn the_players_word_takes_the_place_of_the_die() {
    for (whose, fate, condition) in
        [("Reds", "killed", "dead"), ("rufus", "Captured", "captive"), ("Reds", "wounded", "wounded")]
    {
        let mut trial = feud("");
        assert_eq!(trial.fate(whose, fate, "Blues").commanders()[0], "Ralf");
        assert_eq!(trial.character("Rufus").condition.name(), condition);
        assert!(!trial.log().contains("The fate of"));
    }
}

#[test]
fn a_man_whom_the_player_has_killed_does_not_die_again_on_his_date() {
    let mut trial = feud("  - { date: AD 601, dies: Rufus, news: Rufus chokes on a bone. }");
    trial.fate("Reds", "killed", "Blues").on_to_a_battle().drawn();
    assert!(!trial.log().contains("chokes") && !trial.log().contains("Rufus dies."), "{}", trial.log());
}

#[test]
fn a_fate_is_given_by_a_flag_and_corrected_by_one() {
    let folder = Folder::empty();
    folder.write("feud.yaml", super::FEUD).ok("new feud.yaml . --seed 1");
    folder.refuses("result 1 --winner Blues --fate Reds=kiled", "is not a general's fate");
    folder.ok("result 1 --winner Blues --fate Reds=killed");
    assert!(folder.ok("log").contains("Rollo, a child of 10, succeeds Rufus"));
    folder.ok("amend 1 --fate Reds=wounded --yes");
    let log = folder.ok("log");
    assert!(log.contains("cannot take the field") && !log.contains("succeeds"), "{log}");
}

#[test]
fn an_event_makes_a_leader_change_sides() {
    let mut trial = feud("  - { date: AD 601, power: Reds, defects: Bran }");
    trial.drawn().on_to_a_battle().told("Bran leaves the Blues for the Reds.");
    assert_eq!(trial.commanders(), ["Rufus", "Brice"]);
    assert_eq!(trial.character("Bran").power, trial.character("Rufus").power);
    assert!(trial.character("Brice").is_ruler() && !trial.character("Bran").is_ruler());
}

#[test]
fn the_referee_turns_a_man_who_is_in_no_battle() {
    let mut trial = feud("");
    assert_eq!(trial.edit(side("Rufus", "Blues")).unwrap_err(), "Rufus is bound up in an open battle.");
    trial.fate("Reds", "wounded", "Blues").on_to_a_battle();
    assert_eq!(trial.edit(side("Rufus", "Reds")).unwrap_err(), "Rufus serves the Reds already.");
    trial.edit(side("Rufus", "Blues")).unwrap();
    trial.drawn().on_to_a_battle().told("Rufus leaves the Reds for the Blues");
    assert_eq!(trial.character("Rufus").power, trial.character("Bran").power);
    assert!(trial.campaign.referee().board().cast.ruler(trial.character("Ralf").power).is_some());
}

#[test]
fn the_referee_renames_a_general_or_appoints_another() {
    let mut trial = Trial::with("hispania", &["characters=on"]);
    let leader = |name: &str| Change::Leader { army: "Army of Hamilcar".to_owned(), leader: name.to_owned() };
    let general = |trial: &Trial| trial.status().armies.remove(0).leader.unwrap();
    trial.edit(leader("Barca")).unwrap();
    assert_eq!(general(&trial), "Barca");
    assert_eq!(trial.character("Barca").traits.join(", "), "cunning, bold");
    trial.edit(leader("hasdrubal")).unwrap();
    assert_eq!((general(&trial).as_str(), trial.character("Barca").army), ("Hasdrubal", None));
    assert_eq!(trial.edit(leader("Hannibal")).unwrap_err(), "Hannibal is a child, and cannot command.");
    trial.edit(leader("Naravas")).unwrap();
    assert_eq!((general(&trial).as_str(), trial.character("Hasdrubal").army), ("Naravas", None));
}

#[test]
fn the_chronicle_opens_with_how_the_war_ended_and_who_its_hero_was() {
    let folder = Folder::empty();
    folder.write("feud.yaml", super::FEUD).ok("new feud.yaml . --seed 1 --set turns=3");
    while !folder.status()["battles"][0].is_null() {
        folder.ok("result --winner Reds");
    }
    let chronicle = folder.ok("chronicle --format md -o -");
    let opening = chronicle.split("## ").next().unwrap();
    for words in [
        "**The campaign ends",
        "The hero of the war was Rufus the ",
        "won three battles out of three",
        "rival was Bran",
    ] {
        assert!(opening.contains(words), "{words}: {opening}");
    }
}

#[test]
fn a_fate_is_chosen_on_the_browsers_slip() {
    let table = crate::served::Table::at_war(false);
    assert!(table.host.read("battle?id=1").contains("name=\"attacker-fate\""));
    let form = [("verdict", "defender"), ("attacker-fate", "captured"), ("defender-fate", "")];
    let seal = table.host.slip_seal(1);
    assert!(table.host.slip("preview", 1, &seal, &form).body.contains("Captured."));
    assert_eq!(table.host.slip("result", 1, &seal, &form).status, 303);
    let campaign = table.campaign();
    let view = campaign.referee();
    let fates = view.recorded_slip(&view.battle(Some(1)).unwrap()).unwrap().unwrap().report.fates;
    assert_eq!((fates.attacker, fates.defender), (Some(anabasis::model::Mishap::Captured), None));
}
