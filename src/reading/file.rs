//! Bytes to text, within a limit.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};

use crate::model::Refusal;
use crate::storage::{Location, Memory};

/// Reads a text file of at most `limit` bytes.
pub fn read_text(file: impl Into<Location>, limit: u64) -> Result<String, Refusal> {
    let file = file.into();
    read_stream(file.reader()?, &file.to_string(), limit)
}

pub fn read_stream(stream: impl Read, name: &str, limit: u64) -> Result<String, Refusal> {
    decoded(&at_most(stream, name, limit)?, name)
}

/// Whether it is named as a scenario, a spreadsheet or a picture is.
pub fn is_input(file: &Location) -> bool {
    ["yaml", "yml", "csv", "tsv", "xlsx", "xlsm", "ods", "png", "jpg", "jpeg", "gif", "webp"]
        .contains(&&*file.extension())
}

pub fn read_bytes(file: impl Into<Location>, limit: u64) -> Result<Vec<u8>, Refusal> {
    let file = file.into();
    at_most(file.reader()?, &file.to_string(), limit)
}

impl Location {
    /// For a file that is too large to hold.
    pub(crate) fn reader(&self) -> Result<Box<dyn Read>, Refusal> {
        self.open().map_err(|error| unreadable(&self.to_string(), &error))
    }
}

fn at_most(stream: impl Read, name: &str, limit: u64) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > limit {
        let limit = if limit >> 20 > 0 { format!("{} MB", limit >> 20) } else { format!("{} KB", limit >> 10) };
        return Err(Refusal::new(format!("{name} is larger than the limit of {limit}.")));
    }
    Ok(bytes)
}

pub(super) fn decoded(bytes: &[u8], name: &str) -> Result<String, Refusal> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Refusal::new(format!("{name} is not UTF-8 text, so its letters cannot be read for certain."))
            .hint("Save it again as UTF-8: look for “Encoding” under Save As, or “CSV UTF-8” in a spreadsheet."));
    }
    Ok(text.into_owned())
}

fn unreadable(name: &str, error: &std::io::Error) -> Refusal {
    let why = if error.kind() == ErrorKind::NotFound { "there is no such file".to_owned() } else { error.to_string() };
    Refusal::new(format!("{name} cannot be read: {why}.")).hint("Check the file's name and folder.")
}

/// The files that a file names, such as a price list. They are found beside it, and kept to be copied with it.
#[derive(Debug)]
pub struct Attachments {
    folder: Location,
    read: RefCell<BTreeMap<String, String>>,
    /// A campaign's own copies, for any file that is gone.
    kept: BTreeMap<String, String>,
}

impl Default for Attachments {
    /// With no files to be found.
    fn default() -> Self {
        Self::within(Memory::default().root())
    }
}

impl Attachments {
    const LIMIT: u64 = 1 << 20;

    pub fn within(folder: Location) -> Self {
        Self { folder, read: RefCell::default(), kept: BTreeMap::new() }
    }

    #[must_use]
    pub fn or_kept(self, kept: BTreeMap<String, String>) -> Self {
        Self { kept, ..self }
    }

    pub fn exists(&self, name: &str) -> bool {
        self.folder.join(name).is_there()
    }

    /// A file that is not text. The caller keeps it.
    pub fn bytes(&self, name: &str, limit: u64) -> Result<Vec<u8>, Refusal> {
        read_bytes(self.folder.join(name), limit)
    }

    /// A file in the form in which it is [kept](super::kept).
    pub fn text(&self, name: &str) -> Result<String, Refusal> {
        if let Some(text) = self.read.borrow().get(name) {
            return Ok(text.clone());
        }
        let kept = self.kept.get(name).filter(|_| !self.exists(name)).cloned();
        let text = kept.map_or_else(|| super::kept::keep(name, &self.bytes(name, Self::LIMIT)?), Ok)?;
        self.read.borrow_mut().insert(name.to_owned(), text.clone());
        Ok(text)
    }

    /// Each file's name and text.
    pub fn take(&self) -> BTreeMap<String, String> {
        self.read.take()
    }
}
