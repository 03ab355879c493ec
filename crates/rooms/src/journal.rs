//! Gathers the writes of all rooms into one transaction, so that they share one sync.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::{mpsc, oneshot};

use crate::{Storage, Write, metrics::Metrics};

const LARGEST_BATCH: usize = 1024;
/// A room waits no longer for its storage, so that its players hear that something is wrong.
const PATIENCE: Duration = Duration::from_secs(10);

/// A room waits for each write, so the queue is no longer than the number of rooms.
pub struct Journal(mpsc::UnboundedSender<(Write, oneshot::Sender<()>)>);

/// The write failed, may have, or came from a copy that no longer owns the room.
pub struct NotStored;

impl Journal {
    pub fn start(storage: Arc<dyn Storage>, metrics: Arc<Metrics>) -> Self {
        let (queue, mut waiting) = mpsc::unbounded_channel::<(Write, oneshot::Sender<()>)>();
        // Whatever arrives during one commit makes up the next.
        tokio::task::spawn_blocking(move || {
            let mut batch = Vec::new();
            while waiting.blocking_recv_many(&mut batch, LARGEST_BATCH) > 0 {
                let wanted = batch.drain(..).filter(|(_, reply)| !reply.is_closed());
                let (writes, replies): (Vec<_>, Vec<_>) = wanted.unzip();
                let started = Instant::now();
                let made = storage.write(&writes);
                metrics.commits.observe(started.elapsed());
                let made = made.unwrap_or_else(|error| {
                    tracing::error!(%error, "rooms were not stored");
                    Default::default()
                });
                for (write, reply) in writes.iter().zip(replies) {
                    if made.contains(&write.fence) {
                        metrics.entries.add(write.entries.len());
                        let _ = reply.send(());
                    }
                }
            }
        });
        Self(queue)
    }

    pub async fn write(&self, write: Write) -> Result<(), NotStored> {
        let (reply, stored) = oneshot::channel();
        self.0.send((write, reply)).map_err(|_| NotStored)?;
        let stored = tokio::time::timeout(PATIENCE, stored).await;
        stored.map_err(|_| NotStored)?.map_err(|_| NotStored)
    }
}
