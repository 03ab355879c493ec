//! A file of positions: this finds each one's rows, and `adjoin_blocks` reads them.

use std::path::Path;

use adjoin_blocks::Position;
use adjoin_letters::SizeLine;
use anyhow::{anyhow, bail, ensure};

use crate::input::{
    Input,
    json::{self, Grids},
    text::{self, is_among},
};

const MOST_POSITIONS: usize = 100_000;
/// Past these a position is too big, whatever else its lines hold.
const MOST_LINES: usize = Position::MAX_SIDE + 2;
const LONGEST_ROW: usize = 1000;

const TOO_MANY: &str = "a file has at most 100,000 positions";
const TOO_BIG: &str = "a position is at most 25 cells wide and 25 high";
const CUT_OFF: &str =
    "this row is read as a whole position, since a blank line parts it from the others";

/// What a field or a title calls a position.
const NAMES: &[&str] = &[
    "position",
    "positions",
    "board",
    "boards",
    "grid",
    "rows",
    "puzzle",
    "level",
    "game",
];
const COLOURS: &[(&str, char)] = &[
    ("red", 'R'),
    ("green", 'G'),
    ("blue", 'B'),
    ("yellow", 'Y'),
    ("orange", 'O'),
    ("purple", 'P'),
    ("pink", 'I'),
    ("cyan", 'C'),
    ("magenta", 'M'),
    ("white", 'W'),
    ("black", 'K'),
    ("brown", 'N'),
];
const GRIDS: Grids = Grids {
    names: NAMES,
    is_cell: |cell| symbol(cell).is_some(),
};

pub fn read(path: &Path) -> anyhow::Result<Vec<Position>> {
    let input = &mut Input::open(path)?;
    let mut runs = read_runs(input)?.into_iter().peekable();
    let mut positions = Vec::new();
    while let Some(mut rows) = runs.next() {
        if let [lone] = &rows[..] {
            if let Some(below) = runs.next_if(|below| lone.fits(below)) {
                input.note(lone.line, "passed over as the size of the position below");
                rows = below;
            } else if lone.cells.as_deref().is_ok_and(text::is_capitalised) {
                input.note(lone.line, "passed over as a title");
                continue;
            }
        } else if starts_with_size(input, &rows)? {
            rows.remove(0);
        }
        positions.push(rows);
    }

    if let [top, rest @ ..] = &positions[..]
        && let [count] = &top[..]
        && !(count.is_spaced || rest.is_empty())
        && count.cells == Ok(rest.len().to_string())
    {
        input.note(count.line, "passed over as the number of positions");
        positions.remove(0);
    }
    let name = input.name();
    ensure!(!positions.is_empty(), "{name}: there is no position");
    ensure!(positions.len() <= MOST_POSITIONS, "{name}: {TOO_MANY}");
    let boards = positions.iter().map(|rows| board(input, rows));
    let boards = boards.collect::<anyhow::Result<Vec<_>>>()?;
    let mut single_rows = positions.iter().filter(|rows| rows.len() == 1).flatten();
    if let Some(row) = single_rows.find(|row| row.width() > 3 || row.is_spaced)
        && boards.len() > 1
    {
        input.note(row.line, CUT_OFF);
    }
    Ok(boards)
}

/// The runs of lines that nothing parts: each a position, a size, or both.
fn read_runs(input: &mut Input) -> anyhow::Result<Vec<Vec<Row>>> {
    let (mut runs, mut is_parted) = (Vec::<Vec<Row>>::new(), true);
    let mut take = |input: &Input, line, text: Option<&str>| {
        let Some(text) = text else {
            is_parted = true;
            return Ok(());
        };
        let place = || input.place(line);
        ensure!(
            !text.contains(text::UNDECODED),
            "{}: {}",
            place(),
            text::NOT_UTF8
        );
        ensure!(text.len() <= LONGEST_ROW, "{}: {TOO_BIG}", place());
        if is_title(text) {
            input.note(line, "passed over as a title");
            is_parted = true;
            return Ok(());
        }
        let is_whole = text.contains(['/', '\n']);
        is_parted |= is_whole;
        for row in text
            .split(['/', '\n'])
            .filter(|row| !is_whole || !row.trim().is_empty())
        {
            let row = Row::new(line, row);
            match runs.last_mut() {
                Some(run) if !is_parted && !row.is_size_after(run) => {
                    ensure!(run.len() < MOST_LINES, "{}: {TOO_BIG}", place());
                    run.push(row);
                }
                _ => runs.push(vec![row]),
            }
            is_parted = false;
        }
        is_parted = is_whole;
        // Each position may have a size and a title of its own.
        ensure!(
            runs.len() <= 3 * MOST_POSITIONS + 1,
            "{}: {TOO_MANY}",
            input.name()
        );
        Ok(())
    };
    if json::is_next(input)? {
        GRIDS.each(input, &mut take)?;
    }
    while let Some(line) = input.line()? {
        if line.after_gap {
            take(input, line.number, None)?;
        }
        take(input, line.number, Some(text::without_comment(&line.text)))?;
    }
    Ok(runs)
}

/// Whether the first of several lines is the size of the rest, and not their top row.
fn starts_with_size(input: &Input, rows: &[Row]) -> anyhow::Result<bool> {
    let (first, rest) = (&rows[0], &rows[1..]);
    let Some(size) = first.size else {
        return Ok(false);
    };
    let place = input.place(first.line);
    let (width, height) = (rest[0].width(), rest.len());
    let is_row = !first.is_only_size && first.width() == width;
    match (first.fits(rest), is_row) {
        (true, false) => Ok(true),
        // Nobody writes a size above a single row or column.
        (true, true) if height == 1 || !first.is_spaced => Ok(false),
        (true, true) if !rest[0].is_spaced => Ok(true),
        (true, true) => bail!(
            "{place}: this could be the size or the top row; write a size as {}, or a row with \
             nothing between its cells",
            size.to_string().replace('×', "x")
        ),
        (false, false) if first.is_spaced || first.is_only_size => {
            board(input, rest)?;
            bail!(
                "{place}: this is neither the size of the {width}×{height} position below, nor one \
                 of its rows"
            )
        }
        (false, _) => Ok(false),
    }
}

fn board(input: &Input, rows: &[Row]) -> anyhow::Result<Position> {
    let mut lines = Vec::new();
    for row in rows {
        let cells = row.cells.as_deref();
        let cells = cells.map_err(|cause| anyhow!("{}: {cause}", input.place(row.line)))?;
        lines.push((row.line, cells));
    }
    // A delimiter after every row makes a column with nothing in it.
    while lines
        .iter()
        .all(|(_, row)| row.len() > 1 && row.ends_with('.'))
    {
        lines
            .iter_mut()
            .for_each(|(_, row)| *row = &row[..row.len() - 1]);
    }
    Position::from_lines(&lines).map_err(|error| anyhow!("{}, {error}", input.name()))
}

struct Row {
    line: usize,
    /// One symbol a cell, or why the line is no row.
    cells: Result<String, String>,
    /// What it says, if it is a size.
    size: Option<SizeLine>,
    /// Whether it could be nothing but a size.
    is_only_size: bool,
    /// Whether anything stands between its cells.
    is_spaced: bool,
}

impl Row {
    fn new(line: usize, text: &str) -> Self {
        let text = text.trim();
        // A third number is that of the colours.
        let size = SizeLine::read(text).or_else(|| {
            let (sides, colours) = text.rsplit_once(' ')?;
            // Above rows of three, a high digit is more likely a cell.
            let most = if sides.split(' ').any(|side| side == "3") {
                6
            } else {
                Position::MAX_COLOURS
            };
            let is_three = sides.trim().contains(' ')
                && colours.parse().is_ok_and(|n| (2..=most).contains(&n));
            SizeLine::read(sides).filter(|_| is_three)
        });
        let cells = cells(text);
        Self {
            line,
            is_only_size: size.is_some() && (cells.is_err() || text.contains(['x', 'X', '×'])),
            is_spaced: text.contains(text::is_separator),
            cells,
            size,
        }
    }

    fn width(&self) -> usize {
        self.cells.as_ref().map_or(0, |cells| cells.chars().count())
    }

    /// Where each position has its size, no blank line need part them.
    fn is_size_after(&self, run: &[Row]) -> bool {
        self.size.is_some()
            && run[0].fits(&run[1..])
            && (self.is_only_size || self.width() != run[1].width())
    }

    /// Whether this is the size of `rows`, with or without an empty column after them.
    fn fits(&self, rows: &[Row]) -> bool {
        self.size.zip(rows.first()).is_some_and(|(size, first)| {
            let is_padded = first.cells.as_ref().is_ok_and(|cells| cells.ends_with('.'));
            size.fits(first.width(), rows.len())
                || is_padded && size.fits(first.width() - 1, rows.len())
        })
    }
}

fn cells(row: &str) -> Result<String, String> {
    let row = row.replace(['"', '\'', '[', ']', '(', ')'], " ");
    let row = row.trim().trim_matches('|');
    if !row.contains([',', ';', '|']) {
        // Spaces may part groups of cells, and there "1.0" is three of them.
        let is_cell = |group: &str| {
            row.contains(char::is_whitespace) && (!group.contains('.') || group.contains('+'))
        };
        let group = |group: &str| match symbol(group) {
            Some(symbol) if is_cell(group) => symbol.into(),
            _ => group.replace(['-', '_'], "."),
        };
        return Ok(row.split_whitespace().map(group).collect());
    }
    // A row in one cell, among empty ones.
    let mut filled = row
        .split([',', ';', '|'])
        .filter(|cell| !cell.trim().is_empty());
    if let (Some(only), None) = (filled.next(), filled.next())
        && symbol(only.trim()).is_none()
    {
        return cells(only);
    }
    let cell = |cell: &str| {
        symbol(cell.trim()).ok_or_else(|| {
            let cell = text::excerpt(cell.trim());
            format!("{cell} is not one colour; write a digit or a letter for each block")
        })
    };
    row.split([',', ';', '|']).map(cell).collect()
}

/// The one character that stands for a cell, however a program wrote it.
fn symbol(cell: &str) -> Option<char> {
    let mut characters = cell.chars();
    match (characters.next(), characters.next()) {
        (None, _) | (Some('-' | '_'), None) => return Some('.'),
        (only, None) => return only,
        _ => {}
    }
    if let Some((_, letter)) = COLOURS.iter().find(|(name, _)| is_among(cell, &[name])) {
        return Some(*letter);
    }
    // "1.0" and "1E+00" are numbers, but "1.", "01" and "1e0" may be rows.
    let is_spelled = cell == "-1" || cell.contains(".0") || cell.contains('+');
    let number: f64 = cell.parse().ok().filter(|_| is_spelled)?;
    match number as i8 {
        whole if f64::from(whole) != number => None,
        -1 => Some('.'),
        whole => char::from_digit(whole.try_into().ok()?, 10),
    }
}

/// Words, where a row has only digits, colours' names, or letters in one case.
fn is_title(line: &str) -> bool {
    let mut words = text::words(line);
    let first = words.next().unwrap_or_default();
    let is_prose = text::is_capitalised(first) && symbol(first).is_none() && line.contains(' ');
    let is_heading =
        line.contains(' ') && is_among(first, NAMES) || words.any(|word| is_among(word, NAMES));
    // A label before a whole position makes no title of the line.
    let has_row = line
        .split(|c: char| !c.is_ascii_digit())
        .any(|digits| digits.len() > 4);
    !has_row && (line.ends_with(':') || is_heading || is_prose)
}
