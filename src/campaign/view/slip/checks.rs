//! What is impossible on a slip, what is odd, and what is missing.

use super::{SlipForm, SlipLine, verdict};
use crate::campaign::Slip;
use crate::engine::{Asks, Form, Report};
use crate::model::{Outcome, Points, Refusal, Score, Side, Sides, Situation, words};
use crate::tabletop::Numbering;

impl SlipForm<'_> {
    /// Refuses what cannot have happened in this battle.
    pub fn check(&self, slip: &Slip) -> Result<(), Refusal> {
        let report = &slip.report;
        let Some(outcome) = report.outcome else { return Ok(()) };
        for side in Side::BOTH {
            let scored = report.score.map(|score| score.suffered_by(side, outcome).elements.into());
            let explained = |refusal: Refusal| refusal.hint(self.score_hint());
            scored.map_or(Ok(()), |count| self.check_count(side, count)).map_err(explained)?;
            report.lost_count[side].map_or(Ok(()), |count| self.check_count(side, count))?;
            report.left[side].map_or(Ok(()), |left| self.check_left(report, side, left))?;
        }
        Ok(())
    }

    /// Under rules that keep losses only for the story, no more can be lost than were there.
    fn check_count(&self, side: Side, count: u32) -> Result<(), Refusal> {
        let units = self.battle.forces[side].units().count();
        let counts_units = self.form == Form::WINNER_ONLY && self.battle.key.situation != Situation::Sea;
        if counts_units && count as usize > units {
            let whose = self.whose(side);
            return Err(Refusal::new(format!("{whose} army has only {units} units, so it cannot lose {count}.")));
        }
        Ok(())
    }

    /// Refuses points left that do not fit what a side brought and lost.
    pub fn check_left(&self, report: &Report, side: Side, left: Points) -> Result<(), Refusal> {
        let force = &self.battle.forces[side];
        let whose = self.whose(side);
        let brought = force.points(self.setup);
        if !(0..=brought).contains(&left) {
            return Err(Refusal::new(format!("{whose} army brought {brought} points, so it cannot have {left} left.")));
        }
        match report.named_units(self.setup, self.battle, side).map(|lost| force.points_left(self.setup, &lost)) {
            Some(range) if !range.contains(&left) => {
                let cause =
                    format!("{whose} army cannot have {left} points left: a unit counts in full unless it is lost.");
                Err(Refusal::new(cause).hint(format!(
                    "With those losses it has from {} to {}.",
                    range.start(),
                    range.end()
                )))
            }
            _ => Ok(()),
        }
    }

    /// What is odd about a result, though it may be meant.
    pub fn queries(&self, slip: &Slip) -> Vec<String> {
        let report = &slip.report;
        let Some(outcome) = report.outcome else { return Vec::new() };
        let contradictions = Side::BOTH.into_iter().filter_map(|side| self.contradiction(slip, side, outcome));
        let doubt =
            self.overruled_verdict(report).or_else(|| self.costly_win(slip)).or_else(|| self.broken_winner(slip));
        let doubt = doubt.into_iter().chain(self.unmet_ending(slip, outcome)).chain(self.unbroken_loser(slip));
        let in_points = self.score_in_points(slip, outcome);
        doubt.chain(backward_score(report)).chain(in_points).chain(contradictions).collect()
    }

    /// A winner who lost twice as much as the loser, and two units or a sixth of his points more, unless a mission's
    /// ending says why.
    fn costly_win(&self, slip: &Slip) -> Option<String> {
        let winner = slip.report.outcome?.winner().filter(|_| slip.ending.is_none() && self.form.verdict.is_none())?;
        let sides = [winner, winner.other()];
        let (losses, noun, least) = match sides.map(|side| self.ticked(slip, side)) {
            [Some(one), Some(other)] => ([one, other].map(|units| units as Points), "units", 2),
            _ => {
                let losses = [self.points_lost(slip, sides[0])?, self.points_lost(slip, sides[1])?];
                (losses, "points", self.battle.forces[winner].points(self.setup) / 6 + 1)
            }
        };
        let [won_with, lost_with] = losses;
        (won_with >= lost_with + lost_with.max(least)).then(|| {
            let wins = words::capitalised(&self.who(winner).does("win"));
            format!("{wins}, though with {won_with} {noun} lost against {lost_with}. Is that the right way round?")
        })
    }

    fn points_lost(&self, slip: &Slip, side: Side) -> Option<Points> {
        Some(self.battle.forces[side].points(self.setup) - slip.report.left[side]?)
    }

    /// An ending that calls for a side to break, whose losses are given only as points, and are too few for that.
    fn unbroken_loser(&self, slip: &Slip) -> Option<String> {
        let name = slip.ending.as_deref()?;
        let table = self.table()?;
        let doubt = |side: Side| {
            let brought = self.battle.forces[side].points(self.setup);
            let lost = self.points_lost(slip, side).filter(|_| self.ticked(slip, side).is_none())?;
            let general_fell = slip.report.general_fell[side] == Some(true);
            (!general_fell && !table.may_break_at(side, lost, brought)).then(|| {
                let loses = self.who(side).does("lose");
                format!(
                    "The ending {} calls for a broken army, but {loses} only {lost} points of {brought}.",
                    words::quoted(name)
                )
            })
        };
        table.broken_in(name).find_map(doubt)
    }

    /// A winner who lost enough to break, against a loser who did not, unless a mission's ending says why.
    fn broken_winner(&self, slip: &Slip) -> Option<String> {
        let winner = slip.report.outcome?.winner().filter(|_| slip.ending.is_none() && self.form.verdict.is_none())?;
        let table = self.table()?;
        let is_broken =
            |side| Some(table.is_broken_by(side, &self.lost_on_the_table(slip, side, &table.numbering[side])?));
        (is_broken(winner)? && !is_broken(winner.other())?).then(|| {
            let wins = words::capitalised(&self.who(winner).does("win"));
            let loser = self.who(winner.other());
            format!("{wins}, though with enough units lost to break, unlike {loser}. Is that the right way round?")
        })
    }

    /// An ending that calls for losses which are not ticked.
    fn unmet_ending(&self, slip: &Slip, outcome: Outcome) -> Option<String> {
        let name = slip.ending.as_deref()?;
        let table = self.table()?;
        let lost = Sides::from_fn(|side| {
            let ticked =
                self.ticked(slip, side).and_then(|_| self.lost_on_the_table(slip, side, &table.numbering[side]));
            let has_lost_none = self.battle.forces[side].pool() == 0 && slip.report.lost[side] == Some(Vec::new());
            ticked.or(has_lost_none.then(Vec::new))
        });
        let sacked = Sides::from_fn(|side| slip.report.score.is_some_and(|it| it.suffered_by(side, outcome).camp));
        let condition = table.unmet_condition(name, &lost, sacked)?;
        Some(format!(
            "The ticks do not bear out the ending {} ({condition}). Only the units that are ticked count as lost.",
            words::quoted(name)
        ))
    }

    /// By their places in the army on the table, from 1, if the slip says.
    fn lost_on_the_table(&self, slip: &Slip, side: Side, numbering: &Numbering) -> Option<Vec<u32>> {
        let is_own = numbering.mark.is_empty();
        let ticks = if is_own {
            slip.report.places_lost(self.setup, self.battle, side)
        } else {
            slip.table_ticks[side].clone()
        }?;
        let lost = numbering.numbers.iter().zip(1..).filter(|&(&number, _)| ticks.contains(&(number as usize - 1)));
        Some(lost.map(|(_, unit)| unit).collect())
    }

    /// How many of a side's units on the table are ticked as lost, if the slip says.
    pub(super) fn ticked(&self, slip: &Slip, side: Side) -> Option<usize> {
        match (&slip.table_ticks[side], &self.converted[side]) {
            (Some(ticks), _) => Some(ticks.len()),
            (None, None) if self.battle.forces[side].pool() == 0 => slip.report.lost[side].as_ref().map(Vec::len),
            (None, _) => None,
        }
    }

    /// Under rules in which the losses say who won: their verdict, if the player has overruled it.
    fn overruled_verdict(&self, report: &Report) -> Option<String> {
        let proposed =
            self.form.proposal(self.setup, self.battle, report).filter(|&own| Some(own) != report.outcome)?;
        let verdict = verdict(self.setup, self.battle.key, Some(proposed));
        Some(format!("By the rules' order of victory, these losses would make it {verdict}. You may overrule that."))
    }

    pub(super) fn contradiction(&self, slip: &Slip, side: Side, outcome: Outcome) -> Option<String> {
        let score = slip.report.score?;
        let toll = score.suffered_by(side, outcome);
        let who = self.who(side);
        match self.ticked(slip, side).filter(|&ticked| ticked != usize::from(toll.elements)) {
            Some(ticked) => {
                let lost = self.scored(side, toll.elements);
                let are = if ticked == 1 { "is" } else { "are" };
                Some(format!(
                    "By the score {score}, {who} lost {lost}, but {ticked} {are} ticked. The ticks are what counts."
                ))
            }
            None => (toll.general && slip.report.general_fell[side] == Some(false)).then(|| {
                format!("By the score {score}, {} general fell, but the slip says that he did not.", who.possessive())
            }),
        }
    }

    /// For a result that leaves the rules something to ask, so that a preview of it can only guess.
    pub fn still_to_ask(&self, slip: &Slip) -> Option<String> {
        let is_open = |line: &SlipLine| line.inquiry.about != Asks::General && self.mark(slip, line).is_none();
        let lines = self.lines_with(Sides::default());
        let open = lines.into_iter().find(is_open).filter(|_| slip.report.outcome.is_some())?;
        Some(format!(
            "Some of these losses are only a guess, since the rules have still to ask: {}",
            open.inquiry.prompt
        ))
    }
}

fn backward_score(report: &Report) -> Option<String> {
    let (Score(winners, losers), _) = report.score.zip(report.outcome?.winner())?;
    (winners.elements < losers.elements && !winners.general && !winners.camp).then(|| {
        format!(
            "By the score {winners}-{losers}, the winner lost more than the loser. \
             What the winner destroyed comes first: is it {losers}-{winners}?"
        )
    })
}
