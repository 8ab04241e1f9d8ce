use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::{Losses, Quality, Terrain, Troop, Unit};
use crate::tabletop::field::tests::{ON_LAND, assert_legal_for_dba};
use crate::tabletop::fixtures::{Fixture, GAULS, ROMANS, owning};

fn sizes(game: &Game) -> [usize; 2] {
    Side::BOTH.map(|side| game.armies[side].units.len())
}

fn codes(army: &TableArmy) -> String {
    army.units.iter().map(|unit| unit.troop.code()).collect::<Vec<_>>().join(" ")
}

fn two_armies() -> String {
    format!("armies:\n  Polybian Romans: {ROMANS}\n  Gauls: {GAULS}\n")
}

#[test]
fn a_dba_list_comes_through_unchanged_whatever_it_costs() {
    let mut fixture = Fixture::new("dba", GAULS, ROMANS);
    fixture
        .setup
        .kinds
        .iter_mut()
        .for_each(|kind| kind.cost = if kind.troop == Troop::ancient("blades") { 90 } else { 10 });
    let game = fixture.meeting().game();
    assert_eq!(codes(&game.armies.defender), "Cv Cv Bd Bd Bd Bd Bd Sp Sp Ax Ps Ps");
    assert_eq!(codes(&game.armies.attacker), "Cv LCh LCh Wb Wb Wb Wb Wb Wb Wb Wb Ps");
    assert_eq!((game.scale, game.fit, game.missing.len()), (None, 100, 0));
    assert_eq!(game.victory[1], "Each army's break point is 4 elements lost.");
    assert_eq!(
        game.deployment[1],
        "The Galatians deploy second, within 180 mm of the bottom edge and at least 80 mm from the sides."
    );
}

#[test]
fn unequal_armies_break_at_a_third_rounded_up() {
    let game = Fixture::new("dba", "16xWb", "7xBd").meeting().game();
    assert_eq!(game.victory[1], "The break point is 6 elements lost for the Galatians, and 3 elements for Rome.");
}

#[test]
fn where_all_units_are_equal_the_campaigns_prices_set_the_numbers() {
    for (rules, wanted) in [("dba", [12, 12]), ("hail-caesar", [20, 10])] {
        let mut fixture = Fixture::new(rules, "20xWb", "10xBd");
        fixture
            .setup
            .kinds
            .iter_mut()
            .for_each(|kind| kind.cost = if kind.troop == Troop::ancient("blades") { 40 } else { 20 });
        assert_eq!(sizes(&fixture.meeting().game()), wanted);
    }
}

#[test]
fn a_pool_is_spent_on_its_roster_and_lost_by_the_unit() {
    let line = |name: &str, troop, points| RosterLine {
        name: name.into(),
        troop,
        quality: Quality::Veteran,
        points,
        allowed: None,
    };
    let roster = [line("nobles", Troop::ancient("cavalry"), 25), line("warriors", Troop::ancient("warband"), 75)];
    let fixture = Fixture::new("points", "2000", "1500");
    let game = Meeting { rosters: Sides { attacker: &roster, defender: &[] }, ..fixture.meeting() }.game();
    let army = &game.armies.attacker;
    assert_eq!(sizes(&game), [16, 12]);
    assert_eq!(army.units.iter().filter(|unit| unit.name == "Nobles").count(), 4);
    assert_eq!((&army.size[..], &army.breaks_at[..]), ("16 units, 2000 points", "1000 points"));
    // Four of cavalry, worth 28, and twelve of warband, worth 24, come to a fifth of the pool.
    assert_eq!(army.losses(&[5, 6, 6, 99]), Losses { pool: 240, ..Losses::default() });
}

#[test]
fn a_counter_is_a_command_and_is_lost_with_half_of_it() {
    let fixture = Fixture::new("dba", "1xKn, 2xPk, 1 siege train", "2xBd");
    let game = Meeting { per_counter: Some(4), ..fixture.meeting() }.game();
    let army = &game.armies.attacker;
    assert_eq!((sizes(&game), &army.off_table[..]), ([12, 8], &["siege train".to_owned()][..]));
    assert_eq!((&army.commands[2].name[..], &army.commands[2].units[..]), ("2nd pikes", &[9, 10, 11, 12][..]));
    let third = fixture.battle.forces.attacker.units().nth(2).unwrap();
    assert_eq!(army.losses(&[2, 5, 9, 12]).units, [third]);
}

#[test]
fn hail_caesar_breaks_divisions_of_four_units_or_more() {
    let army = Fixture::new("hail-caesar", "4xCv, 10xWb, 4xPs", ROMANS).meeting().game().armies.attacker;
    assert!(army.commands.iter().all(|division| division.units.len() >= 4));
    assert_eq!((&army.size[..], &army.breaks_at[..]), ("18 units, 4 divisions", "2 divisions"));
}

#[test]
fn the_sheet_says_when_a_counted_command_is_lost() {
    let victory = |army| Fixture::new("hail-caesar", army, army).meeting().game().victory.join(" ");
    assert!(victory("16xWb").contains("Each division is lost with half of its units"));
    assert!(victory("8xWb").contains("too few divisions to count") && !victory("8xWb").contains("Each division"));
}

#[test]
fn at_sea_only_ships_fight() {
    let fixture = Fixture::new("dba", "5 squadrons, 3xPk", "4xBd").on(Terrain::Littoral, Situation::Sea, 0);
    let game = fixture.game_with(&owning(&two_armies()));
    assert_eq!([codes(&game.armies.attacker), codes(&game.armies.defender)], ["Sq Sq Sq Sq Sq", "Sq Sq Sq Sq"]);
    assert!(game.fit == 0 && game.missing[0].starts_with("The full game needs 9 ships and you have none."));
}

#[test]
fn stand_ins_are_named() {
    let game = Fixture::new("dba", "1xCv, 2xLCh, 6xWb, 2xAx, 1xPs", ROMANS).game_with(&owning(&two_armies()));
    let wanted = ["Use your Gauls for the Galatians.", "For the auxilia (nos. 10–11), use your Gauls' warband."];
    assert_eq!(game.armies.attacker.stand_ins, wanted);
    assert_eq!(game.armies.defender.stand_ins, ["Use your Polybian Romans for Rome."]);
}

#[test]
fn two_stand_ins_change_places_if_each_is_what_the_other_plays() {
    let owned = owning("armies:\n  Galatians: 1xCv, 10xWb, 1xBw\n  Rome: 1xCv, 10xBd, 1xPs");
    let game = Fixture::new("dba", "1xCv, 10xWb, 1xPs", "1xCv, 10xBd, 1xBw").game_with(&owned);
    assert_eq!(game.armies.attacker.stand_ins, ["For the psiloi (no. 12), use your Rome's psiloi."]);
    assert_eq!(game.armies.defender.stand_ins, ["For the bows (no. 12), use your Galatians' bows."]);
}

#[test]
fn a_stand_in_is_named_even_if_the_rule_set_has_one_type_for_both() {
    let owned = owning("armies:\n  Galatians: 6xSp\n  Rome: 6xBd");
    let game = Fixture::new("one-hour-wargames", "6xPk", "6xBd").game_with(&owned);
    assert_eq!(game.armies.attacker.stand_ins, ["For the pikes (nos. 1–6), use your Galatians' spears."]);
}

#[test]
fn a_small_collection_gets_the_nearest_fair_game_and_is_told_what_is_missing() {
    let game = Fixture::new("dba", GAULS, ROMANS).game_with(&owning(&format!("armies:\n  Romans: {ROMANS}, 1xEl")));
    assert_eq!(sizes(&game), [6, 6]);
    let told = "The full game needs 24 elements and you have 13, which is 11 short. Both sides are scaled down alike.";
    assert_eq!(game.missing, [told]);
}

#[test]
fn a_battle_fits_worse_as_it_needs_more_stand_ins() {
    let collection = owning(&two_armies());
    let fit = |army| Meeting { collection: Some(&collection), ..Fixture::new("dba", army, ROMANS).meeting() }.fit();
    let fits = [GAULS, "3xCv, 9xAx", "12xLH"].map(fit);
    assert!(fits[0] == 100 && fits[0] > fits[1] && fits[1] > fits[2], "{fits:?}");
}

#[test]
fn a_modest_box_of_terrain_still_makes_legal_fields() {
    let collection = owning("terrain: 2 woods, 2 hills, a village, 2 scrub, a shore, a river, a road, walls");
    for (country, situation) in Terrain::ALL.into_iter().flat_map(|country| ON_LAND.map(|at| (country, at))) {
        for seed in 0..5 {
            let game = Fixture::new("dba", GAULS, ROMANS).on(country, situation, seed).game_with(&collection);
            assert_eq!(game.missing, [""; 0], "{country:?} {situation:?}");
            assert_legal_for_dba(&game.plan, country);
        }
    }
}

#[test]
fn terrain_that_the_battle_needs_is_kept_and_said_to_be_missing() {
    let fixture = Fixture::new("dba", GAULS, ROMANS).on(Terrain::Hilly, Situation::Crossing, 0);
    let game = fixture.game_with(&owning("terrain: a hill"));
    assert_eq!(game.stand_ins, ["Use a gentle hill for the difficult hill (A)."]);
    assert_eq!(game.missing[0], "This battle needs a river (B), which you do not have: use paper or string.");
    assert!(game.missing[1].starts_with("For want of ") && game.plan.pieces.len() == 2);
}

#[test]
fn the_game_shrinks_to_a_small_table() {
    let game = Fixture::new("hail-caesar", "24xWb", "12xBd").game_with(&owning("table: 2 ft"));
    assert_eq!((game.plan.width, sizes(&game)), (24.0, [12, 6]));
    assert!(game.plan.pieces.iter().all(|piece| piece.bounds.right() <= 24.0 && piece.bounds.bottom() <= 24.0));
}

fn list(most: u32) -> impl Strategy<Value = String> {
    let fielded: Vec<Troop> = crate::model::Period::ancient().classes().filter(|troop| troop.is_fielded()).collect();
    let item = (1..=most, select(fielded)).prop_map(|(count, troop)| format!("{count}x{}", troop.code()));
    prop::collection::vec(item, 1..7).prop_map(|items| items.join(", "))
}

pub fn any_battle() -> impl Strategy<Value = (&'static str, String, String)> {
    let army = || {
        let pool = prop_oneof![1..3000i64, Just(1_000_000_000)].prop_map(|pool| pool.to_string());
        let mixed = (1..2000, list(3)).prop_map(|(pool, list)| format!("{pool} + {list}"));
        prop_oneof![3 => list(5), 1 => list(80), 1 => pool, 1 => mixed]
    };
    (select(Profile::names().collect::<Vec<_>>()), army(), army())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn conversion_keeps_the_ratio_of_strength_to_within_one_unit(
        (rules, attacker, defender) in any_battle(),
        per_counter in prop::option::of(0..6u32),
        owned in prop::option::of(2..40),
    ) {
        let fixture = Fixture::new(rules, &attacker, &defender);
        let collection = owned.map(|owned| owning(&format!("armies:\n  All: {owned}xSp")));
        let game = Meeting { per_counter, collection: collection.as_ref(), ..fixture.meeting() }.game();
        let forces = &fixture.battle.forces;
        let pooled = forces.iter().any(|force| force.pool() > 0);
        let strength = |side: Side| match pooled {
            true => forces[side].points(&fixture.setup) as f64,
            false => forces[side].units().count() as f64,
        };
        let strong = if strength(Side::Attacker) >= strength(Side::Defender) { Side::Attacker } else { Side::Defender };
        let units = |side: Side| game.armies[side].units.len() as f64;
        prop_assert!((units(strong.other()) - units(strong) * strength(strong.other()) / strength(strong)).abs() < 1.0);
        for army in game.armies.iter() {
            prop_assert_eq!(army.units.iter().filter(|unit| unit.general).count(), 1);
            prop_assert!(army.break_point > 0 && army.units.len() <= 36);
        }
    }

    #[test]
    fn no_loss_converts_to_more_than_was_brought(
        (rules, attacker, defender) in any_battle(),
        per_counter in prop::option::of(1..6u32),
        ticked in prop::collection::vec(0..40u32, 0..30),
    ) {
        let fixture = Fixture::new(rules, &attacker, &defender);
        let army = Meeting { per_counter, ..fixture.meeting() }.game().armies.attacker;
        let force = &fixture.battle.forces.attacker;
        let brought: Vec<Unit> = force.units().collect();
let some = army.losses(&ticked);
let fewer = army.losses(&ticked[..ticked.len() / 2]);
        prop_assert!(some.units.iter().all(|unit| brought.contains(unit)) && some.units.len() <= brought.len());
        prop_assert!(fewer.pool <= some.pool && some.pool <= force.pool());
        prop_assert!(fewer.units.iter().all(|unit| some.units.contains(unit)));
        prop_assert_eq!(army.losses(&[]), Losses::default());
        let all: Vec<u32> = army.units.iter().map(|unit| unit.number).collect();
        let all = army.losses(&all);
prop_assert_eq!((all.units, all.pool, all.general), (brought, force.pool(), true));
    }

    #[test]
    fn fitting_never_uses_more_figures_than_are_owned(
        (rules, attacker, defender) in any_battle(),
        lists in prop::collection::vec(list(5), 1..4),
    ) {
        let mut collection = owning("armies:\n  Spares: 2xPs");
        lists.iter().zip(["A", "B", "C"]).for_each(|(list, name)| collection.add_army(name, list).unwrap());
        let mut left: HashMap<(&str, Troop), i64> = HashMap::new();
        for army in collection.armies() {
            left.extend(army.list.troops().into_iter().map(|(troop, count)| ((&army.name[..], troop), count.into())));
        }
        let game = Fixture::new(rules, &attacker, &defender).game_with(&collection);
        for unit in game.armies.iter().flat_map(|army| &army.units) {
            let figures = unit.figures.as_ref().unwrap();
            *left.entry((&figures.army, figures.troop)).or_default() -= 1;
        }
        prop_assert!(left.values().all(|&left| left >= 0));
    }

    #[test]
    fn fitting_never_uses_more_terrain_than_is_owned(
        country in select(Terrain::ALL.to_vec()),
        seed in 0..1000u32,
        [woods, hills, marshes, rivers] in [0..3usize, 0..3usize, 0..3usize, 0..2usize],
    ) {
        let collection = owning(&format!("terrain: {woods} woods, {hills} hills, {marshes} marshes, {rivers} rivers"));
        let game = Fixture::new("dba", GAULS, ROMANS).on(country, Situation::Field, seed).game_with(&collection);
        let used = |names: &[&str]| game.plan.pieces.iter().filter(|piece| names.contains(&piece.feature.name())).count();
        let used = [used(&["wood", "oasis"]), used(&["gentle hill", "difficult hill"]), used(&["marsh", "boggy ground"]), used(&["river"])];
        prop_assert!(used.iter().zip([woods, hills, marshes, rivers]).all(|(&used, owned)| used <= owned));
        prop_assert_eq!(used.iter().sum::<usize>(), game.plan.pieces.len());
        if game.missing.is_empty() {
            assert_legal_for_dba(&game.plan, country);
        }
    }
}
