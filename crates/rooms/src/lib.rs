//! Puts `adjoin-live`'s rooms on tokio and WebSockets, over any [`Storage`].
//!
//! Each socket is a task, and so is each open room. A room stores what a message changed before it
//! answers. If it can't, it drops its sockets, and is read again when their pages come back.

mod code;
mod journal;
mod limits;
mod line;
mod local;
mod metrics;
mod packs;
mod relay;
mod room;
mod rooms;
mod routes;
mod socket;
mod storage;
pub mod web;

pub use code::{Code, NotACode};
pub use limits::Limits;
pub use local::{HostError, LocalHost};
pub use packs::Packs;
pub use relay::{Letters, Relay};
pub use rooms::Rooms;
#[cfg(feature = "openapi")]
pub use routes::Document;
pub use routes::{Client, cors, error_response};
pub use storage::{Claim, CopyId, Fence, Memory, Storage, StorageError, Write};

use std::sync::{Mutex, MutexGuard, PoisonError};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
