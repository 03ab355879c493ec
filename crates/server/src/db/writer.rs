//! Gathers the writes that arrive together into one transaction, so that they share one sync.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::{Context, Result, anyhow};
use tokio::sync::oneshot;

use super::{Database, Sql};

const LONGEST_QUEUE: usize = 4096;
/// Enough to share a sync, and few enough that the next games are replayed meanwhile.
const LARGEST_BATCH: usize = 16;

/// Does its work, and gives what to do once that is committed.
type Job = Box<dyn FnOnce(&mut dyn Sql) -> Result<Acknowledge> + Send>;
type Acknowledge = Box<dyn FnOnce()>;

pub struct Writer(SyncSender<Job>);

impl Writer {
    pub fn start(database: Database) -> Self {
        let (sender, jobs) = sync_channel(LONGEST_QUEUE);
        std::thread::spawn(move || run(&database, &jobs));
        Self(sender)
    }

    /// Answers only once `work` is on disk. An error in it undoes its whole batch, so it must give
    /// a refusal as a value.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |sql| {
            let value = work(sql)?;
            Ok(Box::new(move || drop(reply.send(value))))
        });
        self.0
            .try_send(job)
            .map_err(|_| anyhow!("too many writes are waiting"))?;
        answer.await.context("the write was not committed")
    }
}

fn run(database: &Database, jobs: &Receiver<Job>) {
    for first in jobs {
        let batch: Vec<_> = std::iter::once(first)
            .chain(jobs.try_iter())
            .take(LARGEST_BATCH)
            .collect();
        let committed: Result<Vec<_>> =
            database.write(|sql| batch.into_iter().map(|job| job(sql)).collect());
        match committed {
            Ok(replies) => replies.into_iter().for_each(|acknowledge| acknowledge()),
            Err(error) => tracing::error!(error = format!("{error:#}"), "a write failed"),
        }
    }
}
