//! The files in a campaign's folder.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use super::journal::{self, Failure, Journal, backups};
use crate::campaign::Campaign;
use crate::model::{Action, Refusal, Setup, name, raster, words};
use crate::storage::{Entry, Location};
use crate::{reading, scenario};

pub const SCENARIO_FILE: &str = "campaign.yaml";
pub const COLLECTION_FILE: &str = "collection.yaml";
/// Where a club's links are kept.
pub const CLUB_FILE: &str = "club.json";
pub const TEMPLATES_FOLDER: &str = "templates";

/// Files' contents, by their names within a campaign's folder.
pub(in crate::campaign) type Files = BTreeMap<String, Vec<u8>>;

impl Campaign {
    /// The folders just inside this one that hold campaigns.
    pub fn within(folder: impl Into<Location>) -> Vec<Location> {
        folder.into().children().into_iter().filter(|folder| Self::exists_in(folder)).collect()
    }

    /// Writes `campaign.yaml` and the files that it names from the journal, if it is gone. Gives where it now is.
    pub fn bring_back_scenario(&self) -> Result<Option<Location>, Refusal> {
        let scenario = self.folder().join(SCENARIO_FILE);
        if scenario.is_there() {
            return Ok(None);
        }
        for (name, bytes) in scenario_files(self.setup(), &self.journal.source(self.head.charter)?) {
            let file = self.folder().join(name);
            if !file.is_there() {
                file.write(&bytes).map_err(Failure::from)?;
            }
        }
        Ok(Some(scenario))
    }
}

/// What to call the file or the folder of a scenario with this title.
pub fn stem_for_title(title: &str) -> String {
    let stem = name::for_a_file(&words::clipped(title, 60));
    Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("campaign").to_owned()
}

pub(in crate::campaign) fn journal_in(folder: &Location) -> Result<Journal, Refusal> {
    if Campaign::exists_in(folder) {
        return Ok(Journal::open(&folder.join(journal::FILE))?);
    }
    let place = if folder.is_current_folder() { "this folder".to_owned() } else { folder.to_string() };
    let refusal = Refusal::new(format!("There is no campaign in {place}."));
    Err(match &Campaign::within(folder)[..] {
        _ if !backups(folder).is_empty() => {
            refusal.hint("Its journal is gone, but it has a backup.").action(Action::Restore)
        }
        [] => refusal.action(Action::ChooseCampaign),
        nearby => {
            let nearby = words::either(nearby.iter().take(5));
            refusal.hint(format!("Did you mean the one in {nearby}?")).action(Action::ChooseCampaign)
        }
    })
}

/// The scenario, and those of the files that it names that lie within its folder.
pub(in crate::campaign) fn scenario_files(setup: &Setup, scenario: &str) -> Files {
    let is_inside =
        |name: &str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let named = setup.files.iter().map(|(name, kept)| (name.clone(), reading::kept::bytes(name, kept)));
    let picture = setup.picture.iter().map(|picture| (picture.image.file.clone(), picture.image.bytes()));
    let scenario = (SCENARIO_FILE.to_owned(), scenario.into());
    picture.chain(named).chain([scenario]).filter(|(name, _)| is_inside(name)).collect()
}

/// A folder that is being made into a campaign. Unless it gets its journal, it is left as it was found.
pub(in crate::campaign) struct NewFolder {
    folder: Location,
    /// The files and folders that were not there before, each after the folder that holds it.
    added: Vec<Location>,
}

impl NewFolder {
    pub fn at(folder: Location) -> Result<Self, Refusal> {
        if folder.entry() == Some(Entry::File) {
            return Err(
                Refusal::new(format!("{folder} is a file, not a folder.")).hint("Name a folder for the campaign.")
            );
        }
        if Campaign::exists_in(&folder) || !backups(&folder).is_empty() {
            return Err(Refusal::new(format!("There is already a campaign in {folder}."))
                .hint("Name another folder for the new one."));
        }
        Ok(Self { added: Vec::from_iter((!folder.is_there()).then(|| folder.clone())), folder })
    }

    /// Write it last, since it is what makes the folder a campaign.
    pub fn journal(&self) -> Location {
        self.folder.join(journal::FILE)
    }

    /// Refuses to replace a file that says something else.
    pub fn add(&mut self, files: &Files) -> journal::Result<()> {
        for (name, bytes) in files {
            let file = self.folder.join(name);
            if !file.is_there() {
                self.added.extend([file.parent(), file.clone()].into_iter().filter(|new| !new.is_there()));
                file.write(bytes)?;
            } else if !has_already(&file, bytes) {
                return Err(Refusal::new(format!("{file} is there already, and would be overwritten."))
                    .hint("Name another folder for the campaign.")
                    .into());
            }
        }
        Ok(())
    }

    pub fn open(self) -> Result<Campaign, Refusal> {
        Campaign::open(&self.folder)
    }
}

impl Drop for NewFolder {
    fn drop(&mut self) {
        if !Campaign::exists_in(&self.folder) {
            self.added.iter().rev().for_each(|added| _ = added.remove());
        }
    }
}

/// The same text or picture, however it was saved.
fn has_already(file: &Location, bytes: &[u8]) -> bool {
    let as_text = reading::read_text(file, scenario::LIMIT).map(String::into_bytes);
    let is_same = |there: Vec<u8>| there == bytes || raster::upright(&there).is_some_and(|there| there == bytes);
    as_text.or_else(|_| reading::read_bytes(file, scenario::LIMIT)).is_ok_and(is_same)
}
