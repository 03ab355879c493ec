//! Today's board: one game for everyone on a calendar date. Its set-up and seeds never change.

use std::collections::HashSet;

use adjoin_game::Seed;
use adjoin_letters::{Board, Tile, Weights};
use jiff::civil::Date;

use crate::{Choice, Help, Occasion, Setup, Timing};

pub fn setup(date: Date) -> Setup {
    Setup {
        choice: Choice::Classic {
            size: 4,
            timing: Timing::Fixed { minutes: 3 },
            shortest: 2,
            weights: Weights::ENGLISH,
            arranged: true,
        },
        occasion: Occasion::Daily { date },
        help: Help::default(),
    }
}

/// The date as a number: 20,261,225 for 25 December 2026.
pub fn seed(date: Date) -> Seed {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed(number.unsigned_abs())
}

/// The run of days played that reaches `today`, or yesterday while today's is still to come.
pub fn streak(played: &HashSet<Date>, today: Date) -> u32 {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    days.skip(usize::from(!played.contains(&today)))
        .take_while(|day| played.contains(day))
        .count() as u32
}

/// Whether `other` is the square `board`, perhaps turned or mirrored: it holds the same words.
pub fn is_same_board(board: &Board, other: &Board) -> bool {
    let side = board.width();
    let same_under = |symmetry: u8| {
        board.tiles().all(|tile| {
            let flip = |bit: u8, at: u8| {
                if symmetry & bit == 0 {
                    at
                } else {
                    side - 1 - at
                }
            };
            let (x, y) = (flip(1, tile.0 % side), flip(2, tile.0 / side));
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            board.letter(tile) == other.letter(Tile(y * side + x))
        })
    };
    [board.height(), other.width(), other.height()] == [side; 3] && (0..8).any(same_under)
}
