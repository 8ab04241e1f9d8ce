//! A whole campaign as JSON, and back again.

use std::io::{self, Read, Write};

use encoding_rs_io::DecodeReaderBytes;

use super::files::{NewFolder, TEMPLATES_FOLDER, scenario_files};
use super::journal::{self, Failure, Journal, TextFile};
use super::{COLLECTION_FILE, SCENARIO_FILE};
use crate::campaign::Campaign;
use crate::model::{Refusal, words};
use crate::storage::{Entry, Location};
use crate::{reading, scenario};

const LIMIT: u64 = 2 << 30;

impl Campaign {
    /// Writes the whole journal, undone lines included, with the player's own files. The outer error is the output's.
    pub fn export(&self, out: &mut dyn Write) -> io::Result<Result<(), Refusal>> {
        let photo = |id| Ok(self.referee().photo(id).map(|photo| (photo.media_type, photo.bytes))?);
        let read = |(name, file)| Ok((name, reading::read_text(&file, scenario::LIMIT)?));
        match self.own_files().into_iter().map(read).collect::<Result<Vec<TextFile>, Refusal>>() {
            Ok(files) => Ok(self.journal.export(&files, photo, out)?.map_err(Refusal::from)),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// What the player has written that the journal does not hold, such as changes that are not yet reloaded.
    pub(super) fn own_files(&self) -> Vec<(String, Location)> {
        let templates = self.folder().join(TEMPLATES_FOLDER).children().into_iter();
        let templates = templates.map(|file| (format!("{TEMPLATES_FOLDER}/{}", file.name()), file));
        let scenario = (SCENARIO_FILE.to_owned(), self.folder().join(SCENARIO_FILE));
        let files = [(COLLECTION_FILE.to_owned(), self.collection_file()), scenario].into_iter().chain(templates);
        files.filter(|(name, file)| is_carried(name) && file.entry() == Some(Entry::File)).collect()
    }

    /// Makes a campaign again from its export or its ZIP file, in a folder that holds none.
    pub fn import(export: impl Into<Location>, folder: impl Into<Location>) -> Result<Self, Refusal> {
        let export = export.into();
        if export.extension() == "zip" {
            return Self::unzip(&export, folder.into());
        }
        let mut folder = NewFolder::at(folder.into())?;
        if Journal::is_in(&export) {
            return Err(Refusal::new(format!("{export} is a journal, not an export."))
                .hint("Put it in a folder under the name journal.db, and that folder is the campaign."));
        }
        let json = DecodeReaderBytes::new(export.reader()?.take(LIMIT));
        let made = Journal::create(&folder.journal(), |journal| {
            let files = journal.import(json)?;
            let campaign = Self::load(journal)?;
            campaign.unpack(&files, &mut folder)?;
            Ok(campaign.journal)
        });
        made.map_err(|failure| match failure {
            Failure::Damaged(why) => Refusal::new(format!("{export} is not a whole, unaltered export: {why}.")),
            Failure::Refused(refusal) => refusal,
        })?;
        folder.open()
    }

    /// Writes the files that came with an export, and the rest of the scenario's from the journal.
    fn unpack(&self, carried: &[TextFile], folder: &mut NewFolder) -> journal::Result<()> {
        if let Some((name, _)) = carried.iter().find(|(name, _)| !is_carried(name)) {
            return Err(Failure::Damaged(format!("{} is not a campaign's file", words::quoted(name))));
        }
        let mut files = scenario_files(self.setup(), &self.journal.source(self.head.charter)?);
        files.extend(carried.iter().map(|(name, text)| (name.clone(), text.clone().into_bytes())));
        folder.add(&files)
    }
}

/// An export can name no other file, so one from a stranger cannot write elsewhere.
pub(super) fn is_carried(name: &str) -> bool {
    match name.split_once('/') {
        Some((TEMPLATES_FOLDER, template)) => {
            let is_template = [".html", ".md", ".svg"].iter().any(|end| template.to_lowercase().ends_with(end));
            is_template && !template.starts_with('.') && !template.contains(['/', '\\', ':'])
        }
        _ => name == COLLECTION_FILE || name == SCENARIO_FILE,
    }
}
