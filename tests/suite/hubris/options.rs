//! Sieges, subjugation and plunder.

use super::{Script, realms};
use crate::trial::Trial;

/// Rex in Border with these units, and no enemy to fight.
fn unopposed(units: &str) -> Trial {
    let mut trial = realms(&[]);
    trial.say("land; Border; Rex").say(units).say("done; go ahead; nobody; none; none");
    trial
}

#[test]
fn four_options_are_announced_first_with_plunder_at_most_once() {
    let options = unopposed("Guard").options();
    assert_eq!(options.len(), 5 + 1 + 4 + 1);
    for option in ["4 sieges", "1 siege and 3 subjugations", "plunder, 2 sieges and 1 subjugation", "plunder"] {
        assert!(options.contains(&option.to_owned()), "{option} is not in {options:?}");
    }
}

#[test]
fn a_siege_train_adds_1_and_a_stronghold_takes_1_or_2() {
    let needs =
        "Fort on 2 or less, Market on 4 or less or Harbour on 4 or less. A subjugation takes Clans on 3 or less.";
    assert!(unopposed("Guard; Train").prompt().contains(needs));
    assert!(unopposed("Guard").prompt().contains("Fort on a 1, Market on 3 or less"));
}

#[test]
fn dice_that_can_take_every_city_do_so_and_a_natural_1_counts_once() {
    let mut trial = unopposed("Guard");
    trial.say("4 sieges").roll("3 1 3 6").say("Garrison; Alliance; Garrison");
    assert_eq!(
        ["Fort", "Market", "Harbour"].map(|city| trial.place(city)),
        ["Red's Garrison", "Red's Alliance", "Red's Garrison"]
    );
    assert!(trial.holds("Red").contains(&"Border".to_owned()));

    let mut trial = unopposed("Guard");
    trial.say("4 sieges").roll("1 6 6 6").say("Market; Garrison");
    assert_eq!([trial.place("Fort"), trial.place("Harbour")], ["Blue's Garrison"; 2]);
}

#[test]
fn the_computer_spends_its_lowest_die_on_the_stronghold() {
    let mut trial = unopposed("Guard");
    trial.say("4 sieges").roll("1 3 6 6");
    (0..4).for_each(|_| trial.campaign.answer(None).unwrap());
    assert_eq!(["Fort", "Harbour"].map(|city| trial.place(city)), ["Red's Garrison"; 2]);
}

#[test]
fn a_subjugated_tribe_becomes_an_ally() {
    for (dice, side) in [("4 4 5 6", "Blue's Alliance"), ("4 3 5 6", "Red's Alliance")] {
        assert_eq!(unopposed("Guard").say("4 subjugations").roll(dice).place("Clans"), side);
    }
}

#[test]
fn plunder_is_3_a_unit_up_to_the_full_tax_value() {
    for (units, booty) in [("Guard", 3), ("Guard; Train", 6), ("Guard; Train; Settlers", 8)] {
        let mut trial = unopposed(units);
        let before = trial.gold("Red");
        assert_eq!(trial.say("plunder").gold("Red") - before, booty);
    }
}

#[test]
fn a_ravaged_satrapy_cannot_be_plundered_again_and_misses_one_tax() {
    let mut trial = unopposed("Guard");
    trial.say("plunder; pass; land; Border; Rex; Border; Guard; done; go ahead; nobody; none; none");
    assert!(trial.options().iter().all(|option| !option.contains("plunder")));
    assert_eq!(trial.say("nothing").next_turn().gold("Blue"), 29 + 21);
    assert_eq!(trial.next_turn().gold("Blue"), 29 + 21 + 29);
}

#[test]
fn a_garrison_in_a_heartland_ends_the_alliance_with_the_rest_of_that_people() {
    let league = "counters:\n  League: { service: ally, troop: spears, heartlands: [Market, Clans] }";
    let mut trial = realms(&[("counters:", league), ("treasury: 38", "allied: Clans")]);
    trial
        .say("land; Border; Rex; Guard; done; go ahead; nobody; none; none; 4 sieges")
        .roll("3 6 6 6")
        .say("Market; Garrison");
    assert_eq!(trial.place("Clans"), "unaligned");
}
