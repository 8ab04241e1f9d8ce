//! The journal: one SQLite file that is the whole truth of a campaign. Nothing in it is ever erased.

mod backup;
mod export;
mod failure;
mod file;
mod formats;
mod import;
mod read;
mod slips;
mod solo;
mod write;

use rusqlite::Connection;

pub use backup::{SET_ASIDE, backups, restore};
pub use export::TextFile;
pub use failure::Failure;
pub use formats::Stored;
pub use read::{Command, RecordKind, Row, Span};
pub use slips::{SlipKind, SlipRow};
pub use write::NewCommand;

use crate::model::Refusal;
use crate::storage::Location;

pub const FILE: &str = "journal.db";
pub const FORMAT: i32 = 2;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Anab");

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Journal {
    db: Connection,
    /// The campaign's folder.
    folder: Location,
    /// None for a journal that is not kept in it.
    file: Option<Location>,
}

impl Journal {
    /// An empty one, for a campaign in this folder.
    pub fn in_memory(folder: Location) -> Result<Self> {
        let journal = Self { db: Connection::open_in_memory()?, folder, file: None };
        journal.db.pragma_update(None, "application_id", APPLICATION_ID)?;
        (1..=FORMAT).try_for_each(|format| journal.add_tables_of(format))?;
        Ok(journal)
    }

    pub fn folder(&self) -> &Location {
        &self.folder
    }

    /// Keeps other writers out until [`commit`](Self::commit) or [`roll_back`](Self::roll_back).
    pub fn lock(&self) -> Result<()> {
        if self.db.is_autocommit() {
            self.db.execute_batch("BEGIN IMMEDIATE")?;
        }
        Ok(())
    }

    pub fn commit(&self) -> Result<()> {
        self.db.execute_batch("COMMIT")?;
        Ok(self.file.iter().try_for_each(|file| file.keep_database(&self.db))?)
    }

    pub fn roll_back(&self) {
        // After some failures SQLite has rolled back already, and says so.
        _ = self.db.execute_batch("ROLLBACK");
    }
}

fn too_new(format: i64) -> Refusal {
    Refusal::new(format!(
        "This campaign was saved by a newer Anabasis, in format {format}; this one reads format {FORMAT}."
    ))
    .hint("Install the newer Anabasis. The campaign has not been touched.")
}

fn checksum(texts: &[&str]) -> String {
    format!("{:032x}", texts.iter().fold(0, |sum, text| sum ^ crate::engine::fingerprint(text)))
}
