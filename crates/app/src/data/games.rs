//! One game as it stands in an export, and the results that it adds when it is merged.

use adjoin_game::{Playthrough, Record, ReplayError, Status, is_too_new};
use adjoin_store::{Db, Deleted, Fork, GameCopy, Merged, Standing, StoreError, Times};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{
    error::brief,
    limits::{MOST_ENTRIES, MOST_VALUE_BYTES},
};
use crate::{AppError, AppGame, Error, app_game::stored_mode};

/// The start of the year 9999, past which dates can't be shown.
const LAST_TIME: i64 = 253_370_764_800_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedGame<R> {
    game: String,
    started_at: i64,
    /// For an ended game, when it ended.
    played_at: i64,
    elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fork: Option<Fork>,
    record: R,
}

/// A record, unparsed.
#[derive(Deserialize)]
struct Parts<T> {
    opening: T,
    entries: Vec<T>,
}

pub(crate) fn kind_name(json: &str) -> Result<String, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "a game")]
    struct Named {
        game: String,
    }
    parse::<Named>(json).map(|named| named.game)
}

/// A stored game as JSON, or `None` if it doesn't replay: an import would refuse the whole file for it.
pub(crate) fn write<G: AppGame>(copy: &GameCopy) -> Option<String> {
    let game = replay::<G>(copy)?;
    let exported = ExportedGame {
        game: G::NAME.into(),
        started_at: copy.times.started_at.clamp(0, LAST_TIME),
        played_at: copy.times.played_at.clamp(0, LAST_TIME),
        elapsed_ms: copy.times.elapsed_ms,
        fork: copy.fork,
        record: game.record(),
    };
    let fits = game.record().entries.len() <= MOST_ENTRIES;
    fits.then(|| serde_json::to_string(&exported).ok())?
}

/// A record of the kind `game` that has just ended, as it would stand in an export.
pub(crate) fn exported(
    game: &str,
    record: &RawValue,
    ended_at: i64,
    elapsed_ms: u32,
) -> Result<String, AppError> {
    let exported = ExportedGame {
        game: game.into(),
        started_at: (ended_at - i64::from(elapsed_ms)).max(0),
        played_at: ended_at,
        elapsed_ms: elapsed_ms.into(),
        fork: None,
        record,
    };
    serde_json::to_string(&exported).map_err(AppError::internal)
}

pub(crate) fn read<G: AppGame>(json: &str) -> Result<(Record<G>, Times, Option<Fork>), String> {
    if json.len() > MOST_VALUE_BYTES {
        check_sizes(json)?;
    }
    let game: ExportedGame<Record<G>> = parse(json).map_err(|error| {
        let newer = parse::<ExportedGame<Parts<&RawValue>>>(json)
            .is_ok_and(|game| is_too_new::<G>(game.record.opening.get()));
        if newer {
            ReplayError::<G::Error>::TooNew.to_string()
        } else {
            error
        }
    })?;
    let times = Times {
        started_at: game.started_at,
        played_at: game.played_at,
        elapsed_ms: game.elapsed_ms,
    };
    let dates = [times.started_at, times.played_at];
    if !dates.iter().all(|date| (0..=LAST_TIME).contains(date)) {
        return Err("its date is out of range".into());
    }
    Ok((game.record, times, game.fork))
}

/// Parsing a value can take a hundred times its size in memory, so a long game is measured first.
fn check_sizes(json: &str) -> Result<(), String> {
    let counted: ExportedGame<Parts<IgnoredAny>> = parse(json)?;
    if counted.record.entries.len() > MOST_ENTRIES {
        return Err(format!("it has more than {MOST_ENTRIES} entries"));
    }
    let Parts { opening, entries } = parse::<ExportedGame<Parts<&RawValue>>>(json)?.record;
    let printed = |part: &RawValue| part.get().split_ascii_whitespace().map(str::len).sum();
    match entries.into_iter().chain([opening]).map(printed).max() {
        Some(..=MOST_VALUE_BYTES) => Ok(()),
        _ => Err(format!("it has a part of over {MOST_VALUE_BYTES} bytes")),
    }
}

/// Merges a game from a file, or says what is wrong with it.
pub(crate) fn import<G: AppGame>(
    db: Db<'_>,
    json: &str,
    deleted: Deleted,
) -> Result<Merged, Error<String>> {
    let (record, times, fork) = read::<G>(json).map_err(Error::Rule)?;
    let game = record.replay().map_err(brief).map_err(Error::Rule)?;
    let mode = stored_mode::<G>(&game.record().opening.setup);
    let Some(mode) = mode.filter(|_| !has_ended(&game) || G::counts(&game)) else {
        // It would not have been kept had it been played here.
        return Ok(Merged::Known);
    };
    let mut copy = GameCopy::of(game.record(), &mode, game.state().progress(), times)?;
    copy.fork = fork;
    if has_ended(&game) {
        copy.standing = Standing::Ended;
    }
    if db.has_copy(&copy)? {
        return Ok(Merged::Known);
    }
    Ok(merge(db, &copy, game, deleted)?)
}

/// Merges a game from a backup or a damaged database, if it replays.
pub(crate) fn salvage<G: AppGame>(
    db: Db<'_>,
    copy: &GameCopy,
    deleted: Deleted,
) -> Result<bool, StoreError> {
    let merged = replay::<G>(copy).map(|game| merge(db, copy, game, deleted));
    Ok(merged.transpose()?.is_some())
}

fn merge<G: AppGame>(
    db: Db<'_>,
    copy: &GameCopy,
    mut game: Playthrough<G>,
    deleted: Deleted,
) -> Result<Merged, StoreError> {
    // The first release had no checksums, and may have left a game here that no longer replays.
    let mut replaces = false;
    if let Some(here) = db.find_game::<G>(copy.id)? {
        replaces = match db.game_copy(here.key) {
            Err(error) if error.is_bad_value() => true,
            ours => replay::<G>(&ours?).is_none(),
        };
        if replaces && here.standing == Standing::Ended && !has_ended(&game) {
            return Ok(Merged::Known);
        } else if replaces {
            db.discard_game(here.key, copy.id)?;
        }
    }

    let (merged, stored) = db.merge_game(copy, deleted)?;
    if let Some((key, id)) = stored {
        game.rename(id);
        G::begin(db, &game.record().opening)?;
        if has_ended(&game) {
            G::conclude(db, key, &game, copy.times.played_at)?;
        }
    }
    Ok(if replaces { Merged::Updated } else { merged })
}

fn replay<G: AppGame>(copy: &GameCopy) -> Option<Playthrough<G>> {
    let game = copy.record::<G>().ok()?.replay().ok()?;
    // An ended game that stops short of its end has lost entries.
    let is_whole = has_ended(&game) == (copy.standing == Standing::Ended);
    (is_whole && game.record().opening.id == copy.id).then_some(game)
}

fn has_ended<G: AppGame>(game: &Playthrough<G>) -> bool {
    matches!(game.status(), Status::Ended(_))
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| {
        // The place would be within this game's text, not the file's.
        let place = format!(" at line {} column {}", error.line(), error.column());
        brief(error.to_string().trim_end_matches(&place))
    })
}
