//! Text files, a line at a time, without what is only there for people: blank lines, comments and
//! frames.

pub mod json;
pub mod table;
pub mod text;

use std::{
    collections::VecDeque,
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    mem::take,
    path::Path,
};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytes;
use indicatif::ProgressBar;

use crate::output;

/// In bytes, for a line or a JSON value. The full word list as JSON takes a fifth of it.
const LONGEST_LINE: usize = 16_000_000;
/// Looking ahead stops at this many bytes, or at ten times the lines that were wanted.
const MOST_AHEAD: usize = 1_000_000;
const NOT_TEXT: &str = "this is not text: it has a NUL byte, as a spreadsheet, an archive and \
                        UTF-16 with no byte-order mark do; save it as text or CSV in UTF-8";

pub struct Input {
    name: String,
    reader: Box<dyn BufRead>,
    progress: ProgressBar,
    /// Of the last line read.
    number: usize,
    ahead: VecDeque<Line>,
}

/// A line without the spaces around it.
#[derive(Clone, Default)]
pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: String,
    /// Whether a blank line, a comment or a rule stood before it.
    pub after_gap: bool,
    /// The tabs before it, which in a table are empty cells.
    pub tabs: usize,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// A file, or standard input if `path` is `-`, with its size if it has one.
pub fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if is_stdin(path) {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

impl Input {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        Self::open_with_progress(path, false)
    }

    /// `has_bar` asks for a bar that shows how much has been read, if the size is known.
    pub fn open_with_progress(path: &Path, has_bar: bool) -> anyhow::Result<Self> {
        let name = if is_stdin(path) {
            "standard input".to_owned()
        } else {
            path.display().to_string()
        };
        let (bytes, size) = open(path).with_context(|| format!("can't read {name}"))?;
        let progress = match size {
            Some(size) if has_bar => output::progress(size, "bytes"),
            _ => ProgressBar::hidden(),
        };
        Ok(Self::new(name, bytes, progress))
    }

    fn new(name: String, bytes: impl Read + 'static, progress: ProgressBar) -> Self {
        let text = DecodeReaderBytes::new(progress.wrap_read(bytes));
        Self {
            name,
            reader: Box::new(BufReader::with_capacity(1 << 16, text)),
            progress,
            number: 1,
            ahead: VecDeque::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn progress(&self) -> &ProgressBar {
        &self.progress
    }

    /// Names a line, as the context of an error: "boards.txt, line 3".
    pub fn place(&self, number: usize) -> String {
        format!("{}, line {number}", self.name)
    }

    /// Tells the user something about a line.
    pub fn note(&self, number: usize, message: impl Display) {
        let place = self.place(number);
        self.progress
            .suspend(|| output::note(format_args!("{place}: {message}")));
    }

    /// The next line that says something.
    pub fn line(&mut self) -> anyhow::Result<Option<Line>> {
        let mut after_gap = false;
        while let Some(line) = self.any_line()? {
            after_gap |= line.after_gap || text::is_gap(&line.text);
            if says_something(&line) {
                return Ok(Some(Line { after_gap, ..line }));
            }
        }
        Ok(None)
    }

    /// Up to `count` of the lines that [`Self::line`] will give: at least one, if there is one.
    pub fn peek(&mut self, count: usize) -> anyhow::Result<Vec<Line>> {
        if let Some(first) = self.line()? {
            self.ahead.push_front(first);
        }
        let mut bytes: usize = self.ahead.iter().map(|line| line.text.len()).sum();
        while self.ahead.len() < 10 * count
            && bytes < MOST_AHEAD
            && let Some(line) = self.read_line()?
        {
            bytes += line.text.len();
            self.ahead.push_back(line);
        }
        let lines = self.ahead.iter().filter(|line| says_something(line));
        Ok(lines.take(count).cloned().collect())
    }

    fn any_line(&mut self) -> anyhow::Result<Option<Line>> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.read_line(),
        }
    }

    /// The next line that isn't empty.
    fn read_line(&mut self) -> anyhow::Result<Option<Line>> {
        let (last, bytes) = (self.number, self.read_bytes());
        let bytes = bytes.with_context(|| format!("can't read {}", self.name))?;
        let place = || self.place(self.number);
        ensure!(!bytes.contains(&0), "{}: {NOT_TEXT}", place());
        ensure!(
            bytes.len() <= LONGEST_LINE,
            "{}: a line has at most 16 MB",
            place()
        );
        let mut text = String::from_utf8_lossy(&bytes);
        if !text.is_ascii() {
            // Joined files have several byte-order marks, and web pages have zero-width spaces.
            let visible = text.replace(['\u{feff}', '\u{200b}'], "");
            text = adjoin_letters::compose(&visible).into_owned().into();
        }
        Ok((!bytes.is_empty()).then(|| Line {
            number: self.number,
            // DOS ends a file with Ctrl-Z.
            text: text.trim().trim_end_matches('\u{1a}').to_owned(),
            after_gap: self.number > last + 1,
            tabs: text.len() - text.trim_start_matches('\t').len(),
        }))
    }

    /// Counts off line ends, and gives the bytes up to the next, or just past [`LONGEST_LINE`].
    fn read_bytes(&mut self) -> io::Result<Vec<u8>> {
        let (mut bytes, mut returns) = (Vec::new(), 0);
        while bytes.len() <= LONGEST_LINE {
            let buffer = self.reader.fill_buf()?;
            let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
            match buffer.first() {
                _ if length > 0 => {
                    self.number += take(&mut returns);
                    bytes.extend_from_slice(&buffer[..length]);
                }
                Some(b'\r') if bytes.is_empty() => returns += 1,
                // A file that was converted twice ends its lines with CR CR LF.
                Some(b'\n') if bytes.is_empty() => (self.number, returns) = (self.number + 1, 0),
                _ => break,
            }
            self.reader.consume(length.max(1));
        }
        Ok(bytes)
    }
}

fn says_something(line: &Line) -> bool {
    !text::is_gap(&line.text) && !text::is_frame(&line.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: impl Read + 'static) -> anyhow::Result<Vec<(usize, String)>> {
        let mut input = Input::new("file".into(), bytes, ProgressBar::hidden());
        let lines = std::iter::from_fn(|| input.line().transpose());
        lines
            .map(|line| line.map(|line| (line.number, line.text)))
            .collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            "café\n\ntea".into(),
            "\u{feff} café\t\r\n \r\ntea\u{a0}\r\n\u{1a}".into(),
            "café\r\rtea\r".into(),
            "café\r\r\n\r\r\ntea\r\r\n".into(),
            wide("\u{feff}café\r\n\r\ntea", u16::to_le_bytes),
            wide("\u{feff}café\n\ntea", u16::to_be_bytes),
        ] {
            let expected = [(1, "café".to_owned()), (3, "tea".to_owned())];
            assert_eq!(lines(io::Cursor::new(bytes)).unwrap(), expected);
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        let error = lines(&b"PK\x03\x04\x14\0\0\0"[..]).unwrap_err();
        assert!(error.to_string().contains("line 1: this is not text"));
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = lines(b"tea\n".chain(io::repeat(b'a'))).unwrap_err();
        assert_eq!(error.to_string(), "file, line 2: a line has at most 16 MB");
    }
}
