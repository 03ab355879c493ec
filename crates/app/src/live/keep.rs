//! A finished live game joins the records as an imported one does.

use adjoin_game::GameId;
use adjoin_live::LiveRecord;
use adjoin_store::{Deleted, Merged};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::race::bad_request;
use crate::{App, AppError, Error, data::games::exported, kinds::Kind};

#[derive(Deserialize)]
struct Outline {
    opening: Named,
    entries: Vec<Timed>,
}

#[derive(Deserialize)]
struct Named {
    id: GameId,
}

#[derive(Deserialize)]
struct Timed {
    at: u32,
}

pub(super) fn keep(app: &App, live: &LiveRecord) -> Result<Option<GameId>, AppError> {
    let kind = Kind::named(&live.game).ok_or(AppError::GameTooNew)?;
    super::open_pack(app, live.lexicon)?;
    let record: &RawValue = serde_json::from_str(&live.record).map_err(bad_request)?;
    let Outline { opening, entries } = serde_json::from_str(record.get()).map_err(bad_request)?;
    let elapsed_ms = entries.last().map_or(0, |last| last.at);
    let json = exported(&live.game, record, app.now_ms(), elapsed_ms)?;
    app.with_state(|state| {
        state.store.write(|db| {
            if db.find_any_game(opening.id)?.is_some() {
                return Ok(Some(opening.id));
            }
            match (kind.import)(db, &json, Deleted::LeaveOut) {
                Ok(Merged::Known | Merged::LeftOut) => return Ok(None),
                Ok(_) => {}
                Err(Error::App(error)) => return Err(error),
                Err(Error::Rule(cause)) => return Err(bad_request(cause)),
            }
            // A room mustn't be able to pass off a daily game, say, or leave one in progress.
            match db.find_any_game(opening.id)? {
                Some((_, game)) if db.is_ended_live(game.key)? => Ok(Some(opening.id)),
                _ => Err(bad_request("that is not a finished live game")),
            }
        })
    })
}
