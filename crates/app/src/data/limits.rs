//! A file's bytes on their way to the parser: as UTF-8, and within the limits.

use std::{
    cell::Cell,
    collections::VecDeque,
    io::{self, BufReader, Cursor, Read},
};

use super::DataError;

const MOST_GIGABYTES: u64 = 4;
/// For one game, or any other value at the top. A file is never in memory whole, but these are.
const MOST_PART_MEGABYTES: u64 = 16;
const MOST_LEVELS: u32 = 32;
pub(super) const MOST_ENTRIES: usize = 50_000;

pub(super) fn check_size(bytes: u64) -> Result<(), DataError> {
    let gigabytes = MOST_GIGABYTES;
    let fits = bytes <= gigabytes * 1_000_000_000;
    fits.then_some(()).ok_or(DataError::TooLarge { gigabytes })
}

/// Reads JSON as an editor may have saved it, and fails at the first byte past a limit.
/// `taken` counts the file's bytes.
pub(super) fn guard<'a>(file: impl Read + 'a, taken: &'a Cell<u64>) -> io::Result<impl Read + 'a> {
    let mut file = Counted { file, taken };
    let mut head = Vec::new();
    file.by_ref().take(3).read_to_end(&mut head)?;
    let rest = |mark: usize| Cursor::new(head[mark..].to_vec()).chain(file);
    let text: Box<dyn Read + 'a> = match head[..] {
        [0xef, 0xbb, 0xbf] => Box::new(rest(3)),
        [0xff, 0xfe, ..] => Box::new(Utf16::new(rest(2), u16::from_le_bytes)),
        [0xfe, 0xff, ..] => Box::new(Utf16::new(rest(2), u16::from_be_bytes)),
        [b'{', 0, ..] => Box::new(Utf16::new(rest(0), u16::from_le_bytes)),
        [0, b'{', ..] => Box::new(Utf16::new(rest(0), u16::from_be_bytes)),
        _ => Box::new(rest(0)),
    };
    Ok(Guarded {
        text,
        shape: Shape::default(),
        broken: None,
    })
}

struct Counted<'a, R> {
    file: R,
    taken: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        self.taken.set(self.taken.get() + length as u64);
        check_size(self.taken.get()).map_err(io::Error::other)?;
        Ok(length)
    }
}

struct Utf16<R> {
    file: BufReader<R>,
    unit: fn([u8; 2]) -> u16,
    decoded: VecDeque<u8>,
}

impl<R: Read> Utf16<R> {
    fn new(file: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self {
            file: BufReader::new(file),
            unit,
            decoded: VecDeque::new(),
        }
    }

    fn units(&mut self, count: u64) -> io::Result<Vec<u16>> {
        let mut bytes = Vec::new();
        self.file.by_ref().take(2 * count).read_to_end(&mut bytes)?;
        Ok(bytes.as_chunks().0.iter().copied().map(self.unit).collect())
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.is_empty() {
            let mut units = self.units(4096)?;
            // The first half of a pair.
            if let Some(0xd800..0xdc00) = units.last() {
                units.extend(self.units(1)?);
            }
            let text = String::from_utf16(&units).map_err(|error| {
                let detail = error.to_string();
                io::Error::other(DataError::Malformed { detail })
            })?;
            self.decoded = text.into_bytes().into();
        }
        self.decoded.read(buffer)
    }
}

struct Guarded<R> {
    text: R,
    shape: Shape,
    broken: Option<DataError>,
}

impl<R: Read> Read for Guarded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(error) = &self.broken {
            return Err(io::Error::other(error.clone()));
        }
        let length = self.text.read(buffer)?;
        for (at, &byte) in buffer[..length].iter().enumerate() {
            if let Err(error) = self.shape.follow(byte) {
                // The parser gets the bytes up to here first, and may have its own complaint.
                self.broken = Some(error);
                return Ok(at + 1);
            }
        }
        Ok(length)
    }
}

/// Just enough of JSON to know how deep a byte is, and where each game ends.
#[derive(Default)]
struct Shape {
    depth: u32,
    in_top_list: bool,
    in_string: bool,
    escaped: bool,
    part_bytes: u64,
}

impl Shape {
    fn follow(&mut self, byte: u8) -> Result<(), DataError> {
        self.part_bytes += 1;
        match byte {
            _ if self.escaped => self.escaped = false,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => self.escaped = byte == b'\\',
            b'[' | b'{' => {
                self.depth += 1;
                if self.depth == 2 {
                    self.in_top_list = byte == b'[';
                }
            }
            b']' | b'}' => self.depth = self.depth.saturating_sub(1),
            b',' if self.depth == 1 || self.depth == 2 && self.in_top_list => self.part_bytes = 0,
            _ => {}
        }
        let (levels, megabytes) = (MOST_LEVELS, MOST_PART_MEGABYTES);
        if self.depth > levels {
            Err(DataError::TooDeep { levels })
        } else if self.part_bytes > megabytes * 1_000_000 {
            Err(DataError::PartTooLarge { megabytes })
        } else {
            Ok(())
        }
    }
}
