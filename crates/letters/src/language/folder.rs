//! Packs in a folder, for programs that have one. This is the crate's only I/O.

use std::{
    env,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{BadPack, LanguagePack};
use crate::Lexicon;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("can't read {}: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("can't use {}: {source}", path.display())]
    Bad { path: PathBuf, source: BadPack },
}

/// `ADJOIN_PACKS`, or else the nearest `packs` beside or above the program: `target/packs` in a
/// checkout.
pub fn packs_folder() -> PathBuf {
    if let Some(folder) = env::var_os("ADJOIN_PACKS").filter(|folder| !folder.is_empty()) {
        return folder.into();
    }
    let program = env::current_exe().unwrap_or_default();
    // A test of a cross build is the deepest: target/TRIPLE/debug/deps/NAME.
    let mut folders = program.ancestors().skip(1).take(4);
    let found = folders.find_map(|folder| Some(folder.join("packs")).filter(|path| path.is_dir()));
    found.unwrap_or_else(|| program.with_file_name("packs"))
}

impl Lexicon {
    /// Opens its pack from `folder`, unless it [is open](Self::is_open).
    pub fn open_from(self, folder: &Path) -> Result<(), OpenError> {
        let Some(id) = self.pack().filter(|_| !self.is_open()) else {
            return Ok(());
        };
        let path = folder.join(id.file_name());
        let mut bytes = Vec::new();
        let limit = LanguagePack::MOST_BYTES as u64 + 1;
        let read = File::open(&path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
        if let Err(source) = read {
            return Err(OpenError::Unreadable { path, source });
        }
        let pack = LanguagePack::read_as(id, bytes);
        pack.map_err(|source| OpenError::Bad { path, source })?
            .open();
        Ok(())
    }
}
