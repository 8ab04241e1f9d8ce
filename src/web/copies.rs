//! Copies of a campaign that the browser keeps, and so may one day forget.

use serde::Serialize;

use super::fields::Fields;
use super::reply::{Answered, Reply};
use crate::campaign::{Campaign, JOURNAL_FILE};
use crate::storage::Location;

#[derive(Serialize)]
pub struct CopyStatus {
    /// When the last was saved: “today at 20:14”.
    saved: Option<String>,
    is_current: bool,
    /// What a copy is called.
    name: String,
    /// The journal's path. The script remembers a file of the player's choosing for as long as it is there.
    journal: String,
}

impl CopyStatus {
    pub fn of(campaign: &Campaign) -> Self {
        let folder = campaign.folder();
        let last = campaign.last_copy();
        let saved = last.as_ref().map(|last| {
            let is_today = last.saved.date_naive() == folder.now().date_naive();
            last.saved.format(if is_today { "today at %H:%M" } else { "on %-d %B %Y" }).to_string()
        });
        Self {
            saved,
            is_current: last.is_some_and(|last| last.is_current),
            name: file_name(folder),
            journal: folder.join(JOURNAL_FILE).to_string(),
        }
    }
}

fn file_name(folder: &Location) -> String {
    format!("{}.zip", folder.name())
}

/// Once it is saved, the script sends its mark to [`note`].
pub fn save(folder: &Location) -> Answered {
    let campaign = Campaign::open(folder)?;
    Ok(Reply::download(&file_name(folder), campaign.archive()?).header("Copy-Mark", campaign.copy_mark()?))
}

pub fn note(folder: &Location, fields: &Fields) -> Answered {
    Campaign::open(folder)?.note_copy(fields.text("mark"))?;
    Ok(Reply::text(String::new()))
}
