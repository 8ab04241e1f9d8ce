//! Finding each letter and label on a plan a place that nothing else has.

use kurbo::{Line, ParamCurve, Point, Rect, Size, Vec2};
use serde::Serialize;

use crate::atlas::{RectExt, polar};

/// The height of a label's type, the least on a plan.
pub const TYPE_SIZE: f64 = 24.0;
const LETTER: Size = Size::new(38.0, 38.0);

#[derive(Serialize)]
pub struct Label {
    pub text: String,
    /// Its middle.
    pub x: f64,
    pub y: f64,
    pub width: f64,
    /// The point that it names, if it had to stand away from it.
    pub leader: Option<[f64; 2]>,
}

/// The parts of the plan that are spoken for.
pub struct Room {
    table: Rect,
    taken: Vec<Rect>,
}

impl Room {
    pub fn new(table: Rect) -> Self {
        Self { table, taken: Vec::new() }
    }

    pub fn take(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.taken.iter().all(|taken| taken.intersect(rect).is_zero_area())
    }

    pub fn take_line(&mut self, line: Line) {
        const BREADTH: f64 = 14.0;
        let steps = (line.length() / BREADTH).ceil().clamp(1.0, 100.0);
        for step in 0..=steps as u32 {
            self.take(Rect::from_center_size(line.eval(f64::from(step) / steps), (BREADTH, BREADTH)));
        }
    }

    /// A piece's letter: at `best`, or else on the nearest free part of the piece, or else just over its edge.
    pub fn letter(&mut self, best: Point, piece: Rect) -> Point {
        let inset = Vec2::new((piece.width() / 2.0).min(24.0), (piece.height() / 2.0).min(24.0));
        let places = [piece.inflate(-inset.x, -inset.y), piece.inflate(12.0, 12.0)];
        let [inside, at_the_edge] = places.map(|within| self.nearest_free(best, LETTER, within));
        let rect = if !self.is_free(inside) && self.is_free(at_the_edge) { at_the_edge } else { inside };
        self.take(rect);
        rect.center()
    }

    /// A label as near to `subject` as it can stand.
    pub fn label(&mut self, text: &str, subject: Rect) -> Label {
        self.write(text, subject, self.nearest_free(subject.center(), size_of(text), self.table))
    }

    /// To its left or right if there is room there.
    pub fn label_level_with(&mut self, text: &str, subject: Rect) -> Label {
        let middle = subject.center();
        let size = size_of(text);
        let beside =
            self.nearest_free(middle, size, Rect::from_center_size(middle, (size.width + subject.width(), 0.0)));
        if self.is_free(beside) { self.write(text, subject, beside) } else { self.label(text, subject) }
    }

    fn write(&mut self, text: &str, subject: Rect, rect: Rect) -> Label {
        self.take(rect);
        let is_away = !rect.inflate(16.0, 16.0).overlaps(subject);
        let centre = rect.center().round();
        let leader = is_away.then(|| [subject.center().x.round(), subject.center().y.round()]);
        Label { text: text.to_owned(), x: centre.x, y: centre.y, width: rect.width().round(), leader }
    }

    /// The label of a thing that nothing else may cover. It stands beside one that it would hide.
    pub fn label_and_take(&mut self, text: &str, subject: Rect) -> Label {
        let size = size_of(text);
        if subject.width() < size.width || subject.height() < size.height {
            self.take(subject);
        }
        let label = self.label(text, subject);
        self.take(subject);
        label
    }

    /// The nearest place with its middle `within` that is on the table and covers nothing; or else covers least.
    fn nearest_free(&self, best: Point, size: Size, within: Rect) -> Rect {
        const STEP: f64 = 12.0;
        const RINGS: i32 = 50;
        let middles = self.table.inflate(-size.width / 2.0 - 2.0, -size.height / 2.0 - 2.0).abs();
        let place = |offset: Vec2| Rect::from_center_size(middles.nearest(within.nearest(best + offset)), size);
        let covered = |rect: &Rect| self.taken.iter().map(|taken| taken.intersect(*rect).area()).sum::<f64>();
        let ring = |ring: i32| {
            let angles = [90, 270, 0, 180, 45, 135, 225, 315, 20, 160, 200, 340, 70, 110, 250, 290];
            angles.map(|angle| polar(STEP * f64::from(ring), f64::from(angle).to_radians()))
        };
        let places = || (0..RINGS).flat_map(ring).map(place);
        let steps = |length: f64| (0..=(length / STEP) as u32).map(|step| f64::from(step) * STEP);
        let anywhere = steps(within.width()).flat_map(|x| steps(within.height()).map(move |y| Vec2::new(x, y)));
        let anywhere = anywhere.map(|offset| place(within.origin() + offset - best));
        let free = places().chain(anywhere).find(|rect| self.is_free(*rect));
        free.or_else(|| places().min_by_key(|rect| covered(rect) as i64)).unwrap_or_default()
    }
}

/// A little more than it takes in Times.
fn size_of(text: &str) -> Size {
    let ems = |letter: char| match letter {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | ' ' | ',' | '.' | '\'' => 0.34,
        'm' | 'w' | 'A'..='Z' => 0.78,
        _ if letter.len_utf8() > 2 => 1.0,
        _ => 0.51,
    };
    Size::new(text.chars().map(ems).sum::<f64>() * TYPE_SIZE + 8.0, TYPE_SIZE + 2.0)
}
