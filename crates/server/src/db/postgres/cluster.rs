//! This copy's place among those that share the database: a lease, under which it owns rooms, and
//! `NOTIFY`, which carries a socket's messages to its room's owner and back.
//!
//! Both use one connection. Notifications are lost with it, so the lease is given up too, and
//! everyone who depended on it starts afresh.

use std::{convert::Infallible, future::poll_fn, sync::Arc, time::Duration};

use adjoin_rooms::{CopyId, Letters, Relay, Rooms};
use anyhow::{Context, Result, bail, ensure};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
    time::{MissedTickBehavior, interval, sleep, timeout},
};
use tokio_postgres::{AsyncMessage, Client, types::Type};

use super::Server;

const LEASE: Duration = Duration::from_secs(5);
const RENEWAL: Duration = Duration::from_millis(500);
/// A notification holds under 8,000 bytes.
const PART_BYTES: usize = 7900;

/// One lease, and the connection that keeps it.
pub struct Member {
    client: Client,
    copy: CopyId,
    notifications: mpsc::UnboundedReceiver<String>,
    /// Dropping it closes the connection.
    _connection: JoinSet<()>,
}

impl Server {
    /// Takes a lease, and returns the work of keeping one until `stopping` changes.
    pub async fn join(
        self: Arc<Self>,
        rooms: Rooms,
        mut stopping: watch::Receiver<()>,
    ) -> Result<impl Future<Output = ()>> {
        let mut member = self.lease().await?;
        let mut post = rooms.share(member.copy);
        Ok(async move {
            loop {
                let (relay, letters) = post;
                let lost = tokio::select! {
                    lost = member.serve(&relay, letters) => lost.err(),
                    _ = stopping.changed() => None,
                };
                drop(relay);
                member.leave().await;
                let Some(error) = lost else { return };
                tracing::error!(error = format!("{error:#}"), "the lease on rooms was lost");
                member = tokio::select! {
                    member = self.lease_again() => member,
                    _ = stopping.changed() => return,
                };
                tracing::info!("a new lease on rooms was taken");
                post = rooms.share(member.copy);
            }
        })
    }

    async fn lease_again(&self) -> Member {
        loop {
            match timeout(2 * LEASE, self.lease()).await {
                Ok(Ok(member)) => return member,
                _ => sleep(RENEWAL).await,
            }
        }
    }

    async fn lease(&self) -> Result<Member> {
        let (client, mut connection) = self.config.connect(self.tls.clone()).await?;
        let (heard, notifications) = mpsc::unbounded_channel();
        let mut task = JoinSet::new();
        task.spawn(async move {
            while let Some(Ok(message)) = poll_fn(|cx| connection.poll_message(cx)).await {
                if let AsyncMessage::Notification(notification) = message {
                    let _ = heard.send(notification.payload().to_owned());
                }
            }
        });
        // A lease that a crash of the database loses is merely lost early.
        let prepare = "SET synchronous_commit = off; DELETE FROM leases WHERE expires < now()";
        client.batch_execute(prepare).await?;
        // Its number, though, must never be given out twice.
        let take = "BEGIN; SET LOCAL synchronous_commit = on";
        client.batch_execute(take).await?;
        let take = "INSERT INTO leases (expires) VALUES (now() + make_interval(secs => $1))
                    RETURNING copy";
        let taken = client.query_one(take, &[&LEASE.as_secs_f64()]).await?;
        let copy = CopyId(taken.try_get(0)?);
        let listen = format!("LISTEN {}; COMMIT", channel(copy));
        client.batch_execute(&listen).await?;
        Ok(Member {
            client,
            copy,
            notifications,
            _connection: task,
        })
    }
}

impl Member {
    async fn serve(&mut self, relay: &Relay, letters: Letters) -> Result<Infallible> {
        tokio::select! {
            lost = renew(&self.client, self.copy, relay) => lost,
            lost = send(&self.client, letters) => lost,
            lost = receive(&mut self.notifications, relay) => lost,
        }
    }

    /// Spares the others the wait for the lease to expire.
    async fn leave(self) {
        let delete = "DELETE FROM leases WHERE copy = $1";
        let _ = timeout(RENEWAL, self.client.execute(delete, &[&self.copy.0])).await;
    }
}

/// Keeps the lease, and looks at those of the copies that this one deals with.
async fn renew(client: &Client, copy: CopyId, relay: &Relay) -> Result<Infallible> {
    let renew = "UPDATE leases SET expires = now() + make_interval(secs => $2)
                 WHERE copy = $1 AND expires > now()
                 RETURNING ARRAY(SELECT copy FROM leases WHERE expires > now())";
    let mut ticks = interval(RENEWAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        // Before the query, which can't know of a copy that starts after it.
        let peers = relay.peers();
        let seconds = LEASE.as_secs_f64();
        let renewed = timeout(LEASE, client.query_opt(renew, &[&copy.0, &seconds])).await;
        let renewed = renewed.context("the database doesn't answer")??;
        let running: Vec<i64> = renewed.context("it expired")?.try_get(0)?;
        for peer in peers.into_iter().filter(|peer| !running.contains(&peer.0)) {
            relay.forget(peer);
        }
    }
}

/// One transaction's notifications arrive together and in order, so a letter can go in parts.
async fn send(client: &Client, mut letters: Letters) -> Result<Infallible> {
    let notify = "SELECT pg_notify(channel, part) FROM unnest($1, $2) AS parts (channel, part)";
    let types = [Type::TEXT_ARRAY, Type::TEXT_ARRAY];
    let notify = client.prepare_typed(notify, &types).await?;
    loop {
        let (mut channels, mut payloads) = (Vec::new(), Vec::new());
        for (to, letter) in letters
            .next()
            .await
            .context("too much waits to be relayed")?
        {
            payloads.extend(parts(&letter));
            channels.resize(payloads.len(), channel(to));
        }
        client.execute(&notify, &[&channels, &payloads]).await?;
    }
}

async fn receive(parts: &mut mpsc::UnboundedReceiver<String>, relay: &Relay) -> Result<Infallible> {
    let mut letter = String::new();
    while let Some(part) = parts.recv().await {
        let (left, text) = part.split_once(' ').context("a notification is no part")?;
        letter += text;
        if left == "0" {
            let understood = relay.receive(&std::mem::take(&mut letter));
            ensure!(understood, "a notification is no letter");
        }
    }
    bail!("the connection closed")
}

/// Each begins with how many follow it. That also keeps PostgreSQL from merging equal ones.
fn parts(mut letter: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while !letter.is_empty() {
        let (part, rest) = letter.split_at(letter.floor_char_boundary(PART_BYTES));
        parts.push(part);
        letter = rest;
    }
    let numbered = (0..parts.len()).rev().zip(parts);
    Vec::from_iter(numbered.map(|(left, part)| format!("{left} {part}")))
}

fn channel(copy: CopyId) -> String {
    format!("adjoin_copy_{}", copy.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_letter_is_cut_between_characters_into_parts_that_fit() {
        let letter = "€".repeat(6000);
        let parts = parts(&letter);
        assert!(parts.iter().all(|part| part.len() < 8000));
        let (left, texts): (Vec<_>, String) =
            parts.iter().filter_map(|part| part.split_once(' ')).unzip();
        assert_eq!((left, texts), (vec!["2", "1", "0"], letter));
    }
}
