//! Ice Field: a team searches drifting floes for the three parts of a flare gun.
//!
//! [`deal`] makes a field, [`IceField`] plays it, and [`choose`] is the computer player. All that
//! the team knows is in one value, the scene. Whether a move is allowed, the [`View`] and the
//! computer's choice are functions of the scene alone, so none of them can give a secret away.
//!
//! No I/O, clock, SQL or Tauri.
//!
//! ```
//! use adjoin_game::{Game, GameId, Seed, Status, Versions};
//! use adjoin_ice::{Difficulty, IceField, Setup, choose, deal};
//!
//! let setup = Setup::computers(3, Difficulty::Easy)?;
//! let mut game = IceField::start(&deal(GameId(1), setup, Seed(1))?, &Versions::LATEST)?;
//! while let Some(choice) = choose(&game.view(Status::Playing)) {
//!     game.play(&choice)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), adjoin_ice::IceError>(())
//! ```

mod action;
mod character;
mod chart;
mod code;
mod computer;
pub mod daily;
mod deal;
mod deeds;
mod difficulty;
mod error;
mod event;
pub mod expedition;
mod field;
mod game;
mod hindsight;
mod review;
mod rules;
mod scene;
mod setup;
mod simulate;
#[cfg(test)]
mod tests;
mod tutorial;
mod view;

pub use action::{Act, Move};
pub use character::CharacterId;
pub use chart::FloeId;
pub use code::Code;
pub use computer::choose;
pub use deal::{deal, deal_under};
pub use difficulty::Difficulty;
pub use error::IceError;
pub use event::{Event, Outcome};
pub use game::IceField;
pub use hindsight::{LosingStep, losing_step};
pub use review::{Moment, review};
pub use rules::RulesVersion;
pub use setup::{Occasion, Role, Setup, TEAM_SIZES};
pub use simulate::{Player, Tally, simulate};
pub use view::View;
