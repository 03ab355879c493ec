//! Deals a board around given words, for practising them. Frozen, like all of dealing.

use adjoin_game::{Rng, Seed};

use crate::{
    Board, Recipe, RecipeError,
    arrange::arrange,
    grid::{CODES, Grid},
    reach::Reach,
    stock::Stock,
    trie::members,
};

/// Only so many of the given words are tried.
const MOST_WORDS: usize = 64;
const MOST_ATTEMPTS: usize = 200;
/// Limits on the search: for one word at one price, and for the whole deal.
const STEPS_A_WORD: u32 = 400;
const STEPS_A_DEAL: u32 = 600_000;

impl Recipe {
    /// A board that holds as many of the first 64 playable `words` as could be fitted, the earlier
    /// ones for choice. The tiles left over are dealt as usual.
    pub fn deal_holding(&self, words: &[String], seed: Seed) -> Result<Board, RecipeError> {
        let stock = self.stock()?;
        let mut rng = Rng::new(seed, [0, 1, 0]);
        let rolled = stock.roll(self.source, &mut rng);
        let words = Vec::from_iter(words.iter().filter_map(|word| stock.alphabet.encode(word)));
        let words = playable(&words, rolled.codes().len());
        let (mut grid, blank) = hold(&stock, &rolled, &words, false, &mut rng);
        if self.arranged {
            arrange(&mut grid, blank, &stock, &mut rng);
        }
        Ok(stock.board(&grid))
    }
}

/// `rolled`, overwritten with [`playable`] words, and the tiles that none of them needs. If
/// `first_leads`, the first word is worth more than all the others.
pub(crate) fn hold(
    stock: &Stock,
    rolled: &Grid,
    words: &[Vec<u8>],
    first_leads: bool,
    rng: &mut Rng,
) -> (Grid, u64) {
    let draft = pack(words, rolled.reach(), first_leads, rng);
    (draft.fill_from(rolled, stock, rng), draft.blank)
}

pub(crate) fn playable(words: &[Vec<u8>], tiles: usize) -> Vec<Vec<u8>> {
    let mut playable = Vec::new();
    for word in words {
        if (1..=tiles).contains(&word.len()) && !playable.contains(word) {
            playable.push(word.clone());
        }
        if playable.len() == MOST_WORDS {
            break;
        }
    }
    playable
}

/// The best of many attempts. Each writes the first word, and then whichever word needs the
/// fewest blank tiles, until none fits.
fn pack(words: &[Vec<u8>], reach: Reach, first_leads: bool, rng: &mut Rng) -> Draft {
    let mut best = (0, 0, Draft::new(reach));
    let mut pen = Pen {
        rng,
        steps: 0,
        stop_at: 0,
    };
    for _ in 0..MOST_ATTEMPTS {
        let mut draft = Draft::new(reach);
        let mut waiting: Vec<usize> = (0..words.len()).collect();
        pen.rng.shuffle(waiting.get_mut(1..).unwrap_or_default());
        // The first word has the highest bit, so that the greater set is the more wanted.
        let mut held = 0_u64;
        let mut price = words.first().map_or(0, Vec::len);
        while !waiting.is_empty() && price <= draft.blank.count_ones() as usize {
            match waiting
                .iter()
                .position(|&word| pen.write(&mut draft, &words[word], price))
            {
                Some(written) => {
                    held |= 1 << (MOST_WORDS - 1 - waiting.remove(written));
                    price = 0;
                }
                None => price += 1,
            }
        }
        let has_lead = first_leads && held.leading_zeros() == 0;
        let worth = held.count_ones() + MOST_WORDS as u32 * u32::from(has_lead);
        if (worth, held) > (best.0, best.1) {
            best = (worth, held, draft);
        }
        if waiting.is_empty() || pen.steps > STEPS_A_DEAL {
            break;
        }
    }
    best.2
}

/// A board with some of its tiles still blank.
struct Draft {
    reach: Reach,
    blank: u64,
    showing: [u64; CODES],
}

impl Draft {
    fn new(reach: Reach) -> Self {
        Self {
            reach,
            blank: reach.all(),
            showing: [0; _],
        }
    }

    /// Fills the blanks with `rolled`'s letters. Each letter already written stands in for one of
    /// them, the same letter or else the same kind, so the board keeps its share of vowels.
    fn fill_from(&self, rolled: &Grid, stock: &Stock, rng: &mut Rng) -> Grid {
        let mut spare = rolled.codes().to_vec();
        let mut grid = rolled.clone();
        let codes = grid.codes_mut();
        for (code, &tiles) in (0..).zip(&self.showing) {
            for tile in members(tiles) {
                codes[usize::from(tile)] = code;
                let same = spare.iter().position(|&other| other == code);
                let alike = || {
                    spare
                        .iter()
                        .position(|&other| stock.is_vowel(other) == stock.is_vowel(code))
                };
                spare.swap_remove(same.or_else(alike).unwrap_or(0));
            }
        }
        rng.shuffle(&mut spare);
        for (tile, code) in members(self.blank).zip(spare) {
            codes[usize::from(tile)] = code;
        }
        grid
    }
}

struct Pen<'a> {
    rng: &'a mut Rng,
    steps: u32,
    stop_at: u32,
}

impl Pen<'_> {
    /// Writes `word` along a random path that takes at most `price` blank tiles, if it finds one.
    fn write(&mut self, draft: &mut Draft, word: &[u8], price: usize) -> bool {
        self.stop_at = self.steps + STEPS_A_WORD;
        self.carry_on(draft, word, price, draft.reach.all(), 0)
    }

    fn carry_on(
        &mut self,
        draft: &mut Draft,
        rest: &[u8],
        price: usize,
        touching: u64,
        used: u64,
    ) -> bool {
        let Some((&code, later)) = rest.split_first() else {
            return true;
        };
        self.steps += 1;
        let lacking = rest
            .iter()
            .filter(|&&code| draft.showing[usize::from(code)] & !used == 0);
        if self.steps > self.stop_at || lacking.count() > price {
            return false;
        }
        let code = usize::from(code);
        let blanks = if price > 0 { draft.blank } else { 0 };
        for (tiles, cost) in [(draft.showing[code] & !used, 0), (blanks, 1)] {
            let mut options = tiles & touching;
            while options != 0 && self.steps <= self.stop_at {
                let pick = self.rng.index(options.count_ones() as usize);
                let bit = members(options).nth(pick).map_or(options, |tile| 1 << tile);
                options ^= bit;
                let written = bit & draft.blank;
                draft.blank ^= written;
                draft.showing[code] ^= written;
                if self.carry_on(
                    draft,
                    later,
                    price - cost,
                    draft.reach.around(bit),
                    used | bit,
                ) {
                    return true;
                }
                draft.blank ^= written;
                draft.showing[code] ^= written;
            }
        }
        false
    }
}
