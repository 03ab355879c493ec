//! Every request, by name and in JSON as a shell makes it, on a temporary SQLite file.
#![cfg(test)]

#[path = "../rig/mod.rs"]
mod rig;

mod blocks;
mod daily;
mod data;
mod events;
mod ice;
mod live;
mod online;
mod packs;
mod shell;
mod words;

use std::sync::{Arc, Mutex};

use serde_json::Value;
use tempfile::TempDir;

type Events = Arc<Mutex<Vec<Value>>>;

fn open(folder: &TempDir, events: &Events) -> rig::Rig {
    let events = Arc::clone(events);
    let listener = move |event| events.lock().unwrap().push(event);
    rig::Rig::open(folder.path(), false, Box::new(listener))
}

/// The app, on data of its own.
pub struct TestApp {
    rig: rig::Rig,
    pub folder: TempDir,
    events: Events,
}

impl Default for TestApp {
    fn default() -> Self {
        let folder = TempDir::new().unwrap();
        let events = Events::default();
        let rig = open(&folder, &events);
        Self {
            rig,
            folder,
            events,
        }
    }
}

impl std::ops::Deref for TestApp {
    type Target = rig::Rig;

    fn deref(&self) -> &rig::Rig {
        &self.rig
    }
}

impl TestApp {
    /// Starts again on the same data, with no chance to pause or save.
    pub fn restart(&mut self) {
        self.rig = open(&self.folder, &self.events);
    }

    /// Those since the last time of asking.
    pub fn events(&self) -> Vec<Value> {
        std::mem::take(&mut self.events.lock().unwrap())
    }

    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("adjoin.sqlite")).unwrap()
    }

    #[track_caller]
    pub fn ok(&self, command: &str, arguments: Value) -> Value {
        match self.call(command, arguments) {
            Ok(reply) => reply,
            Err(error) => panic!("{command} failed: {error}"),
        }
    }

    /// The typed error that a command gives.
    #[track_caller]
    pub fn error(&self, command: &str, arguments: Value) -> Value {
        self.call(command, arguments).expect_err(command)
    }
}

/// The turn that moves from `frame`.
pub fn turn(frame: &Value) -> Value {
    serde_json::json!({ "id": frame["id"], "number": frame["number"] })
}
