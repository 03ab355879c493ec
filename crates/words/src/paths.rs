//! Every way to spell one word.

use adjoin_letters::{Board, Tile};

/// Far more than a real word takes. An imported game may hold any letters at all.
const MOST_STEPS: u32 = 5000;

/// The paths that spell `word`, in tile order.
pub(crate) fn paths(board: &Board, word: &str) -> Vec<Vec<Tile>> {
    let mut walk = Walk {
        board,
        path: Vec::new(),
        paths: Vec::new(),
        steps: 0,
    };
    board.tiles().for_each(|tile| walk.step(tile, word));
    walk.paths
}

struct Walk<'a> {
    board: &'a Board,
    path: Vec<Tile>,
    paths: Vec<Vec<Tile>>,
    steps: u32,
}

impl Walk<'_> {
    fn step(&mut self, tile: Tile, word: &str) {
        let rest = self.board.letter(tile).and_then(|letter| match letter {
            'q' => word.strip_prefix("qu"),
            _ => word.strip_prefix(letter),
        });
        let Some(rest) = rest else { return };
        if self.path.contains(&tile) || self.steps == MOST_STEPS {
            return;
        }
        self.steps += 1;
        self.path.push(tile);
        if rest.is_empty() {
            self.paths.push(self.path.clone());
        } else {
            (self.board.neighbours(tile)).for_each(|next| self.step(next, rest));
        }
        self.path.pop();
    }
}
