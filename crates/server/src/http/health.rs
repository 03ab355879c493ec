//! `/healthz`, which anyone may ask without limit.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use axum::extract::State;
use tokio::sync::Mutex;

use super::{ApiError, Service};
use crate::db;

/// How long an outcome stands, so that asking more often writes no more.
const FRESH: Duration = Duration::from_secs(1);

/// When the last trial of a score ended, and whether it passed.
#[derive(Default)]
pub struct LastTrial(Arc<Mutex<Option<(Instant, bool)>>>);

pub async fn answer(State(service): State<Arc<Service>>) -> Result<&'static str, ApiError> {
    service.database.check()?;
    service
        .read(|sql| sql.int("SELECT count(*) FROM migrations", ()))
        .await?;
    if trial_passes(&service).await? && !service.writer.failed_within(FRESH) {
        Ok("ok\n")
    } else {
        Err(anyhow!("a score can't be written").into())
    }
}

async fn trial_passes(service: &Arc<Service>) -> Result<bool, ApiError> {
    let mut last = Arc::clone(&service.last_trial.0).lock_owned().await;
    if let Some((_, passed)) = last.filter(|(ended, _)| ended.elapsed() < FRESH) {
        return Ok(passed);
    }
    let service = Arc::clone(service);
    // In a task of its own, so that hanging up can't keep the outcome from being noted.
    let trial = tokio::spawn(async move {
        let passed = service.writer.write(db::trial).await.is_ok();
        *last = Some((Instant::now(), passed));
        passed
    });
    Ok(trial.await?)
}
