//! A table that is a grid of boxes: terrain fills whole boxes, and places are given by letter and number.

use kurbo::{Point, Rect};

use super::{Form, Patch, Plan};
use crate::model::words;

impl Plan {
    /// "A", "B", and after "Z", "AA".
    pub fn column_name(at: usize) -> String {
        char::from(b'A' + (at % 26) as u8).to_string().repeat(1 + at / 26)
    }

    pub fn row_name(at: usize) -> String {
        (at + 1).to_string()
    }

    /// "box D4", or its distances from two edges.
    pub fn point_in_words(&self, [x, y]: [f64; 2]) -> String {
        match self.is_a_grid {
            true => format!("box {}", self.box_at(x, y)),
            false => format!("{} from the left and {} from the top", self.measure.words(x), self.measure.words(y)),
        }
    }

    pub fn grid_in_words(&self) -> Option<String> {
        let side = self.measure.words(self.frontage);
        self.is_a_grid
            .then(|| format!("Each box is {side} square, and two units may deploy in one. Diagonals count as 1."))
    }

    /// "6 in"; or on a grid "2 boxes", and one at least.
    pub fn distance_in_words(&self, length: f64) -> String {
        match self.is_a_grid {
            true => words::count((length / self.frontage).round().max(1.0) as u32, "box"),
            false => self.measure.words(length),
        }
    }

    /// As a rule gives it, where less than a box must stay less.
    pub fn exact_distance_in_words(&self, length: f64) -> String {
        match self.is_a_grid && length < 0.75 * self.frontage {
            true => "half a box (1 in even turns, none in odd)".to_owned(),
            false => self.distance_in_words(length),
        }
    }

    /// From the front of one rank of units to the front of the next. A box holds two.
    pub fn rank(&self) -> f64 {
        self.frontage * if self.is_a_grid { 0.5 } else { 0.6 }
    }

    /// On a grid, the nearest line between boxes.
    pub fn grid_line(&self, at: f64) -> Option<f64> {
        self.is_a_grid.then(|| (at / self.frontage).round() * self.frontage)
    }

    /// On a grid, the middle of the box that a point is in.
    pub fn middle_of_box(&self, Point { x, y }: Point) -> Option<Point> {
        let middle = |at: f64, whole: f64| (self.place_of_box(at, whole) as f64 + 0.5) * self.frontage;
        self.is_a_grid.then(|| Point::new(middle(x, self.width), middle(y, self.depth)))
    }

    /// The whole boxes that lie within a zone, if any do.
    pub(super) fn boxes_within(&self, zone: Rect) -> Rect {
        let boxes = zone.scale_from_origin(1.0 / self.frontage).inset(0.01);
        let whole = Rect::new(boxes.x0.ceil(), boxes.y0.ceil(), boxes.x1.floor(), boxes.y1.floor());
        if whole.is_zero_area() { zone } else { whole.scale_from_origin(self.frontage) }
    }

    /// The boxes that touch a stretch of an edge.
    pub fn boxes_along(&self, line: Rect) -> Option<String> {
        let middle = Point::new(self.width / 2.0, self.depth / 2.0);
        let inwards = |at: f64, middle: f64| at + self.frontage.copysign(middle - at);
        let boxes = match line.width() == 0.0 {
            true => Rect { x1: inwards(line.x0, middle.x), ..line },
            false => Rect { y1: inwards(line.y0, middle.y), ..line },
        };
        self.boxes_of(boxes.abs().into())
    }

    /// "box C3", "boxes C3 to D4".
    pub fn boxes_of(&self, patch: Patch) -> Option<String> {
        let inside = patch.rect().inset(-self.frontage / 100.0);
        let [first, last] = [self.box_at(inside.x0, inside.y0), self.box_at(inside.x1, inside.y1)];
        self.is_a_grid.then(|| if first == last { format!("box {first}") } else { format!("boxes {first} to {last}") })
    }

    fn box_at(&self, x: f64, y: f64) -> String {
        Self::column_name(self.place_of_box(x, self.width)) + &Self::row_name(self.place_of_box(y, self.depth))
    }

    fn place_of_box(&self, at: f64, whole: f64) -> usize {
        (at.min(whole - self.frontage / 2.0) / self.frontage) as usize
    }

    /// On a grid, an area or an edge fills the nearest whole boxes, and a line runs down the middle of one row.
    pub(super) fn on_the_grid(&self, patch: Patch, form: Form) -> Patch {
        let side = self.frontage;
        let span = |start: f64, length: f64, whole: f64| {
            let boxes = ((length / side + 0.25).floor().max(1.0) * side).min(whole);
            let first = (((start + (length - boxes) / 2.0) / side).round() * side).clamp(0.0, whole - boxes);
            match form {
                Form::Line if length < side => (first + (side - length) / 2.0, length),
                _ => (first, boxes),
            }
        };
        let (x, width) = span(patch.x, patch.width, self.width);
        let (y, depth) = span(patch.y, patch.depth, self.depth);
        if self.is_a_grid { Rect::from_origin_size((x, y), (width, depth)).into() } else { patch }
    }
}
