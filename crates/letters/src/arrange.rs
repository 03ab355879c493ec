//! Moves a board's letters about until it holds many common words.

use adjoin_game::Rng;

use crate::{Board, Tier, solve};

pub(crate) fn arrange(board: &mut Board, rng: &mut Rng) {
    let tiles = board.codes().len();
    let merit = |board: &Board| solve(board, Tier::Common, 3).len();
    let mut best = merit(board);
    for _ in 0..160_000 / (tiles * tiles) {
        let (a, b) = (rng.index(tiles), rng.index(tiles));
        board.swap(a, b);
        match merit(board) {
            merit if merit >= best => best = merit,
            _ => board.swap(a, b),
        }
    }
}
