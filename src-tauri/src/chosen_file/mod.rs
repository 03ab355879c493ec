//! A file that the player picks in the system's dialog. The page never sees or names a path.
//!
//! These wait for the player, so they must not run on the main thread.

#[cfg(target_os = "android")]
mod content_resolver;
#[cfg(any(target_os = "android", test))]
mod document;
#[cfg(desktop)]
mod replace;
#[cfg(any(target_os = "ios", test))]
mod staged;

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use adjoin_app::Reader;
use tauri::{Manager, Runtime, Webview};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// Where there is no display, as in tests, an app that manages this picks it in every dialog.
pub struct DialogAnswer(pub PathBuf);

/// Asks for a file, and gives `work` it and its size, unless the player backs out.
pub fn read<R: Runtime>(webview: &Webview<R>, work: Reader<'_>) -> io::Result<()> {
    // With no filter: it may be an export, a pack or a word list, and each is known by its contents.
    let chosen = choose(webview, FileDialogBuilder::blocking_pick_file);
    let Some(chosen) = chosen else {
        return Ok(());
    };
    // Through the plugin, since Android's dialogs answer with a content URI.
    let options = OpenOptions::new().read(true).clone();
    let file = webview.fs().open(chosen.clone(), options)?;
    // A cloud drive hands over a pipe, which has no size.
    let metadata = file.metadata().ok().filter(fs::Metadata::is_file);
    work(&mut &file, metadata.map(|metadata| metadata.len()));
    #[cfg(target_os = "ios")]
    let _ = webview.fs().stop_accessing_security_scoped_resource(chosen);
    Ok(())
}

/// Saves what `work` writes, where the player says, suggesting `name`. `Some` only once all of it
/// is there, and `None` if the player backs out. On a phone, `work` comes before the dialog.
pub fn write<R: Runtime, T, E: From<io::Error>>(
    webview: &Webview<R>,
    name: &str,
    work: impl FnOnce(&File) -> Result<T, E>,
) -> Result<Option<T>, E> {
    let extension = name.rsplit('.').next().unwrap_or_default();
    let ask = || {
        choose(webview, |dialog| {
            let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
            dialog.set_file_name(name).blocking_save_file()
        })
    };
    #[cfg(desktop)]
    {
        let path = ask().map(FilePath::into_path).transpose();
        let path = path.map_err(io::Error::other)?;
        path.map(|path| replace::write(&path, work)).transpose()
    }
    #[cfg(target_os = "android")]
    {
        let cache = webview.path().app_cache_dir().map_err(io::Error::other)?;
        let context = context(webview)?;
        document::write(&cache, work, || {
            let uri = ask()?.to_string();
            Some(content_resolver::Content { context, uri })
        })
    }
    #[cfg(target_os = "ios")]
    {
        let documents = webview.path().document_dir().map_err(io::Error::other)?;
        staged::write(&documents, name, work, || ask().is_some())
    }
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

/// Only the main thread is given the activity, and the copying must not hold that thread up.
#[cfg(target_os = "android")]
fn context<R: Runtime>(webview: &Webview<R>) -> io::Result<content_resolver::Object> {
    let (send, receive) = std::sync::mpsc::channel();
    let sent = webview.with_webview(move |view| {
        view.jni_handle().exec(move |env, activity, _| {
            let _ = send.send(content_resolver::Object::new(env, activity));
        });
    });
    sent.map_err(io::Error::other)?;
    let context = receive.recv().map_err(io::Error::other)?;
    context.map_err(io::Error::other)
}
