//! How far a journal has got, to tell one campaign or backup from another.

use chrono::{DateTime, FixedOffset};
use serde::Deserialize;

use super::journal::{Command, Journal};
use crate::campaign::Campaign;
use crate::model::Turn;
use crate::storage::Location;

pub struct Progress {
    pub turn: Turn,
    /// When the last command that stands was given.
    pub changed: DateTime<FixedOffset>,
    /// That command: "the start of the campaign".
    pub last: String,
}

impl Progress {
    /// It neither loads the campaign nor upgrades it. None if the journal will not open.
    pub fn in_journal(file: &Location) -> Option<Self> {
        Self::at(&Journal::open(file).ok()?.head().ok()?)
    }

    fn at(head: &Command) -> Option<Self> {
        Some(Self { turn: head.turn, changed: head.at.parse().ok()?, last: head.summary.clone() })
    }
}

/// A charter, read for nothing but its title.
#[derive(Deserialize)]
struct Titled {
    setup: Title,
}

#[derive(Deserialize)]
struct Title {
    title: String,
}

impl Campaign {
    /// It neither loads the campaign nor upgrades it. None if the journal will not open.
    pub(crate) fn title_in_journal(file: &Location) -> Option<String> {
        let journal = Journal::open(file).ok()?;
        let charter: Titled = journal.charter(journal.head().ok()?.charter).ok()?;
        Some(charter.setup.title)
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        Progress::at(&self.head)
    }
}
