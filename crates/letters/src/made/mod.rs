//! Boards made to order, for Hunt and Rush. Frozen, like all of dealing.
//!
//! Each plants some words, and then changes a tile or two at a time until the board has no fault.
//! The work is counted in steps and the sums are whole numbers, so every device makes the same.

mod census;
mod hunt;
mod rich;
mod words;

use std::ops::RangeInclusive;

use adjoin_game::Rng;

pub use hunt::HuntSize;
pub(crate) use rich::hide_own;
pub use rich::{deal_around, deal_rich};
pub use words::long_word;

use crate::{grid::Grid, stock::Stock};

/// Tries up to `steps` changes, keeps each that adds no fault, and returns the faults left.
fn climb(
    board: &mut Grid,
    stock: &Stock,
    steps: u32,
    rng: &mut Rng,
    faults_of: &mut dyn FnMut(&Grid) -> u32,
) -> u32 {
    let mut faults = faults_of(board);
    for _ in 0..steps {
        if faults == 0 {
            break;
        }
        let changed = change(board, stock, rng);
        if changed != *board {
            let now = faults_of(&changed);
            if now <= faults {
                (*board, faults) = (changed, now);
            }
        }
    }
    faults
}

/// `board` with a new letter on one tile, or with two tiles swapped.
fn change(board: &Grid, stock: &Stock, rng: &mut Rng) -> Grid {
    let mut changed = board.clone();
    let codes = changed.codes_mut();
    let tile = rng.index(codes.len());
    if rng.below(2) == 0 {
        codes[tile] = stock.any_letter(rng);
    } else {
        codes.swap(tile, rng.index(codes.len()));
    }
    changed
}

/// How far `count` lies outside `range`.
fn outside(count: u32, range: &RangeInclusive<u32>) -> u32 {
    range.start().saturating_sub(count) + count.saturating_sub(*range.end())
}
