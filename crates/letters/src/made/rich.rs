//! Boards around chosen words, for Practice and Rush.

use adjoin_game::{Rng, Seed};

use super::{census::Counter, climb, words::rude_counter};
use crate::{Board, Lexicon, Recipe, RecipeError, Source, Tier, Weights};

/// Enough common words of three letters or more that nobody runs dry in two minutes.
const PLENTY: u32 = 130;
const STEPS: u32 = 1500;

/// A board that holds as many of `words` as could be fitted, the earlier ones for choice, and no
/// never-shown word that could be avoided.
pub fn deal_around(
    lexicon: Lexicon,
    size: u8,
    words: &[&str],
    rng: &mut Rng,
) -> Result<Board, RecipeError> {
    let weights = Weights::ENGLISH;
    let recipe = Recipe::new(lexicon, Source::Draw { size, weights }, false);
    let owned: Vec<String> = words.iter().map(|&word| word.into()).collect();
    let mut board = recipe.deal_holding(&owned, Seed(rng.next_u64()))?;
    improve(&mut board, lexicon, words, rng, |_| 0);
    Ok(board)
}

/// As [`deal_around`], on 4×4, with plenty of other words.
pub fn deal_rich(lexicon: Lexicon, words: &[&str], rng: &mut Rng) -> Result<Board, RecipeError> {
    let mut board = deal_around(lexicon, 4, words, rng)?;
    let common = lexicon.list(Tier::Common);
    let mut common = Counter::new(&common, 3, &[]);
    improve(&mut board, lexicon, words, rng, |board| {
        let census = common.count(board);
        PLENTY.saturating_sub(census.words) + 10 * census.idle
    });
    Ok(board)
}

/// Works away faults and never-shown words, and loses none of the `words` that `board` holds.
fn improve(
    board: &mut Board,
    lexicon: Lexicon,
    words: &[&str],
    rng: &mut Rng,
    mut faults_of: impl FnMut(&Board) -> u32,
) {
    let mut held = words.to_vec();
    held.retain(|word| board.trace(word).is_some());
    let mut rude = rude_counter(lexicon);
    climb(board, STEPS, rng, |board| {
        if held.iter().any(|word| board.trace(word).is_none()) {
            return u32::MAX;
        }
        faults_of(board) + 100 * rude.count(board).words
    });
}
