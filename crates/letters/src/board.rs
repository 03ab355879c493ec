use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    grid::Grid,
    path::{Effort, path_through},
    reach::Reach,
    trie::members,
};

/// Stands for a Q that is a tile by itself, since `q` is Qu.
pub(crate) const PLAIN_Q: char = 'ꝗ';
pub(crate) const LONGEST_SIDE: usize = 8;
pub(crate) const MOST_TILES: usize = LONGEST_SIDE * LONGEST_SIDE;

/// A place on a board, counted row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct Tile(pub u8);

/// A rectangle of letters of any alphabet, up to 8×8. It needs no word list.
///
/// It is written in lower case, row by row, with `q` for Qu and `ꝗ` for a Q alone. Rows are parted
/// by `/` unless the board is square. Deserializing also takes spaces, commas, line breaks, `A` to
/// `Z` and `Qu`. Parsing is for English, and takes whatever else people put round a board, such as
/// a size, quotes or a frame; [`Alphabet::board`](crate::Alphabet::board) does so in any language.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Board {
    width: u8,
    height: u8,
    /// As they are written, in UTF-16, and 0 beyond the last tile.
    letters: [u16; MOST_TILES],
}

/// Why some tiles are not a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PathError {
    #[error("tile {} is off the board", tile.0)]
    OffBoard { tile: Tile },
    #[error("tile {} is used twice", tile.0)]
    Repeated { tile: Tile },
    #[error("tile {} doesn't touch the one before it", tile.0)]
    NotTouching { tile: Tile },
}

impl Board {
    /// `tiles` are [letters](crate::alphabet::is_letter), in whole rows that fit.
    pub(crate) fn new(width: usize, tiles: &[impl Copy + Into<u32>]) -> Self {
        let mut letters = [0; MOST_TILES];
        for (letter, &tile) in letters.iter_mut().zip(tiles) {
            *letter = tile.into() as u16;
        }
        Self {
            width: width as u8,
            height: (tiles.len() / width) as u8,
            letters,
        }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> + Clone + use<> {
        (0..self.width * self.height).map(Tile)
    }

    /// The tile's letter in lower case, where `'q'` may be Qu; `None` off the board.
    pub fn letter(&self, tile: Tile) -> Option<char> {
        let written = char::from_u32((*self.units().get(usize::from(tile.0))?).into())?;
        Some(if written == PLAIN_Q { 'q' } else { written })
    }

    /// All that the tile spells: its letter, or "qu".
    pub fn face(&self, tile: Tile) -> Option<String> {
        self.spell(&[tile]).ok()
    }

    /// The tiles that touch this one, in order; none if it is off the board.
    pub fn neighbours(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        members(self.around(tile)).map(Tile)
    }

    /// The word along `path` in lower case, with Qu as "qu".
    pub fn spell(&self, path: &[Tile]) -> Result<String, PathError> {
        let mut word = String::with_capacity(path.len() + 1);
        let (mut used, mut touching) = (0, u64::MAX);
        for &tile in path {
            let letter = self.letter(tile).ok_or(PathError::OffBoard { tile })?;
            let bit = 1 << tile.0;
            if used & bit != 0 {
                return Err(PathError::Repeated { tile });
            }
            if touching & bit == 0 {
                return Err(PathError::NotTouching { tile });
            }
            (used, touching) = (used | bit, self.around(tile));
            word.push(letter);
            if self.letters[usize::from(tile.0)] == u16::from(b'q') {
                word.push('u');
            }
        }
        Ok(word)
    }

    /// A path that [spells](Self::spell) a folded `word`, in which `A` to `Z` will do too: for a real
    /// word, the first in tile order. A word that is [too hard](crate::TooHard) has none.
    pub fn trace(&self, word: &str) -> Option<Vec<Tile>> {
        let mut letters = word.chars().map(|c| c.to_ascii_lowercase()).peekable();
        let mut choices = Vec::with_capacity(word.len().min(MOST_TILES));
        while let Some(letter) = letters.next() {
            let tiles = match (letter, self.showing(letter)) {
                (PLAIN_Q, _) => 0,
                ('q', qu) if qu == 0 || letters.next_if_eq(&'u').is_none() => self.showing(PLAIN_Q),
                (_, tiles) => tiles,
            };
            if tiles == 0 {
                return None;
            }
            choices.push(tiles);
        }
        path_through(self.reach(), &choices, &mut Effort::brief())
    }

    /// Each tile as it is written.
    pub(crate) fn written(&self) -> impl Iterator<Item = char> {
        let letters = self.units().iter();
        letters.map(|&letter| char::from_u32(letter.into()).unwrap_or_default())
    }

    /// With `code` for each tile as it is written.
    pub(crate) fn grid(&self, qu: Option<u8>, code: impl Fn(char) -> u8) -> Grid {
        let mut grid = Grid::blank(self.width, self.height, qu);
        for (place, letter) in grid.codes_mut().iter_mut().zip(self.written()) {
            *place = code(letter);
        }
        grid
    }

    /// The set of tiles that are written so.
    pub(crate) fn showing(&self, letter: char) -> u64 {
        let shown = self.units().iter().rev();
        let matches = shown.map(|&shown| u32::from(shown) == u32::from(letter));
        matches.fold(0, |set, matches| set << 1 | u64::from(matches))
    }

    fn units(&self) -> &[u16] {
        &self.letters[..usize::from(self.width * self.height)]
    }

    pub(crate) fn reach(&self) -> Reach {
        Reach::new(self.width, self.height)
    }

    /// The set of tiles that touch `tile`.
    fn around(&self, tile: Tile) -> u64 {
        self.letter(tile)
            .map_or(0, |_| self.reach().around(1 << tile.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(text: &str) -> Board {
        text.parse().unwrap()
    }

    fn path(tiles: &[u8]) -> Vec<Tile> {
        tiles.iter().copied().map(Tile).collect()
    }

    #[test]
    fn tiles_touch_in_eight_directions_and_never_round_the_edge() {
        for (width, height) in (1..=8).flat_map(|w| (1..=8).map(move |h| (w, h))) {
            let board = Board::new(width, &vec!['a'; width * height]);
            let w = board.width();
            for a in board.tiles() {
                let touches =
                    |b: &Tile| (a.0 % w).abs_diff(b.0 % w).max((a.0 / w).abs_diff(b.0 / w)) == 1;
                assert!(board.neighbours(a).eq(board.tiles().filter(touches)));
            }
            assert_eq!(board.neighbours(Tile((width * height) as u8)).count(), 0);
            assert_eq!(board.neighbours(Tile(255)).count(), 0);
        }
    }

    #[test]
    fn a_path_stays_on_the_board_touches_and_never_repeats() {
        let board = board("qit/abe");
        assert_eq!(board.spell(&path(&[0, 1, 2, 5])).unwrap(), "quite");
        assert_eq!(
            board.spell(&path(&[0, 200])),
            Err(PathError::OffBoard { tile: Tile(200) })
        );
        assert_eq!(
            board.spell(&path(&[0, 1, 0])),
            Err(PathError::Repeated { tile: Tile(0) })
        );
        assert_eq!(
            board.spell(&path(&[2, 3])),
            Err(PathError::NotTouching { tile: Tile(3) })
        );
    }

    #[test]
    fn a_repeated_letter_never_blocks_a_trace() {
        assert_eq!(board("aab/zzz").trace("ABA"), None);
        assert_eq!(board("zab/zza").trace("aba"), Some(path(&[1, 2, 5])));
        assert_eq!(board("aba/zzz").trace("baz"), Some(path(&[1, 0, 3])));
        assert_eq!(board("aaa/zzz").trace("AAA"), Some(path(&[0, 1, 2])));
    }

    #[test]
    fn only_qu_traces_the_qu_tile() {
        let board = board("qi/te");
        assert_eq!(board.trace("quit"), Some(path(&[0, 1, 2])));
        for word in ["qi", "", "é", "it e"] {
            assert_eq!(board.trace(word), None);
        }
    }

    #[test]
    fn a_hopeless_trace_ends() {
        let board = board(&format!("{}b", "a".repeat(63)));
        assert_eq!(board.trace(&"a".repeat(64)), None);
    }
}
