//! Rosters and price lists: typed into a scenario, or kept in a spreadsheet beside it.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor, value::MapAccessDeserializer};

use super::{Column, Located, OwnTroops, Parsed, Reader, Row, Within, is_spreadsheet, read_spreadsheet};
use crate::model::{
    KindId, MOST_POINTS, Points, Quality, Refusal, Setup, Troop, Unit, UnitKind, name, notation, sum, words,
};

const COLUMNS: [Column; 6] = [
    &["name", "unit", "unit name", "units", "description"],
    &["troop", "type", "troop type", "troops", "unit type", "counts as"],
    &["quality", "class", "grade"],
    &["cost", "points", "price", "pts", "points value", "unit cost", "cost each", "points each", "points per unit"],
    &["count", "qty", "quantity", "how many"],
    &["number", "no"],
];
const COST: usize = 3;
const COUNT: usize = 4;
const NUMBER: usize = 5;
const FAULTS_SHOWN: usize = 10;

/// An army list as players type it, or the name of a CSV file.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Roster(Located<Lines>);

/// Kinds of unit by name, or the name of a CSV file.
#[derive(Clone, Debug, JsonSchema)]
#[serde(untagged)]
pub enum Prices {
    File(String),
    Listed(IndexMap<String, Price>),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Price {
    troop: Option<Located<String>>,
    quality: Option<Parsed<Quality>>,
    cost: Option<Within<1, 1_000_000_000>>,
}

/// Text, or a YAML list of it.
#[derive(Clone, Debug, Default, JsonSchema)]
#[schemars(extend("type" = ["string", "array"]), inline)]
struct Lines(String);

/// A line of a roster or price list, with whatever it says of its kind of unit.
#[derive(Default)]
struct Line {
    name: String,
    troop: Option<Troop>,
    quality: Option<Quality>,
    cost: Option<Points>,
    count: u32,
    general: bool,
    /// Its file and line, if it is a spreadsheet's.
    place: Option<String>,
}

impl Roster {
    /// Its units, one of them the general's. A power with a price list can have only what is on it.
    pub fn units(&self, reader: &Reader, setup: &mut Setup, prices: &[KindId]) -> Vec<Unit> {
        let Located { line, value: Lines(text) } = &self.0;
        let sheet = Sheet::Roster { has_price_list: !prices.is_empty() };
        let lines = if is_spreadsheet(text) {
            spreadsheet(reader, text, sheet)
        } else {
            typed(text, &reader.troops, setup, prices)
        };
        reader.faults.ok(*line, lines.and_then(|lines| units(lines, setup, prices))).unwrap_or_default()
    }

    /// The army list of a power that has only a price list.
    pub fn one_of_each(prices: &[KindId]) -> Vec<Unit> {
        prices.iter().enumerate().map(|(at, &kind)| Unit { kind, number: 0, general: at == 0 }).collect()
    }

    pub fn typed(text: &str) -> Self {
        Self(Located { line: 0, value: Lines(text.to_owned()) })
    }
}

impl Prices {
    pub fn kinds(&self, reader: &Reader, setup: &mut Setup) -> Result<Vec<KindId>, Refusal> {
        let lines = match self {
            Self::File(file) => spreadsheet(reader, file, Sheet::PriceList)?,
            Self::Listed(prices) => prices.iter().map(|(name, price)| price.line(name, reader)).collect(),
        };
        let mut names = HashSet::new();
        every(lines.iter().map(|line| {
            let kind = line.kind(setup, &[])?;
            let name = &setup.kinds[kind].name;
            let twice = || line.fault(Refusal::new(format!("{} is on the price list twice.", words::quoted(name))));
            names.insert(name::fold(name)).then_some(kind).ok_or_else(twice)
        }))
    }
}

impl Price {
    /// An unknown troop type is a fault, but reading goes on, to find the others.
    fn line(&self, name: &str, reader: &Reader) -> Line {
        let (quality, cost) = (self.quality.map(|quality| quality.0), self.cost.map(|cost| cost.0.into()));
        let troop = match &self.troop {
            Some(typed) => {
                Some(reader.faults.ok(typed.line, reader.troops.troop(&typed.value)).unwrap_or(Troop::Spears))
            }
            None => reader.troops.named_in(name),
        };
        Line { name: name.to_owned(), troop, quality, cost, ..Line::default() }
    }
}

impl Line {
    fn kind(&self, setup: &mut Setup, prices: &[KindId]) -> Result<KindId, Refusal> {
        let kind = if prices.is_empty() { self.own_kind() } else { self.listed_kind(setup, prices) };
        let kind = kind.map_err(|refusal| self.fault(refusal))?;
        let (name, quality) = (words::clipped(&kind.name, 80), self.quality.unwrap_or(kind.quality));
        Ok(setup.kind(UnitKind { name, quality, ..kind }))
    }

    /// The kind that the line itself describes.
    fn own_kind(&self) -> Result<UnitKind, Refusal> {
        let troop = self.troop.or_else(|| troop_named_in(&self.name)).ok_or_else(|| {
            Refusal::new(format!("{} has no troop type.", words::quoted(&self.name)))
                .hint("Give it one, such as spears, cavalry or Ps.")
        })?;
        let plain = UnitKind::plain(troop);
        let name = if self.name.is_empty() { plain.name } else { self.name.clone() };
        Ok(UnitKind { name, cost: self.cost.unwrap_or(plain.cost), ..plain })
    }

    /// By its name or, if that is only a troop type, the first of that type.
    fn listed_kind(&self, setup: &Setup, prices: &[KindId]) -> Result<UnitKind, Refusal> {
        let mut listed = prices.iter().map(|&kind| &setup.kinds[kind]);
        let bare_troop = if self.name.is_empty() { self.troop } else { notation::troop(&self.name) };
        let by_name = name::find(&self.name, "on the price list", listed.clone().map(|kind| (kind, &*kind.name)));
        let kind = match (by_name, bare_troop.map(|troop| self.troop.unwrap_or(troop))) {
            (Err(_), Some(troop)) => (listed.find(|kind| kind.troop == troop))
                .ok_or_else(|| Refusal::new(format!("The price list has no {}.", troop.words())))?,
            (by_name, _) => by_name?,
        };
        // A roster may repeat the price, for one unit or for the whole row.
        match self.cost.filter(|&cost| cost != kind.cost && cost != kind.cost * Points::from(self.count)) {
            None => Ok(kind.clone()),
            Some(cost) => {
                let cause = format!("{} costs {} on the price list, not {cost}.", words::quoted(&kind.name), kind.cost);
                Err(Refusal::new(cause).hint("Make them agree, or leave the roster's costs out."))
            }
        }
    }

    fn fault(&self, refusal: Refusal) -> Refusal {
        match &self.place {
            Some(place) => placed(place, refusal),
            None => refusal,
        }
    }
}

/// The one troop type that a name such as "Libyan spearmen" speaks of.
fn troop_named_in(name: &str) -> Option<Troop> {
    let list = notation::read(&format!("1 x {name}")).ok();
    let only = list.filter(|list| list.items.len() == 1 && list.items[0].alternatives.is_empty());
    notation::troop(name).or(only.map(|list| list.items[0].troop))
}

fn units(lines: Vec<Line>, setup: &mut Setup, prices: &[KindId]) -> Result<Vec<Unit>, Refusal> {
    match lines.iter().map(|line| u64::from(line.count)).sum::<u64>() {
        0 => return Err(Refusal::new("The army has no units.")),
        units if units > notation::MOST_UNITS.into() => {
            return Err(Refusal::new(format!(
                "The army has {units} units, past the limit of {}.",
                notation::MOST_UNITS
            )));
        }
        _ => {}
    }
    let (mut units, mut general) = (Vec::new(), None);
    let fielded = lines.iter().filter(|line| line.count > 0);
    for (kind, line) in every(fielded.clone().map(|line| line.kind(setup, prices)))?.into_iter().zip(fielded) {
        general = general.or(line.general.then_some(units.len()));
        units.extend(std::iter::repeat_n(Unit { kind, number: 0, general: false }, line.count as usize));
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
fn typed(text: &str, own: &OwnTroops, setup: &Setup, prices: &[KindId]) -> Result<Vec<Line>, Refusal> {
    let items = text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty());
    let priced: Vec<Line> = items.take(notation::MOST_UNITS as usize + 1).map(by_price_name).collect();
    let is_listed =
        |line: &Line| prices.iter().any(|&kind| name::fold(&setup.kinds[kind].name) == name::fold(&line.name));
    if priced.iter().any(is_listed) {
        return Ok(priced);
    }
    let line = |item: notation::Item| {
        let notation::Item { count, troop, name, general, .. } = item;
        Line { name: name.unwrap_or_default(), troop: Some(troop), count, general, ..Line::default() }
    };
    Ok(own.read_list(text)?.into_iter().map(line).collect())
}

fn by_price_name(item: &str) -> Line {
    let (count, named) = name::counted(item);
    Line { count, ..marked(named) }
}

/// A name, less any mark that makes it the general's unit.
fn marked(named: &str) -> Line {
    let is_mark = |mark: &str| ["gen", "general", "cinc", "c in c"].contains(&name::fold(mark).as_str());
    let marked = named.strip_suffix(')').and_then(|open| open.rsplit_once('(')).filter(|(_, mark)| is_mark(mark));
    let name = marked.map_or(named, |(name, _)| name.trim()).to_owned();
    Line { name, general: marked.is_some(), ..Line::default() }
}

/// What a spreadsheet is read as, which decides the columns that every row must fill.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sheet {
    PriceList,
    Roster { has_price_list: bool },
}

fn spreadsheet(reader: &Reader, file: &str, sheet: Sheet) -> Result<Vec<Line>, Refusal> {
    let text = reader.attachments.text(file)?;
    let mut rows = read_spreadsheet(&text, COLUMNS).map_err(|refusal| placed(file, refusal))?;
    if rows.is_empty() {
        return Err(Refusal::new(format!("{file} has nothing under its headings.")));
    }
    if sheet == Sheet::PriceList {
        rows.iter_mut().for_each(|row| row.cells[COUNT].clear());
    } else if !is_used(&rows, COUNT) {
        count_by_number(&mut rows).map_err(|refusal| placed(file, refusal))?;
    }
    let (needs_cost, needs_count) =
        (is_used(&rows, COST) && sheet != Sheet::Roster { has_price_list: true }, is_used(&rows, COUNT));
    every(rows.into_iter().map(|row| {
        let place = format!("{file}, line {}", row.line);
        let line =
            row_line(row.cells, &reader.troops, needs_cost, needs_count).map_err(|refusal| placed(&place, refusal))?;
        Ok(Line { place: Some(place), ..line })
    }))
}

fn is_used(rows: &[Row<6>], column: usize) -> bool {
    rows.iter().any(|row| !row.cells[column].is_empty())
}

/// A column headed "No." gives the counts, unless it may only be numbering the rows.
fn count_by_number(rows: &mut [Row<6>]) -> Result<(), Refusal> {
    if rows.len() > 2 && rows.iter().zip(1..).all(|(row, number)| row.cells[NUMBER].parse() == Ok(number)) {
        return Err(Refusal::new("Its numbers run 1, 2, 3, so they could count either the units or the rows.")
            .hint("Head the column “Count” if it counts units, or “Row” if it does not."));
    }
    rows.iter_mut().for_each(|row| row.cells.swap(COUNT, NUMBER));
    Ok(())
}

fn row_line(cells: [String; 6], own: &OwnTroops, needs_cost: bool, needs_count: bool) -> Result<Line, Refusal> {
    fn given<T>(cell: &str, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Result<Option<T>, Refusal> {
        (!cell.is_empty()).then(|| read(cell)).transpose()
    }
    let [name, troop, quality, cost, count, _] = cells;
    if name.is_empty() && troop.is_empty() || name.parse::<u32>().is_ok() {
        return Err(Refusal::new("The row names no unit.").hint("Put the unit's name under “Name”."));
    }
    for (is_needed, cell, what) in [(needs_cost, &cost, "cost"), (needs_count, &count, "count")] {
        if is_needed && cell.is_empty() {
            return Err(Refusal::new(format!("{} has no {what}, though other rows do.", words::quoted(&name)))
                .hint("Fill it in. If the row is only a heading, start it with “# ”."));
        }
    }
    Ok(Line {
        troop: given(&troop, |typed| own.troop(typed))?.or_else(|| own.named_in(&name)),
        quality: given(&quality, str::parse)?,
        cost: given(&cost, |cell| whole_number(cell, "cost", 1..=MOST_POINTS))?,
        count: given(&count, |cell| whole_number(cell, "count", 0..=notation::MOST_UNITS.into()))?.unwrap_or(1) as u32,
        ..marked(&name)
    })
}

/// Takes 25 as cells are formatted, too: 25.00, 25,0 or 25 pts. A range such as 4-2 is no sum.
fn whole_number(cell: &str, what: &str, range: RangeInclusive<Points>) -> Result<Points, Refusal> {
    let plain = deunicode::deunicode(cell).to_lowercase();
    let without = |text: &'_ str, ends: &[&str]| {
        ends.iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text).trim().to_owned()
    };
    let number = without(&plain, &["points", "point", "pts.", "pts", "pt", "gold", "units", "unit", "x"]);
    let read = sum::read_within(&without(&number, &[".0", ",0", ".00", ",00"]), &range);
    read.ok().filter(|_| !number.contains('-')).ok_or_else(|| {
        Refusal::new(format!("{} is not a {what}.", words::quoted(cell))).hint(format!(
            "Give one whole number, from {} to {}.",
            range.start(),
            range.end()
        ))
    })
}

fn placed(place: &str, refusal: Refusal) -> Refusal {
    Refusal { cause: format!("{place}: {}", refusal.cause), ..refusal }
}

/// Every value, or else the first few faults together, so that a file can be mended in one go.
fn every<T>(results: impl Iterator<Item = Result<T, Refusal>>) -> Result<Vec<T>, Refusal> {
    let mut values = Vec::new();
    let faults = results.filter_map(|result| result.map(|value| values.push(value)).err());
    let merged = faults.take(FAULTS_SHOWN).reduce(|first, next| {
        let hint = first.hint.filter(|hint| Some(hint) != next.hint.as_ref());
        let hint = hint.map(|hint| format!(" {hint}")).unwrap_or_default();
        Refusal { cause: format!("{}{hint}\n  {}", first.cause, next.cause), ..next }
    });
    merged.map_or(Ok(values), Err)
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

impl<'de> Deserialize<'de> for Prices {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FileOrList)
    }
}

/// An untagged enum would lose the lines of a list's faults.
struct FileOrList;

impl<'de> Visitor<'de> for FileOrList {
    type Value = Prices;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a CSV file's name, or lines such as “Spearmen: { troop: spears, cost: 23 }”")
    }

    fn visit_str<E>(self, file: &str) -> Result<Prices, E> {
        Ok(Prices::File(file.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Prices, A::Error> {
        IndexMap::deserialize(MapAccessDeserializer::new(map)).map(Prices::Listed)
    }
}
