//! Adventure's levels: the same boards for everyone, in six worlds of ten.
//!
//! `design` writes `levels.txt`. Records are replayed by its boards, goals and marks, so a released
//! level changes only with a new version of the rules.

#[cfg(test)]
mod design;
#[cfg(test)]
mod recipes;
#[cfg(test)]
mod tests;
mod trials;

use std::sync::LazyLock;

pub use trials::Player;

use crate::{Board, Cell, Mission, Task};

pub const WORLD_LEVELS: u32 = 10;

/// A level of Adventure.
#[derive(Clone, Debug)]
pub struct Stage {
    pub mission: Mission,
    /// The points for each star, once the level is passed.
    pub marks: [u32; 3],
    pub(crate) board: Board,
    /// The best that the planner found, with no boost. It earns three stars.
    pub line: Vec<Cell>,
}

impl Stage {
    /// In order, from level 1.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Stage>> = LazyLock::new(|| {
            let rows = include_str!("levels.txt").lines();
            rows.filter(|row| !row.starts_with("//"))
                .map_while(Stage::read)
                .collect()
        });
        &ALL
    }

    pub(crate) fn numbered(level: u32) -> Option<&'static Self> {
        Self::all().get(level.checked_sub(1)? as usize)
    }

    fn read(row: &str) -> Option<Self> {
        let fields: [_; 8] = Vec::from_iter(row.split_whitespace()).try_into().ok()?;
        let [_, task, amount, taps, two, three, board, line] = fields;
        let task = match (task, amount.parse().ok()?) {
            ("quota", spare) => Task::Quota { spare },
            ("score", points) => Task::Score { points },
            ("colour", colour) => Task::Colour {
                colour: colour as u8,
            },
            ("gems", _) => Task::Gems,
            _ => return None,
        };
        let cell = |tap| {
            u8::from_str_radix(tap, 16).ok().map(|xy| Cell {
                x: xy / 16,
                y: xy % 16,
            })
        };
        Some(Self {
            mission: Mission {
                task,
                taps: taps.parse().ok(),
            },
            marks: [0, two.parse().ok()?, three.parse().ok()?],
            board: Board::from_rows(&Vec::from_iter(board.split('/'))).ok()?,
            line: line.split(',').map(cell).collect::<Option<_>>()?,
        })
    }
}
