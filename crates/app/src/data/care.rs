//! Backups, and what follows a recovery: rescuing games, and telling the player.

use std::sync::{MutexGuard, PoisonError};

use adjoin_online::Board;
use adjoin_store::{Db, Folder, Recovery, Store, StoreError};
use serde::Serialize;
use ts_rs::TS;

use super::{
    DataApp,
    filed::{Merged, Refusal},
    kinds::Kind,
};
use crate::Fault;

/// How long a failed backup waits, so as not to fill a nearly full disk over and over.
const RETRY_MS: u64 = 10 * 60_000;

/// Where the data is, and how safe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Keeping {
    pub folder: String,
    pub games: u32,
    pub backed_up_at: Option<i64>,
    /// Why the last backup failed, if it did.
    pub backup_fault: Option<Fault>,
}

/// A recovery that the player has yet to hear of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Notice {
    /// The folder that the damaged database is now in. `None` if it had vanished.
    pub set_aside: Option<String>,
    /// When the backup that took its place was made. `None` if there was no sound one.
    pub backup_at: Option<i64>,
    /// Games, or later moves of games, that only the damaged database had.
    pub rescued: u32,
}

impl<'a> DataApp<'a> {
    pub fn keeping(self) -> Result<Keeping, Fault> {
        let backup_fault = self.backup_fault().clone().map(|(fault, _)| fault);
        Ok(Keeping {
            folder: self.app.folder.path().display().to_string(),
            games: self.app.read(|db| db.game_count())?,
            backed_up_at: self.app.folder.backed_up_at()?,
            backup_fault,
        })
    }

    /// Takes a backup. It takes a while on a large database, but holds nothing else up.
    pub fn back_up(self) -> Result<(), Fault> {
        let now = self.app.clock.wall_ms();
        let taken = self.app.folder.back_up(now).map_err(Fault::from);
        *self.backup_fault() = taken.clone().err().map(|fault| (fault, now));
        taken
    }

    /// Takes a backup if there is something new to keep, and the last is old enough.
    /// Call it every so often, on a thread that nothing waits for.
    pub fn back_up_if_due(self) -> Result<(), Fault> {
        let now = self.app.clock.wall_ms();
        let failed_at = self.backup_fault().as_ref().map(|&(_, at)| at);
        let waiting = failed_at.is_some_and(|at| now.abs_diff(at) < RETRY_MS);
        if !waiting && self.app.folder.is_backup_due(now)? {
            self.back_up()?;
        }
        Ok(())
    }

    /// It is given, even after a restart, until it is [dismissed](Self::dismiss_notice).
    pub fn notice(self) -> Result<Option<Notice>, Fault> {
        let place = |name| self.app.folder.path().join(name).display().to_string();
        let recovery = self.app.read(|db| db.recovery())?;
        Ok(recovery
            .filter(|recovery| !recovery.dismissed)
            .map(|recovery| Notice {
                set_aside: recovery.set_aside.map(place),
                backup_at: recovery.backup_at,
                rescued: recovery.rescued.unwrap_or(0),
            }))
    }

    pub fn dismiss_notice(self) -> Result<(), Fault> {
        Ok(self.app.write(|db| {
            // A rescue that failed, as on a full disk, is still owed.
            let mut owed = db.recovery()?.filter(|note| note.rescued.is_none());
            if let Some(note) = &mut owed {
                note.dismissed = true;
            }
            db.set_recovery(owed.as_ref())
        })?)
    }

    fn backup_fault(self) -> MutexGuard<'a, Option<(Fault, i64)>> {
        let fault = self.app.data.backup_fault.lock();
        fault.unwrap_or_else(PoisonError::into_inner)
    }
}

/// After a recovery, imports the games that can still be read in the damaged database.
/// If that is cut short, the next start tries again.
pub(crate) fn rescue(folder: &Folder, store: &mut Store) {
    let rescued = match store.read(|db| db.recovery()) {
        Ok(Some(recovery)) if recovery.rescued.is_none() => {
            store.write(|db| search(folder, recovery, db))
        }
        other => other.map(drop),
    };
    if let Err(error) = rescued {
        log::error!("no games could be rescued: {error}");
    }
}

fn search(folder: &Folder, mut recovery: Recovery, db: Db<'_>) -> Result<(), StoreError> {
    let (mut rescued, mut outcome) = (0, Ok(()));
    if let Some(mut remains) = folder.remains(&recovery) {
        // Errors in the damaged database are expected. Only those in the new one matter.
        let _ = remains.read(|old| {
            outcome = take_games(old, db).map(|count| rescued = count);
            Ok::<_, StoreError>(())
        });
    }
    outcome?;
    let is_news = !recovery.dismissed || rescued > 0;
    (recovery.rescued, recovery.dismissed) = (Some(rescued), false);
    db.set_recovery(is_news.then_some(&recovery))
}

fn take_games(old: Db<'_>, db: Db<'_>) -> Result<u32, StoreError> {
    let mut rescued = 0;
    old.each_surviving_game(|name, stored| {
        if let Some(kind) = Kind::named(&name)
            && let Ok(Some(json)) = (kind.write)(old, stored)
        {
            match (kind.merge)(db, &json) {
                Ok(Merged::Added | Merged::AddedBeside | Merged::Updated) => rescued += 1,
                Ok(Merged::Known | Merged::Diverged) | Err(Refusal::Game(_)) => {}
                Err(Refusal::Store(error)) => return Err(error),
            }
        }
        Ok(())
    })?;
    db.online()
        .salvage(old, |name| name.parse::<Board>().is_ok())?;
    Ok(rescued)
}
