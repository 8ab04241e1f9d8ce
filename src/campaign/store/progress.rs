//! How far a journal has got, to tell one campaign or backup from another.

use chrono::{DateTime, FixedOffset};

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

impl Campaign {
    pub(crate) fn progress(&self) -> Option<Progress> {
        Progress::at(&self.head)
    }
}
