//! Where each part of each army starts, or where and when it arrives.

use kurbo::Rect;
use serde::Serialize;

use super::divide::{Help, divide};
use super::stage::{Stage, Stretch, clear_of};
use crate::model::{Battle, Side, Sides};
use crate::tabletop::mission::{Arrival, Edge, Group, Moment, Party, Span};
use crate::tabletop::{TableArmy, Zone};

/// Troops that dice for their arrival come without fail after so many more turns.
const MOST_DELAY: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableGroup {
    pub side: Side,
    /// "vanguard"; or "army", if that is not divided.
    pub name: String,
    pub units: Vec<u32>,
    #[serde(skip)]
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// In the rule set's own zone.
    Usual,
    Zone(Zone),
    Arrives(Entry),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub turn: u32,
    pub roll: Option<u32>,
    pub stretch: Stretch,
}

impl Entry {
    /// The turn by which it is sure to have come.
    pub fn latest(&self) -> u32 {
        self.turn + self.roll.map_or(0, |_| MOST_DELAY)
    }

    /// "on turn 2, on the left edge, 100 to 300 mm from the top".
    pub fn words(&self) -> String {
        let when = match self.roll {
            Some(6) => format!("on a 6 from turn {}, or on turn {}", self.turn, self.latest()),
            Some(roll) => format!("on a roll of {roll}+ from turn {}, or else on turn {}", self.turn, self.latest()),
            None => format!("on turn {}", self.turn),
        };
        format!("{when}, on {}", self.stretch.words)
    }
}

impl TableGroup {
    pub fn entry(&self) -> Option<&Entry> {
        if let Start::Arrives(entry) = &self.start { Some(entry) } else { None }
    }

    /// None, if it arrives later.
    pub fn zone<'a>(&'a self, usual: &'a Sides<Zone>) -> Option<&'a Zone> {
        match &self.start {
            Start::Usual => Some(&usual[self.side]),
            Start::Zone(zone) => Some(zone),
            Start::Arrives(_) => None,
        }
    }

    /// Its zone, or its stretch of edge.
    pub fn place(&self, usual: &Sides<Zone>) -> Rect {
        match &self.start {
            Start::Usual => usual[self.side].bounds.rect(),
            Start::Zone(zone) => zone.bounds.rect(),
            Start::Arrives(entry) => entry.stretch.line,
        }
    }
}

/// `turns` is the length of game that arrivals are timed by.
pub fn set_out(stage: &Stage, battle: &Battle, armies: &Sides<TableArmy>, turns: u32) -> Vec<TableGroup> {
    let mut groups = Vec::new();
    for party in Party::BOTH {
        let side = party.side(stage.us);
        let written: Vec<&Group> = stage.mission.groups_of(party).collect();
        if written.is_empty() {
            let units = armies[side].units.iter().map(|unit| unit.number).collect();
            groups.push(TableGroup { side, name: "army".to_owned(), units, start: Start::Usual });
            continue;
        }
        let shares = divide(&armies[side], &written, &Help::of(battle, side));
        for (group, units) in written.iter().zip(shares).filter(|(_, units)| !units.is_empty()) {
            let start = match (group.arrives, group.zone) {
                (Some(arrival), _) => Start::Arrives(entry(stage, arrival, turns)),
                (None, Some(area)) => Start::Zone(Zone::new(stage.zone(area, side, units.len()).into(), "")),
                (None, None) => Start::Usual,
            };
            groups.push(TableGroup { side, name: group.name.clone(), units, start });
        }
    }
    keep_apart(stage, &mut groups);
    if stage.mission.is_pitched() { groups } else { groups.into_iter().flat_map(|it| within_room(stage, it)).collect() }
}

fn entry(stage: &Stage, arrival: Arrival, turns: u32) -> Entry {
    Entry {
        turn: arrival.turn.turn(turns),
        roll: arrival.on.map(|roll| roll.0 as u32),
        stretch: stage.stretch(arrival.edge, arrival.along),
    }
}

/// Cuts each of the mission's zones back from those before it, and well back from the enemy's.
fn keep_apart(stage: &Stage, groups: &mut [TableGroup]) {
    let usual = &stage.plan.zones;
    let gap = stage.reach();
    for at in 0..groups.len() {
        let Start::Zone(zone) = &groups[at].start else { continue };
        let is_fixed = |&(other, group): &(usize, &TableGroup)| match group.start {
            Start::Usual => true,
            Start::Zone(_) => other < at,
            Start::Arrives(_) => false,
        };
        let bounds = groups.iter().enumerate().filter(is_fixed).fold(zone.bounds.rect(), |bounds, (_, other)| {
            let margin = if other.side == groups[at].side { 0.0 } else { gap };
            clear_of(bounds, other.place(usual).inflate(margin, margin))
        });
        groups[at].start = Start::Zone(Zone::new(bounds.into(), zone_words(stage, bounds)));
    }
}

fn zone_words(stage: &Stage, zone: Rect) -> String {
    if let Some(boxes) = stage.plan.boxes_of(zone.into()) {
        return format!("in {boxes}");
    }
    let words = |length: f64| stage.plan.measure.words(length);
    let rounded = |length: f64| stage.plan.measure.rounded(length);
    let across = format!("{} to {} from the left", rounded(zone.x0), words(zone.x1));
    format!("at {across} and {} to {} from the top", rounded(zone.y0), words(zone.y1))
}

/// On a small table, the units that a zone has no room for follow on from their own edge.
fn within_room(stage: &Stage, mut group: TableGroup) -> Vec<TableGroup> {
    let room = group.zone(&stage.plan.zones).map_or(usize::MAX, |zone| stage.room(zone.bounds.rect()));
    if group.units.len() <= room {
        return vec![group];
    }
    let edge = if group.side == stage.us { Edge::Ours } else { Edge::Theirs };
    let arrival = Arrival { turn: Moment::Second, on: None, edge, along: Span { least: 0, most: 100 } };
    let tail = TableGroup {
        side: group.side,
        name: if room == 0 { group.name.clone() } else { format!("tail of the {}", group.name) },
        units: group.units.split_off(room),
        start: Start::Arrives(entry(stage, arrival, 0)),
    };
    if room == 0 { vec![tail] } else { vec![group, tail] }
}
