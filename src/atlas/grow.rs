//! From a map's names, links and coordinates to its atlas.

use std::collections::BTreeSet;

use kurbo::{Point, Rect};

use super::grid::CELL;
use super::land::Land;
use super::origins::{self, Origins};
use super::seeds::{self, Seed};
use super::territory::{self, Claim};
use super::{Atlas, Border, Cover, PointExt, RectExt, Shape, bounds_of, cheapest, mean, routes, trace};
use crate::model::{ById, Crossing, Map, RegionId, SeaId};

impl Atlas {
    /// The same map always gives the same atlas.
    pub fn grow(map: &Map) -> Self {
        let (mut origins, ground) = origins::locate(map);
        let mut ground = ground.within(origins.grid.bounds().padded(4.0 * CELL), CELL / 8.0);
        let mut land = Land::of(origins.grid, &ground.land);
        seeds::move_ashore(map, &mut origins, &land);
        let adrift = seeds::raise_islands(&origins, &mut ground, &mut land);
        let seeds = seeds::sow(map, &origins, &land);
        let claims = territory::grow(&origins, &land, &seeds);
        let owners: Vec<_> = claims.iter().map(|claim| claim.flatten()).collect();
        let shapes = shapes(&origins, &land, &owners, &seeds, &adrift);
        let borders = borders(map, &land, &claims);
        let touching: BTreeSet<_> = borders.iter().filter_map(Border::between).collect();
        let frame = frame(map, &origins, &shapes);
        let ashore = |at: Point| match land.grid.cell(at).and_then(|cell| land.masses[cell]) {
            Some(_) => at,
            None => land.near(at, seeds::leeway(&origins), |_| true).map_or(at, |cell| land.grid.centre(cell)),
        };
        Self {
            frame,
            kilometres: origins.kilometre.map(|kilometre| (frame.width() / kilometre * 10.0).round() / 10.0),
            ground: ground.within(frame.padded(4.0 * CELL), 0.0),
            routes: routes::routes(map, &land, &owners, &shapes, &touching),
            cover: Cover::of(&land, &owners),
            places: origins.places.map(|at| at.map(|at| ashore(at).round())),
            seas: seas(map, &origins, &land, &shapes, frame),
            wilds: origins.wilds.iter().map(|at| at.map(Point::round)).collect(),
            shapes,
            borders,
            is_pinned: false,
        }
    }
}

fn shapes(
    origins: &Origins,
    land: &Land,
    owners: &[Option<RegionId>],
    seeds: &[Seed],
    adrift: &ById<RegionId, bool>,
) -> ById<RegionId, Shape> {
    let grid = land.grid;
    let dry = |cell: usize| land.masses[cell].and(owners[cell]);
    let at_edge = |cell: usize| dry(cell).is_none() || grid.is_beside(cell, |next| dry(next) != dry(cell));
    let edges = grid.cells().map(|cell| at_edge(cell).then_some(())).collect();
    let depths = grid.flood(edges, |()| f32::MAX, |_, _| Some(1.0)).costs;
    let mut cells = origins.regions.map(|_| Vec::new());
    grid.cells().for_each(|cell| dry(cell).into_iter().for_each(|region| cells[region].push(cell)));
    let mut homes = origins.regions.map(|_| None);
    seeds.iter().rev().for_each(|seed| seed.region.into_iter().for_each(|it| homes[it] = land.masses[seed.cell]));

    let shape = |(region, cells): (RegionId, &Vec<usize>)| {
        let at = origins.regions[region].at;
        let home = cells.iter().copied().filter(|&cell| land.masses[cell] == homes[region]);
        let middle = mean(home.clone().map(|cell| grid.centre(cell))).unwrap_or(at).midpoint(at);
        // The pole of inaccessibility, drawn a little towards the middle and its own point.
        let pole = cheapest(home, |&cell| 0.25 * grid.centre(cell).distance(middle) - f64::from(depths[cell]) * CELL);
        let anchor = pole.map_or(at.round(), |cell| grid.centre(cell));
        Shape {
            anchor,
            bounds: bounds_of(cells.iter().map(|&cell| grid.centre(cell)).chain([anchor])),
            breadth: ((cells.len() as f64).sqrt() * CELL).round(),
            adrift: adrift[region],
        }
    };
    cells.each().map(shape).collect()
}

fn borders(map: &Map, land: &Land, claims: &[Claim]) -> Vec<Border> {
    let border = |edge: trace::Edge<Claim>| {
        let left = edge.left.flatten();
        let right = edge.right.flatten();
        let dry = edge
            .between
            .iter()
            .filter(|&&[one, other]| land.masses[one].is_some() && land.masses[one] == land.masses[other]);
        let inland = dry.clone().filter(|cells| cells.iter().all(|&cell| !land.shore[cell])).count();
        // On an isthmus, as across a strait, every cell is shore: there the link decides.
        let linked = left.zip(right).and_then(|(left, right)| map.crossing(left, right));
        let visible = inland >= 3 || linked == Some(Crossing::Land) && dry.count() > 0;
        let (passes, tolerance) = match (edge.left, edge.right) {
            (None, _) | (_, None) => (0, 1.5 * CELL),
            _ if left.and(right).is_none() && inland > 0 => (12, CELL / 4.0),
            _ => (3, CELL / 4.0),
        };
        Border { left, right, visible, line: edge.line.softened(passes).simplified(tolerance).round() }
    };
    trace::edges(land.grid, claims).into_iter().map(border).filter(|border| border.left != border.right).collect()
}

/// The regions with a margin, and such named seas and wilds as lie near them.
fn frame(map: &Map, origins: &Origins, shapes: &ById<RegionId, Shape>) -> Rect {
    let sheet = origins.grid.bounds().padded(-2.0 * CELL);
    let regions = shapes.iter().map(|shape| shape.bounds).reduce(|all, one| all.union(one)).unwrap_or(sheet);
    let wilds = map.wilds.iter().zip(&origins.wilds).filter(|(wild, _)| wild.name.is_some()).map(|(_, at)| at);
    let named = wilds.chain(origins.seas.iter()).flatten().filter(|&&at| sheet.contains(at));
    let all = named.fold(regions, |all, &at| all.union_pt(at));
    let margin = (0.04 * all.size().max_side()).max(0.25 * origins.spacing);
    all.padded(margin).proportioned(0.85, 2.1).kept_within(sheet).round()
}

/// A sea with no coordinates takes the open water nearest to the middle of its coasts.
fn seas(map: &Map, origins: &Origins, land: &Land, shapes: &ById<RegionId, Shape>, frame: Rect) -> ById<SeaId, Point> {
    let inner = frame.padded(-0.05 * frame.size().max_side());
    let mut coasts = map.seas.map(|_| Vec::new());
    map.regions
        .each()
        .for_each(|(id, region)| region.coasts.iter().for_each(|&sea| coasts[sea].push(shapes[id].anchor)));
    let is_water = |at: Point| land.grid.cell(at).is_some_and(|cell| land.masses[cell].is_none());
    let sea = |(sea, at): (SeaId, &Option<Point>)| {
        let middle = mean(coasts[sea].iter().copied()).unwrap_or(inner.origin());
        let open = |room: f64| {
            let is_open = |&at: &Point| inner.contains(at) && at.spiral(room / 2.0, room).all(is_water);
            middle.spiral(inner.size().max_side() / 120.0, inner.size().max_side() / 2.0).find(is_open)
        };
        let at =
            at.or_else(|| open(0.6 * origins.spacing)).or_else(|| open(0.25 * origins.spacing)).or_else(|| open(CELL));
        inner.nearest(at.unwrap_or(middle)).round()
    };
    origins.seas.each().map(sea).collect()
}
