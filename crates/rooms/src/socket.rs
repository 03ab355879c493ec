//! One WebSocket, from its hello to its close. Nothing that breaks a limit gets as far as a room.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use adjoin_live::{ClientMessage, Refusal, ServerMessage};
use axum::{
    extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures_util::SinkExt;
use sha2::{Digest, Sha256};
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};

use crate::{
    Rooms,
    limits::{Allowance, MESSAGES, MOST_MESSAGE_BYTES},
    line::{Door, Ending},
    lock,
};

/// In place of a code, this makes a room, whose host then comes back by its code.
const NEW: &str = "new";
const LEAST_SECRET_BYTES: usize = 16;
/// For the hello to come, and for the client to take what it is sent.
const PATIENCE: Duration = Duration::from_secs(10);
/// A ping that has no answer by the next one ends the socket.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// Hanging up on a client that is still sending would reset it before it reads why.
const LINGER: Duration = Duration::from_secs(1);
/// The library's own are 128 KiB each, which 5,000 sockets can't afford.
const READ_BUFFER_BYTES: usize = 1024;
const WRITE_BUFFER_BYTES: usize = 4096;

struct Socket {
    stream: WebSocket,
    rooms: Rooms,
    allowance: Allowance,
    owes_pong: bool,
}

/// Why a conversation is over. `None` if the client has gone, and there is nobody to tell.
type Over = Option<Ending>;

/// Every socket is accepted and then told what is wrong, since a page can't read a refused
/// upgrade's status.
pub fn accept(upgrade: WebSocketUpgrade, rooms: Rooms, address: IpAddr, typed: String) -> Response {
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .max_message_size(MOST_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |stream| {
        let permit = rooms.addresses.open_socket(address);
        let mut socket = Socket {
            stream,
            rooms,
            allowance: Allowance::default(),
            owes_pong: false,
        };
        let over = match permit {
            Some(_) => socket.converse(address, &typed).await.err().flatten(),
            None => Some(Ending::TooManySockets),
        };
        let _ = timeout(LINGER, socket.close(over)).await;
    })
}

impl Socket {
    async fn converse(&mut self, address: IpAddr, typed: &str) -> Result<(), Over> {
        let hello = timeout(PATIENCE, self.read()).await;
        let Some(hello @ ClientMessage::Hello { .. }) = hello.map_err(|_| Ending::TooSlow)?? else {
            return Err(Some(Ending::Malformed));
        };
        if typed == NEW {
            for answer in self.rooms.make(address, Some(hello)).await?.1 {
                self.tell(&answer).await?;
                if let ServerMessage::Closed { .. } = answer {
                    return Err(Some(Ending::Dismissed));
                }
            }
            return Err(Some(Ending::Moved));
        }
        let code = self.rooms.look_up(address, typed).await?;
        let door = self.rooms.find(code).await?;
        let is_relayed = matches!(door, Door::Elsewhere(..));
        self.rooms.metrics.relayed.add(is_relayed.into());
        let mut line = self.rooms.line(door);
        line.say(hello);

        let mut heartbeat = interval_at((Instant::now() + HEARTBEAT).into(), HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut texts = Vec::new();
        loop {
            tokio::select! {
                heard = line.hear(&mut texts) => {
                    heard?;
                    self.write(texts.drain(..).map(Message::Text)).await?;
                }
                message = self.read() => match message? {
                    Some(ClientMessage::Ping) => self.tell(&ServerMessage::Pong).await?,
                    Some(message) => line.say(message),
                    None => {
                        let refusal = self.count(Refusal::Malformed);
                        self.tell(&ServerMessage::Refused { refusal }).await?;
                    }
                },
                _ = heartbeat.tick() => {
                    if std::mem::replace(&mut self.owes_pong, true) {
                        return Err(Some(Ending::TooSlow));
                    }
                    self.write([Message::Ping(Default::default())].into_iter()).await?;
                }
            }
        }
    }

    /// The next message, or `None` for one that can't be understood. Safe to cancel.
    async fn read(&mut self) -> Result<Option<ClientMessage>, Over> {
        loop {
            let frame = self.stream.recv().await.ok_or(None)?.map_err(fault)?;
            if !self.allowance.spend(MESSAGES, Instant::now()) {
                return Err(Some(Ending::TooFast));
            }
            match frame {
                Message::Text(text) => {
                    self.rooms.metrics.received.add(1);
                    return Ok(understand(&text));
                }
                Message::Binary(_) => return Ok(None),
                Message::Ping(_) => {}
                Message::Pong(_) => self.owes_pong = false,
                Message::Close(_) => return Err(None),
            }
        }
    }

    async fn tell(&mut self, message: &ServerMessage) -> Result<(), Over> {
        let text = serde_json::to_string(message).map_err(|_| None)?;
        self.write([Message::text(text)].into_iter()).await
    }

    /// In one system call, if they are small.
    async fn write(&mut self, messages: impl Iterator<Item = Message>) -> Result<(), Over> {
        let (stream, metrics) = (&mut self.stream, &self.rooms.metrics);
        let written = timeout(PATIENCE, async {
            for message in messages {
                if let Message::Text(text) = &message {
                    metrics.sent.add(1);
                    metrics.sent_bytes.add(text.len());
                }
                stream.feed(message).await?;
            }
            stream.flush().await
        });
        let written = written.await.map_err(|_| Ending::TooSlow)?;
        written.map_err(|_| None)
    }

    async fn close(&mut self, over: Over) -> Result<(), Over> {
        let Some(ending) = over else {
            // This answers the client's own close.
            return self.stream.flush().await.map_err(|_| None);
        };
        let (code, refusal) = ending.farewell();
        if let Some(refusal) = refusal {
            let refusal = self.count(refusal);
            self.tell(&ServerMessage::Closed { refusal }).await?;
        }
        let reason = Utf8Bytes::default();
        let close = Message::Close(Some(CloseFrame { code, reason }));
        self.write([close].into_iter()).await?;
        while let Some(Ok(frame)) = self.stream.recv().await {
            if let Message::Close(_) = frame {
                return Ok(());
            }
        }
        // What is left of a message that was too large can't be read.
        sleep(LINGER).await;
        Ok(())
    }

    fn count(&self, refusal: Refusal) -> Refusal {
        let json = serde_json::json!(refusal);
        let reason = json["kind"].as_str().unwrap_or_default().to_owned();
        *lock(&self.rooms.metrics.refusals)
            .entry(reason)
            .or_default() += 1;
        refusal
    }
}

/// Only a secret's hash goes further than this: to a room, its storage or another copy.
fn understand(text: &str) -> Option<ClientMessage> {
    let mut message = serde_json::from_str(text).ok()?;
    if let ClientMessage::Hello { secret, .. } = &mut message {
        if secret.len() < LEAST_SECRET_BYTES {
            return None;
        }
        let hash = Sha256::digest(secret.as_bytes());
        *secret = hash.iter().map(|byte| format!("{byte:02x}")).collect();
    }
    Some(message)
}

fn fault(error: axum::Error) -> Over {
    use tungstenite::{Error, error::ProtocolError::ResetWithoutClosingHandshake};
    match *error.into_inner().downcast().ok()? {
        Error::Capacity(_) => Some(Ending::TooLarge),
        Error::Protocol(ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) | Error::Utf8(_) => Some(Ending::Malformed),
        _ => None,
    }
}
