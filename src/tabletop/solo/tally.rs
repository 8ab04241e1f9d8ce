//! Counting a report: losses, break points, and whether the game is over.

use std::cmp::Reverse;

use serde::Serialize;

use super::SoloTable;
use super::report::{Tick, TurnReport};
use crate::model::{Outcome, Points, Side, Sides, words};
use crate::tabletop::mission::{Party, Test};
use crate::tabletop::profile::Counts;
use crate::tabletop::{Command, TableUnit};

#[derive(Clone, Copy)]
pub struct Tally<'a> {
    pub table: &'a SoloTable,
    pub report: &'a TurnReport,
}

/// How a game has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finish {
    pub outcome: Outcome,
    /// Who has won the game on the table.
    pub honours: Option<Side>,
    /// The name of the mission's ending.
    pub ending: Option<String>,
    pub words: String,
}

impl Finish {
    pub fn won(table: &SoloTable, winner: Side, why: &str) -> Self {
        let words = format!("{}. {}.", words::capitalised(why), words::capitalised(&table.who(winner).does("win")));
        Self { outcome: Outcome::Won(winner), honours: Some(winner), ending: None, words }
    }

    fn drawn(why: &str) -> Self {
        Self { outcome: Outcome::Draw, honours: None, ending: None, words: format!("{why}. It is a draw.") }
    }
}

impl SoloTable {
    /// Whether the loss of these units breaks a side, in a mission in which it can break.
    pub fn is_broken_by(&self, side: Side, lost: &[u32]) -> bool {
        let ticks = lost.iter().map(|&unit| Tick::Lost(side, unit)).collect();
        let report = TurnReport { ticks, ..TurnReport::default() };
        self.game.mission.breaks[side] && Tally { table: self, report: &report }.is_broken(side)
    }

    /// Whether a side could break by losing this share of its units, if they were its dearest.
    pub fn may_break_at(&self, side: Side, lost: Points, brought: Points) -> bool {
        let mut units: Vec<&TableUnit> = self.units(side).iter().collect();
        units.sort_by_key(|unit| Reverse(unit.points));
        let count = (units.len() as u64 * lost as u64).div_ceil(brought.max(1) as u64);
        self.is_broken_by(side, &Vec::from_iter(units.iter().take(count as usize).map(|unit| unit.number)))
    }

    /// The sides that break in the ending with this name.
    pub fn broken_in(&self, name: &str) -> impl Iterator<Item = Side> {
        self.tests_of(name).iter().filter_map(|test| match test {
            Test::Break(party) => Some(party.side(self.us)),
            _ => None,
        })
    }

    fn tests_of(&self, name: &str) -> &[Test] {
        let ending = self.mission.all_endings().find(|(own, ..)| words::capitalised(own) == name);
        ending.map_or(&[], |(_, ending, _)| &ending.tests)
    }

    /// The condition of the ending with this name, if it calls for losses that are not among these.
    pub fn unmet_condition(&self, name: &str, lost: &Sides<Option<Vec<u32>>>, sacked: Sides<bool>) -> Option<&str> {
        let units = |side: Side| lost[side].iter().flatten().map(move |&unit| Tick::Lost(side, unit));
        let camps = Side::BOTH.into_iter().filter(|&side| sacked[side]).map(Tick::Sacked);
        let ticks = Side::BOTH.into_iter().flat_map(units).chain(camps).collect();
        let report = TurnReport { ticks, ..TurnReport::default() };
        let is_known = |party: Party| lost[party.side(self.us)].is_some();
        let can_be_told = |test: &Test| match *test {
            Test::Break(party) | Test::Lose(party, _) | Test::LoseAll(party) | Test::LoseGeneral(party) => {
                is_known(party)
            }
            Test::Destroy(party, _) => is_known(party.other()),
            Test::LoseMore(party) => is_known(party) && is_known(party.other()),
            Test::LoseLoads(..) | Test::Leave(..) | Test::Deliver(..) | Test::Hold(..) | Test::Burn(..) => false,
        };
        let tests: Vec<Test> = self.tests_of(name).iter().copied().filter(can_be_told).collect();
        let is_met = Tally { table: self, report: &report }.are_true(&tests);
        let on_the_sheet = self.game.mission.endings.iter().find(|ending| ending.name == name)?;
        (!is_met).then_some(&on_the_sheet.condition)
    }
}

impl<'a> Tally<'a> {
    pub fn lost(self, side: Side) -> impl Iterator<Item = &'a TableUnit> {
        self.table.units(side).iter().filter(move |unit| self.report.has(Tick::Lost(side, unit.number)))
    }

    pub fn losses(self, side: Side) -> u64 {
        self.lost(side).count() as u64
    }

    pub fn has_lost_the_general(self, side: Side) -> bool {
        self.lost(side).any(|unit| unit.general)
    }

    /// Those whose loss breaks the army, if it is commands that are counted.
    pub fn counted_commands(self, side: Side) -> &'a [Command] {
        let counts = self.table.has_verdict || self.table.profile.victory.counts == Counts::Commands;
        if counts { &self.table.game.armies[side].commands } else { &[] }
    }

    /// A command is broken when half of it is lost, or when the player says so.
    pub fn broken_commands(self, side: Side) -> impl Iterator<Item = &'a Command> {
        let is_broken = move |(command, number): &(&Command, u32)| {
            let lost = command.units.iter().filter(|&&unit| self.report.has(Tick::Lost(side, unit))).count();
            2 * lost >= command.units.len() || self.report.has(Tick::Broken(side, *number))
        };
        self.counted_commands(side).iter().zip(1..).filter(is_broken).map(|(command, _)| command)
    }

    /// In what its break point counts.
    pub fn toward_breaking(self, side: Side) -> u64 {
        let profile = &self.table.profile;
        if self.table.has_verdict && self.counted_commands(side).is_empty() {
            return self.losses(side);
        }
        let counted = self.lost(side).filter(|unit| self.table.game.plan.at_sea || profile.counts_as_loss(unit.troop));
        let own = match profile.victory.counts {
            _ if self.table.has_verdict => return self.broken_commands(side).count() as u64,
            Counts::Commands => self.broken_commands(side).count() as u64,
            Counts::Points => counted.filter_map(|unit| unit.points).sum::<i64>() as u64,
            Counts::Units => counted.count() as u64,
        };
        let has_lost_the_general = self.has_lost_the_general(side) && !self.table.game.plan.at_sea;
        let general = i32::from(has_lost_the_general) * profile.victory.general.0;
        let camp = match self.report.has(Tick::Sacked(side)) {
            true if profile.victory.camp_wins => {
                self.table.game.armies[side].break_point + self.table.game.armies[side.other()].break_point
            }
            is_sacked => u64::from(is_sacked) * profile.victory.camp.0 as u64,
        };
        own + general as u64 + camp
    }

    fn is_broken(self, side: Side) -> bool {
        self.toward_breaking(side) >= self.table.game.armies[side].break_point
            || self.losses(side) == self.table.units(side).len() as u64
    }

    pub fn are_true(self, tests: &[Test]) -> bool {
        tests.iter().all(|&test| self.is_true(test))
    }

    fn is_true(self, test: Test) -> bool {
        let side = |party: Party| party.side(self.table.us);
        let size = |party| self.table.units(side(party)).len() as u64;
        let lost = |party| self.losses(side(party));
        let report = self.report;
        match test {
            Test::Break(party) => self.is_broken(side(party)),
            Test::Lose(party, share) => lost(party) >= share.of(size(party)),
            Test::LoseAll(party) => lost(party) == size(party),
            Test::LoseMore(party) => lost(party) > lost(party.other()),
            Test::LoseGeneral(party) => self.has_lost_the_general(side(party)),
            Test::LoseLoads(_, count) => report.count(|tick| matches!(tick, Tick::LoadLost(_))) >= count,
            Test::Destroy(party, share) => lost(party.other()) >= share.of(size(party)).min(size(party.other())),
            Test::Leave(party, share) => {
                u64::from(report.count(|tick| matches!(tick, Tick::Left(..)))) >= share.of(size(party))
            }
            Test::Deliver(_, count) => report.count(|tick| matches!(tick, Tick::LoadDelivered(_))) >= count,
            Test::Hold(party, count) => report.holder.is_some_and(|(by, held)| by == side(party) && held >= count),
            Test::Burn(party, count) => {
                report.count(|tick| matches!(tick, Tick::Burnt(by, _) if by == side(party))) >= count
            }
        }
    }

    /// How the game ends after this turn, if it does.
    pub fn finish(self, turn: u32) -> Option<Finish> {
        let early = if self.table.mission.is_pitched() { self.pitched_finish() } else { self.ending(false) };
        early.or_else(|| self.table.last_turn().filter(|&last| turn >= last).map(|_| self.at_nightfall()))
    }

    /// How it would end if night fell now.
    pub fn at_nightfall(self) -> Finish {
        self.ending(true).unwrap_or_else(|| Finish::drawn("Neither army has broken"))
    }

    fn ending(self, at_nightfall: bool) -> Option<Finish> {
        let mut endings = self.table.mission.all_endings();
        let (name, ..) = endings.find(|(_, ending, late)| *late == at_nightfall && self.are_true(&ending.tests))?;
        let ending = self.table.game.mission.endings.iter().find(|ending| ending.name == words::capitalised(name))?;
        let why = if ending.condition == "Otherwise" { "Night has fallen" } else { &ending.condition };
        Some(Finish {
            outcome: ending.outcome,
            honours: ending.honours,
            ending: Some(ending.name.clone()),
            words: format!("{}. {why}. {}.", words::quoted(&ending.name), ending.result),
        })
    }

    fn pitched_finish(self) -> Option<Finish> {
        let must_lose_more = self.table.profile.victory.must_lose_more && !self.table.has_verdict;
        let is_beaten = |side: &Side| {
            self.is_broken(*side)
                && (!must_lose_more || self.toward_breaking(*side) > self.toward_breaking(side.other()))
                || self.losses(*side) == self.table.units(*side).len() as u64
        };
        match Side::BOTH.into_iter().filter(is_beaten).collect::<Vec<_>>()[..] {
            [] => None,
            [loser] => {
                Some(Finish::won(self.table, loser.other(), &format!("{} broken", self.table.who(loser).does("are"))))
            }
            _ => Some(Finish::drawn("Both armies have broken")),
        }
    }

    /// "Rome has lost 2 elements, and breaks at 4 elements; 3 count towards that."
    pub fn words(self, side: Side) -> String {
        let table = self.table;
        let army = &table.game.armies[side];
        let lost = match self.losses(side) {
            0 => "nothing".to_owned(),
            count => table.profile.units(count as usize),
        };
        let lost = words::capitalised(&format!("{} lost {lost}", table.who(side).does("have")));
        let breaks = format!("{lost}, and {} at {}", table.who(side).verb("break"), army.breaks_at);
        match self.toward_breaking(side) {
            _ if !table.game.mission.breaks[side] => format!("{lost}."),
            count if count == self.losses(side) && self.counted_commands(side).is_empty() || count == 0 => {
                format!("{breaks}.")
            }
            count => format!("{breaks}; {count} {} towards that.", if count == 1 { "counts" } else { "count" }),
        }
    }
}
