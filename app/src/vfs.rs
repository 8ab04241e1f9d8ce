//! Lets SQLite read and write single pages of a journal in [`Memory`], so that a click takes no longer as it grows.

use std::path::PathBuf;
use std::sync::Arc;

use anabasis::storage::{Blocks, Memory};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, LockLevel, OpenOptions, OpenRequest, OpenedFile, RegisterVfsError, SQLiteIoMethods, SQLiteVfs,
    SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore, register_vfs,
};

const NAME: &str = "anabasis";

pub fn install(memory: &Memory) -> Result<(), RegisterVfsError> {
    // SAFETY: a worker has one thread, the library's own callbacks are used unchanged, and it is never unregistered.
    let _for_good = unsafe { register_vfs::<Vfs, Vfs>(NAME, memory.clone(), false) }?;
    memory.use_vfs(NAME);
    Ok(())
}

struct Vfs;

/// It has no locks, since one request is dealt with at a time, and nothing to sync, since the host stores its changes.
struct Database {
    memory: Memory,
    path: PathBuf,
}

fn gone() -> VfsError {
    VfsError::new(VfsErrorCode::CantOpen, "there is no such file".into())
}

impl Database {
    fn blocks(&self) -> VfsResult<Arc<Blocks>> {
        self.memory.blocks(&self.path).ok_or_else(gone)
    }
}

impl VfsFile for Database {
    fn read(&mut self, buffer: &mut [u8], offset: u64) -> VfsResult<usize> {
        Ok(self.blocks()?.read_at(offset.try_into().unwrap_or(usize::MAX), buffer))
    }

    fn write(&mut self, bytes: &[u8], offset: u64) -> VfsResult<()> {
        self.memory.change(&self.path, |file| file.write_at(offset as usize, bytes)).ok_or_else(gone)
    }

    fn truncate(&mut self, length: u64) -> VfsResult<()> {
        self.memory.change(&self.path, |file| file.resize(length as usize)).ok_or_else(gone)
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(self.blocks()?.length() as u64)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

/// SQLite keeps its own undo file in memory, so it makes and finds no file here but the database.
impl VfsStore for Vfs {
    type File = Database;
    type AppData = Memory;

    fn open_file(memory: &Memory, request: OpenRequest) -> VfsResult<OpenedFile<Database>> {
        let file = Database { memory: memory.clone(), path: request.filename.ok_or_else(gone)?.path().into() };
        file.blocks().map(|_| OpenedFile { file, access: request.options.access() })
    }

    fn close_file(_: &Memory, _: Option<&str>, _: Database, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access(_: &Memory, _: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(false)
    }

    fn full_pathname(_: &Memory, name: &str) -> VfsResult<String> {
        Ok(name.to_owned())
    }

    fn delete_file(_: &Memory, _: &str, _: bool) -> VfsResult<()> {
        Ok(())
    }
}

impl SQLiteIoMethods for Vfs {
    type Store = Self;
}

impl SQLiteVfs<Self> for Vfs {
    type Os = WasmOsCallback;

    fn os(_: &Memory) -> &WasmOsCallback {
        &WasmOsCallback
    }
}
