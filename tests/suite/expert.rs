//! The expert.

use anabasis::campaign::Options;
use anabasis::engine::Kind;

use crate::program::Folder;
use crate::trial::Trial;

#[test]
fn the_expert_plays_alike_on_any_number_of_cores() {
    let [one, three] = ["1", "3"].map(|threads| {
        let folder = Folder::empty();
        let new = "new hispania . --seed 1 --level Spanish=expert --play Carthage --set turns=1";
        for line in [new, "run"] {
            assert!(folder.command(line).env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        }
        folder.ok("log")
    });
    assert_eq!(one, three);
}

#[test]
fn the_staff_see_neither_the_dice_to_come_nor_what_fog_hides() {
    let counsel = |seed: u64, hoard: u32| {
        let yaml = "rules: aggression\nfog: thick\nhouse_rules: { choose_targets: yes, attacks: 1, turns: 2 }
regions: { A: { borders: B, sea: C }, B: {}, C: {} }\npowers:\n  Rome: { holds: A }\n  Veii: { holds: C, active: no, army: 12xSp }\n";
        let folder = Folder::empty();
        folder.write(
            "three.yaml",
            format!("{yaml}  Tibur: {{ holds: B, active: no, army: 12xHd, treasury: {hoard} }}\n"),
        );
        folder.ok(&format!("new three.yaml . --play Rome --seed {seed}"));
        folder.ok("staff")
    };
    assert!(counsel(1, 0) == counsel(2, 500) && counsel(1, 0).contains('%'));
}

/// On Rome's choice between two targets, in a campaign of one turn.
fn advice_on_two_targets() -> String {
    let folder = Folder::empty();
    let yaml = "rules: aggression\nhouse_rules: { choose_targets: yes, attacks: 1, turns: 1 }
regions: { Latium: { borders: [Strong, Weak] }, Strong: {}, Weak: {} }
powers: { Rome: { holds: Latium }, Veii: { holds: Strong, active: no, army: 30xBd }, Tibur: { holds: Weak, active: no, army: 3xHd } }";
    folder.write("three.yaml", yaml).ok("new three.yaml . --play Rome --seed 1");
    folder.ok("staff")
}

#[test]
fn the_staff_look_no_further_than_the_campaign_lasts() {
    assert!(advice_on_two_targets().contains("The figures are for the end of the campaign:"));
}

#[test]
fn the_staff_prefer_the_target_that_can_be_beaten() {
    let advice = advice_on_two_targets();
    let chance = |target: &str| {
        advice.split_once(target).and_then(|(_, rest)| rest.split('%').next()?.trim().parse::<u32>().ok())
    };
    // At +10 on two dice against two, 1,295 throws in 1,296 win.
    assert!(advice.find("Weak") < advice.find("Strong"), "{advice}");
    assert!(chance("Weak") >= Some(98) && chance("Strong") == Some(0), "{advice}");
}

#[test]
fn the_staff_never_advise_thinking_again() {
    let mut trial =
        Trial::from("hubris-example", &Options { seed: Some(1), play: vec!["all".into()], ..Options::default() });
    while !trial.options().contains(&"think again".to_owned()) {
        let first = trial.options().remove(0);
        trial.answer(&first);
    }
    let advised: Vec<String> =
        trial.campaign.referee().ask_the_staff().unwrap().rows.into_iter().map(|mut row| row.remove(0)).collect();
    assert_eq!(advised, ["go ahead"]);
}

#[test]
fn the_staff_weigh_a_muster() {
    let mut trial =
        Trial::from("hubris-example", &Options { seed: Some(1), play: vec!["all".into()], ..Options::default() });
    while !matches!(trial.campaign.referee().question().unwrap().kind, Kind::SomeOf { .. }) {
        let first = trial.options().remove(0);
        trial.answer(&first);
    }
    let units = trial.options();
    let musters = trial.campaign.referee().ask_the_staff().unwrap().rows;
    assert!(
        musters.len() > 1 && musters.iter().any(|row| units.iter().any(|unit| row[0].contains(unit))),
        "{musters:?}"
    );
}
