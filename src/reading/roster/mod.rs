//! Rosters and price lists: typed into a scenario, or kept in a spreadsheet beside it.

mod line;
mod prices;
mod sheet;

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

pub use prices::Prices;

use self::line::{ListLine, every, marked};
use self::sheet::{ListKind, spreadsheet};
use super::{Located, OwnTroops, Reader, is_spreadsheet};
use crate::model::{KindId, Refusal, Setup, Unit, name, notation};

/// An army list as players type it, or the name of a spreadsheet.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Roster(Located<Lines>);

/// Text, or a YAML list of it.
#[derive(Clone, Debug, Default, JsonSchema)]
#[schemars(extend("type" = ["string", "array"]), inline)]
struct Lines(String);

impl Roster {
    /// Its units, one of them the general's. A power with a price list can have only what is on it.
    pub fn units(&self, reader: &Reader, setup: &mut Setup, prices: &[KindId]) -> Vec<Unit> {
        let Located { line, value: Lines(text) } = &self.0;
        let sheet = ListKind::Roster { has_price_list: !prices.is_empty() };
        let lines = if is_spreadsheet(text) || notation::is_file_name(text) {
            spreadsheet(reader, text, sheet)
        } else {
            typed(text, &reader.troops, setup, prices)
        };
        reader.faults.ok(*line, lines.and_then(|lines| units(lines, setup, prices))).unwrap_or_default()
    }

    /// The army list of a power that has only a price list.
    pub fn one_of_each(prices: &[KindId]) -> Vec<Unit> {
        prices.iter().enumerate().map(|(at, &kind)| Unit { number: 0, general: at == 0, ..Unit::of(kind) }).collect()
    }

    pub fn typed(text: &str) -> Self {
        Self(Located { line: 0, value: Lines(text.to_owned()) })
    }
}

fn units(lines: Vec<ListLine>, setup: &mut Setup, prices: &[KindId]) -> Result<Vec<Unit>, Refusal> {
    match lines.iter().map(|line| u64::from(line.count)).sum::<u64>() {
        0 => return Err(Refusal::new("The army has no units.")),
        units if units > u64::from(notation::MOST_UNITS) => {
            return Err(Refusal::new(format!(
                "The army has {units} units, past the limit of {}.",
                notation::MOST_UNITS
            )));
        }
        _ => {}
    }
    let mut units = Vec::new();
    let mut general = None;
    let fielded = lines.iter().filter(|line| line.count > 0);
    for (kind, line) in every(fielded.clone().map(|line| line.kind(setup, prices)))?.into_iter().zip(fielded) {
        general = general.or(line.general.then_some(units.len()));
        units.extend(std::iter::repeat_n(Unit { number: 0, ..Unit::of(kind) }, line.count as usize));
    }
    units[general.unwrap_or(0)].general = true;
    number_units(units.iter_mut());
    Ok(units)
}

/// Numbers units that must be told apart, kind by kind. The only one of its kind needs no number.
pub fn number_units<'a>(units: impl Iterator<Item = &'a mut Unit>) {
    let mut by_kind: HashMap<KindId, Vec<&mut Unit>> = HashMap::new();
    units.for_each(|unit| by_kind.entry(unit.kind).or_default().push(unit));
    for alike in by_kind.into_values() {
        let first = u32::from(alike.len() > 1);
        alike.into_iter().zip(first..).for_each(|(unit, number)| unit.number = number);
    }
}

/// By the price list's names if the first line uses one, and otherwise as players write any army list.
fn typed(text: &str, own: &OwnTroops, setup: &Setup, prices: &[KindId]) -> Result<Vec<ListLine>, Refusal> {
    let items = text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty());
    let priced: Vec<ListLine> = items.take(notation::MOST_UNITS as usize + 1).map(by_price_name).collect();
    let is_listed = |line: &ListLine| prices.iter().any(|&kind| name::same(&setup.kinds[kind].name, &line.name));
    if priced.iter().any(is_listed) {
        return Ok(priced);
    }
    let line = |item: notation::Item| {
        let notation::Item { count, troop, name, general, .. } = item;
        ListLine { name: name.unwrap_or_default(), troop: Some(troop), count, general, ..ListLine::default() }
    };
    Ok(own.read_list(text)?.items.into_iter().map(line).collect())
}

fn by_price_name(item: &str) -> ListLine {
    let (count, named) = name::counted(item);
    ListLine { count, ..marked(named) }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "This needs an army list.\nWrite it as 1xCv (Gen), 6xSp, 2xPs, with no colons.")]
        enum Written {
            Text(String),
            List(Vec<String>),
        }
        Ok(Self(match Written::deserialize(deserializer)? {
            Written::Text(text) => text,
            Written::List(lines) => lines.join("\n"),
        }))
    }
}
