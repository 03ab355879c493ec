use adjoin_blocks::Blocks;
use adjoin_game::GameId;
use adjoin_live::{ClientMessage, LiveRecord, Play, TimedPlay};
use adjoin_words::Words;

use super::{
    keep::keep,
    race::{BlocksFrame, RaceError, WordsFrame, frame},
};
use crate::Error;

requests! {
    type Error = Error<RaceError>;

    /// A race of Words after `moves`, `elapsed` ms in, with `play` made then. Nothing is stored.
    fn live_words(app, opening: String, moves: Vec<TimedPlay>, elapsed: u64, play: Option<Play>) -> WordsFrame {
        WordsFrame(frame::<Words>(app, &opening, &moves, elapsed, play, RaceError::Words)?)
    }
    /// The same for Destructo-Block.
    fn live_blocks(app, opening: String, moves: Vec<TimedPlay>, elapsed: u64, play: Option<Play>) -> BlocksFrame {
        BlocksFrame(frame::<Blocks>(app, &opening, &moves, elapsed, play, RaceError::Blocks)?)
    }
    /// Adds a finished game to the records, once. None if it doesn't count, or has been deleted.
    fn live_keep(app, record: LiveRecord) -> Option<GameId> { keep(app, &record)? }

    /// Speaks to the offline room, which answers in `live` events. A hello opens it.
    fn live_offline_send(app, message: ClientMessage) -> () { app.offline_room.send(app, message)? }
    /// Stops its clock until the next hello.
    fn live_offline_close(app) -> () { app.offline_room.close(); }
    /// Does nothing, but a browser first fetches all that `live_words` needs.
    fn live_load(_app) -> () {}
    /// Whether it has a race to go on with.
    fn live_offline_saved(app) -> bool { app.offline_room.has_race(app)? }
}
