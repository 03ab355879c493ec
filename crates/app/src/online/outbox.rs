//! A submitted game is on disk before it is sent, and stays there until a server answers for it.
//! The server counts a game once however often it arrives, which makes delivery exactly once.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use adjoin_game::GameId;
use adjoin_online::{Address, ClientError, ErrorCode, LeaderboardId, Submission};
use adjoin_store::{StoreError, online::Submitted};
use serde::Serialize;
use serde_json::value::RawValue;
use ts_rs::TS;

use super::{OnlineApp, OnlineError, Reply};
use crate::{AppError, AppEvent, Player, blocks};

/// Out of the way of the first screen.
const START_MS: u64 = 1000;
const FIRST_WAIT_MS: u64 = 10_000;
const LONGEST_WAIT_MS: u64 = 600_000;

#[derive(Default)]
pub(crate) struct State {
    /// One request that writes at a time, so that a deletion can't be overtaken by a game.
    pub(super) sending: async_lock::Mutex<()>,
    /// Counts the retries that have been planned. Only the latest is made.
    retries: AtomicU64,
}

/// A game, and how far it has come on its way to the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SubmissionStatus {
    pub id: GameId,
    pub board: LeaderboardId,
    pub score: i32,
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Delivery {
    Unsent,
    /// No server would take it.
    Barred {
        reason: ErrorCode,
    },
    Waiting,
    Accepted,
    Refused {
        reason: ErrorCode,
    },
}

impl OnlineApp<'_> {
    /// Where a game stands with the current server. It asks no server.
    pub fn submission(self, id: GameId) -> Reply<SubmissionStatus> {
        let server = self.server()?.map(|server| server.to_string());
        let submitted = self.app.read(|db| db.online().submitted(id))?;
        if let Some(known) = submitted.filter(|row| row.server.is_none() || row.server == server) {
            return Ok(status_of(&known)?);
        }
        let entry = self.entry(id)?;
        let barred = entry.barred.map(|reason| Delivery::Barred { reason });
        Ok(SubmissionStatus {
            id,
            board: entry.board,
            score: entry.score,
            delivery: barred.unwrap_or(Delivery::Unsent),
        })
    }

    /// Stores a game for sending, and tries once. If that fails, it waits.
    pub async fn submit(self, id: GameId) -> Reply<SubmissionStatus> {
        self.needed_server()?;
        let delivery = self.submission(id)?.delivery;
        if !matches!(delivery, Delivery::Waiting | Delivery::Accepted) {
            self.enqueue(id)?;
        }
        self.deliver(id).await
    }

    /// Submits a game that the server has accepted before, and may have lost since.
    pub async fn submit_again(self, id: GameId) -> Reply<SubmissionStatus> {
        self.needed_server()?;
        self.enqueue(id)?;
        self.deliver(id).await
    }

    fn enqueue(self, id: GameId) -> Reply<()> {
        let entry = self.entry(id)?;
        if let Some(reason) = entry.barred {
            return Err(OnlineError::Barred { reason }.into());
        }
        let board = entry.board.to_string();
        let name = self.app.preferences::<Player>()?.name;
        Ok(self.app.write(|db| {
            if let Some(name) = &name {
                blocks::sign(db, id, name)?;
            }
            db.online().enqueue(id, &board, entry.score, &entry.record)
        })?)
    }

    async fn deliver(self, id: GameId) -> Reply<SubmissionStatus> {
        let _turn = self.app.online.sending.lock().await;
        if self.send(&self.needed_server()?, id).await?.is_some() {
            self.retry_after(FIRST_WAIT_MS);
        }
        self.submission(id)
    }

    pub(crate) fn start_sending(self) {
        self.retry_after(START_MS);
    }

    /// Tries the games that wait, and then less and less often for as long as any does. With none,
    /// it touches no network.
    pub async fn send_waiting(self) {
        self.try_waiting(FIRST_WAIT_MS).await;
    }

    async fn try_waiting(self, next_wait_ms: u64) {
        match self.send_each().await {
            Ok(true) => return,
            Ok(false) => {}
            Err(error) => log::warn!("the scores that wait could not be sent: {error}"),
        }
        self.retry_after(next_wait_ms);
    }

    fn retry_after(self, ms: u64) {
        let number = self.app.online.retries.fetch_add(1, Relaxed) + 1;
        self.app.run_after(ms, async move |app| {
            if app.online.retries.load(Relaxed) == number {
                let next = (ms * 2).clamp(FIRST_WAIT_MS, LONGEST_WAIT_MS);
                app.online().try_waiting(next).await;
            }
        });
    }

    /// Says whether nothing is left to try.
    async fn send_each(self) -> Result<bool, AppError> {
        let _turn = self.app.online.sending.lock().await;
        let Some(server) = self.server()? else {
            return Ok(true);
        };
        let (open, mut is_done) = (self.app.read(|db| db.online().open())?, true);
        for row in open.iter().filter(|row| row.server.is_none()) {
            match self.send(&server, row.id).await? {
                None => self.app.platform.publish(&AppEvent::Answered),
                Some(ClientError::Unreachable) => return Ok(false),
                Some(_) => is_done = false,
            }
        }
        Ok(is_done)
    }

    /// Answers that the player hasn't seen. Each stays until it is marked as told.
    pub fn news(self) -> Result<Vec<SubmissionStatus>, AppError> {
        let open = self.app.read(|db| db.online().open())?;
        (open
            .iter()
            .filter(|row| row.server.is_some())
            .map(status_of))
        .collect()
    }

    pub fn mark_told(self, id: GameId) -> Result<(), AppError> {
        Ok(self.app.write(|db| db.online().mark_told(id))?)
    }

    /// Sends a game if it waits, and says what keeps it waiting.
    async fn send(self, server: &Address, id: GameId) -> Result<Option<ClientError>, AppError> {
        let waiting = self.app.read(|db| {
            let row = db.online().submitted(id)?;
            Ok(row.zip(db.online().waiting_record(id)?))
        })?;
        let Some((row, record)) = waiting else {
            return Ok(None);
        };
        let submission = Submission {
            name: self.app.preferences::<Player>()?.name.unwrap_or_default(),
            game: status_of(&row)?.board.game(),
            record: RawValue::from_string(record).map_err(StoreError::from)?,
        };
        let client = self.client(server, self.secret_to_send(server)?);
        let refusal = match client.submit(&submission).await {
            Ok(receipt) if receipt.score == row.score => None,
            Ok(_) => return Ok(Some(ClientError::Nonsense)),
            Err(ClientError::Refused(code)) => Some(serde_json::json!(code).to_string()),
            Err(error) => return Ok(Some(error)),
        };
        let server = server.to_string();
        self.app
            .write(|db| db.online().answer(id, &server, refusal.as_deref()))?;
        Ok(None)
    }
}

fn status_of(row: &Submitted) -> Result<SubmissionStatus, AppError> {
    let delivery = match (&row.server, &row.refusal) {
        (None, _) => Delivery::Waiting,
        (_, None) => Delivery::Accepted,
        (_, Some(code)) => Delivery::Refused {
            reason: serde_json::from_str(code).unwrap_or(ErrorCode::Other),
        },
    };
    Ok(SubmissionStatus {
        id: row.id,
        board: row.board.parse().map_err(AppError::internal)?,
        score: row.score,
        delivery,
    })
}
