use std::collections::HashSet;

use super::*;
use crate::tabletop::fixtures::laid;

pub const ON_LAND: [Situation; 9] = [
    Situation::Field,
    Situation::Landing,
    Situation::Crossing,
    Situation::Revolt,
    Situation::Relief,
    Situation::Sally,
    Situation::Assault,
    Situation::Rearguard,
    Situation::Garrison,
];
/// A base width, in millimetres.
const BW: f64 = 40.0;
/// For sums in floating point.
const HAIR: f64 = 1e-6;

fn every_field(profile: &Profile, seeds: u32) -> impl Iterator<Item = Battlefield> {
    let cases = Terrain::ALL.into_iter().flat_map(|country| ON_LAND.map(|situation| (country, situation)));
    cases.flat_map(move |(country, situation)| (0..seeds).map(move |seed| laid(profile, country, situation, seed)))
}

fn distance(one: Patch, other: Patch) -> f64 {
    let across = (one.x - other.right()).max(other.x - one.right()).max(0.0);
    across.hypot((one.y - other.bottom()).max(other.y - one.bottom()).max(0.0))
}

fn shared(one: Patch, other: Patch) -> f64 {
    (one.right().min(other.right()) - one.x.max(other.x)).max(0.0)
        * (one.bottom().min(other.bottom()) - one.y.max(other.y)).max(0.0)
}

/// DBA's rules for terrain, checked on the drawn plan and with none of the code that laid it.
pub fn assert_legal_for_dba(plan: &Plan, country: Terrain) {
    use Feature::*;
    let half = plan.width / 2.0;
    let quarters = [(0.0, 0.0), (half, 0.0), (0.0, half), (half, half)];
    let quarters = quarters.map(|(x, y)| Patch { x, y, width: half, depth: half });
    let terrain: Vec<&PlanPiece> = plan.pieces.iter().filter(|p| ![Walls, SiegeLines].contains(&p.feature)).collect();
    assert!(terrain.len() >= 3 && plan.pieces.len() <= 5, "{plan:?}");
    let typical: &[Feature] = match country {
        Terrain::Arable => &[Settlement, Fields],
        Terrain::Forest | Terrain::Tropical => &[Wood],
        Terrain::Hilly => &[DifficultHill],
        Terrain::Steppe => &[GentleHill],
        Terrain::Dry => &[RockyGround, Scrub],
        Terrain::Littoral => &[Shore],
    };
    assert!(typical.contains(&plan.pieces[0].feature));
    let is_area = |piece: &PlanPiece| ![Shore, River, Road].contains(&piece.feature);
    for piece in &terrain {
        let most = match piece.feature {
            Shore | River | Oasis | Gully | Settlement => 1,
            Road => 2,
            _ => 3,
        };
        assert!(terrain.iter().filter(|other| other.feature == piece.feature).count() <= most);
        let Patch { width, depth, .. } = piece.bounds;
        if piece.feature == Shore {
            assert!((BW..=4.0 * BW).contains(&width.min(depth)) && width.max(depth) == plan.width);
        } else if is_area(piece) {
            assert!(width + depth <= 9.0 * BW && width.max(depth) <= 2.0 * width.min(depth));
            assert!(quarters.iter().any(|&quarter| shared(quarter, piece.bounds) > width * depth - HAIR));
            let mut others = terrain.iter().filter(|other| is_area(other) && other.letter != piece.letter);
            assert!(others.all(|other| distance(other.bounds, piece.bounds) > BW - HAIR));
        }
    }
    let holding = |kinds: &[Feature]| {
        let holds = |quarter| terrain.iter().any(|p| kinds.contains(&p.feature) && shared(quarter, p.bounds) > HAIR);
        quarters.into_iter().filter(|&quarter| holds(quarter)).count()
    };
    assert!(holding(Feature::ALL) >= 3);
    assert!(holding(&[Shore, River, Wood, DifficultHill, Marsh, Gully, Dunes, Oasis]) >= 2);
    assert!(plan.zones.defender.bounds.bottom() <= half - 3.0 * BW && plan.zones.attacker.bounds.y >= half + 3.0 * BW);
}

#[test]
fn every_dba_field_is_legal_on_both_sizes_of_board() {
    let dba = Profile::built_in("dba").unwrap();
    for field in every_field(&dba, 100) {
        for table in ["600 mm", "800 mm"] {
            assert_legal_for_dba(&field.plan(&dba, table.parse().unwrap()), field.country);
        }
    }
}

#[test]
fn under_every_rule_set_both_armies_have_dry_and_mostly_open_ground_to_deploy_on() {
    for profile in Profile::names().map(|name| Profile::built_in(name).unwrap()) {
        for field in every_field(&profile, 20) {
            let plan = field.plan(&profile, profile.table);
            assert!((profile.terrain.fewest.0..=profile.terrain.most.0).contains(&(plan.pieces.len() as i32)));
            for zone in plan.zones.iter().map(|zone| zone.bounds) {
                let under = |which: &dyn Fn(&&PlanPiece) -> bool| -> f64 {
                    plan.pieces.iter().filter(which).map(|piece| shared(piece.bounds, zone)).sum()
                };
                let open = zone.width * zone.depth - under(&|piece| piece.going != Going::Good);
                assert!(under(&|piece| piece.feature == Feature::Shore) < HAIR);
                assert!(open >= f64::from(profile.army.usual.0) * plan.frontage.powi(2) / 2.0, "{field:?}");
                assert!(open >= zone.width * zone.depth / 2.0, "{field:?}");
            }
        }
    }
}

#[test]
fn the_situation_shapes_the_field() {
    let dba = Profile::built_in("dba").unwrap();
    for field in every_field(&dba, 10) {
        let wanted: &[&str] = match field.situation {
            Situation::Landing => &["a shore behind the attacker's", "a shore along"],
            Situation::Crossing => &["a river across the field"],
            Situation::Relief | Situation::Garrison => &["a settlement on the defender's"],
            Situation::Revolt => &["a settlement on the attacker's"],
            Situation::Sally => &["siege lines along the defender's front"],
            Situation::Assault => &["town walls along the defender's front"],
            Situation::Rearguard => &["a road from one army's edge"],
            Situation::Field | Situation::Sea => continue,
        };
        assert!(field.describe().iter().any(|piece| wanted.iter().any(|start| piece.starts_with(start))), "{field:?}");
    }
}

#[test]
fn a_sea_battle_has_open_water_and_perhaps_a_coast() {
    let dba = Profile::built_in("dba").unwrap();
    let seas: Vec<Battlefield> = (0..40).map(|seed| laid(&dba, Terrain::Forest, Situation::Sea, seed)).collect();
    let found: Vec<Feature> = seas.iter().flat_map(Battlefield::pieces).map(|piece| piece.feature).collect();
    assert!(found.iter().all(|feature| [Feature::Coast, Feature::Island, Feature::Shoals].contains(feature)));
    assert!(found.contains(&Feature::Coast) && seas.iter().any(|sea| sea.describe() == ["open water"]));
}

#[test]
fn fields_vary_and_are_stored_in_few_bytes() {
    let dba = Profile::built_in("dba").unwrap();
    let fields: Vec<Battlefield> = (0..100).map(|seed| laid(&dba, Terrain::Arable, Situation::Field, seed)).collect();
    let stored: HashSet<String> = fields.iter().map(|field| serde_json::to_string(field).unwrap()).collect();
    assert_eq!(stored.len(), 100);
    assert!(stored.iter().all(|json| json.len() < 256 && fields.contains(&serde_json::from_str(json).unwrap())));
    assert_eq!(fields.iter().map(|field| field.pieces.len()).collect::<HashSet<_>>(), HashSet::from([3, 4, 5]));
}

#[test]
fn a_piece_is_placed_in_words_from_its_owners_seat_and_measured_from_the_nearest_edges() {
    let pieces = vec![Piece { feature: Feature::Wood, bounds: [450, 50, 100, 150].into() }];
    let field = Battlefield { country: Terrain::Forest, situation: Situation::Field, width: 900, pieces };
    assert_eq!(field.describe(), ["a wood on the defender's left centre"]);
    let profile = Profile::built_in("hail-caesar").unwrap();
    let plan = field.plan(&profile, profile.table);
    assert_eq!(plan.pieces[0].measurements, "8 × 12 in, 28 in from the right edge and 4 in from the top");
    assert_eq!(plan.zones.attacker.words, "within 12 in of the bottom edge");
}

#[test]
fn a_profile_that_asks_too_much_still_gets_a_field() {
    let mut crowded = Profile::built_in("dba").unwrap();
    (crowded.terrain.fewest.0, crowded.terrain.most.0, crowded.terrain.gap) = (8, 12, "100 mm".parse().unwrap());
    assert_eq!(laid(&crowded, Terrain::Forest, Situation::Assault, 0).pieces[0].feature, Feature::Wood);
}
