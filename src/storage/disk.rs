//! The computer's own files and clock. A plain path is a [`Location`] here.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, FixedOffset, Local};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::{Contents, Entry, Location, Readers, Storage};

/// The file system.
pub struct Disk;

impl From<&Path> for Location {
    fn from(path: &Path) -> Self {
        Self::new(Arc::new(Disk), path)
    }
}

impl From<&PathBuf> for Location {
    fn from(path: &PathBuf) -> Self {
        path.as_path().into()
    }
}

impl Storage for Disk {
    fn entry(&self, path: &Path) -> Option<Entry> {
        Some(match path.metadata().ok()? {
            found if found.is_file() => Entry::File,
            found if found.is_dir() => Entry::Folder,
            _ => Entry::Device,
        })
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, readers: Readers, contents: Contents) -> io::Result<()> {
        // A device or a link is written through, not replaced.
        if readers == Readers::Usual && path.symlink_metadata().is_ok_and(|file| !file.is_file()) {
            return fill(&File::create(path)?, contents);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut drafts = tempfile::Builder::new();
        drafts.prefix(".draft");
        let draft = match readers {
            Readers::Usual => drafts.make_in(folder, |draft| create_like(draft, path))?,
            Readers::OwnerOnly => drafts.tempfile_in(folder)?,
        };
        fill(draft.as_file(), contents)?;
        if readers == Readers::OwnerOnly {
            draft.as_file().sync_all()?;
        }
        Ok(draft.into_temp_path().persist(path)?)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        // The standard library has no way to rename that refuses to replace.
        let mut file = TempPath::try_from_path(from)?;
        file.disable_cleanup(true);
        Ok(file.persist_noclobber(to)?)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn open_database(&self, path: &Path) -> rusqlite::Result<Connection> {
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)
    }

    fn keep_database(&self, _: &Path, _: &Connection) -> rusqlite::Result<()> {
        Ok(())
    }

    fn now(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }
}

/// A new file with the permissions of the one that it will replace, if any.
fn create_like(draft: &Path, old: &Path) -> io::Result<File> {
    let file = File::create_new(draft)?;
    match old.metadata().map(|old| old.permissions()) {
        // Some file systems have one set for all files, and refuse to be told it.
        Ok(kept) if kept != file.metadata()?.permissions() => file.set_permissions(kept)?,
        _ => {}
    }
    Ok(file)
}

fn fill(file: &File, contents: Contents) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    contents(&mut buffered)?;
    buffered.flush()
}
