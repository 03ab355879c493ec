//! Boards of letters: the word lists, the solver, the dealer and definitions.
//!
//! No I/O, clock, SQL or Tauri, and nothing about a game in progress.
//!
//! ```
//! use adjoin_letters::{Board, Lexicon, Tier, solve};
//!
//! let board: Board = "Qu i / t e".parse()?;
//! let found = solve(&board, Lexicon::LATEST, Tier::Common, 5);
//! let words: Vec<_> = found.iter().map(|found| &found.word).collect();
//! assert_eq!(words, ["quiet", "quite"]);
//! # Ok::<(), adjoin_letters::BoardError>(())
//! ```

mod arrange;
mod board;
mod deal;
mod define;
mod family;
mod holding;
mod lists;
mod made;
mod notation;
mod pack;
mod path;
mod reach;
mod score;
mod solve;
mod trie;
mod typed;

pub use board::{Board, PathError, Tile};
pub use deal::{DealerVersion, Recipe, RecipeError, Source, Weights};
pub use define::{Definition, define};
pub use family::family;
pub use lists::{Lexicon, Tier, WordList};
pub use made::{HuntSize, deal_around, deal_rich, long_word};
pub use notation::BoardError;
pub use pack::{Pack, PackError};
pub use path::TooHard;
pub use score::{Score, Scorer, points_by_length};
pub use solve::{Found, solve, unneeded_tiles};
pub use typed::SizeLine;
