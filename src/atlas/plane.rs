//! Points and rectangles on a page: x runs east and y south.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn polar(radius: f64, angle: f64) -> Self {
        Self(angle.cos(), angle.sin()) * radius
    }

    /// The mean of some points, if there are any.
    pub fn among(points: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) = points.into_iter().fold((Self::default(), 0.0), |(sum, count), at| (sum + at, count + 1.0));
        (count > 0.0).then(|| sum * (1.0 / count))
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    #[must_use]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned through a right angle.
    #[must_use]
    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    #[must_use]
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// A share of the way along a curve to `other`, which bows sideways by `bend` of its length.
    #[must_use]
    pub fn curving(self, other: Self, bend: f64, share: f64) -> Self {
        self.towards(other, share) + (other - self).across() * (4.0 * bend * share * (1.0 - share))
    }

    #[must_use]
    pub fn rounded(self) -> Self {
        Self(self.0.round(), self.1.round())
    }

    /// Itself, then ever farther points about `step` apart, as the seeds lie in a sunflower.
    pub fn spiral(self, step: f64, radius: f64) -> impl Iterator<Item = Self> {
        const GOLDEN_ANGLE: Point = Point(-0.737_368_878_078_32, 0.675_490_294_261_524);
        let turn = |way: &Self| Some(*way * GOLDEN_ANGLE.0 + way.across() * GOLDEN_ANGLE.1);
        let radii = (0..).map(move |count| 0.56 * step * f64::from(count).sqrt()).take_while(move |&out| out <= radius);
        radii.zip(std::iter::successors(Some(Self(0.0, 1.0)), turn)).map(move |(out, way)| self + way * out)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn at(min: Point, size: Point) -> Self {
        Self { min, max: min + size }
    }

    pub fn centred(centre: Point, size: Point) -> Self {
        Self::at(centre - size * 0.5, size)
    }

    /// The least that holds these points.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().map(|at| Self { min: at, max: at }).reduce(Self::with).unwrap_or_default()
    }

    #[must_use]
    pub fn with(self, other: Self) -> Self {
        let min = Point(self.min.0.min(other.min.0), self.min.1.min(other.min.1));
        Self { min, max: Point(self.max.0.max(other.max.0), self.max.1.max(other.max.1)) }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn longer_side(self) -> f64 {
        self.size().0.max(self.size().1)
    }

    pub fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub fn corners(self) -> [Point; 4] {
        [self.min, Point(self.max.0, self.min.1), self.max, Point(self.min.0, self.max.1)]
    }

    #[must_use]
    pub fn padded(self, margin: f64) -> Self {
        Self { min: self.min - Point(margin, margin), max: self.max + Point(margin, margin) }
    }

    /// Enlarged until its width is between these multiples of its height.
    #[must_use]
    pub fn proportioned(self, narrowest: f64, widest: f64) -> Self {
        let Point(width, height) = self.size();
        Self::centred(self.centre(), Point(width.max(height * narrowest), height.max(width / widest)))
    }

    /// Slid, and cut down if need be, to lie within `outer`.
    #[must_use]
    pub fn kept_within(self, outer: Self) -> Self {
        let size = Point(self.size().0.min(outer.size().0), self.size().1.min(outer.size().1));
        Self::at(Self { min: outer.min, max: outer.max - size }.nearest(self.min), size)
    }

    pub fn nearest(self, to: Point) -> Point {
        Point(to.0.min(self.max.0).max(self.min.0), to.1.min(self.max.1).max(self.min.1))
    }

    pub fn holds(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    pub fn contains(self, other: Self) -> bool {
        self.with(other) == self
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.0 <= other.max.0 && other.min.0 <= self.max.0 && self.min.1 <= other.max.1 && other.min.1 <= self.max.1
    }

    /// A lattice of points over it, its edges included.
    pub fn lattice(self, columns: u32, rows: u32) -> impl Iterator<Item = Point> {
        let step = Point(self.size().0 / f64::from(columns - 1), self.size().1 / f64::from(rows - 1));
        (0..columns * rows)
            .map(move |at| self.min + Point(step.0 * f64::from(at % columns), step.1 * f64::from(at / columns)))
    }
}

/// For each point, the distance to its `rank`th nearest fellow, or to the farthest if there are fewer.
pub fn gaps(points: &[Point], rank: usize) -> Vec<f64> {
    let tree = rstar::RTree::bulk_load(points.iter().map(|at| [at.0, at.1]).collect());
    let gap = |at: &Point| tree.nearest_neighbor_iter_with_distance_2(&[at.0, at.1]).take(rank + 1).last();
    points.iter().map(|at| gap(at).map_or(0.0, |(_, squared)| squared.sqrt())).collect()
}

/// The middle one of those values that are above nought.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().filter(|&value| value > 0.0).collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// The first of those that cost least.
pub fn cheapest<T>(things: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f64) -> Option<T> {
    let priced = things.into_iter().map(|thing| (cost(&thing), thing));
    priced.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, thing)| thing)
}
