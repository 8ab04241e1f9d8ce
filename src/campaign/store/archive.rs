//! A campaign's own files as one ZIP file, which any computer can unpack into a campaign's folder.

use std::io::{Cursor, Read, Write};

use chrono::{Datelike, Timelike};
use zip::read::ZipFile;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::files::{Files, NewFolder, scenario_files};
use super::journal::{self, Failure, Journal};
use crate::campaign::Campaign;
use crate::model::{Refusal, words};
use crate::reading::read_bytes;
use crate::storage::{Location, Memory};

/// The most bytes that may be brought in at once, as they come and once they are unpacked.
pub const LARGEST_COPY: u64 = 400 << 20;
pub const MOST_FILES: usize = 2000;
const DEEPEST: usize = 40;

impl Campaign {
    /// One folder, with the journal and all that the player has written. It leaves out backups, reports and links.
    pub fn archive(&self) -> Result<Vec<u8>, Refusal> {
        let mut files = self.portable_files()?;
        files.insert(journal::FILE.to_owned(), self.journal.bytes()?);
        zipped(&self.folder().resolved(), &files)
            .map_err(|error| Refusal::new(format!("The copy cannot be made: {error}.")))
    }

    /// All but the journal. A file of the scenario's that is not in the folder is as the journal has it.
    fn portable_files(&self) -> Result<Files, Refusal> {
        let mut files = scenario_files(self.setup(), &self.journal.source(self.head.charter)?);
        let named: Vec<_> = files.keys().map(|name| (name.clone(), self.folder().join(name))).collect();
        for (name, file) in named.into_iter().filter(|(_, file)| file.is_there()).chain(self.own_files()) {
            files.insert(name, read_bytes(&file, LARGEST_COPY)?);
        }
        Ok(files)
    }

    pub(super) fn unzip(archive: &Location, folder: Location) -> Result<Self, Refusal> {
        let unpacked = Memory::default().root();
        unpack(&archive.to_string(), &read_bytes(archive, LARGEST_COPY)?, &unpacked)?;
        match &campaigns_in(&unpacked)[..] {
            [found] => Self::open_copy(found, &archive.to_string())?.copy_into(folder),
            [] => Err(Refusal::new(format!("{archive} holds no campaign: there is no {} in it.", journal::FILE))),
            several => Err(Refusal::new(format!("{archive} holds {}.", words::count(several.len(), "campaign")))
                .hint("Unpack it: each of its folders is a campaign.")),
        }
    }

    /// Opens a campaign that has come from elsewhere, once its journal has passed its check. `name` is for a refusal.
    pub(super) fn open_copy(folder: &Location, name: &str) -> Result<Self, Refusal> {
        let unfinished = folder.join(format!("{}-journal", journal::FILE));
        if read_bytes(&unfinished, LARGEST_COPY).is_ok_and(|undo| !undo.is_empty()) {
            return Err(Refusal::new(format!("{name} was copied in the middle of a change."))
                .hint("Open the campaign once where it came from, and copy it again."));
        }
        Journal::open_sound(&folder.join(journal::FILE)).and_then(Self::load).map_err(|failure| match failure {
            Failure::Damaged(why) => Refusal::new(format!("{name} is damaged: {why}."))
                .hint("Nothing here has changed. Try an earlier copy, or a file from the campaign's backups folder."),
            Failure::Refused(refusal) => refusal,
        })
    }

    pub(super) fn copy_into(&self, folder: Location) -> Result<Self, Refusal> {
        let mut folder = NewFolder::at(folder)?;
        folder.add(&self.portable_files()?)?;
        self.journal.copy_to(&folder.journal())?;
        folder.open()
    }
}

/// The folders that hold a journal, however deep.
pub(super) fn campaigns_in(folder: &Location) -> Vec<Location> {
    folder.descendants().iter().filter(|file| file.name() == journal::FILE).map(Location::parent).collect()
}

/// Not compressed, so that a long campaign can be written out after every command.
fn zipped(folder: &Location, files: &Files) -> ZipResult<Vec<u8>> {
    let now = folder.now();
    let [month, day, hour, minute] = [now.month(), now.day(), now.hour(), now.minute()].map(|part| part as u8);
    let time = zip::DateTime::from_date_and_time(now.year() as u16, month, day, hour, minute, 0).unwrap_or_default();
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored).last_modified_time(time);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(format!("{}/{name}", folder.name()), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Into a folder in memory, where no name in the file can reach anything else.
pub(super) fn unpack(name: &str, archive: &[u8], folder: &Location) -> Result<(), Refusal> {
    let unpack_all = || -> ZipResult<Option<Refusal>> {
        let mut zip = ZipArchive::new(Cursor::new(archive))?;
        if zip.len() > MOST_FILES || zip.decompressed_size().is_some_and(|size| size > LARGEST_COPY.into()) {
            return Ok(Some(too_much(name)));
        }
        let mut room = LARGEST_COPY;
        for index in 0..zip.len() {
            let file = zip.by_index(index)?;
            let Some(path) = file.enclosed_name().filter(|_| ZipFile::is_file(&file)) else { continue };
            if path.iter().count() > DEEPEST {
                return Ok(Some(Refusal::new(format!("{name} has folders more than {DEEPEST} deep."))));
            }
            let mut bytes = Vec::new();
            let length = file.take(room + 1).read_to_end(&mut bytes)?;
            let Some(left) = room.checked_sub(length as u64) else { return Ok(Some(too_much(name))) };
            room = left;
            folder.join(path).write(&bytes)?;
        }
        Ok(None)
    };
    match unpack_all() {
        Ok(refusal) => refusal.map_or(Ok(()), Err),
        Err(_) => {
            Err(Refusal::new(format!("{name} is not a whole ZIP file: it is damaged, cut short or of another kind."))
                .hint("Nothing here has changed. Try an earlier copy."))
        }
    }
}

pub fn too_much(name: &str) -> Refusal {
    Refusal::new(format!("{name} holds more than the limit of {} MB or {MOST_FILES} files.", LARGEST_COPY >> 20))
        .hint("Leave out the campaign's backups and reports folders.")
}
