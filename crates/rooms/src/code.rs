use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// No vowels, so that a code spells nothing, and none of 0, 1 and L, which are misread.
const ALPHABET: &[u8; 27] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const LENGTH: usize = 6;

/// What a room is known by. Reading one ignores case, spaces and hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; LENGTH]);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a room's code")]
pub struct NotACode;

impl Code {
    pub(crate) fn from_random(mut bits: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self([(); LENGTH].map(|()| {
            let digit = bits % base;
            bits /= base;
            ALPHABET[digit as usize]
        }))
    }
}

impl FromStr for Code {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        let typed = text.bytes().filter(|byte| !b" -".contains(byte));
        let typed = Vec::from_iter(typed.map(|byte| byte.to_ascii_uppercase()));
        let code: [u8; LENGTH] = typed.try_into().map_err(|_| NotACode)?;
        let is_code = code.iter().all(|byte| ALPHABET.contains(byte));
        is_code.then_some(Self(code)).ok_or(NotACode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_it_is_typed() {
        for bits in [0, 26, 27, 1 << 40, u64::MAX] {
            let code = Code::from_random(bits);
            assert_eq!(code.to_string().parse(), Ok(code));
        }
        assert_eq!("k7m-2q x".parse::<Code>().unwrap().to_string(), "K7M2QX");
        for wrong in ["", "K7M2Q", "K7M2QXX", "K7M2Q0", "K7M2É", "new", "boards"] {
            assert_eq!(wrong.parse::<Code>(), Err(NotACode), "{wrong}");
        }
    }
}
