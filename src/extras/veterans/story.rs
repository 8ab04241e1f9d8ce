//! The sentences of veterans.

use super::promotion::{HEAVY_LOSS, LONG_SERVICE, Showing};
use super::{Veterans, rule};
use crate::engine::{ExtraWorld, Table};
use crate::model::{Edge, Points, PowerId, Quality, RegimentId, Side, words};

const EDGE_RULE: &str =
    "If your rules have no grades, a unit may throw a combat die again once in the game for each ★.";

pub fn edge(side: Side, points: i32) -> Edge {
    Edge { side, name: "Veterans".into(), rule: EDGE_RULE.into(), points }
}

pub fn is_ours(edge: &Edge) -> bool {
    *edge.rule == *EDGE_RULE
}

pub fn diluted(world: &ExtraWorld<Veterans>, table: &mut Table, power: PowerId, lost: Points, units: &[RegimentId]) {
    if units.is_empty() {
        return;
    }
    let who = world.setup.who(power);
    table.working(|| match lost {
        HEAVY_LOSS.. => format!("{} losses are {lost}%", who.possessive()),
        _ => "A promoted unit fell, and came back".to_owned(),
    });
    table.tell(rule::DILUTION, || {
        format!("Recruits fill the gaps for {who}, and bring {}.", graded(world, units, "down to"))
    });
}

pub fn promoted(
    world: &ExtraWorld<Veterans>,
    table: &mut Table,
    power: PowerId,
    (showing, lost): (Showing, Points),
    distinguished: Option<RegimentId>,
    units: &[RegimentId],
) {
    if units.is_empty() {
        return;
    }
    let who = world.setup.who(power);
    table.working(|| {
        let earned = match showing {
            Showing::Mauled => "which is too many for any promotion".to_owned(),
            Showing::NoVictory => format!("with no victory: 1 promotion, for {LONG_SERVICE} battles' service"),
            Showing::Victory => "in a victory: 1 promotion".to_owned(),
            Showing::CrushingVictory => "in a crushing victory: 2 promotions".to_owned(),
        };
        format!("{} losses are {lost}%, {earned}", who.possessive())
    });
    if distinguished.is_some_and(|id| units.contains(&id)) {
        table.working(|| "The unit that distinguished itself is promoted besides".to_owned());
    }
    table.tell(rule::PROMOTION, || format!("{} {}.", who.does("promote"), graded(world, units, "to")));
}

/// "the Wolves of Deira and the Boars of Rheged to veteran, and the Lions of Deira to elite".
fn graded(world: &ExtraWorld<Veterans>, units: &[RegimentId], to: &str) -> String {
    let of_grade = |grade: Quality| {
        let regiments = units.iter().filter_map(|&id| world.board.rolls().find(id));
        let names = regiments.filter(|it| it.quality(world.setup) == grade).map(|it| it.called(world.setup));
        Some(words::list(names)).filter(|names| !names.is_empty()).map(|names| format!("{names} {to} {}", grade.name()))
    };
    Quality::ALL.into_iter().filter_map(of_grade).collect::<Vec<_>>().join(", and ")
}
