//! Files in [`Memory`] that stand for those of a store which cannot be waited for, such as a browser's.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::memory::Files;
use super::{Blocks, Memory};

/// The host names the store's files, and gives the bytes of each when they are first wanted. After each piece of work
/// it calls [`settle`](Self::settle), and either stores the changes or does that work again.
#[derive(Default)]
pub struct Mirror {
    memory: Memory,
    /// As the store has them.
    stored: Files,
}

/// What the host must do next.
#[derive(Debug, PartialEq, Eq)]
pub enum Settlement {
    /// Store these, all or none. If it cannot, it must [`reset`](Mirror::reset) the mirror.
    Store(Vec<FileChange>),
    /// [`fill`](Mirror::fill) these, and do the work again. All that it wrote has been dropped.
    Fetch(Vec<PathBuf>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct FileChange {
    pub path: PathBuf,
    /// None if it has been removed.
    pub length: Option<usize>,
    /// Those that have been written, each after its offset.
    pub blocks: Vec<(usize, Vec<u8>)>,
}

impl Mirror {
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Forgets all that it holds. These are the store's files.
    pub fn reset(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        self.stored = paths.into_iter().map(|path| (path, None)).collect();
        self.memory.revert_to(&self.stored);
    }

    pub fn fill(&mut self, path: PathBuf, bytes: &[u8]) {
        self.stored.insert(path, Some(Arc::new(bytes.into())));
        self.memory.revert_to(&self.stored);
    }

    pub fn settle(&mut self) -> Settlement {
        let missed = self.memory.take_missed();
        if !missed.is_empty() {
            self.memory.revert_to(&self.stored);
            let unfilled = self.stored.iter().filter(|(_, bytes)| bytes.is_none()).map(|(path, _)| path);
            let is_wanted = |path: &&PathBuf| missed.iter().any(|missed| is_fetched_with(path, missed));
            return Settlement::Fetch(unfilled.filter(is_wanted).cloned().collect());
        }
        let before = std::mem::replace(&mut self.stored, self.memory.snapshot());
        let removed = before.keys().filter(|path| !self.stored.contains_key(*path));
        let removed = removed.map(|path| FileChange { path: path.clone(), length: None, blocks: Vec::new() });
        let written = self.stored.iter().filter_map(|(path, bytes)| {
            let earlier = before.get(path).and_then(Option::as_ref);
            change(path, earlier, bytes.as_ref()?)
        });
        Settlement::Store(removed.chain(written).collect())
    }
}

/// The files beside a missed one are likely to be wanted next. Databases are large, and wait to be asked for.
fn is_fetched_with(path: &Path, missed: &Path) -> bool {
    path == missed || path.parent() == missed.parent() && path.extension().is_none_or(|extension| extension != "db")
}

fn change(path: &Path, earlier: Option<&Arc<Blocks>>, now: &Arc<Blocks>) -> Option<FileChange> {
    earlier.is_none_or(|earlier| !Arc::ptr_eq(earlier, now)).then(|| FileChange {
        path: path.to_owned(),
        length: Some(now.length()),
        blocks: now.written_since(&earlier.cloned().unwrap_or_default()),
    })
}
