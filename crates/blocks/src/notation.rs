//! Boards as text, top row first: a digit or a letter for a block, `.` for an empty cell, and in stored games
//! the [symbol](Kind::symbol) of its kind.

use crate::{Board, Cell, Kind, Position, board::MAX_SIDE};

/// What is wrong with a position, and on which line of its text, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PositionError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{0:?} is not a digit or '.'")]
    Symbol(char),
    #[error("{0:?} is not a letter or '.'")]
    NotALetter(char),
    #[error("{0:?} is there in both cases, which could be one colour or two")]
    BothCases(char),
    #[error("this row has {found} cells, but the position's first has {expected}")]
    Ragged { found: usize, expected: usize },
    #[error("the block at x = {0} floats above an empty cell")]
    Floating(usize),
    #[error("the column at x = {0} is empty, but one to its right is not")]
    Gap(usize),
    #[error("a position is at most {0} cells wide and {0} high")]
    TooBig(usize),
    #[error("a position has at most {} colours", Position::MAX_COLOURS)]
    TooManyColours,
    #[error("there is no position")]
    Empty,
}

impl Cause {
    fn on(self, line: usize) -> PositionError {
        PositionError { line, cause: self }
    }
}

/// Reads Puzzle positions: rows of digits, top row first, with a blank line between positions.
///
/// The digits, or any ten letters, may name the colours, and `.` is an empty cell. Spaces, CRLF and a byte order
/// mark make no difference.
///
/// ```
/// use adjoin_blocks::{Cell, read_positions};
///
/// let positions = read_positions("1.\n11\n")?;
/// assert_eq!(positions[0].score(&[Cell { x: 0, y: 0 }]), Ok(1001));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_positions(text: &str) -> Result<Vec<Position>, PositionError> {
    let lines: Vec<_> = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines())
        .collect();
    let runs = lines.split(|(_, line)| line.trim().is_empty());
    let positions = runs
        .filter(|rows| !rows.is_empty())
        .map(Position::from_lines);
    match positions.collect::<Result<Vec<_>, _>>()? {
        positions if positions.is_empty() => Err(Cause::Empty.on(1)),
        positions => Ok(positions),
    }
}

fn colour_in_order_seen(seen: &mut Vec<char>, symbol: char) -> Result<u8, Cause> {
    // Digits and letters never mix, so that an O typed for a 0 is no new colour.
    if seen.first().unwrap_or(&symbol).is_ascii_alphabetic() {
        if !symbol.is_ascii_alphabetic() {
            return Err(Cause::NotALetter(symbol));
        }
    } else if !symbol.is_ascii_digit() {
        return Err(Cause::Symbol(symbol));
    }
    match seen
        .iter()
        .find(|other| other.eq_ignore_ascii_case(&symbol))
    {
        None => seen.push(symbol),
        Some(&other) if other != symbol => return Err(Cause::BothCases(symbol)),
        Some(_) => {}
    }
    let colour = (0..Position::MAX_COLOURS)
        .zip(seen)
        .find(|(_, s)| **s == symbol);
    colour
        .map(|(colour, _)| colour)
        .ok_or(Cause::TooManyColours)
}

/// Each column from the bottom up, empty ones included.
fn read_columns<T: Clone>(
    rows: &[(usize, &str)],
    max_side: usize,
    mut kind_of: impl FnMut(char) -> Result<T, Cause>,
) -> Result<Vec<Vec<T>>, PositionError> {
    let cells = |row: &str| -> Vec<char> { row.chars().filter(|c| !c.is_whitespace()).collect() };
    let width = rows.first().map_or(0, |(_, row)| cells(row).len());
    let mut columns = vec![Vec::new(); width.min(max_side)];
    let mut last_line = 1;
    for (index, &(line, row)) in rows.iter().enumerate() {
        let row = cells(row).into_iter().map(|symbol| match symbol {
            '.' => Ok(None),
            _ => kind_of(symbol).map(Some),
        });
        let row: Vec<_> = row
            .collect::<Result<_, _>>()
            .map_err(|cause| cause.on(line))?;
        if row.len() != width {
            let (found, expected) = (row.len(), width);
            return Err(Cause::Ragged { found, expected }.on(line));
        }
        if width > max_side || index >= max_side {
            return Err(Cause::TooBig(max_side).on(line));
        }
        for (x, (column, kind)) in columns.iter_mut().zip(row).enumerate() {
            match kind {
                Some(kind) => column.insert(0, kind),
                None if column.is_empty() => {}
                None => return Err(Cause::Floating(x).on(last_line)),
            }
        }
        last_line = line;
    }
    if width == 0 {
        return Err(Cause::Empty.on(last_line));
    }
    let gap = |pair: &[Vec<T>]| pair[0].is_empty() && !pair[1].is_empty();
    if let Some(x) = columns.windows(2).position(gap) {
        return Err(Cause::Gap(x).on(last_line));
    }
    Ok(columns)
}

impl Position {
    /// Reads one position as [`read_positions`] does, from its rows and their line numbers.
    pub fn from_lines(rows: &[(usize, &str)]) -> Result<Self, PositionError> {
        let mut seen = Vec::new();
        let colour = |symbol| colour_in_order_seen(&mut seen, symbol);
        read_columns(rows, Self::MAX_SIDE, colour).map(Self::new)
    }
}

impl Board {
    /// Reads the stored form.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, PositionError> {
        let rows: Vec<_> = (1..).zip(rows.iter().map(AsRef::as_ref)).collect();
        let kind = |symbol| Kind::of_symbol(symbol).ok_or(Cause::Symbol(symbol));
        let columns = read_columns(&rows, MAX_SIDE, kind)?;
        Ok(Self::new(columns.len() as u8, rows.len() as u8, columns))
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = PositionError;

    fn try_from(rows: Vec<String>) -> Result<Self, PositionError> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        let symbol = |x, y| {
            board
                .kind(Cell { x, y })
                .map_or('.', |kind| kind.symbol().into())
        };
        let row = |y| (0..board.width()).map(|x| symbol(x, y)).collect();
        (0..board.height()).rev().map(row).collect()
    }
}
