//! The professional legions.

use super::*;

/// Rome has raised four legions as its 1st Army, and marched them to Liguria. Carthage's army waits in Noricum.
fn four_legions(gold: u32) -> Trial {
    let rome = format!("legions: yes, treasury: {gold},");
    let mut trial = West { armies: &["Cat in Noricum 2500"], rome: &rome, ..West::default() }.start();
    trial.skip_to_turn(2).answer("raise legions").answer("4").order("1st Army", "move to Liguria");
    trial
}

fn legions(trial: &Trial) -> Vec<String> {
    trial.status().armies.into_iter().flat_map(|army| army.units).collect()
}

fn fight(trial: &mut Trial, winner: Option<&str>) -> String {
    legions(trial.order("1st Army", "move to Noricum").fought(winner, [1600, 2500])).remove(0)
}

#[test]
fn four_legions_a_season_are_raised_raw_at_400_each_and_may_move_at_once() {
    let mut trial = West { rome: "legions: yes, treasury: 2400,", ..West::default() }.start();
    says(&trial.skip_to_turn(2).answer("raise legions").refusal("5"), "from 1 to 4");
    says(&trial.answer("4").refusal("raise legions"), "four in a season");
    trial.order("1st Army", "move to Etruria");
    assert_eq!((trial.army("1st Army"), trial.gold("Rome")), (at("Etruria", 1600), 800));
    assert_eq!(legions(trial.answer("raise legions for 1st Army").answer("1"))[4], "5th raw legion");
}

#[test]
fn legions_come_only_with_their_event() {
    let more = "events: [{ date: 149 BC, power: Rome, legions: yes }]";
    let mut trial = West { rome: "treasury: 400,", more, ..West::default() }.start();
    says(&trial.skip_to_turn(2).refusal("raise legions"), "no professional legions");
    assert!(trial.skip_to_turn(6).offers("raise legions"));
}

#[test]
fn training_takes_a_season_and_480_gold_a_legion() {
    let mut trial = four_legions(1600 + 1000);
    trial.order("1st Army", "train");
    assert_eq!(legions(&trial), ["1st trained legion", "2nd trained legion", "3rd raw legion", "4th raw legion"]);
    assert_eq!((trial.gold("Rome"), trial.army("1st Army")), (40, at("Liguria", 1600)));
}

#[test]
fn a_legion_rises_with_each_draw_or_win_and_an_elite_one_falls_with_a_defeat() {
    let mut trial = four_legions(1600);
    let results = [Some("Carthage"), None, None, Some("Carthage"), None, None, None, Some("Carthage"), None];
    let grades =
        ["raw", "trained", "veteran", "veteran", "seasoned veteran", "elite", "elite", "veteran", "seasoned veteran"];
    assert_eq!(results.map(|winner| fight(&mut trial, winner)), grades.map(|grade| format!("1st {grade} legion")));
}

#[test]
fn a_broken_legion_is_lost_and_the_rest_count_in_full() {
    let mut trial = four_legions(1600);
    trial.order("1st Army", "move to Noricum").fought_losing(Some("Rome"), [1200, 2000], "#2");
    assert_eq!(legions(&trial), ["1st trained legion", "3rd trained legion", "4th trained legion"]);
    assert_eq!(trial.army("1st Army"), at("Noricum", 1200));
}

#[test]
fn the_sheet_gives_44_58_and_66_hits() {
    let mut trial = four_legions(1600);
    let hits = [(); 5].map(|()| {
        trial.order("1st Army", "move to Noricum");
        let tables = trial.campaign.game().briefing(&trial.campaign.referee().board().battles[0]);
        trial.fought(None, [1600, 2500]);
        tables[0].rows[0][2..].join(" ")
    });
    assert_eq!(hits, ["heavy militia 44", "veteran 44", "elite 58", "elite 58", "legendary 66"]);
}

#[test]
fn legions_are_detached_whole() {
    let mut trial = four_legions(1600);
    trial.order("1st Army", "detach").answer("4th raw legion");
    assert_eq!((trial.army("1st Army"), trial.army("2nd Army")), (at("Liguria", 1200), at("Liguria", 400)));
}

#[test]
fn an_army_of_legions_alone_breaks_one_up_to_pay_for_a_siege() {
    let mut trial = four_legions(1600);
    trial.order("1st Army", "move to Latium").order("1st Army", "sail to").answer("Sicily").roll("2");
    assert_eq!((trial.order("1st Army", "besiege").army("1st Army"), legions(&trial).len()), (at("Sicily", 1350), 3));
}
