//! A filled-in slip in words, to be checked before it is confirmed.

use super::{Mark, SlipForm, SlipLine, losses_of};
use crate::campaign::{Slip, TABLE_MARK};
use crate::engine::{Asks, Report};
use crate::model::{BattleKey, Outcome, Setup, Side, Toll, words};

impl SlipForm<'_> {
    /// Each question that it answers, with the answer and what that costs the campaign.
    pub fn read_back(&self, slip: &Slip) -> Vec<(String, String)> {
        let Some(outcome) = slip.report.outcome else { return Vec::new() };
        let lines = self.lines(slip);
        let ending = slip.ending.as_deref().map(|name| ("How did it end?".to_owned(), format!("{name}.")));
        let said = lines.iter().flat_map(|line| {
            let answer = self.line_in_words(slip, line).map(|answer| (line.inquiry.prompt.clone(), answer));
            answer.into_iter().chain(self.costs_in_words(slip, line))
        });
        let unasked = Side::BOTH.map(|side| self.unasked(slip, &lines, side)).concat();
        let score = self.score_in_words(slip, outcome).map(|score| ("What was the score?".to_owned(), score));
        let ruled =
            slip.report.ruled.then(|| ("Was it fought?".to_owned(), "No: it is the referee's ruling.".to_owned()));
        ending
            .into_iter()
            .chain(said)
            .chain(unasked)
            .chain(self.fates_in_words(slip))
            .chain(score)
            .chain(self.distinction_in_words(slip))
            .chain(ruled)
            .collect()
    }

    fn line_in_words(&self, slip: &Slip, line: &SlipLine) -> Option<String> {
        let army = self.converted[line.inquiry.side].as_ref().filter(|_| line.on_the_table);
        Some(match (self.mark(slip, line)?, &line.inquiry.about, army) {
            (Mark::Ticks(ticks), ..) if ticks.is_empty() => "None.".to_owned(),
            (Mark::Ticks(ticks), Asks::Units { .. }, Some(_)) => {
                words::list(ticks.iter().map(|at| format!("{TABLE_MARK}{}", at + 1))) + "."
            }
            (Mark::Ticks(ticks), Asks::Units { roster }, None) => {
                words::capitalised(&words::list(ticks.iter().filter_map(|&at| Some(&roster.get(at)?.name)))) + "."
            }
            (Mark::Points(left), Asks::Points { brought }, _) => format!("{left}, so {} were lost.", brought - left),
            (Mark::Fell(fell), ..) => if fell { "Yes." } else { "No." }.to_owned(),
            _ => return None,
        })
    }

    /// What each tick adds to the campaign's losses. A unit that is several on the table goes with the tick that halves it.
    fn costs_in_words(&self, slip: &Slip, line: &SlipLine) -> Vec<(String, String)> {
        let army = self.converted[line.inquiry.side].as_ref().filter(|_| line.on_the_table);
        let (Some(army), Some(Mark::Ticks(ticks))) = (army, self.mark(slip, line)) else { return Vec::new() };
        let cost = |(count, &at): (usize, &usize)| {
            let before = losses_of(army, &ticks[..count]);
            let after = losses_of(army, &ticks[..=count]);
            let units = after.units.iter().filter(|unit| !before.units.contains(unit));
            let points = (after.pool > before.pool).then(|| words::count(after.pool - before.pool, "point"));
            let cost: Vec<String> = units.map(|&unit| self.setup.unit_name(unit)).chain(points).collect();
            let cost = if cost.is_empty() { "no whole unit by itself".to_owned() } else { words::list(cost) };
            Some((
                format!("{TABLE_MARK}{} ({})", at + 1, army.units.get(at)?.name),
                format!("costs the campaign {cost}."),
            ))
        };
        ticks.iter().enumerate().filter_map(cost).collect()
    }

    pub(in crate::campaign) fn score_in_words(&self, slip: &Slip, outcome: Outcome) -> Option<String> {
        let score = slip.report.score?;
        let toll = |side: Side| {
            format!("{} {}", self.who(side).does("lose"), self.toll_in_words(side, score.suffered_by(side, outcome)))
        };
        let first = outcome.loser().unwrap_or(Side::Defender);
        Some(format!("{score}: {}; {}.", toll(first), toll(first.other())))
    }

    fn toll_in_words(&self, side: Side, Toll { elements, general, camp }: Toll) -> String {
        let besides = [general.then_some("the general"), camp.then_some("the camp")];
        words::list([self.scored(side, elements).as_str()].into_iter().chain(besides.into_iter().flatten()))
    }

    /// What flags can say although these rules do not ask it.
    fn unasked(&self, slip: &Slip, lines: &[SlipLine], side: Side) -> Vec<(String, String)> {
        let is_asked =
            |about: fn(&Asks) -> bool| lines.iter().any(|line| line.inquiry.side == side && about(&line.inquiry.about));
        let whose = self.who(side).possessive();
        let lost = losses_in_words(&slip.report, side).filter(|_| !is_asked(|about| *about != Asks::General));
        let is_told_elsewhere =
            is_asked(|about| *about == Asks::General) || self.fates_asked().iter().any(|(asked, _)| *asked == side);
        let fell = slip.report.general_fell[side] == Some(true) && !is_told_elsewhere;
        let lost = lost.map(|lost| (format!("What were {whose} losses?"), format!("{}.", words::capitalised(&lost))));
        lost.into_iter().chain(fell.then(|| (format!("Did {whose} general fall?"), "Yes.".to_owned()))).collect()
    }
}

/// "won by Rome", "drawn" or "diced".
pub(in crate::campaign) fn verdict(setup: &Setup, battle: BattleKey, outcome: Option<Outcome>) -> String {
    match outcome.map(Outcome::winner) {
        Some(Some(side)) => format!("won by {}", setup.who(battle.powers[side])),
        Some(None) => "drawn".to_owned(),
        None => "diced".to_owned(),
    }
}

/// The units that a report says a side lost, by name or by count.
pub(in crate::campaign) fn losses_in_words(report: &Report, side: Side) -> Option<String> {
    let named = |names: &Vec<String>| if names.is_empty() { "none".to_owned() } else { words::list(names) };
    report.lost[side].as_ref().map(named).or(report.lost_count[side].map(|count| words::count(count, "unit")))
}
