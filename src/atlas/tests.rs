use super::samples::{link, located, western_sea};
use super::*;
use crate::model::{Coordinates, Id, Region, Sea, Wild};

fn pairs(pairs: &[(usize, usize)]) -> BTreeSet<(RegionId, RegionId)> {
    pairs.iter().map(|&(one, other)| (RegionId::at(one), RegionId::at(other))).collect()
}

fn unlocated(regions: usize) -> Map {
    Map { regions: (0..regions).map(|_| Region::default()).collect(), ..Map::default() }
}

/// Whether the ground under a region's name is that region's.
fn stands(atlas: &Atlas, region: RegionId) -> bool {
    let anchor = atlas.shapes[region].anchor;
    anchor.spiral(16.0, 24.0).any(|at| atlas.cover.at(at) == Surface::Region(region))
}

fn all_stand(atlas: &Atlas) -> bool {
    atlas.shapes.ids().all(|region| stands(atlas, region) && atlas.frame.contains(atlas.shapes[region].anchor))
}

#[test]
fn neighbours_by_land_touch_and_other_links_are_routes() {
    let atlas = Atlas::grow(&western_sea());
    assert_eq!(atlas.touching(), pairs(&[(0, 1), (0, 5), (3, 4)]));
    let routes: Vec<Crossing> = atlas.routes.iter().map(|route| route.by).collect();
    assert_eq!(routes, [Crossing::Strait, Crossing::Sea, Crossing::Sea]);
    assert!(all_stand(&atlas));
}

#[test]
fn an_atlas_grows_the_same_way_twice_and_comes_back_from_the_journal_unchanged() {
    let atlas = Atlas::grow(&western_sea());
    let stored = serde_json::to_string(&atlas).unwrap();
    assert!(serde_json::from_str::<Atlas>(&stored).unwrap() == atlas);
    assert!(Atlas::grow(&western_sea()) == atlas);
}

#[test]
fn a_region_does_not_cross_a_narrow_strait() {
    let mut map = located(&[("Messana", 38.1, 15.4), ("Campania", 41.0, 14.5)]);
    let rhegium =
        map.seas.add(Sea { name: String::new(), at: Some(Coordinates { lat: 38.2, lon: 15.9 }), borders: vec![] });
    let atlas = Atlas::grow(&map);
    let calabria = atlas.cover.at(atlas.seas[rhegium]);
    assert!([Surface::Wild, Surface::Region(RegionId::at(1))].contains(&calabria), "{calabria:?}");
}

#[test]
fn a_point_just_off_the_coast_comes_ashore_and_one_far_out_is_adrift() {
    let atlas = Atlas::grow(&located(&[("Off Ostia", 41.65, 12.1), ("Etruria", 43.2, 11.3), ("Atlantis", 35.5, 18.5)]));
    assert_eq!(atlas.shapes.ids().map(|region| atlas.is_adrift(region)).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(atlas.touching(), pairs(&[(0, 1)]));
    assert!(all_stand(&atlas));
}

#[test]
fn islands_either_side_of_the_antimeridian_are_neighbours() {
    let atlas = Atlas::grow(&located(&[("Viti Levu", -17.8, 178.0), ("Lakeba", -18.2, -178.8)]));
    assert!(atlas.kilometres.unwrap() < 1500.0);
    assert!(atlas.shapes.ids().all(|region| !atlas.is_adrift(region)));
}

#[test]
fn neighbours_that_are_linked_only_by_sea_still_get_a_route_over_water() {
    let mut map = located(&[("Latium", 41.9, 12.5), ("Campania", 40.9, 14.5)]);
    link(&mut map, Crossing::Sea, &[(0, 1)]);
    let atlas = Atlas::grow(&map);
    assert_eq!(atlas.touching(), pairs(&[(0, 1)]));
    assert_eq!(atlas.cover.at(atlas.routes[0].line.0[3]), Surface::Water);
}

#[test]
fn a_wild_keeps_regions_apart() {
    let mut map = located(&[("Media", 34.0, 50.0), ("Areia", 34.0, 60.0)]);
    assert_eq!(Atlas::grow(&map).touching(), pairs(&[(0, 1)]));
    map.wilds = [31.0, 34.0, 37.0].map(|lat| Wild { name: None, at: Coordinates { lat, lon: 55.0 } }).to_vec();
    assert_eq!(Atlas::grow(&map).touching(), pairs(&[]));
}

#[test]
fn a_region_without_coordinates_is_placed_by_its_links() {
    let mut map = western_sea();
    map.regions[RegionId::at(0)].at = None;
    let atlas = Atlas::grow(&map);
    assert!(atlas.touching().is_superset(&pairs(&[(0, 1), (0, 5)])));
    assert!(all_stand(&atlas));
}

#[test]
fn on_an_invented_land_borders_are_dry_and_straits_and_sea_links_cross_water() {
    let mut map = unlocated(7);
    let borders = [(0, 1), (0, 2), (1, 2), (3, 4), (4, 5)];
    link(&mut map, Crossing::Land, &borders);
    link(&mut map, Crossing::Strait, &[(2, 3)]);
    link(&mut map, Crossing::Sea, &[(5, 6), (1, 6)]);
    let atlas = Atlas::grow(&map);
    assert_eq!(atlas.touching(), pairs(&borders));
    assert_eq!(atlas.routes.len(), 3);
    for route in &atlas.routes {
        assert!(route.line.0.iter().any(|&at| atlas.cover.at(at) == Surface::Water));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_region_has_ground_however_odd_the_map() {
    let maps = [
        unlocated(0),
        unlocated(1),
        unlocated(9),
        located(&[("Alone", 48.0, 2.0)]),
        located(&[("Twin", 48.0, 2.0), ("Twin", 48.0, 2.0)]),
        located(&[("North", 90.0, 0.0), ("South", -90.0, 180.0)]),
        located(&[("Nowhere", f64::NAN, 0.0), ("Equator", 0.0, 20.0)]),
        located(&[("Farm", 52.0, -1.0), ("Mill", 52.001, -1.001)]),
    ];
    for (number, map) in maps.iter().enumerate() {
        assert!(all_stand(&Atlas::grow(map)), "map {number}");
    }
}
