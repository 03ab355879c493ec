//! Challenge codes: a game's settings, seed and score, in a form that survives a chat message.
//!
//! `docs/words.md` has the format. The seed stands for the letters, re-rolls included.

use std::{fmt, str::FromStr};

use adjoin_game::Seed;
use adjoin_letters::Weights;
use serde::Serialize;
use ts_rs::TS;

use crate::{Choice, Timing};

const MARK: &str = "ADJ";
/// It also fixes the dealer and the rules at their version 1.
const VERSION: char = '1';
/// Crockford's base 32, which leaves out the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS: usize = 4;
/// More than the longest code has.
const MOST_DIGITS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub choice: Choice,
    pub seed: Seed,
    /// The score to beat.
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum CodeError {
    #[error("there is no challenge code in that text")]
    Missing,
    #[error("the code is mistyped or cut short")]
    Mistyped,
    #[error("the code is from a newer version of Adjoin")]
    TooNew,
}

impl Challenge {
    /// A seed of up to this many bits makes a shorter code.
    pub const SHORT_SEED_BITS: u32 = 40;

    fn write(&self, bits: &mut Writer) {
        match self.choice {
            Choice::Classic {
                size,
                timing,
                shortest,
                weights,
                arranged,
            } => {
                bits.put(0u8, 2).put(arranged, 1);
                bits.put(size.saturating_sub(4), 3)
                    .put(shortest.saturating_sub(2), 2);
                bits.put(timing.minutes().unwrap_or(0), 3);
                bits.put(matches!(timing, Timing::Gaining { .. }), 1);
                match weights {
                    Weights::EQUAL => bits.put(0u8, 2),
                    Weights::ENGLISH => bits.put(1u8, 2),
                    Weights(custom) => custom
                        .iter()
                        .fold(bits.put(2u8, 2), |bits, &weight| bits.put(weight, 3)),
                }
            }
            Choice::BigDice {
                full_list,
                arranged,
            } => bits.put(1u8, 2).put(arranged, 1).put(full_list, 1),
            Choice::WordCube { arranged } => bits.put(2u8, 2).put(arranged, 1),
        };
        bits.put_sized(self.seed.0, Self::SHORT_SEED_BITS, 64);
        let zigzag = (self.score << 1 ^ self.score >> 31).cast_unsigned();
        bits.put_sized(zigzag.into(), 14, 32);
    }

    fn read(bits: &mut Reader<'_>) -> Option<Self> {
        let (rule_set, arranged) = (bits.small(2)?, bits.flag()?);
        let choice = match rule_set {
            0 => Choice::Classic {
                arranged,
                size: bits.small(3)? + 4,
                shortest: bits.small(2)? + 2,
                timing: match (bits.small(3)?, bits.flag()?) {
                    (0, _) => Timing::Untimed,
                    (minutes, false) => Timing::Fixed { minutes },
                    (minutes, true) => Timing::Gaining { minutes },
                },
                weights: match bits.small(2)? {
                    0 => Weights::EQUAL,
                    1 => Weights::ENGLISH,
                    2 => {
                        let mut weights = [0; 26];
                        for weight in &mut weights {
                            *weight = bits.small(3)?;
                        }
                        Weights(weights)
                    }
                    _ => return None,
                },
            },
            1 => Choice::BigDice {
                arranged,
                full_list: bits.flag()?,
            },
            2 => Choice::WordCube { arranged },
            _ => return None,
        };
        choice.rules().ok()?;
        let seed = Seed(bits.sized(Self::SHORT_SEED_BITS, 64)?);
        let zigzag = bits.sized(14, 32)? as u32;
        let score = (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed();
        Some(Self {
            choice,
            seed,
            score,
        })
    }

    /// Reads the code that `text` starts with, after its mark and version.
    fn decode(text: &str) -> Option<Self> {
        let digits: Vec<u8> = text.chars().map_while(digit).take(MOST_DIGITS).collect();
        let mut bits = Reader {
            digits: &digits,
            at: 0,
        };
        let challenge = Self::read(&mut bits)?;
        let (body, rest) = digits.split_at(bits.at.div_ceil(5));
        rest.starts_with(&checksum(body)).then_some(challenge)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bits = Writer::default();
        self.write(&mut bits);
        let check = checksum(&bits.digits);
        write!(f, "{MARK}{VERSION}")?;
        for (index, &digit) in bits.digits.iter().chain(&check).enumerate() {
            let gap = if index % 5 == 0 { "-" } else { "" };
            write!(f, "{gap}{}", char::from(DIGITS[usize::from(digit)]))?;
        }
        Ok(())
    }
}

impl FromStr for Challenge {
    type Err = CodeError;

    /// Finds a code anywhere in `text`, whatever has been done to its case, spacing and dashes.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut plain: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
        plain.make_ascii_uppercase();

        let mut error = CodeError::Missing;
        for (at, _) in plain.match_indices(MARK) {
            let mut rest = plain[at + MARK.len()..].chars();
            match rest.next() {
                Some(VERSION | 'I' | 'L') => match Self::decode(rest.as_str()) {
                    Some(challenge) => return Ok(challenge),
                    None => error = CodeError::Mistyped,
                },
                Some('2'..='9') if error == CodeError::Missing => error = CodeError::TooNew,
                _ => {}
            }
        }
        Err(error)
    }
}

fn digit(character: char) -> Option<u8> {
    let meant = match character {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let position = DIGITS.iter().position(|&digit| char::from(digit) == meant);
    position.map(|position| position as u8)
}

fn checksum(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISCSI);
    let sum = CRC.checksum(digits);
    std::array::from_fn(|index| (sum >> (5 * index) & 31) as u8)
}

/// Packs fields into five-bit digits, high bits first.
#[derive(Default)]
struct Writer {
    digits: Vec<u8>,
    at: usize,
}

impl Writer {
    fn put(&mut self, value: impl Into<u64>, width: u32) -> &mut Self {
        let value = value.into();
        for bit in (0..width).rev() {
            self.digits.resize(self.at / 5 + 1, 0);
            self.digits[self.at / 5] |= ((value >> bit & 1) as u8) << (4 - self.at % 5);
            self.at += 1;
        }
        self
    }

    /// A flag for which width follows, then the value.
    fn put_sized(&mut self, value: u64, short: u32, long: u32) {
        let is_long = value >> short != 0;
        self.put(is_long, 1)
            .put(value, if is_long { long } else { short });
    }
}

struct Reader<'a> {
    digits: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn take(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| {
            let bit = self.digits.get(self.at / 5)? >> (4 - self.at % 5) & 1;
            self.at += 1;
            Some(value << 1 | u64::from(bit))
        })
    }

    fn small(&mut self, width: u32) -> Option<u8> {
        self.take(width).map(|value| value as u8)
    }

    fn flag(&mut self) -> Option<bool> {
        self.take(1).map(|bit| bit == 1)
    }

    fn sized(&mut self, short: u32, long: u32) -> Option<u64> {
        let is_long = self.flag()?;
        self.take(if is_long { long } else { short })
    }
}
