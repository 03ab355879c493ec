use crate::{BlocksError, Board, Cell, Kind};

/// What an empty board adds, in Classic and Puzzle.
pub(crate) const CLEAR_BONUS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Levels,
    /// The standard SameGame.
    Puzzle,
    /// The levels' own, with a bonus small enough that stars don't hang on it.
    Adventure,
}

/// What one tap does, and what that is worth.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hit {
    /// Those destroyed.
    pub cells: Vec<Cell>,
    /// What others become, before anything falls.
    pub changes: Vec<(Cell, Kind)>,
    pub is_group: bool,
    /// The bonus for an empty board is not in this.
    pub points: u32,
}

impl Scoring {
    /// The points for a group of two or more.
    pub(crate) fn group(self, blocks: u32) -> u32 {
        match self {
            Self::Levels | Self::Adventure => blocks * (blocks - 1),
            Self::Puzzle => (blocks - 2) * (blocks - 2),
        }
    }

    /// The points for a group on a board, with its multipliers.
    pub(crate) fn worth(self, board: &Board, group: &[Cell]) -> u32 {
        let is_multiplier = |&&cell: &&Cell| matches!(board.kind(cell), Some(Kind::Multiplier(_)));
        let factor = 3_u32.saturating_pow(group.iter().filter(is_multiplier).count() as u32);
        self.group(group.len() as u32).saturating_mul(factor)
    }

    pub(crate) fn clear_bonus(self) -> u32 {
        match self {
            Self::Levels | Self::Puzzle => CLEAR_BONUS,
            Self::Adventure => 100,
        }
    }

    pub(crate) fn hit(self, board: &Board, cell: Cell) -> Result<Hit, BlocksError> {
        let is_group = !board.kind(cell).ok_or(BlocksError::NoBlock)?.is_special();
        let cells = board.reach(cell);
        let points = match cells.len() as u32 {
            0 if is_group => return Err(BlocksError::LoneBlock),
            _ if is_group => self.worth(board, &cells),
            blocks => blocks,
        };
        Ok(Hit {
            changes: board.changes(cell, &cells),
            cells,
            is_group,
            points,
        })
    }

    /// Carries out a hit. Returns its points, with any bonus, and the ids of the gems brought down.
    pub(crate) fn strike(self, board: &mut Board, hit: &Hit) -> (u32, Vec<u8>) {
        for &(cell, kind) in &hit.changes {
            board.change(cell, kind);
        }
        let gems = board.destroy(&hit.cells);
        let is_empty = board.blocks().next().is_none();
        let bonus = if is_empty { self.clear_bonus() } else { 0 };
        (hit.points.saturating_add(bonus), gems)
    }

    /// Makes the taps, and returns their score and the board that they leave.
    pub(crate) fn play_out(
        self,
        board: &Board,
        taps: &[Cell],
    ) -> Result<(u32, Board), BlocksError> {
        let mut board = board.clone();
        let mut score = 0_u32;
        for &cell in taps {
            let hit = self.hit(&board, cell)?;
            score = score.saturating_add(self.strike(&mut board, &hit).0);
        }
        Ok((score, board))
    }
}
