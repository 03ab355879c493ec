//! What the app and the leaderboard say to each other, which games are ranked, and the app's end of
//! the line. It does no I/O.

mod address;
mod client;
mod error;
mod leaderboard;
mod name;
mod ranking;
mod wire;

pub use address::{Address, AddressError};
pub use client::{Client, ClientError, Http, HttpRequest, HttpResponse, Pending};
pub use error::{ErrorCode, ServerError};
pub use leaderboard::{DailyBoard, LeaderboardId, LeaderboardIdError};
pub use name::{Name, NameError};
pub use ranking::{Ranked, Ranking, rank};
pub use wire::{GameKind, Placing, Receipt, Row, Standings, Submission};
