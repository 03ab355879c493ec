//! The leaderboard, for a player: its settings, its boards, and submitting games.
//!
//! Nothing here holds the app's lock while it waits for a server, so no server can hold up play.

mod entry;
mod outbox;
mod settings;

pub use outbox::{Delivery, Outbox, Parcel};
pub use settings::OnlineSettings;

use adjoin_online::{Address, AddressError, Board, Client, Code, Standings, Trouble};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Error, Fault, chance::entropy};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum OnlineError {
    #[error("no leaderboard server is set")]
    NoServer,
    #[error("{cause}")]
    Address { cause: AddressError },
    #[error("a name is one line of at most 16 characters")]
    BadName,
    #[error("the server can't be reached, or is busy")]
    Unreachable,
    #[error("the answer is not a leaderboard's")]
    Nonsense,
    #[error("the game can't be submitted: {reason:?}")]
    Barred { reason: Code },
}

type Reply<T> = Result<T, Error<OnlineError>>;

impl From<OnlineError> for Error<OnlineError> {
    fn from(error: OnlineError) -> Self {
        Self::Rule(error)
    }
}

impl From<Trouble> for Error<OnlineError> {
    fn from(trouble: Trouble) -> Self {
        Self::Rule(match trouble {
            Trouble::Unreachable => OnlineError::Unreachable,
            _ => OnlineError::Nonsense,
        })
    }
}

/// The leaderboard's part of the app.
#[derive(Clone, Copy)]
pub struct OnlineApp<'a> {
    app: &'a App,
}

impl App {
    pub fn online(&self) -> OnlineApp<'_> {
        OnlineApp { app: self }
    }
}

impl OnlineApp<'_> {
    pub fn page(self, board: Board, offset: u32) -> Reply<Standings> {
        let server = self.needed_server()?;
        let secret = self.secret(&server)?;
        Ok(Client::new(server, secret).page(board, offset)?)
    }

    /// The player's row and its neighbours. `None` if they aren't on the board.
    pub fn around(self, board: Board) -> Reply<Option<Standings>> {
        let server = self.needed_server()?;
        let Some(secret) = self.secret(&server)? else {
            return Ok(None);
        };
        let standings = Client::new(server, Some(secret)).around(board)?;
        Ok(Some(standings).filter(|standings| standings.rows.iter().any(|row| row.you)))
    }

    /// Removes the player from the server, and drops whatever waits to be sent.
    pub fn delete_scores(self) -> Reply<()> {
        let _turn = self.take_turn();
        let server = self.needed_server()?;
        if let Some(secret) = self.secret(&server)? {
            Client::new(server.clone(), Some(secret)).delete_scores()?;
        }
        Ok(self
            .app
            .write(|db| db.online().forget(&server.to_string()))?)
    }

    fn needed_server(self) -> Reply<Address> {
        Ok(self.server()?.ok_or(OnlineError::NoServer)?)
    }

    fn secret(self, server: &Address) -> Result<Option<String>, Fault> {
        Ok(self
            .app
            .read(|db| db.online().secret(&server.to_string()))?)
    }

    /// The secret for `server`, made if this is the first game sent there.
    fn secret_to_send(self, server: &Address) -> Result<Option<String>, Fault> {
        let fresh = format!("{:032x}{:032x}", entropy()?, entropy()?);
        let server = server.to_string();
        Ok(self.app.write(|db| {
            db.online().add_secret(&server, &fresh)?;
            db.online().secret(&server)
        })?)
    }
}
