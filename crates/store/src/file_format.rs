//! The little of SQLite's [file format](https://sqlite.org/fileformat2.html) that a repair needs.
//! SQLite gives up on a whole file for one bad bit in its header, and on the rest of a log for one
//! bad bit in a frame.

use std::{
    io::{self, Read, Seek, Write},
    path::Path,
};

use crate::files::{self, File};

const PAGE: usize = 4096;

type Header = [u8; 100];

/// Closing a file drops this process's locks on it, so call this with no connection open.
pub(crate) fn has_sound_header(database: &Path) -> io::Result<bool> {
    let header = read_header(&files::open(database)?)?;
    Ok(header == repaired(header))
}

pub(crate) fn repair_header(database: &Path) -> io::Result<()> {
    let mut file = files::open_to_write(database)?;
    let mut header = repaired(read_header(&file)?);
    // With no count of pages, SQLite goes by the file's size.
    header[28..32].fill(0);
    file.rewind()?;
    file.write_all(&header)
}

fn read_header(file: &File) -> io::Result<Header> {
    let mut header = [0; 100];
    io::copy(&mut file.take(100), &mut &mut header[..])?;
    Ok(header)
}

/// With the fields that are the same in all of Adjoin's databases put right.
fn repaired(mut header: Header) -> Header {
    let fixed: [(usize, &[u8]); 6] = [
        (0, b"SQLite format 3\0"),
        (16, &(PAGE as u16).to_be_bytes()),
        // No reserved bytes, and the payload fractions.
        (20, &[0, 64, 32, 32]),
        // The schema format.
        (44, &[0, 0, 0, 4]),
        // No auto-vacuum, and UTF-8.
        (52, &[0, 0, 0, 0, 0, 0, 0, 1]),
        (64, &[0; 4]),
    ];
    for (at, bytes) in fixed {
        header[at..][..bytes.len()].copy_from_slice(bytes);
    }
    // The versions for writing and reading: 1 with a journal, and 2 with a log.
    if !matches!(header[18..20], [1, 1] | [2, 2]) {
        header[18..20].fill(2);
    }
    header
}

/// Gives each frame of a log the checksum that it should have, so that SQLite reads past a damaged
/// one. The rows' own checksums then tell what is sound.
pub(crate) fn repair_log(path: &Path) -> io::Result<()> {
    const MAGIC_AND_VERSION: [u32; 3] = [0x377f_0682, 3_007_000, PAGE as u32];
    let mut log = files::read(path)?;
    let Some((header, frames)) = log.split_first_chunk_mut::<32>() else {
        return Ok(());
    };
    header[..12].copy_from_slice(MAGIC_AND_VERSION.map(u32::to_be_bytes).as_flattened());
    let mut sum = [0; 2];
    add_to(&mut sum, &header[..24]);
    header[24..].copy_from_slice(sum.map(u32::to_be_bytes).as_flattened());
    let salts = &header[16..24];
    for frame in frames.chunks_exact_mut(24 + PAGE) {
        // A frame left over from an earlier log differs in both salts.
        if frame[8..12] != salts[..4] && frame[12..16] != salts[4..] {
            break;
        }
        frame[8..16].copy_from_slice(salts);
        add_to(&mut sum, &frame[..8]);
        add_to(&mut sum, &frame[24..]);
        frame[16..24].copy_from_slice(sum.map(u32::to_be_bytes).as_flattened());
    }
    files::write(path, &log)
}

fn add_to([a, b]: &mut [u32; 2], bytes: &[u8]) {
    for &[first, second] in bytes.as_chunks::<4>().0.as_chunks().0 {
        *a = a.wrapping_add(u32::from_le_bytes(first)).wrapping_add(*b);
        *b = b.wrapping_add(u32::from_le_bytes(second)).wrapping_add(*a);
    }
}
