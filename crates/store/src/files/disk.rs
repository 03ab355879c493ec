//! Files on a disk.

pub use std::fs::File;

use std::{
    fs::{self, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::StoreError;

pub const HAS_ONE_CONNECTION: bool = false;
/// How else SQLite says that there is no room: the first file that a start needs is the log's index.
pub const NO_ROOM: i32 = rusqlite::ffi::SQLITE_IOERR_SHMSIZE;
/// Checking all of a database this small takes a few milliseconds, so every start does.
pub const QUICK_CHECK_BYTES: Option<u64> = Some(1 << 20);

/// Call it before making a file that will stay. A disk needs no warning.
pub async fn make_room() {}

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// Makes the file if need be, and keeps what it holds.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    options.open(path)
}

pub fn temporary(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

pub fn is_persistent() -> bool {
    true
}

pub fn size(path: &Path) -> io::Result<u64> {
    Ok(path.metadata()?.len())
}

pub fn exists(path: &Path) -> io::Result<bool> {
    path.try_exists()
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Empty if there is no such folder.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    folder.read_dir()?.map(|file| Ok(file?.path())).collect()
}

/// Renames a file so that the new name outlasts a power failure, with all of the file behind it.
pub fn publish(from: &Path, to: &Path) -> io::Result<()> {
    File::options().write(true).open(from)?.sync_all()?;
    rename(from, to)?;
    // Windows can't open a folder, and needn't.
    if let Some(Ok(folder)) = to.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// A lock on a file, which the system lets go of however its process ends.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    pub fn at(path: &Path) -> io::Result<Self> {
        open_to_write(path).map(Self)
    }

    /// Takes the lock for this holder alone, if no other has it. A share held before is gone.
    pub fn try_alone(&self) -> bool {
        let _ = self.0.unlock();
        // Android has no such locks, and runs one copy of an app.
        !matches!(self.0.try_lock(), Err(TryLockError::WouldBlock))
    }

    /// Holds the lock along with others, waiting a few seconds for one that has it alone.
    pub fn share(&self) -> Result<(), StoreError> {
        let _ = self.0.unlock();
        for _ in 0..500 {
            match self.0.try_lock_shared() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                _ => return Ok(()),
            }
        }
        Err(StoreError::InUse)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing isn't enough while a process that is being spawned has the file too.
        let _ = self.0.unlock();
    }
}
