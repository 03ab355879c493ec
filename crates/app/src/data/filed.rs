//! One game as it stands in an export, and how it joins the games that are already here.

use adjoin_game::{Playthrough, Record, Status};
use adjoin_store::{Db, Standing, StoreError, StoredGame, Times};
use serde::{Deserialize, Serialize};

use super::{error::brief, limits::MOST_ENTRIES};
use crate::Hosted;

/// The start of the year 9999, past which dates can't be shown.
const LAST_TIME: i64 = 253_370_764_800_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Filed<R> {
    game: String,
    started_at: i64,
    /// For an ended game, when it ended.
    played_at: i64,
    elapsed_ms: u64,
    record: R,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    Added,
    /// Added, in progress, to a mode that already had such a game.
    AddedBeside,
    /// It carries on from the one here, or stands in for a damaged one.
    Updated,
    /// The one here has all that it has.
    Known,
    /// It and the one here were played on differently. The one here stays.
    Diverged,
}

pub(super) enum Refusal {
    Game(String),
    Store(StoreError),
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub(super) fn kind_name(json: &str) -> Result<String, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "a game")]
    struct Named {
        game: String,
    }
    parse::<Named>(json).map(|named| named.game)
}

/// A stored game as JSON, or `None` if it is damaged: an import would refuse the whole file for it.
pub(super) fn write<G: Hosted>(
    db: Db<'_>,
    stored: StoredGame,
) -> Result<Option<String>, StoreError> {
    let Some(game) = stored_game::<G>(db, stored)? else {
        return Ok(None);
    };
    let filed = Filed {
        game: G::NAME.into(),
        started_at: stored.started_at.clamp(0, LAST_TIME),
        played_at: stored.played_at.clamp(0, LAST_TIME),
        elapsed_ms: stored.elapsed_ms,
        record: game.record(),
    };
    let fits = game.record().entries.len() <= MOST_ENTRIES;
    Ok(fits.then(|| serde_json::to_string(&filed)).transpose()?)
}

pub(super) fn read<G: Hosted>(json: &str) -> Result<(Record<G>, Times), String> {
    let filed: Filed<Record<G>> = parse(json)?;
    let times = Times {
        started_at: filed.started_at,
        played_at: filed.played_at,
        elapsed_ms: filed.elapsed_ms,
    };
    let dates = [times.started_at, times.played_at];
    if !dates.iter().all(|date| (0..=LAST_TIME).contains(date)) {
        return Err("its date is out of range".into());
    }
    if filed.record.entries.len() > MOST_ENTRIES {
        return Err(format!("it has more than {MOST_ENTRIES} entries"));
    }
    Ok((filed.record, times))
}

/// Stores a game from a file, with the results that follow from it. No move made here is lost.
pub(super) fn merge<G: Hosted>(db: Db<'_>, json: &str) -> Result<Merged, Refusal> {
    let (record, times) = read::<G>(json).map_err(Refusal::Game)?;
    let theirs = record.replay().map_err(brief).map_err(Refusal::Game)?;
    let opening = &theirs.record().opening;
    let ended = has_ended(&theirs);
    let Some(mode) = G::mode(&opening.setup).filter(|_| !ended || G::counts(&theirs)) else {
        // It would not have been kept had it been played here.
        return Ok(Merged::Known);
    };

    let here = db.find_game::<G>(opening.id)?;
    let counted = here.is_some_and(|here| here.standing == Standing::Ended);
    let merged = match here {
        None if db.has_game(opening.id)? => Merged::Diverged,
        None if !ended && is_taken::<G>(db, mode)? => Merged::AddedBeside,
        None => Merged::Added,
        Some(here) => match stored_game::<G>(db, here)? {
            Some(ours) if here.standing != Standing::Unreadable => compare(&ours, &theirs),
            _ if counted && !ended => Merged::Known,
            _ => Merged::Updated,
        },
    };
    if matches!(merged, Merged::Known | Merged::Diverged) {
        return Ok(merged);
    }

    let (key, progress) = (here.map(|here| here.key), theirs.state().progress());
    let key = db.put_game(key, theirs.record(), mode, progress, times)?;
    if here.is_none() {
        G::begin(db, opening)?;
    }
    if ended {
        db.set_standing(key, Standing::Ended)?;
    }
    if ended && !counted {
        G::conclude(db, key, &theirs, times.played_at)?;
    }
    Ok(merged)
}

/// By moves alone: merely looking at a saved game adds a resume and a pause to it.
fn compare<G: Hosted>(ours: &Playthrough<G>, theirs: &Playthrough<G>) -> Merged {
    let (a, b) = (ours.record(), theirs.record());
    let same_start = (&a.opening.setup, a.opening.seed, &a.opening.board)
        == (&b.opening.setup, b.opening.seed, &b.opening.board);
    if !same_start || a.moves().zip(b.moves()).any(|(a, b)| a != b) {
        return Merged::Diverged;
    }
    let reach = |game: &Playthrough<G>| (game.record().moves().count(), has_ended(game));
    match (reach(theirs) > reach(ours), has_ended(ours)) {
        (false, _) => Merged::Known,
        (true, false) => Merged::Updated,
        (true, true) => Merged::Diverged,
    }
}

fn stored_game<G: Hosted>(
    db: Db<'_>,
    stored: StoredGame,
) -> Result<Option<Playthrough<G>>, StoreError> {
    let game = match db.record::<G>(stored.key) {
        Err(error) if error.is_bad_value() => None,
        record => record?.replay().ok(),
    };
    // An ended game that stops short of its end has lost entries.
    Ok(game.filter(|game| has_ended(game) || stored.standing != Standing::Ended))
}

fn is_taken<G: Hosted>(db: Db<'_>, mode: &str) -> Result<bool, StoreError> {
    let mut saved = db.saved_games()?.into_iter();
    Ok(saved.any(|saved| saved.game == G::NAME && saved.mode == mode))
}

fn has_ended<G: Hosted>(game: &Playthrough<G>) -> bool {
    matches!(game.status(), Status::Ended(_))
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| {
        // The place would be within this game's text, not the file's.
        let place = format!(" at line {} column {}", error.line(), error.column());
        brief(error.to_string().trim_end_matches(&place))
    })
}
