//! A mission set out on a table: its groups, objectives and exit, its marks on the plan, and how long it lasts.

use kurbo::{Point, Rect};
use serde::Serialize;

use super::groups::{self, Start, TableGroup};
use super::stage::{Stage, Stretch, distance};
use crate::model::{Battle, Side, Sides, words};
use crate::tabletop::mission::{Party, Test};
use crate::tabletop::profile::Share;
use crate::tabletop::{Figure, Ground, Mark, Plan, TableArmy, Zone};

/// Turns that are left over after the longest march that an ending needs.
const TURNS_TO_SPARE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Layout {
    pub groups: Vec<TableGroup>,
    pub objectives: Vec<Objective>,
    #[serde(skip)]
    pub exit: Option<TableExit>,
    /// How near an objective a unit must be to hold it.
    pub reach: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Objective {
    /// "the crest".
    pub name: String,
    pub at: [f64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableExit {
    pub side: Side,
    pub stretch: Stretch,
    /// The first turn in which troops may leave.
    pub opens: u32,
}

impl Objective {
    pub fn spot(&self) -> Rect {
        let [x, y] = self.at;
        Rect::new(x, y, x, y)
    }
}

impl Layout {
    /// `turns` is the length of game that arrivals are timed by.
    pub(super) fn of(stage: &Stage, battle: &Battle, armies: &Sides<TableArmy>, turns: u32) -> Self {
        let objectives = stage.mission.objectives.iter().map(|(name, &area)| {
            let Point { x, y } = stage.point(area);
            Objective { name: name.clone(), at: [x, y] }
        });
        let exit = stage.mission.exit.map(|exit| TableExit {
            side: exit.side.side(stage.us),
            stretch: stage.stretch(exit.edge, exit.along),
            opens: exit.opens.map_or(1, |moment| moment.turn(turns)),
        });
        let groups = groups::set_out(stage, battle, armies, turns);
        Self { groups, objectives: objectives.collect(), exit, reach: stage.reach() }
    }

    pub fn groups_of(&self, side: Side) -> impl Iterator<Item = &TableGroup> + Clone {
        self.groups.iter().filter(move |group| group.side == side)
    }

    /// `turns`, or more where marching foot would need more to do what an ending asks.
    pub(super) fn turn_limit(&self, stage: &Stage, turns: u32) -> u32 {
        let usual = &stage.plan.zones;
        let march = |length: f64| (length.max(0.0) / stage.pace).ceil() as u32;
        let waits = |group: &TableGroup| group.entry().map_or(0, |entry| entry.latest() - 1);
        let soonest = |side: Side, goal: Rect| {
            let reaches = |group| waits(group) + march(distance(TableGroup::place(group, usual), goal));
            self.groups_of(side).map(reaches).min().unwrap_or(0)
        };
        // With no share, the troops that start on the table, which have the loads.
        let to_leave = |exit: &TableExit, share: Option<Share>| {
            let leaves = |group: &TableGroup| {
                let Rect { x0, y0, x1, y1 } = group.place(usual);
                let corners = [(x0, y0), (x0, y1), (x1, y0), (x1, y1)].map(|(x, y)| Rect::new(x, y, x, y));
                waits(group) + march(corners.iter().map(|&at| distance(at, exit.stretch.line)).fold(0.0, f64::max))
            };
            let groups = self.groups_of(exit.side).filter(|group| share.is_some() || group.entry().is_none());
            let mut turns: Vec<u32> = groups.flat_map(|group| vec![leaves(group); group.units.len()]).collect();
            turns.sort_unstable();
            turns.truncate(share.map_or(turns.len(), |share| share.of(turns.len() as u64) as usize));
            turns.into_iter().fold(exit.opens, u32::max)
        };
        let needs = |test: Test| match test {
            Test::Hold(party, count) | Test::Burn(party, count) => {
                let each = self.objectives.iter().map(|objective| soonest(party.side(stage.us), objective.spot()));
                each.max().unwrap_or(0) + count - 1
            }
            Test::Leave(_, share) => self.exit.as_ref().map_or(0, |exit| to_leave(exit, Some(share))),
            Test::Deliver(..) => self.exit.as_ref().map_or(0, |exit| to_leave(exit, None)),
            _ => 0,
        };
        let enemy = self.groups_of(Party::Them.side(stage.us)).filter(|group| group.entry().is_none());
        let meeting = enemy.map(|group| soonest(stage.us, group.place(usual))).min().unwrap_or(0);
        let marches = stage.mission.tests().map(needs).chain(self.groups.iter().map(waits)).chain([meeting + 1]);
        marches.map(|march| march + TURNS_TO_SPARE).fold(turns, u32::max)
    }

    /// Whether the armies start as in the rule set's own game, so that they have their camps.
    pub(super) fn is_formal(&self) -> bool {
        self.exit.is_none() && self.groups.iter().all(|group| group.start == Start::Usual)
    }

    /// The plan with the mission's marks, and only those zones and camps that it uses.
    pub(super) fn marked(&self, stage: &Stage, has_camps: bool) -> Plan {
        let mut plan = stage.plan.clone();
        for side in Side::BOTH {
            if !self.groups_of(side).any(|group| group.start == Start::Usual) {
                plan.zones[side] = Zone::new(Rect::ZERO.into(), "");
            }
            if plan.at_sea {
                plan.zones[side].inner = None;
            }
            if !has_camps && plan.landmark(Ground::Camp, side).is_none() {
                plan.camps[side] = None;
            }
        }
        let ends = |Rect { x0, y0, x1, y1 }: Rect| ([x0, y0], [x1, y1]);
        let mut entries: Vec<(Rect, Side, Vec<String>)> = Vec::new();
        for group in &self.groups {
            match &group.start {
                Start::Usual => {}
                Start::Zone(zone) => {
                    let label = words::clipped(&words::capitalised(&group.name), 18);
                    plan.marks.push(Mark { figure: Figure::Zone(zone.bounds), label, side: Some(group.side) });
                }
                Start::Arrives(entry) => {
                    let turn = format!("{}{}", entry.turn, entry.roll.map_or("", |_| "+"));
                    match entries.iter_mut().find(|(line, side, _)| (*line, *side) == (entry.stretch.line, group.side))
                    {
                        Some((.., turns)) => turns.push(turn),
                        None => entries.push((entry.stretch.line, group.side, vec![turn])),
                    }
                }
            }
        }
        for (line, side, turns) in entries {
            let (from, to) = ends(line);
            let label = format!("Turn {}", turns.join(", "));
            plan.marks.push(Mark { figure: Figure::Entry { from, to }, label, side: Some(side) });
        }
        for (objective, number) in self.objectives.iter().zip(1..) {
            let label = if self.objectives.len() > 1 { format!("{number}") } else { String::new() };
            if plan.is_a_grid {
                let [x, y] = objective.at;
                let boxes = Rect::from_center_size((x, y), (3.0 * self.reach, 3.0 * self.reach));
                plan.marks.push(Mark { figure: Figure::Zone(boxes.into()), label: String::new(), side: None });
            }
            let radius = if plan.is_a_grid { 0.0 } else { self.reach };
            plan.marks.push(Mark { figure: Figure::Objective { at: objective.at, radius }, label, side: None });
        }
        if let Some(exit) = &self.exit {
            let (from, to) = ends(exit.stretch.line);
            plan.marks.push(Mark {
                figure: Figure::Exit { from, to },
                label: "Exit".to_owned(),
                side: Some(exit.side),
            });
        }
        plan
    }
}
