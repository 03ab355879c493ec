//! Destructo-Block: its rules ([`Blocks`]), the levels, puzzles, Adventure and tutorial that they are played
//! on, and the [`Solver`] that proves each board can be passed. A [`Position`] is Puzzle's rules
//! alone, on boards that may be larger, with a stronger search.
//!
//! No I/O, clock, SQL or Tauri. The solver runs only where a function says so: dealing and
//! advice. Playing, replaying and verifying a record never run it.

mod adventure;
mod advice;
mod board;
mod boost;
mod code;
mod daily;
mod deal;
mod endless;
mod error;
mod game;
mod kind;
mod level;
mod medal;
mod mission;
mod mix;
mod notation;
mod planner;
mod position;
mod reach;
mod round;
mod scoring;
mod setup;
mod solver;
mod steps;
mod tutorial;
mod view;

pub use adventure::{Player, Stage, WORLD_LEVELS};
pub use advice::BestLine;
pub use board::{Board, Cell};
pub use boost::{Boost, Boosts};
pub use deal::Deal;
pub use error::BlocksError;
pub use game::{Blocks, Event, Move, Phase};
pub use kind::Kind;
pub use medal::Awards;
pub use mission::{Mission, Task};
pub use notation::read_positions;
pub use position::Position;
pub use setup::{Setup, Terms};
pub use solver::{Budget, Line, SolveError, Solver};
pub use steps::Steps;
pub use tutorial::Lesson;
pub use view::{Progress, View};
