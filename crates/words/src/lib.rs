//! The rules of Words: trace words on a board of letters.
//!
//! A [`Choice`] of rule set becomes [`Rules`], which are data, and [`Words`] plays any of them.
//! No I/O, clock, SQL or Tauri.

mod audit;
mod challenge;
pub mod daily;
mod deal;
mod error;
mod game;
mod goal;
mod help;
mod hunt;
mod list_code;
mod moves;
mod paths;
mod review;
mod rules;
mod rush;
mod setup;
mod version;
mod view;
mod vocabulary;
mod worth;

pub use challenge::{Challenge, CodeError};
pub use deal::{Boards, Deal};
pub use error::{RejectReason, WordsError};
pub use game::{Event, Played, Words};
pub use goal::{Goal, Rank};
pub use hunt::HuntView;
pub use list_code::ListCode;
pub use moves::{Judged, Move, Survey};
pub use review::{BoardReview, Lesson, LessonKind, Listed, most_missed};
pub use rules::{Choice, Rules, Scoring, Timing};
pub use rush::{Bonus, RushView, Theme};
pub use setup::{Help, Occasion, Setup};
pub use view::{Grid, View};
pub use vocabulary::{Vocabulary, require};
pub use worth::{Feel, Role, Splash};
