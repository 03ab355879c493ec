//! Merges an export into what is here, in one transaction.

use std::io::{BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use adjoin_letters::LanguagePack;
use adjoin_store::{Db, Deleted, MOST_FORKS, Merged, Store, files::HAS_ONE_CONNECTION};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{DataApp, DataError, Reply, job::Job, read::read};
use crate::{
    AppEvent, Error,
    kinds::{self, Kind},
    lock,
    preferences::write_mirror,
};

/// What became of a file's games. Each is in one of the first five counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    pub added: u32,
    /// Played further in the file than here, or damaged here.
    pub updated: u32,
    /// Already here.
    pub known: u32,
    /// Played on differently here, and now kept both ways.
    pub forked: u32,
    /// Deleted here. They can be [brought back](DataApp::bring_back).
    pub left_out: u32,
    /// Whether it has left a mode with more than one game in progress.
    pub shares_a_mode: bool,
    /// How many settings were taken.
    pub settings: u32,
    /// How many of the player's own word lists were new here.
    pub lists: u32,
}

impl DataApp<'_> {
    /// Adds what `file` has and this device lacks. After an error, nothing has changed.
    /// Its `size` in bytes, where known, gives the progress, and refuses too large a file at once.
    /// Its word lists are left for [`Self::keep_lists`], since a browser must wait to make files.
    pub fn import(
        self,
        file: impl Read,
        size: Option<u64>,
    ) -> Reply<(Imported, Vec<LanguagePack>)> {
        let app = self.app;
        let ((imported, lists), left_out) = self.change_games(|store, job| {
            // On disk, since there may be any number of them.
            let mut left_out = BufWriter::new(app.folder.temporary_file()?);
            let imported = store.write(|db| -> Reply<_> {
                let mut tally = Tally::new(db)?;
                let rest = read(file, size, |number, json, taken| -> Reply<()> {
                    job.report(number, taken, size)?;
                    if tally.merge(number, json, Deleted::LeaveOut)? == Merged::LeftOut {
                        // JSON has line breaks only where it could have spaces.
                        writeln!(left_out, "{}", json.replace(['\r', '\n'], " "))?;
                    }
                    Ok(())
                })?;
                left_out.flush()?;
                for &one in &rest.tries {
                    db.daily().add_try(one)?;
                }
                let mut imported = tally.finish()?;
                for section in kinds::sections() {
                    if let Some(Value::Object(theirs)) = rest.preferences.get(section.name) {
                        imported.settings += section.import(db, theirs, rest.exported_at)?;
                    }
                }
                Ok((imported, rest.lists))
            })?;
            write_mirror(store, &*app.platform);
            Ok((imported, left_out.into_parts().0))
        })?;
        *lock(&self.app.data.left_out) = Some(left_out);
        Ok((imported, lists))
    }

    /// Stores an import's word lists, and counts those that are new.
    pub(super) async fn keep_lists(self, mut lists: Vec<LanguagePack>) -> Reply<u32> {
        lists.retain(|list| self.app.packs().get(list.id()).is_none());
        let count = lists.len() as u32;
        for list in lists {
            self.app.packs().keep(list).await?;
        }
        Ok(count)
    }

    /// Adds the games that the last import left out because they had been deleted here.
    pub fn bring_back(self) -> Reply<Imported> {
        self.change_games(|store, job| {
            let left_out = lock(&self.app.data.left_out);
            let Some(mut file) = left_out.as_ref() else {
                return Ok(Imported::default());
            };
            let (size, mut taken) = (file.seek(SeekFrom::End(0))?, 0);
            file.rewind()?;
            store.write(|db| {
                let mut tally = Tally::new(db)?;
                for (number, json) in (1..).zip(BufReader::new(file).lines()) {
                    let json = json?;
                    taken += json.len() as u64;
                    job.report(number, taken, Some(size))?;
                    tally.merge(number, &json, Deleted::BringBack)?;
                }
                tally.finish()
            })
        })
    }

    /// Runs a job that may change any game, on a connection of its own.
    fn change_games<T>(self, work: impl FnOnce(&mut Store, &Job<'_>) -> Reply<T>) -> Reply<T> {
        let app = self.app;
        let job = self.start_job()?;
        app.with_state(|state| state.pause(&*app.platform))?;
        let outcome = app.with_connection(|store| {
            let outcome = work(store, &job);
            // Or a start after a kill would have to read all of a large log.
            if let Err(error) = store.empty_log() {
                log::warn!("the log could not be emptied: {error}");
            }
            outcome
        });
        // The game in play may have changed. Dropping it loses nothing that was acknowledged.
        app.state().game = None;
        // The watch sees only other connections' writes.
        if HAS_ONE_CONNECTION {
            app.platform.publish(&AppEvent::DataChanged);
        }
        outcome
    }
}

/// Merges games, and counts what becomes of them.
struct Tally<'a> {
    db: Db<'a>,
    imported: Imported,
    waiting_before: usize,
}

impl<'a> Tally<'a> {
    fn new(db: Db<'a>) -> Reply<Self> {
        Ok(Self {
            db,
            imported: Imported::default(),
            waiting_before: waiting(db)?,
        })
    }

    fn merge(&mut self, number: u32, json: &str, deleted: Deleted) -> Reply<Merged> {
        let kind = Kind::of_exported(json).map_err(Error::Rule);
        let merged = kind.and_then(|kind| (kind.import)(self.db, json, deleted));
        let merged = merged.map_err(|error| match error {
            Error::Rule(detail) => Error::Rule(DataError::BadGame { number, detail }),
            Error::App(error) => Error::App(error),
        })?;
        let counts = &mut self.imported;
        *match merged {
            Merged::Added => &mut counts.added,
            Merged::Updated => &mut counts.updated,
            Merged::Known => &mut counts.known,
            Merged::Forked => &mut counts.forked,
            Merged::LeftOut => &mut counts.left_out,
            Merged::TooManyForks => {
                let most = MOST_FORKS as u32;
                return Err(DataError::TooManyForks { number, most }.into());
            }
        } += 1;
        Ok(merged)
    }

    fn finish(self) -> Reply<Imported> {
        Ok(Imported {
            shares_a_mode: waiting(self.db)? > self.waiting_before,
            ..self.imported
        })
    }
}

/// How many games in progress are not the last played of their mode.
fn waiting(db: Db<'_>) -> Reply<usize> {
    let saved = db.saved_games()?;
    let modes = saved.iter().map(|saved| (&saved.game, &saved.mode));
    Ok(saved.len() - std::collections::HashSet::<_>::from_iter(modes).len())
}
