//! Boards and words as people type and paste them. This takes off a board's trimmings, and
//! `notation` reads the rest.

use std::{fmt, str::FromStr};

use crate::{
    Alphabet, Board, BoardError, Found, Lexicon, Tier,
    marks::{compose, unmarked},
    notation::{self, ROW_BREAKS},
};

/// In bytes: many times what the largest board takes, with a frame and comments.
const LONGEST_TEXT: usize = 10_000;
/// How many ways of marking a typed word are kept at each letter.
const MOST_READINGS: usize = 256;

/// The size that a line above a grid gives: `4`, `4 4` or `4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeLine(u8, u8);

impl SizeLine {
    pub fn read(line: &str) -> Option<Self> {
        let parts = line.split(|c: char| c.is_whitespace() || "xX×,;\"".contains(c));
        let mut sides = parts.filter(|part| !part.is_empty()).map(|part| {
            let side = part.parse().ok();
            side.filter(|side| (1..100).contains(side))
        });
        let first = sides.next()??;
        let second = sides.next().unwrap_or(Some(first))?;
        sides.next().is_none().then_some(Self(first, second))
    }

    /// Either way round, since programs differ on which side comes first.
    pub fn fits(self, width: usize, height: usize) -> bool {
        let sides = (self.0.into(), self.1.into());
        sides == (width, height) || sides == (height, width)
    }
}

impl fmt::Display for SizeLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.0, self.1)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Alphabet::english().board(text)
    }
}

impl Lexicon {
    /// The words on `board` that `typed` may mean, with the fewest marks added first. It may be in
    /// any case, and a letter with no mark also stands for the same one with a mark.
    pub fn meanings(self, board: &Board, tier: Tier, typed: &str) -> Vec<Found> {
        let Some(alphabet) = self.alphabet() else {
            return Vec::new();
        };
        let is_shown = |&&letter: &&char| board.showing(letter) != 0;
        let shown = alphabet.letters().iter().filter(is_shown);
        let keys = Vec::from_iter(shown.map(|&letter| (unmarked(letter), letter)));
        let typed = alphabet.fold_loosely(typed.trim()).unwrap_or_default();

        // By the number of marks added.
        let mut readings = vec![(0, String::new())];
        for key in typed.chars().take(2 * board.tiles().len() + 1) {
            let marked = keys.iter().filter(|pair| pair.0 == key && pair.1 != key);
            let shorter = readings.clone();
            readings.iter_mut().for_each(|(_, word)| word.push(key));
            for (_, letter) in marked {
                for (marks, word) in &shorter {
                    let place = readings.partition_point(|reading| reading.0 <= marks + 1);
                    readings.insert(place, (marks + 1, format!("{word}{letter}")));
                }
            }
            readings.truncate(MOST_READINGS);
        }
        readings.retain(|(_, word)| self.contains(tier, word));
        let traced = |(_, word): (u8, String)| board.trace(&word).map(|path| Found { word, path });
        readings.into_iter().filter_map(traced).collect()
    }
}

impl Alphabet {
    /// Reads a board in this alphabet, however it was typed or pasted.
    pub fn board(&self, text: &str) -> Result<Board, BoardError> {
        if let Some(board) = notation::bare_square(text).filter(|_| self.is_english()) {
            return Ok(board);
        }
        if text.len() > LONGEST_TEXT {
            return Err(BoardError::TooLong);
        }
        let text = compose(text);
        if text.chars().all(|c| c.is_alphabetic() || c == '/') {
            return notation::read(&text, Some(self));
        }
        let text = without_marks(&text);
        let lines = text.lines().map(str::trim);
        let lines: Vec<_> = lines.filter(|line| !is_trimming(line)).collect();
        let lines = without_title(&lines, self);
        let Some((size, rows)) = lines
            .split_first()
            .and_then(|(first, rows)| Some((SizeLine::read(first)?, rows)))
            .filter(|(_, rows)| !rows.is_empty())
        else {
            return read_rows(lines, self);
        };
        let board = read_rows(rows, self)?;
        let (width, height) = (board.width(), board.height());
        if !size.fits(width.into(), height.into()) {
            return Err(BoardError::WrongSize { width, height });
        }
        Ok(board)
    }
}

/// With plain line ends, and spaces for quotes and brackets.
fn without_marks(text: &str) -> String {
    let text = text
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace("\r\n", "\n");
    // In an array of arrays, the brackets mark the rows and the line ends don't.
    let shown = text.chars().filter(|c| !c.is_whitespace());
    let is_nested = shown.take(2).eq(['[', '[']);
    let plain = text.chars().map(|c| match c {
        ']' if is_nested => '/',
        '\n' | '\r' if is_nested => ' ',
        '\r' | '\u{2028}' => '\n',
        '"' | '\'' | '“' | '”' | '‘' | '’' | '[' | ']' | '(' | ')' => ' ',
        '\u{2500}'..='\u{257f}' => '|',
        _ => c,
    });
    plain.collect()
}

/// A comment, a code fence, or a line of a frame.
fn is_trimming(line: &str) -> bool {
    let is_frame = !line.is_empty() && line.chars().all(|c| "+-=|: ".contains(c));
    is_frame
        || ["#", "// ", "```", "sep="]
            .iter()
            .any(|mark| line.starts_with(mark))
}

fn without_title<'a>(mut lines: &'a [&'a str], alphabet: &Alphabet) -> &'a [&'a str] {
    while let [first, rest @ ..] = lines {
        let name = first.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        // "Board" could be a row, but not above a whole square.
        let is_title = ["board", "grid", "letters", "puzzle"]
            .iter()
            .any(|title| name.eq_ignore_ascii_case(title))
            && (name != *first
                || read_rows(rest, alphabet).is_ok_and(|board| is_large_square(&board)));
        if !(first.is_empty() || first.ends_with(':') || is_title) {
            break;
        }
        lines = rest;
    }
    lines
}

fn is_large_square(board: &Board) -> bool {
    board.width() == board.height() && board.width() > 2
}

fn read_rows(lines: &[&str], alphabet: &Alphabet) -> Result<Board, BoardError> {
    let is_blank = |line: &&str| line.chars().all(|c| c == ';' || notation::is_gap(c));
    let grids = lines.split(is_blank).filter(|grid| grid.len() > 1);
    let rows: Vec<_> = lines
        .iter()
        .filter(|line| !is_blank(line))
        .map(|line| without_cell_marks(line))
        .collect();
    let is_whole = |row: &&String| {
        row.trim_start_matches(ROW_BREAKS).contains(ROW_BREAKS) && !row.ends_with(ROW_BREAKS)
    };
    let board = notation::read(&rows.join("\n"), Some(alphabet));
    // A stray blank line leaves a square whole.
    let is_parted = grids.count() > 1 && !board.as_ref().is_ok_and(is_large_square);
    let is_several = is_parted || rows.iter().filter(is_whole).count() > 1;
    match board {
        Err(BoardError::NotALetter { .. }) => board,
        _ if is_several => Err(BoardError::Several),
        _ => board,
    }
}

/// Between single tiles, `;` and `|` part a table's cells and not the board's rows.
fn without_cell_marks(line: &str) -> String {
    let mut cells = line.split([';', '|']);
    if cells.all(|cell| notation::is_one_tile(cell.trim())) {
        line.replace([';', '|'], " ")
    } else {
        line.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, BoardError> {
        text.parse::<Board>().map(String::from)
    }

    #[test]
    fn trimmings_make_no_difference() {
        for text in [
            "3 2\nQu A B\nC D E",
            "2x3\r\n\r\nquab\r\ncde\r\n",
            "\u{feff}# Mine\nqab\n// next\ncde",
            "Sunday's board:\nqab\ncde",
            "Board 12\n3×2\nqab/cde",
            "Qu;A;B\nC;D;E\n;;",
            "\"Qu\",\"A\",\"B\"\r\"C\",\"D\",\"E\"",
            "“qab/cde”",
            "```text\n| Qu | A | B |\n|---|:-:|---|\n| C | D | E |\n```",
            "┌──┬─┬─┐\n│Qu│A│B│\n├──┼─┼─┤\n│C │D│E│\n└──┴─┴─┘",
            "[Qu][A][B]\n[C][D][E]",
            "[['qu', 'a', 'b'], ['c', 'd', 'e']]",
            "[\n [\n  \"q\",\n  \"a\",\n  \"b\"\n ],\n [\"c\", \"d\", \"e\"]\n]",
            "[\"qab\",\"cde\"]",
            "q,a,b;c,d,e",
            "qab/\ncde",
        ] {
            assert_eq!(read(text).as_deref(), Ok("qab/cde"), "{text:?}");
        }
        assert_eq!(
            read("abcd\nefgh\n\nijkl\nmnop").unwrap(),
            "abcdefghijklmnop"
        );
        assert_eq!(read("a;b;c;d").as_deref(), Ok("abcd"));
    }

    #[test]
    fn a_word_that_could_be_a_title_is_a_row_unless_a_square_follows() {
        let rows = "abcd\nefgh\nijkl";
        assert_eq!(read(&format!("grid\n{rows}")).unwrap(), "gridabcdefghijkl");
        assert_eq!(read("grid\nabcd").unwrap(), "grid/abcd");
        assert_eq!(
            read(&format!("Grid\n{rows}\nmnop")).unwrap(),
            "abcdefghijklmnop"
        );
    }

    #[test]
    fn what_is_not_one_board_says_why() {
        let (width, height) = (2, 2);
        assert_eq!(
            read("4 4\nab\ncd"),
            Err(BoardError::WrongSize { width, height })
        );
        assert_eq!(read("ab/cd\nef/gh"), Err(BoardError::Several));
        assert_eq!(read("ab\ncd\n\nef\ngh"), Err(BoardError::Several));
        assert_eq!(read("44"), Err(BoardError::NotALetter { character: '4' }));
        assert_eq!(read(&"a/".repeat(5001)), Err(BoardError::TooLong));
    }

    #[test]
    fn a_stored_board_takes_no_trimmings() {
        for text in ["2 2\nab\ncd", "# Mine\nabcd", "[abcd]"] {
            assert_eq!(read(text).as_deref(), Ok("abcd"));
            assert!(Board::try_from(text.to_owned()).is_err(), "{text:?}");
        }
    }
}
