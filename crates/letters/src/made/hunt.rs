//! A board that can be finished: a set number of common words, on every tile, around one long word.

use std::ops::RangeInclusive;

use adjoin_game::{Rng, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    census::Counter,
    climb, hide_own, outside,
    words::{LongWords, common, rude_counter},
};
use crate::{Board, Lexicon, RecipeError, grid::Grid, reach::Reach, stock::Stock, trie::members};

/// Some long words leave no room for a good board, so each has only a few steps.
const MOST_LONG_WORDS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HuntSize {
    Small,
    Medium,
    Large,
}

impl HuntSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
    /// The fewest letters in a word.
    pub const SHORTEST: u8 = 4;

    /// As [`Self::SHORTEST`], but every word of a player's own list counts.
    pub fn shortest(lexicon: Lexicon) -> u8 {
        if lexicon.is_own() { 2 } else { Self::SHORTEST }
    }

    pub fn side(self) -> u8 {
        match self {
            Self::Small => 3,
            Self::Medium => 4,
            Self::Large => 5,
        }
    }

    /// How many common words a board holds.
    pub fn words(self) -> RangeInclusive<u32> {
        match self {
            Self::Small => 18..=22,
            Self::Medium => 37..=43,
            Self::Large => 66..=74,
        }
    }

    /// The letters in its one longest word.
    pub fn long_word(self) -> RangeInclusive<u8> {
        match self {
            Self::Small => 7..=9,
            Self::Medium => 8..=10,
            Self::Large => 9..=12,
        }
    }

    /// A board whose common words use every tile. At most a quarter of them look like plurals, and
    /// three fifths have four letters. No never-shown word can be traced on it.
    ///
    /// Should the work run out first, it is the nearest that was found. The board of a [short
    /// list](Lexicon::is_short) just holds as many of its words as fit.
    pub fn deal(self, lexicon: Lexicon, seed: Seed, index: u32) -> Result<Board, RecipeError> {
        let stock = Stock::of(lexicon)?;
        let mut rng = Rng::new(seed, [index.into(), 2, self.side().into()]);
        if stock.is_short() {
            let rolled = stock.roll(stock.usual(self.side()), &mut rng);
            return Ok(stock.board(&hide_own(&stock, &rolled, &[], &mut rng)?));
        }
        let long_words = LongWords::of(&stock, self.long_word())?;
        let common = Counter::new(common(&stock), Self::shortest(lexicon));
        let mut counters = [common, rude_counter(&stock, 1)];
        let mut attempt = || {
            let long_word = long_words.pick(&mut rng);
            self.build(&stock, long_word, &mut counters, &mut rng)
        };
        let mut best = attempt();
        for _ in 1..MOST_LONG_WORDS {
            if best.0 == 0 {
                break;
            }
            best = std::cmp::min_by_key(best, attempt(), |(faults, _)| *faults);
        }
        Ok(stock.board(&best.1))
    }

    /// A board around `long_word`, after its number of faults.
    fn build(
        self,
        stock: &Stock,
        long_word: &[u8],
        [common, rude]: &mut [Counter; 2],
        rng: &mut Rng,
    ) -> (u32, Grid) {
        let mut board = self.plant(stock, long_word, rng);
        common.plant(long_word, board.qu());
        let steps = 40 * u32::from(self.side()).pow(2);
        let faults = climb(&mut board, stock, steps, rng, &mut |board| {
            if !board.holds(long_word) {
                return u32::MAX;
            }
            let census = common.count(board);
            outside(census.words, &self.words())
                + census.plurals.saturating_sub(census.words / 4)
                + census.short.saturating_sub(census.words * 3 / 5)
                + 3 * (census.idle + census.rivals + rude.count(board).words)
        });
        (faults, board)
    }

    /// `word` along a random path, among random letters.
    fn plant(self, stock: &Stock, word: &[u8], rng: &mut Rng) -> Grid {
        let side = self.side();
        let reach = Reach::new(side, side);
        let mut codes: Vec<u8> = (0..side * side).map(|_| stock.any_letter(rng)).collect();
        write(word, &mut codes, reach, reach.all(), reach.all(), rng);
        stock.square(&codes)
    }
}

/// Writes `rest` on `free` tiles, starting on one of `next`. Returns whether there was room.
fn write(rest: &[u8], codes: &mut [u8], reach: Reach, next: u64, free: u64, rng: &mut Rng) -> bool {
    let Some((&code, later)) = rest.split_first() else {
        return true;
    };
    let mut tiles: Vec<u8> = members(next & free).collect();
    rng.shuffle(&mut tiles);
    tiles.into_iter().any(|tile| {
        codes[usize::from(tile)] = code;
        let bit = 1 << tile;
        write(later, codes, reach, reach.around(bit), free & !bit, rng)
    })
}
