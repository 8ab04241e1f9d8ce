//! The journal as a file: knowing one, opening it, copying it, and making one that appears whole or not at all.

use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::time::Duration;

use rusqlite::backup::Backup;

use super::{APPLICATION_ID, FORMAT, Failure, Journal, Result, too_new};
use crate::storage::{Entry, Location};

const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

impl Journal {
    /// It may be in an earlier format, which this leaves as it is.
    pub fn open(file: &Location) -> Result<Self> {
        let db = file.open_database()?;
        db.busy_timeout(LOCK_TIMEOUT)?;
        let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        match (pragma("application_id")?, pragma("user_version")?) {
            (APPLICATION_ID, 1..=FORMAT) => Ok(Self { db, folder: file.parent(), file: Some(file.clone()) }),
            (APPLICATION_ID, newer) if newer > FORMAT => Err(too_new(newer.into()).into()),
            _ => Err(Failure::Damaged("it is not an Anabasis journal".to_owned())),
        }
    }

    /// The file as it is now, which a restore or a sync program may have replaced. None while this holds the lock.
    pub fn reopened(&self) -> Result<Option<Self>> {
        match self.file.as_ref().filter(|_| self.db.is_autocommit()) {
            Some(file) if !file.is_there() => Err(Failure::Damaged(format!("{file} is gone"))),
            file => file.map(Self::open).transpose(),
        }
    }

    /// Whether a file begins as a journal does, in any format and however damaged it is further on.
    pub fn is_in(file: &Location) -> bool {
        let mut header = [0; 72];
        file.entry() == Some(Entry::File)
            && file.open().and_then(|mut file| file.read_exact(&mut header)).is_ok()
            && header.starts_with(b"SQLite format 3")
            && header.ends_with(&APPLICATION_ID.to_be_bytes())
    }

    /// Writes a copy, and never over another file.
    pub fn copy_to(&self, file: &Location) -> Result<()> {
        Self::create(file, |mut copy| {
            Backup::new(&self.db, &mut copy.db)?.run_to_completion(i32::MAX, Duration::from_millis(5), None)?;
            Ok(copy)
        })
    }

    /// `fill` is given a journal with no tables, and gives it back. Only then does it take the file's name.
    pub fn create(file: &Location, fill: impl FnOnce(Self) -> Result<Self>) -> Result<()> {
        let draft = file.parent().join(format!(".draft{:x}", RandomState::new().hash_one(file.now())));
        let make = || {
            draft.write(&[])?;
            let db = draft.open_database()?;
            db.pragma_update(None, "journal_mode", "off")?;
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
            let filled = fill(Self { db, folder: file.parent(), file: None })?;
            draft.keep_database(&filled.db)?;
            filled.db.close().map_err(|(_, error)| error)?;
            Ok(draft.rename(file)?)
        };
        make().inspect_err(|_| _ = draft.remove())
    }

    /// A copy in memory.
    pub fn copy(&self) -> Result<Self> {
        let mut copy = rusqlite::Connection::open_in_memory()?;
        Backup::new(&self.db, &mut copy)?.step(-1)?;
        Ok(Self { db: copy, folder: self.folder.clone(), file: None })
    }

    /// A number that changes whenever another connection has changed the journal.
    pub fn version(&self) -> Result<i64> {
        Ok(self.db.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// As its file would be with no change under way.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        Ok(self.copy()?.db.serialize(rusqlite::MAIN_DB)?.to_vec())
    }

    /// From now on, every change is refused.
    pub fn forbid_changes(&self) -> Result<()> {
        Ok(self.db.pragma_update(None, "query_only", true)?)
    }

    pub fn is_read_only(&self) -> Result<bool> {
        Ok(self.db.is_readonly(rusqlite::MAIN_DB)?)
    }
}
