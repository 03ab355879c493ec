//! The export or import under way: how far it has come, and stopping it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use ts_rs::TS;

use super::{DataApp, DataError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Headway {
    /// Games, or rows of a sheet.
    pub done: u32,
    /// From 0 to 1. `None` for a file that doesn't say how long it is.
    pub share: Option<f64>,
}

#[derive(Default)]
pub(super) struct Jobs(Mutex<Option<Running>>);

#[derive(Default)]
struct Running {
    headway: Headway,
    cancelled: bool,
}

/// The one job that may run. It ends when this is dropped.
pub(super) struct Job<'a>(&'a Jobs);

impl Jobs {
    pub fn start(&self) -> Result<Job<'_>, DataError> {
        let mut running = self.running();
        if running.is_some() {
            return Err(DataError::Working);
        }
        *running = Some(Running::default());
        Ok(Job(self))
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job<'_> {
    /// Notes that `done` things take the job `at` this far of `total`, and says whether to go on.
    pub fn report(&self, done: u32, at: u64, total: Option<u64>) -> Result<(), DataError> {
        let mut running = self.0.running();
        let running = running.get_or_insert_default();
        let share = total.map(|total| (at as f64 / total.max(1) as f64).min(1.0));
        running.headway = Headway { done, share };
        if running.cancelled {
            return Err(DataError::Cancelled);
        }
        Ok(())
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        *self.0.running() = None;
    }
}

impl DataApp<'_> {
    /// How far the export or import has come, if one is under way.
    pub fn headway(self) -> Option<Headway> {
        let running = self.app.data.jobs.running();
        running.as_ref().map(|running| running.headway)
    }

    /// Stops the export or import under way. An import then changes nothing.
    pub fn cancel(self) {
        if let Some(running) = &mut *self.app.data.jobs.running() {
            running.cancelled = true;
        }
    }
}
