//! A racer's own game, worked out afresh for each move, so that nothing need outlive a request.

use adjoin_blocks::{Blocks, BlocksError};
use adjoin_game::{PlayerId, Playthrough, Viewer};
use adjoin_live::{Play, Raced, Sealed, TimedPlay, judge};
use adjoin_words::{Words, WordsError};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, AppError, Error, Frame, FrameOf};

// These name the games' types where they are, or the bindings would move them all to `shared`.
#[derive(Serialize, TS)]
#[ts(type = r#"import("./shared").Frame<import("./words").View, import("./words").Event>"#)]
pub struct WordsFrame(pub FrameOf<Words>);

#[derive(Serialize, TS)]
#[ts(
    type = r#"import("./shared").Frame<import("./blocks").BlocksView, import("./blocks").BlocksEvent>"#
)]
pub struct BlocksFrame(pub FrameOf<Blocks>);

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum RaceError {
    Words(#[ts(type = r#"import("./words").WordsError"#)] WordsError),
    Blocks(#[ts(type = r#"import("./blocks").BlocksError"#)] BlocksError),
}

pub(super) fn frame<G: Raced>(
    app: &App,
    opening: &str,
    moves: &[TimedPlay],
    elapsed_ms: u64,
    play: Option<Play>,
    rule: fn(G::Error) -> RaceError,
) -> Result<FrameOf<G>, Error<RaceError>> {
    let sealed: Sealed<G> = serde_json::from_str(opening).map_err(bad_request)?;
    super::open_pack(app, sealed.lexicon())?;
    let start = Playthrough::start(sealed.unseal()).map_err(bad_request)?;
    let judged = judge(start, moves, elapsed_ms, play.as_ref());
    let (game, events) = judged.map_err(|error| match error.into() {
        Error::Rule(error) => Error::Rule(rule(error)),
        Error::App(error) => Error::App(error),
    })?;
    Ok(Frame {
        id: game.game().record().opening.id,
        number: game.number(),
        status: game.game().status(),
        elapsed_ms: game.elapsed_ms(elapsed_ms),
        limit_ms: game.game().state().time_limit_ms(),
        view: game.view(Viewer::Player(PlayerId(0))),
        events,
    })
}

pub(super) fn bad_request(cause: impl ToString) -> AppError {
    let detail = cause.to_string();
    AppError::BadRequest { detail }
}
