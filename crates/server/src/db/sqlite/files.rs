//! The database, its log and the log's index, as files.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";
/// Stands in for the log while that is started or ended.
const JOURNAL: &str = "-journal";

/// Where SQLite takes a path to lead. Made absolute, no name can mean a database that vanishes.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .with_context(|| format!("{} is not a valid path", path.display()))
}

pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Tells a file from another that has taken its name.
#[cfg(unix)]
pub fn identity(path: &Path) -> io::Result<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).map(|file| (file.dev(), file.ino()))
}

/// Windows lets nothing take the name of a database that is open.
#[cfg(windows)]
pub fn identity(path: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(path).map(|_| (0, 0))
}

/// A backup or a closed database says in its header that it has no log. A log beside one was left
/// by the file that it was copied over, and SQLite would mix the two.
///
/// Call it before connecting, since closing a file drops the whole process's locks on it.
pub fn remove_foreign_log(path: &Path) -> io::Result<()> {
    const WRITE_VERSION: usize = 18;
    const WITHOUT_LOG: u8 = 1;
    if !fs::metadata(beside(path, LOG)).is_ok_and(|log| log.len() > 0) {
        return Ok(());
    }
    let mut header = [0; WRITE_VERSION + 1];
    let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut header));
    if read.is_ok()
        && header.starts_with(b"SQLite format 3")
        && header[WRITE_VERSION] == WITHOUT_LOG
    {
        remove_log(path)?;
    }
    Ok(())
}

pub fn remove_log(path: &Path) -> io::Result<()> {
    for ending in [LOG, LOG_INDEX, JOURNAL] {
        let file = beside(path, ending);
        if file.try_exists()? {
            fs::remove_file(file)?;
        }
    }
    Ok(())
}

/// Copies a database with its log, if it has one, and returns once they are on disk.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    copy_file(from, to)?;
    let log = beside(from, LOG);
    if log.try_exists()? {
        copy_file(&log, &beside(to, LOG))?;
    }
    sync_folder(to)
}

/// Unlike `fs::copy`, it replaces nothing, and its copy is private and can be written.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = tempfile::NamedTempFile::new_in(folder_of(to))?;
    io::copy(&mut fs::File::open(from)?, &mut copy)?;
    copy.persist_noclobber(to)?.sync_all()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Puts a file's new name on disk. Windows can't open a folder to sync it.
pub fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        fs::File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}

/// Gives `new` the owner and permissions of `old` or, if that is gone, the owner of its folder.
/// Otherwise a restore by root would leave a file that the server can't open.
pub fn take_after(new: &Path, old: &Path) -> io::Result<()> {
    let model = fs::metadata(old).or_else(|_| fs::metadata(folder_of(old)))?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        if fs::metadata(new)?.uid() == 0 {
            chown(new, Some(model.uid()), Some(model.gid()))?;
        }
    }
    if model.is_file() {
        fs::set_permissions(new, model.permissions())?;
    }
    Ok(())
}
