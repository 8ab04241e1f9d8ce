//! A collection as a file that a player can edit.

use std::collections::BTreeMap;
use std::fmt;

use indexmap::IndexMap;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Collection, pieces};
use crate::model::Refusal;
use crate::reading::{self, Faults, Located};
use crate::tabletop::{Length, Size};

#[derive(Deserialize)]
struct File {
    table: Option<Size>,
    frontage: Option<Located<Length>>,
    #[serde(default)]
    armies: IndexMap<String, Located<Lines>>,
    terrain: Option<Located<Lines>>,
}

impl Collection {
    pub fn read(file: &str, text: &str) -> Result<Self, Refusal> {
        let mut collection = Self::default();
        reading::from_yaml(file, text, |file: &File, faults| collection = file.collection(faults))?;
        Ok(collection)
    }

    /// The text of a file that reads back as this collection, with comments that say how to change it.
    pub fn write(&self) -> String {
        let setting = |key: &str, value: Option<String>, example: &str| match value {
            Some(value) => format!("{key}: {value}"),
            None => format!("# {key}: {example}"),
        };
        let armies: String = self.armies.iter().map(|army| written_army(&army.name, &army.typed)).collect();
        let terrain = self.terrain.as_ref().map(|pieces| {
            let lines = pieces.iter().map(|(feature, count)| format!("\n  {}: {count}", feature.name()));
            if pieces.is_empty() { "none".to_owned() } else { lines.collect() }
        });
        [
            "# What you own. Battle sheets use only this. Whatever you leave out sets no limit.",
            "\n# Your table, such as 600 mm, 120 x 90 cm or 6x4 ft.",
            &setting("table", self.table.map(|table| table.to_string()), "600 mm"),
            "\n# The width of one unit, if it is not the usual one for your rule set.",
            &setting("frontage", self.frontage.map(|frontage| frontage.to_string()), "60 mm"),
            "\n# Each army's name, and all its elements or units, such as Gauls: 2xCv, 8xWb, 2xPs",
            &format!("armies:{armies}"),
            "\n# How many you have of each kind of terrain.",
            &setting("terrain", terrain, "2 woods, 2 hills, a village and a river").replace(" \n", "\n"),
            "",
        ]
        .join("\n")
    }
}

fn written_army(name: &str, typed: &str) -> String {
    let lines: Vec<String> = typed.replace("\r\n", "\n").split(['\n', '\r', '\u{2028}']).map(scalar).collect();
    match &lines[..] {
        [line] => format!("\n  {}: {line}", scalar(name)),
        _ => format!("\n  {}:\n    - {}", scalar(name), lines.join("\n    - ")),
    }
}

/// In quotes, unless YAML is sure to take it as it stands.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || " ,()/'".contains(c))
        && text.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !["null", "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
        && !text.starts_with('0');
    let printable = text.replace(|c: char| c.is_control() && c != '\t' || c == '\u{feff}', " ");
    if is_plain { printable } else { serde_json::Value::from(printable).to_string() }
}

impl File {
    fn collection(&self, faults: &Faults) -> Collection {
        let mut collection = Collection { table: self.table, ..Collection::default() };
        if let Some(Located { line, value }) = self.frontage {
            collection.frontage = faults.ok(line, Collection::checked_frontage(value));
        }
        for (name, lines) in self.armies.iter().take(Collection::MOST_ARMIES + 1) {
            let typed: Vec<&str> = lines.value.0.iter().map(|line| &line.value[..]).collect();
            if let Err(refusal) = collection.add_army(name, &typed.join("\n")) {
                faults.at(lines.value.line_at_fault(&refusal).unwrap_or(lines.line), refusal);
            }
        }
        collection.terrain = self.terrain.as_ref().map(|terrain| {
            let mut owned = BTreeMap::new();
            for Located { line, value } in &terrain.value.0 {
                let found = faults.ok(terrain.line.max(*line), Collection::read_terrain(value));
                found.into_iter().flatten().for_each(|(feature, count)| pieces::add(&mut owned, feature, count));
            }
            owned
        });
        collection
    }
}

/// Text, however it is laid out: on one line, as a list, or as keys with counts. Line 0 is that of its key.
struct Lines(Vec<Located<String>>);

impl Lines {
    /// The line that holds what a refusal quotes.
    fn line_at_fault(&self, refusal: &Refusal) -> Option<u32> {
        let quoted = refusal.cause.split(['“', '”']).nth(1)?;
        self.0.iter().find(|line| line.line > 0 && line.value.contains(quoted)).map(|line| line.line)
    }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Lines {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_unit<E: Error>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self(vec![Located { line: 0, value: text.to_owned() }]))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(Located { line, value: Self(lines) }) = list.next_element()? {
            self.0.extend(lines.into_iter().map(|inner| Located { line: inner.line.max(line), ..inner }));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, Located { line, value })) = map.next_entry::<String, Located<Option<String>>>()? {
            self.0.push(Located { line, value: format!("{key}: {}", value.unwrap_or_default()) });
        }
        Ok(self)
    }
}
