//! What the app and the leaderboard say to each other and, with the feature `client`, the app's
//! end of the line.
//!
//! It knows no game's rules: a record passes through as JSON.

#[cfg(feature = "client")]
mod address;
mod board;
#[cfg(feature = "client")]
mod client;
mod name;
mod problem;
mod wire;

#[cfg(feature = "client")]
pub use address::{Address, AddressError};
pub use board::{Board, NoSuchBoard};
#[cfg(feature = "client")]
pub use client::{Client, Trouble};
pub use name::{InvalidName, Name};
pub use problem::{Code, Problem};
pub use wire::{GameKind, Placing, Receipt, Row, Standings, Submission};
