//! Boards as text, top row first: a digit or a letter for a block, `.` for an empty cell, and in stored games
//! the [symbol](Kind::symbol) of its kind.

use crate::{
    Board, Cell, Kind,
    board::{MAX_COLOURS, MAX_SIDE},
};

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
    #[error("a position is at most {MAX_SIDE} cells wide and {MAX_SIDE} high")]
    TooBig,
    #[error("a position has at most {MAX_COLOURS} colours")]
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
/// Any six digits or any six letters may name the colours, and `.` is an empty cell. Spaces, CRLF and a byte order
/// mark make no difference.
///
/// ```
/// use adjoin_blocks::{Cell, read_positions};
///
/// let boards = read_positions("1.\n11\n")?;
/// assert_eq!(boards[0].puzzle_score(&[Cell { x: 0, y: 0 }]), Ok(1001));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_positions(text: &str) -> Result<Vec<Board>, PositionError> {
    let lines: Vec<_> = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines())
        .collect();
    let positions = lines.split(|(_, line)| line.trim().is_empty());
    let boards = positions
        .filter(|rows| !rows.is_empty())
        .map(Board::from_lines);
    match boards.collect::<Result<Vec<_>, _>>()? {
        boards if boards.is_empty() => Err(Cause::Empty.on(1)),
        boards => Ok(boards),
    }
}

fn colour_in_order_seen(seen: &mut Vec<char>, symbol: char) -> Result<Kind, Cause> {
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
    let colour = (0..MAX_COLOURS).zip(seen).find(|(_, s)| **s == symbol);
    colour
        .map(|(colour, _)| Kind::Plain(colour))
        .ok_or(Cause::TooManyColours)
}

fn read_board(
    rows: &[(usize, &str)],
    mut kind_of: impl FnMut(char) -> Result<Kind, Cause>,
) -> Result<Board, PositionError> {
    let cells = |row: &str| -> Vec<char> { row.chars().filter(|c| !c.is_whitespace()).collect() };
    let width = rows.first().map_or(0, |(_, row)| cells(row).len());
    let mut columns = vec![Vec::new(); width.min(MAX_SIDE)];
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
        if width > MAX_SIDE || index >= MAX_SIDE {
            return Err(Cause::TooBig.on(line));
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
    let gap = |pair: &[Vec<Kind>]| pair[0].is_empty() && !pair[1].is_empty();
    if let Some(x) = columns.windows(2).position(gap) {
        return Err(Cause::Gap(x).on(last_line));
    }
    Ok(Board::new(width as u8, rows.len() as u8, columns))
}

impl Board {
    /// Reads one position as [`read_positions`] does, from its rows and their line numbers.
    pub fn from_lines(rows: &[(usize, &str)]) -> Result<Self, PositionError> {
        let mut seen = Vec::new();
        read_board(rows, |symbol| colour_in_order_seen(&mut seen, symbol))
    }

    /// Reads the stored form.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, PositionError> {
        let rows: Vec<_> = (1..).zip(rows.iter().map(AsRef::as_ref)).collect();
        read_board(&rows, |symbol| {
            Kind::of_symbol(symbol).ok_or(Cause::Symbol(symbol))
        })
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
