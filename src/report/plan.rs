//! A battlefield drawn to scale.

use serde::Serialize;

use super::Templates;
use crate::campaign::BattleCard;
use crate::model::{Refusal, Sides, words};
use crate::tabletop::{Feature, Patch, Plan, PlanPiece, Position};

/// Every plan is drawn this wide, so that its lettering is the same size on any table.
const WIDTH: f64 = 600.0;

#[derive(Serialize)]
struct View {
    depth: f64,
    at_sea: bool,
    names: Sides<String>,
    zones: Sides<Frame>,
    pieces: Vec<Shape>,
    across: Vec<Tick>,
    down: Vec<Tick>,
    symbol: &'static str,
    units: Vec<Counter>,
}

#[derive(Serialize)]
struct Frame {
    x: f64,
    y: f64,
    width: f64,
    depth: f64,
}

#[derive(Serialize)]
struct Shape {
    letter: char,
    feature: Feature,
    points: String,
    x: f64,
    y: f64,
}

#[derive(Serialize)]
struct Tick {
    at: f64,
    label: String,
}

#[derive(Serialize)]
struct Counter {
    bounds: Frame,
    label: String,
    general: bool,
}

/// With any units that are deployed on it, each under its label.
pub fn draw(plan: &Plan, card: &BattleCard, units: &[(&Position, String)]) -> Result<String, Refusal> {
    let scaled = |length: f64| (length * WIDTH / plan.width * 10.0).round() / 10.0;
    let boxed = |patch: Patch| Frame {
        x: scaled(patch.x),
        y: scaled(patch.y),
        width: scaled(patch.width),
        depth: scaled(patch.depth),
    };
    let step = [1.0, 2.0, 3.0, 6.0, 10.0, 12.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0]
        .into_iter()
        .find(|step| plan.width / step <= 6.0)
        .unwrap_or(2000.0);
    let ticks = |length: f64| {
        (1..)
            .map(|count| f64::from(count) * step)
            .take_while(|at| *at < length - step / 3.0)
            .map(|at| Tick { at: scaled(at), label: at.to_string() })
            .collect()
    };
    let shape = |piece: &PlanPiece| {
        let points: Vec<String> = piece.outline.iter().map(|[x, y]| format!("{},{}", scaled(*x), scaled(*y))).collect();
        Shape {
            letter: piece.letter,
            feature: piece.feature,
            points: points.join(" "),
            x: scaled(piece.label[0]),
            y: scaled(piece.label[1]),
        }
    };
    let view = View {
        depth: scaled(plan.depth),
        at_sea: plan.at_sea,
        names: Sides::from_fn(|side| words::clipped(&card.forces[side].power, 28)),
        zones: Sides::from_fn(|side| boxed(plan.zones[side].bounds)),
        pieces: plan.pieces.iter().map(shape).collect(),
        across: ticks(plan.width),
        down: ticks(plan.depth),
        symbol: plan.symbol,
        units: units
            .iter()
            .map(|(unit, label)| Counter { bounds: boxed(unit.bounds), label: label.clone(), general: unit.general })
            .collect(),
    };
    Templates::of_kind("svg")?.render("battlefield.svg", &view)
}
