//! What every game shares: the [`Game`] trait, the [`Record`] that a game *is*, the
//! [`Playthrough`] that applies its entries, and seeded randomness.
//!
//! No I/O, clock, SQL or Tauri, and nothing about any one game.

mod game;
mod playthrough;
mod record;
mod rng;

pub use game::{Game, Stored};
pub use playthrough::{Ending, PlayError, Playthrough, ReplayError, Status, Step};
pub use record::{Action, Entry, GameId, InvalidGameId, Opening, Record};
pub use rng::{Rng, Seed};
