//! Copies of a campaign that the browser keeps, and so may one day forget.

use chrono::{DateTime, FixedOffset};
use serde::Serialize;

use super::fields::Fields;
use super::reply::{Answered, Reply};
use crate::campaign::{Campaign, JOURNAL_FILE, Progress};
use crate::storage::Location;

#[derive(Serialize)]
pub struct CopyStatus {
    /// The time of the campaign that the last one holds: “today at 20:14”.
    saved: Option<String>,
    is_current: bool,
    /// What to call a file that is kept up to date.
    name: String,
    /// The journal's path. The script remembers a file of the player's choosing for as long as it is there.
    journal: String,
}

impl CopyStatus {
    pub fn of(campaign: &Campaign) -> Self {
        let folder = campaign.folder();
        let last = campaign.last_copy();
        let saved = last.as_ref().map(|last| when(last.saved, folder));
        Self {
            saved,
            is_current: last.is_some_and(|last| last.is_current),
            name: format!("{}.zip", folder.name()),
            journal: folder.join(JOURNAL_FILE).to_string(),
        }
    }
}

/// "today at 20:14", by the clock of the storage that `place` is in.
fn when(time: DateTime<FixedOffset>, place: &Location) -> String {
    let is_today = time.date_naive() == place.now().date_naive();
    time.format(if is_today { "today at %H:%M" } else { "on %-d %B %Y at %H:%M" }).to_string()
}

/// A journal's progress, as "turn 3, after the start of the campaign, today at 20:14".
pub fn progress_in_words(progress: &Progress, place: &Location) -> String {
    format!("turn {}, after {}, {}", progress.turn, progress.last, when(progress.changed, place))
}

/// Once it is saved, the script sends its mark to [`note`].
pub fn save(folder: &Location) -> Answered {
    let campaign = Campaign::open(folder)?;
    let turn = campaign.at_the_keyboard().board().turn;
    let name = format!("{}, turn {turn}, {}.zip", folder.name(), folder.now().date_naive());
    Ok(Reply::download(&name, campaign.archive()?).header("Copy-Mark", campaign.copy_mark()?))
}

pub fn note(folder: &Location, fields: &Fields) -> Answered {
    Campaign::open(folder)?.note_copy(fields.text("mark"))?;
    Ok(Reply::text(String::new()))
}
