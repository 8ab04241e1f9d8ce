//! The library's one way to files and the clock. A campaign is kept on the [`Disk`], or in [`Memory`].

mod blocks;
mod disk;
mod location;
mod memory;
mod mirror;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, FixedOffset};
use rusqlite::Connection;

pub use blocks::Blocks;
pub use disk::Disk;
pub use location::Location;
pub use memory::Memory;
pub use mirror::{FileChange, Mirror, Settlement};

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File,
    Folder,
    /// Such as a pipe or a printer.
    Device,
}

/// Who may read a file that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    Usual,
    OwnerOnly,
}

/// Writes a file's contents.
pub type Contents<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// Files in folders, and the time. The rest of the library reaches one through a [`Location`].
pub trait Storage: Send + Sync {
    /// None if nothing is there.
    fn entry(&self, path: &Path) -> Option<Entry>;
    /// The one path of a file that has several names, or the path itself if nothing is there.
    fn resolve(&self, path: &Path) -> PathBuf;
    /// The names in a folder, in any order; none if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<String>;
    /// Opens a file to be read from its start.
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// The file appears whole or not at all. Its folder is made if need be.
    fn write(&self, path: &Path, readers: Readers, contents: Contents) -> io::Result<()>;
    /// Never replaces another file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Opens a file that is there as an SQLite database.
    fn open_database(&self, path: &Path) -> rusqlite::Result<Connection>;
    /// Called after each commit, for a storage whose connections do not write to the file themselves.
    fn keep_database(&self, path: &Path, database: &Connection) -> rusqlite::Result<()>;
    /// In the player's time zone.
    fn now(&self) -> DateTime<FixedOffset>;
}
