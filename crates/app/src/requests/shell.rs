//! The requests that belong to no one game.

use adjoin_game::{Control, GameId};
use adjoin_store::SavedGame;

use crate::{AnyFrame, AppError, Computers, Haptic, Player, Preferences, preferences::Changes};

requests! {
    type Error = AppError;

    fn version(_app) -> String { env!("CARGO_PKG_VERSION").into() }
    fn preferences(app) -> Preferences { app.preferences()? }
    fn set_preferences(app, changes: Changes<Preferences>) -> Preferences {
        app.set_preferences(changes.0)?
    }
    fn player(app) -> Player { app.preferences()? }
    /// Empty for none. The leaderboard learns it with the next game sent.
    fn set_player_name(app, name: String) -> Player { app.set_player_name(name)? }

    /// The games in progress, the last played first.
    fn saved_games(app) -> Vec<SavedGame> { app.saved_games()? }
    /// Those that failed to open when they were last tried.
    fn unreadable_games(app) -> Vec<SavedGame> { app.unreadable_games()? }
    fn delete_saved_game(app, id: GameId) -> () { app.delete_saved_game(id)? }

    /// The game as it stands: paused if it wasn't in play, and ended if its time is up.
    fn look(app, id: GameId) -> AnyFrame { app.control(id, Control::Look)? }
    fn pause(app, id: GameId) -> AnyFrame { app.control(id, Control::Pause)? }
    fn resume(app, id: GameId) -> AnyFrame { app.control(id, Control::Resume)? }
    fn quit(app, id: GameId) -> AnyFrame { app.control(id, Control::Quit)? }
    fn set_computers(app, id: GameId, computers: Computers) -> () {
        app.set_computers(id, computers)?
    }
    fn restore_unstored_game(app, text: String) -> () { app.restore_unstored_game(&text)? }

    /// These two do nothing on a desktop.
    fn vibrate(app, kind: Haptic) -> () { app.platform.vibrate(kind).map_err(AppError::internal)? }
    fn lock_portrait(app, locked: bool) -> () {
        app.platform.lock_portrait(locked).map_err(AppError::internal)?
    }
}
