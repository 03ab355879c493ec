//! Boards of letters: the word lists, the solver, the dealer and definitions.
//!
//! No clock, SQL or Tauri, no I/O but [`Lexicon::open_from`], and nothing about a game in progress.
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

mod alphabet;
mod arrange;
mod board;
mod deal;
mod define;
mod family;
mod grid;
mod holding;
mod language;
mod lists;
mod made;
mod marks;
mod notation;
mod pack;
mod path;
mod reach;
mod score;
mod solve;
mod stock;
mod tree;
mod trie;
mod typed;
mod weights;

pub use alphabet::{Alphabet, length};
pub use board::{Board, PathError, Tile};
pub use deal::{DealerVersion, Recipe, RecipeError, Source};
pub use define::{Definition, define};
pub use family::family;
pub use language::{
    About, BadPack, Credit, Entry, Language, LanguagePack, LeftOut, Listing, NameError,
    PackBuilder, PackId, catalogue,
};
#[cfg(not(target_family = "wasm"))]
pub use language::{OpenError, packs_folder};
pub use lists::{Lexicon, Tier, WordList};
pub use made::{HuntSize, deal_around, deal_rich, long_word};
pub use marks::{compose, unmarked};
pub use notation::BoardError;
pub use pack::{Pack, PackError, Tables};
pub use path::TooHard;
pub use score::{Score, Scorer, points_by_length};
pub use solve::{Found, solve, unneeded_tiles};
pub use typed::SizeLine;
pub use weights::Weights;
