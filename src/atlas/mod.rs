//! The shapes of regions, grown once from their coordinates or their links and kept with the campaign.
//!
//! The scenario's links are the rules' truth. Shapes are only for pictures, and for advice where the two disagree.

mod cover;
mod earth;
mod grid;
mod grow;
mod invent;
mod land;
mod layout;
mod noise;
mod origins;
mod packing;
mod pinned;
mod plane;
mod polyline;
mod routes;
#[cfg(test)]
pub(crate) mod samples;
mod seeds;
mod stored;
mod territory;
#[cfg(test)]
mod tests;
mod trace;

use std::collections::BTreeSet;

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

use crate::model::{ById, Crossing, Map, PlaceId, RegionId, SeaId, in_order};

pub(crate) use cover::{Cover, Surface};
pub(crate) use noise::{rolling, scatter};
pub(crate) use pinned::pinned;
pub(crate) use plane::{PointExt, RectExt, bounds_of, cheapest, direction, gaps, mean, median, polar};
pub(crate) use polyline::Polyline;

/// All the geography that drawing needs, on a sheet of its own units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Atlas {
    #[serde(with = "stored")]
    pub(crate) frame: Rect,
    /// The frame's width, unless the land is invented.
    pub(crate) kilometres: Option<f64>,
    pub(crate) ground: Geography,
    pub(crate) shapes: ById<RegionId, Shape>,
    pub(crate) borders: Vec<Border>,
    pub(crate) routes: Vec<Route>,
    pub(crate) cover: Cover,
    #[serde(with = "stored")]
    pub(crate) places: ById<PlaceId, Option<Point>>,
    #[serde(with = "stored")]
    pub(crate) seas: ById<SeaId, Point>,
    #[serde(with = "stored")]
    pub(crate) wilds: Vec<Option<Point>>,
    /// Whether it lies over the players' own picture, which nothing should hide or add scenery to.
    #[serde(skip)]
    pub(crate) is_pinned: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Geography {
    /// Rings, clockwise round land and anticlockwise round inland seas.
    pub land: Vec<Polyline>,
    pub lakes: Vec<Polyline>,
    pub rivers: Vec<Polyline>,
    pub graticule: Vec<Polyline>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shape {
    /// Where its name goes.
    #[serde(with = "stored")]
    pub anchor: Point,
    #[serde(with = "stored")]
    pub bounds: Rect,
    /// The side of a square of the same area.
    pub breadth: f64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    adrift: bool,
}

/// A stretch of outline. Outlines run a little way out to sea, and pictures cut them back to the coast.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Border {
    pub left: Option<RegionId>,
    pub right: Option<RegionId>,
    /// Whether enough of it is on land to be seen.
    pub visible: bool,
    pub line: Polyline,
}

/// A link over water, or by land between regions that do not touch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    pub by: Crossing,
    pub line: Polyline,
}

impl Atlas {
    /// The pairs of regions that share a visible border, each with the lower id first.
    pub fn touching(&self) -> BTreeSet<(RegionId, RegionId)> {
        self.borders.iter().filter_map(Border::between).collect()
    }

    /// Whether a region's point lay far out at sea, so that an island was made up for it.
    pub fn is_adrift(&self, region: RegionId) -> bool {
        self.shapes[region].adrift
    }

    /// Whether it has a shape or a point for everything on this map, and for no more.
    pub fn fits(&self, map: &Map) -> bool {
        [self.shapes.len(), self.places.len(), self.seas.len(), self.wilds.len()]
            == [map.regions.len(), map.places.len(), map.seas.len(), map.wilds.len()]
    }
}

impl Border {
    /// The two regions that it can be seen to divide.
    pub fn between(&self) -> Option<(RegionId, RegionId)> {
        let (left, right) = self.left.zip(self.right).filter(|_| self.visible)?;
        Some(in_order(left, right))
    }

    /// The rings round an area, from every border that has it on one side.
    pub fn rings<'a>(borders: impl Iterator<Item = &'a Self>, within: impl Fn(RegionId) -> bool) -> Vec<Vec<Polyline>> {
        let clockwise = |border: &Self| match [border.left, border.right].map(|side| side.is_some_and(&within)) {
            [false, true] => Some(border.line.clone()),
            [true, false] => Some(border.line.0.iter().rev().copied().collect()),
            _ => None,
        };
        trace::rings(borders.filter_map(clockwise).collect())
    }
}

impl Geography {
    pub fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        let lines = |lines: &[Polyline]| lines.iter().map(|line| line.map(&change)).collect();
        Self {
            land: lines(&self.land),
            lakes: lines(&self.lakes),
            rivers: lines(&self.rivers),
            graticule: lines(&self.graticule),
        }
    }

    /// What lies in `window`, with no detail finer than `tolerance`.
    pub fn within(&self, window: Rect, tolerance: f64) -> Self {
        self.cut(window, tolerance, |ring| ring.rings_within(window))
    }

    /// The same as seen through `window`, with rings that run roughly beyond it. It is quicker.
    pub fn seen_in(&self, window: Rect, tolerance: f64) -> Self {
        self.cut(window, tolerance, |ring| Vec::from_iter(ring.seen_in(window)))
    }

    fn cut(&self, window: Rect, tolerance: f64, cut_ring: impl Fn(&Polyline) -> Vec<Polyline>) -> Self {
        let plain = |line: Polyline| line.simplified(tolerance).round();
        let rings = |rings: &[Polyline]| {
            let rings = rings.iter().flat_map(&cut_ring).map(plain);
            rings.filter(|ring| ring.area().abs() > 8.0 * tolerance * tolerance).collect()
        };
        let runs = |lines: &[Polyline]| lines.iter().flat_map(|line| line.runs_within(window)).map(plain).collect();
        Self {
            land: rings(&self.land),
            lakes: rings(&self.lakes),
            rivers: runs(&self.rivers),
            graticule: runs(&self.graticule),
        }
    }
}
