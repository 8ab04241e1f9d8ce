//! Relations, the muster, starting places, allies and civil wars.

use anabasis::model::Fate;

use super::{LAND, Seasons, land};
use crate::trial::{Trial, source};

const PEACE: (&str, &str) = ("Blue: 7", "Blue: 6");

#[test]
fn play_starts_in_winter_and_a_year_has_four_seasons() {
    assert_eq!(Trial::new(LAND).status().date, "Winter AD 1");
    let status = Trial::new(&land(&[PEACE])).status();
    assert_eq!((status.turn, status.date.as_str()), (5, "Winter AD 2"));
}

#[test]
fn a_spade_worsens_relations_and_a_heart_mends_them() {
    for (card, war, close) in [("9S", "Blue", ""), ("9D", "", "Blue"), ("9C", "", "Blue"), ("9H", "", "")] {
        let mut trial = Trial::new(&land(&[PEACE]));
        trial.roll(card);
        assert_eq!([trial.reported("Red", "At war with"), trial.reported("Red", "Close to war with")], [war, close]);
    }
}

#[test]
fn a_war_ends_when_relations_drift_below_seven() {
    let mut trial = Trial::new(LAND);
    trial.roll("1").orders(&[]).orders(&[]).orders(&[]).roll("AH");
    assert!(
        trial
            .told("is a heart, and relations between Red and Blue mend from 7 to 6")
            .campaign
            .referee()
            .board()
            .wars()
            .is_empty()
    );
}

#[test]
fn a_realm_with_one_triban_gets_peace_on_a_low_roll() {
    for (answers, enemy) in [("3; grant peace", ""), ("3; fight on", "Blue"), ("4", "Blue")] {
        let mut trial = Trial::with(LAND, &["terms=3"]);
        trial.roll("1").orders(&[]).orders(&[]).orders(&[]).roll("9D");
        answers.split("; ").for_each(|answer| _ = trial.answer(answer));
        assert_eq!(trial.told("Red sues for peace").reported("Red", "At war with"), enemy);
    }
}

#[test]
fn a_plea_is_said_to_be_refused_only_if_it_was_heard() {
    for (answers, news) in [("3; fight on", "but Blue refuses it"), ("4", "but the plea never reaches Blue")] {
        let mut trial = Trial::with(LAND, &["terms=3"]);
        trial.roll("1").orders(&[]).orders(&[]).orders(&[]).roll("9D");
        answers.split("; ").for_each(|answer| _ = trial.answer(answer));
        trial.told(news);
    }
}

/// Red has taken Blue's only Triban, its army and its leader, and the next winter's die for a rising is called for.
fn blue_fallen() -> Trial {
    let scenario = land(&[("[Heart, March]", "March"), ("regulars: 0, ", "")]) + "  Green: { holds: Heart }";
    let mut trial = Trial::with(&scenario, &["risings=1"]);
    trial.orders(&[("Red", "March")]).roll("1").answer("stand siege").roll("6").told("Blue has no Triban left");
    trial
}

#[test]
fn a_fallen_realm_rises_in_its_seat_on_a_one_and_only_then_do_its_captives_come_home() {
    for (die, land, fate) in [("1", &["March"][..], Fate::Serving), ("2", &[], Fate::Captive)] {
        let mut trial = blue_fallen();
        trial.roll(die);
        while trial.dice().first().is_some_and(|asked| asked.contains("Relations")) {
            trial.roll("9D");
        }
        assert_eq!(trial.holds("Blue"), land);
        let view = trial.campaign.referee();
        assert_eq!(view.board().leaders.iter().find(|leader| &*leader.name == "Bran").unwrap().fate, fate);
    }
}

#[test]
fn no_card_is_drawn_for_the_war_that_a_rising_has_just_begun() {
    let mut trial = blue_fallen();
    trial.roll("1");
    while trial.dice().first().is_some_and(|asked| asked.contains("Relations")) {
        trial.roll("9H");
    }
    assert_eq!(trial.reported("Blue", "At war with"), "Red");
}

#[test]
fn two_realms_that_make_peace_do_not_go_to_war_again_that_winter() {
    for (setting, wars) in [("steady_winters=yes", 0), ("steady_winters=no", 1)] {
        let mut trial = Trial::with(LAND, &["restless=yes", setting]);
        trial.roll("1").orders(&[]).orders(&[]).orders(&[]).roll("AH");
        assert_eq!(trial.campaign.referee().board().wars().len(), wars);
    }
}

#[test]
fn a_dated_peace_is_not_broken_in_the_same_winter() {
    let scenario = format!("{LAND}events:\n  - {{ date: winter AD 2, power: Red, peace: [Blue] }}\n");
    let mut trial = Trial::with(&scenario, &["restless=yes"]);
    trial.roll("1").orders(&[]).orders(&[]).orders(&[]).roll("9D");
    assert_eq!(trial.campaign.referee().board().wars(), []);
}

#[test]
fn no_card_is_drawn_for_a_dated_war_in_its_first_winter() {
    let scenario = format!("{}events:\n  - {{ date: winter AD 2, power: Red, war: [Blue] }}\n", land(&[PEACE]));
    let mut trial = Trial::new(&scenario);
    while trial.dice().first().is_some_and(|asked| asked.contains("Relations")) {
        trial.roll("9H");
    }
    assert_eq!(trial.status().date, "Winter AD 2");
    assert_eq!(trial.campaign.referee().board().wars().len(), 1);
}

#[test]
fn a_campaign_that_starts_in_summer_opens_with_a_muster() {
    let trial = Trial::new(&format!("{LAND}start: summer AD 1\n"));
    assert_eq!(trial.status().date, "Summer AD 1");
    assert_eq!([trial.place_of("Red"), trial.place_of("Blue")], ["Home", "Heart"]);
    assert_eq!(trial.army("Red").units().len(), 12);
}

#[test]
fn a_realm_whose_last_triban_is_besieged_submits_as_an_ally_on_a_low_roll() {
    for (answers, enemy) in [("3; grant peace", ""), ("3; fight on", "Blue"), ("4", "Blue")] {
        let mut trial = Trial::with(LAND, &["terms=3"]);
        trial.roll("6").orders(&[("Blue", "Home")]).roll("1").answer("stand siege");
        answers.split("; ").for_each(|answer| _ = trial.answer(answer));
        assert_eq!(trial.told("at the gates of Home").log().contains("Red submits to Blue"), enemy.is_empty());
        assert_eq!(trial.dice().iter().any(|asked| asked.contains("The siege of Home")), !enemy.is_empty());
    }
}

#[test]
fn raiders_worsen_relations_with_a_neighbour() {
    let mut trial = Trial::new(&land(&[PEACE, ("people: traders", "people: raiders")]));
    assert_eq!(trial.roll("9D").told("Red raids Blue").reported("Red", "At war with"), "Blue");
    trial.told("Red has no other neighbour.");
}

#[test]
fn when_all_are_at_peace_the_worst_neighbours_go_to_war() {
    let trial = Trial::with(&land(&[("Blue: 7", "Blue: 3")]), &["restless=yes"]);
    assert_eq!(trial.reported("Red", "At war with"), "Blue");
}

#[test]
fn relations_that_disagree_are_refused() {
    let cause = source(&land(&[("army: 12xSp", "relations: { Red: 2 }")])).load(&[]).err().unwrap().cause;
    assert!(cause.contains("Relations between Blue and Red are given as both 7 and 2."), "{cause}");
}

#[test]
fn a_die_gives_each_army_its_starting_triban() {
    let starts = ["1", "3", "4", "6"].map(|die| Trial::new(LAND).roll(die).place_of("Blue").to_owned());
    assert_eq!(starts, ["Heart", "Heart", "March", "March"]);
}

#[test]
fn a_muster_says_how_many_regulars_its_armies_have_no_room_for() {
    let scenario = land(&[("regulars: 0", "regulars: 6, army: 1xEl")]);
    let question = Trial::with(&scenario, &["most_armies=3", "largest_army=16"]).status().question.unwrap();
    assert_eq!(question.lines[0].in_full(), "raise 1 army (16 regulars; no room for the other 2)");
}

#[test]
fn a_kingdom_pools_its_regulars_or_shares_them_out() {
    let scenario = land(&[("regulars: 0", "regulars: 6, army: 1xEl")]);
    let mut pooled = Trial::with(&scenario, &["most_armies=3"]);
    assert_eq!(pooled.options(), ["raise 1 army", "raise 2 armies"]);
    assert_eq!(pooled.answer("raise 1 army").ranks("Blue"), (18, 0));

    let mut shared = Trial::with(&scenario, &["most_armies=3"]);
    shared.answer("raise 2 armies");
    let setup = shared.campaign.referee().setup();
    let rosters =
        shared.campaign.referee().board().armies()[1..].iter().map(|army| setup.units_in_brief(army.units().to_vec()));
    assert_eq!(rosters.collect::<Vec<_>>(), ["1 × spears (general), 5 × spears, 3 × elephants and 3 × militia"; 2]);
}

/// Red is about to call on Green, whose troops are all cavalry.
fn with_ally(relations: u8) -> Trial {
    let green = format!("  Green: {{ holds: Vale, army: 12xCv, relations: {{ Red: {relations} }} }}\n  Blue: {{ holds");
    let mut trial = Trial::new(&land(&[("  Heart:", "  Vale: {}\n  Heart:"), ("  Blue: { holds", &green)]));
    trial.roll("1");
    trial
}

#[test]
fn an_ally_draws_three_four_or_five_cards_and_five_more() {
    assert_eq!([3, 2, 1, 0].map(|relations| with_ally(relations).dice().len()), [0, 8, 9, 10]);
}

#[test]
fn each_of_an_allys_cards_that_matches_sends_a_unit_for_the_year() {
    assert_eq!(with_ally(2).roll("AS 2S 3S  4S 5S 6S 7S 8S").ranks("Red"), (12, 0));
    // Both kings match. The second queen among the five adds nothing.
    let mut trial = with_ally(1);
    trial.roll("KS KH QS 2C  KD QH QD 5S 6S").told("Green sends 3 units to join the Army of Red.");
    assert_eq!((trial.ranks("Red"), trial.ranks("Green")), ((15, 0), (12, 0)));
    assert_eq!(trial.orders(&[]).orders(&[]).orders(&[]).roll("2H").ranks("Red"), (12, 0));
}

#[test]
fn a_card_cannot_be_drawn_twice_from_one_pack() {
    assert!(with_ally(2).roll("AS").refusal("AS").contains("not a card left in the pack"));
}

#[test]
fn in_a_civil_war_each_side_is_made_up_to_twelve_with_hordes() {
    let scenario = land(&[PEACE, ("regulars: 0", "regulars: 5")])
        + "  Rebels: {}\nevents: [{ date: summer AD 1, power: Rebels, revolt: March }]";
    let mut trial = Trial::new(&scenario);
    trial.told("Civil war breaks out: the Rebels rise against Blue in March.");
    assert_eq!((trial.holds("Rebels"), trial.ranks("Rebels")), (vec!["March".to_owned()], (5, 7)));
    assert_eq!(trial.reported("Rebels", "At war with"), "Blue");
}

#[test]
fn a_leaders_death_may_split_a_kingdom_that_holds_a_fallen_realms_land() {
    let scenario = land(&[PEACE, ("[Heart, March]", "Heart, tributaries: { March: Rebels }")])
        + "  Rebels: {}\nevents: [{ turn: 2, dies: Bran }]";
    assert_eq!(Trial::new(&scenario).roll("2").holds("Rebels"), ["March"]);
    assert_eq!(Trial::new(&scenario).roll("3").holds("Blue"), ["March", "Heart"]);
}

#[test]
fn a_new_army_list_outlasts_the_winter() {
    let mut trial = Trial::new(&(land(&[PEACE]) + "events: [{ turn: 2, power: Red, army: 8xKn }]"));
    assert_eq!(trial.ranks("Red"), (8, 4));
    assert_eq!(trial.roll("2D").ranks("Red"), (8, 4));
}
