//! The game in play: a [`Match`] whose every entry is on disk before it counts.

use std::any::Any;

use adjoin_game::{
    Action, Author, Control, GameId, Match, MatchError, PlayError, PlayerId, Record, Status, Step,
    is_too_new,
};
use adjoin_letters::Lexicon;
use adjoin_store::{Db, Revision, Standing, StorageReason, Store, StoredGame};
use serde::Deserialize;
use ts_rs::TS;

use crate::{AnyFrame, AppError, AppGame, Error, Frame, FrameOf, Platform};

/// Everyone at this device.
pub(crate) const PLAYER: PlayerId = PlayerId(0);
/// How often a running clock is saved, and a failed write tried again.
const SAVE_EVERY_MS: u64 = 2000;

/// Whether computer players take their turns. A game opens with them held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Computers {
    Held,
    Playing,
    /// With no pauses, until it is a person's turn.
    Hurried,
}

pub(crate) struct OpenGame<G: AppGame> {
    pub play: Match<G>,
    /// Of the stored record. `None` for a game that isn't stored.
    revision: Option<Revision>,
    /// Another copy of the app has played on or deleted it, so it must be read again.
    is_outdated: bool,
    /// It is paused, but the entry for that isn't stored yet. No move is made until it is.
    owes_pause: bool,
    computers: Computers,
    /// When to save the clock or end the game, and when a computer is to move.
    clock_due: Option<u64>,
    computer_due: Option<u64>,
}

/// What an open game is changed with.
pub(crate) struct Context<'a> {
    pub store: &'a mut Store,
    pub platform: &'a dyn Platform,
}

/// An open game of any kind.
pub(crate) trait AnyOpenGame: Any + Send {
    /// `None` once it must be read again.
    fn id(&self) -> Option<GameId>;

    fn lexicon(&self) -> Option<Lexicon>;

    fn control(&mut self, cx: &mut Context<'_>, control: Control) -> Result<AnyFrame, AppError>;

    fn set_computers(&mut self, cx: &mut Context<'_>, computers: Computers);

    fn is_playing(&self) -> bool;

    /// Its kind's name and its record, if it isn't stored.
    fn unstored(&self) -> Option<(&'static str, String)>;

    /// When it next needs to [wake](Self::wake).
    fn due(&self) -> Option<u64>;

    /// Does what is due, and gives the frame if that made an entry.
    fn wake(&mut self, cx: &mut Context<'_>) -> Result<Option<AnyFrame>, AppError>;

    /// Catches up with the stored game, and gives the frame if that had changed.
    fn refresh(&mut self, store: &mut Store) -> Result<Option<AnyFrame>, AppError>;
}

impl<G: AppGame> OpenGame<G> {
    pub fn new(play: Match<G>, revision: Option<Revision>) -> Self {
        Self {
            play,
            revision,
            is_outdated: false,
            owes_pause: false,
            computers: Computers::Held,
            clock_due: None,
            computer_due: None,
        }
    }

    /// Replays a stored game, with its clock stopped. A saved one gives up its mode's place for as
    /// long as that fails. One from a newer version is left as it is.
    pub fn read(store: &mut Store, id: GameId) -> Result<Self, AppError> {
        let (standing, elapsed_ms, revision, record) = store.read(|db| {
            let stored = db.find_game::<G>(id)?.ok_or(AppError::NoSuchGame)?;
            let copy = db.game_copy(stored.key);
            if copy
                .as_ref()
                .is_ok_and(|copy| is_too_new::<G>(&copy.opening))
            {
                return Err(AppError::GameTooNew);
            }
            let record = copy.and_then(|copy| copy.record::<G>());
            Ok((stored.standing, stored.elapsed_ms, stored.revision, record))
        })?;
        let game = match record {
            Ok(record) => record.replay().map_err(|error| error.to_string()),
            Err(error) if error.is_bad_value() => Err(error.to_string()),
            Err(error) => return Err(error.into()),
        };
        let new_standing = match (standing, &game) {
            (Standing::Ended, _) => Standing::Ended,
            (_, Ok(_)) => Standing::Saved,
            (_, Err(_)) => Standing::Unreadable,
        };
        if new_standing != standing {
            store.write(|db| match db.find_game::<G>(id)? {
                Some(game) if game.revision == revision => db.set_standing(game.key, new_standing),
                _ => Ok(()),
            })?;
        }
        let game = game.map_err(|cause| {
            log::error!("game {id} can't be read: {cause}");
            AppError::Unreadable
        })?;
        let elapsed_ms = elapsed_ms.max(game.elapsed_ms());
        Ok(Self::new(Match::stopped(game, elapsed_ms), Some(revision)))
    }

    /// Replays what [`unstored`](AnyOpenGame::unstored) gave.
    pub fn from_unstored(record: &str) -> Result<Self, AppError> {
        let record: Record<G> = serde_json::from_str(record).or(Err(AppError::Unreadable))?;
        let game = record.replay().or(Err(AppError::Unreadable))?;
        Ok(Self::new(Match::stopped(game, 0), None))
    }

    fn status(&self) -> Status {
        match self.owes_pause {
            true => Status::Paused,
            false => self.play.game().status(),
        }
    }

    pub fn check_turn(&self, number: u32, now_ms: u64) -> Result<(), MatchError<G::Error>> {
        match self.owes_pause {
            true => Err(PlayError::Paused.into()),
            false => self.play.check_turn(number, now_ms),
        }
    }

    pub fn frame(&self, now_ms: u64, events: Vec<G::Event>) -> FrameOf<G> {
        let game = self.play.game();
        Frame {
            id: game.record().opening.id,
            number: self.play.number(),
            status: self.status(),
            elapsed_ms: self.play.elapsed_ms(now_ms),
            limit_ms: game.state().time_limit_ms(),
            view: game.state().view(self.status()),
            events,
        }
    }

    pub fn make_move(
        &mut self,
        cx: &mut Context<'_>,
        author: Author,
        number: u32,
        mv: G::Move,
    ) -> Result<FrameOf<G>, Error<G::Error>> {
        let now_ms = cx.platform.monotonic_ms();
        let step = self.play.prepare_move(author, number, mv, now_ms)?;
        Ok(self.commit(cx, step)?)
    }

    pub fn move_computer(&mut self, cx: &mut Context<'_>) -> Result<FrameOf<G>, AppError> {
        let mv = G::computer_move(self.play.game()).ok_or(AppError::NotYours)?;
        let moved = self.make_move(cx, Author::Computer, self.play.number(), mv);
        moved.map_err(Error::into_app_error)
    }

    /// Each of these ends the game instead if its time is up. Looking also saves the clock.
    /// A pause holds even if the disk fails, or the player could neither stop the clock nor leave.
    pub fn control(
        &mut self,
        cx: &mut Context<'_>,
        control: Control,
    ) -> Result<FrameOf<G>, AppError> {
        let now_ms = cx.platform.monotonic_ms();
        if control == Control::Pause && self.status() == Status::Playing {
            self.play.stop_clock(now_ms);
            (self.owes_pause, self.clock_due, self.computer_due) = (true, None, None);
        }
        if control == Control::Resume
            && self.owes_pause
            && let Some(frame) = self.enter(cx, Control::Pause, now_ms)?
            && frame.status != Status::Paused
        {
            return Ok(frame);
        }
        match self.enter(cx, control, now_ms) {
            Ok(Some(frame)) => return Ok(frame),
            Ok(None) => {}
            Err(error) if control == Control::Pause => excuse(error)?,
            Err(error) => return Err(error),
        }
        if self.status() == Status::Playing {
            let elapsed_ms = self.play.elapsed_ms(now_ms);
            self.write(cx.store, |_, db, stored| {
                db.set_elapsed(stored.key, elapsed_ms)?;
                Ok(stored.revision)
            })
            .or_else(excuse)?;
        }
        // A write may have been slow to fail.
        let now_ms = cx.platform.monotonic_ms();
        self.plan_clock(now_ms);
        if self.computer_due.is_none() {
            self.plan_computer(cx, &[]);
        }
        Ok(self.frame(now_ms, Vec::new()))
    }

    /// Commits the entry that `control` calls for, if any.
    fn enter(
        &mut self,
        cx: &mut Context<'_>,
        control: Control,
        now_ms: u64,
    ) -> Result<Option<FrameOf<G>>, AppError> {
        let step = self.play.prepare(control, now_ms);
        let step = step.map_err(|error| Error::from(error).into_app_error())?;
        step.map(|step| self.commit(cx, step)).transpose()
    }

    pub fn plan_clock(&mut self, now_ms: u64) {
        let game = self.play.game();
        let limit = (game.state().time_limit_ms()).filter(|_| self.status() == Status::Playing);
        let left = limit.map(|limit| limit.saturating_sub(self.play.elapsed_ms(now_ms)));
        self.clock_due = left.map(|left| now_ms + left.min(SAVE_EVERY_MS));
    }

    fn plan_computer(&mut self, cx: &mut Context<'_>, events: &[G::Event]) {
        let game = self.play.game();
        let wait = match (self.computers, self.status()) {
            (Computers::Held, _) | (_, Status::Paused | Status::Ended(_)) => None,
            // With a failing disk, the move that is then tried says so.
            _ => (cx.store.read(|db| G::computer_wait_ms(db, game, events)))
                .unwrap_or(Some(SAVE_EVERY_MS)),
        };
        let is_hurried = self.computers == Computers::Hurried;
        if is_hurried && wait.is_none() {
            self.computers = Computers::Playing;
        }
        self.computer_due =
            wait.map(|wait| cx.platform.monotonic_ms() + if is_hurried { 0 } else { wait });
    }

    /// Puts an entry on disk, and only then in memory.
    fn commit(&mut self, cx: &mut Context<'_>, step: Step<G>) -> Result<FrameOf<G>, AppError> {
        let now = cx.platform.now().timestamp().as_millisecond();
        self.write(cx.store, |play, db, stored| {
            let progress = step.state().progress();
            // Turning to another game pauses this one, which mustn't make it the last played.
            let is_pause = matches!(step.entry().action, Action::Pause);
            let played_at = if is_pause { stored.played_at } else { now };
            let revision =
                db.add_entry(stored, play.number(), step.entry(), progress, played_at)?;
            if matches!(step.status(), Status::Ended(_)) {
                let ended = play.game().after(&step);
                if G::counts(&ended) {
                    db.set_standing(stored.key, Standing::Ended)?;
                    G::conclude(db, stored.key, &ended, now)?;
                } else {
                    db.delete_game(stored.key)?;
                }
            }
            Ok(revision)
        })?;
        let now_ms = cx.platform.monotonic_ms();
        let events = self.play.commit(step, now_ms);
        self.owes_pause = false;
        self.plan_clock(now_ms);
        self.plan_computer(cx, &events);
        Ok(self.frame(now_ms, events))
    }

    /// Changes the stored game, if it is stored and is still the one in memory.
    fn write(
        &mut self,
        store: &mut Store,
        change: impl for<'a> FnOnce(&Match<G>, Db<'a>, StoredGame<'a>) -> Result<Revision, AppError>,
    ) -> Result<(), AppError> {
        let Some(revision) = self.revision else {
            return Ok(());
        };
        let id = self.play.game().record().opening.id;
        let written = store.write(|db| match db.find_game::<G>(id)? {
            Some(stored) if stored.revision == revision => change(&self.play, db, stored),
            Some(_) => Err(AppError::Stale),
            None => Err(AppError::NoSuchGame),
        });
        self.is_outdated = matches!(written, Err(AppError::Stale | AppError::NoSuchGame));
        self.revision = Some(written?);
        Ok(())
    }
}

/// Lets a write that holds no move fail quietly. Damage still goes up, to be repaired.
fn excuse(error: AppError) -> Result<(), AppError> {
    match error {
        AppError::Storage { reason, .. } if reason != StorageReason::Damaged => {
            log::warn!("the clock or a pause could not be saved: {error}");
            Ok(())
        }
        _ => Err(error),
    }
}

impl<G: AppGame> AnyOpenGame for OpenGame<G> {
    fn id(&self) -> Option<GameId> {
        (!self.is_outdated).then_some(self.play.game().record().opening.id)
    }

    fn lexicon(&self) -> Option<Lexicon> {
        G::lexicon(&self.play.game().record().opening.setup)
    }

    fn control(&mut self, cx: &mut Context<'_>, control: Control) -> Result<AnyFrame, AppError> {
        self.control(cx, control)?.erase()
    }

    fn set_computers(&mut self, cx: &mut Context<'_>, computers: Computers) {
        if std::mem::replace(&mut self.computers, computers) != computers {
            self.plan_computer(cx, &[]);
        }
    }

    fn is_playing(&self) -> bool {
        self.status() == Status::Playing
    }

    fn unstored(&self) -> Option<(&'static str, String)> {
        let record = self.revision.is_none().then(|| self.play.game().record())?;
        Some((G::NAME, serde_json::to_string(record).ok()?))
    }

    fn due(&self) -> Option<u64> {
        let due = [self.clock_due, self.computer_due]
            .into_iter()
            .flatten()
            .min();
        due.filter(|_| !self.is_outdated)
    }

    fn wake(&mut self, cx: &mut Context<'_>) -> Result<Option<AnyFrame>, AppError> {
        let (now_ms, number) = (cx.platform.monotonic_ms(), self.play.number());
        let is_due = |due: Option<u64>| due.is_some_and(|due| due <= now_ms);
        let frame = if is_due(self.clock_due) {
            self.control(cx, Control::Look)
        } else if is_due(self.computer_due) {
            self.move_computer(cx)
        } else {
            return Ok(None);
        };
        let frame = frame.inspect_err(|_| {
            let retry = cx.platform.monotonic_ms() + SAVE_EVERY_MS;
            for due in [&mut self.clock_due, &mut self.computer_due] {
                *due = due.map(|_| retry);
            }
        })?;
        (frame.number != number).then(|| frame.erase()).transpose()
    }

    fn refresh(&mut self, store: &mut Store) -> Result<Option<AnyFrame>, AppError> {
        let id = self.play.game().record().opening.id;
        let stored = store.read(|db| {
            db.find_game::<G>(id)
                .map(|game| game.map(|game| game.revision))
        })?;
        if stored.is_none() || stored == self.revision {
            return Ok(None);
        }
        *self = Self::read(store, id)?;
        self.frame(0, Vec::new()).erase().map(Some)
    }
}
