//! Writes everything to one file, a game a line.

use std::{
    collections::BTreeMap,
    io::{BufWriter, Write},
    sync::Arc,
};

use adjoin_letters::LanguagePack;
use adjoin_store::{Db, daily::Try};
use data_encoding::BASE64;
use serde::Serialize;
use serde_json::{Map, json};
use ts_rs::TS;

use super::{
    DataApp, Reply,
    job::Job,
    limits,
    read::{FORMAT, VERSION},
};
use crate::kinds::{self, Kind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Exported {
    /// Games, or rows of a sheet.
    pub count: u32,
    /// Games left out because they can't be read.
    pub damaged: u32,
}

impl DataApp<'_> {
    /// Writes every game, setting and own list, as they stand at one moment. Play may go on meanwhile.
    pub fn export(self, file: impl Write) -> Reply<Exported> {
        let job = self.start_job()?;
        let (mut out, now) = (BufWriter::with_capacity(1 << 16, file), self.app.now_ms());
        let lists = self.app.packs().own()?;
        let exported = (self.app)
            .with_connection(|store| store.read(|db| write(db, now, &lists, &job, &mut out)))?;
        out.flush()?;
        Ok(exported)
    }

    /// What to call the file: `adjoin-2026-12-25.json`, or a sheet's `.csv`.
    pub(super) fn file_name(self, sheet: Option<super::Sheet>) -> String {
        let today = self.app.platform.now().date();
        match sheet {
            Some(sheet) => format!("adjoin-{}-{today}.csv", sheet.name()),
            None => format!("adjoin-{today}.json"),
        }
    }
}

fn write(
    db: Db<'_>,
    now: i64,
    lists: &[Arc<LanguagePack>],
    job: &Job<'_>,
    out: &mut impl Write,
) -> Reply<Exported> {
    // The first release's field keeps what it could hold, in the form that it had.
    let (days, dailies): (Vec<_>, Vec<_>) =
        (db.daily().all()?.into_iter()).partition(|one| *one == Try::timed(one.game.date, one.id));
    let days = BTreeMap::from_iter(days.iter().map(|one| (one.game.date, one.id)));
    let mut preferences = BTreeMap::<_, Map<_, _>>::new();
    for section in kinds::sections() {
        (preferences.entry(section.name).or_default()).extend(section.export(db)?);
    }
    writeln!(out, "{{")?;
    for (name, value) in [
        ("format", json!(FORMAT)),
        ("version", json!(VERSION)),
        ("exportedAt", json!(now)),
        ("preferences", json!(preferences)),
        ("wordsDays", json!(days)),
        ("dailies", json!(dailies)),
    ] {
        writeln!(out, "\"{name}\": {value},")?;
    }
    if !lists.is_empty() {
        limits::check_lists(lists.iter().map(|list| list.bytes().len()).sum())?;
        let texts = lists.iter().map(|list| BASE64.encode(list.bytes()));
        writeln!(out, "\"lists\": {},", json!(Vec::from_iter(texts)))?;
    }
    write!(out, "\"games\": [")?;

    let total = db.game_count()?;
    let (mut exported, mut bytes) = (Exported::default(), 0);
    for key in db.game_keys()? {
        let copy = match db.game_copy(key) {
            Err(error) if error.is_bad_value() => None,
            copy => Some(copy?),
        };
        if let Some(json) = copy.and_then(|copy| (Kind::named(&copy.game)?.write)(&copy)) {
            // A file that no import would take is no use to anyone.
            bytes += json.len() as u64 + 2;
            limits::check_size(bytes)?;
            let comma = if exported.count == 0 { "" } else { "," };
            write!(out, "{comma}\n{json}")?;
            exported.count += 1;
        } else {
            exported.damaged += 1;
        }
        let done = exported.count + exported.damaged;
        job.report(done, done.into(), Some(total.into()))?;
    }
    writeln!(out, "\n]\n}}")?;
    Ok(exported)
}
