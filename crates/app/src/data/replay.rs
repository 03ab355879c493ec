//! Checks an export's games, with no database.

use std::io::Read;

use adjoin_game::{Ending, GameId, Status};
use serde::Serialize;

use super::{DataError, error::brief, games, read::read};
use crate::{AppGame, kinds::Kind};

/// One game of an export, checked. What a bad one doesn't reveal is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Replayed {
    /// Its place in the file, from 1.
    pub number: u32,
    pub game: Option<&'static str>,
    pub id: Option<GameId>,
    pub moves: Option<usize>,
    /// `None` while it is in progress.
    pub ending: Option<Ending>,
    pub score: Option<i64>,
    /// A level or a round.
    pub stage: Option<u32>,
    /// Why it is not a legal game.
    pub error: Option<String>,
}

/// Replays each game of an export, and checks its boards against its seed.
/// `each` also gets how many of the file's bytes have been read.
pub fn replay<E: From<DataError>>(
    file: impl Read,
    size: Option<u64>,
    mut each: impl FnMut(Replayed, u64) -> Result<(), E>,
) -> Result<(), E> {
    let check = |number, json: &str, taken| {
        let mut replayed = Replayed {
            number,
            ..Replayed::default()
        };
        let verdict = Kind::of_exported(json).and_then(|kind| (kind.verify)(json, &mut replayed));
        replayed.error = verdict.err();
        each(replayed, taken)
    };
    read(file, size, check).map(drop)
}

pub(crate) fn verify<G: AppGame>(json: &str, replayed: &mut Replayed) -> Result<(), String> {
    replayed.game = Some(G::NAME);
    let (record, ..) = games::read::<G>(json)?;
    replayed.id = Some(record.opening.id);
    replayed.moves = Some(record.moves().count());
    #[cfg(not(target_family = "wasm"))]
    if let Some(lexicon) = G::lexicon(&record.opening.setup) {
        (lexicon.open_from(&adjoin_letters::packs_folder())).map_err(|error| error.to_string())?;
    }
    let game = record.verify().map_err(brief)?;
    if let Status::Ended(ending) = game.status() {
        replayed.ending = Some(ending);
    }
    let progress = game.state().progress();
    (replayed.score, replayed.stage) = (progress.score, progress.stage);
    Ok(())
}
