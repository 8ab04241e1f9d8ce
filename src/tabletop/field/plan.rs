//! A battlefield on a table of a given size: all that a drawing needs, in the rule set's own measure.

use serde::Serialize;

use super::{Battlefield, Camp, DEPTH, Feature, Form, Going, Landmark, Mark, Patch, Piece, Zone, outline};
use crate::model::{Sides, Situation, Terrain, words};
use crate::tabletop::{Measure, Profile, Size};

/// x runs from the plan's left, which is the attacker's left; y from the top, which is the defender's edge.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Plan {
    pub width: f64,
    pub depth: f64,
    pub measure: Measure,
    /// "mm", "cm" or "in".
    pub symbol: &'static str,
    /// "600 × 600 mm".
    pub table: String,
    /// The width of one unit.
    pub frontage: f64,
    /// Whether the table is a grid of boxes of that width.
    pub is_a_grid: bool,
    /// "camp", "stronghold".
    pub camp_name: String,
    /// How far from a side edge only the troops of the wings may deploy.
    pub wing_width: f64,
    pub at_sea: bool,
    /// The row of the terrain table that it obeys.
    pub country: Terrain,
    pub pieces: Vec<PlanPiece>,
    pub zones: Sides<Zone>,
    pub camps: Sides<Option<Camp>>,
    /// Fords and bridges.
    pub crossings: Vec<Landmark>,
    /// The ground that the mission asked for.
    pub landmarks: Vec<Landmark>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlanPiece {
    /// Its key on the plan: A, B, C.
    pub letter: char,
    pub feature: Feature,
    /// "Gentle hill".
    pub name: String,
    pub going: Going,
    /// "bad going".
    pub going_words: &'static str,
    pub form: Form,
    pub bounds: Patch,
    /// A closed polygon within the bounds.
    pub outline: Vec<[f64; 2]>,
    /// A point on it for its letter.
    pub label: [f64; 2],
    /// "on the defender's left".
    pub place: String,
    /// "160 × 100 mm, 40 mm from the left edge and 120 mm from the top".
    pub measurements: String,
}

impl Battlefield {
    /// On a smaller table than the rule set's, everything shrinks. On a larger, the pieces only move apart.
    pub fn plan(&self, profile: &Profile, table: Size) -> Plan {
        let measure = profile.measure;
        let width = measure.of(table.width);
        let depth = measure.of(table.depth);
        let usual = measure.of(profile.table.depth) / DEPTH;
        let scale = usual.min(width / self.width()).min(depth / DEPTH);
        let across = Axis { field: self.width(), table: width, scale };
        let down = Axis { field: DEPTH, table: depth, scale };
        let whole_table = Patch { x: 0.0, y: 0.0, width, depth };
        let mut plan = Plan {
            width,
            depth,
            measure,
            symbol: measure.symbol(),
            table: table.to_string(),
            frontage: measure.of(profile.frontage),
            is_a_grid: profile.grid,
            camp_name: profile.camp_name().to_owned(),
            wing_width: measure.of(profile.deployment.wing_width()) * scale / usual,
            at_sea: self.situation == Situation::Sea,
            country: self.country,
            pieces: Vec::new(),
            zones: Sides::from_fn(|_| Zone::new(whole_table, "")),
            camps: Sides::default(),
            crossings: Vec::new(),
            landmarks: Vec::new(),
            marks: Vec::new(),
        };
        for (&piece, letter) in self.pieces.iter().zip('A'..) {
            let (x, width) = across.span(piece.bounds.x0, piece.bounds.width());
            let (y, depth) = down.span(piece.bounds.y0, piece.bounds.height());
            let bounds = plan.on_the_grid(Patch { x, y, width, depth }, piece.feature.form());
            plan.pieces.push(self.plan_piece(profile, &plan, piece, letter, bounds));
        }
        let from_centre = measure.of(profile.deployment.from_centre) * (depth / DEPTH / usual).min(1.0);
        let from_sides = measure.of(profile.deployment.from_sides) * scale / usual;
        plan.zones = Sides::from_fn(|side| plan.zone(side, from_centre, from_sides));
        for &(side, numbers) in &self.camps {
            let [x, width, depth] = numbers.map(f64::from);
            let (x, width) = across.span(x, width);
            plan.camps[side] = Some(plan.camp(side, x, width, depth * scale));
        }
        self.add_crossings(&mut plan);
        let landmark = |(want, places): &(_, Vec<usize>)| {
            plan.landmark_for(*want, &places.iter().filter_map(|&at| plan.pieces.get(at)).collect::<Vec<_>>())
        };
        plan.landmarks = self.wanted.iter().filter_map(landmark).collect();
        plan
    }

    fn plan_piece(&self, profile: &Profile, plan: &Plan, piece: Piece, letter: char, bounds: Patch) -> PlanPiece {
        let feature = piece.feature;
        let going = profile.terrain.going(feature);
        let (distance, edge) = if piece.is_lengthwise() { plan.nearer_flank(bounds) } else { plan.nearer_end(bounds) };
        let breadth = if piece.is_lengthwise() { bounds.width } else { bounds.depth };
        PlanPiece {
            letter,
            feature,
            name: words::capitalised(profile.terrain.name(feature)),
            going,
            going_words: going.words(),
            form: feature.form(),
            bounds,
            outline: outline::of(piece, bounds),
            label: match feature.form() {
                Form::Line if piece.is_lengthwise() => [bounds.centre()[0], plan.depth * 0.9],
                Form::Line => [plan.width * 0.04, bounds.centre()[1]],
                Form::Area | Form::Edge => bounds.centre(),
            },
            place: self.place(piece),
            measurements: match feature.form() {
                _ if let Some(boxes) = plan.boxes_of(bounds) => boxes,
                Form::Edge => format!("{} deep along the {edge} edge", plan.measure.words(breadth)),
                Form::Line => format!("{} from the {edge} edge", plan.measure.words(distance)),
                Form::Area => plan.locate(bounds),
            },
        }
    }

    fn add_crossings(&self, plan: &mut Plan) {
        let Some(at) = self.pieces.iter().position(|piece| piece.feature == Feature::River) else { return };
        let is_lengthwise = self.pieces[at].is_lengthwise();
        for &(ground, along) in &self.crossings {
            let along = f64::from(along) / if is_lengthwise { DEPTH } else { self.width() };
            let crossing = plan.crossing(ground, plan.pieces[at].bounds, along);
            let bounds = crossing.bounds;
            let (distance, edge) = if is_lengthwise { plan.nearer_end(bounds) } else { plan.nearer_flank(bounds) };
            let width = plan.measure.words(if is_lengthwise { bounds.depth } else { bounds.width });
            let distance = plan.measure.words(distance);
            let place = match plan.boxes_of(bounds) {
                Some(boxes) => format!("in {boxes}"),
                None => format!("{width} wide, {distance} from the {edge}"),
            };
            plan.pieces[at].measurements += &format!("; {} is {place}", crossing.name);
            plan.crossings.push(crossing);
        }
    }
}

impl Plan {
    /// "160 × 100 mm, 40 mm from the left edge and 120 mm from the top".
    pub fn locate(&self, patch: Patch) -> String {
        let (across, flank) = self.nearer_flank(patch);
        let (down, end) = self.nearer_end(patch);
        let across = self.measure.words(across);
        let down = self.measure.words(down);
        format!("{}, {across} from the {flank} edge and {down} from the {end}", self.size(patch))
    }

    pub(super) fn size(&self, patch: Patch) -> String {
        format!("{} × {}", self.measure.rounded(patch.width), self.measure.words(patch.depth))
    }

    /// The distance to the nearer side edge, and its name.
    pub(super) fn nearer_flank(&self, patch: Patch) -> (f64, &'static str) {
        let from_right = self.width - patch.right();
        if patch.x <= from_right { (patch.x, "left") } else { (from_right, "right") }
    }

    fn nearer_end(&self, patch: Patch) -> (f64, &'static str) {
        let from_bottom = self.depth - patch.bottom();
        if patch.y <= from_bottom { (patch.y, "top") } else { (from_bottom, "bottom") }
    }
}

/// One dimension of the battlefield and of the table.
struct Axis {
    field: f64,
    table: f64,
    /// Of the pieces themselves.
    scale: f64,
}

impl Axis {
    /// A piece's start and length on the table. What touches an edge stays on it.
    fn span(&self, start: f64, length: f64) -> (f64, f64) {
        let scaled = length * self.scale;
        match (start == 0.0, start + length == self.field) {
            (true, true) => (0.0, self.table),
            (true, false) => (0.0, scaled),
            (false, true) => (self.table - scaled, scaled),
            (false, false) => ((2.0 * start + length) / (2.0 * self.field) * self.table - scaled / 2.0, scaled),
        }
    }
}
