use std::collections::BTreeMap;

use crate::model::{PeriodChoice, Points, Quality, Sides, Troop};
use crate::reading::Within;
use crate::tabletop::fixtures::{Fixture, GAULS, ROMANS};
use crate::tabletop::profile::Prices;
use crate::tabletop::{Meeting, RosterLine, TableArmy};

/// By troop type. It fails if one has two prices.
fn prices(army: &TableArmy) -> BTreeMap<&'static str, Points> {
    let mut prices = BTreeMap::new();
    for unit in &army.units {
        let price = unit.points.unwrap();
        assert_eq!(*prices.entry(unit.troop.code()).or_insert(price), price, "{}", unit.name);
    }
    prices
}

#[test]
fn a_pool_buys_units_at_prices_that_follow_their_worth() {
    let line = |troop: &str, points| RosterLine {
        name: troop.into(),
        troop: Troop::ancient(troop),
        quality: Quality::Regular,
        points,
        allowed: None,
    };
    // Twelve units of blades, at 28, and four of psiloi, at 16, are worth 400: a fifth of the pool.
    let roster = [line("blades", 1680), line("psiloi", 320)];
    let fixture = Fixture::new("points", "2000", "2000");
    let game = Meeting { rosters: Sides { attacker: &roster, defender: &roster }, ..fixture.meeting() }.game();
    assert_eq!(prices(&game.armies.attacker), BTreeMap::from([("Bd", 140), ("Ps", 80)]));
}

#[test]
fn one_kind_of_unit_has_one_price_on_both_sides() {
    let game = Fixture::new("points", GAULS, ROMANS).meeting().game();
    let [gauls, romans] = [&game.armies.attacker, &game.armies.defender].map(prices);
    // The Romans are worth 300, and are the dearer army: 28 and 16 times 2000 over 300.
    assert_eq!([gauls["Cv"], romans["Cv"], gauls["Ps"], romans["Ps"]], [186, 186, 106, 106]);
}

#[test]
fn two_pools_pay_one_price_for_the_same_troops_or_the_cheaper_units_are_small() {
    for (pool, defenders_are_small) in [("1930", false), ("1100", false), ("30", true)] {
        let armies = Fixture::new("points", "2000", pool).meeting().game().armies;
        let theirs = prices(&armies.attacker);
        for unit in &armies.defender.units {
            assert_eq!(unit.small, defenders_are_small, "{pool}");
            assert_eq!(unit.points == Some(theirs[unit.troop.code()]), !unit.small, "{pool}");
        }
        let spent: Points = armies.attacker.units.iter().flat_map(|unit| unit.points).sum();
        assert!((1800..=2000).contains(&spent), "{pool}: {spent}");
    }
}

#[test]
fn a_scenarios_prices_outrank_the_rule_sets() {
    for (rules, gauls) in [("points", GAULS), ("triumph", GAULS), ("triumph", "10xCv, 50xWb")] {
        let mut fixture = Fixture::new(rules, gauls, ROMANS);
        fixture.setup.kinds.iter_mut().for_each(|kind| kind.cost = if kind.troop.code() == "Cv" { 34 } else { 19 });
        let prices = prices(&fixture.meeting().game().armies.attacker);
        assert_eq!([prices["Cv"], prices["Wb"]], [34, 19], "{rules}");
    }
}

#[test]
fn an_army_with_no_prices_of_its_own_takes_the_rule_sets() {
    let army = Fixture::new("triumph", "8xPk, 4xBw", ROMANS).meeting().game().armies.attacker;
    assert_eq!(prices(&army), BTreeMap::from([("Pk", 3), ("Bw", 4)]));
}

#[test]
fn prices_rise_with_worth_in_a_period_whose_skirmishers_are_worth_more_than_its_line() {
    let period = serde_saphyr::from_str("{extends: ancient, usual: {line: psiloi, skirmishers: cavalry}}").unwrap();
    let mut fixture = Fixture::new("points", "6xCv, 6xPs", ROMANS);
    fixture.setup.period = PeriodChoice::own("mine.yaml", period).unwrap();
    fixture.profile.army.prices = Some(Prices { cheapest: Within(2), dearest: Within(5) });
    assert_eq!(prices(&fixture.meeting().game().armies.attacker), BTreeMap::from([("Cv", 5), ("Ps", 2)]));
}
