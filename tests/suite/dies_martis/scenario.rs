//! The published set-up, the army lists, and these rules on other maps.

use anabasis::campaign::{Options, Span};
use anabasis::conformance;
use anabasis::engine::Level;
use anabasis::model::{Battle, Force, PlaceKind, Region};
use anabasis::scenario::Source;

use super::*;
use crate::trial::source;

#[test]
fn the_opening_armies_come_out_of_the_map_at_the_published_strengths() {
    let armies = Trial::new("dies-martis").status().armies;
    let of =
        |power: &str| armies.iter().filter(|army| army.power == power).flat_map(|army| army.points).collect::<Vec<_>>();
    let powers = ["Celtiberians", "Carthage", "Rome", "Macedon", "Egypt", "Parthia", "India"];
    assert_eq!(
        powers.map(of),
        [vec![2040], vec![2020], vec![2220; 4], vec![2200; 2], vec![2150; 2], vec![2070], vec![]]
    );
}

#[test]
fn the_map_has_120_provinces_and_six_citadels_and_the_campaign_ends_in_30_bc() {
    let setup = Source::find("dies-martis").unwrap().load(&[]).unwrap().setup;
    let citadels = setup.map.places.iter().filter(|place| place.kind == PlaceKind::Citadel);
    let citadels: Vec<&str> = citadels.map(|place| place.name.as_str()).collect();
    assert_eq!(citadels, ["Numantia", "Alesia", "Carthage", "Alexandria", "Sarmizegetusa", "Jerusalem"]);
    assert!(setup.map.regions.len() >= 120);
    let overland = setup.map.marches([setup.find_region("Rome").unwrap()], |_, _| true);
    let is_reached = |(id, province): (_, &Region)| overland.distance(id).is_some() || !province.coasts.is_empty();
    assert!(setup.map.regions.each().all(is_reached));
    assert_eq!(setup.calendar.span(setup.calendar.last_turn), "Autumn 30 BC");
}

#[test]
fn india_takes_the_field_in_136_bc_with_2040_points() {
    let mut trial = Trial::from("dies-martis", &Options { seed: Some(1), ..Default::default() });
    trial.campaign.run(Some(57)).unwrap();
    let ledger = trial.campaign.referee().ledger(1..=57).unwrap();
    let first = ledger.iter().find(|row| row.power == "India").unwrap();
    assert_eq!((first.date.as_str(), first.account.as_str(), first.balance), ("Winter 136 BC", "Army of India", 2040));
}

fn any_battle() -> Battle {
    at_war(&["Red in Liguria 2000", "Gog in Gaul 2000"]).order("Red", "move to Gaul").campaign.referee().board().battles
        [0]
    .clone()
}

#[test]
fn a_list_gives_each_troop_types_range_of_points() {
    let trial = Trial::new("dies-martis");
    let board = trial.campaign.referee().board();
    let game = trial.campaign.game();
    let force = |power: &str| {
        let power = trial.campaign.referee().find_power(power).unwrap();
        Force::of(power, board.armies_of(power).take(1))
    };
    let mut battle = any_battle();
    battle.forces.attacker = force("Parthia");
    // Of 2,070 points, 15% is 310.5 and 30% is 621; 50% is 1,035 and 75% is 1,552.5.
    let rows = &game.briefing(&battle)[0].rows;
    assert_eq!(rows[0][..4], ["Cataphracts", "15–30%", "310", "621"]);
    assert_eq!(rows[2][..4], ["Horse archers", "50–75%", "1035", "1553"]);
}

#[test]
fn every_suggested_roster_is_legal_and_spends_every_point() {
    let trial = Trial::new("dies-martis");
    let mut battle = any_battle();
    let game = trial.campaign.game();
    for (power, points) in
        trial.campaign.referee().setup().powers.ids().flat_map(|power| [251, 1777, 2500].map(|points| (power, points)))
    {
        (battle.forces.attacker.power, battle.forces.attacker.contingents[0].pool) = (power, points);
        for row in &game.briefing(&battle)[0].rows {
            let [least, most, suggested] = [2, 3, 4].map(|column| row[column].parse::<i64>().unwrap());
            assert!((least..=most).contains(&suggested), "{row:?}");
        }
        assert_eq!(game.suggested_troops(&battle.forces.attacker).iter().map(|line| line.points).sum::<i64>(), points);
    }
}

#[test]
fn faults_in_a_scenario_are_refused_in_its_own_words() {
    let cases = [
        ("list: Punic,", "", "is not one of the army lists"),
        ("capital: Gaul,", "", "does not hold it"),
        ("", "lists: { Punic: { horse: { troop: Cv, share: 10-40 } } }", "come to 10-40%"),
        ("", "lists: { Punic: { horse: { troop: Cv, share: 40-10 } } }", "is not a share"),
        ("", "events: [{ turn: 2, seizes: [Gaul] }]", "whom it concerns"),
        ("", "events: [{ turn: 2, power: Rome, splits: Rome }]", "from itself"),
        ("", "events: [{ turn: 2, power: Rome, musters: { Treasury: {} } }]", "name of an army"),
        ("", "house_rules: { last_year: 151 BC }", "cannot end in 151 BC"),
    ];
    for (rome, more, fault) in cases {
        let refusal = source(&West { rome, more, ..West::default() }.text()).load(&[]).err().expect(fault);
        says(&refusal.cause, fault);
    }
}

#[test]
fn a_scenario_made_for_other_rules_conforms_and_gives_battles() {
    let club = std::fs::read_to_string("tests/cases/club.yaml").unwrap();
    conformance::check(&source(&club.replace("rules: aggression", "rules: dies-martis")), 1);
    for name in ["tests/cases/club.yaml", "six-kingdoms", "successors"] {
        let text = Source::find(name).unwrap().text.replace("rules: aggression", "rules: dies-martis");
        let options = Options { seed: Some(1), changes: vec!["turns=41".into()], ..Default::default() };
        let mut trial = Trial::from(&text, &options);
        trial.campaign.run(Some(40)).unwrap();
        let battles = trial.campaign.referee().battles(&Span::ALL).unwrap().len();
        assert!(battles >= 6, "{name} gives {battles} battles in ten years");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn legions_rearguards_and_civil_wars_keep_every_invariant() {
    let more = "  Rebels: { minor: yes }
house_rules: { rearguard: yes, tax: 200 }
events: [{ turn: 9, power: Rebels, splits: Rome }, { turn: 30, power: Gauls, seizes: [Sicily], musters: { Host: {} } }]";
    let armies = &["Red in Latium 2200", "Rye in Liguria 2000", "Cat in Sicily 2000", "Gog in Gaul 2000"];
    let text = West { armies, rome: "legions: yes,", more, ..West::default() }.text();
    let scenario = source(&text).load(&[]).unwrap();
    for (seed, level) in (0..40).zip([Level::Random, Level::Standard].into_iter().cycle()) {
        conformance::audited_play(&scenario, level, seed, 100);
    }
    conformance::check(&source(&text), 2);
}

#[test]
fn the_units_on_a_sheet_keep_to_the_list_under_them() {
    let trial = Trial::new("dies-martis");
    let view = trial.campaign.referee();
    let tabletop = view.tabletop().unwrap();
    let mut battle = any_battle();
    let field =
        anabasis::tabletop::Battlefield::lay(&tabletop.profile, battle.country, battle.key.situation, &mut |_| 1);
    battle.forces.defender.contingents[0].pool = 2000;
    for (power, points) in view.setup().powers.ids().flat_map(|id| [251, 1019, 1777, 2020, 4603].map(|pool| (id, pool)))
    {
        battle.forces.attacker.power = power;
        battle.forces.attacker.contingents[0].pool = points;
        let armies = view.meet(&tabletop, &battle, &field, |meeting| meeting.game()).armies;
        let army = armies.attacker;
        for row in &view.briefing(&battle)[0].rows {
            let prices: Vec<i64> =
                army.units.iter().filter(|unit| unit.name == row[0]).flat_map(|unit| unit.points).collect();
            let [least, most] = [2, 3].map(|column| row[column].parse::<i64>().unwrap());
            assert!((least..=most).contains(&prices.iter().sum()), "{points}: {prices:?} for {row:?}");
            assert!(prices.iter().all(|&price| price == prices[0]), "{prices:?} for {row:?}");
        }
        let unspent = points - army.units.iter().flat_map(|unit| unit.points).sum::<i64>();
        // Meeting the enemy's price for the same troops may cost up to a tenth.
        let has_the_same = army.units.iter().any(|ours| armies.defender.units.iter().any(|it| it.name == ours.name));
        let most = army.units.len() as i64 + if has_the_same { points / 10 } else { 0 };
        assert!((0..most).contains(&unspent), "{} leaves {unspent} of {points}", army.name);
        assert!(!view.is_converted(&battle, anabasis::model::Side::Attacker, &army));
    }
}

#[test]
fn the_map_has_the_places_of_the_authors_reports_in_his_order() {
    let setup = Source::find("dies-martis").unwrap().load(&[]).unwrap().setup;
    let find = |name| setup.find_region(name).unwrap();
    let ways = [["Alexandria", "Marmarica", "Libya", "Oasis Magna"], ["Gandhara", "Ammyrgia", "Tocharia", "Bactria"]];
    for step in ways.iter().flat_map(|way| way.windows(2)) {
        assert!(setup.map.neighbours(find(step[0])).any(|next| next == find(step[1])), "{step:?}");
    }
    let found = ["Tarentum", "Lilybaeum", "Corinth", "Mytilene", "Cyzicus"].map(|city| setup.region(find(city)));
    assert_eq!(found, ["Calabria", "Sicilia Poeni", "Achaea", "Lesbos", "Propontis"]);
}

#[test]
fn a_campaign_can_start_in_summer_and_is_taxed_in_its_first_winter() {
    let west =
        West { armies: &["Red in Noricum 2000"], more: "events: [{ date: 146 BC, news: Snow. }]", ..West::default() };
    let mut trial = Trial::with(&west.text().replace("start: 150 BC", "start: summer 147 BC"), &["last_year=146 BC"]);
    assert_eq!((trial.status().date.as_str(), trial.offers("subdue Noricum")), ("Summer 147 BC", true));
    assert_eq!(trial.skip_to_turn(3).told("Snow.").status().date, "Winter 146 BC");
    // Liguria feeds the army, and the other four pay.
    assert_eq!(trial.skip_to_turn(4).gold("Rome"), 100);
    let end = trial.idle_until(|_| false).status();
    assert_eq!((end.turn, end.date.as_str()), (6, "Autumn 146 BC"));
}

#[test]
fn a_campaign_from_version_1_keeps_its_map_and_house_rules_when_a_setting_changes() {
    let folder = crate::saves::saved("dies-martis-played");
    folder.ok("reload --set tax=30");
    let campaign = anabasis::campaign::Campaign::open(&folder.path("")).unwrap();
    let view = campaign.referee();
    assert!(view.setup().find_region("Lesbos").is_err());
    let settings = &view.setup().module["settings"];
    assert_eq!([&settings["tax"], &settings["longest_voyage"]], [30, 100]);
    assert_eq!([&settings["retreat_by_sea"], &settings["minors_grow"]], [false, true]);
}
