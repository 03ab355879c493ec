//! One open room's task: take what has arrived, store what it changed, and only then answer.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use adjoin_letters::Lexicon;
use adjoin_live::{ConnectionId, Delivery, Done, Job, Room, ServerMessage};
use axum::extract::ws::Utf8Bytes;
use tokio::{
    sync::{mpsc, watch},
    task::{JoinError, JoinSet, spawn_blocking},
    time::sleep_until,
};

use crate::{
    Fence, Rooms, Write,
    line::{Door, Ending, Input, Outbox},
    rooms::{Listing, Tenure, unix_seconds},
};

/// How long an empty room stays open, for a page that is reloading.
const LINGER: Duration = Duration::from_secs(30);
/// A room in which people sit and do nothing is still in use.
const RENEWAL: Duration = Duration::from_secs(60 * 60);
/// Far fewer than fit in a socket's queue, so that one turn can't fill that.
const MOST_INPUTS: usize = 128;

struct OpenRoom {
    room: Room,
    rooms: Rooms,
    fence: Fence,
    /// How many entries storage has.
    stored: usize,
    last_write: Option<Instant>,
    sockets: HashMap<u64, Outbox>,
    jobs: JoinSet<Result<Done, JoinError>>,
    opened: Instant,
    /// The latest time that the room has been told.
    told_ms: u64,
    /// When each message that is not yet answered arrived.
    arrivals: Vec<Instant>,
    /// So that a damaged word list is not read at every turn.
    unreadable: Option<Lexicon>,
}

/// The room in memory may be ahead of the one that is stored, and must not be heard from again.
struct Lost;

pub async fn open(
    listing: Listing,
    tenure: watch::Receiver<Tenure>,
    fence: Fence,
    entries: Vec<String>,
) -> Result<Door, Ending> {
    let (rooms, stored) = (listing.rooms.clone(), entries.len());
    let restored =
        spawn_blocking(move || Room::restore(&entries, 0).map_err(|error| error.to_string()));
    let restored = restored
        .await
        .unwrap_or_else(|panic| Err(panic.to_string()));
    let room = match restored {
        Ok(room) => room,
        Err(error) => {
            tracing::error!(error, "a stored room can't be read");
            // During an upgrade, a newer copy of the server can.
            rooms.with_storage(move |all| all.release(fence)).await?;
            return Err(Ending::Unavailable);
        }
    };
    let room = OpenRoom {
        room,
        rooms,
        fence,
        stored,
        last_write: None,
        sockets: HashMap::new(),
        jobs: JoinSet::new(),
        opened: Instant::now(),
        told_ms: 0,
        arrivals: Vec::new(),
        unreadable: None,
    };
    let (door, inbox) = mpsc::unbounded_channel();
    tokio::spawn(room.run(listing, tenure, inbox));
    Ok(Door::Here(door))
}

impl OpenRoom {
    async fn run(
        mut self,
        listing: Listing,
        mut tenure: watch::Receiver<Tenure>,
        mut inbox: mpsc::UnboundedReceiver<(u64, Input)>,
    ) {
        let (rooms, fence) = (self.rooms.clone(), self.fence);
        rooms.metrics.claimed.add(1);
        let ended = tokio::select! {
            ended = self.play(&mut inbox) => ended,
            _ = tenure.changed() => Err(Lost),
        };
        // Before the sockets hear, so that those that come back find the room anew.
        drop((listing, inbox));
        if ended.is_ok() && self.store(false, Vec::new()).await.is_ok() {
            let _ = rooms.with_storage(move |all| all.release(fence)).await;
        } else {
            rooms.metrics.dropped.add(1);
        }
    }

    /// Until nobody is there and nothing is under way.
    async fn play(
        &mut self,
        inbox: &mut mpsc::UnboundedReceiver<(u64, Input)>,
    ) -> Result<(), Lost> {
        let mut inputs = Vec::new();
        self.open_pack().await;
        loop {
            let wake = self.room.next_wake();
            let wake = wake.map(|ms| self.opened + Duration::from_millis(ms));
            let is_idle = self.sockets.is_empty() && self.jobs.is_empty() && wake.is_none();
            let latest = Instant::now() + if is_idle { LINGER } else { RENEWAL };
            let mut done = None;
            tokio::select! {
                biased;
                1.. = inbox.recv_many(&mut inputs, MOST_INPUTS) => {}
                Some(job) = self.jobs.join_next() => done = Some(job),
                () = sleep_until(wake.unwrap_or(latest).min(latest).into()) => if is_idle {
                    return Ok(());
                },
            }
            // A move that waited for the last commit is judged by when it came. So time moves on
            // only as far as the last message that has been taken, while others wait behind it.
            let (taken, now) = (inputs.len(), Instant::now());
            for (socket, input) in inputs.drain(..) {
                self.take(socket, input);
                self.open_pack().await;
            }
            let now = match taken {
                MOST_INPUTS => self.told_ms,
                _ => self.time(now),
            };
            if let Some(done) = done.or_else(|| self.jobs.try_join_next()) {
                self.room.finish(done.flatten().map_err(|_| Lost)?, now);
            }
            if self.room.next_wake().is_some_and(|wake| wake <= now) {
                self.room.tick(now);
            }
            self.answer(now).await?;
        }
    }

    /// On the room's clock, which never goes back.
    fn time(&mut self, at: Instant) -> u64 {
        let ms = at.saturating_duration_since(self.opened).as_millis() as u64;
        self.told_ms = self.told_ms.max(ms);
        self.told_ms
    }

    fn take(&mut self, socket: u64, input: Input) {
        match input {
            Input::Joined(outbox) => drop(self.sockets.insert(socket, outbox)),
            Input::Said(message, arrived) if self.sockets.contains_key(&socket) => {
                self.arrivals.push(arrived);
                let now = self.time(arrived);
                self.room.receive(ConnectionId(socket), message, now);
            }
            Input::Said(..) => {}
            Input::Left(at) => {
                self.sockets.remove(&socket);
                let now = self.time(at);
                self.room.disconnect(ConnectionId(socket), now);
            }
        }
    }

    async fn answer(&mut self, now: u64) -> Result<(), Lost> {
        loop {
            let output = self.room.take_output(now);
            let is_due = (self.last_write).is_none_or(|last| last.elapsed() >= RENEWAL);
            if output.replace || !output.entries.is_empty() || is_due {
                self.store(output.replace, output.entries).await?;
            }
            let mut too_slow = Vec::new();
            for delivery in output.sends {
                self.deliver(delivery, &mut too_slow)?;
            }
            for arrived in self.arrivals.drain(..) {
                self.rooms.metrics.answers.observe(arrived.elapsed());
            }
            self.open_pack().await;
            if let Some(job) = output.job {
                self.start(job);
            }
            if too_slow.is_empty() {
                return Ok(());
            }
            for socket in too_slow {
                self.room.disconnect(socket, now);
            }
        }
    }

    async fn store(&mut self, replace: bool, entries: Vec<String>) -> Result<(), Lost> {
        let after = if replace { 0 } else { self.stored };
        (self.stored, self.last_write) = (after + entries.len(), Some(Instant::now()));
        let write = self.rooms.journal.write(Write {
            fence: self.fence,
            after,
            entries,
            expires: unix_seconds(Duration::from_millis(self.room.keep_ms())),
        });
        write.await.map_err(|_| Lost)
    }

    fn deliver(&mut self, sent: Delivery, too_slow: &mut Vec<ConnectionId>) -> Result<(), Lost> {
        let text = Utf8Bytes::from(serde_json::to_string(&sent.message).map_err(|_| Lost)?);
        let is_last = matches!(sent.message, ServerMessage::Closed { .. });
        for to in sent.to {
            let ending = match self.sockets.get(&to.0) {
                Some(outbox) if outbox.is_too_slow_for(text.clone()) => {
                    too_slow.push(to);
                    Ending::TooSlow
                }
                _ if is_last => Ending::Dismissed,
                _ => continue,
            };
            if let Some(outbox) = self.sockets.remove(&to.0) {
                outbox.end(ending);
            }
        }
        Ok(())
    }

    fn start(&mut self, job: Job) {
        let rooms = self.rooms.clone();
        self.jobs.spawn(async move {
            let _turn = rooms.searches.acquire().await;
            spawn_blocking(|| job.run()).await
        });
    }

    /// If that fails, the room tells its host when they start a game.
    async fn open_pack(&mut self) {
        let wanted = self.room.lexicon();
        if let Some(lexicon) = wanted.filter(|lexicon| !lexicon.is_open())
            && let Some(folder) = lexicon.pack().and_then(|id| self.rooms.packs.folder_of(id))
            && self.unreadable != wanted
        {
            let folder = folder.to_owned();
            if let Ok(Err(error)) = spawn_blocking(move || lexicon.open_from(&folder)).await {
                tracing::warn!(%error, "a room's word list can't be opened");
                self.unreadable = wanted;
            }
        }
    }
}
