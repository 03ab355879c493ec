//! Boards around chosen words, for Practice, Rush and a short list.

use adjoin_game::{Rng, Seed};

use super::{
    census::Counter,
    climb,
    words::{common, rude_counter},
};
use crate::{
    Board, Lexicon, Recipe, RecipeError,
    grid::Grid,
    holding::{hold, playable},
    stock::Stock,
    tree::LETTERS,
};

/// Enough common words of three letters or more that nobody runs dry in two minutes.
const PLENTY: u32 = 130;
const STEPS: u32 = 1500;
/// How many letters are tried on a tile that a hidden word needs.
const LETTERS_A_TILE: usize = 4;
const LAYINGS: usize = 3;

/// A board that holds as many of `words` as could be fitted, the earlier ones for choice, and no
/// never-shown word that could be avoided.
pub fn deal_around(
    lexicon: Lexicon,
    size: u8,
    words: &[&str],
    rng: &mut Rng,
) -> Result<Board, RecipeError> {
    let stock = Stock::of(lexicon)?;
    Recipe::new(lexicon, stock.usual(size), false).check()?;
    let grid = around(&stock, size, &encoded(&stock, words), rng)?;
    Ok(stock.board(&grid))
}

/// As [`deal_around`], on 4×4, with plenty of other words.
pub fn deal_rich(lexicon: Lexicon, words: &[&str], rng: &mut Rng) -> Result<Board, RecipeError> {
    let stock = Stock::of(lexicon)?;
    let words = encoded(&stock, words);
    let mut grid = around(&stock, 4, &words, rng)?;
    if stock.is_short() {
        return Ok(stock.board(&grid));
    }
    let mut common = Counter::new(common(&stock), 3);
    improve(&mut grid, &stock, &words, rng, &mut |grid| {
        let census = common.count(grid);
        PLENTY.saturating_sub(census.words) + 10 * census.idle
    });
    Ok(stock.board(&grid))
}

/// `rolled`, overwritten with `first` and with as many more of a short list's words as fit. Each
/// word has an equal chance to lead, so the long ones get their turn.
pub(crate) fn hide_own(
    stock: &Stock,
    rolled: &Grid,
    first: &[Vec<u8>],
    rng: &mut Rng,
) -> Result<Grid, RecipeError> {
    let (mut words, tiles) = (first.to_vec(), rolled.codes().len());
    common(stock).each(LETTERS, tiles, &mut |word, state| {
        if !state.is_never_shown() {
            words.push(word.to_vec());
        }
    });
    rng.shuffle(&mut words[first.len()..]);
    let mut words = playable(&words, tiles);
    // Given the choice of all, every board would have the same few that pack well, and not `first`.
    words.truncate(match first.len() {
        0 => tiles / 2,
        wanted => wanted.max(tiles / 6),
    });
    let missing = |grid: &Grid| words.iter().filter(|word| !grid.holds(word)).count();
    // Being rid of a rude word can cost several others, so they may be laid afresh.
    let mut best = ((u32::MAX, 0), rolled.clone());
    for _ in 0..LAYINGS {
        let (mut grid, _) = hold(stock, rolled, &words, true, rng);
        let left_off = missing(&grid);
        if left_off == words.len() {
            return Err(RecipeError::NoWords);
        }
        improve(&mut grid, stock, &words, rng, &mut |_| 0);
        let rude = give_way_to_manners(&mut grid, stock, &words, rng);
        let faults = (rude, missing(&grid));
        best = std::cmp::min_by_key(best, (faults, grid), |(faults, _)| *faults);
        if faults <= (0, left_off) {
            break;
        }
    }
    Ok(best.1)
}

/// Where packed words spell a never-shown one between them, loses a word to be rid of it: but not
/// the first, nor one that has a never-shown word inside it, which would never be dealt. Returns how
/// many are left.
fn give_way_to_manners(grid: &mut Grid, stock: &Stock, words: &[Vec<u8>], rng: &mut Rng) -> u32 {
    // Two letters side by side are in too many words to be worth one.
    let mut rude = rude_counter(stock, 3);
    let (mut kept, mut spare) = (Vec::new(), Vec::new());
    for word in words.iter().filter(|word| grid.holds(word)) {
        if kept.is_empty() || rude.is_within(word) {
            kept.push(word);
        } else {
            spare.push(word);
        }
    }
    let mut now = rude.count(grid).words;
    while now > 0 {
        // The change of one tile that loses the fewest words, and then leaves the fewest rude ones.
        let mut best: Option<((usize, u32), Grid)> = None;
        for tile in (0..grid.codes().len()).flat_map(|tile| [tile; LETTERS_A_TILE]) {
            let mut changed = grid.clone();
            changed.codes_mut()[tile] = stock.any_letter(rng);
            let left = rude.count(&changed).words;
            if left < now && kept.iter().all(|word| changed.holds(word)) {
                let lost = spare.iter().filter(|word| !changed.holds(word)).count();
                if best.as_ref().is_none_or(|best| (lost, left) < best.0) {
                    best = Some(((lost, left), changed));
                }
            }
        }
        let Some(((_, left), changed)) = best else {
            break;
        };
        (*grid, now) = (changed, left);
    }
    now
}

fn encoded(stock: &Stock, words: &[&str]) -> Vec<Vec<u8>> {
    (words.iter().filter_map(|word| stock.alphabet.encode(word))).collect()
}

fn around(stock: &Stock, size: u8, words: &[Vec<u8>], rng: &mut Rng) -> Result<Grid, RecipeError> {
    let mut holding = Rng::new(Seed(rng.next_u64()), [0, 1, 0]);
    let rolled = stock.roll(stock.usual(size), &mut holding);
    if stock.is_short() {
        return hide_own(stock, &rolled, words, rng);
    }
    let playable = playable(words, rolled.codes().len());
    let (mut grid, _) = hold(stock, &rolled, &playable, false, &mut holding);
    improve(&mut grid, stock, words, rng, &mut |_| 0);
    Ok(grid)
}

/// Works away faults and never-shown words, and loses none of the `words` that `grid` holds.
fn improve(
    grid: &mut Grid,
    stock: &Stock,
    words: &[Vec<u8>],
    rng: &mut Rng,
    faults_of: &mut dyn FnMut(&Grid) -> u32,
) {
    let held = Vec::from_iter(words.iter().filter(|word| grid.holds(word)));
    let mut rude = rude_counter(stock, 1);
    climb(grid, stock, STEPS, rng, &mut |grid| {
        if !held.iter().all(|word| grid.holds(word)) {
            return u32::MAX;
        }
        faults_of(grid) + 100 * rude.count(grid).words
    });
}
