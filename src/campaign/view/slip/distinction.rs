//! The line of a slip that names the unit that distinguished itself.

use indexmap::IndexMap;

use super::SlipForm;
use crate::campaign::{Slip, TABLE_MARK};
use crate::engine::{Label, pick_some, unit_labels};
use crate::model::{Refusal, Regiment, Side, name, words};
use crate::tabletop::{TableArmy, TableUnit};

pub const DISTINCTION: &str = "Which unit distinguished itself?";

/// A unit that the slip may name.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// As the slip keeps it.
    pub mark: (Side, String),
    /// "Mercia: Wolves of Hwicce (1st hearth troop)".
    pub label: String,
}

impl SlipForm<'_> {
    /// Side by side, those with names of their own first. There are none if no records are kept.
    pub fn candidates(&self) -> Vec<Candidate> {
        let of_side = |side: Side| {
            let mut regiments: Vec<&Regiment> = self.battle.forces[side].regiments.iter().collect();
            regiments.sort_by_key(|regiment| regiment.own_name().is_none());
            regiments.into_iter().map(move |regiment| self.candidate(side, regiment))
        };
        Side::BOTH.into_iter().flat_map(of_side).collect()
    }

    /// Those that the sheet lists, as it lists them, and the one that is chosen already.
    pub fn candidates_on_the_sheet(&self, is_chosen: impl Fn(&(Side, String)) -> bool) -> Vec<Candidate> {
        let game = self.staging.and_then(|(view, file)| Some((view, view.table_game(file).ok()?)));
        let of_side = |side: Side| {
            let own = self.candidates().into_iter().filter(|unit| unit.mark.0 == side);
            let Some((view, game)) = &game else { return own.collect() };
            if !view.is_converted(self.battle, side, &game.armies[side]) {
                return own.collect();
            }
            let mut listed = self.candidates_on_the_table(side, &game.armies[side]);
            let unlisted =
                own.filter(|unit| listed.iter().all(|it| it.mark != unit.mark)).find(|it| is_chosen(&it.mark));
            listed.extend(unlisted);
            listed
        };
        Side::BOTH.into_iter().flat_map::<Vec<_>, _>(of_side).collect()
    }

    /// "York: T1, T2. Household knights".
    fn candidates_on_the_table(&self, side: Side, army: &TableArmy) -> Vec<Candidate> {
        let mut parts: IndexMap<_, Vec<&TableUnit>> = IndexMap::new();
        for (unit, regiment) in army.units.iter().zip(army.regiments(&self.battle.forces[side])) {
            let Some(regiment) = regiment else { continue };
            parts.entry(regiment.roster_name(self.setup)).or_default().push(unit);
        }
        let candidate = |(name, units): (String, Vec<&TableUnit>)| {
            let numbers = Vec::from_iter(units.iter().map(|unit| format!("{TABLE_MARK}{}", unit.number))).join(", ");
            Candidate { label: format!("{}: {numbers}. {}", self.who(side).name, units[0].name), mark: (side, name) }
        };
        parts.into_iter().map(candidate).collect()
    }

    fn candidate(&self, side: Side, regiment: &Regiment) -> Candidate {
        let name = regiment.name(self.setup);
        let on_the_roster = regiment.roster_name(self.setup);
        let besides = if regiment.unit.is_some() && name != on_the_roster {
            format!(" ({on_the_roster})")
        } else {
            String::new()
        };
        Candidate { label: format!("{}: {name}{besides}", self.who(side).name), mark: (side, on_the_roster) }
    }

    pub(super) fn distinction_in_words(&self, slip: &Slip) -> Option<(String, String)> {
        let regiment = slip.report.distinguished_in(self.setup, self.battle)?;
        let unit = words::capitalised(&regiment.called(self.setup));
        Some((DISTINCTION.to_owned(), format!("{unit}, for {}.", self.setup.who(regiment.power))))
    }

    /// The unit of either side that has this name.
    pub(in crate::campaign) fn distinguish_by_name(&self, typed: &str) -> Result<(Side, String), Refusal> {
        let of_side = |side: Side| self.battle.forces[side].regiments.iter().map(move |regiment| (side, regiment));
        let regiments = || Side::BOTH.into_iter().flat_map(of_side);
        let is_called = |regiment: &Regiment| {
            [regiment.name(self.setup), regiment.roster_name(self.setup)]
                .iter()
                .any(|it| name::fold(it) == name::fold(typed))
        };
        let say_whose = "Give its side too, as POWER=UNIT, with its name or its number on the sheet.";
        match regiments().filter(|(_, regiment)| is_called(regiment)).collect::<Vec<_>>()[..] {
            [(side, regiment)] => Ok(self.candidate(side, regiment).mark),
            [] => {
                let names: Vec<String> = regiments().map(|(_, regiment)| regiment.name(self.setup)).collect();
                let unknown = name::unknown(typed, "a unit in this battle", names.iter().map(String::as_str));
                let is_near_miss = unknown.hint.as_ref().is_some_and(|hint| hint.ends_with('?'));
                Err(if is_near_miss { unknown } else { unknown.hint(say_whose) })
            }
            _ => Err(Refusal::new(format!("Both sides have a unit called {}.", words::quoted(typed))).hint(say_whose)),
        }
    }

    /// One of a side's units, by its name, its kind or its number on the roster.
    pub(in crate::campaign) fn distinguish_on_the_roster(
        &self,
        side: Side,
        typed: &str,
    ) -> Result<(Side, String), Refusal> {
        let force = &self.battle.forces[side];
        let of_the_pool = || force.regiments.iter().filter(|regiment| regiment.unit.is_none());
        let mut labels = unit_labels(self.setup, force);
        labels.extend(of_the_pool().map(|regiment| Label::new(regiment.name(self.setup))));
        let mut regiments = force.units().map(|unit| force.regiment_of(unit)).chain(of_the_pool().map(Some));
        self.one_of(side, regiments.nth(only(typed, &labels)?).flatten())
    }

    /// One of a side's units, by its number on the table.
    pub(in crate::campaign) fn distinguish_on_the_table(
        &self,
        side: Side,
        army: &TableArmy,
        typed: &str,
    ) -> Result<(Side, String), Refusal> {
        let labels: Vec<Label> = army.units.iter().map(|unit| Label::new(&unit.name)).collect();
        self.one_of(side, army.regiments(&self.battle.forces[side])[only(typed, &labels)?])
    }

    fn one_of(&self, side: Side, regiment: Option<&Regiment>) -> Result<(Side, String), Refusal> {
        regiment.map(|regiment| self.candidate(side, regiment).mark).ok_or_else(|| {
            let refusal = Refusal::new("That unit has no record of its own.");
            let names = words::either(self.battle.forces[side].regiments.iter().map(|it| it.name(self.setup)));
            if names.is_empty() { refusal } else { refusal.hint(format!("Choose from {names}.")) }
        })
    }
}

fn only(typed: &str, labels: &[Label]) -> Result<usize, Refusal> {
    match pick_some(typed, labels)?[..] {
        [at] => Ok(at),
        _ => Err(Refusal::new("A slip names one unit that distinguished itself, and no more.")),
    }
}
