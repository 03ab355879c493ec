//! Challenge codes: a game's settings, seed and score, in a form that survives a chat message.
//!
//! `docs/words.md` has the format. The seed stands for the letters, re-rolls included.

use std::{fmt, str::FromStr};

use adjoin_game::{
    Seed,
    base32::{self, Reader, Writer},
};
use adjoin_letters::{HuntSize, Lexicon, PackId, Weights};
use serde::Serialize;
use ts_rs::TS;

use crate::{Choice, Timing, version::RulesVersion};

const MARK: &str = "ADJ";
pub(crate) static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISCSI);
const CHECK_DIGITS: usize = 4;
/// More than the longest code has.
const MOST_DIGITS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub choice: Choice,
    pub lexicon: Lexicon,
    pub seed: Seed,
    /// The score to beat.
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "camelCase")]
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

    fn write(&self, version: RulesVersion, bits: &mut Writer) {
        if let Some(pack) = self.lexicon.pack() {
            bits.put(pack.to_bits(), PackId::BITS);
        } else if version != RulesVersion::V1 {
            bits.put(self.lexicon.version(), 3);
        }
        let width = rule_set_bits(version);
        match self.choice {
            Choice::Classic {
                size,
                timing,
                shortest,
                weights,
                arranged,
            } => {
                bits.put(0u8, width).put(arranged, 1);
                bits.put(size.saturating_sub(4), 3)
                    .put(shortest.saturating_sub(2), 2);
                bits.put(timing.minutes().unwrap_or(0), 3);
                bits.put(matches!(timing, Timing::Gaining { .. }), 1);
                match weights {
                    _ if version == RulesVersion::V3 => &mut *bits,
                    Weights::EQUAL => bits.put(0u8, 2),
                    Weights::ENGLISH => bits.put(1u8, 2),
                    custom => custom
                        .steps()
                        .iter()
                        .fold(bits.put(2u8, 2), |bits, &weight| bits.put(weight, 3)),
                }
            }
            Choice::BigDice {
                full_list,
                arranged,
            } => bits.put(1u8, width).put(arranged, 1).put(full_list, 1),
            Choice::WordCube { arranged } => bits.put(2u8, width).put(arranged, 1),
            Choice::Hunt { size } => bits.put(3u8, width).put(size as u8, 2),
            Choice::Rush => bits.put(4u8, width),
        };
        put_sized(bits, self.seed.0, Self::SHORT_SEED_BITS, 64);
        let zigzag = (self.score << 1 ^ self.score >> 31).cast_unsigned();
        put_sized(bits, zigzag.into(), 14, 32);
    }

    fn read(version: RulesVersion, bits: &mut Reader<'_>) -> Option<Self> {
        let lexicon = match version {
            RulesVersion::V1 => Lexicon::English1,
            RulesVersion::V2 => Lexicon::english(bits.take(3)?)?,
            RulesVersion::V3 => Lexicon::Pack(PackId::from_bits(bits.take(PackId::BITS)?)?),
        };
        let choice = match bits.take::<u8>(rule_set_bits(version))? {
            0 => Choice::Classic {
                arranged: bits.flag()?,
                size: bits.take::<u8>(3)? + 4,
                shortest: bits.take::<u8>(2)? + 2,
                timing: match (bits.take::<u8>(3)?, bits.flag()?) {
                    (0, _) => Timing::Untimed,
                    (minutes, false) => Timing::Fixed { minutes },
                    (minutes, true) => Timing::Gaining { minutes },
                },
                weights: match version {
                    RulesVersion::V1 | RulesVersion::V2 => take_weights(bits)?,
                    RulesVersion::V3 => Weights::ENGLISH,
                },
            },
            1 => Choice::BigDice {
                arranged: bits.flag()?,
                full_list: bits.flag()?,
            },
            2 => Choice::WordCube {
                arranged: bits.flag()?,
            },
            3 if version != RulesVersion::V1 => Choice::Hunt {
                size: *HuntSize::ALL.get(bits.take::<usize>(2)?)?,
            },
            4 => Choice::Rush,
            _ => return None,
        };
        choice.rules(lexicon).ok()?;
        let seed = Seed(take_sized(bits, Self::SHORT_SEED_BITS, 64)?);
        let zigzag = take_sized(bits, 14, 32)? as u32;
        let score = (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed();
        Some(Self {
            choice,
            lexicon,
            seed,
            score,
        })
    }

    /// Reads the code that `text` starts with, after its mark and version.
    fn decode(version: RulesVersion, text: &str) -> Option<Self> {
        let digits: Vec<u8> = text
            .chars()
            .map_while(base32::digit)
            .take(MOST_DIGITS)
            .collect();
        let mut bits = Reader::new(&digits);
        let challenge = Self::read(version, &mut bits)?;
        let (body, rest) = bits.split();
        rest.starts_with(&checksum(version, body))
            .then_some(challenge)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bits = Writer::default();
        let version = RulesVersion::for_choice(self.choice, self.lexicon);
        self.write(version, &mut bits);
        let digits = [bits.digits(), &checksum(version, bits.digits())].concat();
        write!(f, "{MARK}{}-{}", version.number(), base32::text(&digits, 5))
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
            let version = match rest.next() {
                Some('1' | 'I' | 'L') => RulesVersion::V1,
                Some('2') => RulesVersion::V2,
                Some('3') => RulesVersion::V3,
                Some('4'..='9') if error == CodeError::Missing => {
                    error = CodeError::TooNew;
                    continue;
                }
                _ => continue,
            };
            match Self::decode(version, rest.as_str()) {
                Some(challenge) => return Ok(challenge),
                None => error = CodeError::Mistyped,
            }
        }
        Err(error)
    }
}

fn rule_set_bits(version: RulesVersion) -> u32 {
    match version {
        RulesVersion::V1 => 2,
        RulesVersion::V2 | RulesVersion::V3 => 3,
    }
}

fn take_weights(bits: &mut Reader<'_>) -> Option<Weights> {
    match bits.take::<u8>(2)? {
        0 => Some(Weights::EQUAL),
        1 => Some(Weights::ENGLISH),
        2 => {
            let mut steps = [0; 26];
            for step in &mut steps {
                *step = bits.take::<u8>(3)?;
            }
            Weights::new(&steps)
        }
        _ => None,
    }
}

fn checksum(version: RulesVersion, digits: &[u8]) -> [u8; CHECK_DIGITS] {
    // So that a mistyped version is caught too.
    let sum = CRC.checksum(digits) ^ (version.number() - 1);
    std::array::from_fn(|index| (sum >> (5 * index) & 31) as u8)
}

/// A flag for which width follows, then the value.
fn put_sized(bits: &mut Writer, value: u64, short: u32, long: u32) {
    let is_long = value >> short != 0;
    bits.put(is_long, 1)
        .put(value, if is_long { long } else { short });
}

fn take_sized(bits: &mut Reader<'_>, short: u32, long: u32) -> Option<u64> {
    let is_long = bits.flag()?;
    bits.take(if is_long { long } else { short })
}
