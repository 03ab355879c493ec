//! That no game is lost: to kills, damage, full disks, other copies, or moving between devices.
#![cfg(test)]

mod damage;
mod disks;
mod files;
mod formats;
mod kills;
mod merging;
mod parsers;
mod player;

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use adjoin_app::{
    App, Error, Fault,
    data::{DataError, Imported, Sheet},
};
use adjoin_store::StorageProblem;
use player::{GAMES, Player};
use serde_json::Value;
use tempfile::TempDir;

/// The app, on data of its own.
struct Device {
    app: App,
    folder: TempDir,
}

impl std::ops::Deref for Device {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Device {
    fn new() -> Self {
        Self::on(TempDir::new().unwrap())
    }

    fn on(folder: TempDir) -> Self {
        let app = player::open(folder.path()).unwrap();
        Self { app, folder }
    }

    fn holding(file: &[u8]) -> Self {
        let device = Self::new();
        import(&device, file).unwrap();
        device
    }

    fn close(self) -> TempDir {
        self.folder
    }

    fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(database(&self.folder)).unwrap()
    }
}

/// An export with an ended game of each kind, and then one of each in progress.
static SAMPLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let device = Device::new();
    let mut player = Player::new(&device, 1);
    for game in GAMES {
        player.finish(game, 8);
    }
    for game in GAMES {
        player.play(game, 2);
    }
    device.suspend().unwrap();
    export(&device)
});

fn database(folder: &TempDir) -> PathBuf {
    folder.path().join("adjoin.sqlite")
}

/// The files at the top of a folder, in a new one.
fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        if file.path().is_file() && file.path().extension() != Some("lock".as_ref()) {
            std::fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
    }
    copy
}

fn export(app: &App) -> Vec<u8> {
    let mut file = Vec::new();
    app.data().export(&mut file).unwrap();
    file
}

fn import(app: &App, file: &[u8]) -> Result<Imported, Error<DataError>> {
    app.data().import(file, Some(file.len() as u64))
}

fn parse(file: &[u8]) -> Value {
    serde_json::from_slice(file).unwrap()
}

fn games(app: &App) -> Vec<Value> {
    parse(&export(app))["games"].as_array().unwrap().clone()
}

fn sheet(app: &App, sheet: Sheet) -> String {
    let mut file = Vec::new();
    app.data().export_sheet(sheet, &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

/// Every record and setting, and all the results that follow from them.
fn everything(app: &App) -> (Value, [String; 4]) {
    use Sheet::*;
    let mut file = parse(&export(app));
    file["exportedAt"].take();
    let sheets = [WordsRecords, WordStatistics, BlocksScores, IceResults];
    (file, sheets.map(|name| sheet(app, name)))
}

fn problem(error: impl Into<Error<DataError>>) -> StorageProblem {
    match error.into() {
        Error::Fault(Fault::Storage { problem, .. }) => problem,
        Error::Rule(DataError::File { problem, .. }) => problem,
        other => panic!("not a storage problem: {other}"),
    }
}

/// Has `command`, which ends with this program, run one of its ignored tests.
fn only(mut command: Command, test: &str) -> Command {
    command.args([test, "--exact", "--ignored", "--nocapture"]);
    command
}
