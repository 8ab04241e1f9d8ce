//! What people typed of each battle, and the results that players have proposed.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Journal, RecordKind, Result};

/// Why a slip was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    Result,
    Correction,
    /// The one before it, with the answers that the rules asked for afterwards.
    Completion,
}

impl SlipKind {
    const ALL: [Self; 3] = [Self::Result, Self::Correction, Self::Completion];

    fn name(self) -> &'static str {
        ["result", "correction", "completion"][self as usize]
    }
}

pub struct SlipRow<T> {
    /// None while that command is still being made.
    pub command: Option<i64>,
    pub battle: u32,
    /// The battle's key.
    pub key: String,
    pub kind: SlipKind,
    pub undone: bool,
    pub slip: T,
}

impl Journal {
    /// It belongs to the command that is being made. Of a battle's slips, the last that is not undone is in force.
    pub fn add_slip(&self, battle: u32, kind: SlipKind, slip: &impl Serialize) -> Result<()> {
        let sql = "INSERT INTO slips (battle, kind, undone, slip) VALUES (?, ?, 0, ?)";
        self.db.prepare_cached(sql)?.execute(params![battle, kind.name(), serde_json::to_string(slip)?])?;
        Ok(())
    }

    pub fn give_new_slips_to(&self, command: i64) -> Result<()> {
        self.db.prepare_cached("UPDATE slips SET command = ? WHERE command IS NULL")?.execute([command])?;
        Ok(())
    }

    pub fn mark_slips(&self, command: i64, undone: bool) -> Result<()> {
        self.db.execute("UPDATE slips SET undone = ? WHERE command = ?", params![undone, command])?;
        Ok(())
    }

    /// Those of one battle or else of all, the oldest first.
    pub fn slips<T: DeserializeOwned>(&self, battle: Option<u32>) -> Result<Vec<SlipRow<T>>> {
        let mut query = self.db.prepare_cached(
            "SELECT command, battle, key, kind, undone, slip FROM slips JOIN battle_numbers ON number = battle
             WHERE battle BETWEEN ? AND ? ORDER BY id",
        )?;
        let rows = query.query_map([battle.unwrap_or(0), battle.unwrap_or(u32::MAX)], |row| row.try_into())?;
        rows.map(|row| {
            let (command, battle, key, kind, undone, slip): (_, _, _, String, _, String) = row?;
            let kind = SlipKind::ALL.into_iter().find(|known| known.name() == kind).unwrap_or(SlipKind::Result);
            Ok(SlipRow { command, battle, key, kind, undone, slip: serde_json::from_str(&slip)? })
        })
        .collect()
    }

    /// The charter under which a battle's result was entered or, with no slip, its last news was recorded.
    pub fn charter_of_battle(&self, battle: u32) -> Result<Option<i64>> {
        let mut query = self.db.prepare_cached(
            "SELECT coalesce(
                (SELECT charter FROM slips CROSS JOIN commands ON commands.id = command
                 WHERE battle = ?1 AND kind = ?2 AND NOT undone ORDER BY slips.id DESC),
                (SELECT charter FROM records CROSS JOIN commands ON commands.id = command
                 WHERE live AND kind = ?3 AND number = ?1 ORDER BY records.id DESC))",
        )?;
        Ok(query.query_row(params![battle, SlipKind::Result.name(), RecordKind::Battle.name()], |row| row.get(0))?)
    }

    /// The charter under which a battle was first announced. None if that is not yet stored.
    pub fn charter_of_announcement(&self, battle: u32) -> Result<Option<i64>> {
        let mut query = self.db.prepare_cached(
            "SELECT (SELECT charter FROM records CROSS JOIN commands ON commands.id = command
                     WHERE live AND kind = ?2 AND number = ?1 ORDER BY records.id)",
        )?;
        Ok(query.query_row(params![battle, RecordKind::Battle.name()], |row| row.get(0))?)
    }

    /// A battle's records as they stood when this command was given, on its own line of history, the latest first.
    pub fn battle_records_at<T: DeserializeOwned>(&self, battle: u32, command: i64) -> Result<Vec<T>> {
        let mut query = self.db.prepare_cached(
            "WITH RECURSIVE own AS (SELECT id, command, body FROM records WHERE kind = ?1 AND number = ?2),
             line (command) AS (
                 SELECT ?3 UNION ALL SELECT parent FROM commands JOIN line ON id = command
                 WHERE parent >= (SELECT min(command) FROM own))
             SELECT body FROM own WHERE command IN line ORDER BY id DESC",
        )?;
        let rows =
            query.query_map(params![RecordKind::Battle.name(), battle, command], |row| row.get::<_, String>(0))?;
        rows.map(|body| Ok(serde_json::from_str(&body?)?)).collect()
    }

    pub fn add_proposal(&self, battle: u32, proposal: &impl Serialize) -> Result<()> {
        let values = params![battle, serde_json::to_string(proposal)?];
        self.db.execute("INSERT INTO proposals (battle, proposal) VALUES (?, ?)", values)?;
        Ok(())
    }

    pub fn replace_proposal(&self, id: i64, proposal: &impl Serialize) -> Result<()> {
        let values = params![serde_json::to_string(proposal)?, id];
        self.db.execute("UPDATE proposals SET proposal = ? WHERE id = ?", values)?;
        Ok(())
    }

    /// Their keys, in order of number.
    pub fn battles_with_proposals(&self) -> Result<Vec<String>> {
        let sql = "SELECT key FROM battle_numbers WHERE number IN (SELECT battle FROM proposals) ORDER BY number";
        Ok(self.db.prepare_cached(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    /// Each with its id, the oldest first.
    pub fn proposals<T: DeserializeOwned>(&self, battle: u32) -> Result<Vec<(i64, T)>> {
        let mut query = self.db.prepare_cached("SELECT id, proposal FROM proposals WHERE battle = ? ORDER BY id")?;
        let rows = query.query_map([battle], |row| <(i64, String)>::try_from(row))?;
        rows.map(|row| row.map_err(Into::into).and_then(|(id, json)| Ok((id, serde_json::from_str(&json)?)))).collect()
    }
}
