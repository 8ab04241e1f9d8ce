//! What never changes on a plate: coasts, rivers, borders, routes and scenery.

use kurbo::{Point, Rect};
use serde::Serialize;

use super::frame::Naming;
use super::marks::{PlacedSymbol, Sign};
use super::names::Stations;
use super::path::{FINE, Panel, Path};
use super::plate::Plate;
use crate::atlas::{Border, Geography, PointExt, Polyline, RectExt, Surface, direction, polar, scatter};
use crate::model::{Crossing, Id, Map, RegionId, Terrain};

/// With more sea routes than this, each is drawn faintly and beneath the land.
const MANY_VOYAGES: usize = 30;
/// In pixels.
const SHORE_TOLERANCE: f64 = 1.5;

#[derive(Serialize)]
pub struct Backdrop {
    panel: Panel,
    /// The panel, less what lies over it.
    window: Path,
    /// Where the whole atlas would lie at this plate's scale.
    sheet: Panel,
    land: Path,
    /// The land again, more coarsely, for the broad bands along its coast.
    shore: Path,
    lakes: Path,
    rivers: Path,
    graticule: Path,
    /// Round all the regions together.
    settled: Path,
    borders: Path,
    barriers: Path,
    roads: Path,
    straits: Path,
    voyages: Path,
    many_voyages: bool,
    /// Terrain, and each place as it looks when it is on nobody's side.
    scenery: Vec<PlacedSymbol>,
    places: Vec<PlacedSymbol>,
}

impl Backdrop {
    pub fn of(map: &Map, plate: &Plate, stations: &Stations) -> Self {
        let atlas = plate.atlas;
        let window = plate.window.padded(24.0 / plate.scale);
        let ground = ground(plate, window);
        let is_near = plate.naming == Naming::Regions;
        let seen = atlas.borders.iter().filter(|border| border.line.bounds().overlaps(window));
        let inner = seen.filter(|border| border.left.and(border.right).is_some());
        let is_barrier = |border: &&Border| {
            border.between().is_some_and(|(one, other)| map.crossing(one, other).is_none_or(|by| by == Crossing::Sea))
        };
        let barriers: Vec<Polyline> = inner
            .clone()
            .filter(|border| is_near && is_barrier(border))
            .map(|border| plate.curve(&border.line))
            .collect();
        let routes = |by| {
            let routes = atlas.routes.iter().filter(move |route| is_near && route.by == by);
            routes.filter(|route| route.line.bounds().overlaps(plate.window)).map(|route| plate.line(&route.line))
        };
        let mut scenery = if atlas.kilometres.is_none() { mountains(plate, stations, &barriers) } else { Vec::new() };
        let scenic = plate.shown().filter(|_| plate.is_detailed() && !atlas.is_pinned);
        scenery.extend(scenic.flat_map(|region| terrain(map, plate, stations, region)));
        let places = map.places.iter().zip(stations.places.iter());
        Self {
            panel: plate.on_page.into(),
            window: Path::rectangles(plate.holes.iter().copied().chain([plate.on_page])),
            sheet: plate.rect(atlas.frame).into(),
            shore: Path::polygons(ground.land.iter().map(|ring| ring.simplified(SHORE_TOLERANCE))),
            land: Path::polygons(ground.land),
            lakes: Path::polygons(ground.lakes),
            rivers: Path::curves(ground.rivers.iter().map(|river| river.simplified(0.8))),
            graticule: Path::straight(ground.graticule),
            settled: plate.outline(atlas.borders.iter(), |_| true),
            borders: Path::curves(inner.filter(|_| is_near || !plate.is_plain).map(|border| plate.curve(&border.line))),
            barriers: Path::curves(barriers),
            roads: Path::curves(routes(Crossing::Land)),
            straits: Path::straight(routes(Crossing::Strait).map(|line| bridge(&line))),
            voyages: Path::curves(routes(Crossing::Sea)),
            many_voyages: atlas.routes.iter().filter(|route| route.by == Crossing::Sea).count() > MANY_VOYAGES,
            scenery,
            places: places.filter_map(|(place, &at)| Some(Sign::of_place(place.kind).of(None).at(at?))).collect(),
        }
    }

    /// Those that it has for the legend to explain.
    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        let lines = [&self.roads, &self.straits, &self.voyages, &self.barriers];
        let lines = lines.into_iter().zip([Sign::Road, Sign::Strait, Sign::Voyage, Sign::Barrier]);
        let drawn = lines.filter(|(path, _)| !path.is_empty()).map(|(_, sign)| sign);
        drawn.chain(self.places.iter().chain(&self.scenery).map(|mark| mark.symbol.sign))
    }
}

/// What lies in `window`, on the page. A plain plate has only coasts and lakes, and draws them more coarsely.
fn ground(plate: &Plate, window: Rect) -> Geography {
    let mut ground = plate.atlas.ground.map(|at| plate.point(at).scaled(FINE));
    if plate.is_plain {
        ground.rivers.clear();
        ground.graticule.clear();
    }
    let tolerance = if plate.is_plain { 0.8 } else { 0.5 };
    ground.seen_in(plate.rect(window).scale_from_origin(FINE), tolerance * FINE).map(|at| at.scaled(1.0 / FINE))
}

/// A strait's line, carried on to both shores so that even the narrowest shows.
fn bridge(line: &Polyline) -> Polyline {
    let (Some(&start), Some(&end)) = (line.0.first(), line.0.last()) else { return Polyline::default() };
    let over = direction(start, end) * 7.0;
    [start - over].into_iter().chain(line.0.iter().copied()).chain([end + over]).collect()
}

/// A few small drawings of a region's kind of country, well apart and clear of names.
fn terrain(map: &Map, plate: &Plate, stations: &Stations, region: RegionId) -> Vec<PlacedSymbol> {
    let sign = match map.regions[region].terrain {
        Terrain::Arable | Terrain::Littoral => return Vec::new(),
        Terrain::Forest => Sign::Trees,
        Terrain::Hilly => Sign::Hills,
        Terrain::Steppe => Sign::Grass,
        Terrain::Dry => Sign::Dunes,
        Terrain::Tropical => Sign::Palms,
    };
    let fits = |&at: &Point| {
        let rect = Rect::from_center_size(at, sign.size());
        let kept = Rect::from_points(stations.shields[region], stations.regions[region]).padded(26.0);
        plate.trespass(rect.padded(3.0), Surface::Region(region)) == 0.0
            && stations.room.is_free(rect)
            && !kept.overlaps(rect)
    };
    let breadth = plate.breadth(region);
    let jitter = |at: Point| at + polar(4.0, 3.2 * scatter(at.x as i64, region.index() as i64));
    let spots = plate.anchor(region).spiral((breadth / 4.0).max(29.0), breadth).map(jitter);
    spots.filter(fits).take(12).map(|at| sign.of(None).at(at)).collect()
}

/// On an invented land, a border that cannot be crossed is a mountain range.
fn mountains(plate: &Plate, stations: &Stations, barriers: &[Polyline]) -> Vec<PlacedSymbol> {
    let mut peaks: Vec<Point> = Vec::new();
    for side in barriers.iter().flat_map(|line| line.0.windows(2)) {
        for at in (0..8).map(|step| side[0].lerp(side[1], f64::from(step) / 8.0)) {
            let rect = Rect::from_center_size(at, (14.0, 10.0));
            let dry = || rect.corners().iter().all(|&corner| plate.surface(corner) != Surface::Water);
            if peaks.last().is_none_or(|last| last.distance(at) > 11.0) && dry() && stations.room.is_free(rect) {
                peaks.push(at);
            }
        }
    }
    peaks.sort_by(|one, other| one.y.total_cmp(&other.y));
    peaks.into_iter().map(|at| Sign::Peak.of(None).at(at)).collect()
}
