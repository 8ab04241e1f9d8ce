//! A copy of the journal from before the first change of each day, and going back to one.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::{FILE, Failure, Journal, Result};
use crate::model::{Action, Refusal};
use crate::storage::{Entry, Location};

const FOLDER: &str = "backups";
const KEPT: usize = 5;
const BEFORE_UPGRADE: &str = "before-upgrade-";
/// The start of the name of a journal that a backup has replaced.
pub const SET_ASIDE: &str = "journal-set-aside-";
/// The start of the name of a day's copy that failed its check.
const DAMAGED: &str = "damaged-";

impl Journal {
    /// Call it before writing anything: a large change keeps even readers out until it is committed.
    pub fn back_up_daily(&self) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        let day = file.now().date_naive();
        let today = self.folder.join(FOLDER).join(format!("journal-{day}.db"));
        let damaged = self.folder.join(FOLDER).join(format!("{DAMAGED}{day}.db"));
        if today.is_there() || damaged.is_there() {
            return Ok(());
        }
        // SQLite will not copy from the connection that holds the lock.
        let reader = Self::open(file)?;
        match reader.check() {
            Err(Failure::Damaged(why)) => return Err(reader.announce_damage(why, &damaged)),
            checked => checked?,
        }
        reader.copy_to(&today)?;
        let daily = dated_backups(&self.folder).into_iter().filter(|backup| backup.is_daily);
        let older = daily.filter(|backup| backup.file.name() != today.name());
        Ok(older.skip(KEPT - 1).try_for_each(|backup| backup.file.remove())?)
    }

    /// Play stops while there is a sound backup to go back to. With none, it stops once a day.
    fn announce_damage(&self, why: String, copy: &Location) -> Failure {
        if newest_sound_backup(&self.folder).is_ok() {
            return Failure::Damaged(why);
        }
        if let Err(failure) = self.copy_to(copy) {
            return failure;
        }
        Refusal::new(format!("The campaign's journal is damaged: {why}. This was not entered."))
            .hint("There is no sound backup here. If you have no other copy, enter it again and play goes on.")
            .action(Action::ChooseBackup)
            .into()
    }

    /// It is not one of the daily backups, so it is never dropped.
    pub fn back_up_before_upgrade(&self) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        Self::open(file)?.copy_to(&stamped(&self.folder.join(FOLDER), &format!("journal-{BEFORE_UPGRADE}")))
    }

    fn check(&self) -> Result<()> {
        match self.db.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?.as_str() {
            "ok" => self.position(self.head()?.id).map(drop),
            _ => Err(Failure::Damaged("its pages do not fit together".to_owned())),
        }
    }

    pub fn open_sound(file: &Location) -> Result<Self> {
        let journal = Self::open(file)?;
        journal.check().map(|()| journal)
    }

    /// Whether today's check found damage, and play has gone on for want of a backup.
    pub fn is_known_to_be_damaged(&self) -> bool {
        let copy = self.folder.join(FOLDER).join(format!("{DAMAGED}{}.db", self.folder.now().date_naive()));
        copy.is_there() && self.check().is_err()
    }
}

/// A free name, made of `prefix` and the time.
fn stamped(folder: &Location, prefix: &str) -> Location {
    let mut name = format!("{prefix}{}", folder.now().format("%Y-%m-%d-%H%M%S%.3f"));
    while folder.join(format!("{name}.db")).is_there() {
        name.push('0');
    }
    folder.join(format!("{name}.db"))
}

struct Backup {
    file: Location,
    day: NaiveDate,
    is_daily: bool,
}

impl Backup {
    fn named(file: Location) -> Option<Self> {
        let name = file.name();
        let rest = name.strip_prefix("journal-")?.strip_suffix(".db")?;
        let stamp = rest.strip_prefix(BEFORE_UPGRADE);
        let day = stamp.map_or(Some(rest), |stamp| stamp.get(.."2000-01-01".len()))?.parse().ok()?;
        Some(Self { file, day, is_daily: stamp.is_none() })
    }
}

/// The newest first.
pub fn backups(campaign: impl Into<Location>) -> Vec<Location> {
    dated_backups(&campaign.into()).into_iter().map(|backup| backup.file).collect()
}

fn dated_backups(campaign: &Location) -> Vec<Backup> {
    let mut backups: Vec<Backup> = campaign.join(FOLDER).children().into_iter().filter_map(Backup::named).collect();
    backups.sort_by_key(|backup| Reverse((backup.day, backup.is_daily)));
    // A date in the future shows that the clock has been wrong. Commands are only ever added, so they tell the order.
    if backups.first().is_some_and(|newest| newest.day > campaign.now().date_naive()) {
        let commands = |backup: &Backup| -> Result<_> { Ok(Journal::open(&backup.file)?.all_commands()?.len()) };
        backups.sort_by_cached_key(|backup| Reverse(commands(backup).unwrap_or(0)));
    }
    backups
}

/// Puts a backup, or else the newest sound one, in the journal's place. Gives it, and where the journal went.
pub fn restore(campaign: &Location, backup: Option<Location>) -> Result<(Location, Option<Location>)> {
    let (journal, backup) = match backup {
        Some(backup) => (named_backup(&backup)?, backup),
        None => newest_sound_backup(campaign)?,
    };
    let present = campaign.join(FILE);
    let incoming = stamped(campaign, ".restored-");
    let aside = stamped(campaign, SET_ASIDE);
    journal.copy_to(&incoming)?;
    let is_set_aside = present.is_there();
    // SQLite's own undo file must follow its journal, or it would be played into the restored one.
    for ending in ["", "-journal"] {
        let named = |file: &Location| campaign.join(file.name() + ending);
        if named(&present).is_there() {
            named(&present).rename(&named(&aside))?;
        }
    }
    incoming.rename(&present)?;
    Ok((backup, is_set_aside.then_some(aside)))
}

fn named_backup(file: &Location) -> Result<Journal> {
    if file.entry() != Some(Entry::File) {
        return Err(Refusal::new(format!("There is no file {file}.")).action(Action::ChooseBackup).into());
    }
    Journal::open_sound(file).map_err(|failure| match failure {
        Failure::Damaged(why) => Refusal::new(format!("{file} is not a sound journal: {why}.")).into(),
        refused @ Failure::Refused(_) => refused,
    })
}

fn newest_sound_backup(campaign: &Location) -> Result<(Journal, Location)> {
    let sound = backups(campaign).into_iter().find_map(|file| Some((Journal::open_sound(&file).ok()?, file)));
    Ok(sound.ok_or_else(|| {
        Refusal::new(format!("There is no sound backup in {}.", campaign.join(FOLDER))).action(Action::ChooseBackup)
    })?)
}
