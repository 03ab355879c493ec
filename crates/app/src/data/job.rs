//! The export or import under way: how far it has come, and stopping it.

use std::cell::Cell;

use serde::Serialize;
use ts_rs::TS;

use super::{DataApp, DataError};
use crate::{App, AppEvent, lock};

/// A job that is over sooner shows no progress at all.
const REPORT_EVERY_MS: u64 = 200;

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Progress {
    /// Games, or rows of a sheet.
    pub done: u32,
    /// From 0 to 1. `None` for a file that doesn't say how long it is.
    pub share: Option<f64>,
}

/// The one job that may run. It ends when this is dropped.
pub(super) struct Job<'a> {
    app: &'a App,
    reported_at: Cell<u64>,
}

impl Job<'_> {
    /// Notes that `done` things take the job `at` this far of `total`, and says whether to go on.
    pub fn report(&self, done: u32, at: u64, total: Option<u64>) -> Result<(), DataError> {
        let now_ms = self.app.platform.monotonic_ms();
        if now_ms >= self.reported_at.get() + REPORT_EVERY_MS {
            self.reported_at.set(now_ms);
            let share = total.map(|total| (at as f64 / total.max(1) as f64).min(1.0));
            let progress = Progress { done, share };
            self.app.platform.publish(&AppEvent::Progress { progress });
            if self.app.platform.is_job_cancelled() {
                self.app.data().cancel();
            }
        }
        match *lock(&self.app.data.job) {
            Some(true) => Err(DataError::Cancelled),
            _ => Ok(()),
        }
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        *lock(&self.app.data.job) = None;
    }
}

impl<'a> DataApp<'a> {
    /// A job reads or writes a file, which can't be done twice, so any repair comes first.
    pub(super) fn start_job(self) -> super::Reply<Job<'a>> {
        match &mut *lock(&self.app.data.job) {
            Some(_) => return Err(DataError::Working.into()),
            job => *job = Some(false),
        }
        let job = Job {
            app: self.app,
            reported_at: self.app.platform.monotonic_ms().into(),
        };
        self.check()?;
        Ok(job)
    }

    /// Stops the export or import under way. An import then changes nothing.
    pub fn cancel(self) {
        if let Some(cancelled) = &mut *lock(&self.app.data.job) {
            *cancelled = true;
        }
    }
}
