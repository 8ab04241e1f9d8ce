//! Rosters and price lists: typed into a scenario, or kept in a spreadsheet beside it.

use std::collections::HashMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor, value::MapAccessDeserializer};

use super::{Column, Located, Parsed, Reader, Within, read_spreadsheet};
use crate::model::{KindId, Quality, Refusal, Setup, Troop, Unit, UnitKind, name, notation, sum, words};

const COLUMNS: [Column; 5] = [
    &["name", "unit", "unit name", "units", "description"],
    &["troop", "type", "troop type", "troops", "unit type", "counts as"],
    &["quality", "class", "grade"],
    &["cost", "points", "price", "pts", "points value", "unit cost"],
    &["count", "number", "qty", "quantity", "no", "how many"],
];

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
    troop: Parsed<Troop>,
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
    cost: Option<i64>,
    count: u32,
    general: bool,
}

impl Roster {
    /// Its units, one of them the general's. A power with a price list can have only what is on it.
    pub fn units(&self, reader: &Reader, setup: &mut Setup, prices: &[KindId]) -> Vec<Unit> {
        let Located { line, value: Lines(text) } = &self.0;
        let lines = if is_spreadsheet(text) { spreadsheet(reader, text) } else { typed(text, setup, prices) };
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
            Self::File(file) => spreadsheet(reader, file)?,
            Self::Listed(prices) => prices.iter().map(|(name, price)| price.line(name)).collect(),
        };
        let mut names = HashMap::new();
        let kind = |line: Line| match names.insert(name::fold(&line.name), ()) {
            Some(()) => Err(Refusal::new(format!("{} is on the price list twice.", words::quoted(&line.name)))),
            None => line.kind(setup, &[]),
        };
        lines.into_iter().map(kind).collect()
    }
}

impl Price {
    fn line(&self, name: &str) -> Line {
        let (quality, cost) = (self.quality.map(|quality| quality.0), self.cost.map(|cost| cost.0.into()));
        Line { name: name.to_owned(), troop: Some(self.troop.0), quality, cost, ..Line::default() }
    }
}

impl Line {
    fn kind(&self, setup: &mut Setup, prices: &[KindId]) -> Result<KindId, Refusal> {
        let listed = prices.iter().map(|&kind| (kind, &setup.kinds[kind]));
        let troop = self.troop.or_else(|| notation::troop(&self.name));
        let by_name =
            name::find(&self.name, "on the price list", listed.clone().map(|(id, kind)| (id, kind.name.as_str())));
        let unnamed = self.name.is_empty() || notation::troop(&self.name).is_some();
        let base = match (by_name, troop) {
            (Ok(kind), _) => setup.kinds[kind].clone(),
            (_, Some(troop)) if prices.is_empty() || self.cost.is_some() => {
                let plain = UnitKind::plain(troop);
                UnitKind { name: if self.name.is_empty() { plain.name } else { self.name.clone() }, ..plain }
            }
            (_, Some(troop)) if unnamed => {
                let first = listed.map(|(_, kind)| kind).find(|kind| kind.troop == troop).cloned();
                first.ok_or_else(|| Refusal::new(format!("The price list has no {}.", troop.words())))?
            }
            (_, None) if prices.is_empty() => {
                return Err(Refusal::new(format!("{} has no troop type.", words::quoted(&self.name)))
                    .hint("Give it one, such as spears, cavalry or Ps."));
            }
            (Err(unknown), _) => return Err(unknown),
        };
        let (quality, cost) = (self.quality.unwrap_or(base.quality), self.cost.unwrap_or(base.cost));
        Ok(setup.kind(UnitKind { name: words::clipped(&base.name, 80), quality, cost, ..base }))
    }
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
    for line in lines.iter().filter(|line| line.count > 0) {
        general = general.or(line.general.then_some(units.len()));
        let unit = Unit { kind: line.kind(setup, prices)?, number: 0, general: false };
        units.extend(std::iter::repeat_n(unit, line.count as usize));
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

fn is_spreadsheet(text: &str) -> bool {
    [".csv", ".tsv"].iter().any(|extension| text.to_lowercase().ends_with(extension))
}

/// By the price list's names if the first line uses one, and otherwise as players write any army list.
fn typed(text: &str, setup: &Setup, prices: &[KindId]) -> Result<Vec<Line>, Refusal> {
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
    Ok(notation::read(text)?.items.into_iter().map(line).collect())
}

fn by_price_name(item: &str) -> Line {
    let (count, named) = name::counted(item);
    let is_mark = |mark: &str| ["gen", "general", "cinc", "c in c"].contains(&name::fold(mark).as_str());
    let marked = named.strip_suffix(')').and_then(|open| open.rsplit_once('(')).filter(|(_, mark)| is_mark(mark));
    Line {
        name: marked.map_or(named, |(name, _)| name.trim()).to_owned(),
        count,
        general: marked.is_some(),
        ..Line::default()
    }
}

fn spreadsheet(reader: &Reader, file: &str) -> Result<Vec<Line>, Refusal> {
    let within =
        |place: String| move |refusal: Refusal| Refusal { cause: format!("{place}: {}", refusal.cause), ..refusal };
    let rows = read_spreadsheet(&reader.attachments.text(file)?, COLUMNS).map_err(within(file.to_owned()))?;
    if rows.is_empty() {
        return Err(Refusal::new(format!("{file} has nothing under its headings.")));
    }
    rows.into_iter().map(|row| row_line(row.cells).map_err(within(format!("{file}, line {}", row.line)))).collect()
}

fn row_line([name, troop, quality, cost, count]: [String; 5]) -> Result<Line, Refusal> {
    fn given<T>(cell: &str, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Result<Option<T>, Refusal> {
        (!cell.is_empty()).then(|| read(cell)).transpose()
    }
    // A cell formatted with decimals: 25.00, or 25,0.
    let whole = |cell: &str, range| {
        let bare = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
        sum::read_within(bare.unwrap_or(cell), &range)
    };
    if name.is_empty() && troop.is_empty() {
        return Err(Refusal::new("The row names no unit."));
    }
    let marked = by_price_name(&format!("1 x {name}"));
    Ok(Line {
        troop: given(&troop, str::parse)?,
        quality: given(&quality, str::parse)?,
        cost: given(&cost, |cell| whole(cell, 1..=crate::model::MOST_POINTS))?,
        count: given(&count, |cell| whole(cell, 0..=notation::MOST_UNITS.into()))?.unwrap_or(1) as u32,
        ..marked
    })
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
