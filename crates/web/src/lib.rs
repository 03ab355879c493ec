//! The core in a browser's worker. Like any shell, it carries messages and supplies a platform.
//! `ui/src/web/worker.ts` is its other half.
#![cfg(target_family = "wasm")]

mod host;
mod platform;

use std::sync::{Arc, LazyLock};

use adjoin_app::{AppError, Core};
use serde_json::json;
use wasm_bindgen::prelude::*;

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
    let answer = match serde_json::from_str(arguments) {
        Ok(arguments) => CORE.call(name, arguments).await,
        Err(error) => Err(json!(AppError::internal(error))),
    };
    answer.map_err(|error| error.to_string())
}

#[wasm_bindgen]
pub fn suspend() {
    CORE.suspend();
}
