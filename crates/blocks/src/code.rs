//! Codes: 60 bits as twelve of Crockford's base-32 digits, like `1000-0004-0TM4`.
//!
//! From the top: format (2 bits), mode (4), seed (32), attempt (10), check (12). A puzzle's mode is
//! its size (2) and colours (2). For Adventure, the level takes the seed's place.

use std::{fmt, str::FromStr};

use adjoin_game::{
    Opening,
    base32::{self, Reader, Writer},
};

use crate::{
    Blocks, BlocksError, Setup,
    deal::ATTEMPTS,
    setup::{PUZZLE_COLOURS, PUZZLE_SIZES},
};

const LENGTH: usize = 12;
/// Modes after the puzzles' three sizes.
const ADVENTURE: u64 = 12;
const ENDLESS: u64 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub setup: Setup,
    pub seed: u32,
    /// Only a puzzle's code names one.
    pub attempt: u32,
}

impl Code {
    pub fn of(opening: &Opening<Blocks>) -> Option<Self> {
        let setup = opening.setup.setup.checked().ok()?;
        let attempt = match setup {
            Setup::Puzzle { .. } => opening.board.attempt,
            Setup::Adventure { .. } | Setup::Endless => 0,
            Setup::Levels | Setup::Tutorial | Setup::Daily { .. } => return None,
        };
        let seed = opening.seed.0.try_into().ok()?;
        (attempt < ATTEMPTS).then_some(Self {
            setup,
            seed,
            attempt,
        })
    }
}

/// CRC-12, which catches any one wrong digit and any two neighbours swapped.
fn check(body: u64) -> u16 {
    const CRC: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::Algorithm {
        init: 0xfff,
        check: 0x37c,
        ..crc::CRC_12_DECT
    });
    CRC.checksum(&body.to_be_bytes()[2..])
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |choices: [u8; 3], chosen| choices.partition_point(|&c| c < chosen) as u64;
        let (mode, seed) = match self.setup {
            Setup::Puzzle { size, colours } => (
                place(PUZZLE_SIZES, size) << 2 | place(PUZZLE_COLOURS, colours),
                self.seed,
            ),
            Setup::Adventure { level } => (ADVENTURE, level),
            _ => (ENDLESS, self.seed),
        };
        let body = mode << 42 | u64::from(seed) << 10 | u64::from(self.attempt);
        let mut bits = Writer::default();
        bits.put(body, 48).put(check(body), 12);
        f.write_str(&base32::text(bits.digits(), 4))
    }
}

/// Case, spaces and dashes make no difference, nor does writing O for 0, or I or L for 1.
impl FromStr for Code {
    type Err = BlocksError;

    fn from_str(text: &str) -> Result<Self, BlocksError> {
        let typed = text.chars().filter(|c| c.is_alphanumeric());
        let digits: Option<Vec<_>> = typed.map(base32::digit).take(LENGTH + 1).collect();
        let digits = digits.filter(|digits| digits.len() == LENGTH);
        let mut bits = Reader::new(digits.as_ref().ok_or(BlocksError::BadCode)?);
        let body = bits
            .take(48)
            .filter(|&body| bits.take(12) == Some(check(body)));
        let body = body.ok_or(BlocksError::BadCode)?;
        let (mode, seed, attempt) = (body >> 42, (body >> 10) as u32, body as u32 & 0x3ff);
        let size = PUZZLE_SIZES.get(mode as usize / 4);
        let (setup, seed) = match (mode, size.zip(PUZZLE_COLOURS.get(mode as usize % 4))) {
            (_, Some((&size, &colours))) => (Setup::Puzzle { size, colours }, seed),
            (ADVENTURE, _) if attempt == 0 => (Setup::Adventure { level: seed }, 0),
            (ENDLESS, _) if attempt == 0 => (Setup::Endless, seed),
            _ => return Err(BlocksError::NewerCode),
        };
        let setup = setup.checked().map_err(|_| BlocksError::NewerCode)?;
        Ok(Self {
            setup,
            seed,
            attempt,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_never_change() {
        for (text, size, colours, seed, attempt) in [
            ("0000-0000-03XC", 5, 3, 0x0, 0),
            ("2H4D-2PF0-4QDG", 10, 4, 0x12345678, 37),
            ("5FZZ-ZZZZ-ZYSJ", 15, 5, 0xffffffff, 1023),
        ] {
            let code = Code {
                setup: Setup::Puzzle { size, colours },
                seed,
                attempt,
            };
            assert_eq!((&*code.to_string(), text.parse()), (text, Ok(code)));
        }
        assert_eq!(
            "8000-0000-01WG".parse::<Code>(),
            Err(BlocksError::NewerCode)
        );
    }
}
