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
pub use rich::{deal_around, deal_rich};
pub use words::long_word;

use crate::{Board, board::MOST_TILES};

/// Letters in about the shares that English words have them.
const HAT: &[u8] = b"aaaaaaaabbccccddddeeeeeeeeeeeffggghhhiiiiiiijkklllllmmmnnnnnnoooooopppq\
                     rrrrrrrsssstttttttuuuuvwwxyyz";

fn any_letter(rng: &mut Rng) -> u8 {
    HAT[rng.index(HAT.len())] - b'a'
}

/// Tries up to `steps` changes, keeps each that adds no fault, and returns the faults left.
fn climb(
    board: &mut Board,
    steps: u32,
    rng: &mut Rng,
    mut faults_of: impl FnMut(&Board) -> u32,
) -> u32 {
    let mut faults = faults_of(board);
    for _ in 0..steps {
        if faults == 0 {
            break;
        }
        let changed = change(board, rng);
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
fn change(board: &Board, rng: &mut Rng) -> Board {
    let mut codes = [0; MOST_TILES];
    let codes = &mut codes[..board.codes().len()];
    codes.copy_from_slice(board.codes());
    let tile = rng.index(codes.len());
    if rng.below(2) == 0 {
        codes[tile] = any_letter(rng);
    } else {
        codes.swap(tile, rng.index(codes.len()));
    }
    Board::from_codes(board.width().into(), codes)
}

/// How far `count` lies outside `range`.
fn outside(count: u32, range: &RangeInclusive<u32>) -> u32 {
    range.start().saturating_sub(count) + count.saturating_sub(*range.end())
}
