//! Starting, playing, pausing and ending, once for every game.

use std::{any::Any, marker::PhantomData};

use adjoin_game::{
    Author, Control, Game, GameId, Match, Opening, Playthrough, ReplayError, Status,
};
use adjoin_store::{GameCopy, SavedGame, Standing, Times};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use ts_rs::TS;

use crate::{
    App, AppError, AppEvent, AppGame, Computers, Error, State,
    app_game::stored_mode,
    kinds::Kind,
    open_game::{AnyOpenGame, Context, OpenGame, PLAYER},
};

/// The reply to every request about a game in play.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame<V, E> {
    pub id: GameId,
    /// Numbers this view. A move sends it back, so that a repeated or late one is refused.
    pub number: u32,
    pub status: Status,
    pub elapsed_ms: u64,
    /// The elapsed time at which the game ends, where a clock runs.
    pub limit_ms: Option<u64>,
    pub view: V,
    /// What the request caused, in order.
    pub events: Vec<E>,
}

pub type FrameOf<G> = Frame<<G as Game>::View, <G as Game>::Event>;
pub type AnyFrame = Frame<Json, Json>;

/// A value whose type only its game knows.
#[derive(Debug, Serialize, TS)]
#[ts(type = "unknown")]
pub struct Json(Box<RawValue>);

/// The view that a player was looking at when they moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Turn {
    pub id: GameId,
    pub number: u32,
}

impl<V: Serialize, E: Serialize> Frame<V, E> {
    pub fn turn(&self) -> Turn {
        Turn {
            id: self.id,
            number: self.number,
        }
    }

    pub(crate) fn erase(self) -> Result<AnyFrame, AppError> {
        let events = self
            .events
            .iter()
            .map(|event| to_raw_value(event).map(Json));
        Ok(Frame {
            id: self.id,
            number: self.number,
            status: self.status,
            elapsed_ms: self.elapsed_ms,
            limit_ms: self.limit_ms,
            view: Json(to_raw_value(&self.view).map_err(AppError::internal)?),
            events: events
                .collect::<Result<_, _>>()
                .map_err(AppError::internal)?,
        })
    }
}

/// What is the same for a game of any kind. One is in play at a time, and turning to another pauses it.
impl App {
    pub fn games<G: AppGame>(&self) -> Games<'_, G> {
        Games(self, PhantomData)
    }

    /// The games in progress, the last played first.
    pub fn saved_games(&self) -> Result<Vec<SavedGame>, AppError> {
        Ok(self.read(|db| db.saved_games())?)
    }

    /// The games in progress that failed to open when they were last tried.
    pub fn unreadable_games(&self) -> Result<Vec<SavedGame>, AppError> {
        Ok(self.read(|db| db.unreadable_games())?)
    }

    /// Deletes a game in progress, with no result. It needn't be one that opens.
    pub fn delete_saved_game(&self, id: GameId) -> Result<(), AppError> {
        self.with_state(|state| {
            state.store.write(|db| match db.find_any_game(id)? {
                Some((_, game)) if game.standing == Standing::Ended => Err(AppError::Over),
                Some((_, game)) => Ok(db.delete_game(game.key)?),
                None => Err(AppError::NoSuchGame),
            })?;
            state.game.take_if(|game| game.id() == Some(id));
            Ok(())
        })
    }

    pub fn control(&self, id: GameId, control: Control) -> Result<AnyFrame, AppError> {
        // Its clock mustn't run while no word can be judged.
        if matches!(control, Control::Resume)
            && let Some(lexicon) =
                self.with_game(id, |game, _| Ok::<_, AppError>(game.lexicon()))?
        {
            self.packs().open(lexicon)?;
        }
        self.with_game(id, |game, cx| game.control(cx, control))
    }

    pub fn set_computers(&self, id: GameId, computers: Computers) -> Result<(), AppError> {
        self.with_game(id, |game, cx| {
            game.set_computers(cx, computers);
            Ok(())
        })
    }

    /// The game in play if it isn't stored, as a tutorial isn't. A browser stops the core whenever
    /// its tab is out of view, and gives this to the next one.
    pub fn unstored_game(&self) -> Option<String> {
        let (name, record) = self.state().game.as_ref()?.unstored()?;
        Some(format!("{name} {record}"))
    }

    /// Puts what [`unstored_game`](Self::unstored_game) gave back in play, paused.
    pub fn restore_unstored_game(&self, text: &str) -> Result<(), AppError> {
        let (name, record) = text.split_once(' ').ok_or(AppError::Unreadable)?;
        let kind = Kind::named(name).ok_or(AppError::Unreadable)?;
        self.with_state(|state| {
            let game = (kind.from_unstored)(record)?;
            state.pause(&*self.platform)?;
            state.game = Some(game);
            state.pause(&*self.platform)
        })
    }

    /// Runs `work` on a game, which is read from the database, and paused, unless it is in play.
    fn with_game<T, E: From<AppError> + crate::error::MayBeStorage>(
        &self,
        id: GameId,
        work: impl Fn(&mut dyn AnyOpenGame, &mut Context<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let platform = &*self.platform;
        self.with_state(|state| {
            let store = &mut state.store;
            if let Some(game) = state
                .game
                .as_deref_mut()
                .filter(|game| game.id() == Some(id))
            {
                return work(game, &mut Context { store, platform });
            }
            let name =
                store.read(|db| Ok::<_, AppError>(db.find_any_game(id)?.map(|game| game.0)))?;
            let kind =
                Kind::named(&name.ok_or(AppError::NoSuchGame)?).ok_or(AppError::GameTooNew)?;
            let mut game = (kind.read)(store, id)?;
            let frame = game.control(&mut Context { store, platform }, Control::Pause)?;
            // A late request about an ended game mustn't disturb the one in play.
            if matches!(frame.status, Status::Ended(_)) {
                return work(&mut *game, &mut Context { store, platform });
            }
            state.pause(platform)?;
            let store = &mut state.store;
            work(
                &mut **state.game.insert(game),
                &mut Context { store, platform },
            )
        })
    }

    /// Sets a timer for the game in play, unless one is set that will do.
    pub(crate) fn set_timer(&self, state: &mut State) {
        let due = state.game.as_ref().and_then(|game| game.due());
        let Some(due) = due.filter(|&due| state.timer.is_none_or(|timer| due < timer)) else {
            return;
        };
        state.timer = Some(due);
        let wait = due.saturating_sub(self.platform.monotonic_ms());
        self.run_after(wait, async move |app| {
            let id = app.state().game.as_ref().and_then(|game| game.id());
            let woken = app.with_state(|state| {
                state.timer.take_if(|timer| *timer == due);
                let (store, platform) = (&mut state.store, &*app.platform);
                let game = state.game.as_deref_mut();
                let frame =
                    game.map_or(Ok(None), |game| game.wake(&mut Context { store, platform }))?;
                // Before the lock is let go, so that frames leave in order.
                frame
                    .into_iter()
                    .for_each(|frame| platform.publish(&AppEvent::Frame { frame }));
                Ok(())
            });
            match (id, woken) {
                (_, Err(AppError::Stale)) => app.refresh_game(),
                (Some(id), Err(error)) => app.platform.publish(&AppEvent::MoveFailed { id, error }),
                _ => {}
            }
        });
    }

    /// Tells the page if another copy of the app has changed the game in play.
    pub(crate) fn refresh_game(&self) {
        let refreshed = self.with_state(|State { store, game, .. }| {
            game.as_mut().map_or(Ok(None), |game| game.refresh(store))
        });
        match refreshed {
            Ok(Some(frame)) => self.platform.publish(&AppEvent::Frame { frame }),
            Ok(None) => {}
            Err(error) => log::warn!("the game in play could not be read again: {error}"),
        }
    }
}

/// The games of kind `G`.
pub struct Games<'a, G>(&'a App, PhantomData<G>);

type Reply<T, G> = Result<T, Error<<G as Game>::Error>>;

impl<G: AppGame> Games<'_, G> {
    /// The last played of the games in progress in `mode`.
    pub fn saved(&self, mode: &str) -> Result<Option<SavedGame>, AppError> {
        Ok(self.saved_in(mode)?.next())
    }

    fn saved_in(&self, mode: &str) -> Result<impl Iterator<Item = SavedGame>, AppError> {
        let saved = self.0.saved_games()?.into_iter();
        Ok(saved.filter(move |saved| saved.game == G::NAME && saved.mode == mode))
    }

    /// The game in progress in the mode of `setup` whose opening `is_same`.
    pub(crate) fn saved_like(
        &self,
        setup: &G::Setup,
        is_same: impl Fn(&Opening<G>) -> bool,
    ) -> Result<Option<GameId>, AppError> {
        let Some(mode) = stored_mode::<G>(setup) else {
            return Ok(None);
        };
        // One that can't be read is met again by whatever would replace it.
        let matches = |&id: &GameId| {
            self.replay(id)
                .is_ok_and(|it| is_same(&it.record().opening))
        };
        Ok(self.saved_in(&mode)?.map(|saved| saved.id).find(matches))
    }

    /// [`start`](Self::start), for a code. A link is often opened again in the middle of its own game,
    /// so without `replace`, one in progress whose opening `is_same` goes on.
    pub(crate) fn start_shared(
        &self,
        opening: Opening<G>,
        replace: bool,
        is_same: impl Fn(&Opening<G>, &Opening<G>) -> bool,
    ) -> Reply<FrameOf<G>, G> {
        if !replace
            && let Some(id) = self.saved_like(&opening.setup, |saved| is_same(saved, &opening))?
        {
            return self.control(id, Control::Resume);
        }
        self.start(opening, replace)
    }

    /// Starts a game. If its mode holds one in progress, `replace` quits that first;
    /// without it, the answer is [`AppError::SavedGame`].
    pub(crate) fn start(&self, opening: Opening<G>, replace: bool) -> Reply<FrameOf<G>, G> {
        let game = Playthrough::start(opening).map_err(|error| match error {
            ReplayError::Opening(rule) => Error::Rule(rule),
            other => AppError::internal(other).into(),
        })?;
        let mode = stored_mode::<G>(&game.record().opening.setup);
        let mode = mode.as_deref();
        if let Some(mode) = mode
            && replace
            && let Some(saved) = self.saved(mode)?
        {
            match self.0.control(saved.id, Control::Quit) {
                Ok(_) | Err(AppError::Unreadable | AppError::GameTooNew) => {}
                Err(error) => return Err(error.into()),
            }
        }

        let (platform, times) = (&*self.0.platform, Times::at(self.0.now_ms()));
        self.0.with_state(|state| {
            let revision = mode.map(|mode| {
                state.store.write(|db| {
                    let taken = |saved: &SavedGame| saved.game == G::NAME && saved.mode == mode;
                    // With `replace`, any still here came by import, and stays beside the new one.
                    if !replace && db.saved_games()?.iter().any(taken) {
                        return Err(AppError::SavedGame { mode: mode.into() });
                    }
                    let copy = GameCopy::of(game.record(), mode, game.state().progress(), times)?;
                    let (_, revision) = db.add_game(&copy)?;
                    G::begin(db, &game.record().opening)?;
                    Ok(revision)
                })
            });
            let revision = revision.transpose()?;
            // The new game is stored by now, and the old one opens paused whatever happens here.
            if let Err(error) = state.pause(platform) {
                log::warn!("the game in play could not be paused: {error}");
            }
            let now_ms = platform.monotonic_ms();
            let mut open = OpenGame::new(Match::start(game.clone(), now_ms), revision);
            open.plan_clock(now_ms);
            let frame = open.frame(now_ms, Vec::new());
            state.game = Some(Box::new(open));
            Ok(frame)
        })
    }

    /// [`App::control`], with the frame in its own type.
    pub fn control(&self, id: GameId, control: Control) -> Reply<FrameOf<G>, G> {
        self.with(id, |game, cx| Ok(game.control(cx, control)?))
    }

    /// Has the computer whose turn it is move now, held or not.
    pub fn move_computer(&self, turn: Turn) -> Reply<FrameOf<G>, G> {
        self.at(turn, |game, cx| Ok(game.move_computer(cx)?))
    }

    /// Makes the move that `decide` picks, and commits it. Everything else waits for `decide`:
    /// for a long search, work on a [`snapshot`](Self::snapshot) first.
    pub(crate) fn play(
        &self,
        turn: Turn,
        decide: impl Fn(&Playthrough<G>) -> Result<G::Move, G::Error>,
    ) -> Reply<FrameOf<G>, G> {
        self.at(turn, |game, cx| {
            let mv = decide(game.play.game()).map_err(Error::Rule)?;
            game.make_move(cx, Author::Player(PLAYER), turn.number, mv)
        })
    }

    /// A copy of the game in play, if `turn` could move in it now.
    pub(crate) fn snapshot(&self, turn: Turn) -> Reply<Playthrough<G>, G> {
        self.at(turn, |game, _| Ok(game.play.game().clone()))
    }

    /// A stored game, saved or ended, without putting it in play.
    pub(crate) fn replay(&self, id: GameId) -> Result<Playthrough<G>, AppError> {
        let open = (self.0).with_state(|state| OpenGame::<G>::read(&mut state.store, id))?;
        Ok(open.play.game().clone())
    }

    fn at<T>(
        &self,
        turn: Turn,
        work: impl Fn(&mut OpenGame<G>, &mut Context<'_>) -> Reply<T, G>,
    ) -> Reply<T, G> {
        self.with(turn.id, |game, cx| {
            game.check_turn(turn.number, cx.platform.monotonic_ms())?;
            work(game, cx)
        })
    }

    fn with<T>(
        &self,
        id: GameId,
        work: impl Fn(&mut OpenGame<G>, &mut Context<'_>) -> Reply<T, G>,
    ) -> Reply<T, G> {
        self.0.with_game(id, |game, cx| {
            let game = (game as &mut dyn Any).downcast_mut();
            work(game.ok_or(AppError::NoSuchGame)?, cx)
        })
    }
}
