//! Moves a board's letters about until it holds many common words. Frozen, like all of dealing.

use adjoin_game::Rng;

use crate::{
    Tier,
    grid::Grid,
    pack,
    path::Effort,
    score::{Search, Table},
    stock::Stock,
    trie::{IS_NEVER_SHOWN, Node, members},
};

/// The paths that one deal in a pack may follow, for each tile. Where a language is so rich as to
/// use them up, its boards need little help.
const PATHS_A_TILE: u64 = 400_000;

/// Swaps the `movable` tiles at random, and leaves the best board that it met.
///
/// A swap is kept if the board is no worse, give or take a slack that shrinks to nothing. Without
/// the slack a 4×4 board is stuck after a few hundred swaps.
pub(crate) fn arrange(board: &mut Grid, movable: u64, stock: &Stock, rng: &mut Rng) {
    let movable: Vec<usize> = members(movable).map(usize::from).collect();
    if movable.len() < 2 {
        return;
    }
    let tiles = board.codes().len() as u64;
    // Swaps change no letter, so one table serves them all.
    let table = (stock.pack.as_ref()).map(|pack| Table::for_tiles(pack, Tier::Common, board));
    let (nodes, mut seen, mut effort, most_paths) = match &table {
        None => {
            let nodes = pack::table(stock.lexicon, Tier::Common);
            (nodes, board.clone(), Effort::unlimited(), u64::MAX)
        }
        Some(Some(table)) => {
            let most_paths = PATHS_A_TILE * tiles;
            (
                &table.nodes[..],
                table.renumber(board),
                Effort::for_pack(),
                most_paths,
            )
        }
        Some(None) => return,
    };
    let mut search = Search::new(nodes);
    let mut merit_of = |seen: &Grid| {
        let tally = search.tally::<true>(seen, &mut effort, worth);
        // A tile in play counts as four short words on 4×4, and more where words are plentiful.
        let merit = tally.total + 2 * tiles * u64::from(tally.covered.count_ones());
        (merit, search.paths() as u64)
    };

    // A larger board takes longer to score, and needs less help.
    let swaps = 10_000 / u64::from(board.width()) - 4 * (tiles - 16);
    let (mut merit, mut paths) = merit_of(&seen);
    let mut best = (merit, board.clone());
    for left in (0..swaps).rev() {
        let [a, b] = [(); 2].map(|()| movable[rng.index(movable.len())]);
        if seen.codes()[a] == seen.codes()[b] {
            continue;
        }
        seen.codes_mut().swap(a, b);
        let (swapped, followed) = merit_of(&seen);
        paths += followed;
        if paths > most_paths {
            break;
        }
        let slack = merit * left / swaps * 8 / (tiles * tiles);
        if swapped + slack < merit {
            seen.codes_mut().swap(a, b);
            continue;
        }
        board.codes_mut().swap(a, b);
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
