//! The Aggression Rating rules, die by die. Powers roll in the file's order, and then tributaries in the map's.

use anabasis::campaign::Options;
use anabasis::campaign::Viewer;

use crate::extent;
use crate::trial::{Trial, won_by};

/// A line of five: Gaul, Latium, Samnium, then Sicily over a strait, and Africa over the sea.
const ITALY: &str = "
rules: aggression
regions:
  Gaul: { terrain: forest, borders: [Latium] }
  Latium: { borders: [Samnium] }
  Samnium: { straits: [Sicily] }
  Sicily: { sea: [Africa] }
  Africa: {}
powers:
  Gauls: { holds: Gaul, aggression: 1 }
  Rome: { holds: Latium, aggression: 2 }
  Samnites: { holds: Samnium, aggression: 1 }
  Syracuse: { holds: Sicily, aggression: 0 }
  Carthage: { holds: Africa, aggression: 0 }
";

fn one_attack_a_turn(more: &str) -> Trial {
    Trial::with(&format!("{ITALY}{more}"), &["attacks=1"])
}

/// Rome alone attacks, and picks Gaul.
fn rome_invades_gaul() -> Trial {
    let mut trial = one_attack_a_turn("");
    trial.roll("1 6 1 1 1").roll("6 1");
    assert_eq!(trial.battles(), ["Rome v Gauls in Gaul"]);
    trial
}

#[test]
fn rule_1_the_three_highest_attack_in_order_of_roll_plus_rating() {
    let mut trial = Trial::new(ITALY);
    // Totals: Gauls 5, Rome 4, Samnites 2, Syracuse 3, Carthage 6.
    trial.roll("4 2 1 3 6").roll("3").roll("1 6");
    assert_eq!(
        trial.battles(),
        ["Carthage v Syracuse in Sicily", "Gauls v Rome in Latium", "Rome v Samnites in Samnium?"]
    );
}

#[test]
fn rule_1_the_tied_roll_again_until_split() {
    let mut trial = one_attack_a_turn("");
    trial.roll("5 1 1 1 6");
    assert_eq!(trial.dice(), ["The Gauls, tied for aggression", "Carthage, tied for aggression"]);
    trial.roll("3 3").roll("2 1");
    assert_eq!(trial.battles(), ["Gauls v Rome in Latium"]);
}

#[test]
fn rule_2_the_highest_roll_less_its_holders_rating_is_attacked() {
    let mut trial = one_attack_a_turn("");
    // Latium's 5 less 2 loses to Sicily's 4 less 0.
    trial.roll("1 1 6 1 1").roll("5 4");
    assert_eq!(trial.battles(), ["Samnites v Syracuse in Sicily"]);
}

#[test]
fn rule_3_a_won_attack_makes_a_tributary() {
    let mut trial = rome_invades_gaul();
    trial.won_by("Rome");
    assert_eq!(trial.holds("Rome"), ["Gaul", "Latium"]);
    assert_eq!(trial.status().powers[1].tributaries, ["Gaul"]);
    assert!(trial.holds("Gauls").is_empty());
}

#[test]
fn rule_3_a_beaten_attacker_renews_gives_up_or_is_counterattacked() {
    let renewed = ["Rome v Gauls in Gaul"];
    let cases: [(&str, &[&str], usize); 6] = [
        ("1", &renewed, 4),
        ("2", &renewed, 4),
        ("3", &[], 5),
        ("4", &[], 5),
        ("5", &[], 5),
        ("6", &["Gauls v Rome in Latium"], 4),
    ];
    for (die, battles, rollers) in cases {
        let mut trial = rome_invades_gaul();
        trial.won_by("Gauls").roll(die);
        assert_eq!(
            (trial.status().turn, trial.battles(), trial.dice().len()),
            (2, battles.iter().map(ToString::to_string).collect(), rollers)
        );
    }
}

#[test]
fn rule_4_a_tributary_among_the_highest_revolts_and_may_go_free() {
    let mut trial = rome_invades_gaul();
    trial.won_by("Rome");
    assert_eq!(trial.dice(), ["Rome", "The Samnites", "Syracuse", "Carthage", "Tributary Gaul"]);
    trial.roll("1 1 1 1 6").told("Tributary Gaul: D6 shows 6, +1 Aggression Rating, making 7");
    assert_eq!(trial.battles(), ["Gauls v Rome in Gaul"]);
    trial.won_by("Gauls").roll("1 1 1 1 1").told("The Gauls: D6 shows 1, +2 Aggression Rating");
    assert_eq!(trial.holds("Gauls"), ["Gaul"]);
}

#[test]
fn a_failed_revolt_has_no_rule_3_roll() {
    let mut trial = rome_invades_gaul();
    trial.won_by("Rome").roll("1 1 1 1 6").won_by("Rome");
    assert_eq!((trial.status().turn, trial.dice().len()), (3, 5));
}

fn gauls_then_rome() -> Trial {
    let mut trial = Trial::with(ITALY, &["attacks=2"]);
    trial.roll("6 4 1 1 1").roll("1 6");
    assert_eq!(trial.battles(), ["Gauls v Rome in Latium", "Rome v Samnites in Samnium?"]);
    trial
}

#[test]
fn a_preview_says_that_a_waiting_result_would_be_set_aside() {
    let mut trial = gauls_then_rome();
    trial.campaign.record(Some(2), &won_by("Rome")).unwrap();
    let view = trial.campaign.referee();
    let file = view.battle(Some(1)).unwrap();
    let slip = view.read_entry(&file, &won_by("Gauls"), Default::default()).unwrap();
    let effects = view.preview(file.battle.key, &slip.report);
    assert!(effects.iter().any(|effect| effect.is_certain() && effect.text.ends_with("is set aside.")), "{effects:?}");
}

#[test]
fn a_correction_sets_aside_a_proposed_result_whose_battle_it_takes_away() {
    let mut trial = gauls_then_rome();
    trial.won_by("Rome");
    let view = trial.campaign.referee();
    let file = view.battle(Some(2)).unwrap();
    let mut slip = view.read_entry(&file, &won_by("Rome"), Default::default()).unwrap();
    slip.set_note("A long day").unwrap();
    trial.campaign.propose(2, file.battle.key.powers.attacker, slip).unwrap();
    let (amendment, _) = trial.campaign.amend(Viewer::Referee, 1, &won_by("Gauls"), |_| true).unwrap();
    assert!(amendment.is_costly() && amendment.voided[0].contains("From Rome."), "{amendment:?}");
    let kept = trial.campaign.referee().set_aside(0).unwrap();
    assert!(kept.iter().any(|slip| slip.battle == 2 && slip.said.contains("A long day")), "{kept:?}");
}

#[test]
fn rule_5_a_lost_defence_cancels_the_later_attack() {
    let mut trial = gauls_then_rome();
    trial.campaign.record(Some(2), &won_by("Rome")).unwrap();
    trial.won_by("Gauls").told("is off: Rome has just been beaten in defence, and cannot attack. The result that was entered for it is set aside.");
    assert_eq!((trial.status().turn, trial.holds("Samnites")), (2, vec!["Samnium".to_owned()]));
}

#[test]
fn rule_5_a_won_defence_lets_the_attack_go_on() {
    let mut trial = gauls_then_rome();
    trial.won_by("Rome").roll("3");
    assert_eq!(trial.battles(), ["Rome v Samnites in Samnium"]);
}

#[test]
fn rule_6_a_sea_takes_one_from_the_roll_and_a_strait_does_not() {
    let mut trial = one_attack_a_turn("");
    // Samnium's 4 less its rating of 1 ties with Africa's 4 less 1 for the sea.
    trial.roll("1 1 1 6 1").roll("4 4");
    assert_eq!(trial.dice(), ["Samnium, tied as Syracuse's target", "Africa, tied as Syracuse's target"]);
    trial.roll("2 1");
    assert_eq!((trial.battles(), trial.dice().len()), (vec!["Syracuse v Samnites in Samnium".to_owned()], 0));
}

#[test]
fn rule_7_victory_adds_one_for_one_turn_up_to_three() {
    let mut trial = rome_invades_gaul();
    trial.won_by("Rome").roll("6 1 1 1 1").told("Rome: D6 shows 6, +3 Aggression Rating");
    trial.won_by("Rome").roll("5 1 1 1 1").told("Rome: D6 shows 5, +3 Aggression Rating");
    trial.drawn().roll("4 1 1 1 1").told("Rome: D6 shows 4, +2 Aggression Rating");
}

#[test]
fn rule_7_never_lifts_a_rating_past_three_nor_lowers_a_higher_one() {
    for rating in [3, 5] {
        let mut trial = Trial::with(
            &ITALY.replace("Latium, aggression: 2", &format!("Latium, aggression: {rating}")),
            &["attacks=1"],
        );
        trial.roll("1 6 1 1 1").roll("6 1").won_by("Rome").roll("2 1 1 1 1");
        trial.told(&format!("Rome: D6 shows 2, +{rating} Aggression Rating"));
    }
}

#[test]
fn rule_8_two_battles_take_one_and_net_against_rule_7() {
    let mut weary = gauls_then_rome();
    weary.drawn().drawn().roll("1 5 1 1 1").told("Rome: D6 shows 5, +1 Aggression Rating");
    let mut netted = gauls_then_rome();
    netted.drawn().won_by("Rome").roll("1 5 1 1 1").told("Rome: D6 shows 5, +2 Aggression Rating");
}

#[test]
fn rule_8_stops_at_zero() {
    let mut trial = Trial::with(ITALY, &["attacks=2"]);
    trial.roll("1 1 4 1 6").roll("3").roll("1 6").drawn().drawn().roll("1 1 1 5 1").told("Syracuse: D6 shows 5\n");
}

#[test]
fn rule_9_one_or_two_means_a_sea_battle_first() {
    for (die, battles) in [("1", 2), ("2", 2), ("3", 1), ("6", 1)] {
        assert_eq!(one_attack_a_turn("").roll("1 1 1 1 6").roll(die).battles().len(), battles);
    }
}

#[test]
fn only_a_won_sea_battle_lets_the_army_land_and_it_tires_nobody() {
    let at_sea = || {
        let mut trial = one_attack_a_turn("");
        trial.roll("1 1 1 1 6").roll("1");
        trial
    };
    let mut landed = at_sea();
    landed.diced().roll("4 3");
    assert_eq!(landed.battles(), ["Carthage v Syracuse in Sicily"]);
    landed.won_by("Carthage").roll("1 1 1 2 1").told("Carthage: D6 shows 2, +1 Aggression Rating");
    at_sea().drawn().told("the invasion fleet has turned back").roll("1").told("Carthage will attack Sicily again");
}

#[test]
fn a_tributary_is_defended_by_its_natives_and_passes_to_the_victor() {
    let mut trial = one_attack_a_turn("");
    trial.roll("1 6 1 1 1").roll("1 6").won_by("Rome").roll("1 1 6 1 1").roll("6 1");
    assert_eq!(trial.battles(), ["Syracuse v Samnites in Samnium"]);
    trial.won_by("Syracuse");
    assert_eq!(trial.status().powers[3].tributaries, ["Samnium"]);
}

#[test]
fn tributaries_go_free_when_the_last_free_area_falls() {
    let mut trial = rome_invades_gaul();
    trial.won_by("Rome").roll("1 6 1 1 1").roll("6 1").won_by("Samnites");
    assert_eq!((trial.holds("Gauls"), trial.holds("Rome")), (vec!["Gaul".to_owned()], vec![]));
}

#[test]
fn a_second_attack_on_an_area_meets_whoever_then_defends_it() {
    let script =
        "events:\n- { turn: 1, power: Rome, attacks: Samnium }\n- { turn: 1, power: Syracuse, attacks: Samnium }";
    let mut trial = Trial::with(&format!("{ITALY}{script}"), &["attacks=0"]);
    assert_eq!(trial.battles(), ["Rome v Samnites in Samnium", "Syracuse v Samnites in Samnium?"]);
    trial.won_by("Rome").won_by("Syracuse").told("Samnium now pays its tribute to Syracuse, not to Rome.");
}

#[test]
fn an_aggressor_with_no_target_gives_up_its_place() {
    let mut trial = Trial::with(&ITALY.replace("Sicily: { sea: [Africa] }", "Sicily: {}"), &["attacks=1"]);
    trial.roll("4 1 1 1 6").told("Carthage has nothing to attack.");
    assert_eq!(trial.battles(), ["Gauls v Rome in Latium"]);
}

#[test]
fn scripted_history_fixes_attacks_revolts_ratings_lists_and_deaths() {
    let mut trial = Trial::with(
        &format!(
            "{}  Rebels: {{ army: 12xHd }}
events:
- {{ date: 280 BC, power: Carthage, attacks: [Gaul, Sicily], news: Carthage sails. }}
- {{ date: 279 BC, power: Rome, aggression: 6, army: 12xBd, dies: Camillus, leader: Scipio }}
- {{ date: 279 BC, power: Rebels, revolt: Latium }}
- {{ date: 279 BC, power: Gauls, attacks: Africa, news: This never happens. }}",
            ITALY
                .replace("holds: Latium,", "holds: Latium, leader: Camillus,")
                .replace("Africa, aggression: 0", "Africa, active: no")
        ),
        &["attacks=0"],
    );
    assert!(!trial.log().contains("Scipio") && !trial.status().powers[5].known);
    trial
        .told("Carthage sails.")
        .roll("3")
        .drawn()
        .told("Camillus dies.")
        .told("Rome's Aggression Rating is 6 from now on.");
    assert!(!trial.log().contains("never happens"));
    assert!(
        trial
            .status()
            .armies
            .iter()
            .any(|army| army.leader.as_deref() == Some("Scipio") && army.units[11] == "12th blades")
    );
}

#[test]
fn a_power_that_has_had_no_army_fields_the_list_that_an_event_gave_it() {
    let events = "events:
- { date: 280 BC, power: Rebels, army: 12xPs, gains: Gaul }
- { date: 280 BC, power: Rebels, attacks: Latium }";
    let trial = Trial::with(&format!("{ITALY}  Rebels: {{ army: 12xHd }}\n{events}"), &["attacks=0"]);
    let rebels = trial.status().armies.into_iter().find(|army| army.power == "Rebels").unwrap();
    assert_eq!(rebels.units[11], "12th psiloi");
}

#[test]
fn five_single_years_are_followed_by_turns_of_five() {
    let mut trial = Trial::from("successors", &Options { seed: Some(1), ..Options::default() });
    let dates: Vec<String> = (0..7).map(|_| (trial.status().date, trial.campaign.run(Some(1)).unwrap()).0).collect();
    assert_eq!(dates, ["280 BC", "279 BC", "278 BC", "277 BC", "276 BC", "275 BC", "270 BC"]);
}

#[test]
fn most_areas_win_at_the_end_and_a_shared_lead_is_a_draw() {
    for (winner, expected) in [("Rome", Some("Rome")), ("Gauls", None)] {
        let mut trial = Trial::with(ITALY, &["attacks=1", "turns=1"]);
        let status = trial.roll("1 6 1 1 1").roll("6 1").won_by(winner).status();
        assert_eq!((status.finished, status.winner.as_deref()), (true, expected));
    }
}

#[test]
fn holding_everything_wins_at_once() {
    let mut trial = Trial::new(
        "rules: aggression\nregions: { A: { borders: B }, B: {} }\npowers: { Rome: { holds: A }, Veii: { holds: B } }",
    );
    assert_eq!(trial.roll("6 1").won_by("Rome").status().winner.as_deref(), Some("Rome"));
}

#[test]
fn by_a_setting_a_played_power_chooses_its_target() {
    let mut trial = Trial::with(ITALY, &["attacks=1", "choose_targets=yes"]);
    assert_eq!(trial.roll("1 6 1 1 1").options(), ["Gaul", "Samnium"]);
    assert!(trial.refusal("Africa").starts_with("Rome cannot reach Africa"));
    assert_eq!(trial.answer("samnium").battles(), ["Rome v Samnites in Samnium"]);
}

#[test]
fn ties_fall_evenly_whatever_the_files_order() {
    let even =
        "rules: aggression\nhouse_rules: { attacks: 1 }\nregions: { A: { borders: [B, C] }, B: { borders: C }, C: {} }
powers: { P: { holds: A }, Q: { holds: B }, R: { holds: C } }";
    let mut seen = std::collections::BTreeMap::new();
    let (each, spread) = extent::either((25, 14), (100, 30));
    for seed in 0..6 * each {
        *seen.entry(Trial::from(even, &Options { seed: Some(seed), ..Options::default() }).battles()).or_insert(0) += 1;
    }
    assert!(seen.len() == 6 && seen.values().all(|times| (each - spread..=each + spread).contains(times)), "{seen:?}");
}

#[test]
fn a_diced_battle_adds_the_strongers_edge_and_costs_the_loser_more() {
    let armies = ITALY
        .replace("Latium, aggression: 2", "Latium, army: 15xSp")
        .replace("Gaul, aggression: 1", "Gaul, army: 10xSp");
    let mut trial = Trial::with(&armies, &["attacks=1"]);
    // Half as strong again is three steps of 15%, and so 2+2+3 beats 3+3 by 1: 33% of 10 units against 22%.
    trial.roll("1 6 1 1 1").roll("6 1").diced().roll("2 2 3 3").told("The Gauls lose 3 units; Rome loses 2 units.");
    assert_eq!(trial.holds("Rome"), ["Gaul", "Latium"]);
}

#[test]
fn the_successors_give_about_seven_battles_a_turn_at_first() {
    let mut battles = 0;
    let campaigns = extent::either(5, 20);
    for seed in 0..campaigns {
        let mut trial = Trial::from("successors", &Options { seed: Some(seed), ..Options::default() });
        let status = trial.status();
        let sizes =
            [trial.campaign.referee().setup().powers.len(), trial.holds("Seleucia").len(), trial.holds("Egypt").len()];
        assert_eq!((status.date.as_str(), sizes), ("280 BC", [22, 13, 10]));
        while trial.status().turn <= 5 {
            trial.diced();
            battles += 1;
        }
    }
    assert!((30 * campaigns..=40 * campaigns).contains(&battles), "{battles} battles in {campaigns} times 5 turns");
}

#[test]
fn a_tributary_that_draws_is_said_to_hold_its_area_for_its_overlord() {
    let mut trial = Trial::with(ITALY, &["attacks=2"]);
    // The Gauls and then the Samnites attack Latium.
    trial.roll("6 1 5 1 1").roll("6 1");
    assert_eq!(trial.battles(), ["Gauls v Rome in Latium", "Samnites v Rome in Latium?"]);
    trial.told("whoever is its master by then");
    trial.won_by("Gauls").drawn().told("Rome holds Latium for the Gauls, and the attack is given up.");
}
