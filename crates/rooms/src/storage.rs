//! Where rooms are kept: for each, a list of entries and who may add to it.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::{Mutex, MutexGuard},
};

use serde::{Deserialize, Serialize};

use crate::{Code, lock};

pub type StorageError = Box<dyn std::error::Error + Send + Sync>;

/// One of several copies of the server, for as long as its lease lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CopyId(pub i64);

/// The right to write to a room. Each claim makes a new one, and the one before it void.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fence {
    pub code: Code,
    pub number: i64,
}

pub enum Claim {
    Won { fence: Fence, entries: Vec<String> },
    HeldBy(CopyId),
    NoSuchRoom,
}

pub struct Write {
    pub fence: Fence,
    /// How many entries stay before these: all that there are, or none.
    pub after: usize,
    pub entries: Vec<String>,
    /// When to delete the room, unless there is another write.
    pub expires: i64,
}

/// Its calls block, and return once what they did is durable. Times are Unix seconds.
pub trait Storage: Send + Sync {
    /// Makes a room that nobody owns. False if the code is taken.
    fn create(&self, code: Code, entries: &[String], expires: i64) -> Result<bool, StorageError>;

    fn exists(&self, code: Code) -> Result<bool, StorageError>;

    /// Takes the room, unless another copy with a running lease has it. A server that has the
    /// storage to itself gives no `copy`, and always wins.
    fn claim(&self, code: Code, copy: Option<CopyId>) -> Result<Claim, StorageError>;

    /// Makes, in one transaction, the writes whose fences still stand, and gives those fences.
    /// No two have the same fence.
    fn write(&self, writes: &[Write]) -> Result<HashSet<Fence>, StorageError>;

    /// Lets another copy claim the room at once, if the fence still stands.
    fn release(&self, fence: Fence) -> Result<(), StorageError>;

    /// Deletes the rooms that have expired, and counts them.
    fn delete_expired(&self, now: i64) -> Result<usize, StorageError>;
}

/// Rooms that end with the process.
#[derive(Default)]
pub struct Memory(Mutex<HashMap<Code, Kept>>);

struct Kept {
    fence: i64,
    expires: i64,
    entries: Vec<String>,
}

impl Memory {
    fn rooms(&self) -> MutexGuard<'_, HashMap<Code, Kept>> {
        lock(&self.0)
    }
}

impl Storage for Memory {
    fn create(&self, code: Code, entries: &[String], expires: i64) -> Result<bool, StorageError> {
        let mut rooms = self.rooms();
        let Entry::Vacant(free) = rooms.entry(code) else {
            return Ok(false);
        };
        free.insert(Kept {
            fence: 0,
            expires,
            entries: entries.to_vec(),
        });
        Ok(true)
    }

    fn exists(&self, code: Code) -> Result<bool, StorageError> {
        Ok(self.rooms().contains_key(&code))
    }

    fn claim(&self, code: Code, _: Option<CopyId>) -> Result<Claim, StorageError> {
        let mut rooms = self.rooms();
        Ok(rooms.get_mut(&code).map_or(Claim::NoSuchRoom, |room| {
            let number = room.fence + 1;
            room.fence = number;
            Claim::Won {
                fence: Fence { code, number },
                entries: room.entries.clone(),
            }
        }))
    }

    fn write(&self, writes: &[Write]) -> Result<HashSet<Fence>, StorageError> {
        let mut rooms = self.rooms();
        let made = writes.iter().filter_map(|write| {
            let room = rooms.get_mut(&write.fence.code)?;
            (room.fence == write.fence.number).then(|| {
                room.expires = write.expires;
                room.entries.truncate(write.after);
                room.entries.extend_from_slice(&write.entries);
                write.fence
            })
        });
        Ok(made.collect())
    }

    fn release(&self, _: Fence) -> Result<(), StorageError> {
        Ok(())
    }

    fn delete_expired(&self, now: i64) -> Result<usize, StorageError> {
        let mut rooms = self.rooms();
        Ok(rooms.extract_if(|_, room| room.expires < now).count())
    }
}
