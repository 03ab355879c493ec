//! The leaderboard, for a player: its settings, its boards, and submitting games.
//!
//! Nothing here holds the app's lock while it waits for a server, so no server can hold up play.

mod entry;
mod outbox;
pub(crate) mod requests;
mod settings;

pub(crate) use outbox::State;
pub use outbox::{Delivery, SubmissionStatus};
pub use settings::OnlineSettings;

use adjoin_online::{
    Address, AddressError, Client, ClientError, ErrorCode, LeaderboardId, Standings,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{AppError, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OnlineError {
    #[error("no leaderboard server is set")]
    NoServer,
    #[error("{cause}")]
    Address { cause: AddressError },
    #[error("the server can't be reached, or is busy")]
    Unreachable,
    #[error("the answer is not a leaderboard's")]
    Nonsense,
    #[error("the game can't be submitted: {reason:?}")]
    Barred { reason: ErrorCode },
}

area!(OnlineApp, online, OnlineError);

impl From<ClientError> for Error<OnlineError> {
    fn from(error: ClientError) -> Self {
        Self::Rule(match error {
            ClientError::Unreachable => OnlineError::Unreachable,
            _ => OnlineError::Nonsense,
        })
    }
}

impl<'a> OnlineApp<'a> {
    pub async fn page(self, board: LeaderboardId, offset: u32) -> Reply<Standings> {
        let server = self.needed_server()?;
        let secret = self.secret(&server)?;
        Ok(self.client(&server, secret).page(board, offset).await?)
    }

    /// The player's row and its neighbours. `None` if they aren't on the board.
    pub async fn around(self, board: LeaderboardId) -> Reply<Option<Standings>> {
        let server = self.needed_server()?;
        let Some(secret) = self.secret(&server)? else {
            return Ok(None);
        };
        let standings = self.client(&server, Some(secret)).around(board).await?;
        Ok(Some(standings).filter(|standings| standings.rows.iter().any(|row| row.you)))
    }

    /// Removes the player from the server, and drops whatever waits to be sent.
    pub async fn delete_scores(self) -> Reply<()> {
        let _turn = self.app.online.sending.lock().await;
        let server = self.needed_server()?;
        if let Some(secret) = self.secret(&server)? {
            self.client(&server, Some(secret)).delete_scores().await?;
        }
        Ok(self
            .app
            .write(|db| db.online().forget(&server.to_string()))?)
    }

    fn client(self, address: &'a Address, secret: Option<String>) -> Client<'a> {
        let http = &*self.app.platform;
        Client {
            http,
            address,
            secret,
        }
    }

    fn needed_server(self) -> Reply<Address> {
        Ok(self.server()?.ok_or(OnlineError::NoServer)?)
    }

    fn secret(self, server: &Address) -> Result<Option<String>, AppError> {
        Ok(self
            .app
            .read(|db| db.online().secret(&server.to_string()))?)
    }

    /// The secret for `server`, made if this is the first game sent there.
    fn secret_to_send(self, server: &Address) -> Result<Option<String>, AppError> {
        let fresh = format!("{}{}", self.app.new_id()?, self.app.new_id()?);
        let server = server.to_string();
        Ok(self.app.write(|db| {
            db.online().add_secret(&server, &fresh)?;
            db.online().secret(&server)
        })?)
    }
}
