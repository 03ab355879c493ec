//! Text files as people save them: any line ends, a byte-order mark, UTF-16, stray spaces.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;

pub struct TextFile {
    name: String,
    text: String,
}

/// A line without the spaces around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: &'a str,
}

impl TextFile {
    /// Reads a file, or standard input if `path` is `-`.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let (name, bytes) = if path == Path::new("-") {
            let mut bytes = Vec::new();
            let read = io::stdin().read_to_end(&mut bytes);
            ("standard input".to_owned(), read.map(|_| bytes))
        } else {
            (path.display().to_string(), fs::read(path))
        };
        let bytes = bytes.with_context(|| format!("can't read {name}"))?;
        let text = decode(bytes).with_context(|| format!("{name} is not a text file"))?;
        Ok(Self { name, text })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The lines that aren't blank. A gap in their numbers shows where blank ones stood.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (1..)
            .zip(self.text.lines().map(str::trim))
            .filter(|(_, text)| !text.is_empty())
            .map(|(number, text)| Line { number, text })
    }

    /// Names a line, as the context of an error: "boards.txt, line 3".
    pub fn place(&self, number: usize) -> String {
        format!("{}, line {number}", self.name())
    }
}

/// The text with plain line ends, or `None` if it is binary.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(&bytes, u16::from_be_bytes)?,
        // What isn't UTF-8 is most likely Windows' Western encoding, of which Latin-1 has the letters.
        _ => String::from_utf8(bytes).unwrap_or_else(|error| {
            error
                .as_bytes()
                .iter()
                .map(|&byte| char::from(byte))
                .collect()
        }),
    };
    if text.contains('\0') {
        return None;
    }
    // Byte-order marks (joined files have several), zero-width spaces and DOS's end of file.
    let text = text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            "café\n\ntea".into(),
            "\u{feff} café\t\r\n \r\ntea\u{a0}\r\n\u{1a}".into(),
            "café\r\rtea\r".into(),
            b"caf\xe9\n\ntea\n".into(),
            wide("\u{feff}café\r\n\r\ntea", u16::to_le_bytes),
            wide("\u{feff}café\n\ntea", u16::to_be_bytes),
            wide("café\n\ntea", u16::to_le_bytes),
            wide("café\n\ntea", u16::to_be_bytes),
        ] {
            let (name, text) = (String::new(), decode(bytes).unwrap());
            let file = TextFile { name, text };
            let lines: Vec<_> = file.lines().map(|line| (line.number, line.text)).collect();
            assert_eq!(lines, [(1, "café"), (3, "tea")]);
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert_eq!(decode(b"PK\x03\x04\x14\0\0\0".into()), None);
    }
}
