//! A code that carries a short word list and one board, so that whoever gets it needs nothing else.
//!
//! `docs/own-lists.md` has the format. It names no dealer and no pack, so it outlives both.

use std::{fmt, str::FromStr};

use adjoin_game::base32::{self, Reader, Writer};
use adjoin_letters::{Board, Language};

use crate::{CodeError, challenge::CRC};

const MARK: &str = "ADJW";
const VERSION: u8 = 1;
const CHECK_BITS: u32 = 20;
const SYMBOL_BITS: u32 = 6;
const CHARACTER_BITS: u32 = 21;
/// Symbols below this are characters, counted from the code's lowest letter.
const WHOLE_CHARACTER: u32 = 61;
const NEXT_TEXT: u32 = 62;
const END: u32 = 63;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListCode {
    pub language: Language,
    pub name: String,
    pub board: Board,
    /// In their true spellings.
    pub words: Vec<String>,
}

impl ListCode {
    /// In characters. A link with so long a code still fits a QR code.
    pub const LONGEST: usize = 2000;

    fn write(&self, bits: &mut Writer) {
        let board = self.board.to_string();
        let lowest = board.chars().filter(|c| c.is_alphabetic()).min();
        // The start of its row of Unicode's chart, which is below the alphabet's first letter.
        let base = lowest.map_or(0, u32::from) & !15;
        bits.put(VERSION, 5)
            .put(self.language.to_bits(), Language::BITS)
            .put(base, 16);
        for text in [&board, &self.name].into_iter().chain(&self.words) {
            for character in text.chars().map(u32::from) {
                match character.checked_sub(base) {
                    Some(symbol @ ..WHOLE_CHARACTER) => bits.put(symbol, SYMBOL_BITS),
                    _ => bits
                        .put(WHOLE_CHARACTER, SYMBOL_BITS)
                        .put(character, CHARACTER_BITS),
                };
            }
            bits.put(NEXT_TEXT, SYMBOL_BITS);
        }
        bits.put(END, SYMBOL_BITS);
    }

    /// From after the version.
    fn read(mut bits: Reader<'_>) -> Option<Self> {
        let language = Language::from_bits(bits.take(Language::BITS)?)?;
        let base: u32 = bits.take(16)?;
        let (mut texts, mut text) = (Vec::new(), String::new());
        loop {
            match bits.take(SYMBOL_BITS)? {
                END => break,
                NEXT_TEXT => texts.push(std::mem::take(&mut text)),
                WHOLE_CHARACTER => text.push(char::from_u32(bits.take(CHARACTER_BITS)?)?),
                symbol => text.push(char::from_u32(base + symbol)?),
            }
        }
        let (body, rest) = bits.split();
        if Reader::new(rest).take(CHECK_BITS) != Some(checksum(body)) {
            return None;
        }
        let mut texts = texts.into_iter();
        Some(Self {
            language,
            board: texts.next()?.try_into().ok()?,
            name: texts.next()?,
            words: texts.collect(),
        })
    }
}

fn checksum(digits: &[u8]) -> u32 {
    CRC.checksum(digits) % (1 << CHECK_BITS)
}

impl fmt::Display for ListCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut body, mut check) = (Writer::default(), Writer::default());
        self.write(&mut body);
        check.put(checksum(body.digits()), CHECK_BITS);
        let digits = [body.digits(), check.digits()].concat();
        write!(f, "{MARK}-{}", base32::text(&digits, 20))
    }
}

impl FromStr for ListCode {
    type Err = CodeError;

    /// Finds the code in `text`, whatever has been done to its case, spacing and dashes.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut plain: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
        plain.make_ascii_uppercase();
        let (_, code) = plain.split_once(MARK).ok_or(CodeError::Missing)?;
        let digits = Vec::from_iter(code.chars().map_while(base32::digit).take(Self::LONGEST));
        let mut bits = Reader::new(&digits);
        match bits.take(5) {
            Some(VERSION) => Self::read(bits).ok_or(CodeError::Mistyped),
            Some(2..=9) => Err(CodeError::TooNew),
            _ => Err(CodeError::Mistyped),
        }
    }
}
