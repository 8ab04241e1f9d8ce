//! Small maps for tests.

use crate::model::{Coordinates, Crossing, Id, Link, Map, Region, RegionId};

pub fn located(regions: &[(&str, f64, f64)]) -> Map {
    let region = |&(name, lat, lon): &(&str, f64, f64)| Region {
        name: name.into(),
        at: Some(Coordinates { lat, lon }),
        ..Region::default()
    };
    Map { regions: regions.iter().map(region).collect(), ..Map::default() }
}

pub fn link(map: &mut Map, by: Crossing, pairs: &[(usize, usize)]) {
    for (from, to) in pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
        map.regions[RegionId::at(from)].links.push(Link { to: RegionId::at(to), by });
    }
}

pub fn western_sea() -> Map {
    let mut map = located(&[
        ("Latium", 41.9, 12.5),
        ("Magna Graecia", 40.4, 16.4),
        ("Sicily", 37.5, 14.1),
        ("Africa", 36.2, 9.8),
        ("Numidia", 35.9, 6.0),
        ("Gaul", 45.2, 10.0),
        ("Epirus", 39.6, 20.8),
    ]);
    link(&mut map, Crossing::Land, &[(0, 5), (0, 1), (3, 4)]);
    link(&mut map, Crossing::Strait, &[(1, 2)]);
    link(&mut map, Crossing::Sea, &[(1, 6), (2, 3)]);
    map
}
