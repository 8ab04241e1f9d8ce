//! When a copy of the campaign was last saved somewhere else, and whether it has changed since.

use chrono::{DateTime, FixedOffset};

use super::archive::LARGEST_COPY;
use super::journal::{Command, Failure};
use crate::campaign::Campaign;
use crate::engine::fingerprint;
use crate::model::Refusal;
use crate::reading::{read_bytes, read_text};

/// It holds a time and a mark.
const FILE: &str = ".last-copy";
const LIMIT: u64 = 1 << 10;

pub struct LastCopy {
    /// It holds the campaign as it stood then.
    pub saved: DateTime<FixedOffset>,
    pub is_current: bool,
}

impl Campaign {
    /// Changes with each command, each step of a solo game and each of the player's own files.
    pub fn copy_mark(&self) -> Result<String, Refusal> {
        // After a restore, another command takes the same id.
        let Command { id, at, summary, .. } = &self.head;
        let mut state = format!("{id} {at} {summary} {}", self.journal.solo_step_count()?);
        for (name, file) in self.own_files() {
            state += &(name + &String::from_utf8_lossy(&read_bytes(&file, LARGEST_COPY)?));
        }
        Ok(format!("{:032x}", fingerprint(&state)))
    }

    /// Notes that a copy with this mark has just been saved.
    pub fn note_copy(&self, mark: &str) -> Result<(), Refusal> {
        self.note_copy_at(self.folder().now(), mark)
    }

    /// Notes that it has just come from a copy, which was saved at some time since its last change.
    pub(super) fn note_arrival(&self) -> Result<(), Refusal> {
        let changed = self.progress().map_or_else(|| self.folder().now(), |progress| progress.changed);
        self.note_copy_at(changed, &self.copy_mark()?)
    }

    fn note_copy_at(&self, time: DateTime<FixedOffset>, mark: &str) -> Result<(), Refusal> {
        let note = format!("{} {mark}", time.to_rfc3339());
        Ok(self.folder().join(FILE).write(note.as_bytes()).map_err(Failure::from)?)
    }

    pub fn last_copy(&self) -> Option<LastCopy> {
        let note = read_text(self.folder().join(FILE), LIMIT).ok()?;
        let (saved, mark) = note.split_once(' ')?;
        Some(LastCopy { saved: saved.parse().ok()?, is_current: self.copy_mark().is_ok_and(|now| now == mark) })
    }
}
