//! Adding to the journal, and moving its head.

use rusqlite::params;
use serde::Serialize;

use super::{Command, Journal, RecordKind, Result, Row, checksum};
use crate::model::Turn;

/// A command to add. Its `id` and `at` are filled in.
pub struct NewCommand<'a> {
    pub command: Command,
    pub game: &'a str,
    pub saved_state: &'a str,
}

impl Journal {
    pub fn add_charter(&self, charter: &impl Serialize, source: &str) -> Result<i64> {
        let charter = serde_json::to_string(charter)?;
        let sql = "INSERT INTO charters (charter, checksum, source) VALUES (?, ?, ?)";
        self.db.execute(sql, params![charter, checksum(&[&charter]), source])?;
        Ok(self.db.last_insert_rowid())
    }

    /// Makes it the head.
    pub fn add_command(&self, NewCommand { command, game, saved_state }: NewCommand) -> Result<Command> {
        let at = self.folder.now().to_rfc3339_opts(chrono::SecondsFormat::Secs, false);
        let Command { parent, previous, summary, charter, turn, events, events_seen, .. } = &command;
        self.db.execute(
            "INSERT INTO commands (parent, previous, live, at, summary, charter, turn, events, events_seen)
             VALUES (?, ?, 1, ?, ?, ?, ?, ?, ?)",
            params![parent, previous, at, summary, charter, turn, events, events_seen],
        )?;
        let id = self.db.last_insert_rowid();
        let position = params![id, checksum(&[game, saved_state]), saved_state, game];
        self.db.execute("INSERT INTO positions VALUES (?, ?, ?, ?)", position)?;
        if previous.is_some() {
            self.give_new_slips_to(id)?;
        }
        if parent != previous {
            self.move_head(id)?;
        }
        Ok(Command { id, at, ..command })
    }

    /// Makes a command and its forebears the live line.
    pub fn move_head(&self, command: i64) -> Result<()> {
        self.db.execute(
            "WITH RECURSIVE line (id) AS (SELECT ? UNION SELECT parent FROM commands JOIN line USING (id) WHERE parent > 0)
             UPDATE commands SET live = NOT live WHERE live != (id IN line)",
            [command],
        )?;
        Ok(())
    }

    pub fn add_record(&self, command: i64, kind: RecordKind, row: Row<impl Serialize>) -> Result<()> {
        let sql = "INSERT INTO records (command, kind, turn, number, body) VALUES (?, ?, ?, ?, ?)";
        let values = params![command, kind.name(), row.turn, row.number, serde_json::to_string(&row.body)?];
        self.db.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    pub fn add_answers(&self, command: i64, turn: Turn, answers: &impl Serialize) -> Result<()> {
        let values = params![command, turn, serde_json::to_string(answers)?];
        self.db.prepare_cached("INSERT INTO answers VALUES (?, ?, ?)")?.execute(values)?;
        Ok(())
    }

    pub fn add_turn_end(&self, command: i64, turn: Turn, game: &str) -> Result<()> {
        self.db.prepare_cached("INSERT INTO turn_ends VALUES (?, ?, ?)")?.execute(params![command, turn, game])?;
        Ok(())
    }

    /// A key is given its number once, and keeps it through undo and corrections.
    pub fn battle_number(&self, key: &str) -> Result<u32> {
        if let Some(number) = self.known_battle(key)? {
            return Ok(number);
        }
        self.db.prepare_cached("INSERT INTO battle_numbers (key) VALUES (?)")?.execute([key])?;
        Ok(self.db.last_insert_rowid() as u32)
    }

    pub fn add_photo(&self, media_type: &str, bytes: &[u8]) -> Result<i64> {
        self.db.execute("INSERT INTO photos (media_type, bytes) VALUES (?, ?)", params![media_type, bytes])?;
        Ok(self.db.last_insert_rowid())
    }
}
