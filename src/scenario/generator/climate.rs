//! Terrain in belts from cold to hot, drier inland, with ranges of hills across them.

use super::land::Land;
use super::lattice::Swell;
use crate::engine::Stream;
use crate::model::{ById, Map, RegionId, Terrain};

/// The share of the land that is hilly.
const HILLS: f64 = 0.18;

pub fn settle(land: &Land, map: &mut Map, dice: &mut Stream) {
    let across = (land.cells.len() as f64).sqrt();
    let [ranges, winds, rains] = [1.6, 1.2, 0.8].map(|length| Swell::new(length * across + 2.0, dice));
    let points = land.cells.map(|&cell| land.lattice.points[cell]);
    let from_ridge = ranks(&points.map(|&at| ranges.at(at).abs()));
    let southing = ranks(&points.map(|&at| at.1 + 0.08 * across * winds.at(at)));
    // A small world lies in fewer belts than a large one.
    let span = (0.45 + across / 18.0).min(1.0);
    let coldest = (1.0 - span) * f64::from(dice.die(100)) / 100.0;
    let inland = land.lattice.spread(land.regions.ids().filter(|&cell| land.regions[cell].is_none()), |_| true);
    let rain = |(region, &at): (RegionId, _)| {
        rains.at(at) - 4.0 * f64::from(inland.distance(land.cells[region]).unwrap_or(0)) / across
    };
    let wetness = ranks(&points.each().map(rain).collect());
    for (id, &cell) in land.cells.each() {
        let region = &mut map.regions[id];
        let is_seafaring = !region.coasts.is_empty() && land.waters(cell).count() >= 4;
        region.terrain = match (is_seafaring, from_ridge[id] < HILLS) {
            (true, _) => Terrain::Littoral,
            (false, true) => Terrain::Hilly,
            (false, false) => lowland(coldest + span * southing[id], wetness[id]),
        };
    }
}

/// Warmth and wetness run from 0 to 1.
fn lowland(warmth: f64, wetness: f64) -> Terrain {
    match warmth {
        ..0.2 if wetness > 0.2 => Terrain::Forest,
        ..0.6 if wetness < 0.3 => Terrain::Steppe,
        ..0.4 if wetness > 0.8 => Terrain::Forest,
        ..0.6 => Terrain::Arable,
        ..0.85 if wetness > 0.7 => Terrain::Arable,
        ..0.85 => Terrain::Dry,
        _ if wetness < 0.2 => Terrain::Dry,
        _ => Terrain::Tropical,
    }
}

/// For each value, the share of them that are lower.
fn ranks(values: &ById<RegionId, f64>) -> ById<RegionId, f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    values.map(|value| sorted.partition_point(|lower| lower < value) as f64 / sorted.len() as f64)
}
