//! A lock on a file, which the system lets go of however its process ends.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
    time::Duration,
};

use crate::StoreError;

#[derive(Debug)]
pub(crate) struct Lock(File);

impl Lock {
    pub fn at(path: &Path) -> io::Result<Self> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        options.open(path).map(Self)
    }

    /// Takes the lock for this holder alone, if no other has it. A share held before is gone.
    pub fn try_alone(&self) -> bool {
        let _ = self.0.unlock();
        // Android has no such locks, and runs one copy of an app.
        !matches!(self.0.try_lock(), Err(TryLockError::WouldBlock))
    }

    /// Holds the lock along with others, waiting a few seconds for one that has it alone.
    pub fn share(&self) -> Result<(), StoreError> {
        let _ = self.0.unlock();
        for _ in 0..500 {
            match self.0.try_lock_shared() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
                _ => return Ok(()),
            }
        }
        Err(StoreError::InUse)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing isn't enough while a process that is being spawned has the file too.
        let _ = self.0.unlock();
    }
}
