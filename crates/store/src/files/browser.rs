//! Files in a browser: those of SQLite's default file system, which is in memory until [`persist`].
//! It has no folders, so a path is only a name.

pub use super::vfs_file::File;

use std::{
    cell::RefCell,
    fmt::Display,
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    rc::Rc,
};

use sqlite_wasm_rs::{
    WasmOsCallback,
    vfs::{
        VfsFilesManager,
        memvfs::MemVfsUtil,
        transfer::{DbTransfer, ImportTarget},
    },
};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};

use crate::StoreError;

/// The file system shares no locks or memory between connections.
pub const HAS_ONE_CONNECTION: bool = true;
/// How else SQLite says that there is no room: at its quota, a browser may just cut a write short.
pub const NO_ROOM: i32 = rusqlite::ffi::SQLITE_IOERR_WRITE;
/// No check of a whole database is quick while the browser is still compiling SQLite.
pub const QUICK_CHECK_BYTES: Option<u64> = None;
/// Room for files is taken ahead, since that can't be done in mid-request.
const SPARE_FILES: usize = 10;
/// The database, its log, its count of commits, a backup and the word tables. A first visit takes
/// their room too, while it waits for the network, so that the second needn't.
const USUAL_FILES: usize = 5;

thread_local!(static PERSISTENT: RefCell<Option<Rc<OpfsSAHPoolUtil>>> = RefCell::default());

/// Keeps the files in `folder` of the origin's private file system, which one worker may hold.
pub async fn persist(folder: &str) -> io::Result<()> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(folder).build();
    let installed = sahpool::install::<WasmOsCallback>(&settings, true).await;
    PERSISTENT.set(Some(Rc::new(installed.map_err(cause)?)));
    make_room().await;
    Ok(())
}

pub fn is_persistent() -> bool {
    PERSISTENT.with_borrow(Option::is_some)
}

/// Call it before making a file that will stay.
pub async fn make_room() {
    if let Some(pool) = PERSISTENT.with_borrow(Clone::clone)
        && let Ok(files) = pool.len()
    {
        // With a full quota, what is here can still be read.
        let _ = (pool.ensure_capacity(files.max(USUAL_FILES) + SPARE_FILES)).await;
    }
}

/// What SQLite's own interface to a file system lacks.
trait Names {
    fn all(&self) -> io::Result<Vec<String>>;
    fn remove(&self, name: &str) -> io::Result<bool>;
    /// The name appears only once the whole file is behind it.
    fn add(&self, name: &str, size: u64, file: &mut File) -> io::Result<()>;
}

impl<T: VfsFilesManager<Error: Display> + DbTransfer<Error: Display>> Names for T {
    fn all(&self) -> io::Result<Vec<String>> {
        self.names().map_err(cause)
    }

    fn remove(&self, name: &str) -> io::Result<bool> {
        VfsFilesManager::remove(self, name).map_err(cause)
    }

    fn add(&self, name: &str, size: u64, file: &mut File) -> io::Result<()> {
        let mut target = self.create_import(name, size).map_err(cause)?;
        let (mut buffer, mut at) = (vec![0; 1 << 18], 0);
        while let length @ 1.. = file.read(&mut buffer)? {
            target.write_at(at, &buffer[..length]).map_err(cause)?;
            at += length as u64;
        }
        target.commit().map_err(cause)
    }
}

#[allow(unsafe_code)]
fn names() -> io::Result<Rc<dyn Names>> {
    match PERSISTENT.with_borrow(Clone::clone) {
        Some(pool) => Ok(pool),
        // SAFETY: there is one thread.
        None => Ok(Rc::new(unsafe { MemVfsUtil::get() }.map_err(cause)?)),
    }
}

fn cause(error: impl Display) -> io::Error {
    let text = error.to_string();
    match text.contains("QuotaExceededError") {
        true => io::Error::new(io::ErrorKind::QuotaExceeded, text),
        false => io::Error::other(text),
    }
}

pub fn open(path: &Path) -> io::Result<File> {
    if !exists(path)? {
        return Err(io::ErrorKind::NotFound.into());
    }
    open_to_write(path)
}

pub fn open_to_write(path: &Path) -> io::Result<File> {
    File::open(Some(&path.to_string_lossy()))
}

pub fn temporary(_folder: &Path) -> io::Result<File> {
    File::open(None)
}

pub fn size(path: &Path) -> io::Result<u64> {
    open(path)?.seek(SeekFrom::End(0))
}

pub fn exists(path: &Path) -> io::Result<bool> {
    Ok(names()?.all()?.iter().any(|name| Path::new(name) == path))
}

pub fn remove(path: &Path) -> io::Result<()> {
    let removed = names()?.remove(&path.to_string_lossy())?;
    removed.then_some(()).ok_or(io::ErrorKind::NotFound.into())
}

/// A kill may leave the file under both names, but never part of it under either.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let (names, name) = (names()?, to.to_string_lossy());
    let size = size(from)?;
    names.remove(&name)?;
    names.add(&name, size, &mut open(from)?)?;
    remove(from)
}

pub use rename as publish;

pub fn create_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let all = names()?.all()?.into_iter().map(PathBuf::from);
    Ok(all.filter(|path| path.parent() == Some(folder)).collect())
}

/// One worker has all the files, so it is always alone.
#[derive(Debug)]
pub struct Lock;

impl Lock {
    pub fn at(_path: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn try_alone(&self) -> bool {
        true
    }

    pub fn share(&self) -> Result<(), StoreError> {
        Ok(())
    }
}
