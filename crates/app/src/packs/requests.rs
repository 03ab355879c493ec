use adjoin_letters::PackId;
use adjoin_store::StoreError;

use super::{PackError, PackStatus, read_limited};
use crate::{AppError, Error};

requests! {
    type Error = Error<PackError>;

    fn packs_list(app) -> Vec<PackStatus> { app.packs().list()? }
    /// Keeps a download, given in Base64, if it is the pack `id`.
    fn packs_add(app, id: PackId, file: String) -> PackId {
        let bytes = data_encoding::BASE64.decode(file.as_bytes());
        let bytes = bytes.map_err(|error| AppError::BadRequest { detail: error.to_string() })?;
        app.packs().add(bytes, Some(id)).await?
    }
    /// Asks for a pack's file, and keeps it. `null` if the player backs out.
    fn packs_add_file(app) -> Option<PackId> {
        let mut bytes = None;
        let opened = app.platform.open_file(&mut |file, _| bytes = Some(read_limited(file))).await;
        match opened.and(bytes.transpose()).map_err(StoreError::from)? {
            Some(bytes) => Some(app.packs().add(bytes, None).await?),
            None => None,
        }
    }
    fn packs_remove(app, id: PackId) -> () { app.packs().remove(id)? }
}
