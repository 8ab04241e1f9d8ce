//! Keeping a campaign's files from being written over, and noticing what has gone wrong in its folder.

use super::files::TEMPLATES_FOLDER;
use super::journal::{self, Journal};
use super::{CLUB_FILE, COLLECTION_FILE, SCENARIO_FILE};
use crate::campaign::{Campaign, View};
use crate::model::Refusal;
use crate::storage::Location;

impl Campaign {
    /// Keeps a document from replacing any campaign's journal, backup, scenario or collection, by any name or link.
    pub fn refuse_to_overwrite(file: &Location) -> Result<(), Refusal> {
        let name = file.resolved().name().to_lowercase();
        // A journal whose first page is damaged is known only by its name.
        let is_journal = Journal::is_in(file) || name.starts_with("journal") && name.contains(".db");
        let is_own = [SCENARIO_FILE, COLLECTION_FILE].contains(&name.as_str())
            || name == CLUB_FILE && Self::exists_in(file.parent());
        if (is_journal || is_own) && file.is_there() { Err(would_be_lost(file)) } else { Ok(()) }
    }
}

fn would_be_lost(file: &Location) -> Refusal {
    Refusal::new(format!("{file} belongs to a campaign, and would be lost.")).hint("Name another file.")
}

impl View<'_> {
    /// As [`Campaign::refuse_to_overwrite`], and also this campaign's templates and the files that its scenario reads.
    pub fn refuse_to_overwrite(&self, file: &Location) -> Result<(), Refusal> {
        let setup = self.setup();
        let named = setup.files.keys().chain(setup.picture.iter().map(|picture| &picture.image.file));
        let templates = self.folder().join(TEMPLATES_FOLDER).children();
        let mut own = named.map(|name| self.folder().join(name)).chain(templates);
        let resolved = file.resolved();
        if file.is_there() && own.any(|own| own.resolved().path() == resolved.path()) {
            return Err(would_be_lost(file));
        }
        Campaign::refuse_to_overwrite(file)
    }

    /// What whoever keeps the campaign's folder should look into, a sentence or two for each.
    pub fn cautions(&self) -> Vec<String> {
        let copies = self.folder().children().into_iter().filter_map(|file| {
            let advice = match original_of(&file.name())? {
                journal::FILE => "It may hold play that is missing here: restore it if so, and otherwise move it away.",
                _ => "Keep what you want from it, and move it away.",
            };
            Some(format!("{file} looks like a conflicted copy from a sync program. {advice}"))
        });
        let damage = "The journal is damaged, and has no sound backup. Some of its history may not open.";
        copies.chain(self.campaign.journal.is_known_to_be_damaged().then(|| damage.to_owned())).collect()
    }
}

/// Sync programs add to a name: “journal (Ann's conflicted copy).db”, “journal-LAPTOP.db”, “journal 2.db”.
fn original_of(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let is_copy_of = |original: &&str| {
        let (stem, extension) = original.split_once('.').unwrap_or_default();
        let is_marked = name.contains("conflict") || extension == "db" && name.ends_with(".db");
        name != *original && name.starts_with(stem) && name.contains(&format!(".{extension}")) && is_marked
    };
    let originals = [journal::FILE, SCENARIO_FILE, COLLECTION_FILE];
    originals.into_iter().find(is_copy_of).filter(|_| !name.starts_with(journal::SET_ASIDE))
}
