//! Starting a campaign.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Component, Path};

use super::draft::Draft;
use super::journal::{self, Command, Failure, Journal};
use super::{Campaign, Charter, Desk, SCENARIO_FILE};
use crate::engine::{DiceMode, Level, Play, Position, Seat, Seating};
use crate::model::{ById, PowerId, Refusal, Setup, name};
use crate::reading;
use crate::scenario::{self, Scenario, Source};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A new one by default.
    pub seed: Option<u64>,
    /// The powers that people move, by name, or `all`.
    pub play: Vec<String>,
    /// How well the computer plays, as `POWER=LEVEL`.
    pub levels: Vec<String>,
    pub dice: DiceMode,
    /// House rules, as `KEY=VALUE`.
    pub changes: Vec<String>,
}

impl Options {
    /// Changes the seats as `play` and `levels` say.
    pub fn seat(&self, setup: &Setup, seats: &mut ById<PowerId, Seat>) -> Result<(), Refusal> {
        for typed in &self.play {
            powers_named(setup, typed)?.into_iter().for_each(|power| seats[power].played = true);
        }
        for typed in &self.levels {
            let (powers, level) = typed.rsplit_once('=').unwrap_or(("all", typed));
            let level = name::find(level, "a level of play", Level::ALL.map(|level| (level, level.name())))?;
            powers_named(setup, powers)?.into_iter().for_each(|power| seats[power].level = level);
        }
        Ok(())
    }
}

pub(super) fn powers_named(setup: &Setup, typed: &str) -> Result<Vec<PowerId>, Refusal> {
    match setup.find_power(typed, "a power in this campaign", setup.powers.ids()) {
        Err(_) if name::fold(typed) == "all" => Ok(setup.powers.ids().collect()),
        found => found.map(|power| vec![power]),
    }
}

impl Campaign {
    /// Starts a campaign in a folder, which is made if need be. Also gives any advice on the scenario.
    pub fn found(source: Source, options: &Options, folder: &Path) -> Result<(Self, Vec<String>), Refusal> {
        refuse_to_replace(folder)?;
        let scenario = source.load(&options.changes)?;
        let journal = first_entry(&scenario, options)?;
        let files = files_to_copy(&scenario.setup, &scenario.source.text, folder)?;
        save(&journal, &files, folder)?;
        Ok((Self::open(folder)?, scenario.advice))
    }

    /// The whole journal, undone lines and photographs included.
    pub fn export(&self) -> Result<serde_json::Value, Refusal> {
        Ok(self.journal.export()?)
    }

    /// Makes an exported campaign again, in a folder that holds none.
    pub fn import(export: &Path, folder: &Path) -> Result<Self, Refusal> {
        refuse_to_replace(folder)?;
        let unsound =
            |why: String| Refusal::new(format!("{} is not a whole, unaltered export: {why}.", export.display()));
        let json =
            serde_json::from_str(&reading::read_text(export, 2 << 30)?).map_err(|error| unsound(error.to_string()))?;
        let campaign =
            Journal::import(&json).and_then(|journal| Self::load(journal, None)).map_err(|failure| match failure {
                Failure::Damaged(why) => unsound(why),
                Failure::Refused(refusal) => refusal,
            })?;
        let scenario = campaign.journal.source(campaign.head.charter)?;
        save(&campaign.journal, &files_to_copy(campaign.setup(), &scenario, folder)?, folder)?;
        Self::open(folder)
    }

    /// A campaign that lasts only as long as the value does.
    pub fn in_memory(source: Source, options: &Options) -> Result<Self, Refusal> {
        Ok(Self::load(first_entry(&source.load(&options.changes)?, options)?, None)?)
    }
}

fn refuse_to_replace(folder: &Path) -> Result<(), Refusal> {
    if Campaign::exists_in(folder) || !journal::backups(folder).is_empty() {
        return Err(Refusal::new(format!("There is already a campaign in {}.", folder.display()))
            .hint("Name another folder for the new one."));
    }
    Ok(())
}

fn first_entry(scenario: &Scenario, options: &Options) -> Result<Journal, Refusal> {
    let mut seats = scenario.setup.powers.map(|_| Seat::default());
    options.seat(&scenario.setup, &mut seats)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(std::time::SystemTime::now()));
    let desk = Desk::new(Seating { seed, dice: options.dice, seats });
    let (setup, own_profile) = (scenario.setup.clone(), scenario.own_profile.clone());
    let charter = Charter { setup, own_profile, changes: options.changes.clone() };

    let journal = Journal::in_memory()?;
    let base = Command { charter: journal.add_charter(&charter, &scenario.source.text)?, ..Command::default() };
    let mut draft = Draft { play: Play::at(Position::new(scenario.start())), desk, charter, base, deed: None };
    draft.go_on();
    draft.store(&journal, "the start of the campaign".to_owned(), None, 0)?;
    Ok(journal)
}

/// The scenario and the files beside it that it names, less any that are in the folder already.
fn files_to_copy<'a>(setup: &'a Setup, scenario: &str, folder: &Path) -> Result<Vec<(&'a str, Vec<u8>)>, Refusal> {
    let is_inside =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let texts =
        setup.files.iter().map(|(name, text)| (name.as_str(), text.as_str())).chain([(SCENARIO_FILE, scenario)]);
    let picture = setup.picture.iter().map(|picture| (picture.image.file.as_str(), picture.image.bytes()));
    let files = picture.chain(texts.map(|(name, text)| (name, text.into())));
    let mut to_copy = Vec::new();
    for (name, bytes) in files.filter(|(name, _)| is_inside(name)) {
        let path = folder.join(name);
        if !path.exists() {
            to_copy.push((name, bytes));
        } else if !has_already(&path, &bytes) {
            return Err(Refusal::new(format!("{} is there already, and would be overwritten.", path.display()))
                .hint("Name another folder for the campaign."));
        }
    }
    Ok(to_copy)
}

/// The same bytes, or the same text however it was saved.
fn has_already(path: &Path, bytes: &[u8]) -> bool {
    let as_text = reading::read_text(path, scenario::LIMIT).map(String::into_bytes);
    as_text.or_else(|_| reading::read_bytes(path, scenario::LIMIT)).is_ok_and(|there| there == bytes)
}

/// The journal comes last, since it is what makes the folder a campaign.
fn save(journal: &Journal, files: &[(&str, Vec<u8>)], folder: &Path) -> journal::Result<()> {
    let is_new = !folder.exists();
    let saved = fs::create_dir_all(folder).map_err(Into::into).and_then(|()| {
        files.iter().try_for_each(|(name, bytes)| write_whole(&folder.join(name), bytes))?;
        journal.copy_to(&folder.join(journal::FILE))
    });
    if saved.is_err() && !Campaign::exists_in(folder) {
        files.iter().for_each(|(name, _)| _ = fs::remove_file(folder.join(name)));
        if is_new {
            _ = fs::remove_dir(folder);
        }
    }
    saved
}

/// Writes a file that appears whole or not at all.
pub fn write_whole(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // A device or a link is written through, not replaced.
    if path.symlink_metadata().is_ok_and(|file| !file.is_file()) {
        return fs::write(path, bytes);
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = journal::draft_beside(path)?;
    fs::write(&draft, bytes)?;
    Ok(draft.persist(path)?)
}
