//! Real coasts, lakes and rivers from Natural Earth, and the projection that lays them flat.

use super::{Ground, Line, Point, Rect, packing};
use crate::model::Coordinates;

static LAND: &[u8] = include_bytes!("../../assets/land.bin");
static LAKES: &[u8] = include_bytes!("../../assets/lakes.bin");
static RIVERS: &[u8] = include_bytes!("../../assets/rivers.bin");

const STEPS_IN_A_DEGREE: f64 = 400.0;
/// On a map that spans fewer degrees than this, the corners of the data would show.
const CLOSE_UP: f64 = 9.0;
const KM_IN_A_DEGREE: f64 = 111.2;

/// An equidistant cone, in kilometres. It opens into a cylinder as a map spans more of the globe.
pub struct Projection {
    centre: Coordinates,
    /// How far meridians turn for each degree of longitude.
    cone: f64,
    /// From the centre to the cone's tip, in degrees of latitude.
    slant: f64,
}

impl Projection {
    /// The one that suits these points, if there are any.
    pub fn fitting(points: &[Coordinates]) -> Option<Self> {
        let mut lons: Vec<f64> = points.iter().map(|at| at.lon.rem_euclid(360.0)).collect();
        lons.sort_by(f64::total_cmp);
        lons.push(lons.first()? + 360.0);
        let widest_gap = super::cheapest(lons.windows(2), |pair| pair[0] - pair[1])?;
        let span = 360.0 - (widest_gap[1] - widest_gap[0]);
        let lat = Rect::around(points.iter().map(|at| Point(0.0, at.lat))).centre().1.clamp(-85.0, 85.0);
        let cone = (lat.abs().to_radians().sin() * (1.0 - span / 170.0)).max(1e-4).copysign(lat);
        let centre = Coordinates { lat, lon: wrapped(widest_gap[1] + span / 2.0) };
        Some(Self { centre, cone, slant: lat.to_radians().cos().to_degrees() / cone })
    }

    pub fn point(&self, at: Coordinates) -> Point {
        self.flatten(Point(wrapped(at.lon - self.centre.lon), at.lat))
    }

    /// From degrees east of the centre and north of the equator.
    fn flatten(&self, Point(east, lat): Point) -> Point {
        let (sin, cos) = (self.cone * east).to_radians().sin_cos();
        let radius = self.slant - (lat - self.centre.lat);
        Point(radius * sin, radius * cos - self.slant) * KM_IN_A_DEGREE
    }

    fn unflatten(&self, at: Point) -> Point {
        let from_tip = (at * (1.0 / KM_IN_A_DEGREE) + Point(0.0, self.slant)) * self.cone.signum();
        let lat = self.centre.lat + self.slant - from_tip.length().copysign(self.cone);
        Point(from_tip.0.atan2(from_tip.1).to_degrees() / self.cone, lat)
    }

    /// All that lies in `extent`, and a little beyond, in kilometres.
    pub fn ground(&self, extent: Rect) -> Ground {
        let degrees = Rect::around(extent.lattice(21, 21).map(|at| self.unflatten(at)));
        let globe = Rect::centred(Point::default(), Point((360.0 / self.cone.abs()).min(720.0), 180.0));
        let window = degrees.padded(degrees.longer_side() * 0.1).kept_within(globe);
        let flat = |line: Line| line.map(|at| self.flatten(at));
        let most = window.longer_side() / 60.0;
        let round =
            |ring: Line| if window.longer_side() < CLOSE_UP { ring.bevelled(most).bevelled(most / 2.0) } else { ring };
        let rings = |file| {
            self.lines(file, window)
                .filter_map(|ring| ring.ring_within(window))
                .map(|ring| flat(dense(&round(ring), window)))
                .collect()
        };
        Ground {
            land: rings(LAND),
            lakes: rings(LAKES),
            rivers: self.lines(RIVERS, window).flat_map(|river| river.runs_within(window)).map(flat).collect(),
            graticule: self.graticule(window).into_iter().map(flat).collect(),
        }
    }

    /// A file's lines in degrees, once for each time that they come round into the window.
    fn lines(&self, file: &'static [u8], window: Rect) -> impl Iterator<Item = Line> {
        let mut numbers = packing::numbers(file);
        let lines = std::iter::from_fn(move || {
            let count = numbers.next()? as usize;
            Some(Line::from_steps(numbers.by_ref().take(2 * count)).map(|at| at * (1.0 / STEPS_IN_A_DEGREE)))
        });
        lines.flat_map(move |line| {
            let bounds = line.bounds();
            let shifts = [-360.0, 0.0, 360.0].map(|turn| Point(turn - self.centre.lon, 0.0)).into_iter();
            let seen = shifts.filter(move |&shift| Rect::at(bounds.min + shift, bounds.size()).meets(window));
            seen.map(move |shift| line.map(|at| at + shift))
        })
    }

    fn graticule(&self, window: Rect) -> Vec<Line> {
        let step = [0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0].into_iter().find(|step| step * 14.0 > window.longer_side());
        let step = step.unwrap_or(20.0);
        let marks = |from: f64, to: f64| {
            ((from / step).ceil() as i32..=(to / step).floor() as i32).map(|at| f64::from(at) * step)
        };
        let line = |from: Point, to: Point| (0..=64).map(|at| from.towards(to, f64::from(at) / 64.0)).collect();
        let Rect { min, max } = window;
        let easts = marks(min.0 + self.centre.lon, max.0 + self.centre.lon).map(|lon| lon - self.centre.lon);
        let meridians = easts.map(|east| line(Point(east, min.1), Point(east, max.1)));
        meridians.chain(marks(min.1, max.1).map(|lat| line(Point(min.0, lat), Point(max.0, lat)))).collect()
    }
}

fn wrapped(lon: f64) -> f64 {
    (lon + 180.0).rem_euclid(360.0) - 180.0
}

/// With more points on the long sides that cutting leaves, so that they bend with the parallels.
fn dense(ring: &Line, window: Rect) -> Line {
    let points = |(from, to): (Point, Point)| {
        let count = 1 + (40.0 * (to.0 - from.0).abs() / window.size().0) as u32;
        (0..count).map(move |at| from.towards(to, f64::from(at) / f64::from(count)))
    };
    ring.sides().flat_map(points).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn north_is_up_and_east_is_right_across_the_antimeridian() {
        let [west, east] = [(-18.0, 179.5), (-17.0, -179.5)].map(|(lat, lon)| Coordinates { lat, lon });
        let projection = Projection::fitting(&[west, east]).unwrap();
        let step = projection.point(east) - projection.point(west);
        assert!(step.distance(Point(111.2 * 17.5_f64.to_radians().cos(), -111.2)) < 1.0, "{step:?}");
    }
}
