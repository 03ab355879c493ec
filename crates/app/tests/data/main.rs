//! That no game is lost: to kills, damage, full disks, other copies, or moving between devices.
#![cfg(test)]

mod backups;
mod copies;
mod dailies;
mod damage;
mod disks;
mod faults;
mod files;
mod formats;
mod ice;
mod kills;
mod merge_laws;
mod merging;
mod names;
mod parsers;
mod player;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use adjoin_app::{
    App, AppError, Error,
    data::{DataError, Imported, Sheet},
};
use adjoin_store::{StorageReason, Store};
use player::{GAMES, Player};
use serde_json::Value;
use tempfile::TempDir;

/// The app, on data of its own.
struct Device {
    app: Arc<App>,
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

    /// Changes the database as the app itself might have.
    fn rewrite(&self, sql: &str) {
        Store::rewrite(&database(&self.folder), sql).unwrap();
    }

    /// What is written through this has the wrong checksums, as damage has.
    fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(database(&self.folder)).unwrap()
    }
}

/// An export with an ended game of each kind, and then one of each in progress.
static SAMPLE: LazyLock<Vec<u8>> = LazyLock::new(|| std::thread::spawn(sample).join().unwrap());

fn sample() -> Vec<u8> {
    player::fix_chance(0);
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
}

fn database(folder: &TempDir) -> PathBuf {
    folder.path().join("adjoin.sqlite")
}

/// A folder as a kill would leave it, in a new one.
fn copy_of(folder: &Path) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        for file in from.read_dir().unwrap().map(Result::unwrap) {
            let (from, to) = (file.path(), to.join(file.file_name()));
            if from.is_dir() {
                std::fs::create_dir(&to).unwrap();
                copy(&from, &to);
            } else if !from.to_string_lossy().ends_with("lock") {
                std::fs::copy(from, to).unwrap();
            }
        }
    }
    let copied = TempDir::new().unwrap();
    copy(folder, copied.path());
    copied
}

fn released(name: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    root.join("../../tests/formats/0.1").join(name)
}

/// A game's moves, as it stands in an export.
fn moves(game: &Value) -> Vec<&Value> {
    let entries = game["record"]["entries"].as_array().unwrap().iter();
    entries
        .filter_map(|entry| entry["action"].get("move"))
        .collect()
}

/// Whether `later` has the start and all the moves of `game`.
fn leads_to(game: &Value, later: &Value) -> bool {
    let seed = |game: &Value| game["record"]["opening"]["seed"].clone();
    (seed(game), &game["startedAt"]) == (seed(later), &later["startedAt"])
        && moves(later).starts_with(&moves(game))
}

fn export(app: &App) -> Vec<u8> {
    let mut file = Vec::new();
    app.data().export(&mut file).unwrap();
    file
}

fn import(app: &App, file: &[u8]) -> Result<Imported, Error<DataError>> {
    Ok(app.data().import(file, Some(file.len() as u64))?.0)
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

fn reason(error: impl Into<Error<DataError>>) -> StorageReason {
    match error.into() {
        Error::App(AppError::Storage { reason, .. }) => reason,
        Error::Rule(DataError::File { reason, .. }) => reason,
        other => panic!("not a storage reason: {other}"),
    }
}
