//! What the core tells the page unasked, and the watch that it keeps for some of it.

use adjoin_game::GameId;
use adjoin_live::ServerMessage;
use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use crate::{AnyFrame, App, AppError, data::Progress};

/// No timer would notice a change of clock or time zone, and no other copy announces its writes.
const WATCH_MS: u64 = 2000;

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AppEvent {
    /// Time ran out, a computer moved, or another copy of the app played on. It may pass a reply.
    Frame {
        frame: AnyFrame,
    },
    /// A computer's move, or the end of the time, couldn't be saved. It is tried again.
    MoveFailed {
        id: GameId,
        error: AppError,
    },
    /// Of the export or import under way.
    Progress {
        progress: Progress,
    },
    /// From the room of the offline race, in order.
    Live {
        #[ts(type = "import(\"./live\").ServerMessage")]
        message: Box<ServerMessage>,
    },
    /// The leaderboard has answered for a score that waited.
    Answered,
    Repaired,
    DateChanged,
    /// By another copy of the app, or an import.
    DataChanged,
}

impl App {
    /// Looks out for a new date and for others' writes, from now until the app closes.
    pub(crate) fn watch(&self, date: Date, version: Option<i64>) {
        self.run_after(WATCH_MS, async move |app| {
            let today = app.platform.now().date();
            if today != date {
                app.platform.publish(&AppEvent::DateChanged);
            }
            let seen = app.state().store.data_version().ok();
            if seen != version {
                app.refresh_game();
                app.platform.publish(&AppEvent::DataChanged);
            }
            app.watch(today, seen);
        });
    }
}
