//! Checking the parts of a typed result against its battle.

use super::setting_up::TABLE_MARK;
use crate::engine::{Form, Label, Report, pick_some, unit_labels};
use crate::model::{Battle, Outcome, Refusal, Score, Setup, Side, Situation, sum, words};
use crate::tabletop;

pub(super) struct ResultReader<'a> {
    pub setup: &'a Setup,
    pub battle: &'a Battle,
    pub form: Form,
}

impl ResultReader<'_> {
    pub fn side(&self, typed: &str) -> Result<Side, Refusal> {
        let key = self.battle.key;
        let power = self.setup.find_power(
            typed,
            &format!("a side in the {}", key.title(self.setup)),
            key.powers.iter().copied(),
        )?;
        Ok(if power == key.powers.attacker { Side::Attacker } else { Side::Defender })
    }

    fn whose(&self, side: Side) -> String {
        words::capitalised(&self.setup.who(self.battle.key.powers[side]).possessive())
    }

    fn given_twice(&self, side: Side) -> Refusal {
        Refusal::new(format!("{} losses are given twice.", self.whose(side)))
            .hint("Give them once, with commas between.")
    }

    /// Under rules that keep losses only for the story, no more can be lost than were there.
    fn check_count(&self, side: Side, count: u32) -> Result<(), Refusal> {
        let units = self.battle.forces[side].units().count();
        let counts_units = self.form == Form::WINNER_ONLY && self.battle.key.situation != Situation::Sea;
        if counts_units && count as usize > units {
            return Err(Refusal::new(format!(
                "{} army has only {units} units, so it cannot lose {count}.",
                self.whose(side)
            )));
        }
        Ok(())
    }

    pub fn score(&self, typed: &str, outcome: Outcome) -> Result<Score, Refusal> {
        let score: Score = typed.parse()?;
        Side::BOTH
            .into_iter()
            .try_for_each(|side| self.check_count(side, score.suffered_by(side, outcome).elements.into()))?;
        Ok(score)
    }

    pub fn lost(&self, side: Side, typed: &str, report: &mut Report) -> Result<(), Refusal> {
        if report.lost[side].is_some() || report.lost_count[side].is_some() {
            return Err(self.given_twice(side));
        }
        let force = &self.battle.forces[side];
        match sum::read(typed) {
            Ok(lost) if self.form.points && force.units().next().is_none() => {
                let left =
                    force.points(self.setup) - sum::read_within(&lost.to_string(), &(0..=force.points(self.setup)))?;
                return self.left(side, &left.to_string(), report);
            }
            Ok(count) if self.form == Form::WINNER_ONLY && typed.trim().parse::<u32>().is_ok() => {
                report.lost_count[side] = Some(count as u32);
                return self.check_count(side, count as u32);
            }
            _ => {}
        }
        let labels = unit_labels(self.setup, force);
        let picks = pick_some(typed, &labels).map_err(|refusal| Refusal {
            cause: format!("{} losses: {}", self.whose(side), refusal.cause),
            ..refusal
        })?;
        report.lost[side] = Some(picks.into_iter().map(|at| labels[at].name.clone()).collect());
        Ok(())
    }

    /// `T1, T4-6`, or `T0` for none: units as the sheet numbers them, turned back into the campaign's.
    pub fn lost_on_the_table(
        &self,
        side: Side,
        typed: &str,
        game: &tabletop::Game,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let (army, force) = (&game.armies[side], &self.battle.forces[side]);
        let labels: Vec<Label> = army.units.iter().map(|unit| Label::new(&unit.name)).collect();
        let picks = pick_some(&typed.replace([TABLE_MARK, 't'], ""), &labels)?;
        let losses = army.losses(&picks.into_iter().map(|at| army.units[at].number).collect::<Vec<_>>());
        if report.lost[side].replace(losses.units.iter().map(|&unit| self.setup.unit_name(unit)).collect()).is_some() {
            return Err(self.given_twice(side));
        }
        report.left[side] = self.form.points.then(|| force.points_left(self.setup, &losses.units).end() - losses.pool);
        report.general_fell[side] = losses.general.then_some(true);
        Ok(())
    }

    pub fn left(&self, side: Side, typed: &str, report: &mut Report) -> Result<(), Refusal> {
        if !self.form.points {
            return Err(Refusal::new("These rules do not count the points left after this battle.")
                .hint("Give the units that were lost instead."));
        }
        let (force, whose) = (&self.battle.forces[side], self.whose(side));
        let (brought, left) = (force.points(self.setup), sum::read(typed)?);
        if !(0..=brought).contains(&left) {
            return Err(Refusal::new(format!("{whose} army brought {brought} points, so it cannot have {left} left.")));
        }
        if let Some(range) = report
            .named_units(self.setup, self.battle, side)
            .map(|lost| force.points_left(self.setup, &lost))
            .filter(|range| !range.contains(&left))
        {
            return Err(Refusal::new(format!(
                "{whose} army cannot have {left} points left: a unit counts in full unless it is lost."
            ))
            .hint(format!("With those losses it has from {} to {}.", range.start(), range.end())));
        }
        report.left[side].replace(left).map_or(Ok(()), |_| Err(self.given_twice(side)))
    }
}
