//! A file that the player picks in the system's dialog. The page never sees or names a path.
//!
//! These wait for the player, so they must not run on the main thread.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tauri::{Manager, Runtime, Webview};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// Where there is no display, as in tests, an app that manages this picks it in every dialog.
pub struct DialogAnswer(pub PathBuf);

/// Asks for a file, and gives `work` it and its size. `None` if the player backs out.
pub fn read<R: Runtime, T, E: From<io::Error>>(
    webview: &Webview<R>,
    work: impl FnOnce(&File, Option<u64>) -> Result<T, E>,
) -> Result<Option<T>, E> {
    let chosen = choose(webview, |dialog| {
        // Phones go by a type that the app which passed the file on may have got wrong.
        #[cfg(desktop)]
        let dialog = (dialog.add_filter("JSON", &["json"])).add_filter("All files", &["*"]);
        dialog.blocking_pick_file()
    });
    let Some(chosen) = chosen else {
        return Ok(None);
    };
    with_open(webview, chosen, OpenOptions::new().read(true), |file| {
        // A cloud drive hands over a pipe, which has no size.
        let metadata = file.metadata().ok().filter(fs::Metadata::is_file);
        work(file, metadata.map(|metadata| metadata.len())).map(Some)
    })
}

/// Asks where to save, suggesting `name`, and has `work` write there.
pub fn write<R: Runtime, T, E: From<io::Error>>(
    webview: &Webview<R>,
    name: &str,
    work: impl FnOnce(&File) -> Result<T, E>,
) -> Result<Option<T>, E> {
    let extension = name.rsplit('.').next().unwrap_or_default();
    let chosen = choose(webview, |dialog| {
        let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
        dialog.set_file_name(name).blocking_save_file()
    });
    let Some(chosen) = chosen else {
        return Ok(None);
    };
    let work = |file: &File| {
        let value = work(file)?;
        if file.metadata().is_ok_and(|metadata| metadata.is_file()) {
            file.sync_all()?;
        }
        Ok(Some(value))
    };

    // Where it can be, an earlier file of that name is replaced only by a whole one.
    if let Some(path) = chosen.as_path()
        && let Some((draft, file)) = draft_beside(path)
    {
        let written = work(&file);
        drop(file);
        return written
            .and_then(|value| Ok(fs::rename(&draft, path).map(|()| value)?))
            .inspect_err(|_| drop(fs::remove_file(&draft)));
    }
    let mut options = OpenOptions::new();
    options.read(false).write(true).create(true).truncate(true);
    with_open(webview, chosen, &options, work)
}

fn choose<R: Runtime>(
    webview: &Webview<R>,
    ask: impl FnOnce(FileDialogBuilder<R>) -> Option<FilePath>,
) -> Option<FilePath> {
    if let Some(answer) = webview.try_state::<DialogAnswer>() {
        return Some(answer.0.clone().into());
    }
    let dialog = webview.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(&webview.window());
    ask(dialog)
}

/// Through the plugin, since Android's dialogs answer with a content URI.
fn with_open<R: Runtime, T, E: From<io::Error>>(
    webview: &Webview<R>,
    chosen: FilePath,
    options: &OpenOptions,
    work: impl FnOnce(&File) -> Result<T, E>,
) -> Result<T, E> {
    let outcome = work(&webview.fs().open(chosen.clone(), options.clone())?);
    #[cfg(target_os = "ios")]
    let _ = webview.fs().stop_accessing_security_scoped_resource(chosen);
    outcome
}

fn draft_beside(path: &Path) -> Option<(PathBuf, File)> {
    // Renaming would replace a link or a device, and pay no heed to a read-only flag.
    let earlier = path.symlink_metadata().ok();
    if earlier.is_some_and(|earlier| !earlier.is_file() || earlier.permissions().readonly()) {
        return None;
    }
    let draft = path.with_added_extension(format!("{}.part", std::process::id()));
    let file = File::create_new(&draft).ok()?;
    Some((draft, file))
}
