//! How the window behaves on a desktop.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use tauri::{AppHandle, Builder, Manager, Runtime};
use tauri_plugin_window_state::StateFlags;

/// Call this before adding any other plugin, so that a second copy leaves before it does anything.
pub fn plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let window_state = tauri_plugin_window_state::Builder::new().with_state_flags(remembered);
    let builder = builder
        .plugin(tauri_plugin_single_instance::init(|handle, _, _| {
            if let Err(error) = come_forward(handle) {
                log::warn!("the window could not be raised: {error}");
            }
        }))
        .plugin(window_state.build());
    #[cfg(target_os = "linux")]
    let builder = builder.plugin(crate::linux::plugin());
    builder
}

/// Copies of the app count as one instance when their identifiers match. With this added to the
/// identifier, that is when they share a data folder.
pub fn instance_suffix(folder: &Path) -> String {
    // Only a folder that exists has one true name. If it can't be made, the first command says so.
    let real = std::fs::create_dir_all(folder).and_then(|()| folder.canonicalize());
    let mut hasher = DefaultHasher::new();
    real.as_deref().unwrap_or(folder).hash(&mut hasher);
    format!(".in{:016x}", hasher.finish())
}

fn come_forward<R: Runtime>(handle: &AppHandle<R>) -> tauri::Result<()> {
    for window in handle.webview_windows().values() {
        window.unminimize()?;
        window.set_focus()?;
    }
    Ok(())
}
