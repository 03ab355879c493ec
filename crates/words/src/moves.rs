//! The moves of Words, and asking the word list for one.
//!
//! English is in every build. Any other list is a pack, which may be gone when a game is next read,
//! so its games' records carry all that their results need: [`Judged`] words and [`Survey`]s.

use adjoin_letters::{Board, Tier, Tile};
use serde::{Deserialize, Serialize};

use crate::{
    Boards, Deal, RejectReason, Timing, Words, WordsError, game::Round, goal::Marks, require, rush,
};

/// A move, with whatever the word list or the dealer decided about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Word(Vec<Tile>),
    /// The word that leaves none to find, and so ends an untimed game. A Hunt knows its own.
    LastWord(Vec<Tile>),
    /// Either of those, in a pack's game.
    Judged(Judged),
    Reroll(Board),
    /// A re-roll in a pack's game.
    Redeal(Board, Survey),
    /// Shows the first tile of this path or, if it has been hinted at, one more.
    Hint(Vec<Tile>),
}

/// A word, with what its pack said of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    pub path: Vec<Tile>,
    pub spelling: String,
    /// Whether it is one of those that its board's [`Survey`] counts.
    pub common: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
}

/// What a pack said of a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// How many common words it has.
    pub common: u32,
    pub(crate) marks: Marks,
}

impl Move {
    /// The path of the word that it plays.
    pub fn path(&self) -> Option<&[Tile]> {
        match self {
            Self::Word(path) | Self::LastWord(path) | Self::Judged(Judged { path, .. }) => {
                Some(path)
            }
            Self::Reroll(_) | Self::Redeal(..) | Self::Hint(_) => None,
        }
    }

    pub fn is_reroll(&self) -> bool {
        matches!(self, Self::Reroll(_) | Self::Redeal(..))
    }
}

impl Judged {
    /// A record may come from anywhere, and statistics part their words at spaces.
    pub(crate) fn is_sound(&self) -> bool {
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
        (1..=16 * self.path.len()).contains(&self.spelling.len()) && !self.spelling.contains(is_gap)
    }
}

impl Survey {
    /// Far more words, or points, than any board has.
    const MOST: i32 = 1_000_000;

    pub(crate) fn is_sound(&self) -> bool {
        let mut figures = self.marks.into_iter().chain([self.common.cast_signed()]);
        figures.all(|figure| (0..=Self::MOST).contains(&figure))
    }
}

impl Words {
    /// Asks the word list about `path`: the move that plays it, or why it is refused.
    pub fn submit(&self, path: Vec<Tile>) -> Result<Move, WordsError> {
        let key = self.new_word(&path)?;
        let lexicon = self.rules.lexicon;
        require(lexicon)?;
        if !lexicon.contains(self.rules.list, &key) {
            let reason = if lexicon.contains(Tier::Full, &key) {
                RejectReason::OutsideList
            } else {
                RejectReason::NotAWord
            };
            let word = lexicon.spelling(&key);
            return Err(WordsError::Refused { word, reason });
        }
        let is_last = || self.unfound().iter().all(|left| left.word == key);
        let (path, last) = match self.rules.boards {
            Boards::Rolled(_) => (path, self.rules.timing == Timing::Untimed && is_last()),
            Boards::Hunt(..) => (path, false),
            // Someone who types can't choose a path.
            Boards::Rush(_) => (rush::best_path(&self.round.deal, &key, path), false),
        };
        Ok(match (lexicon.pack(), last) {
            (None, false) => Move::Word(path),
            (None, true) => Move::LastWord(path),
            (Some(_), _) => Move::Judged(Judged {
                path,
                spelling: lexicon.spelling(&key),
                common: self.is_common(&key) && !lexicon.is_never_shown(&key),
                last,
            }),
        })
    }

    /// As [`submit`](Self::submit), for a `path` that the page chose for some `typed` letters. If
    /// it is refused, they may yet mean a word with marked tiles: "schon", found already, is "schön".
    pub fn submit_typed(&self, path: Vec<Tile>, typed: &str) -> Result<Move, WordsError> {
        self.submit(path).or_else(|error| {
            let (board, rules) = (&self.round.deal.board, &self.rules);
            let mut meanings = rules.lexicon.meanings(board, rules.list, typed).into_iter();
            // Nobody is handed a word that is never shown.
            let meant = meanings.find_map(|found| {
                let is_shown = !rules.lexicon.is_never_shown(&found.word);
                self.submit(found.path).ok().filter(|_| is_shown)
            });
            meant.ok_or(error)
        })
    }

    /// The move that puts `deal`'s board in place of this one.
    pub fn reroll(&self, deal: &Deal) -> Move {
        match self.survey(deal) {
            Some(survey) => Move::Redeal(deal.board.clone(), survey),
            None => Move::Reroll(deal.board.clone()),
        }
    }

    /// A Hunt needs none, since its targets say it all.
    pub(crate) fn survey(&self, deal: &Deal) -> Option<Survey> {
        if self.rules.lexicon.pack().is_none() || self.is_hunt() {
            return None;
        }
        let round = Round::new(deal.clone());
        let prizes = self.prizes(&round);
        Some(Survey {
            common: prizes.iter().filter(|prize| prize.common).count() as u32,
            marks: self.paced_marks(&round, &prizes),
        })
    }
}
