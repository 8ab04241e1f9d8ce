//! The sentences that tell the players how to start.

use super::groups::{Start, TableGroup};
use super::layout::{Layout, Objective};
use super::stage::Stage;
use crate::model::words::{self, Who, capitalised};
use crate::model::{Side, Sides, Terms};
use crate::tabletop::mission::{Term, Wording};
use crate::tabletop::{Plan, Profile, TableArmy};

/// All that a mission's sentences are made from.
pub struct Briefing<'a> {
    pub stage: &'a Stage<'a>,
    pub layout: &'a Layout,
    /// With the mission's marks.
    pub plan: &'a Plan,
    pub profile: &'a Profile,
    pub armies: &'a Sides<TableArmy>,
    pub powers: Sides<Who<'a>>,
    pub region: &'a str,
    pub terms: &'a Terms,
    /// The length of game that `{early}` and the like are timed by.
    pub turns: u32,
}

impl Briefing<'_> {
    pub fn say(&self, wording: &Wording, us: Side) -> String {
        let stage = self.stage;
        wording.say(self.terms, self.powers, us, |term| match term {
            Term::HalfMoves(halves) => self.plan.exact_distance_in_words(stage.pace * f64::from(halves) / 2.0),
            Term::Reach => self.plan.distance_in_words(self.layout.reach),
            Term::Turn(moment) => moment.turn(self.turns).to_string(),
            Term::Ground => {
                let first = stage.mission.our_ground.iter().chain(&stage.mission.their_ground).next();
                first.and_then(|&ground| stage.landmark(ground)).map_or("that ground", |it| &it.name).to_owned()
            }
            _ => self.region.to_owned(),
        })
    }

    /// Who deploys where, who moves first, and who comes later.
    pub fn deployment(&self) -> Vec<String> {
        let Stage { mission, us, .. } = *self.stage;
        let first = mission.first_to_deploy(self.profile, us);
        let mover = mission.first_to_move(self.profile, us);
        let mut lines = vec![self.deploys(first, "first"), self.deploys(first.other(), "second")];
        if !self.plan.at_sea && self.layout.groups.iter().any(|group| group.start == Start::Usual) {
            let has_other_zones = self.layout.groups.iter().any(|group| matches!(group.start, Start::Zone(_)));
            let scope = if has_other_zones { "in a zone with dotted lines, " } else { "" };
            lines.extend(self.profile.side_limit_words(self.plan).map(|limit| format!("{scope}{limit}")));
        }
        lines.extend(self.plan.grid_in_words());
        lines.push(format!("{} first.", self.powers[mover].does("move")));
        let lacks_camps = self.profile.camp.is_some() && self.plan.camps.iter().all(Option::is_none);
        if lacks_camps && !self.plan.at_sea && !mission.is_pitched() {
            lines.push(format!("This mission has no {}.", self.profile.camp_name()));
        }
        lines.iter().map(|line| capitalised(line)).collect()
    }

    fn deploys(&self, side: Side, when: &str) -> String {
        let deploys = self.powers[side].does("deploy");
        let zone = |group: &TableGroup| group.zone(&self.plan.zones).map(|zone| zone.words.clone());
        let groups: Vec<&TableGroup> = self.layout.groups_of(side).collect();
        if let [whole] = groups[..]
            && let Some(zone) = zone(whole)
        {
            return format!("{deploys} {when}, {zone}.");
        }
        let parts: Vec<String> =
            groups.iter().filter_map(|it| Some(format!("the {} {}", it.name, zone(it)?))).collect();
        if parts.is_empty() {
            format!("{deploys} nothing.")
        } else {
            format!("{deploys} {when}: {}.", parts.join("; "))
        }
    }

    pub fn arrivals(&self) -> Vec<String> {
        let arrival = |group: &TableGroup| {
            let whose = capitalised(&self.powers[group.side].possessive());
            Some(format!("{whose} {}: {}.", group.name, group.entry()?.words()))
        };
        let late = || self.layout.groups.iter().filter(|group| group.entry().is_some());
        let has_general = |group: &TableGroup| {
            self.armies[group.side].units.iter().any(|unit| unit.general && group.units.contains(&unit.number))
        };
        let is_on_a_flank = |group: &TableGroup| group.place(&self.plan.zones).width() == 0.0;
        let terms = [
            (late().next().is_some(), "They come as their side's move begins, at the nearest free points."),
            (late().any(has_general), "Until a general comes, one of his units stands in for him."),
            (late().any(is_on_a_flank), "Those on a side edge are always in command."),
        ];
        let terms = terms.into_iter().filter(|(applies, _)| *applies).map(|(_, term)| term.to_owned());
        self.layout.groups.iter().filter_map(arrival).chain(terms).collect()
    }

    /// The camps, the objectives and the exit.
    pub fn markers(&self) -> Vec<String> {
        let camps = Side::BOTH.into_iter().filter_map(|side| {
            let camp = self.plan.camps[side].as_ref()?;
            Some(format!("{} {}: {}.", self.powers[side].possessive(), self.plan.camp_name, camp.words))
        });
        let is_numbered = self.layout.objectives.len() > 1;
        let objective = |(Objective { name, at: [x, y] }, number): (&Objective, u32)| {
            let star = if is_numbered { format!("Objective {number}") } else { "The objective".to_owned() };
            format!("{star}, {name}: {}.", self.plan.point_in_words([*x, *y]))
        };
        let exit = self.layout.exit.iter().map(|exit| {
            let opens = if exit.opens > 1 { format!(" It opens on turn {}.", exit.opens) } else { String::new() };
            format!("{} exit: {}.{opens}", self.powers[exit.side].possessive(), exit.stretch.words)
        });
        let objectives = self.layout.objectives.iter().zip(1..).map(objective);
        camps.chain(objectives).chain(exit).map(|line| words::capitalised(&line)).collect()
    }
}
