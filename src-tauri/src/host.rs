use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::Duration,
};

use adjoin_app::{App, Clock, Fault};
use tauri::{AppHandle, Manager, Runtime};

use crate::preference_file::PluginStore;

/// By then start-up is over.
const FIRST_BACKUP_CHECK: Duration = Duration::from_secs(5);
const BACKUP_CHECKS: Duration = Duration::from_secs(20);

/// Opens the app's data on first use, off the main thread. If that fails, the command says why
/// and the next one tries again, so the window always opens and a mended folder is picked up.
pub struct Host {
    clock: Arc<dyn Clock>,
    app: Mutex<Option<Arc<App>>>,
}

impl Host {
    pub fn new(clock: Arc<dyn Clock>) -> Self {
        Self {
            clock,
            app: Mutex::new(None),
        }
    }

    pub fn app<R: Runtime>(&self, handle: &AppHandle<R>) -> Result<Arc<App>, Fault> {
        let mut slot = self.slot();
        if let Some(app) = &*slot {
            return Ok(Arc::clone(app));
        }
        let folder = handle.path().app_data_dir().map_err(Fault::internal)?;
        let preferences = PluginStore::open(handle).map_err(Fault::internal)?;
        let app = App::open(&folder, Arc::clone(&self.clock), Box::new(preferences))?;
        let app = slot.insert(Arc::new(app));
        let backed_up = Arc::downgrade(app);
        if let Err(error) = thread::Builder::new().spawn(move || keep_backed_up(&backed_up)) {
            log::error!("there will be no automatic backups: {error}");
        }
        Ok(Arc::clone(app))
    }

    /// Pauses the game in play, if there is one.
    pub fn suspend(&self) {
        let app = self.slot().clone();
        if let Some(Err(fault)) = app.map(|app| app.suspend()) {
            log::error!("the game could not be paused: {fault}");
        }
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<App>>> {
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn keep_backed_up(app: &Weak<App>) {
    thread::sleep(FIRST_BACKUP_CHECK);
    while let Some(taken) = app.upgrade().map(|app| app.data().back_up_if_due()) {
        if let Err(fault) = taken {
            log::error!("no backup could be made: {fault}");
        }
        thread::sleep(BACKUP_CHECKS);
    }
}
