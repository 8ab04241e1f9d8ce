//! A result given in words, as flags give it, read on to a slip.

use super::cards::EndingCard;
use super::{GeneralsFate, SlipForm};
use crate::campaign::{BattleFile, Photo, Slip, View};
use crate::engine::{Form, Kind, Label, Question, Report, pick_some, unit_labels};
use crate::model::{Outcome, Points, PowerId, Refusal, Side, Sides, name, sum, words};
use crate::tabletop::{TableArmy, TableUnit};

/// Goes before the number of a unit on the table that is not simply one of the campaign's.
pub const TABLE_MARK: char = 'T';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Winner(String),
    Draw,
    /// One of the mission's endings, by its name.
    Ending(String),
    #[default]
    Dice,
    /// As the slip says already.
    Unchanged,
}

/// Each pair is a side's name and what is said of it. What it leaves out stays as the slip has it.
#[derive(Clone, Debug, Default)]
pub struct ResultEntry {
    pub verdict: Verdict,
    pub lost: Vec<(String, String)>,
    pub left: Vec<(String, String)>,
    pub general_fell: Vec<(String, bool)>,
    /// What became of its general: `wounded`, `captured` or `killed`. The general's name will do for the side's.
    pub fates: Vec<(String, String)>,
    /// An empty one, or `none`, removes it.
    pub score: Option<String>,
    /// A unit's name, or `POWER=UNIT` with its name or number. An empty one, or `none`, removes it.
    pub distinguished: Option<String>,
    /// An empty one removes it.
    pub note: Option<String>,
    /// To add.
    pub photos: Vec<Photo>,
    /// The photographs to take off the slip, by number, or `all`.
    pub remove_photos: Option<String>,
    /// By the referee, not on the table.
    pub ruled: bool,
}

impl View<'_> {
    /// What the rules would be told by an entry on a blank slip.
    pub fn read_result(&self, file: &BattleFile, entry: &ResultEntry) -> Result<Report, Refusal> {
        self.read_entry(file, entry, Slip::default()).map(|slip| slip.for_the_rules())
    }

    /// Writes an entry on a slip, all but its new photographs.
    pub fn read_entry(&self, file: &BattleFile, entry: &ResultEntry, slip: Slip) -> Result<Slip, Refusal> {
        let form = self.unconverted_slip_form(file);
        let mut reader = EntryReader { view: *self, file, form, slip, has_left: Sides::default() };
        reader.verdict(entry)?;
        reader.note_and_photos(entry)?;
        reader.losses(entry)?;
        if let Some(typed) = &entry.distinguished {
            reader.slip.report.distinguished = reader.distinguished(typed)?;
        }
        reader.form.check(&reader.slip).map(|()| reader.slip)
    }

    /// If the question asks which units were lost, and is answered with the sheet's `T2, T5`, the same in its own numbers.
    pub(in crate::campaign) fn in_roster_numbers(&self, question: &Question, typed: &str) -> Result<String, Refusal> {
        let Some((file, side)) = self.losses_asked(question).filter(|_| without_table_marks(typed) != typed) else {
            return Ok(typed.to_owned());
        };
        let form = self.plain_slip_form(&file.battle);
        let mut reader =
            EntryReader { view: *self, file: &file, form, slip: Slip::default(), has_left: Sides::default() };
        reader.lost_on_the_table(side, typed)?;
        Ok(words::places(&reader.slip.report.places_lost(self.setup(), &file.battle, side).unwrap_or_default()))
    }

    /// The battle and the side whose lost units a question asks for, if it does.
    pub(super) fn losses_asked(&self, question: &Question) -> Option<(BattleFile, Side)> {
        let number = self.battle_witnessed(question).filter(|_| matches!(question.kind, Kind::SomeOf { .. }))?;
        let file = self.battle(Some(number)).ok()?;
        let side = file.battle.key.side_of(question.power?)?;
        Some((file, side))
    }

    /// Whether the sheet numbers a side's units otherwise than the campaign does.
    pub(super) fn has_table_numbers(&self, file: &BattleFile, side: Side) -> bool {
        self.slip(file).is_ok_and(|lines| lines.iter().any(|line| line.on_the_table && line.inquiry.side == side))
    }
}

struct EntryReader<'a> {
    view: View<'a>,
    file: &'a BattleFile,
    form: SlipForm<'a>,
    slip: Slip,
    /// Whether this entry has said how many points each side has left.
    has_left: Sides<bool>,
}

impl EntryReader<'_> {
    fn side(&self, typed: &str) -> Result<Side, Refusal> {
        let setup = self.view.setup();
        let key = self.file.battle.key;
        let is_a_side = |power: &PowerId| key.side_of(*power).is_some();
        let power = setup
            .find_power(typed, &format!("a side in the {}", self.file.title), key.powers.iter().copied())
            .or_else(|unknown| self.view.find_power_or_player(typed).ok().filter(is_a_side).ok_or(unknown))?;
        Ok(key.side_of(power).unwrap_or(Side::Defender))
    }

    /// With or without his byname.
    fn side_commanded_by(&self, typed: &str) -> Option<Side> {
        let is_he = |name: &str| {
            [name, name.split(" the ").next().unwrap_or(name)].map(name::fold).contains(&name::fold(typed))
        };
        Side::BOTH
            .into_iter()
            .find(|&side| self.file.battle.forces[side].commander.as_ref().is_some_and(|it| is_he(&it.name)))
    }

    fn verdict(&mut self, entry: &ResultEntry) -> Result<(), Refusal> {
        let (outcome, was_ruled) = match &entry.verdict {
            Verdict::Winner(name) => (Some(Outcome::Won(self.side(name)?)), false),
            Verdict::Ending(typed) => {
                let ending = self.ending(typed)?;
                self.slip.set_ending(&ending.name, ending.outcome);
                (Some(ending.outcome), false)
            }
            Verdict::Draw => (Some(Outcome::Draw), false),
            Verdict::Dice => (None, false),
            Verdict::Unchanged => (self.slip.report.outcome, self.slip.report.ruled),
        };
        self.slip.set_outcome(outcome);
        self.slip.report.ruled = entry.ruled || was_ruled;
        Ok(())
    }

    fn ending(&self, typed: &str) -> Result<EndingCard, Refusal> {
        let BattleFile { number, mission, .. } = self.file;
        let endings = self.view.endings(self.file)?;
        if endings.is_empty() {
            let cause = format!("Battle {number} is a pitched battle, which has no endings of its own.");
            return Err(Refusal::new(cause).hint("Say who won, or that it was a draw."));
        }
        endings.iter().find(|ending| name::fold(&ending.name) == name::fold(typed)).cloned().ok_or_else(|| {
            let names = words::either(endings.iter().map(|ending| words::quoted(&ending.name)));
            Refusal::new(format!("{} is not an ending of {}.", words::quoted(typed), words::quoted(&mission.mission)))
                .hint(format!("It ends as {names}."))
        })
    }

    fn note_and_photos(&mut self, entry: &ResultEntry) -> Result<(), Refusal> {
        entry.note.as_deref().map_or(Ok(()), |note| self.slip.set_note(note))?;
        let Some(typed) = &entry.remove_photos else { return Ok(()) };
        if self.slip.photos.is_empty() {
            return Err(Refusal::new(format!("Battle {} has no photographs.", self.file.number)));
        }
        let labels =
            Vec::from_iter((1..=self.slip.photos.len()).map(|number| Label::new(format!("photograph {number}"))));
        pick_some(typed, &labels)?.into_iter().rev().for_each(|at| _ = self.slip.photos.remove(at));
        Ok(())
    }

    fn losses(&mut self, entry: &ResultEntry) -> Result<(), Refusal> {
        let said = entry.lost.len()
            + entry.left.len()
            + entry.general_fell.len()
            + entry.fates.len()
            + entry.score.iter().len();
        if self.slip.report.outcome.is_none() && said > 0 {
            return Err(Refusal::new("A diced battle takes no losses or score: the dice give them."));
        }
        if let Some(score) = &entry.score {
            let is_removed = ["", "none"].contains(&name::fold(score).as_str());
            self.slip.report.score = (!is_removed).then(|| self.form.read_score(score)).transpose()?;
        }
        let mut has_lost = Sides::<bool>::default();
        for (side, typed) in &entry.lost {
            let side = self.side(side)?;
            if std::mem::replace(&mut has_lost[side], true) {
                return Err(self.given_twice(side));
            }
            self.lost(side, typed)?;
        }
        for (side, typed) in &entry.left {
            self.left(self.side(side)?, sum::read(typed)?)?;
        }
        for (side, fell) in &entry.general_fell {
            let side = self.side(side)?;
            (if *fell { GeneralsFate::Fell } else { GeneralsFate::Unhurt }).write(&mut self.slip, side);
        }
        for (whose, typed) in &entry.fates {
            let side = self.side_commanded_by(whose).map_or_else(|| self.side(whose), Ok)?;
            self.form.read_fate(side, typed)?.write(&mut self.slip, side);
        }
        for side in Side::BOTH.into_iter().filter(|&side| !self.has_left[side]) {
            // Earlier points that the new losses rule out are asked for again.
            let report = &mut self.slip.report;
            if report.left[side].is_some_and(|left| self.form.check_left(report, side, left).is_err()) {
                report.set_left(self.view.setup(), &self.file.battle, side, None);
            }
        }
        Ok(())
    }

    fn distinguished(&self, typed: &str) -> Result<Option<(Side, String)>, Refusal> {
        if ["", "none"].contains(&name::fold(typed).as_str()) {
            return Ok(None);
        }
        if self.slip.report.outcome.is_none() {
            return Err(Refusal::new("No unit distinguishes itself in a diced battle."));
        }
        if self.form.candidates().is_empty() {
            return Err(Refusal::new(format!("No unit in battle {} has a service record.", self.file.number)));
        }
        let by_name = self.form.distinguish_by_name(typed);
        let Some((side, unit)) = typed.split_once('=').filter(|_| by_name.is_err()) else { return by_name.map(Some) };
        let side = self.side(side)?;
        let is_a_number = unit.trim().parse::<u32>().is_ok();
        if without_table_marks(unit) != unit || is_a_number && self.file.battle.forces[side].pool() > 0 {
            return self
                .form
                .distinguish_on_the_table(side, &self.table_army(side)?, &without_table_marks(unit))
                .map(Some);
        }
        self.form.distinguish_on_the_roster(side, unit).map(Some)
    }

    fn given_twice(&self, side: Side) -> Refusal {
        Refusal::new(format!("{} losses are given twice.", self.form.whose(side)))
            .hint("Give them once, with commas between.")
    }

    fn pick(&self, side: Side, typed: &str, units: &[Label]) -> Result<Vec<usize>, Refusal> {
        pick_some(typed, units).map_err(|refusal| Refusal {
            cause: format!("{} losses: {}", self.form.whose(side), refusal.cause),
            ..refusal
        })
    }

    fn table_army(&self, side: Side) -> Result<TableArmy, Refusal> {
        Ok(self.view.table_game(self.file)?.armies[side].clone())
    }

    fn lost(&mut self, side: Side, typed: &str) -> Result<(), Refusal> {
        let force = &self.file.battle.forces[side];
        let asked = self.view.form(&self.file.battle);
        if asked.points && force.units().next().is_none() && !typed.trim().is_empty() {
            return self.lost_from_a_pool(side, typed);
        }
        if without_table_marks(typed) != typed {
            return self.lost_on_the_table(side, typed);
        }
        if let Some(count) = typed.trim().parse().ok().filter(|_| asked == Form::WINNER_ONLY) {
            self.form.clear_ticks(&mut self.slip, side);
            self.slip.report.lost_count[side] = Some(count);
            return Ok(());
        }
        if is_only_numbers(typed) && self.view.has_table_numbers(self.file, side) {
            let cause = format!("{} losses: the sheet's numbers begin with {TABLE_MARK}.", self.form.whose(side));
            return Err(Refusal::new(cause)
                .hint(format!("Write them so ({TABLE_MARK}1,{TABLE_MARK}4), or give the campaign's units by name.")));
        }
        let ticks = self.pick(side, typed, &unit_labels(self.view.setup(), force))?;
        self.form.tick(&mut self.slip, side, &ticks);
        Ok(())
    }

    /// An army that is only points loses so many of them, or the units that stood for them on the table.
    fn lost_from_a_pool(&mut self, side: Side, typed: &str) -> Result<(), Refusal> {
        let brought = self.file.battle.forces[side].points(self.view.setup());
        let units = self.table_army(side)?.units.len() as Points;
        match sum::read(typed) {
            Ok(lost) if lost > units => self.left(side, brought - sum::read_within(&lost.to_string(), &(0..=brought))?),
            Ok(lost @ 1..) if typed.trim().parse() == Ok(lost) => {
                let whose = self.form.whose(side);
                let cause = format!("{whose} losses: {lost} could be a number on the sheet, a count, or points.");
                Err(Refusal::new(cause).hint(format!(
                    "List the units that fell as the sheet numbers them ({TABLE_MARK}1,{TABLE_MARK}4), \
                     or give the points that are left instead."
                )))
            }
            _ => self.lost_on_the_table(side, typed),
        }
    }

    /// `T1, T4-6`, `2xWb`, or `T0` for none: units as the sheet has them.
    fn lost_on_the_table(&mut self, side: Side, typed: &str) -> Result<(), Refusal> {
        let army = self.table_army(side)?;
        let label = |unit: &TableUnit| Label {
            aliases: unit.troop.spellings().map(str::to_owned).collect(),
            ..Label::new(&unit.name).detail(if unit.general { "with the general" } else { "" })
        };
        let ticks = self.pick(side, &without_table_marks(typed), &army.units.iter().map(label).collect::<Vec<_>>())?;
        self.form.tick_on_the_table(&mut self.slip, side, &army, ticks);
        self.has_left[side] = self.slip.report.left[side].is_some();
        Ok(())
    }

    fn left(&mut self, side: Side, left: Points) -> Result<(), Refusal> {
        if !self.view.form(&self.file.battle).points {
            return Err(Refusal::new("These rules do not count the points left after this battle.")
                .hint("Give the units that were lost instead."));
        }
        self.form.check_left(&self.slip.report, side, left)?;
        if std::mem::replace(&mut self.has_left[side], true) {
            return Err(self.given_twice(side));
        }
        self.form.set_left(&mut self.slip, side, Some(left));
        Ok(())
    }
}

/// `2, 5-7`, but not `0`, which is none, nor `#2`, which is plainly a place on the campaign's roster.
fn is_only_numbers(typed: &str) -> bool {
    typed.contains(|it| ('1'..='9').contains(&it)) && !typed.contains(|it: char| it.is_alphabetic() || it == '#')
}

/// `T1, T4-T6` as `1, 4-6`. A T within a name stays.
fn without_table_marks(typed: &str) -> String {
    let is_mark = |at: usize, letter: char| {
        letter.eq_ignore_ascii_case(&TABLE_MARK)
            && typed[at + 1..].starts_with(|next: char| next.is_ascii_digit())
            && !typed[..at].ends_with(char::is_alphabetic)
    };
    typed.char_indices().filter(|&(at, letter)| !is_mark(at, letter)).map(|(_, letter)| letter).collect()
}
