//! The steps of games with the companion.

use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Journal, Result};

impl Journal {
    pub fn add_solo_game(&self, battle: u32, body: &impl Serialize) -> Result<()> {
        let values = params![battle, serde_json::to_string(body)?];
        self.db.execute("INSERT INTO solo_games (battle, body) VALUES (?, ?)", values)?;
        Ok(())
    }

    /// The latest of a battle's, on one table or else on any.
    pub fn solo_game<T: DeserializeOwned>(&self, battle: u32, table: Option<&str>) -> Result<Option<T>> {
        let mut query = self.db.prepare_cached(
            "SELECT body FROM solo_games WHERE battle = ?1 AND (?2 IS NULL OR body ->> 'table' = ?2)
             ORDER BY id DESC LIMIT 1",
        )?;
        let body: Option<String> = query.query_row(params![battle, table], |row| row.get(0)).optional()?;
        Ok(body.map(|body| serde_json::from_str(&body)).transpose()?)
    }

    pub fn solo_step_count(&self) -> Result<i64> {
        Ok(self.db.query_row("SELECT count(*) FROM solo_games", [], |row| row.get(0))?)
    }
}
