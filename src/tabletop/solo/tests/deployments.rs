use kurbo::{Rect, Vec2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::{Arm, Trait, Troop};
use crate::tabletop::field::tests::ON_LAND;
use crate::tabletop::game::distance;
use crate::tabletop::game::tests::any_battle;
use crate::tabletop::solo::book::Post;
use crate::tabletop::solo::deploy::Deployment;
use crate::tabletop::solo::report::Lane;
use crate::tabletop::solo::survey::named;
use crate::tabletop::{Feature, Going, Patch, Zone};

const TABLES: [&str; 4] = ["", "", "table: 8x5 ft", "frontage: 10 mm"];
const WEIGHTS: [Option<Lane>; 4] = [None, Some(Lane::Left), Some(Lane::Centre), Some(Lane::Right)];

fn shrunk(patch: Patch) -> Rect {
    patch.rect().inflate(-patch.width / 100.0, -patch.depth / 100.0)
}

fn is_legal(opponent: &Opponent, zone: &Zone, troop: Troop, at: Rect) -> bool {
    let game = &opponent.table().game;
    let zone = zone.inner.filter(|_| game.centre_troops.contains(&troop)).unwrap_or(zone.bounds);
    let mut barred = game.plan.pieces.iter().filter(|it| it.going == Going::Water || opponent.survey.is_forbidden(it));
    zone.rect().contains_rect(at)
        && !opponent.survey.is_barred(at)
        && !game.plan.camps.iter().flatten().any(|camp| camp.bounds.overlaps(at.into()))
        && !barred.any(|piece| piece.bounds.overlaps(at.into()))
}

/// Agile troops suit any ground, and foot suit a settlement that they are there to hold.
fn suits(opponent: &Opponent, troop: Troop, at: Rect) -> bool {
    let game = &opponent.table().game;
    let is_held =
        |bounds: Patch| game.mission.layout.objectives.iter().any(|it| distance(bounds.rect(), it.spot()) < 1.0);
    game.plan.pieces.iter().filter(|piece| piece.bounds.overlaps(at.into())).all(|piece| {
        piece.going == Going::Good
            || troop.has(Trait::Agile) && !game.plan.at_sea
            || piece.feature == Feature::Settlement && troop.arm() != Arm::Mounted && is_held(piece.bounds)
    })
}

/// Each unit stands once, legally and in going that suits it, unless its zone has no such place left.
fn assert_is_sound(opponent: &Opponent, deployment: &Deployment) {
    let table = opponent.table();
    let Deployment { positions, .. } = deployment;
    let mut given: Vec<u32> = opponent.bodies.iter().flat_map(|body| body.units.clone()).collect();
    given.sort_unstable();
    assert!(given.into_iter().eq(table.units(opponent.side()).iter().map(|unit| unit.number)));
    for body in &opponent.bodies {
        let zone = body.group.zone(&table.game.plan.zones).filter(|_| body.hidden.is_none());
        let placed: Vec<&Position> = positions.iter().filter(|at| body.units.contains(&at.number)).collect();
        assert_eq!(placed.len(), zone.map_or(0, |_| body.units.len()));
        for (position, zone) in placed.into_iter().zip(zone.into_iter().cycle()) {
            let troop = table.unit(opponent.side(), position.number).troop;
            let at = shrunk(position.bounds);
            let others = |at: Rect| positions.iter().filter(|other| other.bounds.overlaps(at.into())).count();
            assert!(zone.bounds.rect().contains_rect(at) && others(at) == 1);
            let step = Vec2::new(position.bounds.width, position.bounds.depth / 0.9);
            let whole = position.bounds.rect().inset(-position.bounds.width / 2000.0);
            let lattice = (-30..30)
                .flat_map(|x| (-12..12).map(move |y| whole + Vec2::new(step.x * f64::from(x), step.y * f64::from(y))));
            let mut free = lattice.filter(|&at| is_legal(opponent, zone, troop, at) && others(at) == 0);
            let is_scattered = opponent.survey.brief().is_scattered(&body.group.name);
            if !is_legal(opponent, zone, troop, at) {
                assert_eq!(free.next(), None, "unit {} stands where it may not", position.number);
            } else if !suits(opponent, troop, at) && !is_scattered {
                assert_eq!(
                    free.find(|&at| suits(opponent, troop, at)),
                    None,
                    "unit {} is in bad going",
                    position.number
                );
            }
        }
    }
}

/// A piece that an order names is the barrier, or its own ground: in its half or a little beyond, and a few moves off.
fn assert_the_orders_agree(opponent: &Opponent, deployment: &Deployment) {
    let table = opponent.table();
    let paper = Paper::of(opponent);
    for order in paper.notes.iter().flat_map(|note| &note.orders) {
        let pieces = table.game.plan.pieces.iter().filter(|piece| order.text.contains(&named(piece)));
        for piece in pieces.filter(|&piece| Some(piece) != opponent.survey.barrier()) {
            let own = deployment.positions.iter().filter(|at| order.units.contains(&at.number));
            let nearest = own.map(|at| distance(at.bounds.rect(), piece.bounds.rect())).reduce(f64::min);
            let moves = if piece.going == Going::Good { 2.5 } else { 5.0 };
            assert!(nearest.is_some_and(|it| it <= moves * table.pace()), "{order:?} is {nearest:?} from its ground");
        }
    }
}

fn assert_both_sides(solo: &Solo, weight: Option<Lane>) {
    for side in Side::BOTH {
        let opponent = Opponent::draw(solo, side, None);
        println!("{}: {side:?} would {}", solo.table.mission.name, opponent.plan.name);
        let deployment = opponent.deploy(weight);
        assert_is_sound(&opponent, &deployment);
        assert_the_orders_agree(&opponent, &deployment);
    }
}

fn cases(usual: u32) -> ProptestConfig {
    let cases = std::env::var("ROUNDS").map_or(usual, |rounds| usual * rounds.parse::<u32>().unwrap());
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_army_is_deployed_soundly_for_a_pitched_battle(
        (rules, attacker, defender) in any_battle(),
        (country, situation) in (select(Terrain::ALL.to_vec()), select(ON_LAND.to_vec())),
        (owned, weight) in (select([&TABLES[..], &["table: 200 mm"]].concat()), select(WEIGHTS.to_vec())),
        seed in any::<u32>(),
    ) {
        let fixture = Fixture::new(rules, &attacker, &defender).on(country, situation, seed);
        assert_both_sides(&solo_of(&Meeting { collection: Some(&owning(owned)), ..fixture.meeting() }, seed.into()), weight);
    }

    #[test]
    fn any_army_is_deployed_soundly_for_any_mission(
        (rules, attacker, defender) in any_battle(),
        mission in select(Book::ours().missions().iter().map(|it| it.name.clone()).collect::<Vec<_>>()),
        (owned, weight) in (select(TABLES.to_vec()), select(WEIGHTS.to_vec())),
        (country, seed) in (select(Terrain::ALL.to_vec()), 0..1000u64),
    ) {
        assert_both_sides(&on_mission(Fixture::new(rules, &attacker, &defender), &mission, country, owned, seed), weight);
    }
}

#[test]
fn a_line_that_is_to_hold_a_hill_stands_at_it() {
    let solos = (0..40).map(|seed| pitched(GAULS, "1xCv (Gen), 9xSp, 2xPs", Terrain::Steppe, seed));
    let mut hills = 0;
    for solo in solos {
        let opponent = Opponent::draw(&solo, Side::Defender, Some("hold the high ground"));
        if opponent.plan.name != "hold the high ground" {
            continue;
        }
        let line = &opponent.bodies[0];
        let hill = line.ground.unwrap();
        let positions = opponent.deploy(None).positions;
        let own = positions.iter().filter(|at| line.units.contains(&at.number));
        assert!(own.filter(|at| distance(at.bounds.rect(), hill.bounds.rect()) <= solo.table.pace()).count() >= 2);
        hills += usize::from(hill.feature == Feature::GentleHill);
    }
    assert!(hills >= 5);
}

#[test]
fn those_who_are_to_cut_a_way_out_start_no_further_back_than_the_rest() {
    let mut tried = 0;
    for seed in 0..60 {
        let fixture = Fixture::new("dba", "1xWb (Gen), 7xWb, 2xSp, 2xPs", "1xWb (Gen), 7xWb, 2xSp, 2xPs");
        let solo = on_mission(fixture, "Break through", Terrain::Forest, "", seed);
        let opponents = Side::BOTH.map(|side| Opponent::draw(&solo, side, Some("cut a way out")));
        for opponent in opponents.iter().filter(|it| it.plan.name == "cut a way out") {
            let positions = opponent.deploy(None).positions;
            let nearest = |post| {
                let units: Vec<u32> =
                    opponent.bodies.iter().filter(|it| it.post == post).flat_map(|it| it.units.clone()).collect();
                let own = positions.iter().filter(|at| units.contains(&at.number));
                own.map(|at| (at.bounds.centre()[1] - 300.0).abs() as u32).min().unwrap()
            };
            assert!(nearest(Post::Screen) <= nearest(Post::Centre), "{seed}");
            tried += 1;
        }
    }
    assert!(tried >= 20);
}

#[test]
fn on_an_open_field_pikes_are_two_deep_in_one_line_and_the_horse_are_beside_them() {
    let mut solo = pitched(MACEDONIANS, ROMANS, Terrain::Arable, 1);
    solo.table.game.plan.pieces.clear();
    let positions = Opponent::draw(&solo, Side::Attacker, Some("advance in line")).deploy(None).positions;
    let files = |code: &str| {
        let own = positions.iter().filter(|at| solo.table.unit(Side::Attacker, at.number).troop.code() == code);
        let mut files: Vec<i64> = own.map(|at| (at.bounds.x / 40.0).round() as i64).collect();
        files.sort_unstable();
        files
    };
    let first = files("Pk")[0];
    assert_eq!(files("Pk"), [0, 0, 1, 1, 2, 2].map(|file| first + file));
    assert!([-2, -1, 3, 4].contains(&(files("Cv")[0] - first)));
}

#[test]
fn one_who_deploys_second_answers_the_weight_that_he_sees() {
    let mut solo = pitched("1xCv (Gen), 3xCv, 8xSp", ROMANS, Terrain::Arable, 1);
    solo.table.game.plan.pieces.clear();
    let horse = |plan, weight| {
        let positions = Opponent::draw(&solo, Side::Attacker, Some(plan)).deploy(Some(weight)).positions;
        Lane::at(positions[2].bounds.centre()[0] / 600.0)
    };
    assert_eq!([horse("turn a flank", Lane::Left), horse("turn a flank", Lane::Right)], [Lane::Right, Lane::Left]);
    assert_eq!(
        [horse("break the centre", Lane::Left), horse("break the centre", Lane::Right)],
        [Lane::Left, Lane::Right]
    );
}
