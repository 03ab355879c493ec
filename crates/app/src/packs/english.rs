//! A browser fetches English's word lists and definitions, and only for a request that may need them.

use std::{io, path::PathBuf};

use adjoin_letters::{Pack, Tables};
use adjoin_store::{Folder, files};

use crate::{AppError, Platform};

/// Until the first game has begun.
const KEEP_TABLES_AFTER_MS: u64 = 3000;

/// A link's invitation shows while the lists are on their way.
const NEED_NO_WORDS: [&str; 5] = [
    "words_english_weights",
    "words_invitation",
    "words_preferences",
    "words_set_preferences",
    "words_vocabularies",
];

/// Once the lists are loaded they stay, so any request about a stored Words game has them.
pub(crate) async fn load_for(
    request: &str,
    is_first: bool,
    platform: &dyn Platform,
) -> Result<(), AppError> {
    let has_data = || (platform.data_folder()).is_ok_and(|folder| Folder::is_used(&folder));
    let is_about_words = request.starts_with("words_") && !NEED_NO_WORDS.contains(&request)
        || [
            "data_import",
            "live_words",
            "live_keep",
            "live_offline_send",
        ]
        .contains(&request);
    if is_about_words || is_first && !Pack::Words.is_loaded() && has_data() {
        load(Pack::Words, platform).await?;
    }
    if request == "words_define" {
        load(Pack::Definitions, platform).await?;
    }
    Ok(())
}

async fn load(pack: Pack, platform: &dyn Platform) -> Result<(), AppError> {
    if pack.is_loaded() {
        return Ok(());
    }
    let bytes = platform.read_pack(pack.file_name()).await;
    // Another request may have loaded it meanwhile.
    if pack.is_loaded() {
        return Ok(());
    }
    let bytes = bytes.or(Err(AppError::NotDownloaded))?;
    let folder = platform.data_folder().map_err(AppError::internal)?;
    let path = folder.join("tables").join(Tables::FILE_NAME);
    let is_new = pack == Pack::Words && !files::read(&path).is_ok_and(|kept| Tables::load(&kept));
    pack.load(&bytes).or(Err(AppError::NotDownloaded))?;
    if is_new {
        // If it fails, the next visit makes them again.
        let keep = async move || drop(keep_tables(path).await);
        platform.run_after(KEEP_TABLES_AFTER_MS, Box::new(|| Box::pin(keep())));
    }
    Ok(())
}

/// In place of any other version's.
async fn keep_tables(path: PathBuf) -> io::Result<()> {
    files::make_room().await;
    for old in files::list(path.parent().unwrap_or(&path))? {
        files::remove(&old)?;
    }
    files::write(&path, &Tables::bytes()).or_else(|_| files::remove(&path))
}
