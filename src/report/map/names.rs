//! The names on a plate and the dots of its places. They stay put from turn to turn, and leave room for armies.

use serde::Serialize;

use super::lettering::{Block, Hand, Text};
use super::marks::Sign;
use super::path::Path;
use super::plate::Plate;
use super::room::{Room, Wish};
use crate::atlas::{Line, Point, Rect, Surface, scatter};
use crate::model::{ById, Id, Map, PlaceId, RegionId, SeaId};

const SMALLEST: f64 = 9.5;

#[derive(Default, Serialize)]
pub struct Names {
    regions: Vec<Text>,
    places: Vec<Text>,
    seas: Vec<Text>,
    wilds: Vec<Text>,
    leaders: Path,
}

/// Where each turn's pieces start from.
pub struct Stations<'a> {
    pub room: Room<'a>,
    pub regions: ById<RegionId, Point>,
    /// Just above each region's name.
    pub crests: ById<RegionId, Point>,
    pub places: ById<PlaceId, Option<Point>>,
    pub seas: ById<SeaId, Point>,
}

/// `seas` are those that this plate names.
pub fn letter<'a>(
    map: &Map,
    plate: &'a Plate<'a>,
    seas: &ById<SeaId, bool>,
    compass: Option<Rect>,
) -> (Names, Stations<'a>) {
    let anchors: ById<RegionId, Point> = map.regions.ids().map(|region| plate.anchor(region)).collect();
    let mut stations = Stations {
        room: Room::of(plate),
        regions: anchors.clone(),
        crests: anchors,
        places: map.places.map(|_| None),
        seas: plate.atlas.seas.map(|&at| plate.point(at)),
    };
    compass.into_iter().for_each(|rect| stations.room.take(rect));
    let mut names = Names::default();
    stations.dot_places(map, plate, true);
    names.name_regions(map, plate, &mut stations);
    stations.dot_places(map, plate, false);
    let camps = stations.keep_camps(plate);
    for (id, sea) in map.seas.each().filter(|&(sea, _)| seas[sea]) {
        if let Some((block, rect)) = sweep(&mut stations.room, &sea.name, stations.seas[id], Surface::Water) {
            names.seas.extend(block.at(rect.centre()));
            stations.seas[id] = Point(rect.centre().0, rect.max.1 + 18.0);
        }
    }
    names.name_places(map, &mut stations);
    for (wild, at) in map.wilds.iter().zip(&plate.atlas.wilds) {
        if let (Some(name), Some(at)) = (&wild.name, at.filter(|&at| plate.window.holds(at)))
            && let Some((block, rect)) = sweep(&mut stations.room, name, plate.point(at), Surface::Wild)
        {
            names.wilds.extend(block.at(rect.centre()));
        }
    }
    camps.into_iter().for_each(|camp| stations.room.release(camp));
    (names, stations)
}

/// Takes the best place for the best of a name's settings, which come largest first.
fn set(room: &mut Room, name: &str, hand: Hand, sizes: &[f64], near: Point, home: Surface) -> Option<(Block, Rect)> {
    let mut best = None;
    for mut most in [50.0, 210.0] {
        for &size in sizes {
            for block in Block::settings(name, hand, size) {
                let handicap = 60.0 * (1.0 - size / sizes[0]) + if block.is_broken() { 4.0 } else { 0.0 };
                if let Some((rect, cost)) = room.find(Wish { near, size: block.extent(), home }, most - handicap) {
                    (best, most) = (Some((block, rect)), cost + handicap);
                }
            }
        }
        if let Some((_, rect)) = &best {
            room.take(*rect);
            break;
        }
    }
    best
}

fn sweep(room: &mut Room, name: &str, near: Point, home: Surface) -> Option<(Block, Rect)> {
    set(room, name, Hand::Sweeping, &[19.0, 15.0, 12.0], near, home)
}

impl Names {
    fn name_regions(&mut self, map: &Map, plate: &Plate, stations: &mut Stations) {
        let mut regions: Vec<RegionId> = plate.shown().collect();
        regions.sort_by(|&one, &other| plate.breadth(one).total_cmp(&plate.breadth(other)));
        let mut leaders: Vec<Line> = Vec::new();
        for region in regions {
            let (anchor, home) = (plate.anchor(region), Surface::Region(region));
            let largest = (8.0 + plate.breadth(region) / 17.0).clamp(11.0, 19.0);
            let mut sizes = vec![largest, (0.86 * largest).max(SMALLEST), (0.72 * largest).max(SMALLEST)];
            sizes.dedup();
            // A name would hide a small island, so it goes beside it.
            if plate.breadth(region) < 20.0 {
                let islet = Rect::centred(anchor, Point(6.0, 6.0));
                if stations.room.is_free(islet) {
                    stations.room.take(islet);
                }
            }
            let near = anchor - Point(0.0, (plate.breadth(region) / 12.0).min(6.0));
            let name = &map.regions[region].name;
            if let Some((block, rect)) = set(&mut stations.room, name, Hand::Capitals, &sizes, near, home) {
                self.regions.extend(block.at(rect.centre()));
                let leader = stations.room.leader(rect, anchor, home);
                if leader.is_none() {
                    stations.regions[region] = Point(rect.centre().0, rect.max.1 + 14.0);
                    stations.crests[region] = Point(rect.centre().0, rect.min.1 - 14.0);
                }
                leaders.extend(leader);
            }
        }
        self.leaders = Path::straight(leaders);
    }

    /// A place is named only if there is room right beside it.
    fn name_places(&mut self, map: &Map, stations: &mut Stations) {
        let room = &mut stations.room;
        for (place, at) in map.places.iter().zip(stations.places.iter()) {
            let Some(at) = at.filter(|_| place.name != map.regions[place.region].name) else { continue };
            let block = Block::line(&place.name, Hand::Italic, 12.0);
            let Point(x, y) = (block.extent() + Sign::plot(place.kind)) * 0.5 + Point(2.0, 2.0);
            let ways =
                [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (0.8, 1.0), (-0.8, 1.0), (0.8, -1.0), (-0.8, -1.0)];
            let mut beside =
                ways.into_iter().map(|way| Rect::centred(at + Point(x * way.0, y * way.1), block.extent()));
            if let Some(rect) = beside.find(|&rect| room.is_free(rect)) {
                self.places.extend(block.at(rect.centre()));
                room.take(rect);
            }
        }
    }
}

impl Stations<'_> {
    /// Takes room for an army in each region, so that lesser names keep off it.
    fn keep_camps(&mut self, plate: &Plate) -> Vec<Rect> {
        let camp = |region| {
            let wish = Wish { near: self.regions[region], size: Point(46.0, 20.0), home: Surface::Region(region) };
            let (camp, _) = self.room.find(wish, 45.0)?;
            self.room.take(camp);
            Some(camp)
        };
        plate.shown().filter_map(camp).collect()
    }

    /// Those that have coordinates, or else those that have none.
    fn dot_places(&mut self, map: &Map, plate: &Plate, located: bool) {
        for (id, place) in map.places.each().filter(|(_, place)| plate.shows[place.region]) {
            let (at, size) = (plate.atlas.places[id], Sign::plot(place.kind));
            if at.is_some() != located || at.is_some_and(|at| !plate.window.holds(at)) {
                continue;
            }
            let aside = Point::polar(0.27 * plate.breadth(place.region), 3.2 * scatter(id.index() as i64, 1));
            let near = at.map_or(plate.anchor(place.region) + aside, |at| plate.point(at));
            let exact = Some(Rect::centred(near.rounded(), size)).filter(|&rect| located && self.room.is_free(rect));
            exact.into_iter().for_each(|rect| self.room.take(rect));
            let rect =
                exact.unwrap_or_else(|| self.room.claim(Wish { near, size, home: Surface::Region(place.region) }));
            self.places[id] = Some(rect.centre());
        }
    }
}
