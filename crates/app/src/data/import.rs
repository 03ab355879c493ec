//! Merges an export into what is here, in one transaction.

use std::io::Read;

use adjoin_store::Db;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    DataApp, DataError, Reply,
    filed::{Merged, Refusal},
    job::Job,
    kinds::{self, Kind},
    read::{Rest, read},
};
use crate::Error;

/// What became of a file's games. Each is in one of the first four counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Imported {
    pub added: u32,
    /// Played further in the file than here, or damaged here.
    pub updated: u32,
    /// Already here.
    pub known: u32,
    /// Played on differently here, and left as they are here.
    pub diverged: u32,
    /// Of those added, games in progress whose mode already had one.
    pub beside: u32,
    /// How many settings were taken.
    pub settings: u32,
}

impl DataApp<'_> {
    /// Adds what `file` has and this device lacks. After an error, nothing has changed.
    /// Its `size` in bytes, where known, gives the progress, and refuses too large a file at once.
    pub fn import(self, file: impl Read, size: Option<u64>) -> Reply<Imported> {
        let app = self.app;
        let job = app.data.jobs.start()?;
        // The game in play may be among those that change.
        app.room().vacate(&*app.clock)?;

        let imported = app.visit(|store| {
            let imported = app.change_preferences(store, |db, changes| {
                let (mut imported, rest) = merge_games(db, file, size, &job)?;
                for section in kinds::sections() {
                    if let Some(Value::Object(theirs)) = rest.preferences.get(section.name) {
                        imported.settings += changes.adopt(db, section, theirs)?;
                    }
                }
                Ok::<_, Error<DataError>>(imported)
            });
            if let Err(error) = store.tidy() {
                log::warn!("the log could not be emptied: {error}");
            }
            imported
        });
        // In case one was taken up meanwhile. Dropping it loses nothing that was acknowledged.
        app.room().seat = None;
        imported
    }
}

fn merge_games(
    db: Db<'_>,
    file: impl Read,
    size: Option<u64>,
    job: &Job<'_>,
) -> Reply<(Imported, Rest)> {
    let mut imported = Imported::default();
    let rest = read(file, size, |number, json, taken| -> Reply<()> {
        job.report(number, taken, size)?;
        let kind = Kind::of_filed(json).map_err(Refusal::Game);
        match kind.and_then(|kind| (kind.merge)(db, json)) {
            Ok(Merged::Added) => imported.added += 1,
            Ok(Merged::AddedBeside) => {
                imported.added += 1;
                imported.beside += 1;
            }
            Ok(Merged::Updated) => imported.updated += 1,
            Ok(Merged::Known) => imported.known += 1,
            Ok(Merged::Diverged) => imported.diverged += 1,
            Err(Refusal::Game(detail)) => return Err(DataError::BadGame { number, detail }.into()),
            Err(Refusal::Store(error)) => return Err(error.into()),
        }
        Ok(())
    })?;
    for (date, &id) in &rest.words_days {
        db.words().add_day(&date.to_string(), id)?;
    }
    Ok((imported, rest))
}
