//! A browser fetches English's word lists and definitions, and only for a request that may need them.

use adjoin_letters::Pack;
use adjoin_store::Folder;

use crate::{AppError, Platform};

/// Once the lists are loaded they stay, so any request about a stored Words game has them.
pub(crate) async fn load_for(
    request: &str,
    is_first: bool,
    platform: &dyn Platform,
) -> Result<(), AppError> {
    let has_data = || (platform.data_folder()).is_ok_and(|folder| Folder::is_used(&folder));
    let is_about_words = request.starts_with("words_")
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
    match bytes {
        // Another request may have loaded it meanwhile.
        _ if pack.is_loaded() => Ok(()),
        Ok(bytes) => pack.load(&bytes).map_err(|_| AppError::NotDownloaded),
        Err(_) => Err(AppError::NotDownloaded),
    }
}
