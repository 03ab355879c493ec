//! A board as text: how it is printed and stored.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Alphabet,
    alphabet::is_letter,
    board::{Board, LONGEST_SIDE, MOST_TILES, PLAIN_Q},
    length,
};

/// Why some text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoardError {
    #[error("the board has no letters")]
    Empty,
    #[error("{character:?} is not a letter of the alphabet")]
    NotALetter { character: char },
    #[error("{tiles} tiles don't make a square; for a rectangle, put / between the rows")]
    NotSquare { tiles: u32 },
    /// `row` counts from 1.
    #[error("row {row} has {found} tiles, but the first has {expected}")]
    UnevenRows { row: u32, found: u32, expected: u32 },
    #[error("the board is {width}×{height}, and the largest is 8×8")]
    TooBig { width: u32, height: u32 },
    /// With the size that the letters have.
    #[error("the letters make {width}×{height}, which is not the size above them")]
    WrongSize { width: u8, height: u8 },
    #[error("this is more than one board")]
    Several,
    #[error("this is far too long to be a board")]
    TooLong,
}

pub(crate) const ROW_BREAKS: [char; 5] = ['/', '\n', '\r', ';', '|'];

pub(crate) fn is_gap(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

/// Whether a u that follows a q belongs to its tile.
#[derive(Clone, Copy)]
enum Reading {
    OneTileALetter,
    /// Only when written "Qu", as the game shows it.
    QuAsShown,
    QuInAnyCase,
}

/// Reads letters, and the marks that part tiles and rows. With no alphabet, any letter will do.
pub(crate) fn read(text: &str, alphabet: Option<&Alphabet>) -> Result<Board, BoardError> {
    let tile = |character: char| match alphabet {
        _ if is_gap(character) || ROW_BREAKS.contains(&character) => Ok(character),
        Some(alphabet) => tile_in(alphabet, character).ok_or(character),
        None if character.is_ascii_alphabetic() || is_letter(character) => Ok(character),
        None => Err(character),
    };
    let text: Result<String, char> = text.trim_matches(is_gap).chars().map(tile).collect();
    let text = &text.map_err(|character| BoardError::NotALetter { character })?;
    // "qu" may be one tile or two, so the board's shape settles it.
    let rows = rows(text);
    let read = |reading| match &rows {
        Some(rows) => rectangle(rows, reading),
        None => square(text, reading),
    };
    read(Reading::QuAsShown).or_else(|error| {
        read(Reading::QuInAnyCase)
            .or_else(|_| read(Reading::OneTileALetter))
            .map_err(|_| error)
    })
}

/// The one tile that `character` folds to. Q and U keep their case, which helps to tell Qu.
fn tile_in(alphabet: &Alphabet, character: char) -> Option<char> {
    if character.is_ascii_lowercase() && alphabet.code(character).is_some() {
        return Some(alphabet.tile(character));
    }
    let character = if character == PLAIN_Q && !alphabet.has_qu() {
        'q'
    } else {
        character
    };
    let folded = alphabet.fold(character.encode_utf8(&mut [0; 4]))?;
    let tile = alphabet.tile(folded.parse().ok()?);
    let is_capital = matches!((character, tile), ('Q', 'q') | ('U', 'u'));
    Some(if is_capital { character } else { tile })
}

/// A square of a to z, as it is displayed. Reading it the long way would take as long as scoring it.
pub(crate) fn bare_square(text: &str) -> Option<Board> {
    let side = text.len().isqrt();
    let is_square = (1..=MOST_TILES).contains(&text.len()) && side * side == text.len();
    let fits = is_square && text.bytes().all(|byte| byte.is_ascii_lowercase());
    fits.then(|| Board::new(side, text.as_bytes()))
}

/// The rows, if the text marks them.
fn rows(text: &str) -> Option<Vec<&str>> {
    let split = |at: fn(char) -> bool| -> Vec<&str> {
        let has_letters = |part: &&str| part.contains(char::is_alphabetic);
        text.split(at).filter(has_letters).collect()
    };
    if text.contains(ROW_BREAKS) {
        return Some(split(|c| ROW_BREAKS.contains(&c)));
    }
    if !text.contains(is_gap) {
        return None;
    }
    let groups = split(is_gap);
    if !groups.iter().all(|group| is_one_tile(group)) {
        return Some(groups);
    }
    // "a b, c d" and "a,b c,d": the rarer mark parts the rows.
    [split(|c| c == ','), split(char::is_whitespace)]
        .into_iter()
        .filter(|rows| 1 < rows.len() && rows.len() < groups.len())
        .min_by_key(Vec::len)
}

pub(crate) fn is_one_tile(group: &str) -> bool {
    length(group) <= 1 || group.eq_ignore_ascii_case("qu")
}

fn tiles(text: &str, reading: Reading) -> Vec<char> {
    let spaced = text.trim_matches(is_gap).contains(is_gap) && text.split(is_gap).all(is_one_tile);
    let mut tiles = Vec::with_capacity(text.len());
    let mut before = ' ';
    for character in text.chars() {
        let ends_qu = matches!((before, character), ('q' | 'Q', 'u' | 'U'))
            && match reading {
                _ if spaced => true,
                Reading::OneTileALetter => false,
                Reading::QuAsShown => (before, character) == ('Q', 'u'),
                Reading::QuInAnyCase => true,
            };
        if character.is_alphabetic() && !ends_qu {
            tiles.push(character.to_ascii_lowercase());
        }
        before = character;
    }
    tiles
}

fn square(text: &str, reading: Reading) -> Result<Board, BoardError> {
    let tiles = tiles(text, reading);
    let side = tiles.len().isqrt();
    if side * side != tiles.len() {
        let tiles = tiles.len() as u32;
        return Err(BoardError::NotSquare { tiles });
    }
    fit(side, &tiles)
}

fn rectangle(rows: &[&str], reading: Reading) -> Result<Board, BoardError> {
    let rows: Vec<_> = rows.iter().map(|row| tiles(row, reading)).collect();
    let width = rows.first().map_or(0, Vec::len);
    match rows.iter().position(|row| row.len() != width) {
        Some(odd) => Err(BoardError::UnevenRows {
            row: odd as u32 + 1,
            found: rows[odd].len() as u32,
            expected: width as u32,
        }),
        None => fit(width, &rows.concat()),
    }
}

fn fit(width: usize, tiles: &[char]) -> Result<Board, BoardError> {
    let height = tiles.len().checked_div(width).ok_or(BoardError::Empty)?;
    if width.max(height) > LONGEST_SIDE {
        let (width, height) = (width as u32, height as u32);
        return Err(BoardError::TooBig { width, height });
    }
    Ok(Board::new(width, tiles))
}

/// `{:#}` writes a Q alone as `q`, for a reader who knows the language.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.width(), self.height());
        let mut text = String::with_capacity(self.tiles().len() + LONGEST_SIDE);
        for (count, letter) in (1..).zip(self.written()) {
            text.push(if letter == PLAIN_Q && f.alternate() {
                'q'
            } else {
                letter
            });
            // A lone row keeps its slash, or four letters would read back as 2×2.
            if width != height && count % width == 0 && (count < width * height || height == 1) {
                text.push('/');
            }
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        bare_square(&text).map_or_else(|| read(&text, None), Ok)
    }
}

#[cfg(test)]
mod tests {
    use adjoin_game::{Rng, Seed};

    use super::*;

    fn read(text: &str) -> Result<String, BoardError> {
        text.parse::<Board>().map(String::from)
    }

    #[test]
    fn a_board_is_read_however_people_write_it() {
        for text in [
            "qabcdefgh",
            "quabcdefgh",
            "QuABCDEFGH",
            " QAB/CDE/FGH/ ",
            "quab cde fgh",
            "qab, cde, fgh",
            "qu a b c d e f g h",
            "Qu,A,B,C,D,E,F,G,H,",
            "q a b / c d e / f g h",
            "q a b, c d e, f g h",
            "q,a,b c,d,e f,g,h",
            "QU\tA\tB\r\nC\tD\tE\r\n\r\nF\tG\tH\r\n",
        ] {
            assert_eq!(read(text).as_deref(), Ok("qabcdefgh"), "{text:?}");
        }
    }

    #[test]
    fn a_u_after_a_q_is_its_own_tile_when_the_shape_needs_it() {
        for text in ["quit", "QUIT", "Quit", "qu/it", "qu it", "q u i t", "QuUIT"] {
            assert_eq!(read(text).as_deref(), Ok("quit"), "{text:?}");
        }
    }

    #[test]
    fn every_rectangle_reads_back_as_it_is_written() {
        let mut rng = Rng::new(Seed(1), [0; 3]);
        for _ in 0..5000 {
            let (width, height) = (1 + rng.index(8), 1 + rng.index(8));
            let tiles: Vec<_> = (0..width * height)
                .map(|_| ['q', 'u', 'я', PLAIN_Q][rng.index(4)])
                .collect();
            let board = Board::new(width, &tiles);
            let json = serde_json::to_string(&board).unwrap();
            assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
        }
    }

    #[test]
    fn a_bad_board_says_what_is_wrong() {
        assert_eq!(read(" "), Err(BoardError::Empty));
        assert_eq!(read("//"), Err(BoardError::Empty));
        assert_eq!(read("abcé"), Err(BoardError::NotALetter { character: 'é' }));
        assert_eq!(read("abcde"), Err(BoardError::NotSquare { tiles: 5 }));
        assert_eq!(
            read("abc/def/gh"),
            Err(BoardError::UnevenRows {
                row: 3,
                found: 2,
                expected: 3
            })
        );
        assert_eq!(
            read(&"a".repeat(81)),
            Err(BoardError::TooBig {
                width: 9,
                height: 9
            })
        );
        assert_eq!(
            read("abcdefghi/abcdefghi"),
            Err(BoardError::TooBig {
                width: 9,
                height: 2
            })
        );
    }
}
