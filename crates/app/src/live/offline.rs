//! A race against computers with no network: the server's own [`Room`], stored in the database.

use std::sync::Mutex;

use adjoin_live::{ClientMessage, ConnectionId, Output, Refusal, Room, ServerMessage};

use crate::{App, AppError, AppEvent, lock};

const PAGE: ConnectionId = ConnectionId(0);
/// The player is the same member, whatever secret the page has.
const SECRET: &str = "the player at this device";

/// It is in memory only from a hello until it is closed, so its clock runs only then.
#[derive(Default)]
pub(crate) struct OfflineRoom(Mutex<Option<Box<Open>>>);

struct Open {
    room: Room,
    /// How many entries are stored.
    stored: u32,
    /// When its next timer goes off.
    timer: Option<u64>,
}

impl OfflineRoom {
    pub fn send(&self, app: &App, mut message: ClientMessage) -> Result<(), AppError> {
        let slot = &mut *lock(&self.0);
        if let ClientMessage::Hello { secret, .. } = &mut message {
            *secret = SECRET.into();
            if slot.is_none() {
                *slot = Some(Box::new(Open::read(app)?));
            }
        }
        let Some(open) = slot else {
            publish_closed(app, Refusal::Unavailable);
            return Ok(());
        };
        let now_ms = app.platform.monotonic_ms();
        match message {
            ClientMessage::Leave => {
                app.write(|db| db.clear_live_entries())?;
                *slot = None;
                publish_closed(app, Refusal::Left);
                return Ok(());
            }
            ClientMessage::Hello { .. } => open.room.disconnect(PAGE, now_ms),
            _ => {}
        }
        // Between races, the player can still choose another language.
        if let Err(error) = super::open_pack(app, open.room.lexicon())
            && open.room.is_playing()
        {
            *slot = None;
            return Err(error);
        }
        open.room.receive(PAGE, message, now_ms);
        deliver(app, slot)
    }

    /// Says whether it was open.
    pub fn close(&self) -> bool {
        lock(&self.0).take().is_some()
    }

    pub fn suspend(&self, app: &App) {
        if self.close() {
            publish_closed(app, Refusal::Unavailable);
        }
    }

    pub fn has_race(&self, app: &App) -> Result<bool, AppError> {
        let entries = app.read(|db| db.live_entries())?;
        Ok(Room::restore(&entries, 0).is_ok_and(|room| room.is_playing()))
    }

    /// For a timer or a job. If the room has closed meanwhile, there is nothing to do.
    fn resume(&self, app: &App, work: impl FnOnce(&mut Open, u64)) {
        let slot = &mut *lock(&self.0);
        if let Some(open) = slot {
            work(open, app.platform.monotonic_ms());
        }
        if let Err(error) = deliver(app, slot) {
            log::error!("the offline race could not be saved: {error}");
        }
    }
}

impl Open {
    /// A room that can't be read holds no more than one race, and gives way to a new one.
    fn read(app: &App) -> Result<Self, AppError> {
        let (entries, now_ms) = (
            app.read(|db| db.live_entries())?,
            app.platform.monotonic_ms(),
        );
        let room = match Room::restore(&entries, now_ms) {
            Ok(room) => room,
            Err(_) => {
                let random = u128::from(app.new_seed()?.0) << 64 | u128::from(app.new_seed()?.0);
                Room::new("", random, now_ms)
            }
        };
        Ok(Self {
            room,
            stored: entries.len() as u32,
            timer: None,
        })
    }

    /// `false` if another copy of the app has played on.
    fn store(&mut self, app: &App, output: &Output) -> Result<bool, AppError> {
        if output.entries.is_empty() {
            return Ok(true);
        }
        let count = if output.replace { 0 } else { self.stored };
        self.stored = count + output.entries.len() as u32;
        Ok(app.write(|db| {
            if output.replace {
                db.clear_live_entries()?;
            }
            db.add_live_entries(count, &output.entries)
        })?)
    }
}

/// Stores what the room has to store, and only then tells the page.
fn deliver(app: &App, slot: &mut Option<Box<Open>>) -> Result<(), AppError> {
    let Some(open) = slot else {
        return Ok(());
    };
    let now_ms = app.platform.monotonic_ms();
    let output = open.room.take_output(now_ms);
    let stored = open.store(app, &output);
    if stored != Ok(true) {
        *slot = None;
        let refusal = match stored {
            Ok(_) => Refusal::Replaced,
            Err(_) => Refusal::Unavailable,
        };
        publish_closed(app, refusal);
        return stored.map(drop);
    }
    for delivery in output.sends {
        let message = Box::new(delivery.message);
        app.platform.publish(&AppEvent::Live { message });
    }

    if let Some(job) = output.job {
        let lexicon = open.room.lexicon();
        app.run_after(0, async move |app| {
            // If it won't open, the room says so.
            super::open_pack(app, lexicon).ok();
            let done = job.run();
            (app.offline_room).resume(app, |open, now_ms| open.room.finish(done, now_ms));
        });
    }
    let wake = open.room.next_wake();
    if let Some(due) = wake.filter(|&due| open.timer.is_none_or(|timer| due < timer)) {
        open.timer = Some(due);
        app.run_after(due.saturating_sub(now_ms), async move |app| {
            app.offline_room.resume(app, |open, _| {
                open.timer.take_if(|timer| *timer == due);
            });
        });
    }
    Ok(())
}

fn publish_closed(app: &App, refusal: Refusal) {
    let message = Box::new(ServerMessage::Closed { refusal });
    app.platform.publish(&AppEvent::Live { message });
}
