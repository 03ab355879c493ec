//! A file of SQLite's default [file system](https://sqlite.org/c3ref/vfs.html), used as a plain one.
#![allow(unsafe_code)]

use std::{
    cell::Cell,
    ffi::{CString, c_int},
    io::{self, Read, Seek, SeekFrom, Write},
    ptr,
};

use sqlite_wasm_rs as ffi;

#[derive(Debug)]
pub struct File {
    /// An open `sqlite3_file`, of the size that its file system asks for.
    handle: Box<[Cell<u64>]>,
    /// The handle points into it.
    _name: Option<CString>,
    at: Cell<u64>,
}

/// Calls one of an open file's methods.
macro_rules! call {
    ($file:expr, $method:ident $(, $argument:expr)*) => {{
        let handle = $file.handle.as_ptr().cast_mut().cast::<ffi::sqlite3_file>();
        // SAFETY: the handle is open until `drop`, and each pointer passed is valid for the call.
        check(unsafe {
            let method = (*(*handle).pMethods).$method;
            method.map_or(ffi::SQLITE_MISUSE, |method| method(handle $(, $argument)*))
        })
    }};
}

impl File {
    /// Makes the file if need be. One with no name goes when it is closed.
    pub(super) fn open(name: Option<&str>) -> io::Result<Self> {
        let name = name.map(CString::new).transpose()?;
        let kind = match name {
            // The one lasting kind whose name is a plain string.
            Some(_) => ffi::SQLITE_OPEN_SUPER_JOURNAL,
            None => ffi::SQLITE_OPEN_TEMP_JOURNAL | ffi::SQLITE_OPEN_DELETEONCLOSE,
        };
        let flags = kind | ffi::SQLITE_OPEN_READWRITE | ffi::SQLITE_OPEN_CREATE;
        // SAFETY: SQLite always has a default file system. The handle has the room that it asks for,
        // and neither the handle nor the name moves or goes while the file is open.
        let handle = unsafe {
            let vfs = ffi::sqlite3_vfs_find(ptr::null());
            let words = ((*vfs).szOsFile as usize).div_ceil(8);
            let handle: Box<[_]> = vec![Cell::new(0u64); words].into();
            let open = (*vfs).xOpen.ok_or(io::ErrorKind::Unsupported)?;
            let name = name.as_ref().map_or(ptr::null(), |name| name.as_ptr());
            let file = handle.as_ptr().cast_mut().cast();
            check(open(vfs, name, file, flags, ptr::null_mut()))?;
            handle
        };
        Ok(Self {
            handle,
            _name: name,
            at: Cell::new(0),
        })
    }

    pub fn set_len(&self, size: u64) -> io::Result<()> {
        let end = self.size()?;
        if size <= end {
            return call!(self, xTruncate, size.cast_signed());
        }
        self.write_at(&vec![0; (size - end) as usize], end)
    }

    pub fn sync_data(&self) -> io::Result<()> {
        call!(self, xSync, ffi::SQLITE_SYNC_NORMAL)
    }

    fn size(&self) -> io::Result<u64> {
        let mut size = 0;
        call!(self, xFileSize, &raw mut size)?;
        Ok(size.cast_unsigned())
    }

    fn write_at(&self, bytes: &[u8], at: u64) -> io::Result<()> {
        let (length, at) = (bytes.len() as c_int, at.cast_signed());
        call!(self, xWrite, bytes.as_ptr().cast(), length, at)
    }
}

impl Read for &File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let at = self.at.get();
        let length = self.size()?.saturating_sub(at).min(buffer.len() as u64);
        if length > 0 {
            let start = buffer.as_mut_ptr().cast();
            call!(self, xRead, start, length as c_int, at.cast_signed())?;
        }
        self.at.set(at + length);
        Ok(length as usize)
    }
}

impl Write for &File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_at(bytes, self.at.get())?;
        self.at.set(self.at.get() + bytes.len() as u64);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for &File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(by) => self.size()?.checked_add_signed(by),
            SeekFrom::Current(by) => self.at.get().checked_add_signed(by),
        };
        self.at.set(at.ok_or(io::ErrorKind::InvalidInput)?);
        Ok(self.at.get())
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&*self).read(buffer)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (&*self).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        (&*self).seek(to)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        let _ = call!(self, xClose);
    }
}

fn check(code: c_int) -> io::Result<()> {
    match code {
        ffi::SQLITE_OK => Ok(()),
        ffi::SQLITE_FULL => Err(io::ErrorKind::StorageFull.into()),
        _ => Err(io::Error::other(rusqlite::ffi::Error::new(code))),
    }
}
