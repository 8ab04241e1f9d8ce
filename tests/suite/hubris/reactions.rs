//! What the targeted power may do.

use super::{PHALANX, Script, fleets, realms};
use crate::trial::Trial;

const INTO_BORDER: &str = "land; Border; Rex; Guard; done; go ahead";

fn phalanx_in_border() -> Trial {
    let mut trial = realms(&[(PHALANX, "Phalanx: { troop: pikes, elite: yes, homes: Border }")]);
    trial.say(INTO_BORDER);
    trial
}

#[test]
fn a_leader_from_court_takes_command_of_leaderless_units() {
    let mut trial = phalanx_in_border();
    assert_eq!(trial.options(), ["appoint Basileus", "appoint Strategos", "nobody"]);
    assert_eq!(trial.say("Basileus").army("Army of Basileus"), "Border: Phalanx");
}

#[test]
fn a_leader_who_is_elsewhere_on_the_map_cannot_react() {
    let mut trial = realms(&[("Strategos: {", "Strategos: { in: Heart,")]);
    assert_eq!(trial.say(INTO_BORDER).options(), ["appoint Basileus", "nobody"]);
}

#[test]
fn an_emergency_muster_is_free_and_calls_only_units_based_there() {
    let mut trial = phalanx_in_border();
    assert_eq!(trial.say("Strategos").options(), ["Borderers"]);
    assert_eq!(trial.say("Borderers").army("Army of Strategos"), "Border: Phalanx, Borderers");
    assert_eq!(trial.gold("Blue"), 29);
}

#[test]
fn units_may_withdraw_to_a_controlled_neighbour_and_there_is_no_battle() {
    let mut trial = phalanx_in_border();
    assert_eq!(trial.say("nobody; none").options(), ["stand", "withdraw to Hills", "withdraw to Heart"]);
    assert!(trial.refusal("Marches").contains("not a Satrapy beside Border that Blue Controls"));
    trial.say("Heart; none");
    assert_eq!(trial.army("Troops in Heart"), "Heart: Phalanx");
    assert!(trial.battles().is_empty() && trial.prompt().starts_with("Rex has four Options"));
}

#[test]
fn cities_but_not_tribes_are_strengthened_for_1_each_by_a_leader_sent_from_court() {
    let mut trial = realms(&[]);
    assert_eq!(trial.say(INTO_BORDER).say("nobody; none").options(), ["Fort", "Market", "Harbour"]);
    trial.say("Market, Harbour; Strategos");
    assert_eq!(trial.gold("Blue"), 27);
    assert!(trial.prompt().contains("Fort on a 1, Market on 2 or less or Harbour on 2 or less"), "{}", trial.prompt());
}

#[test]
fn with_no_leader_to_send_no_city_is_strengthened() {
    let mut trial =
        realms(&[("Basileus: {", "Basileus: { military: no,"), ("Strategos: {", "Strategos: { spent: yes,")]);
    assert!(trial.say(INTO_BORDER).say("none").prompt().starts_with("Rex has four Options"));
}

#[test]
fn a_supported_port_takes_two_successes() {
    for (dice, falls) in [("3 4 4 4", false), ("3 3 4 4", true)] {
        let mut trial = fleets("", "Ocean: 1");
        trial.say(INTO_BORDER).say("nobody; none; none; 4 sieges; Harbour");
        assert_eq!(trial.fleets(), ["Blue 1 in Gulf"]);
        trial.roll(dice);
        assert_eq!(trial.options().contains(&"Harbour".to_owned()), falls, "{dice}");
    }
}

#[test]
fn sea_support_that_is_intercepted_and_beaten_counts_for_nothing() {
    let mut trial = fleets("Gulf: 1", "Ocean: 1");
    trial.say(INTO_BORDER).say("nobody; none; none; 4 sieges; Harbour; intercept").roll("3 2");
    assert!(trial.dice()[0].ends_with("or Harbour on 3 or less)"), "{:?}", trial.dice());
}

const OVER_THE_STRAIT: &str = "land; Shore; Rex; Guard; done; go ahead; none; close the strait";

#[test]
fn closing_a_strait_ends_the_campaign_at_its_origin() {
    let mut trial = fleets("", "Gulf: 1");
    trial.say(OVER_THE_STRAIT).told("Rex cannot cross");
    assert_eq!(trial.army("Army of Rex"), "Home: Guard");
}

#[test]
fn the_invader_crosses_only_if_his_ships_win() {
    for (dice, region) in [("3 2", "Shore"), ("3 3", "Home"), ("2 3", "Home")] {
        let mut trial = fleets("Narrows: 1", "Gulf: 1");
        trial.say(OVER_THE_STRAIT).say("intercept").roll(dice);
        assert_eq!(trial.army("Army of Rex"), format!("{region}: Guard"), "{dice}");
    }
}
