//! A file of boards: one a line, or as grids with a row a line.

use std::mem::take;

use adjoin_letters::{Alphabet, Board, BoardError, SizeLine, length};
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;

use crate::input::{
    Input, Line,
    json::{self, Grids},
    table::Table,
    text::{self, DELIMITERS, is_among, is_number, is_separator},
};

/// What a column, a field or a title calls a board.
const NAMES: &[&str] = &[
    "board", "boards", "grid", "letters", "tiles", "rows", "puzzle",
];
const GRIDS: Grids = Grids {
    names: NAMES,
    is_cell: is_one_tile,
};
const LONGEST_SIDE: usize = 8;

/// What a line of up to eight tiles is.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Layout {
    /// A whole board
    Lines,
    /// A row, with a blank line between boards
    Grids,
}

/// A board, or why there is none, with the line that it starts on.
pub type Entry = (usize, Result<Board>);
type Visit<'a> = &'a mut dyn FnMut(&Input, Entry) -> Result<()>;

pub fn read(
    input: &mut Input,
    alphabet: &Alphabet,
    layout: Option<Layout>,
    visit: Visit,
) -> Result<()> {
    let mut reader = Reader {
        alphabet,
        layout,
        is_json: json::is_next(input)?,
        size: None,
        rows: Vec::new(),
        is_double_spaced: false,
        overflow: None,
        has_noted: false,
        visit,
    };
    if reader.is_json {
        GRIDS.each(input, |input, number, line| match line {
            Some(text) if is_row(text) => reader.take_row(input, number, text),
            Some(text) => reader.take_board(input, number, text),
            None => reader.end_run(input),
        })?;
    } else if let Some(mut table) = Table::find(input, NAMES)? {
        let column = table.column(NAMES).context("no column has boards")?;
        while let Some(row) = table.row(input)? {
            // The board's own commas, unquoted, spread it over more cells than the header has.
            let mut beyond = row.cells.iter().skip(table.width());
            let text = if beyond.any(|cell| !cell.is_empty()) {
                board_among_cells(alphabet, &row.line.text)
            } else {
                row.cell(column)
            };
            reader.give(input, row.line.number, text)?;
        }
    } else {
        if let [first, second] = &input.peek(2)?[..]
            && second.number > first.number + 1
            && is_sentence(alphabet, &first.text)
        {
            input.note(first.number, "passed over as a title");
            input.line()?;
        }
        while let Some(line) = input.line()? {
            reader.take_line(input, &line)?;
        }
    }
    reader.end_run(input)?;
    reader.drop_size(input)
}

struct Reader<'a> {
    alphabet: &'a Alphabet,
    layout: Option<Layout>,
    is_json: bool,
    /// A size line that waits for its board, with its number.
    size: Option<(usize, String)>,
    /// A run of lines that may be rows.
    rows: Vec<(usize, String)>,
    /// Whether the run's tiles stand apart, with a blank line after every row.
    is_double_spaced: bool,
    /// What a run was taken for when it outgrew a board. As a grid, it has been refused.
    overflow: Option<Layout>,
    has_noted: bool,
    visit: Visit<'a>,
}

impl Reader<'_> {
    fn take_line(&mut self, input: &Input, line: &Line) -> Result<()> {
        let number = line.number;
        if let Some(board) = as_printed(&line.text) {
            return self.take_board(input, number, board);
        }
        let whole = text::without_comment(&line.text);
        if SizeLine::read(whole).is_some() {
            self.end_run(input)?;
            self.drop_size(input)?;
            self.size = Some((number, whole.to_owned()));
            return Ok(());
        }
        if is_title(self.alphabet, whole) {
            self.end_run(input)?;
            input.note(number, "passed over as a title");
            return Ok(());
        }
        let text = board_among_cells(self.alphabet, whole);
        let ends_in_number = whole
            .trim_end_matches(is_padding)
            .ends_with(char::is_numeric);
        if !is_row(text) || (ends_in_number && !is_spaced(text)) {
            return self.take_board(input, number, text);
        }
        if line.after_gap && !(self.is_double_spaced && is_spaced(text)) {
            self.end_run(input)?;
        }
        self.is_double_spaced = is_spaced(text) && (self.rows.is_empty() || line.after_gap);
        self.take_row(input, number, text)
    }

    fn take_board(&mut self, input: &Input, number: usize, text: &str) -> Result<()> {
        self.end_run(input)?;
        // Above whole boards, a lone number is their count.
        self.size.take_if(|(_, size)| size.parse::<u8>().is_ok());
        self.give(input, number, text)
    }

    fn take_row(&mut self, input: &Input, number: usize, text: &str) -> Result<()> {
        match self.overflow {
            _ if self.layout == Some(Layout::Lines) => self.take_board(input, number, text)?,
            Some(Layout::Lines) => self.give(input, number, text)?,
            Some(Layout::Grids) => {}
            None => self.rows.push((number, text.to_owned())),
        }
        // One more than a board has may be its title, and two more can't be.
        if self.rows.len() > LONGEST_SIDE + 1 {
            self.overflow = Some(self.settle_rows(input)?);
        }
        Ok(())
    }

    fn end_run(&mut self, input: &Input) -> Result<()> {
        self.overflow = None;
        match &self.rows[..] {
            [] => {}
            // A column's name.
            [(_, only)] if is_among(only, NAMES) && !is_board(self.alphabet, only) => {
                self.rows.clear()
            }
            _ => _ = self.settle_rows(input)?,
        }
        Ok(())
    }

    /// Gives the waiting lines as one board or as several, and returns which.
    fn settle_rows(&mut self, input: &Input) -> Result<Layout> {
        let (numbers, rows): (Vec<_>, Vec<_>) = take(&mut self.rows).into_iter().unzip();
        let is_told = self.layout == Some(Layout::Grids) || self.size.is_some();
        match layout_of(self.alphabet, &rows, is_told) {
            Ok(Layout::Grids) => self.give(input, numbers[0], &rows.join("\n"))?,
            Ok(Layout::Lines) => {
                if !std::mem::replace(&mut self.has_noted, true) {
                    let advice =
                        "each line from here is read as a board; for rows, use --layout grids";
                    input.note(numbers[0], advice);
                }
                for (number, row) in numbers.into_iter().zip(rows) {
                    self.give(input, number, &row)?;
                }
                return Ok(Layout::Lines);
            }
            Err(error) => {
                self.size = None;
                (self.visit)(input, (numbers[0], Err(error)))?;
            }
        }
        Ok(Layout::Grids)
    }

    /// Reads one board, which must fit the size above it.
    fn give(&mut self, input: &Input, number: usize, text: &str) -> Result<()> {
        let board = match self.size.take() {
            Some((_, size)) => self.alphabet.board(&format!("{size}\n{text}")),
            None => self.alphabet.board(text),
        };
        let board = board.map_err(|error: BoardError| match error {
            _ if text.contains(text::UNDECODED) => anyhow!(text::NOT_UTF8),
            // One line of JSON may hold every board.
            _ if self.is_json => anyhow!("{}: {error}", text::excerpt(text)),
            _ => error.into(),
        });
        (self.visit)(input, (number, board))
    }

    fn drop_size(&mut self, input: &Input) -> Result<()> {
        match self.size.take() {
            // A lone number before another size is the count of boards.
            Some((number, size)) if number > 1 || size.parse::<u8>().is_err() => {
                (self.visit)(input, (number, Err(anyhow!("no board follows this size"))))
            }
            _ => Ok(()),
        }
    }
}

/// What a run of short lines is. `is_told` says that an option or a size calls it a grid.
fn layout_of(alphabet: &Alphabet, rows: &[String], is_told: bool) -> Result<Layout> {
    let count = rows.len();
    let boards = rows.iter().filter(|row| is_board(alphabet, row)).count();
    let is_spaced = rows.iter().all(|row| is_spaced(row));
    // Only a line of four tiles, or of one, is also a square. Where some lines aren't, they are
    // a grid's rows, unless a few bad boards in a list explain them better.
    let is_grid = if boards == count {
        count == 1 || is_spaced && (count == 4 || count > LONGEST_SIDE)
    } else {
        is_spaced || count == 4 || 2 * boards <= count || is_board(alphabet, &rows.join("\n"))
    };
    if is_told || is_grid {
        ensure!(
            count <= LONGEST_SIDE + 1,
            "a board has at most 8 rows; put a blank line between boards"
        );
        Ok(Layout::Grids)
    } else if is_spaced || (count == 4 && length(&rows[0]) > 2) {
        bail!(
            "these {count} lines could be one 4×{count} board or {count} boards of 2×2; \
             say which with --layout grids or --layout lines"
        )
    } else {
        Ok(Layout::Lines)
    }
}

fn is_board(alphabet: &Alphabet, text: &str) -> bool {
    alphabet.board(text).is_ok()
}

/// A board that can't be a row, as `deal` and `score` print it: nearly every line of a long file.
fn as_printed(line: &str) -> Option<&str> {
    let (board, numbers) = line.split_once('\t').unwrap_or((line, ""));
    let is_plain = board
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte == b'/')
        && numbers
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'\t');
    (is_plain && (board.len() >= 2 * LONGEST_SIDE || board.contains('/'))).then_some(board)
}

fn is_one_tile(text: &str) -> bool {
    text.parse().is_ok_and(char::is_alphabetic) || text.eq_ignore_ascii_case("qu")
}

/// Whether there are several tiles, and each stands apart.
fn is_spaced(text: &str) -> bool {
    let mut tiles = text::words(text);
    tiles.clone().nth(1).is_some() && tiles.all(is_one_tile)
}

/// Whether there are few enough tiles for a row, and no mark that makes them a rectangle.
fn is_row(text: &str) -> bool {
    if text.len() > 100 || text.contains(['/', '\n']) || text.contains(char::is_numeric) {
        return false;
    }
    let groups = text::words(text).count();
    if groups == 1 {
        let letters = text.matches(char::is_alphabetic).count();
        return letters - text.to_ascii_lowercase().matches("qu").count() <= LONGEST_SIDE;
    }
    // Between the tiles of "a b, c d", the marks differ.
    let inside = text.trim_matches(|c: char| !c.is_alphabetic());
    let marks = inside
        .split(char::is_alphabetic)
        .filter(|mark| !mark.is_empty());
    let mut marks = marks.map(|mark| mark.chars().find(|c| ",;|".contains(*c)));
    let first = marks.next();
    is_spaced(text) && groups <= LONGEST_SIDE && marks.all(|mark| Some(mark) == first)
}

/// "Board 2", "My boards" or "Sunday:".
fn is_title(alphabet: &Alphabet, line: &str) -> bool {
    let line = line.trim_matches(is_padding);
    let mut words = text::words(line);
    if line.contains('/')
        || line.contains(DELIMITERS)
        || words.clone().any(|word| length(word) > 15)
    {
        return false;
    }
    let is_lone_word = !line.contains(' ') && !text::is_capitalised(line);
    let is_named = words.any(|word| is_among(word, NAMES) || is_among(word, &["game", "games"]));
    line.ends_with(':') || is_named && !is_lone_word && !is_large_square(alphabet, line)
}

/// "Weekly report", which could otherwise be two rows of six.
fn is_sentence(alphabet: &Alphabet, line: &str) -> bool {
    let line = line.trim_matches(is_padding);
    line.split_once(' ')
        .is_some_and(|(first, _)| text::is_capitalised(first))
        && !line.contains('/')
        && !is_large_square(alphabet, line)
}

fn is_large_square(alphabet: &Alphabet, line: &str) -> bool {
    let board = alphabet.board(board_among_cells(alphabet, line));
    board.is_ok_and(|board| board.width() == board.height() && board.width() > 2)
}

fn is_padding(character: char) -> bool {
    is_separator(character) || character == '"'
}

/// The board in a line with no header: without a label before it, the numbers on either side, or
/// remarks after it.
fn board_among_cells<'a>(alphabet: &Alphabet, line: &'a str) -> &'a str {
    let mut text = line.trim_matches(is_padding);
    while let Some((before, last)) = text.rsplit_once(is_separator)
        && is_number(last)
    {
        text = before.trim_end_matches(is_padding);
    }
    while let Some((first, after)) = text.split_once(is_separator)
        && is_number(first)
    {
        text = after.trim_start_matches(is_padding);
    }
    if let Some((_label, after)) = text.split_once(": ") {
        text = after.trim_start_matches(is_padding);
    }
    let is_whole = |cell: &str| cell != "n/a" && !is_row(cell) && is_board(alphabet, cell);
    let mut cells = text.split(DELIMITERS);
    match cells.next() {
        Some(first) if is_whole(first) && !is_board(alphabet, text) && !cells.any(is_whole) => {
            first
        }
        _ => text,
    }
}
