//! The language packs on this device: files beside the database, and those that came with the app.

pub(crate) mod english;
pub(crate) mod requests;

use std::{
    io::{self, Read},
    path::PathBuf,
    sync::Arc,
};

use adjoin_letters::{About, BadPack, LanguagePack, Lexicon, Listing, PackId, catalogue};
use adjoin_store::{StoreError, files};
use serde::Serialize;
use ts_rs::TS;

use crate::AppError;

area!(Packs, packs, PackError);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PackError {
    #[error("{reason}")]
    BadPack { reason: BadPack },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Held {
    No,
    Kept,
    /// It came with the app, and can't be removed.
    Bundled,
}

#[derive(Debug, Serialize, TS)]
pub struct PackStatus {
    pub id: PackId,
    pub bytes: u32,
    /// Full, common and everyday.
    pub words: [u32; 3],
    pub about: About,
    pub held: Held,
    /// Whether new games in its language use it.
    pub current: bool,
}

impl Packs<'_> {
    /// Makes `lexicon` ready to judge, solve and deal.
    pub fn open(self, lexicon: Lexicon) -> Result<(), AppError> {
        let Some(id) = lexicon.pack() else {
            return Ok(());
        };
        self.get(id).map(drop).ok_or(AppError::PackMissing { id })
    }

    pub fn has(self, id: PackId) -> bool {
        self.held(id) != Held::No
    }

    /// Stores a pack, and opens it.
    pub async fn keep(self, pack: LanguagePack) -> Result<PackId, AppError> {
        files::make_room().await;
        let id = pack.id();
        // Another request, or another copy of the app, may be storing the same one.
        let folder = self.folder(id.is_own());
        let draft = folder.join(format!("{}.part", self.app.new_id()?));
        let stored = files::create_folder(&folder)
            .and_then(|()| files::write(&draft, pack.bytes()))
            .and_then(|()| files::publish(&draft, &self.path(id)));
        if let Err(error) = stored {
            let _ = files::remove(&draft);
            return Err(StoreError::from(error).into());
        }
        pack.open();
        Ok(id)
    }

    /// Keeps a pack's file, which must be `expected` if that is given.
    async fn add(self, bytes: Vec<u8>, expected: Option<PackId>) -> Reply<PackId> {
        let pack = match expected {
            Some(id) => LanguagePack::read_as(id, bytes),
            None => LanguagePack::read(bytes),
        };
        let pack = pack.map_err(|reason| PackError::BadPack { reason })?;
        Ok(self.keep(pack).await?)
    }

    /// The games that were played with it stay.
    pub fn remove(self, id: PackId) -> Result<(), AppError> {
        match files::remove(&self.path(id)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(StoreError::from(error).into())
            }
            _ => Ok(()),
        }
    }

    /// The catalogue, and then whatever else is kept: the player's own lists, and older packs.
    pub fn list(self) -> Result<Vec<PackStatus>, AppError> {
        let status = |listing: Listing, current| PackStatus {
            id: listing.id,
            bytes: listing.bytes,
            words: listing.words,
            about: listing.about,
            held: self.held(listing.id),
            current,
        };
        let mut list: Vec<_> = (catalogue().iter())
            .map(|listing| status(listing.clone(), true))
            .collect();
        for id in [self.kept(false)?, self.kept(true)?].concat() {
            let other = Some(id).filter(|&id| list.iter().all(|listed| listed.id != id));
            if let Some(pack) = other.and_then(|id| self.get(id)) {
                list.push(status(pack.listing(), false));
            }
        }
        Ok(list)
    }

    /// The player's own lists, but for any that is damaged.
    pub fn own(self) -> Result<Vec<Arc<LanguagePack>>, AppError> {
        let ids = self.kept(true)?.into_iter();
        Ok(ids.filter_map(|id| self.get(id)).collect())
    }

    fn kept(self, own: bool) -> Result<Vec<PackId>, AppError> {
        let mut paths = files::list(&self.folder(own)).map_err(StoreError::from)?;
        paths.sort();
        let id = |path: &PathBuf| path.file_stem()?.to_str()?.parse().ok();
        Ok(paths.iter().filter_map(id).collect())
    }

    /// A damaged file counts as none, so that the player is offered a sound one in its place. An own
    /// list's is left where it is, as there may be no other.
    pub fn get(self, id: PackId) -> Option<Arc<LanguagePack>> {
        let held = self.held(id);
        let read = || match held {
            Held::Bundled => self.app.platform.read_bundled_pack(&id.file_name()),
            _ => files::read(&self.path(id)),
        };
        if held == Held::No {
            return None;
        }
        LanguagePack::get(id).or_else(|| match LanguagePack::read_as(id, read().ok()?) {
            Ok(pack) => Some(pack.open()),
            Err(reason) => {
                log::warn!("the pack {id} can't be used: {reason}");
                if reason != BadPack::TooNew && !id.is_own() {
                    let _ = self.remove(id);
                }
                None
            }
        })
    }

    fn held(self, id: PackId) -> Held {
        if files::exists(&self.path(id)).unwrap_or(false) {
            Held::Kept
        } else if self.app.platform.bundles_pack(&id.file_name()) {
            Held::Bundled
        } else {
            Held::No
        }
    }

    /// Own lists are apart, so that a phone's backup takes them and leaves what can be fetched again.
    fn folder(self, own: bool) -> PathBuf {
        (self.app.folder.path()).join(if own { "lists" } else { "packs" })
    }

    fn path(self, id: PackId) -> PathBuf {
        self.folder(id.is_own()).join(id.file_name())
    }
}

/// Reads no more than shows that a file is too big to be a pack.
fn read_limited(file: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (file.take(LanguagePack::MOST_BYTES as u64 + 1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}
