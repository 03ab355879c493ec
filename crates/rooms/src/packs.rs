use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use adjoin_letters::PackId;

/// The folders that languages' packs are looked for in, for rooms and their players alike. A
/// player's own list is never found, wherever it lies.
#[derive(Clone)]
pub struct Packs(Arc<[PathBuf]>);

impl Packs {
    pub fn new(folders: impl IntoIterator<Item = PathBuf>) -> Self {
        Self(folders.into_iter().collect())
    }

    pub(crate) fn folder_of(&self, id: PackId) -> Option<&Path> {
        let public = self.0.iter().filter(|_| !id.is_own());
        let mut folders = public.map(PathBuf::as_path);
        folders.find(|folder| folder.join(id.file_name()).is_file())
    }

    /// The path is made from the pack's identity, and never from `name` itself.
    pub(crate) fn file(&self, name: &str) -> Option<PathBuf> {
        let id = name.strip_suffix(".pack")?.parse().ok()?;
        Some(self.folder_of(id)?.join(id.file_name()))
    }
}
