//! An export made into a journal again. It is read a row at a time, so that a large one needs little memory.

use std::fmt;
use std::io::{BufReader, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rusqlite::types::Value as Cell;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::export::{CHECKSUM, FILES, FORMAT_KEY, Sum, TextFile};
use super::{FORMAT, Failure, Journal, Result, too_new};
use crate::model::{Action, Refusal};

impl Journal {
    /// Fills a journal that has no tables, in the export's own format. Gives the files that came with it.
    pub fn import(&self, export: impl Read) -> Result<Vec<TextFile>> {
        let mut import = Import { journal: self, sum: Sum::default(), files: Vec::new(), failure: None };
        let mut json = serde_json::Deserializer::from_reader(BufReader::new(export));
        self.lock()?;
        if let Err(error) = json.deserialize_map(&mut import).and_then(|()| json.end()) {
            return Err(import.failure.unwrap_or(Failure::Damaged(error.to_string())));
        }
        self.commit().map(|()| import.files)
    }

    fn insert(&self, table: &str, row: &Value) -> Result<()> {
        let all = self.db.prepare_cached(&format!("SELECT * FROM {table}"))?;
        let cells: Vec<Cell> = all.column_names().map(|column| imported(column, &row[column])).collect();
        let sql = format!("INSERT INTO {table} VALUES ({})", vec!["?"; cells.len()].join(", "));
        Ok(self.db.prepare_cached(&sql)?.execute(rusqlite::params_from_iter(cells)).map(drop)?)
    }
}

struct Import<'a> {
    journal: &'a Journal,
    sum: Sum,
    files: Vec<TextFile>,
    /// Why reading was stopped, which serde's own error cannot carry.
    failure: Option<Failure>,
}

impl Import<'_> {
    fn or_stop<T, E: Error>(&mut self, result: Result<T>) -> std::result::Result<T, E> {
        result.map_err(|failure| {
            self.failure = Some(failure);
            E::custom("stopped")
        })
    }

    /// Makes the tables of the export's format, and gives their names.
    fn begin(&self, format: Option<i64>) -> Result<Vec<String>> {
        match format {
            Some(format) if format > i64::from(FORMAT) => Err(too_new(format).into()),
            Some(format @ 1..) => {
                (1..=format as i32).try_for_each(|format| self.journal.add_tables_of(format))?;
                self.journal.tables()
            }
            _ => Err(Refusal::new("This is not an exported campaign.").action(Action::Export).into()),
        }
    }

    fn take(&mut self, list: &str, row: &Value) -> Result<()> {
        self.sum.add(row);
        if list != FILES {
            return self.journal.insert(list, row);
        }
        let text = |key: &str| row[key].as_str().unwrap_or_default().to_owned();
        self.files.push((text("name"), text("text")));
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Import<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an exported campaign")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        let is_an_export = map.next_key::<String>()?.is_some_and(|key| key == FORMAT_KEY);
        let format = if is_an_export { map.next_value::<Value>()?.as_i64() } else { None };
        let tables = self.or_stop(self.begin(format))?;
        while let Some(key) = map.next_key::<String>()? {
            if key == CHECKSUM && map.next_value::<String>()? == self.sum.0 {
                return Ok(());
            }
            if key != FILES && !tables.contains(&key) {
                break;
            }
            map.next_value_seed(Rows { import: self, list: &key })?;
        }
        self.or_stop(Err(Failure::Damaged("it does not match its checksum".to_owned())))
    }
}

/// One table's rows, or the files.
struct Rows<'a, 'j> {
    import: &'a mut Import<'j>,
    list: &'a str,
}

impl<'de> DeserializeSeed<'de> for Rows<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> std::result::Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Rows<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> std::result::Result<(), A::Error> {
        while let Some(row) = rows.next_element::<Value>()? {
            let taken = self.import.take(self.list, &row);
            self.import.or_stop(taken)?;
        }
        Ok(())
    }
}

fn imported(column: &str, value: &Value) -> Cell {
    match value {
        Value::Null => Cell::Null,
        Value::Number(number) => number.as_i64().map_or(Cell::Null, Cell::Integer),
        Value::String(text) if column == "bytes" => STANDARD.decode(text).map_or(Cell::Null, Cell::Blob),
        Value::String(text) => Cell::Text(text.clone()),
        nested => Cell::Text(nested.to_string()),
    }
}
