//! What the computer does in plain cases.

use anabasis::engine::Kind;

use super::*;

#[track_caller]
fn advised(trial: &Trial) -> (String, &'static str) {
    match &trial.campaign.referee().question().expect("a question is open").kind {
        Kind::OneOf { options, advised, advice } => (options[*advised].name.clone(), advice[*advised].why),
        other => panic!("{other:?} is no choice"),
    }
}

#[test]
fn it_saves_an_invaded_home_and_says_why() {
    let mut trial = begin(&two_sides(("Lusitania", &["Hamilcar in Lusitania"]), ("", &["Indortes in Aquitania"])), &[]);
    trial.say("done; Gallaecia; done");
    assert_eq!(advised(&trial), ("move to Gallaecia".to_owned(), "The homeland must be saved."));
}

#[test]
fn it_takes_empty_land_rather_than_attack_at_hopeless_odds() {
    let mut trial = begin(&two_sides(("", &["Hamilcar in Ulterior"]), ("", &["Indortes in Gallaecia: 8 Spears"])), &[]);
    trial.say("reinforce Hamilcar; done; Celtiberia; done");
    let (order, _) = advised(&trial);
    assert!(["Lusitania", "Citerior", "Transalpina"].iter().any(|empty| order.ends_with(empty)), "{order}");
}

#[test]
fn a_bold_power_attacks_where_a_cautious_one_holds() {
    let move_when = |temperament: &str| {
        let scenario = format!(
            "rules: hispania\nhouse_rules: {{ home_income: 0, other_income: 0, garrison_points: 0 }}
regions: {{ A: {{ borders: B }}, B: {{ borders: C }}, C: {{}} }}\npowers:\n{}{}    temperament: {temperament}",
            power("Carthage", "A, B", &["Hamilcar in B: 24 Spears"]) + "    homes: A\n",
            power("Spanish", "C", &["Indortes in C: 13 Spears"]),
        );
        let mut trial = begin(&scenario, &[]);
        advised(trial.say("hold")).0
    };
    assert_eq!(["bold", "cautious"].map(move_when), ["move to B", "hold"]);
}

#[test]
fn under_thick_fog_it_is_told_nothing_of_the_enemys_strength() {
    let question = |roster: &str| {
        let army = format!("Indortes in Lusitania: {roster}");
        let scenario = two_sides(("", &["Hamilcar in Turdetania"]), ("Lusitania", &[&army])) + "fog: thick";
        begin(&scenario, &[]).say("done").campaign.referee().question().cloned()
    };
    assert_eq!(question("2 Spears"), question("24 Spears"));
}

#[test]
fn a_move_says_who_can_intervene_and_the_odds_if_they_do() {
    let mut trial = begin(&two_sides(("Lusitania", &["Hamilcar in Lusitania"]), ("", &["Indortes in Aquitania"])), &[]);
    let question = trial.say("done").campaign.referee().question().unwrap();
    let attack = question.options().iter().find(|option| option.name == "move to Gallaecia").unwrap();
    // The Spanish have 400 points in the field and 200 gold: enough to fill that army, or to raise another.
    assert_says(&attack.detail, "enemy garrison, 100 points: 100% to win, or ");
    let worst = attack.detail.rsplit("or ").next().unwrap();
    let chance: u32 = worst.trim_end_matches("% if 2 enemy armies come").parse().unwrap();
    assert!(attack.grave && chance < 15, "{attack:?}");
}

#[test]
fn a_second_army_does_not_follow_the_first_to_where_it_could_not_fight() {
    let carthage = ["Hamilcar in Lusitania", "Hanno in Celtiberia"];
    let spanish = ["Indortes in Transalpina", "Istolatius in Transalpina"];
    let mut trial = begin(&two_sides(("Lusitania, Celtiberia", &carthage), ("Transalpina", &spanish)), &[]);
    trial.say("done; Gallaecia; hold; done");
    let first = advised(&trial).0;
    assert_ne!(advised(trial.say(&first)).0, first);
}

#[test]
fn the_staff_bring_a_battle_to_the_player_and_a_list_is_bought_in_one_answer() {
    let folder = crate::program::Folder::campaign("hispania --seed 1 --play Carthage");
    let army = "1=pick units for Army of Hamilcar";
    folder.refuses(&format!("answer --all \"{army}; 6 x elephants\""), "lephants");
    folder.ok(&format!("answer --all \"{army}; 2 x elephants, Libyan spearmen\" 2=done"));
    assert!(folder.ok("log").contains("101 gold to bring the Army of Hamilcar up to 501 points"));
    folder.ok("staff --leave all");
    assert_eq!(folder.status()["finished"], false);
    assert!(folder.status()["battles"][0].is_object() || folder.ok("status").contains("Your staff bring this to you"));
}
