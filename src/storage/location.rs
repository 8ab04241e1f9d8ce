//! A path together with the storage that it is in.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, FixedOffset};
use rusqlite::Connection;

use super::{Contents, Entry, Readers, Storage};

/// Where a file or a folder is, or would be. It is shown as its path.
#[derive(Clone)]
pub struct Location {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl Location {
    /// A path in a storage. An empty one is the current folder.
    pub fn new(storage: Arc<dyn Storage>, path: &Path) -> Self {
        let path = path.strip_prefix(".").unwrap_or(path);
        Self { storage, path: if path.as_os_str().is_empty() { ".".into() } else { path.to_owned() } }
    }

    /// Another path in the same storage.
    #[must_use]
    pub fn at(&self, path: impl AsRef<Path>) -> Self {
        Self::new(self.storage.clone(), path.as_ref())
    }

    /// Something within this folder.
    #[must_use]
    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.at(self.path.join(name))
    }

    /// The folder that its path names before it.
    #[must_use]
    pub fn parent(&self) -> Self {
        self.at(self.path.parent().unwrap_or(&self.path))
    }

    /// With no link or `..` in its path, if it is there.
    #[must_use]
    pub fn resolved(&self) -> Self {
        self.at(self.storage.resolve(&self.path))
    }

    /// Its path within its storage.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The last part of its path.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into_owned()
    }

    /// Its name, less its extension.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// In lower case, and empty if it has none.
    pub fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Whether it is the folder that the player is working in, which needs no naming.
    pub fn is_current_folder(&self) -> bool {
        self.path == Path::new(".")
    }

    /// None if nothing is there.
    pub fn entry(&self) -> Option<Entry> {
        self.storage.entry(&self.path)
    }

    /// Whether anything is there.
    pub fn is_there(&self) -> bool {
        self.entry().is_some()
    }

    /// What this folder holds, in order of name.
    pub fn children(&self) -> Vec<Self> {
        let mut names = self.storage.list(&self.path);
        names.sort();
        names.into_iter().map(|name| self.join(name)).collect()
    }

    /// Every file within this folder, however deep.
    pub fn descendants(&self) -> Vec<Self> {
        let files = |child: Self| if child.entry() == Some(Entry::Folder) { child.descendants() } else { vec![child] };
        self.children().into_iter().flat_map(files).collect()
    }

    /// Within this folder: `stem` and `ending`, with a number between them if that name is taken.
    #[must_use]
    pub fn free_name(&self, stem: &str, ending: &str) -> Self {
        let numbered = (2..).map(|number| format!("{stem}-{number}{ending}"));
        let mut files = std::iter::once(format!("{stem}{ending}")).chain(numbered).map(|name| self.join(name));
        files.find(|file| !file.is_there()).expect("some number is free")
    }

    /// Opens the file to be read from its start.
    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        self.storage.read(&self.path)
    }

    /// The file appears whole or not at all. Its folder is made if need be.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.write_with(Readers::Usual, &mut |file| file.write_all(bytes))
    }

    /// As [`write`](Self::write), for a file that is secret, or too large to hold.
    pub fn write_with(&self, readers: Readers, contents: Contents) -> io::Result<()> {
        self.storage.write(&self.path, readers, contents)
    }

    /// Never replaces another file.
    pub fn rename(&self, to: &Self) -> io::Result<()> {
        self.storage.rename(&self.path, &to.path)
    }

    /// Removes a file, or a folder that is empty.
    pub fn remove(&self) -> io::Result<()> {
        self.storage.remove(&self.path)
    }

    /// Opens a file that is there as an SQLite database.
    pub fn open_database(&self) -> rusqlite::Result<Connection> {
        self.storage.open_database(&self.path)
    }

    /// Call it after each commit to a database that was opened here.
    pub fn keep_database(&self, database: &Connection) -> rusqlite::Result<()> {
        self.storage.keep_database(&self.path, database)
    }

    /// By its storage's clock.
    pub fn now(&self) -> DateTime<FixedOffset> {
        self.storage.now()
    }
}

impl From<&Self> for Location {
    fn from(location: &Self) -> Self {
        location.clone()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.path, f)
    }
}
