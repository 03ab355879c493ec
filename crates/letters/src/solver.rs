use std::collections::BTreeMap;

use crate::{
    Board, Tier, Tile,
    board::{push_letters, tiles_in},
    layout::{self, IS_WORD, Node},
};

/// A word on a board, and one path that spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub word: String,
    pub path: Vec<Tile>,
}

/// 0 points for up to two letters, 1 for three or four, then 2, 3, 5, and 11 from eight on.
pub fn points_by_length(letters: usize) -> u32 {
    [0, 0, 0, 1, 1, 2, 3, 5, 11][letters.min(8)]
}

/// Every word of at least `shortest` letters on the board, in alphabetical order.
/// [Never-shown](crate::is_never_shown) words are among them.
pub fn solve(board: &Board, tier: Tier, shortest: u8) -> Vec<Found> {
    let mut found = BTreeMap::new();
    let nodes = tier.nodes();
    let all = u64::MAX >> (64 - board.codes().len());
    extend(board, nodes, nodes[0], all, 0, &mut Vec::new(), &mut found);
    found
        .into_iter()
        .filter(|(word, _)| word.len() >= shortest.into())
        .map(|(word, path)| Found { word, path })
        .collect()
}

fn extend(
    board: &Board,
    nodes: &[Node],
    node: Node,
    next: u64,
    used: u64,
    path: &mut Vec<Tile>,
    found: &mut BTreeMap<String, Vec<Tile>>,
) {
    let code = |tile: Tile| board.codes()[usize::from(tile.0)];
    for tile in tiles_in(next & !used) {
        let Some(child) = layout::child(nodes, node, code(tile)) else {
            continue;
        };
        path.push(tile);
        if child[0] & IS_WORD != 0 {
            let mut word = String::new();
            path.iter()
                .for_each(|&tile| push_letters(&mut word, code(tile)));
            found.entry(word).or_insert_with(|| path.clone());
        }
        extend(
            board,
            nodes,
            child,
            board.around(tile),
            used | 1 << tile.0,
            path,
            found,
        );
        path.pop();
    }
}
