//! A battle's result slip: the lines that it asks, and what a filled-in one says. Every front end uses this one.

mod checks;
mod distinction;
mod fates;
mod read_back;
mod score;

pub use distinction::DISTINCTION;
pub use fates::GeneralsFate;
pub(super) use read_back::{losses_in_words, verdict};
use serde::Serialize;

use crate::campaign::{BattleFile, Fate, Slip, View};
use crate::engine::{Asks, Form, Inquiry, Label, Leadership, units_at};
use crate::model::{Battle, Decided, Losses, Points, Refusal, Setup, Side, Sides, Unit, words};
use crate::tabletop::{SoloTable, TableArmy, TableUnit};

/// One thing that is asked after a game, besides who won.
#[derive(Clone, Debug, Serialize)]
pub struct SlipLine {
    pub inquiry: Inquiry,
    /// Whether its roster is of the units on the table, rather than the campaign's.
    pub on_the_table: bool,
}

/// What is written on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Places on its roster, from 0.
    Ticks(Vec<usize>),
    Points(Points),
    Fell(bool),
}

/// The blank slip of one battle.
pub struct SlipForm<'a> {
    pub(super) setup: &'a Setup,
    pub(super) battle: &'a Battle,
    form: Form,
    leadership: Leadership,
    /// Each side's army as it stands on the table, if that is not simply the campaign's.
    converted: Sides<Option<TableArmy>>,
    /// What the rule set calls one of those armies' units.
    table_unit: String,
    /// What its game on the table can be worked out from, unless it knows only the campaign's units.
    staging: Option<(View<'a>, &'a BattleFile)>,
}

impl<'a> View<'a> {
    pub fn slip_form(&self, file: &'a BattleFile) -> Result<SlipForm<'a>, Refusal> {
        let battle = &file.battle;
        let game = (!self.inquiries(battle).is_empty()).then(|| self.table_game(file)).transpose()?;
        let converted = Sides::from_fn(|side| {
            game.as_ref().map(|game| &game.armies[side]).filter(|army| self.is_converted(battle, side, army)).cloned()
        });
        let table_unit = game.map(|game| game.unit).unwrap_or_default();
        Ok(SlipForm { converted, table_unit, ..self.unconverted_slip_form(file) })
    }

    /// One that asks for the campaign's own units, though it knows the game on the table.
    pub(in crate::campaign) fn unconverted_slip_form(&self, file: &'a BattleFile) -> SlipForm<'a> {
        SlipForm { staging: Some((*self, file)), ..self.plain_slip_form(&file.battle) }
    }

    /// One that knows only the campaign's own units.
    pub(in crate::campaign) fn plain_slip_form(&self, battle: &'a Battle) -> SlipForm<'a> {
        SlipForm {
            setup: self.setup(),
            battle,
            form: self.form(battle),
            leadership: self.module().about.leadership,
            converted: Sides::default(),
            table_unit: String::new(),
            staging: None,
        }
    }

    /// The lines of a battle's blank slip.
    pub fn slip(&self, file: &BattleFile) -> Result<Vec<SlipLine>, Refusal> {
        Ok(self.slip_form(file)?.lines(&Slip::default()))
    }

    /// What is odd about a slip. A fault in the player's collection is no reason to refuse a result, so it gives none.
    pub fn queries(&self, file: &BattleFile, slip: &Slip) -> Vec<String> {
        self.slip_form(file).map(|form| form.queries(slip)).unwrap_or_default()
    }

    /// Whether the rest of a battle's recorded slip contradicts its score.
    pub fn is_score_overruled(&self, file: &BattleFile) -> bool {
        let (Ok(form), Ok(Some(slip))) = (self.slip_form(file), self.recorded_slip(file)) else { return false };
        let is_contradicted =
            |outcome| Side::BOTH.into_iter().any(|side| form.contradiction(&slip, side, outcome).is_some());
        slip.report.outcome.is_some_and(is_contradicted)
    }

    /// The slip as it was recorded. An open battle has the one that was last taken back, or else a blank.
    pub fn recorded_slip(&self, file: &BattleFile) -> Result<Option<Slip>, Refusal> {
        let form = self.plain_slip_form(&file.battle);
        let slip = match file.fate {
            Fate::Open => self.campaign.journal.slips(Some(file.number))?.pop().map(|row| row.slip),
            _ => self.slip_in_force(file.number)?,
        };
        let slip = slip.map(|slip| form.for_these_forces(slip));
        Ok(match &file.fate {
            Fate::Decided { result, .. } if result.decided != Decided::Diced => {
                slip.map(|slip| form.completed(slip, &result.losses))
            }
            Fate::Decided { .. } | Fate::Waiting => slip.or(Some(Slip::default())),
            Fate::Open | Fate::Cancelled(_) => slip,
        })
    }

    pub(in crate::campaign) fn slip_in_force(&self, battle: u32) -> Result<Option<Slip>, Refusal> {
        Ok(self.campaign.journal.slips(Some(battle))?.into_iter().rfind(|row| !row.undone).map(|row| row.slip))
    }
}

impl SlipForm<'_> {
    /// A converted army's losses are ticked as they stood on the table, unless this slip has them otherwise.
    pub fn lines(&self, slip: &Slip) -> Vec<SlipLine> {
        self.lines_with(Sides::from_fn(|side| self.is_ticked_on_the_table(slip, side)))
    }

    pub fn lines_with(&self, on_the_table: Sides<bool>) -> Vec<SlipLine> {
        let mut lines: Vec<SlipLine> = Vec::new();
        for inquiry in self.form.inquiries(self.setup, self.battle) {
            let side = inquiry.side;
            match self.converted[side].as_ref().filter(|_| on_the_table[side] && inquiry.about != Asks::General) {
                None => lines.push(SlipLine { inquiry, on_the_table: false }),
                Some(_) if lines.last().is_some_and(|line| line.inquiry.side == side) => {}
                Some(army) => {
                    let prompt = format!("Which of {} units on the table were lost?", self.who(side).possessive());
                    let about = Asks::Units { roster: army.units.iter().map(table_label).collect() };
                    lines.push(SlipLine { inquiry: Inquiry { prompt, about, ..inquiry }, on_the_table: true });
                }
            }
        }
        lines
    }

    /// Ticks made on an army that has since been fitted to other figures or rules would now mean other losses.
    fn is_ticked_on_the_table(&self, slip: &Slip, side: Side) -> bool {
        let report = &slip.report;
        let Some(army) = &self.converted[side] else { return false };
        let Some(ticks) = &slip.table_ticks[side] else {
            return report.lost[side].is_none() && report.left[side].is_none();
        };
        let mut again = slip.clone();
        self.tick_on_the_table(&mut again, side, army, ticks.clone());
        (&again.report.lost[side], again.report.left[side]) == (&report.lost[side], report.left[side])
    }

    /// None if the slip does not say.
    pub fn mark(&self, slip: &Slip, line: &SlipLine) -> Option<Mark> {
        let side = line.inquiry.side;
        match line.inquiry.about {
            Asks::Units { .. } if line.on_the_table => slip.table_ticks[side].clone().map(Mark::Ticks),
            Asks::Units { .. } => slip.report.places_lost(self.setup, self.battle, side).map(Mark::Ticks),
            Asks::Points { .. } => slip.report.left[side].map(Mark::Points),
            Asks::General => slip.report.general_fell[side].map(Mark::Fell),
        }
    }

    pub fn has_lost_generals_unit(&self, slip: &Slip, side: Side) -> bool {
        let lost = slip.report.named_units(self.setup, self.battle, side).unwrap_or_default();
        lost.into_iter().any(|unit| self.battle.forces[side].is_with_general(unit))
    }

    /// With no mark, the rules ask afterwards.
    pub fn fill(&self, slip: &mut Slip, line: &SlipLine, mark: Option<Mark>) {
        let side = line.inquiry.side;
        if mark.is_some() && mark == self.mark(slip, line) {
            return;
        }
        match (mark, self.converted[side].as_ref().filter(|_| line.on_the_table)) {
            (Some(Mark::Ticks(ticks)), Some(army)) => self.tick_on_the_table(slip, side, army, ticks),
            (Some(Mark::Ticks(ticks)), None) => self.tick(slip, side, &ticks),
            (Some(Mark::Points(left)), _) => self.set_left(slip, side, Some(left)),
            (Some(Mark::Fell(fell)), _) => slip.report.general_fell[side] = Some(fell),
            (None, _) if matches!(line.inquiry.about, Asks::Points { .. }) => self.set_left(slip, side, None),
            (None, _) => {}
        }
    }

    /// Ticks places on the campaign's own roster.
    pub(in crate::campaign) fn tick(&self, slip: &mut Slip, side: Side, ticks: &[usize]) {
        self.clear_ticks(slip, side);
        slip.report.lost[side] = Some(self.names(&units_at(&self.battle.forces[side], ticks)));
    }

    pub(in crate::campaign) fn tick_on_the_table(
        &self,
        slip: &mut Slip,
        side: Side,
        army: &TableArmy,
        ticks: Vec<usize>,
    ) {
        let losses = losses_of(army, &ticks);
        let most_left = *self.battle.forces[side].points_left(self.setup, &losses.units).end();
        self.clear_ticks(slip, side);
        slip.report.lost[side] = Some(self.names(&losses.units));
        slip.report.set_left(self.setup, self.battle, side, self.form.points.then_some(most_left - losses.pool));
        if losses.general {
            slip.report.general_fell[side] = Some(true);
        } else if losses.units.iter().any(|unit| unit.general) {
            // His unit is several on the table, and he is with one that stands.
            slip.report.general_fell[side].get_or_insert(false);
        }
        slip.table_ticks[side] = Some(ticks);
    }

    /// Takes away a side's lost units, with whatever followed from them.
    pub(in crate::campaign) fn clear_ticks(&self, slip: &mut Slip, side: Side) {
        let was_on_the_table = slip.table_ticks[side].take().is_some();
        let report = &mut slip.report;
        report.lost[side] = None;
        report.lost_count[side] = None;
        if was_on_the_table && !self.form.generals && report.fates[side].is_none() {
            report.general_fell[side] = None;
        }
        if self.battle.forces[side].pool() == 0 {
            report.set_left(self.setup, self.battle, side, None);
        }
    }

    pub(in crate::campaign) fn set_left(&self, slip: &mut Slip, side: Side, left: Option<Points>) {
        slip.table_ticks[side] = None;
        slip.report.set_left(self.setup, self.battle, side, left);
    }

    /// With its points left counted from what each side now brings, where the same losses can still be borne.
    fn for_these_forces(&self, mut slip: Slip) -> Slip {
        for side in Side::BOTH {
            let report = &mut slip.report;
            let left = report.left_in(self.setup, self.battle, side);
            if left.is_some_and(|left| self.check_left(report, side, left).is_ok()) {
                report.set_left(self.setup, self.battle, side, left);
            }
        }
        slip
    }

    /// With what the rules asked for afterwards, and were told.
    fn completed(&self, mut slip: Slip, losses: &Sides<Losses>) -> Slip {
        for Inquiry { side, about, .. } in self.form.inquiries(self.setup, self.battle) {
            let report = &mut slip.report;
            let losses = &losses[side];
            let most_left = *self.battle.forces[side].points_left(self.setup, &losses.units).end();
            match about {
                Asks::Units { .. } => _ = report.lost[side].get_or_insert_with(|| self.names(&losses.units)),
                Asks::Points { .. } if report.left[side].is_none() => {
                    report.set_left(self.setup, self.battle, side, Some(most_left - losses.pool));
                }
                Asks::General if report.score.is_none() => _ = report.general_fell[side].get_or_insert(losses.general),
                Asks::Points { .. } | Asks::General => {}
            }
        }
        slip
    }

    /// A count from a score: "3 units", or "3 elements on the table" where those are not the campaign's units.
    fn scored(&self, side: Side, count: u16) -> String {
        match self.converted[side] {
            Some(_) => format!("{} on the table", words::count(count, &self.table_unit)),
            None => words::count(count, "unit"),
        }
    }

    fn table(&self) -> Option<SoloTable> {
        let (view, file) = self.staging?;
        Some(view.solo(file).ok()?.table)
    }

    fn names(&self, units: &[Unit]) -> Vec<String> {
        units.iter().map(|&unit| self.setup.unit_name(unit)).collect()
    }

    pub(in crate::campaign) fn who(&self, side: Side) -> words::Who<'_> {
        self.setup.who(self.battle.key.powers[side])
    }

    pub(in crate::campaign) fn whose(&self, side: Side) -> String {
        words::capitalised(&self.who(side).possessive())
    }
}

fn table_label(unit: &TableUnit) -> Label {
    Label::new(&unit.name).detail(format!("{}{}", unit.kind, if unit.general { ", with the general" } else { "" }))
}

fn losses_of(army: &TableArmy, ticks: &[usize]) -> Losses {
    army.losses(&Vec::from_iter(ticks.iter().filter_map(|&at| Some(army.units.get(at)?.number))))
}
