//! The core in a browser's worker. Like any shell, it carries messages and supplies a platform.
//! `ui/src/web/worker.ts` is its other half.
#![cfg(target_family = "wasm")]

mod host;
mod platform;

use std::sync::{Arc, LazyLock};

use adjoin_app::{AppError, Core, Request};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

static CORE: LazyLock<Core> = LazyLock::new(|| Core::new(Arc::new(platform::WebPlatform)));

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| host::panicked(&panic.to_string())));
    if log::set_logger(&host::Console).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}

/// Keeps the data in the browser's storage. Without this, it is in memory.
#[wasm_bindgen]
pub async fn persist(folder: &str) -> Result<(), JsError> {
    Ok(adjoin_store::files::persist(folder).await?)
}

/// Takes and gives JSON. An error is thrown as JSON too.
#[wasm_bindgen]
pub async fn call(name: &str, arguments: &str) -> Result<String, String> {
    let failed = |error: AppError| json!(error).to_string();
    let arguments = serde_json::from_str(arguments).map_err(AppError::internal);
    let request = match Request::early(name) {
        Some(request) => Ok(request),
        None => (late_request(name).await).unwrap_or(Err(AppError::NotDownloaded)),
    };
    let answer = CORE.answer(request.map_err(failed)?, arguments.map_err(failed)?);
    answer.await.map_err(|error| error.to_string())
}

/// Downloads the core's late part, unless it is here already.
#[wasm_split(late, fallible)]
fn late_request(name: &str) -> Result<Result<Request, AppError>, SplitLoaderError> {
    Ok(Request::late(name))
}

/// Says whether the whole core is now here.
#[wasm_bindgen]
pub async fn complete() -> bool {
    late_request("").await.is_ok()
}

/// Gives any game that stopping now would lose.
#[wasm_bindgen]
pub fn suspend() -> Option<String> {
    CORE.suspend();
    CORE.unstored_game()
}
