//! CSV and its kin, where a header says which column is which.

use anyhow::{bail, ensure};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    Input, LONGEST_LINE, Line,
    text::{DELIMITERS, is_among, is_number, words},
};

/// A header is looked for among this many lines.
const HEAD: usize = 20;
const MOST_COLUMNS: usize = 1000;
/// A quoted cell may hold line breaks, but a quote that is open for longer was never closed.
const MOST_LINES_A_ROW: usize = 100;

/// Columns that stand beside the one that we read.
#[rustfmt::skip]
const OTHER_COLUMNS: &[&str] = &[
    "comment", "count", "date", "definition", "description", "freq", "frequency", "id", "index",
    "length", "meaning", "name", "note", "notes", "number", "path", "points", "pos", "rank",
    "score", "taps", "translation", "type",
];

pub struct Table {
    splitter: Splitter,
    header: Vec<String>,
}

pub struct Row {
    pub line: Line,
    pub cells: Vec<String>,
}

impl Table {
    /// Reads up to the end of a header, if there is one. There is a table only if the header has one
    /// of `names`; under any other, the lines must speak for themselves.
    pub fn find(input: &mut Input, names: &[&str]) -> anyhow::Result<Option<Self>> {
        let head = input.peek(HEAD)?;
        let mut splitters = Vec::from_iter(DELIMITERS.into_iter().chain([' ']).map(Splitter::new));
        for (index, line) in head.iter().enumerate() {
            for (which, splitter) in splitters.iter_mut().enumerate() {
                let header = splitter.split(line).unwrap_or_default();
                let below = head.get(index + 1).and_then(|line| splitter.split(line));
                let is_csv = splitter.delimiter != ' ';
                let kind = header_kind(&header, &below.unwrap_or_default(), names);
                match kind {
                    Some(Header::Known) if index == 0 => {}
                    Some(Header::Known) => {
                        input.note(line.number, "passed over what stands above this header")
                    }
                    Some(Header::Unknown) if index == 0 && is_csv => {
                        input.note(line.number, "passed over as a header")
                    }
                    _ => continue,
                }
                for _ in 0..=index {
                    input.line()?;
                }
                let splitter = splitters.swap_remove(which);
                let is_table = is_csv && kind == Some(Header::Known);
                return Ok(is_table.then_some(Self { splitter, header }));
            }
        }
        Ok(None)
    }

    /// The column with the earliest of `names` that the header has.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let position = |name| self.header.iter().position(|cell| is_among(cell, &[name]));
        names.iter().copied().find_map(position)
    }

    pub fn width(&self) -> usize {
        self.header.len()
    }

    pub fn row(&mut self, input: &mut Input) -> anyhow::Result<Option<Row>> {
        while let Some(mut line) = input.line()? {
            let cells = self.cells(&mut line, input)?;
            let is_total = cells
                .first()
                .is_some_and(|cell| cell == "Total" || cell == "TOTAL");
            if is_total && input.peek(1)?.is_empty() {
                input.note(line.number, "passed over as a row of totals");
            } else if cells != self.header {
                return Ok(Some(Row { line, cells }));
            }
        }
        Ok(None)
    }

    /// Adds to `line` until its quotes are closed.
    fn cells(&mut self, line: &mut Line, input: &mut Input) -> anyhow::Result<Vec<String>> {
        for _ in 0..MOST_LINES_A_ROW {
            if let Some(cells) = self.splitter.split(line) {
                return Ok(cells);
            }
            let Some(more) = input.any_line()? else { break };
            line.text = format!("{} {}", line.text, more.text);
            let fits = line.text.len() <= LONGEST_LINE;
            ensure!(
                fits,
                "{}: a row has at most 16 MB",
                input.place(line.number)
            );
        }
        bail!("{}: a quote is never closed", input.place(line.number))
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Header {
    Known,
    /// Names above numbers, as in another language.
    Unknown,
}

fn header_kind(cells: &[String], below: &[String], names: &[&str]) -> Option<Header> {
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    if filled.clone().count() < 2 || cells.iter().any(|cell| is_number(cell)) {
        return None;
    }
    let is_above_numbers = below.len() == cells.len() && below.iter().any(|cell| is_number(cell));
    let count = |names| cells.iter().filter(|cell| is_among(cell, names)).count();
    // A line of a list may have "word" and "type" among its words, but then so is the next all words.
    let is_above_words = below.iter().all(|cell| words(cell).eq([&**cell]));
    let known = count(names) + count(OTHER_COLUMNS);
    let is_known = known > 1 && (2 * known > filled.clone().count() || !is_above_words);
    if count(names) > 0 && (is_known || is_above_numbers) {
        return Some(Header::Known);
    }
    let is_name = |cell: &String| !cell.contains('/') && words(cell).all(|word| word.len() < 16);
    let is_spelled_out = cells.iter().any(|cell| cell.len() > 3);
    (is_above_numbers && is_spelled_out && filled.clone().all(is_name)).then_some(Header::Unknown)
}

struct Splitter {
    delimiter: char,
    reader: Reader,
}

impl Splitter {
    fn new(delimiter: char) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Self { delimiter, reader }
    }

    /// The first [`MOST_COLUMNS`] cells, or `None` if a quote is left open.
    fn split(&mut self, line: &Line) -> Option<Vec<String>> {
        let blanks = if self.delimiter == '\t' { line.tabs } else { 0 };
        let mut cells = vec![String::new(); blanks.min(MOST_COLUMNS)];
        // People put a space after a delimiter, and CSV allows none before a quote.
        let spaced = format!("{} \"", self.delimiter);
        let line = line.text.replace(&spaced, &spaced.replacen(' ', "", 1)) + "\n";
        let (mut rest, mut cell) = (line.as_bytes(), vec![0; line.len()]);
        self.reader.reset();
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut cell);
            let ReadFieldResult::Field { record_end } = result else {
                return None;
            };
            cells.push(String::from_utf8_lossy(&cell[..written]).trim().to_owned());
            if record_end || cells.len() >= MOST_COLUMNS {
                return Some(cells);
            }
            rest = &rest[read..];
        }
    }
}
