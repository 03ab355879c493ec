//! The commands, through Tauri's real invoke handler, on a temporary SQLite file.
//! They are one binary, since each links all of Tauri.
#![cfg(test)]

#[path = "../rig/mod.rs"]
mod rig;

mod blocks;
mod data;
mod ice;
mod online;
mod shell;
mod words;

use serde_json::Value;
use tempfile::TempDir;

/// The app, on data of its own.
pub struct TestApp {
    rig: rig::Rig,
    pub folder: TempDir,
}

impl Default for TestApp {
    fn default() -> Self {
        let folder = TempDir::new().unwrap();
        let rig = rig::Rig::open(folder.path());
        Self { rig, folder }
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
        self.rig = rig::Rig::open(self.folder.path());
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
