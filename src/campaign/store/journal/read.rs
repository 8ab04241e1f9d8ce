//! Reading the journal. Only the live line of history is seen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rusqlite::{OptionalExtension, params};
use serde::de::DeserializeOwned;

use super::{Failure, Journal, Result, checksum};
use crate::model::Turn;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub id: i64,
    /// The command that it carries on from.
    pub parent: Option<i64>,
    /// The head when it was given, which undo goes back to. It is the parent, except for a correction.
    pub previous: Option<i64>,
    pub at: String,
    pub summary: String,
    pub charter: i64,
    pub turn: Turn,
    /// How many events the journal holds up to and including it.
    pub events: u32,
    /// How many events there were to see before it.
    pub events_seen: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Event,
    Entry,
    Battle,
    /// An index of battles' names: its number is a hash of the name, and its body the battle's number.
    Name,
    /// A turning point in a character's life: its number is his id.
    Milestone,
    /// The owners, wars and scores at a turn's end.
    Summary,
}

impl RecordKind {
    pub(super) fn name(self) -> &'static str {
        ["event", "entry", "battle", "name", "milestone", "summary"][self as usize]
    }
}

/// Which records: by their turns, or by their public numbers.
#[derive(Clone, Debug)]
pub enum Span {
    Turns(RangeInclusive<Turn>),
    Numbers(RangeInclusive<u32>),
}

impl Span {
    pub const ALL: Self = Self::Turns(0..=Turn::MAX);

    pub fn contains<T>(&self, row: &Row<T>) -> bool {
        match self {
            Self::Turns(turns) => turns.contains(&row.turn),
            Self::Numbers(numbers) => numbers.contains(&row.number),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<T> {
    pub turn: Turn,
    /// An event's or a battle's public number; 0 for a ledger entry.
    pub number: u32,
    pub body: T,
}

const COMMANDS: &str = "SELECT id, parent, previous, at, summary, charter, turn, events, events_seen FROM commands";

impl Journal {
    fn commands(&self, which: &str, values: impl rusqlite::Params) -> Result<Vec<Command>> {
        let mut query = self.db.prepare_cached(&format!("{COMMANDS} {which}"))?;
        let rows = query.query_map(values, |row| {
            let (id, parent, previous, at, summary, charter, turn, events, events_seen) = row.try_into()?;
            Ok(Command { id, parent, previous, at, summary, charter, turn, events, events_seen })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    pub fn head(&self) -> Result<Command> {
        let head = self.commands("WHERE live ORDER BY id DESC LIMIT 1", [])?.pop();
        head.ok_or_else(|| Failure::Damaged("it holds no campaign".to_owned()))
    }

    /// The live line, from the start of the campaign.
    pub fn line(&self) -> Result<Vec<Command>> {
        self.commands("WHERE live ORDER BY id", [])
    }

    /// Undone and corrected ones too, by id.
    pub fn all_commands(&self) -> Result<BTreeMap<i64, Command>> {
        Ok(self.commands("", [])?.into_iter().map(|command| (command.id, command)).collect())
    }

    /// What a command left in place besides the saved game.
    pub fn saved_state<T: DeserializeOwned>(&self, command: i64) -> Result<T> {
        let rest: String = self
            .db
            .prepare_cached("SELECT rest FROM positions WHERE command = ?")?
            .query_row([command], |row| row.get(0))?;
        Ok(serde_json::from_str(&rest)?)
    }

    /// The scenario's text that a charter was read from.
    pub fn source(&self, charter: i64) -> Result<String> {
        Ok(self.db.query_row("SELECT source FROM charters WHERE id = ?", [charter], |row| row.get(0))?)
    }

    /// The answers that a command's finished steps used, turn by turn.
    pub fn answers<T: DeserializeOwned>(&self, command: i64) -> Result<Vec<T>> {
        let mut query = self.db.prepare_cached("SELECT answers FROM answers WHERE command = ? ORDER BY rowid")?;
        let turns = query.query_map([command], |row| row.get::<_, String>(0))?;
        turns.map(|answers| Ok(serde_json::from_str(&answers?)?)).collect()
    }

    /// The command that was last undone back to this one.
    pub fn undone_after(&self, command: i64) -> Result<Option<Command>> {
        Ok(self.commands("WHERE id > ?1 AND previous = ?1 ORDER BY id DESC LIMIT 1", [command])?.pop())
    }

    /// Those that were given in these turns, undone ones too, the latest first.
    pub fn given_in(&self, turns: RangeInclusive<Turn>) -> Result<Vec<Command>> {
        let which = "WHERE previous IN (SELECT id FROM commands WHERE turn BETWEEN ? AND ?) ORDER BY id DESC";
        self.commands(which, [turns.start(), turns.end()])
    }

    /// The saved game, and what else a command left in place.
    pub fn position(&self, command: i64) -> Result<(String, String)> {
        let sql = "SELECT game, rest, checksum FROM positions WHERE command = ?";
        let (game, rest, sum): (String, String, String) = self.db.query_row(sql, [command], |row| row.try_into())?;
        check(&[&game, &rest], &sum)?;
        Ok((game, rest))
    }

    pub fn charter<T: DeserializeOwned>(&self, id: i64) -> Result<T> {
        let sql = "SELECT charter, checksum FROM charters WHERE id = ?";
        let (charter, sum): (String, String) = self.db.query_row(sql, [id], |row| row.try_into())?;
        check(&[&charter], &sum)?;
        Ok(serde_json::from_str(&charter)?)
    }

    /// For each of these turns that has ended: the turn, the charter then in force, and the saved game.
    pub fn turn_ends(&self, turns: RangeInclusive<Turn>) -> Result<Vec<(Turn, i64, String)>> {
        let mut query = self.db.prepare_cached(
            "SELECT ends.turn, charter, game FROM turn_ends ends CROSS JOIN commands ON commands.id = command
             WHERE live AND ends.turn BETWEEN ? AND ? ORDER BY ends.turn",
        )?;
        Ok(query.query_map([turns.start(), turns.end()], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
    }

    /// In the order in which they were made.
    pub fn records<T: DeserializeOwned>(&self, kind: RecordKind, span: &Span) -> Result<Vec<Row<T>>> {
        let (column, range) = match span {
            Span::Turns(turns) => ("records.turn", turns),
            Span::Numbers(numbers) => ("number", numbers),
        };
        let mut query = self.db.prepare_cached(&format!(
            "SELECT records.id, records.turn, number, body FROM records CROSS JOIN commands ON commands.id = command
             WHERE live AND kind = ? AND {column} BETWEEN ? AND ?"
        ))?;
        let mut rows = query.query(params![kind.name(), range.start(), range.end()])?;
        let mut records: Vec<(i64, Row<T>)> = Vec::new();
        while let Some(row) = rows.next()? {
            let body = serde_json::from_slice(row.get_ref(3)?.as_bytes().unwrap_or_default())?;
            records.push((row.get(0)?, Row { turn: row.get(1)?, number: row.get(2)?, body }));
        }
        records.sort_by_key(|&(id, _)| id);
        Ok(records.into_iter().map(|(_, row)| row).collect())
    }

    /// The earliest with this number, on whatever line of history.
    pub fn first_record<T: DeserializeOwned>(&self, kind: RecordKind, number: u32) -> Result<Option<T>> {
        let sql = "SELECT body FROM records WHERE kind = ? AND number = ? ORDER BY id LIMIT 1";
        let body: Option<String> =
            self.db.prepare_cached(sql)?.query_row(params![kind.name(), number], |row| row.get(0)).optional()?;
        Ok(body.map(|body| serde_json::from_str(&body)).transpose()?)
    }

    pub fn known_battle(&self, key: &str) -> Result<Option<u32>> {
        let mut query = self.db.prepare_cached("SELECT number FROM battle_numbers WHERE key = ?")?;
        Ok(query.query_row([key], |row| row.get(0)).optional()?)
    }

    pub fn battle_key(&self, number: u32) -> Result<String> {
        Ok(self.db.query_row("SELECT key FROM battle_numbers WHERE number = ?", [number], |row| row.get(0))?)
    }

    /// Its media type and bytes.
    pub fn photo(&self, id: i64) -> Result<(String, Vec<u8>)> {
        Ok(self.db.query_row("SELECT media_type, bytes FROM photos WHERE id = ?", [id], |row| row.try_into())?)
    }
}

fn check(texts: &[&str], sum: &str) -> Result<()> {
    if checksum(texts) == sum { Ok(()) } else { Err(Failure::Damaged("an entry has been altered".to_owned())) }
}
