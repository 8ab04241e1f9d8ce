//! Coasts, rivers and borders as runs of points. A ring does not repeat its first point.

use geo::{BooleanOps, LineString, Polygon, Simplify};
use kurbo::{Point, Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::{bounds_of, packing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Polyline(pub Vec<Point>);

impl Polyline {
    /// From steps in x and y by turns.
    pub(super) fn from_steps(mut steps: impl Iterator<Item = i32>) -> Self {
        let mut at = Point::ORIGIN;
        std::iter::from_fn(|| {
            at += Vec2::new(steps.next()?.into(), steps.next()?.into());
            Some(at)
        })
        .collect()
    }

    #[must_use]
    pub fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        self.0.iter().copied().map(change).collect()
    }

    /// On whole numbers, as it will be stored.
    #[must_use]
    pub fn round(&self) -> Self {
        let mut line = self.map(Point::round);
        line.0.dedup();
        line
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(self.0.iter().copied())
    }

    /// A ring's sides.
    pub fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// A ring's area, which is negative if it runs anticlockwise on the page, as a hole does.
    pub fn area(&self) -> f64 {
        self.sides().map(|(from, to)| from.to_vec2().cross(to.to_vec2())).sum::<f64>() / 2.0
    }

    /// With as few points as keep it within `tolerance`.
    #[must_use]
    pub fn simplified(&self, tolerance: f64) -> Self {
        Self::from_geo(&self.to_geo().simplify(tolerance).0)
    }

    fn to_geo(&self) -> LineString {
        self.0.iter().map(|at| (at.x, at.y)).collect()
    }

    fn from_geo(points: &[geo::Coord]) -> Self {
        points.iter().map(|at| Point::new(at.x, at.y)).collect()
    }

    /// Each point drawn towards its neighbours, `passes` times over. The ends stay.
    #[must_use]
    pub fn softened(mut self, passes: usize) -> Self {
        for _ in 0..passes {
            let before = self.0.clone();
            for (at, three) in before.windows(3).enumerate() {
                self.0[at + 1] = three[1].midpoint(three[0].midpoint(three[2]));
            }
        }
        self
    }

    /// A ring with each corner cut off, by at most `most` along each side (Chaikin).
    #[must_use]
    pub fn bevelled(&self, most: f64) -> Self {
        let cut = |(from, to): (Point, Point)| {
            let share = (most / from.distance(to)).min(0.25);
            [from.lerp(to, share), to.lerp(from, share)]
        };
        self.sides().flat_map(cut).collect()
    }

    /// The parts of what a ring encloses that lie within `window`. Each runs the same way round as the ring.
    /// Where the ring touches itself and shuts something off, such as a sea behind a strait, that runs the other way.
    pub fn rings_within(&self, window: Rect) -> Vec<Self> {
        let Some(seen) = self.seen_in(window) else { return Vec::new() };
        if window.contains_rect(seen.bounds()) {
            return vec![seen];
        }
        let frame = geo::Rect::new((window.x0, window.y0), (window.x1, window.y1)).to_polygon();
        let is_hole = self.area() < 0.0;
        let mut rings = Vec::new();
        for part in Polygon::new(seen.to_geo(), Vec::new()).intersection(&frame) {
            rings.push(Self::wound(part.exterior(), is_hole));
            rings.extend(part.interiors().iter().map(|shut_off| Self::wound(shut_off, !is_hole)));
        }
        rings
    }

    fn wound(closed: &LineString, is_hole: bool) -> Self {
        let mut ring = Self::from_geo(&closed.0[1..]);
        if (ring.area() < 0.0) != is_hole {
            ring.0.reverse();
        }
        ring
    }

    /// A ring that encloses the same part of `window`, and cuts straight across each side and corner outside it.
    pub fn seen_in(&self, window: Rect) -> Option<Self> {
        let zone = |at: &Point| [at.x < window.x0, at.x > window.x1, at.y < window.y0, at.y > window.y1];
        let runs = self.0.chunk_by(|one, next| zone(one) == zone(next) && zone(one).contains(&true));
        let ends = |run: &[Point]| [run[0], run[run.len() - 1]].into_iter().take(run.len());
        self.bounds().overlaps(window).then(|| runs.flat_map(ends).collect())
    }

    /// The stretches of an open line that pass through `window`.
    pub fn runs_within(&self, window: Rect) -> Vec<Self> {
        let runs = self.0.chunk_by(|&from, &to| Rect::from_points(from, to).overlaps(window));
        runs.filter(|run| run.len() > 1).map(|run| Self(run.to_vec())).collect()
    }
}

impl FromIterator<Point> for Polyline {
    fn from_iter<T: IntoIterator<Item = Point>>(points: T) -> Self {
        Self(points.into_iter().collect())
    }
}

impl From<Polyline> for String {
    fn from(line: Polyline) -> Self {
        let before = std::iter::once(Point::ORIGIN).chain(line.0.iter().copied());
        let steps = line.0.iter().zip(before).map(|(to, from)| to.round() - from.round());
        packing::pack(steps.flat_map(|step| [step.x as i32, step.y as i32]))
    }
}

impl TryFrom<String> for Polyline {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self::from_steps(packing::unpack(&text)?.into_iter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::atlas::{RectExt, polar};

    #[test]
    fn a_ring_is_cut_to_its_window_and_a_hole_stays_a_hole() {
        let mut ring = Polyline(Rect::new(0.0, 0.0, 10.0, 10.0).corners().to_vec());
        let areas = |ring: &Polyline, window| Vec::from_iter(ring.rings_within(window).iter().map(Polyline::area));
        assert_eq!(areas(&ring, Rect::new(6.0, 7.0, 16.0, 17.0)), [4.0 * 3.0]);
        assert!(areas(&ring, Rect::new(11.0, 0.0, 16.0, 5.0)).is_empty());
        ring.0.reverse();
        assert_eq!(areas(&ring, Rect::new(6.0, 7.0, 16.0, 17.0)), [-4.0 * 3.0]);
    }

    #[test]
    fn a_sea_behind_a_strait_that_has_closed_stays_a_sea() {
        let coast =
            [(0, 0), (5, 0), (5, 4), (4, 4), (4, 6), (6, 6), (6, 4), (5, 4), (5, 0), (10, 0), (10, 10), (0, 10)];
        let ring: Polyline = coast.into_iter().map(|(x, y)| Point::new(x.into(), y.into())).collect();
        let rings = ring.rings_within(Rect::new(1.0, 1.0, 9.0, 9.0));
        assert_eq!(rings.iter().map(Polyline::area).sum::<f64>(), 8.0 * 8.0 - 2.0 * 2.0);
    }

    #[test]
    fn a_ring_seen_through_a_window_encloses_as_much_of_it_with_fewer_points() {
        let ring: Polyline = (0..360).map(|step| polar(10.0, f64::from(step).to_radians()).to_point()).collect();
        let window = Rect::new(6.0, -2.0, 12.0, 5.0);
        let seen = ring.seen_in(window).unwrap();
        let area = |ring: &Polyline| ring.rings_within(window)[0].area();
        assert!(seen.0.len() < 70 && (area(&seen) - area(&ring)).abs() < 1e-3);
        assert_eq!(ring.seen_in(Rect::new(11.0, 0.0, 12.0, 1.0)), None);
    }

    #[test]
    fn simplifying_keeps_corners_and_drops_wobbles() {
        let line =
            Polyline(vec![Point::new(0.0, 0.0), Point::new(5.0, 0.4), Point::new(10.0, 0.0), Point::new(10.0, 10.0)]);
        assert_eq!(line.simplified(0.5).0, [Point::new(0.0, 0.0), Point::new(10.0, 0.0), Point::new(10.0, 10.0)]);
    }
}
