use crate::{
    Error, FrameOf, Turn,
    blocks::{Act, BlocksPreferences, MapLevel, Start},
};
use adjoin_blocks::{BestLine, Blocks, Boost, Cell, Setup};
use adjoin_game::GameId;
use adjoin_store::{
    Page, PageRequest,
    blocks::{Place, Score, Totals},
};

use crate::preferences::Changes;

type Frame = FrameOf<Blocks>;

requests! {
    type Error = Error<adjoin_blocks::BlocksError>;

    fn blocks_preferences(app) -> BlocksPreferences { app.preferences()? }
    fn blocks_set_preferences(app, changes: Changes<BlocksPreferences>) -> BlocksPreferences {
        app.set_preferences(changes.0)?
    }

    /// Starts dealing the game that a fresh start with `setup` would need.
    fn blocks_prepare(app, setup: Setup) -> () { app.blocks().prepare(setup)? }
    /// With `replace`, a game in progress in the same mode is quit first.
    fn blocks_start(app, start: Start, replace: bool) -> Frame { app.blocks().start(start, replace).await? }
    fn blocks_tap(app, turn: Turn, cell: Cell) -> Frame { app.blocks().tap(turn, cell)? }
    fn blocks_boost(app, turn: Turn, cell: Cell, boost: Boost) -> Frame {
        app.blocks().boost(turn, cell, boost)?
    }
    fn blocks_act(app, turn: Turn, act: Act) -> Frame { app.blocks().act(turn, act).await? }

    fn blocks_hint(app, turn: Turn) -> Frame { app.blocks().hint(turn).await? }
    /// The best play found for the board that has just ended.
    fn blocks_best_line(app, id: GameId) -> BestLine { app.blocks().best_line(id).await? }
    /// Whether the solver passes the board from its start: for a puzzle, whether it clears it.
    fn blocks_is_passable(app, id: GameId) -> bool { app.blocks().is_passable(id).await? }
    /// Ends the search for a hint or a best line, which then answers `cancelled`.
    fn blocks_cancel(app) -> () {
        app.blocks().cancel();
    }

    fn blocks_scores(app, setup: Setup, page: PageRequest) -> Page<Score> {
        app.blocks().scores(setup, page)?
    }
    fn blocks_place(app, id: GameId) -> Place { app.blocks().place(id)? }
    /// Every level of Adventure, in order.
    fn blocks_map(app) -> Vec<MapLevel> { app.blocks().map()? }
    fn blocks_totals(app) -> Totals { app.blocks().totals()? }
    /// Clears the local scores. Adventure's stars and the daily boards stay.
    fn blocks_reset(app) -> () { app.blocks().reset()? }
}
