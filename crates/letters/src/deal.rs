//! From a seed to a board. Shared boards must deal the same for ever, so any change to what this
//! file, `stock`, `arrange` or `holding` produces is a new [`DealerVersion`], beside the old.

use adjoin_game::{Rng, Seed, Version};
use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Lexicon, Weights, arrange::arrange, made::hide_own, stock::Stock};

adjoin_game::versions!(DealerVersion: V1);

/// Where a board's letters come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Source {
    /// A square of side `size`. In English a fifth of it, rounded up, is vowels, and elsewhere as
    /// much as of the language's words.
    Draw { size: u8, weights: Weights },
    /// The language's 25 dice, on 5×5.
    Dice,
}

/// All that a deal depends on, besides its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Recipe {
    #[serde(skip)]
    pub dealer: DealerVersion,
    /// Whose letters are dealt, and whose common words an arranged board is made for.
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
    #[error("there must be one weight for each letter of the alphabet")]
    Weights,
    #[error("the language's pack is not open")]
    PackMissing,
    #[error("no word of the list fits on this board")]
    NoWords,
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

    /// It needs no pack, so a record passes whether or not its pack is here.
    pub fn check(&self) -> Result<(), RecipeError> {
        let Source::Draw { size, weights } = self.source else {
            return Ok(());
        };
        if !(4..=8).contains(&size) {
            return Err(RecipeError::Size { size });
        }
        let steps = weights.steps();
        if self.lexicon.pack().is_none() && steps.len() != Weights::ENGLISH.steps().len() {
            return Err(RecipeError::Weights);
        }
        let Some(odd) = steps.iter().position(|step| !(1..=5).contains(step)) else {
            return Ok(());
        };
        let alphabet = self.lexicon.language().alphabet();
        let letter = alphabet.and_then(|alphabet| alphabet.letters().get(odd));
        Err(
            letter.map_or(RecipeError::Weights, |&letter| RecipeError::Weight {
                letter,
                weight: steps[odd],
            }),
        )
    }

    /// A game's first board at `index` 0, its first re-roll at 1, and so on. That of a [short
    /// list](Lexicon::is_short) hides as many of its words as fit.
    pub fn deal(&self, seed: Seed, index: u32) -> Result<Board, RecipeError> {
        let stock = self.stock()?;
        let mut rng = Rng::new(seed, [index.into(), 0, 0]);
        let mut grid = stock.roll(self.source, &mut rng);
        if stock.is_short() {
            grid = hide_own(&stock, &grid, &[], &mut rng)?;
        } else if self.arranged {
            let all = grid.reach().all();
            arrange(&mut grid, all, &stock, &mut rng);
        }
        Ok(stock.board(&grid))
    }

    /// Its language's, once it is known to suit them.
    pub(crate) fn stock(&self) -> Result<Stock, RecipeError> {
        let DealerVersion::V1 = self.dealer;
        self.check()?;
        let stock = Stock::of(self.lexicon)?;
        match self.source {
            Source::Draw { weights, .. }
                if weights.steps().len() != stock.alphabet.letters().len() =>
            {
                Err(RecipeError::Weights)
            }
            Source::Draw { .. } | Source::Dice => Ok(stock),
        }
    }
}
