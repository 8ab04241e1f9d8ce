//! Standing, retreating, and what a battle leaves.

use anabasis::campaign::{Letter, ResultEntry, Sender, Viewer};

use super::*;

/// Rome's army of 2,200 marches on the Gauls'.
fn into_gaul(gallic: &str, settings: &[&str]) -> Trial {
    let mut trial = West { armies: &["Red in Liguria 2200", gallic], settings, ..West::default() }.start();
    let province = gallic.split(' ').nth(2).unwrap();
    trial.order("Red", "move to Gaul");
    if province != "Gaul" {
        trial.order("Red", "subdue").order("Red", &format!("move to {province}"));
    }
    trial
}

#[test]
fn a_defender_stands_unless_it_is_250_points_weaker() {
    assert_eq!(into_gaul("Gog in Gaul 1951", &[]).battles(), ["Rome v Gauls in Gaul"]);
    let outpointed = into_gaul("Gog in Gaul 1950", &[]);
    assert_eq!((outpointed.battles().len(), outpointed.army("Gog")), (0, at("Belgica", 1950)));
}

#[test]
fn a_detachment_never_stands_and_a_weaker_army_may_attack() {
    let mut trial = at_war(&["Red in Liguria 1500", "Gog in Gaul 1499"]);
    assert_eq!(trial.order("Red", "move to Gaul").army("Gog"), at("Belgica", 1499));
    assert_eq!(at_war(&["Red in Liguria 1500", "Gog in Gaul 2500"]).order("Red", "move to Gaul").battles().len(), 1);
}

#[test]
fn each_side_keeps_the_points_left_on_the_field_and_the_loser_retreats() {
    let mut trial = into_gaul("Gog in Gaul 2000", &[]);
    trial.fought(Some("Rome"), [1770, 1200]);
    assert_eq!((trial.army("Red"), trial.army("Gog")), (at("Gaul", 1770), at("Belgica", 1200)));
    assert_eq!(trial.holds("Gauls"), ["Gaul", "Belgica"]);
}

#[test]
fn a_correction_leaves_a_later_battles_losses_as_they_were() {
    let mut trial = into_gaul("Gog in Gaul 2000", &[]);
    trial.fought(Some("Rome"), [1970, 1990]);
    trial.order("Red", "subdue").order("Red", "move to Belgica").fought(Some("Rome"), [1700, 1000]);
    for first_left in [2200, 1900, 1970] {
        let entry = ResultEntry { left: vec![("Rome".into(), first_left.to_string())], ..won_by("Rome") };
        let (review, _) = trial.campaign.amend(Viewer::Referee, 1, &entry, |_| true).unwrap();
        assert_eq!(trial.army("Red"), at("Belgica", first_left - 270));
        assert_eq!(review.misfits, [""; 0]);
    }
}

#[test]
fn no_side_has_more_points_left_than_it_brought() {
    let mut trial = into_gaul("Gog in Gaul 2000", &[]);
    let entry = ResultEntry { left: vec![("Rome".into(), "2201".into())], ..won_by("Rome") };
    says(&trial.campaign.record(None, &entry).unwrap_err().cause, "brought 2200");
}

#[test]
fn a_beaten_or_drawn_attacker_goes_back() {
    for winner in [Some("Gauls"), None] {
        let mut trial = into_gaul("Gog in Gaul 2000", &[]);
        trial.fought(winner, [1600, 1800]);
        assert_eq!((trial.army("Red"), trial.army("Gog")), (at("Liguria", 1600), at("Gaul", 1800)));
    }
}

#[test]
fn a_beaten_landing_sails_back() {
    let mut trial = at_war(&["Red in Latium 2000", "Cat in Byzacium 2000"]);
    trial.order("Red", "sail to").answer("Byzacium").roll("6").fought(Some("Carthage"), [1000, 1900]);
    assert_eq!(trial.told("sails back to Latium").army("Red"), at("Latium", 1000));
}

#[test]
fn a_loser_with_several_ways_out_chooses_and_its_comrades_go_too() {
    let mut trial = at_war(&["Red in Latium 2000", "Rye in Latium 300", "Cat in Latium 2000"]);
    trial.order("Cat", "attack").fought(Some("Carthage"), [1900, 1400]);
    assert_eq!(trial.options(), ["retreat to Campania", "retreat to Etruria"]);
    says(&trial.refusal("Liguria"), "adjacent province of your own");
    trial.answer("Etruria");
    assert_eq!((trial.army("Red"), trial.army("Rye")), (at("Etruria", 1400), at("Etruria", 300)));
}

#[test]
fn a_defender_with_two_armies_chooses_which_fights() {
    let mut trial = at_war(&["Red in Liguria 2000", "Gog in Gaul 1900", "Gum in Gaul 2100"]);
    assert_eq!(trial.order("Red", "move to Gaul").status().question.unwrap().advice.unwrap(), "Gum");
    assert_eq!(trial.answer("Gog").fought(None, [1900, 1500]).army("Gum"), at("Gaul", 2100));
}

#[test]
fn a_great_powers_army_with_no_retreat_is_destroyed_and_gives_no_booty() {
    let mut trial = at_war(&["Red in Liguria 2300", "Cat in Noricum 2000"]);
    trial.order("Red", "move to Noricum").told("cornered and destroyed");
    assert_eq!((trial.army("Cat"), trial.army("Red"), trial.gold("Rome")), (None, at("Noricum", 2300), 0));
}

#[test]
fn a_minor_states_cornered_army_is_shared_by_thirds_or_hoarded() {
    // A third of 401 is 133.
    for (choice, army, gold) in [("thirds", 2333, 133), ("hoard", 2466, 0)] {
        let mut trial = into_gaul("Gog in Belgica 401", &[]);
        trial.answer(choice);
        assert_eq!((trial.army("Gog"), trial.army("Red"), trial.gold("Rome")), (None, at("Belgica", army), gold));
    }
}

#[test]
fn booty_past_2500_points_goes_to_the_treasury() {
    let trial = into_gaul("Gog in Belgica 1500", &[]);
    assert_eq!((trial.army("Red"), trial.gold("Rome")), (at("Belgica", 2500), 700));
}

#[test]
fn a_remnant_under_250_is_paid_off_into_the_treasury() {
    let mut trial = into_gaul("Gog in Gaul 2000", &[]);
    trial.fought(Some("Gauls"), [249, 250]);
    assert_eq!((trial.army("Red"), trial.gold("Rome"), trial.army("Gog")), (None, 249, at("Gaul", 250)));
}

#[test]
fn a_battle_closes_its_province_and_an_army_may_wait_to_meet_the_survivor() {
    let mut trial =
        West { armies: &["Red in Liguria 2000", "Rye in Liguria 2000", "Cat in Noricum 2000"], ..West::default() }
            .start();
    let is_roman = |trial: &Trial| trial.campaign.referee().question().unwrap().subject.starts_with("Rome/");
    trial.idle_until(is_roman).answer("move to Noricum").idle_until(is_roman);
    says(&trial.refusal("move to Noricum"), "closes the province");
    trial.answer("wait").fought(Some("Carthage"), [1000, 1800]).idle_until(is_roman).answer("move to Noricum");
    assert_eq!((trial.battles(), trial.status().turn), (vec!["Rome v Carthage in Noricum".to_owned()], 2));
}

#[test]
fn a_defender_that_has_not_acted_does_so_after_the_battle() {
    let mut trial = at_war(&["Red in Noricum 2000", "Cat in Noricum 2000"]);
    let first = trial.skip_to_turn(2).campaign.referee().question().unwrap().subject.clone();
    trial.answer("attack").fought(None, [1900, 1900]);
    assert_eq!(trial.status().turn, 2);
    assert_ne!(trial.campaign.referee().question().unwrap().subject, first);
}

#[test]
fn a_rearguard_fights_with_a_third_and_turns_the_attacker_back_only_by_winning() {
    for (winner, roman, gallic) in [(Some("Gauls"), "Liguria", "Gaul"), (None, "Gaul", "Belgica")] {
        let mut trial = into_gaul("Gog in Gaul 1800", &["rearguard=yes"]);
        // They bring 733 and 600.
        trial.answer("fight a rearguard action").fought(winner, [633, 550]);
        assert_eq!((trial.army("Red"), trial.army("Gog")), (at(roman, 2100), at(gallic, 1750)));
    }
}

#[test]
fn a_lost_capital_is_replaced_and_a_power_with_no_province_is_out() {
    let mut trial = at_war(&["Red in Gaul 2000", "Gog in Noricum 300"]);
    trial.order("Red", "subdue").order("Red", "move to Belgica").told("capital moves to Belgica");
    trial.order("Red", "subdue").skip_to_turn(5).told("The Gauls are no more.");
    assert_eq!(trial.army("Gog"), None);
}

#[test]
fn an_army_of_points_loses_points_or_units_on_the_table_but_never_a_guess() {
    let mut trial = at_war(&["Red in Latium 2000", "Cat in Latium 2000"]);
    let campaign = &trial.order("Cat", "attack").campaign;
    let file = campaign.referee().battle(None).unwrap();
    let left = |lost: &str| {
        let entry = ResultEntry { lost: vec![("Rome".into(), lost.into())], ..crate::trial::won_by("Carthage") };
        campaign.referee().read_result(&file, &entry).map(|report| report.left.defender.unwrap())
    };
    assert_eq!([left("450"), left("200+250"), left("none")], [Ok(1550), Ok(1550), Ok(2000)]);
    assert!(left("2,3") == left("T2,T3") && left("2-3") == left("T2,T3") && left("2,3").unwrap() < 2000);
    assert!(left("2").unwrap_err().cause.contains("could be a number on the sheet, a count, or points"));
}

#[test]
fn an_army_with_no_way_out_by_land_retreats_across_one_sea() {
    let armies = &["Red in Sicily 2000", "Cat in Sicily 2300", "Gog in Bruttium 300"];
    let mut trial = at_war(armies);
    assert_eq!(trial.order("Cat", "sally").told("by sea to Latium").army("Red"), at("Latium", 2000));
    let mut landlocked = West { armies, settings: &["retreat_by_sea=no"], ..West::default() }.start();
    assert_eq!(landlocked.order("Cat", "sally").army("Red"), None);
}

#[test]
fn across_a_wider_sea_it_retreats_only_to_where_it_sailed_from() {
    let mut trial = at_war(&["Red in Latium 2000", "Cat in Africa 2300"]);
    trial.order("Red", "sail to").answer("Byzacium").roll("6").order("Cat", "move to Byzacium");
    assert_eq!(trial.army("Red"), at("Latium", 2000));
    let mut stranded = at_war(&["Red in Byzacium 2000", "Cat in Africa 2300"]);
    assert_eq!(stranded.order("Cat", "move to Byzacium").army("Red"), None);
}

#[test]
fn a_capital_that_is_won_back_is_the_capital_again() {
    let mut trial = at_war(&["Red in Bruttium 2400", "Cat in Latium 2000"]);
    trial.order("Cat", "subdue").idle_until(|trial| trial.offers("Liguria")).answer("Liguria");
    trial.order("Red", "move to Campania").order("Red", "move to Latium").order("Red", "subdue");
    trial.skip_to_turn(trial.status().turn + 1).told("Rome's capital returns to Latium.");
}

#[test]
fn which_army_fights_is_the_powers_answer_on_its_form_and_in_the_read_back() {
    let mut trial = at_war(&["Red in Liguria 2000", "Gog in Gaul 1900", "Gum in Gaul 2100"]);
    let view = trial.order("Red", "move to Gaul").campaign.referee();
    assert_eq!(view.order_form(view.find_power("Gauls").unwrap()).answers.unwrap().name, "Gauls");
    let read = trial.campaign.read_orders(&[Letter::typed("a", "Gog: Gum")], Sender::Unstated).unwrap();
    assert!(read[0].orders[0].starts_with("Gauls: Gum"), "{read:?}");
}
