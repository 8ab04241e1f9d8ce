//! A copy of the journal from before the first change of each day.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Local;

use super::{FILE, Failure, Journal, Result};
use crate::model::Refusal;

const FOLDER: &str = "backups";
const KEPT: usize = 5;

impl Journal {
    pub fn back_up_daily(&self) -> Result<()> {
        let Some((path, campaign)) = self.path.as_deref().and_then(|path| Some((path, path.parent()?))) else {
            return Ok(());
        };
        let today = campaign.join(FOLDER).join(format!("journal-{}.db", Local::now().date_naive()));
        if today.exists() {
            return Ok(());
        }
        fs::create_dir_all(campaign.join(FOLDER))?;
        // A second connection sees the journal as it was before the change in hand.
        Self::open(path)?.copy_to(&today)?;
        let old = backups(campaign).into_iter().filter(|backup| *backup != today).skip(KEPT - 1);
        Ok(old.into_iter().try_for_each(fs::remove_file)?)
    }

    fn check_whole(&self) -> Result<()> {
        match self.db.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?.as_str() {
            "ok" => self.position(self.head()?.id).map(drop),
            _ => Err(Failure::Damaged("its pages do not fit together".to_owned())),
        }
    }
}

/// The newest first.
pub fn backups(campaign: &Path) -> Vec<PathBuf> {
    let is_ours = |name: &str| {
        let day = name.strip_prefix("journal-").and_then(|rest| rest.strip_suffix(".db"));
        day.is_some_and(|day| day.parse::<chrono::NaiveDate>().is_ok())
    };
    let entries = fs::read_dir(campaign.join(FOLDER)).into_iter().flatten().flatten();
    let mut backups: Vec<PathBuf> =
        entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)).map(|entry| entry.path()).collect();
    backups.sort_by(|one, other| other.cmp(one));
    backups
}

/// Puts a backup, or else the newest sound one, in the journal's place. Gives it, and where the journal went.
pub fn restore(campaign: &Path, backup: Option<&Path>) -> Result<(PathBuf, Option<PathBuf>)> {
    let candidates = backup.map_or_else(|| backups(campaign), |backup| vec![backup.to_owned()]);
    let sound =
        |path: PathBuf| Journal::open(&path).and_then(|journal| journal.check_whole().map(|()| (path, journal))).ok();
    let (backup, journal) = candidates.into_iter().find_map(sound).ok_or_else(|| match backup {
        Some(backup) => Refusal::new(format!("{} is not a sound journal.", backup.display())),
        None => Refusal::new(format!("There is no sound backup in {}.", campaign.join(FOLDER).display()))
            .hint("If you have a copy of journal.db elsewhere, name it: `anabasis restore FILE`."),
    })?;
    let (present, stamp) = (campaign.join(FILE), Local::now().format("%Y-%m-%d-%H%M%S%.3f"));
    let (incoming, aside) =
        (campaign.join(format!(".restored-{stamp}")), campaign.join(format!("journal-set-aside-{stamp}.db")));
    journal.copy_to(&incoming)?;
    let set_aside = present.exists();
    // SQLite's own undo file must follow its journal, or it would be played into the restored one.
    for ending in ["", "-journal"] {
        let named = |path: &Path| PathBuf::from(format!("{}{ending}", path.display()));
        if named(&present).exists() {
            fs::rename(named(&present), named(&aside))?;
        }
    }
    fs::rename(incoming, present)?;
    Ok((backup, set_aside.then_some(aside)))
}
