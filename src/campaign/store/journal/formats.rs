//! The numbers of the formats that a journal is in, and rewriting its JSON for a later one.

use rusqlite::params;
use serde_json::Value;

use super::{FORMAT, Journal, Result, checksum};

/// The tables that each format adds.
const SCHEMAS: [&str; FORMAT as usize] = [include_str!("format_1.sql"), include_str!("format_2.sql")];

/// A column that holds JSON.
#[derive(Clone, Copy)]
pub enum Stored {
    Charter,
    /// A game at the start of an open step.
    Position,
    /// A game at the end of a turn.
    TurnEnd,
    SavedState,
}

impl Stored {
    /// Its table, its column, and the columns that the row's checksum covers.
    fn place(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Charter => ("charters", "charter", &["charter"]),
            Self::Position => ("positions", "game", &["game", "rest"]),
            Self::TurnEnd => ("turn_ends", "game", &[]),
            Self::SavedState => ("positions", "rest", &["game", "rest"]),
        }
    }
}

impl Journal {
    pub fn format(&self) -> Result<i32> {
        Ok(self.db.pragma_query_value(None, "user_version", |row| row.get(0))?)
    }

    /// Makes a format's new tables, and gives the journal that number.
    pub fn add_tables_of(&self, format: i32) -> Result<()> {
        self.db.execute_batch(SCHEMAS[format as usize - 1])?;
        Ok(self.db.pragma_update(None, "user_version", format)?)
    }

    /// In the order in which they were made.
    pub fn tables(&self) -> Result<Vec<String>> {
        let mut query = self.db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")?;
        Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// The module and the extras that have stored anything, each with its format.
    pub fn part_formats(&self) -> Result<Vec<(String, u32)>> {
        let mut query = self.db.prepare("SELECT part, format FROM formats")?;
        Ok(query.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn set_part_format(&self, part: &str, format: u32) -> Result<()> {
        self.db.execute("INSERT OR REPLACE INTO formats VALUES (?, ?)", params![part, format])?;
        Ok(())
    }

    /// Changes one column of every row, undone ones included. A damaged row is left as it is, to be found later.
    pub fn rewrite(&self, stored: Stored, mut change: impl FnMut(&mut Value)) -> Result<()> {
        self.rewrite_rows(stored, |_, json| change(json))
    }

    /// The same, with each row's id. For a saved state, that is its command's.
    pub fn rewrite_rows(&self, stored: Stored, mut change: impl FnMut(i64, &mut Value)) -> Result<()> {
        let (table, column, covered) = stored.place();
        let mut rows = self.db.prepare(&format!("SELECT rowid FROM {table}"))?;
        let rows: Vec<i64> = rows.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        for row in rows {
            let read = |column: &str| -> Result<String> {
                let mut query = self.db.prepare_cached(&format!("SELECT {column} FROM {table} WHERE rowid = ?"))?;
                Ok(query.query_row([row], |row| row.get(0))?)
            };
            let write = |column: &str, text: &str| -> Result<()> {
                let sql = format!("UPDATE {table} SET {column} = ? WHERE rowid = ?");
                Ok(self.db.prepare_cached(&sql)?.execute(params![text, row]).map(drop)?)
            };
            let sum = || -> Result<String> {
                let texts = covered.iter().map(|column| read(column)).collect::<Result<Vec<_>>>()?;
                Ok(checksum(&texts.iter().map(String::as_str).collect::<Vec<_>>()))
            };
            let is_sound = covered.is_empty() || sum()? == read("checksum")?;
            let Some(mut json) = serde_json::from_str::<Value>(&read(column)?).ok().filter(|_| is_sound) else {
                continue;
            };
            change(row, &mut json);
            write(column, &json.to_string())?;
            if !covered.is_empty() {
                write("checksum", &sum()?)?;
            }
        }
        Ok(())
    }
}
