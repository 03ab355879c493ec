//! A file's bytes on their way to the parser: as UTF-8, and within the limits.

use std::{
    cell::Cell,
    io::{self, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::DataError;

const MOST_GIGABYTES: u64 = 4;
/// For one game, or any other value at the top. A file is never in memory whole, but these are.
const MOST_PART_MEGABYTES: u64 = 16;
pub(super) const MOST_ENTRIES: usize = 50_000;
/// For what is parsed whole: the settings, a game's opening, or one of its entries.
pub(super) const MOST_VALUE_BYTES: usize = 200_000;

pub(super) fn check_size(bytes: u64) -> Result<(), DataError> {
    let gigabytes = MOST_GIGABYTES;
    let fits = bytes <= gigabytes * 1_000_000_000;
    fits.then_some(()).ok_or(DataError::TooLarge { gigabytes })
}

/// For all the player's own lists together, which are held until the games are in.
pub(super) fn check_lists(bytes: usize) -> Result<(), DataError> {
    let megabytes = 100;
    let fits = bytes as u64 <= megabytes * 1_000_000;
    fits.then_some(())
        .ok_or(DataError::PartTooLarge { megabytes })
}

/// How much of a file has been read.
#[derive(Default)]
pub(super) struct Meter {
    pub taken: Cell<u64>,
    part_start: Cell<u64>,
}

impl Meter {
    /// Reads JSON as an editor may have saved it, and fails once it is past a limit.
    pub fn text<'a>(&'a self, file: impl Read + 'a) -> impl Read + 'a {
        // Bad UTF-8 passes through, for the parser to refuse: a replaced letter would be misread.
        let mut decoder = DecodeReaderBytesBuilder::new();
        (decoder.utf8_passthru(true).strip_bom(true)).build(Metered(file, self))
    }

    pub fn end_part(&self) {
        self.part_start.set(self.taken.get());
    }
}

struct Metered<'a, R>(R, &'a Meter);

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (length, megabytes) = (self.0.read(buffer)?, MOST_PART_MEGABYTES);
        let taken = self.1.taken.get() + length as u64;
        self.1.taken.set(taken);
        check_size(taken).map_err(io::Error::other)?;
        if taken - self.1.part_start.get() > megabytes * 1_000_000 {
            return Err(io::Error::other(DataError::PartTooLarge { megabytes }));
        }
        Ok(length)
    }
}
