//! Movement, and the two options that change it.

use super::*;

fn sorted(mut options: Vec<String>) -> String {
    options.sort();
    options.join(", ").replace("move to ", "")
}

#[test]
fn an_army_crosses_its_own_land_and_enters_one_other_territory() {
    let mut trial = begin(&opening(), &[]);
    trial.say("done");
    assert_eq!(sorted(trial.options()), "hold, Celtiberia, Hispania Citerior, Hispania Ulterior, Lusitania");
    assert_says(&trial.refusal("move to Gallaecia"), "may enter only one territory that Carthage does not hold");
}

#[test]
fn an_army_stops_where_it_meets_an_enemy() {
    let mut trial =
        begin(&two_sides(("Lusitania", &["Hamilcar in Turdetania"]), ("", &["Indortes in Lusitania"])), &[]);
    trial.say("done");
    assert!(trial.options().contains(&"move to Lusitania".to_owned()));
    assert_says(&trial.refusal("Gallaecia"), "must stop where it meets an enemy army");
}

#[test]
fn an_army_under_200_points_moves_only_at_home() {
    let with = |roster: &str| {
        let army = format!("Hamilcar in Turdetania: {roster}");
        let mut trial = begin(&two_sides(("", &[&army]), ("", &["Indortes in Gallaecia"])), &[]);
        trial.say("done");
        trial
    };
    let mut weak = with("7 Spears, 2 Slingers");
    assert_eq!(sorted(weak.options()), "hold, Hispania Ulterior");
    assert_says(&weak.refusal("Lusitania"), "it has 195 points, and an army needs 200 to invade");
    with("8 Spears").say("Lusitania");
}

#[test]
fn an_unopposed_army_takes_a_territory_and_it_stays_taken() {
    let mut trial = begin(&opening(), &[]);
    trial.say("done; Lusitania; done");
    assert_eq!(trial.holds("Carthage"), ["Hispania Ulterior", "Turdetania"]);
    trial.say("hold").roll("6 1").say("done; Turdetania; done; hold");
    assert_eq!(trial.holds("Carthage"), ["Lusitania", "Hispania Ulterior", "Turdetania"]);
}

fn border_war() -> String {
    two_sides(("", &["Hamilcar in Turdetania"]), ("Lusitania", &["Indortes in Lusitania", "Orissus in Aquitania"]))
}

#[test]
fn as_published_an_army_may_slip_away_from_an_invader() {
    let mut trial = begin(&border_war(), &[]);
    trial.say("done; Lusitania; done; Turdetania; hold; hold out");
    assert_eq!(trial.battles(), ["Spanish v Carthage in Turdetania"]);
}

#[test]
fn a_pinned_army_cannot_leave_but_may_be_joined() {
    let mut trial = begin(&border_war(), &["pinning=yes", "both_armies_fight=yes"]);
    trial.say("done; Lusitania; done");
    assert_says(&trial.prompt(), "Orissus");
    trial.say("Lusitania").told("Indortes is pinned in Lusitania");
    assert_eq!(
        trial.campaign.referee().board().battles[0].forces.defender.points(trial.campaign.referee().setup()),
        800
    );
}

/// Carthage goes first, to `region`, and then the Spanish invade Turdetania.
fn home_invaded(region: &str, option: &str) -> Trial {
    let scenario = two_sides(("", &["Hamilcar in Ulterior"]), ("Lusitania", &["Indortes in Lusitania"]));
    let mut trial = begin(&scenario, &[option]);
    trial.say(&format!("done; {region}; done; Turdetania"));
    trial
}

#[test]
fn an_army_beside_an_invaded_home_may_hurry_to_it_only_under_the_option() {
    let mut trial = home_invaded("hold", "home_reaction=yes");
    trial.say("defend Turdetania");
    assert_eq!((trial.army("Hamilcar"), trial.battles().len()), (at("Turdetania", 400), 1));
    assert_eq!(home_invaded("hold", "home_reaction=no").options(), ["hold out", "surrender"]);
    assert_eq!(home_invaded("Citerior", "home_reaction=yes").options(), ["hold out", "surrender"]);
}

#[test]
fn an_army_that_hurries_home_gives_up_its_conquest() {
    let scenario = two_sides(("", &["Hamilcar in Turdetania"]), ("Lusitania", &["Indortes in Lusitania"]));
    let mut trial = begin(&scenario, &["home_reaction=yes"]);
    trial.say("done; Citerior; done; Turdetania; defend Turdetania").fought(Some("Carthage"), NO_LOSSES);
    assert_eq!(trial.holds("Carthage"), ["Hispania Ulterior", "Turdetania"]);
}

#[test]
fn a_garrison_alone_does_not_keep_an_army_from_hurrying_home() {
    let scenario = two_sides(("Lusitania", &["Hamilcar in Ulterior"]), ("Citerior", &["Indortes in Citerior"]));
    let mut trial = begin(&scenario, &["home_reaction=yes"]);
    trial.say("done; Gallaecia; done; Ulterior; defend Hispania Ulterior");
    assert_eq!(trial.army("Hamilcar"), at("Hispania Ulterior", 400));
}

#[test]
fn as_published_leaves_out_the_options_that_a_scenario_turns_on() {
    let pins = |flags: &str| {
        let folder = crate::program::Folder::campaign(&format!("hispania --seed 1 {flags}"));
        let campaign = anabasis::campaign::Campaign::open(&folder.path("")).unwrap();
        ["pinning", "home_reaction"].map(|option| campaign.referee().setup().house_rules[option] == true)
    };
    assert_eq!(pins(""), [true, true]);
    assert_eq!(pins("--as-published"), [false, false]);
    assert_eq!(pins("--as-published --set pinning=yes"), [true, false]);
}
