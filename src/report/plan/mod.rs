//! A battlefield drawn to scale.

mod labels;
mod marks;
#[cfg(test)]
mod tests;

use kurbo::{Point, Rect, Size};
use serde::Serialize;

use self::labels::{Label, Room};
use super::Templates;
use crate::campaign::BattleCard;
use crate::model::{Refusal, Sides, words};
use crate::tabletop::{Feature, Figure, Form, Ground, Landmark, Mark, Patch, Plan, PlanPiece, Position};

/// A plan is drawn this wide on any table, unless it is to be printed small.
const WIDTH: f64 = 600.0;
/// What a drawing adds round the table for its scales and names.
const MARGINS: Size = Size::new(68.0, 110.0);
/// With more of a drawing's units to a printed millimetre, its labels would be under 10 pt.
const UNITS_A_MM: f64 = labels::TYPE_SIZE * 72.0 / 25.4 / 10.0;

#[derive(Serialize)]
struct Drawing {
    width: f64,
    depth: f64,
    at_sea: bool,
    names: Sides<String>,
    zones: Vec<Patch>,
    /// Where the wings begin.
    inner_zones: Vec<Patch>,
    pieces: Vec<DrawnPiece>,
    fords: Vec<Patch>,
    bridges: Vec<Bridge>,
    camps: Vec<Patch>,
    marks: Vec<marks::Drawn>,
    labels: Vec<Label>,
    across: Vec<Tick>,
    down: Vec<Tick>,
    symbol: &'static str,
    units: Vec<Counter>,
}

#[derive(Serialize)]
struct DrawnPiece {
    letter: char,
    feature: Feature,
    points: String,
    /// Of its letter.
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct Bridge {
    bounds: Patch,
    /// Whether the way over it runs up and down the plan.
    is_upright: bool,
}

#[derive(Serialize)]
struct Tick {
    at: f64,
    /// Where its label goes: on its line, or in the middle of the box that it ends.
    label_at: f64,
    label: String,
}

#[derive(Serialize)]
struct Counter {
    bounds: Patch,
    label: String,
    general: bool,
}

/// With any units that are deployed on it, each under its label.
pub fn draw(plan: &Plan, card: &BattleCard, units: &[(&Position, String)]) -> Result<String, Refusal> {
    render(plan, card, units, WIDTH)
}

/// To be printed so many millimetres wide. On a small print the ground shrinks, and the lettering does not.
pub fn draw_for_print(plan: &Plan, card: &BattleCard, printed: f64) -> Result<String, Refusal> {
    render(plan, card, &[], table_width(printed))
}

/// In millimetres, of a plan that is printed so many wide.
pub fn printed_height(plan: &Plan, printed: f64) -> f64 {
    let width = table_width(printed);
    printed * (width * plan.depth / plan.width + MARGINS.height) / (width + MARGINS.width)
}

fn table_width(printed: f64) -> f64 {
    (printed * UNITS_A_MM - MARGINS.width).floor().min(WIDTH)
}

fn render(plan: &Plan, card: &BattleCard, units: &[(&Position, String)], width: f64) -> Result<String, Refusal> {
    let letters = (width / 15.0) as usize - ", defending".len();
    let names = Sides::from_fn(|side| words::clipped(&card.forces[side].power, letters));
    Templates::of_kind("svg")?.render("battlefield.svg", &drawing(plan, names, units, width))
}

fn drawing(plan: &Plan, names: Sides<String>, units: &[(&Position, String)], width: f64) -> Drawing {
    let scale = Scale(width / plan.width);
    let table = Rect::new(0.0, 0.0, width, scale.length(plan.depth));
    let counter = |(unit, label): &(&Position, String)| Counter {
        bounds: scale.patch(unit.bounds),
        label: label.clone(),
        general: unit.general,
    };
    let units: Vec<Counter> = units.iter().map(counter).collect();
    let camps: Vec<Patch> = plan.camps.iter().flatten().map(|camp| scale.patch(camp.bounds)).collect();
    let crossings = |ground| plan.crossings.iter().filter(move |crossing| crossing.ground == ground);
    let fords: Vec<Patch> = crossings(Ground::Ford).map(|ford| scale.patch(ford.bounds)).collect();
    let bridges: Vec<Bridge> = crossings(Ground::Bridge).map(|crossing| bridge(plan, crossing, scale)).collect();

    // What cannot move takes its room first, then the letters, and last the labels.
    let mut room = Room::new(table);
    let fixed = units.iter().map(|unit| &unit.bounds).chain(&fords).chain(bridges.iter().map(|bridge| &bridge.bounds));
    fixed.for_each(|patch| room.take(patch.rect()));
    let (marks, subjects): (Vec<_>, Vec<_>) =
        plan.marks.iter().map(|mark| marks::draw(mark, scale.0, table, &camps, &mut room)).unzip();
    let camp_name = words::capitalised(&plan.camp_name);
    let mut labels: Vec<Label> = camps.iter().map(|camp| room.label_and_take(&camp_name, camp.rect())).collect();
    let mut pieces: Vec<&PlanPiece> = plan.pieces.iter().collect();
    pieces.sort_by_key(|piece| layer(piece));
    let pieces = pieces.into_iter().map(|piece| drawn_piece(plan, piece, scale, &mut room)).collect();
    let labelled = plan.marks.iter().zip(subjects).filter(|(mark, _)| !mark.label.is_empty());
    labels.extend(labelled.map(|(mark, subject)| mark_label(mark, subject, &mut room)));
    labels.extend(fords.iter().map(|ford| room.label("Ford", ford.rect())));
    labels.extend(bridges.iter().map(|bridge| room.label("Bridge", bridge.bounds.rect())));

    let zones = || plan.zones.iter().filter(|zone| zone.bounds.width > 0.0 && zone.bounds.depth > 0.0);
    Drawing {
        width,
        depth: table.height(),
        at_sea: plan.at_sea,
        names,
        zones: zones().map(|zone| scale.patch(zone.bounds)).collect(),
        inner_zones: zones().filter_map(|zone| Some(scale.patch(zone.inner?))).collect(),
        pieces,
        fords,
        bridges,
        camps,
        marks,
        labels,
        across: ticks(plan, plan.width, scale, Plan::column_name),
        down: ticks(plan, plan.depth, scale, Plan::row_name),
        symbol: if plan.is_a_grid { "" } else { plan.symbol },
        units,
    }
}

/// Further in than its arrow, an entry's label would seem to be that of the zone before it.
fn mark_label(mark: &Mark, subject: Rect, room: &mut Room) -> Label {
    let text = words::clipped(&mark.label, 30);
    match mark.figure {
        Figure::Entry { from, to } | Figure::Exit { from, to } if from[1] == to[1] => {
            room.label_level_with(&text, subject)
        }
        _ => room.label(&text, subject),
    }
}

/// A road is drawn over its village and its river, and a shore over the river's mouth.
fn layer(piece: &PlanPiece) -> u8 {
    match (piece.form, piece.feature) {
        (Form::Area, _) => 0,
        (_, Feature::River) => 1,
        (_, Feature::Road) => 3,
        _ => 2,
    }
}

/// A river's or a road's letter goes to its other end, if the usual one runs into the sea.
fn letters_place(plan: &Plan, piece: &PlanPiece) -> Point {
    let usual = Point::new(piece.label[0], piece.label[1]);
    let mut shores = plan.pieces.iter().filter(|it| it.form == Form::Edge).map(|it| it.bounds.rect());
    match piece.form == Form::Line && shores.any(|shore| shore.contains(usual)) {
        true => piece.bounds.rect().center() + (piece.bounds.rect().center() - usual),
        false => usual,
    }
}

fn drawn_piece(plan: &Plan, piece: &PlanPiece, scale: Scale, room: &mut Room) -> DrawnPiece {
    let corner = |&[x, y]: &[f64; 2]| format!("{},{}", scale.length(x), scale.length(y));
    let Point { x, y } = letters_place(plan, piece);
    let best = Point::new(scale.length(x), scale.length(y));
    let bounds = scale.patch(piece.bounds).rect();
    let letter = room.letter(best, bounds).round();
    if piece.feature == Feature::Settlement {
        // A road's letter there would seem to be the settlement's.
        room.take(bounds);
    }
    DrawnPiece {
        letter: piece.letter,
        feature: piece.feature,
        points: piece.outline.iter().map(corner).collect::<Vec<_>>().join(" "),
        x: letter.x,
        y: letter.y,
    }
}

/// It reaches a little beyond both banks.
fn bridge(plan: &Plan, crossing: &Landmark, scale: Scale) -> Bridge {
    let is_upright =
        plan.pieces.iter().any(|piece| piece.feature == Feature::River && piece.bounds.width == plan.width);
    let (across, down) = if is_upright { (0.0, 5.0) } else { (5.0, 0.0) };
    Bridge { bounds: Scale(1.0).patch(scale.patch(crossing.bounds).rect().inflate(across, down).into()), is_upright }
}

fn ticks(plan: &Plan, length: f64, scale: Scale, name_of_box: fn(usize) -> String) -> Vec<Tick> {
    if plan.is_a_grid {
        let place = |boxes: f64| scale.length(boxes * plan.frontage);
        let tick =
            |at: usize| Tick { at: place(at as f64 + 1.0), label_at: place(at as f64 + 0.5), label: name_of_box(at) };
        return (0..(length / plan.frontage).round() as usize).map(tick).collect();
    }
    const STEPS: [f64; 12] = [1.0, 2.0, 3.0, 6.0, 10.0, 12.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0];
    let step = STEPS.into_iter().find(|step| plan.width / step <= 6.0).unwrap_or(2000.0);
    (1..)
        .map(|count| f64::from(count) * step)
        .take_while(|at| *at < length - step / 3.0)
        .map(|at| Tick { at: scale.length(at), label_at: scale.length(at), label: at.to_string() })
        .collect()
}

/// From the table's measure to the drawing's, to one decimal place.
#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    fn length(self, length: f64) -> f64 {
        (length * self.0 * 10.0).round() / 10.0
    }

    fn patch(self, patch: Patch) -> Patch {
        let [x, y, width, depth] = [patch.x, patch.y, patch.width, patch.depth].map(|length| self.length(length));
        Patch { x, y, width, depth }
    }
}
