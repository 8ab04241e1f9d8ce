//! A deployment in words.

use kurbo::Rect;

use super::Position;
use crate::model::{Side, words};
use crate::tabletop::solo::bodies::Body;
use crate::tabletop::solo::opponent::Opponent;
use crate::tabletop::solo::survey::named;
use crate::tabletop::{Form, PlanPiece};

/// A line for each body on the table. They are sorted, since the plan's own order would show what he thinks most of.
pub fn placed(opponent: &Opponent, positions: &[Position]) -> Vec<String> {
    let mut lines: Vec<String> = opponent.bodies.iter().filter_map(|body| line(opponent, body, positions)).collect();
    lines.sort();
    lines
}

/// A line for each of the mission's late groups, and one that owns up to any troops that are hidden.
pub fn absent(opponent: &Opponent) -> Vec<String> {
    let numbering = &opponent.table().numbering[opponent.side()];
    let late = opponent.table().groups(opponent.side()).into_iter().filter_map(|group| {
        let name = words::capitalised(&group.name);
        Some(format!("{name} ({}): off the table, to come {}.", numbering.labels(&group.units), group.entry()?.words()))
    });
    let hidden =
        opponent.bodies.iter().filter(|body| body.hidden.is_some()).map(|body| {
            format!("{}: nowhere to be seen. Keep them beside the table.", opponent.call(body, &body.units))
        });
    late.chain(hidden).collect()
}

/// "Pikes (3–6): in the centre, 130 mm from the top edge, two deep, on the gentle hill (B)."
fn line(opponent: &Opponent, body: &Body, positions: &[Position]) -> Option<String> {
    let plan = opponent.survey.plan();
    let own: Vec<&Position> = positions.iter().filter(|position| body.units.contains(&position.number)).collect();
    let extent = own.iter().map(|position| position.bounds.rect()).reduce(|one, other| one.union(other))?;
    let across = match extent.center().x / plan.width - 0.5 {
        ..-0.25 => "on the left wing",
        ..-0.1 => "left of centre",
        ..=0.1 => "in the centre",
        ..=0.25 => "right of centre",
        _ => "on the right wing",
    };
    let (out, edge) = match opponent.side() {
        Side::Defender => (extent.y1, "top"),
        Side::Attacker => (plan.depth - extent.y0, "bottom"),
    };
    let is_under = |piece: &&PlanPiece| {
        let stands_on = |at: &&&Position| piece.bounds.rect().contains(at.bounds.rect().center());
        piece.form == Form::Area && 2 * own.iter().filter(stands_on).count() >= own.len()
    };
    let ground = plan
        .pieces
        .iter()
        .find(is_under)
        .map(|piece| format!(", {} {}", if piece.feature.is_hill() { "on" } else { "in" }, named(piece)));
    let place = match plan.boxes_of(extent.into()) {
        Some(boxes) => format!("in {boxes}"),
        None => format!("{} from the {edge} edge", plan.measure.words(out)),
    };
    let who = opponent.call(body, &body.units);
    Some(format!("{who}: {across}, {place}{}{}.", shape(&own, extent), ground.unwrap_or_default()))
}

fn shape(positions: &[&Position], extent: Rect) -> &'static str {
    let unit = positions[0].bounds;
    let files = (extent.width() / unit.width).round() as usize;
    match extent.height() / unit.depth {
        _ if positions.len() == 1 => "",
        ..1.5 if files == positions.len() => ", in one line",
        1.5..2.5 if files < positions.len() => ", in two ranks",
        _ => ", as drawn",
    }
}
