//! Destructo-Block: its rules ([`Blocks`]), the levels, puzzles and tutorial that they are played
//! on, and the [`Solver`] that proves each board can be passed.
//!
//! No I/O, clock, SQL or Tauri. The solver runs only where a function says so: dealing and
//! advice. Playing, replaying and verifying a record never run it.

mod advice;
mod board;
mod code;
mod deal;
mod error;
mod game;
mod level;
mod notation;
mod round;
mod scoring;
mod setup;
mod solver;
mod steps;
mod tutorial;
mod view;

pub use advice::BestLine;
pub use board::{Board, Cell, Kind};
pub use deal::Deal;
pub use error::BlocksError;
pub use game::{Blocks, Event, Move, Phase};
pub use notation::read_positions;
pub use setup::{Setup, Terms};
pub use solver::{Budget, Line, Solver};
pub use steps::Steps;
pub use tutorial::Lesson;
pub use view::View;
