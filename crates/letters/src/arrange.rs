//! Moves a board's letters about until it holds many common words. Frozen, like all of dealing.

use adjoin_game::Rng;

use crate::{
    Board, Lexicon, Tier,
    path::Effort,
    score::Search,
    trie::{IS_NEVER_SHOWN, Node, members},
};

/// Swaps the `movable` tiles at random, and leaves the best board that it met.
///
/// A swap is kept if the board is no worse, give or take a slack that shrinks to nothing. Without
/// the slack a 4×4 board is stuck after a few hundred swaps.
pub(crate) fn arrange(board: &mut Board, movable: u64, lexicon: Lexicon, rng: &mut Rng) {
    let movable: Vec<usize> = members(movable).map(usize::from).collect();
    if movable.len() < 2 {
        return;
    }
    let tiles = board.codes().len() as u64;
    let list = lexicon.list(Tier::Common);
    let mut search = Search::new(&list);
    let mut merit_of = |board: &Board| {
        let tally = search.tally::<true>(board, &mut Effort::unlimited(), worth);
        // A tile in play counts as four short words on 4×4, and more where words are plentiful.
        tally.total + 2 * tiles * u64::from(tally.covered.count_ones())
    };

    // A larger board takes longer to score, and needs less help.
    let swaps = 10_000 / u64::from(board.width()) - 4 * (tiles - 16);
    let mut merit = merit_of(board);
    let mut best = (merit, board.clone());
    for left in (0..swaps).rev() {
        let [a, b] = [(); 2].map(|()| movable[rng.index(movable.len())]);
        if board.codes()[a] == board.codes()[b] {
            continue;
        }
        board.swap(a, b);
        let swapped = merit_of(board);
        let slack = merit * left / swaps * 8 / (tiles * tiles);
        if swapped + slack < merit {
            board.swap(a, b);
            continue;
        }
        merit = swapped;
        if merit > best.0 {
            best = (merit, board.clone());
        }
    }
    *board = best.1;
}

/// 8 for a word of three letters, rising to 12 at seven, so that a board has some long words.
fn worth(word: Node) -> u64 {
    let counts = (word.length() >= 3) & !word.has(IS_NEVER_SHOWN);
    u64::from(counts) * (5 + u64::from(word.length().min(7)))
}
