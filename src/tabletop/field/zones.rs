//! The parts of a plan that are fitted round its terrain: zones, camps and landmarks.

use kurbo::Rect;

use super::{Camp, Form, Going, Ground, Landmark, Patch, Plan, PlanPiece, Want, Zone};
use crate::model::Side;

impl Plan {
    /// Where the ground that a mission asked for was put.
    pub fn landmark(&self, ground: Ground, side: Side) -> Option<&Landmark> {
        self.landmarks.iter().find(|landmark| landmark.ground == ground && landmark.side == Some(side))
    }

    /// A side's band, less any shore, and behind any wall or river across its front.
    pub(super) fn zone(&self, side: Side, from_centre: f64, from_sides: f64) -> Zone {
        let mut left = from_sides;
        let mut right = self.width - from_sides;
        let mut back = 0.0;
        let mut front = self.depth / 2.0 - from_centre;
        for PlanPiece { bounds, form, going, .. } in &self.pieces {
            let from_edge = if side == Side::Defender { bounds.y } else { self.depth - bounds.bottom() };
            match (form, bounds.width == self.width) {
                (Form::Edge, false) if bounds.x == 0.0 => left = left.max(bounds.right()),
                (Form::Edge, false) => right = right.min(bounds.x),
                (Form::Edge, true) if from_edge < front => back = bounds.depth,
                (Form::Line, true) if *going != Going::Good => front = front.min(from_edge),
                _ => {}
            }
        }
        let y = if side == Side::Defender { back } else { self.depth - front };
        let mut words = format!("within {} of the {} edge", self.measure.words(front), edge_of(side));
        if from_sides > 0.0 {
            words += &format!(" and at least {} from the sides", self.measure.words(from_sides));
        }
        let bounds = Patch { x: left, y, width: right - left, depth: front - back };
        let bounds = if self.is_a_grid { self.boxes_within(bounds.rect()).into() } else { bounds };
        let words = self.boxes_of(bounds).map_or(words, |boxes| format!("in {boxes}"));
        let between_wings = Rect::new(self.wing_width, 0.0, self.width - self.wing_width, self.depth);
        let inner = (self.wing_width > from_sides).then(|| bounds.rect().intersect(between_wings).into());
        Zone { bounds, words, inner }
    }

    /// At the back of a side's zone.
    pub(super) fn camp(&self, side: Side, x: f64, width: f64, depth: f64) -> Camp {
        let zone = self.zones[side].bounds;
        let (y, is_on_the_edge) = match side {
            Side::Defender => (zone.y, zone.y == 0.0),
            Side::Attacker => (zone.bottom() - depth, self.measure.rounded(self.depth - zone.bottom()) == 0.0),
        };
        let bounds = self.on_the_grid(Patch { x, y, width, depth }, Form::Area);
        if let Some(words) = self.boxes_of(bounds) {
            return Camp { bounds, words };
        }
        let edge = if is_on_the_edge { format!("the {} edge", edge_of(side)) } else { "the shore".to_owned() };
        let (distance, flank) = self.nearer_flank(bounds);
        Camp {
            bounds,
            words: format!("{}, on {edge}, {} from the {flank}", self.size(bounds), self.measure.words(distance)),
        }
    }

    /// A ford is two units wide and a bridge one. `along` is the share of the river's length to its middle.
    pub(super) fn crossing(&self, ground: Ground, river: Patch, along: f64) -> Landmark {
        let (name, units) = if ground == Ground::Ford { ("the ford", 2.0) } else { ("the bridge", 1.0) };
        let width = (units * self.frontage).min(self.depth / 4.0);
        let bounds = match river.width == self.width {
            true => Patch { x: along * self.width - width / 2.0, width, ..river },
            false => Patch { y: along * self.depth - width / 2.0, depth: width, ..river },
        };
        Landmark { ground, side: None, bounds: self.on_the_grid(bounds, Form::Line), name: name.to_owned() }
    }

    /// From the pieces that were laid for it.
    pub(super) fn landmark_for(&self, Want { ground, side }: Want, pieces: &[&PlanPiece]) -> Option<Landmark> {
        let (bounds, name) = match (ground, pieces) {
            (Ground::Ford | Ground::Bridge, _) => self.crossings.first().map(|it| (it.bounds, it.name.clone()))?,
            (Ground::Camp, _) => (self.camps[side].as_ref()?.bounds, format!("the {}", self.camp_name)),
            (Ground::Open, _) => {
                let top = self.zones.defender.bounds.bottom();
                let middle = Rect::new(self.width / 4.0, top, self.width * 0.75, self.zones.attacker.bounds.y);
                (middle.into(), "the open ground".to_owned())
            }
            (Ground::Pass, [left, right]) => {
                let both = left.bounds.rect().union(right.bounds.rect());
                let gap = Rect { x0: left.bounds.right(), x1: right.bounds.x, ..both };
                let [first, second] = [left.letter.min(right.letter), left.letter.max(right.letter)];
                (gap.into(), format!("the pass between {first} and {second}"))
            }
            (_, [piece, ..]) => (piece.bounds, format!("the {} ({})", piece.name.to_lowercase(), piece.letter)),
            (_, []) => return None,
        };
        Some(Landmark { ground, side: Some(side), bounds, name })
    }
}

fn edge_of(side: Side) -> &'static str {
    if side == Side::Defender { "top" } else { "bottom" }
}
