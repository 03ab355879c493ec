//! Words, for a player: games, Today's board, challenges, practice, records and statistics.

mod contest;
mod daily;
mod dealer;
mod history;
mod hosting;
pub(crate) mod lists;
mod play;
mod preferences;
pub(crate) mod requests;
mod secrecy;
mod vocabulary;

pub(crate) use dealer::Dealer;
pub use history::{Detail, MissedWord, Recorded, Standing, Trends};
pub use play::{Admission, Invitation, Start};
pub use preferences::{ClockKind, Mouse, RuleSet, WordsPreferences};
pub use vocabulary::Vocabularies;

use adjoin_words::{Words, WordsError};

area!(WordsApp, words, WordsError, Words);
