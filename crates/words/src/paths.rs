//! Every way to spell one word.

use adjoin_letters::{Board, Tile};

/// Far more than a real word takes. An imported game may hold any letters at all.
const MOST_STEPS: u32 = 5000;

/// The paths that spell `word`, in tile order.
pub(crate) fn paths(board: &Board, word: &str) -> Vec<Vec<Tile>> {
    let mut walk = Walk {
        board,
        faces: faces(board),
        path: Vec::new(),
        paths: Vec::new(),
        steps: 0,
    };
    board.tiles().for_each(|tile| walk.step(tile, word));
    walk.paths
}

/// What each tile spells.
pub(crate) fn faces(board: &Board) -> Vec<String> {
    board.tiles().filter_map(|tile| board.face(tile)).collect()
}

struct Walk<'a> {
    board: &'a Board,
    faces: Vec<String>,
    path: Vec<Tile>,
    paths: Vec<Vec<Tile>>,
    steps: u32,
}

impl Walk<'_> {
    fn step(&mut self, tile: Tile, word: &str) {
        let rest = word.strip_prefix(&self.faces[usize::from(tile.0)]);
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
