//! A board as the solver and the dealers see it: each letter is a small number.

use crate::{
    Tile,
    board::MOST_TILES,
    path::{Effort, path_through},
    reach::Reach,
};

/// Every code is below this.
pub(crate) const CODES: usize = 62;
/// For a tile that the alphabet lacks. No word has it.
pub(crate) const FOREIGN: u8 = CODES as u8 - 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    width: u8,
    height: u8,
    /// The code of the tile that counts as two letters.
    qu: Option<u8>,
    /// 0 beyond the last tile.
    codes: [u8; MOST_TILES],
}

impl Grid {
    /// `codes` are in whole rows that fit.
    pub fn new(width: usize, codes: &[u8], qu: Option<u8>) -> Self {
        let mut grid = Self::blank(width as u8, (codes.len() / width) as u8, qu);
        grid.codes_mut().copy_from_slice(codes);
        grid
    }

    pub fn blank(width: u8, height: u8, qu: Option<u8>) -> Self {
        Self {
            width,
            height,
            qu,
            codes: [0; _],
        }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    pub fn qu(&self) -> Option<u8> {
        self.qu
    }

    pub fn codes(&self) -> &[u8] {
        &self.codes[..usize::from(self.width * self.height)]
    }

    pub fn codes_mut(&mut self) -> &mut [u8] {
        &mut self.codes[..usize::from(self.width * self.height)]
    }

    pub fn reach(&self) -> Reach {
        Reach::new(self.width(), self.height())
    }

    /// The same tiles under other numbers.
    pub fn renumbered(&self, number: impl Fn(u8) -> u8) -> Self {
        let mut grid = Self {
            qu: self.qu.map(&number),
            ..self.clone()
        };
        (grid.codes_mut().iter_mut()).for_each(|code| *code = number(*code));
        grid
    }

    /// The set of codes that it shows.
    pub fn letters(&self) -> u64 {
        self.codes().iter().fold(0, |set, code| set | 1 << code)
    }

    /// By code, the set of tiles that show it.
    pub fn showing(&self) -> [u64; CODES] {
        let mut showing = [0; _];
        for (tile, &code) in self.codes().iter().enumerate() {
            showing[usize::from(code)] |= 1 << tile;
        }
        showing
    }

    /// The letters along `path`.
    pub fn length(&self, path: &[Tile]) -> u8 {
        let letters = |tile: &Tile| 1 + u8::from(Some(self.codes[usize::from(tile.0)]) == self.qu);
        path.iter().map(letters).sum()
    }

    pub fn holds(&self, word: &[u8]) -> bool {
        let showing = self.showing();
        let choices = Vec::from_iter(word.iter().map(|&code| showing[usize::from(code)]));
        path_through(self.reach(), &choices, &mut Effort::brief()).is_some()
    }
}
