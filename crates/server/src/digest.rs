use serde::{Deserialize, Serialize};

/// The SHA-256 of something that must be recognised but not kept, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(text: &str) -> Self {
        let hash = ring::digest::digest(&ring::digest::SHA256, text.as_bytes());
        Self(data_encoding::HEXLOWER.encode(hash.as_ref()))
    }
}
