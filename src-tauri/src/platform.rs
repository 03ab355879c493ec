//! The core's [`Platform`], from Tauri and the system.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Read},
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use adjoin_app::{AppEvent, Haptic, Platform, Reader, Task, Writer};
use adjoin_native::Clock;
use adjoin_online::{ClientError, Http, HttpRequest, HttpResponse, Pending};
use serde_json::{Map, Value};
use tauri::{AppHandle, Manager, Runtime, Webview, ipc::Channel, path::BaseDirectory};
use tauri_plugin_fs::{FsExt, OpenOptions};
use tauri_plugin_opener::OpenerExt;

use crate::{chosen_file, device, preference_file};

/// Where events go: to the page that subscribed last.
#[derive(Default)]
pub struct Subscriber(pub Mutex<Option<Channel<Value>>>);

pub struct TauriPlatform<R: Runtime> {
    pub handle: AppHandle<R>,
    pub clock: Arc<Clock>,
}

impl<R: Runtime> TauriPlatform<R> {
    /// Through the plugin, since Android keeps resources inside the package.
    fn open_bundled_pack(&self, name: &str) -> io::Result<File> {
        let path = (self.handle.path()).resolve(format!("packs/{name}"), BaseDirectory::Resource);
        let options = OpenOptions::new().read(true).clone();
        (self.handle.fs()).open(path.map_err(io::Error::other)?, options)
    }

    fn webview(&self) -> io::Result<Webview<R>> {
        let window = self.handle.get_webview_window("main");
        Ok(window.ok_or(io::ErrorKind::NotFound)?.as_ref().clone())
    }
}

// Each request has a thread of its own, so these may block.
impl<R: Runtime> Http for TauriPlatform<R> {
    fn fetch(&self, request: HttpRequest) -> Pending<'_, Result<HttpResponse, ClientError>> {
        Box::pin(async { adjoin_native::fetch(request) })
    }
}

impl<R: Runtime> Platform for TauriPlatform<R> {
    fn monotonic_ms(&self) -> u64 {
        self.clock.monotonic_ms()
    }

    fn now(&self) -> jiff::Zoned {
        self.clock.now()
    }

    fn random(&self) -> io::Result<u128> {
        adjoin_native::random()
    }

    fn seed(&self) -> io::Result<adjoin_game::Seed> {
        adjoin_native::seed()
    }

    fn data_folder(&self) -> io::Result<PathBuf> {
        self.handle.path().app_data_dir().map_err(io::Error::other)
    }

    fn run_after(&self, ms: u64, task: Task) {
        self.clock.run_after(ms, task);
    }

    fn publish(&self, event: &AppEvent) {
        let subscriber = &self.handle.state::<Subscriber>().inner().0;
        if let Some(page) = &*subscriber.lock().unwrap_or_else(PoisonError::into_inner)
            && let Err(error) = page.send(serde_json::json!(event))
        {
            log::warn!("the page could not be told: {error}");
        }
    }

    fn open_file<'a>(&'a self, read: Reader<'a>) -> Pending<'a, io::Result<()>> {
        Box::pin(async { chosen_file::read(&self.webview()?, read) })
    }

    fn save_file<'a>(&'a self, name: &'a str, write: Writer<'a>) -> Pending<'a, io::Result<bool>> {
        Box::pin(async move {
            let saved = chosen_file::write(&self.webview()?, name, |mut file| write(&mut file));
            Ok(saved?.is_some())
        })
    }

    fn bundles_pack(&self, name: &str) -> bool {
        // Each move asks, and Android copies the file out of its package to open it.
        static KNOWN: Mutex<BTreeMap<String, bool>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        *(known.entry(name.into())).or_insert_with(|| self.open_bundled_pack(name).is_ok())
    }

    fn read_bundled_pack(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open_bundled_pack(name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn read_preferences(&self) -> Option<Map<String, Value>> {
        preference_file::read(&self.handle).ok()
    }

    fn write_preferences(&self, sections: &Map<String, Value>) -> io::Result<()> {
        preference_file::write(&self.handle, sections).map_err(io::Error::other)
    }

    fn open_link(&self, address: &str) -> io::Result<()> {
        let opened = self.handle.opener().open_url(address, None::<&str>);
        opened.map_err(io::Error::other)
    }

    fn vibrate(&self, kind: Haptic) -> io::Result<()> {
        device::vibrate(&self.webview()?, kind)
    }

    fn lock_portrait(&self, locked: bool) -> io::Result<()> {
        device::lock_portrait(&self.webview()?, locked)
    }
}
