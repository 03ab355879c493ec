//! The files under the store: a disk's, or a browser's. Nothing else in the core tells them apart.

#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod host;
#[cfg(target_family = "wasm")]
mod vfs_file;

pub use host::*;

use std::{
    io::{self, Read, Write},
    path::Path,
};

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size(path)? as usize)?;
    open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create(path)?.write_all(bytes)
}

/// Not `fs::copy`, which would carry a read-only flag over.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut open(from)?, &mut create(to)?).map(drop)
}

fn create(path: &Path) -> io::Result<File> {
    let file = open_to_write(path)?;
    file.set_len(0).map(|()| file)
}
