//! What a player can do: start, move, pause, resume, look back, and change settings.
//!
//! It owns the clock, and commits every move before it answers. It knows nothing of Tauri.

pub mod blocks;
mod chance;
mod clock;
pub mod data;
mod error;
mod hosted;
pub mod ice;
pub mod online;
mod preferences;
mod seat;
mod table;
pub mod words;

pub use clock::{Clock, SystemClock};
pub use error::{Error, Fault};
pub use hosted::Hosted;
pub use preferences::{Motion, PreferenceFile, Preferences, Section, Theme};
pub use table::{Frame, FrameOf, Table, Turn};

use std::{
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use adjoin_store::{Db, Folder, SavedGame, StorageProblem, Store, StoreError};

use crate::{error::Failure, seat::AnySeat};

/// The whole app behind the window. Any thread may call it.
pub struct App {
    room: Mutex<Room>,
    folder: Folder,
    data: data::State,
    clock: Arc<dyn Clock>,
    preference_file: Box<dyn PreferenceFile>,
    dealer: words::Dealer,
    /// Held while the leaderboard is written to.
    sending: Mutex<()>,
    block_search: blocks::Search,
}

/// The database and the game in play change together, so one lock holds both.
struct Room {
    store: Store,
    seat: Option<Box<dyn AnySeat>>,
}

impl App {
    /// Opens the data in `folder`, recovering from a backup if it is damaged.
    pub fn open(
        folder: &Path,
        clock: Arc<dyn Clock>,
        preference_file: Box<dyn PreferenceFile>,
    ) -> Result<Self, Fault> {
        let (folder, mut store) = Folder::open(folder, clock.wall_ms())?;
        data::rescue(&folder, &mut store);
        Ok(Self {
            room: Mutex::new(Room { store, seat: None }),
            folder,
            data: data::State::default(),
            clock,
            preference_file,
            dealer: words::Dealer::default(),
            sending: Mutex::default(),
            block_search: blocks::Search::default(),
        })
    }

    /// The games in progress, the last played first.
    pub fn saved_games(&self) -> Result<Vec<SavedGame>, Fault> {
        Ok(self.read(|db| db.saved_games())?)
    }

    /// Pauses whichever game is in play: the app is going to the background, or closing.
    pub fn suspend(&self) -> Result<(), Fault> {
        self.room().suspend(&*self.clock)
    }

    fn read<T>(&self, work: impl FnOnce(Db<'_>) -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.in_room(|room| room.store.read(work))
    }

    fn write<T>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.in_room(|room| room.store.write(work))
    }

    /// Runs long `work` on a connection of its own, leaving the room free.
    fn visit<T, E: Failure + From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, E>,
    ) -> Result<T, E> {
        let outcome = self.folder.visit(work);
        outcome.inspect_err(|error| self.mend_after(error))
    }

    fn in_room<T, E: Failure>(&self, work: impl FnOnce(&mut Room) -> Result<T, E>) -> Result<T, E> {
        let outcome = work(&mut self.room());
        outcome.inspect_err(|error| self.mend_after(error))
    }

    /// A request that meets damage fails, but the next one finds the database recovered.
    fn mend_after(&self, error: &impl Failure) {
        if error.problem() != Some(StorageProblem::Damaged) {
            return;
        }
        let room = &mut *self.room();
        // Its row may not be in the backup. It is read again when it is next asked for.
        room.seat = None;
        match self.folder.mend(&mut room.store, self.clock.wall_ms()) {
            Ok(()) => data::rescue(&self.folder, &mut room.store),
            Err(error) => log::error!("the database could not be recovered: {error}"),
        }
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        // A panic rolls its transaction back, and memory changes only after a commit.
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Room {
    fn suspend(&mut self, clock: &dyn Clock) -> Result<(), Fault> {
        match &mut self.seat {
            Some(seat) => seat.suspend(&mut self.store, clock),
            None => Ok(()),
        }
    }

    /// Pauses the game in play, and forgets it.
    fn vacate(&mut self, clock: &dyn Clock) -> Result<(), Fault> {
        self.suspend(clock)?;
        self.seat = None;
        Ok(())
    }
}
