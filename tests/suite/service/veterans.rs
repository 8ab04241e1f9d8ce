//! Promotion, dilution, and what veterans are worth.

use super::*;
use crate::program::Folder;

fn duel() -> Trial {
    by_computer(DUEL, &["veterans=on"])
}

/// Rome's chance in the open battle, if it were diced.
fn romes_chance(trial: &Trial) -> i32 {
    let battle = trial.status().battles.remove(0);
    if battle.attacker == "Rome" { battle.odds.attacker } else { battle.odds.defender }
}

#[test]
fn a_narrow_win_promotes_one_unit_and_a_crushing_win_two_which_tells_on_the_dice() {
    let after = |score: &str, changes: &[&str]| {
        let mut trial = by_computer(DUEL, changes);
        trial.record(scored("Rome", score));
        (trial.stars("Rome"), romes_chance(&trial))
    };
    let (none, plain) = after("4-0", &[]);
    assert!(none.is_empty());
    assert_eq!(after("4-3", &["veterans=on"]), (vec![1], plain));
    let (stars, chance) = after("4-0", &["veterans=on"]);
    assert!(stars == [1, 1] && chance > plain, "{stars:?}: {chance}% against {plain}%");
}

#[test]
fn veterans_give_no_edge_to_a_power_with_twice_the_land() {
    let [with, without] = [duel(), by_computer(DUEL, &[])].map(|mut trial| {
        trial.record(scored("Gaul", "4-0"));
        (trial.stars("Gaul").len(), romes_chance(&trial))
    });
    assert_eq!(with, (2, without.1));
}

#[test]
fn a_promoted_unit_has_its_star_its_grade_and_its_rule_on_the_sheet() {
    let sheet = sheet(duel().won_by("Rome"));
    assert!(sheet.lines().any(|line| line.contains("” ★") && line.contains("veteran")), "{sheet}");
    assert!(sheet.contains("once in the game for each ★"));
    assert!(!sheet.split("## The stakes").nth(1).unwrap().contains("promote"), "{sheet}");
}

#[test]
fn an_army_has_four_stars_at_most_and_an_elite_needs_five_battles() {
    let mut trial = duel();
    for _ in 0..4 {
        trial.record(scored("Rome", "4-0"));
    }
    assert_eq!(trial.stars("Rome"), [1, 1, 1]);
    trial.record(scored("Rome", "4-0")).told("to elite").record(scored("Rome", "4-0"));
    assert_eq!(trial.stars("Rome"), [2, 1, 1]);
}

#[test]
fn losing_a_third_dilutes_one_unit_and_losing_half_dilutes_all() {
    let mut trial = duel();
    trial.record(scored("Rome", "4-0")).record(scored("Rome", "4-0")).record(scored("Gaul", "3-2"));
    assert_eq!(trial.stars("Rome"), [1, 1, 1]);
    trial.record(scored("Rome", "5-4"));
    assert_eq!(trial.stars("Rome"), [1, 1]);
    assert!(trial.record(scored("Gaul", "6-3")).stars("Rome").is_empty());
}

#[test]
fn four_battles_of_service_promote_without_a_victory() {
    let mut trial = duel();
    assert!(trial.drawn().drawn().drawn().stars("Gaul").is_empty());
    assert_eq!(trial.drawn().stars("Gaul"), [1]);
}

#[test]
fn the_unit_that_distinguished_itself_is_promoted_whatever_happened() {
    let mut trial = duel();
    trial.record(starring("Gaul=12", scored("Rome", "6-0")));
    assert_eq!(trial.page("Gaul/3rd psiloi")["stars"], "★");
}

#[test]
fn a_promotion_costs_no_points_and_passes_over_the_fallen() {
    let mut trial = meeting(&["veterans=on"]);
    trial.record(losing("Carthage", "1", won_by("Carthage"))).roll("6");
    assert_eq!(trial.stars("Carthage"), [1]);
    assert_eq!(trial.page("Carthage/1st Spears")["stars"], "★");
    assert!(trial.status().armies.iter().any(|army| army.name == "Hamilcar" && army.points == Some(315)));
}

#[test]
fn legions_rise_by_their_own_rule_and_the_named_units_beside_them_by_ours() {
    let club = club_under("dies-martis").replace("    aggression: 3\n", "    legions: yes\n    treasury: 5000\n");
    let mut trial = by_computer(&club, &["veterans=on", "characters=off"]);
    trial.campaign.run(Some(30)).unwrap();
    let battles = trial.campaign.referee().battles(&Span::ALL).unwrap();
    let regiments = battles.iter().flat_map(|file| file.battle.forces.iter()).flat_map(|force| &force.regiments);
    let (legions, named): (Vec<_>, Vec<_>) = regiments.partition(|regiment| regiment.unit.is_some());
    assert!(legions.iter().any(|legion| legion.won > 0) && legions.iter().all(|legion| legion.promotions == 0));
    assert!(named.iter().any(|unit| unit.promotions > 0));
}

#[test]
fn stars_are_put_away_while_the_option_is_off() {
    let mut trial = duel();
    trial.record(scored("Rome", "4-0")).campaign.set(&["veterans=off".into()]).unwrap();
    assert!(trial.record(scored("Rome", "4-0")).stars("Rome").is_empty());
    trial.campaign.set(&["veterans=on".into()]).unwrap();
    assert_eq!(trial.stars("Rome"), [1, 1]);
}

#[test]
fn veterans_need_no_service_records() {
    let mut trial = by_computer(DUEL, &["veterans=on", "service=off"]);
    assert_eq!(trial.record(scored("Rome", "4-0")).stars("Rome"), [1, 1]);
}

#[test]
fn an_army_brings_to_its_second_battle_of_a_turn_what_the_first_has_left_it() {
    let folder = Folder::campaign("sengoku --seed 13903883562886695698 --play Takeda");
    let results = ["Takeda --score 4G-1", "Asakura", "Uesugi"].map(|it| format!("--winner {it}"));
    let results = results.iter().map(String::as_str).chain(["--auto", "--winner Takeda", "--auto"]);
    results.zip(1..).for_each(|(result, battle)| _ = folder.ok(&format!("result {battle} {result}")));
    let sheet = || folder.ok("sheet 8 --format md -o -");
    assert!(sheet().contains("“Hounds of Shinano” ★") && sheet().contains("since the Takeda fight there first"));
    folder.ok("result 7 --winner Takeda --score 3-2");
    let sheet = sheet();
    assert!(sheet.contains("“Hounds of Shinano” (infantry)"), "{sheet}");
    assert!(sheet.contains("and the Takeda 4") && sheet.contains("in 3 battles"), "{sheet}");
}

#[test]
fn a_muster_sends_no_promoted_unit_home_while_it_keeps_a_greener_one_of_its_kind() {
    let mut trial = by_computer("lace-wars", &[]);
    trial.campaign.run(Some(24)).unwrap();
    let view = trial.campaign.referee();
    for turn in (5..24).step_by(4) {
        let (autumn, winter) = (view.before(turn).unwrap(), view.after(turn).unwrap());
        let (autumn, winter) = (autumn.board(), winter.board());
        for gone in autumn.rolls().serving().filter(|it| it.promotions > 0 && winter.rolls().find(it.id).is_none()) {
            let units = winter.armies_of(gone.power).flat_map(|army| army.units());
            let mut alike = units.filter(|unit| Some(unit.kind) == gone.unit.map(|it| it.kind));
            assert!(alike.all(|&unit| winter.rolls().record_of(unit).is_some_and(|it| it.promotions > 0)), "{gone:?}");
        }
    }
}
