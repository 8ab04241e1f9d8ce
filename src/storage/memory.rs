//! Files that are kept in memory, for tests and for a host that has no disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::{DateTime, FixedOffset};
use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB, OpenFlags, ffi};

use super::{Blocks, Contents, Entry, Location, Readers, Storage};

/// Its clones share their files. A folder is there while it holds a file, and the clock moves only when it is set.
///
/// A database is a real SQLite file. It is copied whole when it is opened and at each commit, unless the host has given
/// SQLite [a way to its blocks](Self::use_vfs). Nothing locks it, so the host must make one change at a time.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<State>>);

/// By path from the root. None for a file whose bytes a [`Mirror`](super::Mirror) has yet to be given.
pub(super) type Files = BTreeMap<PathBuf, Option<Arc<Blocks>>>;

#[derive(Default)]
struct State {
    files: Files,
    /// Those that were asked for, and whose bytes are elsewhere.
    missed: BTreeSet<PathBuf>,
    vfs: Option<&'static str>,
    now: DateTime<FixedOffset>,
}

impl Memory {
    /// The folder that holds all the rest.
    pub fn root(&self) -> Location {
        Location::new(Arc::new(self.clone()), Path::new("."))
    }

    /// Sets the clock.
    pub fn set_time(&self, now: DateTime<FixedOffset>) {
        self.state().now = now;
    }

    /// The name of an SQLite VFS that works through [`blocks`](Self::blocks) and [`change`](Self::change).
    pub fn use_vfs(&self, name: &'static str) {
        self.state().vfs = Some(name);
    }

    /// Every file that it holds, by its path from the root.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.snapshot().into_iter().filter_map(|(path, blocks)| Some((path, blocks?.to_vec()))).collect()
    }

    /// None if it holds no such file.
    pub fn blocks(&self, path: &Path) -> Option<Arc<Blocks>> {
        let path = self.resolve(path);
        let mut state = self.state();
        let blocks = state.files.get(&path)?.clone();
        state.missed.extend(blocks.is_none().then_some(path));
        blocks
    }

    /// Changes a file in place. None if it holds no such file.
    pub fn change(&self, path: &Path, change: impl FnOnce(&mut Blocks)) -> Option<()> {
        self.state().files.get_mut(&self.resolve(path))?.as_mut().map(|blocks| change(Arc::make_mut(blocks)))
    }

    /// A file that has not been written since an earlier snapshot is the same `Arc`.
    pub(super) fn snapshot(&self) -> Files {
        self.state().files.clone()
    }

    pub(super) fn revert_to(&self, files: &Files) {
        self.state().files.clone_from(files);
    }

    pub(super) fn take_missed(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.state().missed)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn put(&self, path: &Path, bytes: &[u8]) {
        self.state().files.insert(self.resolve(path), Some(Arc::new(bytes.into())));
    }
}

impl Storage for Memory {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let is_folder = || self.resolve(path).as_os_str().is_empty() || !self.list(path).is_empty();
        let is_file = self.state().files.contains_key(&self.resolve(path));
        is_file.then_some(Entry::File).or_else(|| is_folder().then_some(Entry::Folder))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let mut plain = PathBuf::new();
        for part in path.components() {
            match part {
                Component::Normal(name) => plain.push(name),
                Component::ParentDir => _ = plain.pop(),
                Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
            }
        }
        plain
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let folder = self.resolve(folder);
        let first_name = |path: &PathBuf| Some(path.strip_prefix(&folder).ok()?.iter().next()?.to_str()?.to_owned());
        let state = self.state();
        let within = state.files.range(folder.clone()..).map(|(path, _)| path).take_while(|it| it.starts_with(&folder));
        within.filter_map(first_name).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.blocks(path).ok_or(ErrorKind::NotFound)?.to_vec())))
    }

    fn write(&self, path: &Path, _: Readers, contents: Contents) -> io::Result<()> {
        if self.entry(path) == Some(Entry::Folder) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        self.put(path, &bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if self.entry(to).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let blocks = self.blocks(from).ok_or(ErrorKind::NotFound)?;
        self.state().files.insert(self.resolve(to), Some(blocks));
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.state().files.remove(&self.resolve(path)).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn open_database(&self, path: &Path) -> rusqlite::Result<Connection> {
        let missing = || rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CANTOPEN), None);
        let blocks = self.blocks(path).ok_or_else(missing)?;
        let vfs = self.state().vfs;
        if let Some(vfs) = vfs {
            let from_the_root = Path::new("/").join(path);
            let database = Connection::open_with_flags_and_vfs(from_the_root, OpenFlags::SQLITE_OPEN_READ_WRITE, vfs)?;
            return database.pragma_update(None, "journal_mode", "memory").map(|()| database);
        }
        let bytes = blocks.to_vec();
        let mut database = Connection::open_in_memory()?;
        if !bytes.is_empty() {
            database.deserialize_read_exact(MAIN_DB, &*bytes, bytes.len(), false)?;
        }
        Ok(database)
    }

    fn keep_database(&self, path: &Path, database: &Connection) -> rusqlite::Result<()> {
        if self.state().vfs.is_some() {
            return Ok(());
        }
        // Serialising needs a connection that nothing else has borrowed.
        let mut copy = Connection::open_in_memory()?;
        Backup::new(database, &mut copy)?.step(-1)?;
        self.put(path, &copy.serialize(MAIN_DB)?);
        Ok(())
    }

    fn now(&self) -> DateTime<FixedOffset> {
        self.state().now
    }
}
