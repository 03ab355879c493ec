//! What joins a socket to its room, whether that is in this copy of the server or another.

use std::{sync::Arc, time::Instant};

use adjoin_live::{ClientMessage, Refusal};
use axum::extract::ws::{Utf8Bytes, close_code};
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};

use crate::{Code, CopyId, relay::Post};

/// Messages that may wait for a slow reader.
const LONGEST_QUEUE: usize = 512;

/// Why a socket is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The room has let it go, and said why.
    Dismissed,
    /// The room has closed here, and opens again for whoever comes back.
    Moved,
    NoSuchRoom,
    TooManyWrongCodes,
    TooManyRooms,
    TooManySockets,
    TooLarge,
    TooFast,
    TooSlow,
    Malformed,
    Unavailable,
}

impl Ending {
    /// The close code, which tells a page whether to come back, and what to say first.
    pub fn farewell(self) -> (u16, Option<Refusal>) {
        use close_code::{AGAIN, NORMAL, POLICY, RESTART};
        match self {
            Self::Dismissed => (NORMAL, None),
            Self::Moved => (RESTART, None),
            Self::NoSuchRoom => (POLICY, Some(Refusal::NoSuchRoom)),
            Self::TooManyWrongCodes => (POLICY, Some(Refusal::TooManyWrongCodes)),
            Self::TooManyRooms => (POLICY, Some(Refusal::TooManyRooms)),
            Self::TooLarge => (POLICY, Some(Refusal::TooLarge)),
            Self::Malformed => (POLICY, Some(Refusal::Malformed)),
            Self::TooManySockets => (AGAIN, Some(Refusal::TooManySockets)),
            Self::TooFast => (AGAIN, Some(Refusal::TooFast)),
            Self::TooSlow => (AGAIN, Some(Refusal::TooSlow)),
            Self::Unavailable => (AGAIN, Some(Refusal::Unavailable)),
        }
    }
}

/// What a socket tells its room.
pub enum Input {
    Joined(Outbox),
    Said(ClientMessage, Instant),
    Left(Instant),
}

/// The way in to a room.
#[derive(Clone)]
pub enum Door {
    /// Its queue is bounded by the sockets' rates, and by how long it waits for its storage.
    Here(mpsc::UnboundedSender<(u64, Input)>),
    Elsewhere(Arc<Post>, CopyId, Code),
}

impl Door {
    /// If the room has gone, so has the socket's [`Outbox`], which is how it finds out.
    fn send(&self, socket: u64, input: Input) {
        match self {
            Self::Here(room) => drop(room.send((socket, input))),
            Self::Elsewhere(post, owner, code) => post.forward(*owner, *code, socket, input),
        }
    }
}

/// The room's end. Dropping it ends the line as [`Ending::Moved`].
pub struct Outbox {
    queue: mpsc::Sender<Utf8Bytes>,
    ending: oneshot::Sender<Ending>,
}

impl Outbox {
    /// Never waits, so that no reader can hold a room up.
    pub fn is_too_slow_for(&self, text: Utf8Bytes) -> bool {
        let sent = self.queue.try_send(text);
        matches!(sent, Err(mpsc::error::TrySendError::Full(_)))
    }

    /// What is in the queue is still sent.
    pub fn end(self, ending: Ending) {
        let _ = self.ending.send(ending);
    }
}

/// The socket's end. Dropping it leaves the room.
pub struct Line {
    door: Door,
    socket: u64,
    queue: mpsc::Receiver<Utf8Bytes>,
    ending: oneshot::Receiver<Ending>,
}

impl Line {
    pub fn open(door: Door, socket: u64) -> Self {
        let (queue, heard) = mpsc::channel(LONGEST_QUEUE);
        let (ending, ended) = oneshot::channel();
        door.send(socket, Input::Joined(Outbox { queue, ending }));
        Self {
            door,
            socket,
            queue: heard,
            ending: ended,
        }
    }

    pub fn say(&self, message: ClientMessage) {
        let said = Input::Said(message, Instant::now());
        self.door.send(self.socket, said);
    }

    /// Adds all that is waiting to `texts`. Safe to cancel.
    pub async fn hear(&mut self, texts: &mut Vec<Utf8Bytes>) -> Result<(), Ending> {
        match self.queue.recv_many(texts, LONGEST_QUEUE).await {
            0 => Err(self.ending.try_recv().unwrap_or(Ending::Moved)),
            _ => Ok(()),
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.door.send(self.socket, Input::Left(Instant::now()));
    }
}
