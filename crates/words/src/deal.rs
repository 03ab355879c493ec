//! From a seed to a first board, with what is hidden in it.

use adjoin_game::{Rng, Seed};
use adjoin_letters::{
    Board, BoardError, HuntSize, Lexicon, Recipe, RecipeError, Source, Tier, Tile, Weights,
    deal_around, solve,
};
use serde::{Deserialize, Serialize};

use crate::{
    Challenge, Survey, daily,
    rush::{self, Bonus, Theme},
};

const FRIENDLY_TRIES: u32 = 400;

/// Where a rule set's boards come from: all that a deal depends on, besides its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Rolled(Recipe),
    Hunt(Lexicon, HuntSize),
    Rush(Lexicon),
}

/// A board, and what the dealer and the word list decided about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Deal {
    pub board: Board,
    /// The words that a Hunt asks for, or those of Rush's quest.
    pub targets: Vec<String>,
    pub theme: Option<Theme>,
    pub bonuses: Vec<(Tile, Bonus)>,
    /// What each tile is worth, in Rush with a pack.
    pub values: Vec<u8>,
    /// Added once it is a game's, if that game has a pack.
    pub survey: Option<Survey>,
}

/// A board with nothing hidden is stored as its letters alone.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a board's letters, alone or with its targets")]
enum Stored {
    Letters(String),
    Made {
        letters: String,
        targets: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        theme: Option<Theme>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        bonuses: Vec<(Tile, Bonus)>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        values: Vec<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        survey: Option<Survey>,
    },
}

impl Boards {
    /// In English the first list does the arranging whichever judges the words, so that a seed or a
    /// date has the same letters in every version.
    pub const fn rolled(lexicon: Lexicon, source: Source, arranged: bool) -> Self {
        let lexicon = match lexicon {
            Lexicon::English1 | Lexicon::English2 => Lexicon::English1,
            Lexicon::Pack(_) => lexicon,
        };
        Self::Rolled(Recipe::new(lexicon, source, arranged))
    }

    /// A game's first board at `index` 0, its first re-roll at 1, and so on.
    pub fn deal(self, seed: Seed, index: u32) -> Result<Deal, RecipeError> {
        match self {
            Self::Rolled(mut recipe) => {
                if let Source::Draw { weights, .. } = &mut recipe.source
                    && *weights == Weights::ENGLISH
                {
                    *weights = recipe.lexicon.weights().ok_or(RecipeError::PackMissing)?;
                }
                recipe.deal(seed, index).map(Deal::from)
            }
            Self::Hunt(lexicon, size) => {
                let board = size.deal(lexicon, seed, index)?;
                let common = solve(&board, lexicon, Tier::Common, HuntSize::shortest(lexicon));
                let words = common.into_iter().map(|found| found.word);
                let targets = words.filter(|word| !lexicon.is_never_shown(word)).collect();
                Ok(Deal {
                    targets,
                    ..board.into()
                })
            }
            Self::Rush(lexicon) => rush::deal(lexicon, seed, index),
        }
    }

    /// Of many seeds that follow from `seed`, the one whose first board has the kindest letters. The
    /// set-up is untouched, so the game has a code and a best like any other.
    pub fn friendly_seed(self, seed: Seed) -> Result<Seed, RecipeError> {
        let Self::Rolled(recipe) = self else {
            return Ok(seed);
        };
        // Arranging changes no letter.
        let as_rolled = Recipe {
            arranged: false,
            ..recipe
        };
        let mut rng = Rng::new(seed, [0, 5, 0]);
        let mut best = (u32::MAX, seed);
        for _ in 0..FRIENDLY_TRIES {
            let seed = Seed(rng.next_u64() >> (64 - Challenge::SHORT_SEED_BITS));
            let awkwardness = awkwardness(&as_rolled.deal(seed, 0)?);
            if awkwardness < best.0 && daily::date_of(seed).is_none() {
                best = (awkwardness, seed);
            }
        }
        Ok(best.1)
    }

    /// The length of a board's side.
    pub fn side(self) -> u8 {
        match self {
            Self::Rolled(recipe) => match recipe.source {
                Source::Draw { size, .. } => size,
                Source::Dice => 5,
            },
            Self::Hunt(_, size) => size.side(),
            Self::Rush(_) => 4,
        }
    }
}

/// More for rare letters, for repeated ones, and for want of an e.
fn awkwardness(board: &Board) -> u32 {
    let cost = |letter| {
        let tiles = board
            .tiles()
            .filter(|&tile| board.letter(tile) == Some(letter));
        match (letter, tiles.count() as u32) {
            ('e', 0) => 30,
            (_, count) => {
                count * rush::letter_value(Lexicon::LATEST, letter).pow(2) + 2 * count * count
            }
        }
    };
    ('a'..='z').map(cost).sum()
}

impl Deal {
    /// The Hunt that Practice is played as.
    pub const PRACTICE: HuntSize = HuntSize::Large;

    /// A board whose targets are as many of `words` as fit, the earlier ones for choice.
    pub fn practice(lexicon: Lexicon, words: &[String], seed: Seed) -> Result<Self, RecipeError> {
        let mut words = Vec::from_iter(words.iter().map(String::as_str));
        // A word may have been missed under an earlier list.
        words.retain(|word| lexicon.contains(Tier::Common, word) && !lexicon.is_never_shown(word));
        let mut rng = Rng::new(seed, [0, 4, 0]);
        let board = deal_around(lexicon, Self::PRACTICE.side(), &words, &mut rng)?;
        words.retain(|word| board.trace(word).is_some());
        let targets = words.into_iter().map(String::from).collect();
        Ok(Self {
            targets,
            ..board.into()
        })
    }

    pub(crate) fn is_target(&self, word: &str) -> bool {
        self.targets.iter().any(|target| target == word)
    }

    pub(crate) fn hides_nothing(&self) -> bool {
        self.targets.is_empty() && self.theme.is_none() && self.bonuses.is_empty()
    }
}

impl From<Board> for Deal {
    fn from(board: Board) -> Self {
        Self {
            board,
            targets: Vec::new(),
            theme: None,
            bonuses: Vec::new(),
            values: Vec::new(),
            survey: None,
        }
    }
}

impl From<Deal> for Stored {
    fn from(deal: Deal) -> Self {
        if deal.hides_nothing() && deal.survey.is_none() {
            return Self::Letters(deal.board.into());
        }
        Self::Made {
            letters: deal.board.into(),
            targets: deal.targets,
            theme: deal.theme,
            bonuses: deal.bonuses,
            values: deal.values,
            survey: deal.survey,
        }
    }
}

impl TryFrom<Stored> for Deal {
    type Error = BoardError;

    fn try_from(stored: Stored) -> Result<Self, BoardError> {
        Ok(match stored {
            Stored::Letters(letters) => Board::try_from(letters)?.into(),
            Stored::Made {
                letters,
                targets,
                theme,
                bonuses,
                values,
                survey,
            } => Self {
                board: letters.try_into()?,
                targets,
                theme,
                bonuses,
                values,
                survey,
            },
        })
    }
}
