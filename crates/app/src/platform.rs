//! All that the core knows of the outside. Each shell supplies one.

use std::{
    future::poll_fn,
    io::{self, Read, Write},
    mem,
    path::PathBuf,
    task::Poll,
};

use adjoin_game::Seed;
use adjoin_online::{Http, Pending};
use jiff::Zoned;
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::AppEvent;

/// Work for later. It is made into a future where it is to run, so that needn't be `Send`.
pub type Task = Box<dyn FnOnce() -> Pending<'static, ()> + Send>;
/// Gets a file and its size, if that is known.
pub type Reader<'a> = &'a mut dyn FnMut(&mut dyn Read, Option<u64>);
pub type Writer<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

pub trait Platform: Http + Send + Sync {
    /// Milliseconds since some fixed moment. Games run on this, so setting the time changes none.
    fn monotonic_ms(&self) -> u64;

    /// The date and time where the player is.
    fn now(&self) -> Zoned;

    /// For ids and secrets.
    fn random(&self) -> io::Result<u128>;

    /// For a new game.
    fn seed(&self) -> io::Result<Seed>;

    fn data_folder(&self) -> io::Result<PathBuf>;

    /// Runs `task` in the background, `ms` from now. It must not run inside this call.
    fn run_after(&self, ms: u64, task: Task);

    /// Lets other requests run, between the steps of long work. With threads, they do anyway.
    fn breathe(&self) -> Pending<'_, ()> {
        let mut has_waited = false;
        Box::pin(poll_fn(move |context| {
            if mem::replace(&mut has_waited, true) {
                return Poll::Ready(());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        }))
    }

    /// Passes an event to the page, if there is one.
    fn publish(&self, event: &AppEvent);

    /// Has the player pick a file, and gives it to `read`, unless they back out.
    fn open_file<'a>(&'a self, read: Reader<'a>) -> Pending<'a, io::Result<()>>;

    /// Saves what `write` writes where the player says. `true` only once all of it is there.
    fn save_file<'a>(&'a self, name: &'a str, write: Writer<'a>) -> Pending<'a, io::Result<bool>>;

    /// Whether the player has asked to stop the export or import. A shell with one thread says so
    /// here, since the request would have to wait its turn.
    fn is_job_cancelled(&self) -> bool {
        false
    }

    /// Fetches English's words or definitions. Only a build that doesn't hold them asks.
    fn read_pack(&self, _name: &str) -> Pending<'_, io::Result<Vec<u8>>> {
        Box::pin(async { Err(io::ErrorKind::Unsupported.into()) })
    }

    /// Whether a language pack's file came with the app.
    fn bundles_pack(&self, _name: &str) -> bool {
        false
    }

    fn read_bundled_pack(&self, _name: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    /// The file that mirrors the preferences, where the shell has one and it can be read.
    fn read_preferences(&self) -> Option<Map<String, Value>> {
        None
    }

    fn write_preferences(&self, _sections: &Map<String, Value>) -> io::Result<()> {
        Ok(())
    }

    /// Opens a web page in the player's browser. A page that is in one does that itself.
    fn open_link(&self, _address: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn vibrate(&self, _kind: Haptic) -> io::Result<()> {
        Ok(())
    }

    /// Holds a phone's screen upright, or lets it turn again.
    fn lock_portrait(&self, _locked: bool) -> io::Result<()> {
        Ok(())
    }
}

/// What a vibration says: `tick` for a selection, `tap` for a move, `thud` for something big.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Haptic {
    Tick,
    Tap,
    Thud,
    Success,
    Failure,
}
