//! A SameGame position, which may be larger than any board of the game, and Puzzle's rules on it.

use crate::{
    BlocksError, Cell,
    scoring::{CLEAR_BONUS, Scoring},
};

/// Settled blocks in up to [`MAX_COLOURS`](Self::MAX_COLOURS) colours, with no specials.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Left to right, each from the bottom up. None is empty.
    columns: Vec<Vec<u8>>,
}

impl Position {
    /// The most columns or rows.
    pub const MAX_SIDE: usize = 25;
    pub const MAX_COLOURS: u8 = 10;

    /// The caller keeps to the limits.
    pub(crate) fn new(mut columns: Vec<Vec<u8>>) -> Self {
        columns.retain(|column| !column.is_empty());
        Self { columns }
    }

    /// What a line of taps scores.
    pub fn score(&self, taps: &[Cell]) -> Result<u32, BlocksError> {
        Ok(self.play_out(taps)?.0)
    }

    /// Makes the taps, and returns their score and the position that they leave.
    pub(crate) fn play_out(&self, taps: &[Cell]) -> Result<(u32, Self), BlocksError> {
        let mut rest = self.clone();
        let score = taps.iter().map(|&cell| rest.tap(cell));
        Ok((score.sum::<Result<_, _>>()?, rest))
    }

    pub(crate) fn count(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    /// Each block's place and colour, column by column.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.columns.iter().zip(0..).flat_map(|(column, x)| {
            let rows = column.iter().zip(0..);
            rows.map(move |(&colour, y)| (Cell { x, y }, colour))
        })
    }

    pub(crate) fn has_move(&self) -> bool {
        self.blocks()
            .any(|(cell, colour)| self.has_partner(cell, colour))
    }

    /// The same blocks from right to left.
    pub(crate) fn mirrored(&self) -> Self {
        Self {
            columns: self.columns.iter().rev().cloned().collect(),
        }
    }

    /// Turns a line for the [mirrored](Self::mirrored) position into the same line for this one.
    pub(crate) fn mirror(&self, taps: &mut [Cell]) -> Result<(), BlocksError> {
        let mut rest = self.clone();
        taps.iter_mut().try_for_each(|tap| {
            tap.x = (rest.columns.len() as u8).wrapping_sub(tap.x + 1);
            rest.tap(*tap).map(drop)
        })
    }

    fn colour(&self, Cell { x, y }: Cell) -> Option<u8> {
        let column = self.columns.get(usize::from(x))?;
        column.get(usize::from(y)).copied()
    }

    fn has_partner(&self, cell: Cell, colour: u8) -> bool {
        let matches = |side| self.colour(side) == Some(colour);
        cell.sides().into_iter().any(matches)
    }

    /// Breaks a group and settles the rest. Returns the points, with any bonus.
    fn tap(&mut self, cell: Cell) -> Result<u32, BlocksError> {
        const BROKEN: u8 = u8::MAX;
        let colour = self.colour(cell).ok_or(BlocksError::NoBlock)?;
        if !self.has_partner(cell, colour) {
            return Err(BlocksError::LoneBlock);
        }
        let (mut blocks, mut next) = (0, vec![cell]);
        while let Some(cell) = next.pop() {
            if self.colour(cell) == Some(colour) {
                self.columns[usize::from(cell.x)][usize::from(cell.y)] = BROKEN;
                blocks += 1;
                next.extend(cell.sides());
            }
        }
        self.columns.retain_mut(|column| {
            column.retain(|&colour| colour != BROKEN);
            !column.is_empty()
        });
        let bonus = u32::from(self.columns.is_empty()) * CLEAR_BONUS;
        Ok(Scoring::Puzzle.group(blocks) + bonus)
    }
}
