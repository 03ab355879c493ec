//! From a seed to a board. Shared boards must deal the same for ever, so any change to what
//! this file, `arrange` or `holding` produces is a new [`DealerVersion`], beside the old.

use adjoin_game::{Rng, Seed, Version};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Lexicon, arrange::arrange};

adjoin_game::versions!(DealerVersion: V1);

const VOWELS: &[u8] = b"aeiou";
const CONSONANTS: &[u8] = b"bcdfghjklmnpqrstvwxyz";

const DICE: [&[u8; 6]; 25] = [
    b"aaafrs", b"aaeeee", b"aafirs", b"adennn", b"aeeeem", b"aeegmu", b"aegmnn", b"afirsy",
    b"bjkqxz", b"ccenst", b"ceiilt", b"ceilpt", b"ceipst", b"ddhnot", b"dhhlor", b"dhlnor",
    b"dhlnor", b"eiiitt", b"emottt", b"ensssu", b"fiprsy", b"gorrvw", b"iprrry", b"nootuw",
    b"ooottu",
];

pub(crate) fn is_vowel(code: u8) -> bool {
    VOWELS.contains(&(b'a' + code))
}

/// How likely each letter is, a to z, from 1 to 5. Vowels are weighed against vowels, and
/// consonants against consonants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
#[ts(type = "number[]")]
pub struct Weights(pub [u8; 26]);

impl Weights {
    pub const EQUAL: Self = Self([1; 26]);

    /// As near to English letter frequency as five steps allow.
    #[rustfmt::skip]
    pub const ENGLISH: Self = Self([
    //  a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s  t  u  v  w  x  y  z
        4, 2, 3, 4, 5, 2, 3, 3, 3, 1, 1, 4, 3, 5, 3, 3, 1, 5, 5, 5, 1, 1, 2, 1, 2, 1,
    ]);

    fn draw(&self, letters: &[u8], rng: &mut Rng) -> u8 {
        let codes = letters.iter().map(|letter| letter - b'a');
        let tickets = |code: u8| std::iter::repeat_n(code, self.0[usize::from(code)].into());
        let hat: Vec<u8> = codes.flat_map(tickets).collect();
        hat[rng.index(hat.len())]
    }
}

/// Where a board's letters come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Source {
    /// A square of side `size`, of which a fifth, rounded up, is vowels.
    Draw { size: u8, weights: Weights },
    /// The 25 dice, on 5×5.
    Dice,
}

/// All that a deal depends on, besides its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Recipe {
    #[serde(skip)]
    pub dealer: DealerVersion,
    /// Whose common words an arranged board is made for.
    #[serde(skip)]
    pub lexicon: Lexicon,
    pub source: Source,
    /// Whether the letters are then moved about to make more common words.
    pub arranged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RecipeError {
    #[error("a board's size is from 4 to 8, not {size}")]
    Size { size: u8 },
    #[error("a weight is from 1 to 5, but {letter} has {weight}")]
    Weight { letter: char, weight: u8 },
}

impl Recipe {
    /// For the latest dealer.
    pub const fn new(lexicon: Lexicon, source: Source, arranged: bool) -> Self {
        Self {
            dealer: DealerVersion::LATEST,
            lexicon,
            source,
            arranged,
        }
    }

    pub fn check(&self) -> Result<(), RecipeError> {
        let Source::Draw { size, weights } = self.source else {
            return Ok(());
        };
        if !(4..=8).contains(&size) {
            return Err(RecipeError::Size { size });
        }
        match ('a'..='z')
            .zip(weights.0)
            .find(|(_, weight)| !(1..=5).contains(weight))
        {
            Some((letter, weight)) => Err(RecipeError::Weight { letter, weight }),
            None => Ok(()),
        }
    }

    /// A game's first board at `index` 0, its first re-roll at 1, and so on.
    pub fn deal(&self, seed: Seed, index: u32) -> Result<Board, RecipeError> {
        let mut rng = Rng::new(seed, [index.into(), 0, 0]);
        let mut board = self.roll(&mut rng)?;
        if self.arranged {
            let all = board.reach().all();
            arrange(&mut board, all, self.lexicon, &mut rng);
        }
        Ok(board)
    }

    /// The letters, left where they fall.
    pub(crate) fn roll(&self, rng: &mut Rng) -> Result<Board, RecipeError> {
        let DealerVersion::V1 = self.dealer;
        self.check()?;
        let mut codes: Vec<u8> = match self.source {
            Source::Draw { size, weights } => {
                let tiles = usize::from(size * size);
                let kind = |tile| {
                    if tile < tiles.div_ceil(5) {
                        VOWELS
                    } else {
                        CONSONANTS
                    }
                };
                (0..tiles)
                    .map(|tile| weights.draw(kind(tile), rng))
                    .collect()
            }
            Source::Dice => DICE.iter().map(|die| die[rng.index(6)] - b'a').collect(),
        };
        rng.shuffle(&mut codes);
        Ok(Board::from_codes(codes.len().isqrt(), &codes))
    }
}
