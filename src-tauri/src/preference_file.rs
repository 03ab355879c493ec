use std::{io, sync::Arc};

use adjoin_app::PreferenceFile;
use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error, Store, StoreExt};

/// `preferences.json`, through tauri-plugin-store.
pub struct PluginStore<R: Runtime>(Arc<Store<R>>);

impl<R: Runtime> PluginStore<R> {
    pub fn open(handle: &AppHandle<R>) -> Result<Self, Error> {
        // The plugin's delayed auto-save drops its errors.
        let builder = handle.store_builder("preferences.json");
        let builder = builder.disable_auto_save().deserialize(|bytes| {
            // Editors on Windows add a byte order mark.
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            Ok(serde_json::from_slice(bytes)?)
        });
        let store = builder.build()?;
        // Or the plugin would save it on exit, over what another copy of the app has changed.
        store.close_resource();
        Ok(Self(store))
    }
}

impl<R: Runtime> PreferenceFile for PluginStore<R> {
    fn read(&self, section: &str) -> Option<Value> {
        // Another copy may have written it. If it can't be read now, what was read before stands.
        let _ = self.0.reload();
        self.0.get(section)
    }

    fn write(&self, section: &str, value: Value) -> io::Result<()> {
        let before = self.read(section);
        self.0.set(section, value);
        self.0.save().map_err(|error| {
            match before {
                Some(before) => self.0.set(section, before),
                None => drop(self.0.delete(section)),
            }
            match error {
                Error::Io(error) => error,
                other => io::Error::other(other),
            }
        })
    }
}
