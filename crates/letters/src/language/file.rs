//! A pack's file. Nothing in it is compressed, so it takes no more room open than shut.
//!
//! ```text
//! "ADJPACK", and the format's version   8 bytes
//! SHA-256 of all that follows           32 bytes
//! the header's length                   4 bytes, low one first
//! the header                            JSON
//! the automaton's states
//! ```

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{About, BadPack, LanguagePack, List};
use crate::Alphabet;

const MARK: &[u8] = b"ADJPACK";
const VERSION: u8 = 1;
const LONGEST_HEADER: usize = 1 << 18;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub about: About,
    pub alphabet: Alphabet,
    /// Of 10,000 tiles in its common words, how many show each letter.
    pub shares: Vec<u16>,
    /// The characters of its true spellings.
    pub symbols: String,
    /// Where each [`List`] starts.
    pub roots: [u32; List::COUNT],
    pub notices: String,
}

pub(super) struct Parts<'a> {
    pub digest: &'a [u8; 32],
    pub header: Header,
    pub states: &'a [u8],
}

pub(super) fn write(header: &Header, states: &[u8]) -> Result<Vec<u8>, BadPack> {
    let header = serde_json::to_vec(header).map_err(|_| BadPack::Damaged)?;
    let length = (header.len() as u32).to_le_bytes();
    let mut file = [MARK, &[VERSION], &[0; 32], &length, &header, states].concat();
    let (digest, rest) = file[MARK.len() + 1..].split_at_mut(32);
    digest.copy_from_slice(&Sha256::digest(rest));
    Ok(file)
}

pub(super) fn read(file: &[u8]) -> Result<Parts<'_>, BadPack> {
    let rest = file.strip_prefix(MARK).ok_or(BadPack::NotAPack)?;
    if file.len() > LanguagePack::MOST_BYTES {
        return Err(BadPack::TooBig);
    }
    let rest = match rest.split_first() {
        Some((&VERSION, rest)) => rest,
        Some((&version, _)) if version > VERSION => return Err(BadPack::TooNew),
        _ => return Err(BadPack::Damaged),
    };
    let (digest, rest) = rest.split_first_chunk().ok_or(BadPack::Damaged)?;
    if Sha256::digest(rest)[..] != digest[..] {
        return Err(BadPack::Damaged);
    }
    let (length, rest) = rest.split_first_chunk().ok_or(BadPack::Damaged)?;
    let length = u32::from_le_bytes(*length) as usize;
    if length > LONGEST_HEADER {
        return Err(BadPack::TooBig);
    }
    let (header, states) = rest.split_at_checked(length).ok_or(BadPack::Damaged)?;
    let header = str::from_utf8(header).map_err(|_| BadPack::Damaged)?;
    Ok(Parts {
        digest,
        header: serde_json::from_str(header).map_err(|_| BadPack::Damaged)?,
        states,
    })
}
