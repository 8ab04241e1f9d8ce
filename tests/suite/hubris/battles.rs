//! Land battles, diced and on the table.

use anabasis::campaign::{ResultEntry, Verdict};
use anabasis::model::{Outcome, Side};

use super::{PHALANX, REALMS, Script, fought, realms};
use crate::program::Folder;
use crate::trial::Trial;

const IN_BORDER: (&str, &str) = (PHALANX, "Phalanx: { troop: pikes, elite: yes, homes: Border }");

/// Rex's Guard, Settlers and Train against the Phalanx and the Borderers.
fn battle_under(commander: &str, changes: &[(&str, &str)]) -> Trial {
    let mut trial = realms(&[&[IN_BORDER], changes].concat());
    trial.say("land; Border; Rex; Guard; Settlers; Train; done; go ahead").say(commander).say("Borderers; stand; none");
    trial
}

#[test]
fn one_hit_cannot_rout_an_elite_and_must_rout_a_regular() {
    battle_under("Strategos", &[])
        .diced()
        .roll("5 5 4 3")
        .told("Blue takes 1 hit: Borderers Routed")
        .told("Red takes 0 hits");
}

#[test]
fn a_natural_1_is_two_hits_which_the_commander_shares_out() {
    let mut trial = battle_under("Strategos", &[]);
    assert_eq!(trial.diced().roll("1 6 6 6").options(), ["Phalanx", "Borderers"]);
    assert_eq!(trial.say("Phalanx; Heart").army("Army of Strategos"), "Heart: Borderers");
}

#[test]
fn every_hit_by_a_legion_counts_twice_and_a_1_no_more() {
    for die in ["4", "1"] {
        let mut trial =
            battle_under("Strategos", &[("troop: spears, homes: Vale", "troop: blades, legion: yes, homes: Vale")]);
        assert!(trial.diced().roll("6").roll(die).roll("6 6").prompt().starts_with("Blue has 2 hits to take."));
    }
}

#[test]
fn units_with_no_leader_hit_on_1_and_beating_them_still_brings_renown() {
    let mut trial = battle_under("nobody", &[]);
    assert!(trial.diced().dice()[3].starts_with("Blue's Borderers (hits on 1 or less"));
    trial.roll("1 2 6 6").told("Rex gains 1 Renown.");
}

#[test]
fn in_rough_terrain_defenders_strike_first_but_only_at_a_force_that_has_just_come() {
    let mut trial = realms(&[(PHALANX, "Phalanx: { troop: pikes, elite: yes, homes: Hills }")]);
    trial.say("land; Hills; Rex; Guard; Settlers; done; go ahead; Strategos; stand; none").diced();
    assert_eq!(trial.dice().len(), 1);
    assert_eq!(trial.roll("3").dice(), ["Red's Guard (hits on 5 or less; a 1 hits twice)"], "the Settlers are Routed");

    let mut trial = realms(&[(PHALANX, "Phalanx: { troop: pikes, elite: yes, homes: Hills }")]);
    trial.say("land; Hills; Rex; Guard; Settlers; done; go ahead; Strategos; stand; none").diced().roll("6 6 6");
    trial.say("pass; land; Hills; Rex; Hills; Guard; Settlers; done; go ahead; stand; none").diced();
    assert_eq!(trial.dice().len(), 3);
}

#[test]
fn after_an_undecisive_battle_all_units_rally_and_the_attacker_stays_with_no_options() {
    let mut trial = battle_under("Strategos", &[]);
    trial.diced().roll("6 4 6 2");
    assert_eq!(trial.army("Army of Rex"), "Border: Guard, Settlers, Train");
    assert_eq!(trial.army("Army of Strategos"), "Border: Phalanx, Borderers");
    assert!(trial.prompt().starts_with("Blue has 29 talents"), "{}", trial.prompt());
}

#[test]
fn the_losers_broken_units_are_dispersed_the_rest_retreat_and_the_winners_rally() {
    let mut trial = battle_under("Strategos", &[]);
    assert_eq!(
        trial.record(fought("Red", "Settlers", "Borderers")).options(),
        ["retreat to Hills", "retreat to Heart"]
    );
    trial.say("Hills");
    assert_eq!(trial.army("Army of Strategos"), "Hills: Phalanx");
    assert_eq!(trial.army("Army of Rex"), "Border: Guard, Settlers, Train");
}

#[test]
fn a_beaten_attacker_retreats_and_a_lone_siege_train_is_dispersed() {
    let mut trial = battle_under("Strategos", &[]);
    assert_eq!(trial.record(fought("Blue", "Guard", "none")).army("Army of Rex"), "Marches: Settlers, Train");
    let mut trial = battle_under("Strategos", &[]);
    assert_eq!(trial.record(fought("Blue", "all", "none")).told("abandons the Train").army("Army of Rex"), "");
}

#[test]
fn a_beaten_force_with_no_controlled_neighbour_is_wholly_dispersed() {
    let mut trial = realms(&[IN_BORDER, ("[Heart, Border, Hills, Shore, Isle]", "[Border, Shore, Isle]")]);
    trial.say("land; Border; Rex; Guard; done; go ahead; Strategos; Borderers; none");
    assert_eq!(
        trial.record(fought("Red", "none", "Borderers")).told("nowhere to retreat").army("Army of Strategos"),
        ""
    );
}

#[test]
fn a_beaten_king_doubles_both_changes_of_renown_and_only_a_kings_renown_scores() {
    for (commander, winner, change) in
        [("Strategos", "Red", [1, 0]), ("Basileus", "Red", [2, -2]), ("Strategos", "Blue", [-2, 0])]
    {
        let mut trial = battle_under(commander, &[]);
        let before = ["Red", "Blue"].map(|power| trial.points(power));
        trial.record(fought(winner, "all", "all"));
        assert_eq!(
            [trial.points("Red") - before[0], trial.points("Blue") - before[1]],
            change,
            "{commander}, {winner}"
        );
    }
}

#[test]
fn each_enemy_power_is_fought_in_a_battle_of_its_own() {
    let green = "powers:\n  Green: { minor: yes, allied: Clans, counters: { Braves: { service: ally, troop: warband, heartlands: Clans } } }";
    let mut trial = realms(&[("powers:", green)]);
    trial.say("land; Border; all; Rex; Guard; done; go ahead; Braves; nobody; Borderers; stand; none");
    assert_eq!(trial.battles(), ["Red v Green in Border"]);
    let lost = vec![("Red".into(), "none".into()), ("Green".into(), "all".into())];
    assert_eq!(trial.record(ResultEntry { lost, ..fought("Red", "", "") }).battles(), ["Red v Blue in Border"]);
}

#[test]
fn the_order_of_victory_proposes_the_winner_of_a_game_on_the_table() {
    let trial = battle_under("Strategos", &[]);
    let battle = trial.campaign.referee().battle(None).unwrap().battle;
    let attacker = Some(Outcome::Won(Side::Attacker));
    let defender = Some(Outcome::Won(Side::Defender));
    let cases = [
        ("Guard", "all", attacker),
        ("Settlers", "none", defender),
        ("Guard", "Borderers", defender),
        ("Settlers", "Borderers", Some(Outcome::Draw)),
    ];
    for (red, blue, proposed) in cases {
        let entry = ResultEntry { verdict: Verdict::Draw, ..fought("", red, blue) };
        let report =
            trial.campaign.referee().read_result(&trial.campaign.referee().battle(None).unwrap(), &entry).unwrap();
        assert_eq!(
            trial.campaign.referee().form(&battle).proposal(trial.campaign.referee().setup(), &battle, &report),
            proposed,
            "{red}, {blue}"
        );
    }
    assert_eq!(trial.campaign.game().elements_per_unit(), Some(4));
    assert_eq!(trial.campaign.referee().inquiries(&battle)[0].prompt, "Which of Red's units were broken?");
}

#[test]
fn a_small_fight_can_be_played_on_the_table_after_all() {
    let folder = Folder::empty();
    folder.write("realms.yaml", REALMS.replace(", table_units: 1", "")).ok("new realms.yaml . --play all --seed 1");
    for answer in ["land", "Border", "Rex", "Guard", "done", "go ahead", "Strategos", "Borderers", "stand", "none"] {
        folder.ok(&format!("answer \"{answer}\""));
    }
    assert!(folder.ok("log").contains("Strategos gives battle to Rex") && folder.status()["battles"][0].is_null());
    assert!(folder.ok("sheet 1 -o -").contains("Borderers"));
    folder.ok("amend 1 --winner Blue --lost Red=Guard --lost Blue=none --yes");
    assert!(folder.ok("log").contains("Strategos gains 2 Renown"));
}

/// Rex and these units against the Borderers, under the usual rule for small fights.
fn against_the_borderers(units: &str, changes: &[(&str, &str)]) -> Trial {
    let mut trial = realms(&[&[(", table_units: 1", "")], changes].concat());
    trial.say("land; Border; Rex").say(units).say("done; go ahead; Strategos; Borderers; stand; none");
    trial
}

#[test]
fn a_fight_with_one_unit_on_a_side_is_diced_at_once_and_one_with_two_waits() {
    assert_eq!(against_the_borderers("Guard; Settlers", &[]).dice().len(), 3);
    assert_eq!(against_the_borderers("Guard; Train", &[IN_BORDER]).dice().len(), 3, "a Siege Train does not count");
    let trial = against_the_borderers("Guard; Settlers", &[IN_BORDER]);
    assert_eq!((trial.dice().len(), trial.battles()), (0, vec!["Red v Blue in Border".to_owned()]));
}

#[test]
fn nothing_is_called_certain_before_the_dice_are_rolled() {
    let said = crate::program::Folder::campaign("hubris --seed 11").ok("result 1 --auto --dry-run");
    assert!(said.contains("Almost surely") && !said.contains("will be recorded"), "{said}");
}
