//! Movement, supply and the march home.

use super::{LAND, Seasons, land, march_besieged};
use crate::trial::Trial;

/// Red's options in the first spring, with Blue's army starting where this die puts it.
fn red_options(scenario: &str, start: &str) -> Vec<String> {
    Trial::new(scenario).roll(start).turn_of("Red").options()
}

#[test]
fn an_army_moves_two_tribans_and_no_more() {
    let longer =
        land(&[("  Heart:", "  Rear: { borders: [Heart] }\n  Heart:"), ("[Heart, March]", "[Rear, Heart, March]")]);
    assert_eq!(red_options(&longer, "1"), ["hold", "move to March", "move to Heart"]);
}

#[test]
fn woods_desert_and_mountains_end_a_move() {
    for (terrain, reach) in [("forest", 2), ("tropical", 2), ("dry", 2), ("hilly", 2), ("arable", 3), ("littoral", 3)] {
        let scenario = land(&[("March: { terrain: steppe", &format!("March: {{ terrain: {terrain}"))]);
        assert_eq!(red_options(&scenario, "1").len(), reach, "{terrain}");
    }
}

#[test]
fn a_defended_triban_ends_a_move() {
    let mut trial = Trial::new(LAND);
    assert_eq!(trial.roll("6").turn_of("Red").options(), ["hold", "move to March"]);
    assert!(trial.refusal("move to Heart").contains("cannot reach Heart: the enemy army in March ends the move."));
}

#[test]
fn a_move_that_is_refused_names_what_is_in_the_way() {
    let further = "  Heart: { terrain: steppe, people: traders, borders: [Far] }\n  Far: {}";
    for (change, to, cause) in [
        (("March: { terrain: steppe", "March: { terrain: hilly"), "Heart", "March is hilly country"),
        (("borders: [March]", "sea: [March]"), "Heart", "the way through March has a sea crossing"),
        (("  Heart: { terrain: steppe, people: traders }", further), "Far", "a move is two Tribans"),
    ] {
        let refusal = Trial::new(&land(&[change])).roll("1").turn_of("Red").refusal(&format!("move to {to}"));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_sea_crossing_is_a_whole_move() {
    assert_eq!(red_options(&land(&[("borders: [March]", "sea: [March]")]), "1"), ["hold", "move to March"]);
}

/// Green's Vale lies beside Home.
fn with_green(relations: u8) -> String {
    let green = format!("  Green: {{ holds: Vale, army: 12xCv, relations: {{ Red: {relations} }} }}\n  Blue: {{ holds");
    land(&[("  Heart:", "  Vale: { borders: [Home] }\n  Heart:"), ("  Blue: { holds", &green)])
}

#[test]
fn a_neutral_bars_the_way_and_an_ally_gives_passage_and_supply() {
    let mut neutral = Trial::new(&with_green(3));
    assert!(neutral.roll("1").turn_of("Red").refusal("Vale").contains("neither at war nor allied with Green"));

    let mut allied = Trial::new(&with_green(2));
    allied.roll("1").roll("AS 2S 3S 4S 5S 6S 7S 8S").orders(&[("Red", "move to Vale")]);
    assert_eq!((allied.status().turn, allied.place_of("Red"), allied.dice().len()), (3, "Vale", 0));
}

#[test]
fn out_of_supply_a_die_plus_two_turns_regulars_into_hordes() {
    for (die, lost) in [("1", 0), ("2", 1), ("3", 1), ("4", 2), ("5", 2), ("6", 3)] {
        let mut trial = Trial::new(LAND);
        trial.roll("1").orders(&[("Red", "move to March")]).roll(die);
        assert_eq!(trial.ranks("Red"), (12 - lost, lost), "{die}");
        assert!(trial.dice()[0].starts_with("The siege of March"), "losses come before the siege");
    }
}

fn red_with(regulars: u8) -> String {
    land(&[("Home: {", &format!("Home: {{ regulars: {regulars},"))])
}

#[test]
fn units_above_twelve_vanish_and_the_rest_become_hordes() {
    let mut trial = Trial::new(&red_with(14));
    trial.roll("1").orders(&[("Red", "move to March")]).roll("6");
    assert_eq!(trial.ranks("Red"), (11, 1));
}

#[test]
fn an_army_with_no_regulars_disperses_and_forms_again_in_winter() {
    let mut trial = Trial::new(&red_with(3));
    assert_eq!(trial.ranks("Red"), (3, 9));
    trial.roll("1").orders(&[("Red", "move to March")]).roll("6").told("The Army of Red disperses in March");
    trial.orders(&[]).orders(&[]).roll("2D");
    assert_eq!((trial.ranks("Red"), trial.place_of("Red")), ((3, 9), "Home"));
}

#[test]
fn an_army_of_more_than_twenty_rolls_in_summer_even_in_supply() {
    for (regulars, dice) in [(20, 0), (21, 1)] {
        let mut trial = Trial::new(&red_with(regulars));
        trial.roll("1").orders(&[]).orders(&[]);
        assert_eq!(trial.dice().len(), dice);
    }
    for (die, left) in [("3", 21), ("4", 20), ("5", 20), ("6", 19)] {
        assert_eq!(Trial::new(&red_with(21)).roll("1").orders(&[]).orders(&[]).roll(die).ranks("Red"), (left, 0));
    }
}

/// Red ends autumn in Heart, having lost two units in failed sieges, with the woods of March between it and home.
fn deep_in_autumn(changes: &[&str]) -> Trial {
    let rear = ("  Heart:", "  Rear: { borders: [Heart] }\n  Heart:");
    let scenario = land(&[
        rear,
        ("[Heart, March]", "[Rear, Heart, March]"),
        ("March: { terrain: steppe", "March: { terrain: forest"),
    ]);
    let mut trial = Trial::with(&scenario, changes);
    trial.roll("1").orders(&[]).orders(&[("Red", "March")]).roll("1 1").orders(&[("Red", "Heart")]).roll("1 1");
    trial
}

#[test]
fn autumn_ends_with_a_roll_and_another_for_each_move_back_into_supply() {
    let mut trial = deep_in_autumn(&["lasting_losses=no"]);
    trial.told("The coming of winter ends the siege of Heart by ");
    // A 2 costs a unit out of supply, and nothing on the move that arrives.
    for (place, regulars) in [("Heart", 9), ("March", 8), ("Home", 8)] {
        assert!(trial.dice()[0].contains(&format!("loses in {place}")), "{:?}", trial.dice());
        assert_eq!(trial.roll("2").ranks("Red").0, regulars);
    }
    assert_eq!((trial.roll("2D").ranks("Red"), trial.place_of("Red")), ((12, 0), "Home"));
}

#[test]
fn the_march_home_weakens_next_years_army() {
    assert_eq!(deep_in_autumn(&[]).roll("2 2 2 2D").ranks("Red"), (10, 2));
}

#[test]
fn a_triban_that_nobody_holds_is_taken_by_siege() {
    let mut trial = Trial::new(&land(&[("[Heart, March]", "Heart")]));
    trial.orders(&[("Red", "March")]).roll("1 5").told("Red is now a kingdom.");
    assert_eq!(trial.holds("Red"), ["Home", "March"]);
}

#[test]
fn an_inactive_realm_keeps_to_its_own_land() {
    let mut trial = march_besieged(&land(&[("army: 12xSp", "army: 12xSp, active: no")]));
    assert_eq!(trial.roll("1").turn_of("Blue").options(), ["hold", "move to March"]);
}
