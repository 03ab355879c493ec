//! "Host on this network". Nothing listens until the page asks.

use std::{
    net::Ipv4Addr,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use adjoin_rooms::{HostError, LocalHost, Packs};
use serde::Serialize;
use tauri::{AppHandle, Manager, Runtime, State, async_runtime::spawn_blocking};

#[derive(Default)]
pub struct Host(Mutex<Option<LocalHost>>);

/// An app that manages this, as in tests, serves it as the web build.
pub struct WebBuild(pub PathBuf);

/// Where the rooms are.
#[derive(Serialize)]
pub struct Hosting {
    /// For the host's own page.
    local: String,
    /// For guests.
    address: String,
    /// This computer's addresses on other networks, in case the guests are on one of those.
    others: Vec<String>,
}

impl Host {
    fn get(&self) -> MutexGuard<'_, Option<LocalHost>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Hosting {
    /// Asked anew each time, since a laptop changes network.
    fn of(host: &LocalHost) -> Self {
        let url = |address| format!("http://{address}:{}", host.port());
        let mut addresses = LocalHost::addresses().into_iter().map(url);
        Self {
            local: url(Ipv4Addr::LOCALHOST),
            address: addresses.next().unwrap_or_else(|| url(Ipv4Addr::LOCALHOST)),
            others: addresses.collect(),
        }
    }
}

#[tauri::command]
pub fn hosting_status(host: State<'_, Host>) -> Option<Hosting> {
    host.get().as_ref().map(Hosting::of)
}

#[tauri::command]
pub async fn hosting_start<R: Runtime>(app: AppHandle<R>) -> Result<Hosting, HostError> {
    let started = spawn_blocking(move || start(&app)).await;
    started.unwrap_or(Err(HostError::CantListen))
}

#[tauri::command]
pub async fn hosting_stop<R: Runtime>(app: AppHandle<R>) {
    let _ = spawn_blocking(move || drop(app.state::<Host>().get().take())).await;
}

fn start<R: Runtime>(app: &AppHandle<R>) -> Result<Hosting, HostError> {
    let mut host = app.state::<Host>().inner().get();
    if let Some(host) = &*host {
        return Ok(Hosting::of(host));
    }
    let web = web_build(app).ok_or(HostError::NoWebBuild)?;
    if LocalHost::addresses().is_empty() {
        return Err(HostError::NoNetwork);
    }
    let paths = app.path();
    let holders = [Ok(web.clone()), paths.resource_dir(), paths.app_data_dir()];
    let packs = Packs::new(holders.into_iter().flatten().map(|to| to.join("packs")));
    let started = LocalHost::start(Ipv4Addr::UNSPECIFIED, &web, packs)?;
    Ok(Hosting::of(host.insert(started)))
}

/// An installer has it as a resource. `npm start` names the one that it has built.
fn web_build<R: Runtime>(app: &AppHandle<R>) -> Option<PathBuf> {
    let chosen = (app.try_state::<WebBuild>().map(|build| build.0.clone()))
        .or_else(|| std::env::var_os("ADJOIN_WEB").map(PathBuf::from));
    let folder = chosen.or_else(|| Some(app.path().resource_dir().ok()?.join("web")));
    folder.filter(|folder| adjoin_rooms::web::is_build(folder))
}
