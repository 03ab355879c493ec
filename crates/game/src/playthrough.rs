use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Entry, Game, GameId, Opening, Record, Versions};

/// A record together with the state that it leads to. The two can't disagree.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Game> {
    record: Record<G>,
    versions: Versions<G>,
    state: G,
    status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "ending", rename_all = "camelCase")]
pub enum Status {
    Playing,
    Paused,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// The game's own rules ended it.
    Finished,
    Quit,
    TimeUp,
}

/// Why an entry can't follow those before it.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError<E> {
    #[error("the game is over")]
    Over,
    #[error("the game is paused")]
    Paused,
    #[error("the game is not paused")]
    NotPaused,
    #[error("time is up")]
    TimeUp,
    #[error("the entry's time doesn't fit the game's clock")]
    WrongTime,
    #[error(transparent)]
    Rule(E),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError<E> {
    /// The record may be sound, and must be left as it is.
    #[error("the game's rules or dealer are from a newer version of Adjoin")]
    TooNew,
    #[error("the game's rules and dealer are numbered from 1, not 0")]
    VersionZero,
    #[error("the game can't start: {0}")]
    Opening(E),
    #[error("entry {index}: {error}")]
    Entry { index: usize, error: PlayError<E> },
    #[error("{0}")]
    Audit(E),
}

/// An entry that has been tried, and what it would lead to. It counts once it is
/// [committed](Playthrough::commit), so that it can be made durable in between.
#[derive(Debug)]
pub struct Step<G: Game> {
    entry: Entry<G::Move>,
    state: G,
    status: Status,
    events: Vec<G::Event>,
}

impl<G: Game> Step<G> {
    pub fn entry(&self) -> &Entry<G::Move> {
        &self.entry
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    pub fn status(&self) -> Status {
        self.status
    }
}

impl<G: Game> Playthrough<G> {
    pub fn start(opening: Opening<G>) -> Result<Self, ReplayError<G::Error>> {
        let versions = Versions::of(&opening)?;
        let state = G::start(&opening, &versions).map_err(ReplayError::Opening)?;
        Ok(Self {
            status: status_after_move(&state),
            state,
            versions,
            record: Record {
                opening,
                entries: Vec::new(),
            },
        })
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn versions(&self) -> &Versions<G> {
        &self.versions
    }

    /// No rule depends on a game's id.
    pub fn rename(&mut self, id: GameId) {
        self.record.opening.id = id;
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn view(&self) -> G::View {
        self.state.view(self.status)
    }

    /// The time of the last entry.
    pub fn elapsed_ms(&self) -> u64 {
        self.record.entries.last().map_or(0, |entry| entry.at)
    }

    /// Adds an entry. After an error, nothing has changed.
    pub fn apply(&mut self, entry: Entry<G::Move>) -> Result<Vec<G::Event>, PlayError<G::Error>> {
        self.admit(&entry)?;
        let (status, events) = advance(&mut self.state, &entry)?;
        self.status = status;
        self.record.entries.push(entry);
        Ok(events)
    }

    /// Tries an entry without adding it.
    pub fn prepare(&self, entry: Entry<G::Move>) -> Result<Step<G>, PlayError<G::Error>> {
        self.admit(&entry)?;
        let mut state = self.state.clone();
        let (status, events) = advance(&mut state, &entry)?;
        Ok(Step {
            entry,
            state,
            status,
            events,
        })
    }

    /// A copy of this game as it would be after `step`.
    pub fn after(&self, step: &Step<G>) -> Self {
        let mut record = self.record.clone();
        record.entries.push(step.entry.clone());
        Self {
            record,
            versions: self.versions.clone(),
            state: step.state.clone(),
            status: step.status,
        }
    }

    /// Adds the entry that was last [prepared](Self::prepare).
    pub fn commit(&mut self, step: Step<G>) -> Vec<G::Event> {
        self.record.entries.push(step.entry);
        self.state = step.state;
        self.status = step.status;
        step.events
    }

    fn admit(&self, entry: &Entry<G::Move>) -> Result<(), PlayError<G::Error>> {
        let limit = self.state.time_limit_ms();
        let out_of_time = limit.is_some_and(|limit| entry.at >= limit);
        match (self.status, &entry.action) {
            (Status::Ended(Ending::TimeUp), _) => Err(PlayError::TimeUp),
            (Status::Ended(_), _) => Err(PlayError::Over),
            _ if entry.at < self.elapsed_ms() => Err(PlayError::WrongTime),
            (_, Action::TimeUp) if out_of_time => Ok(()),
            (_, Action::TimeUp) => Err(PlayError::WrongTime),
            _ if out_of_time => Err(PlayError::TimeUp),
            (Status::Paused, Action::Move(_) | Action::Pause) => Err(PlayError::Paused),
            (Status::Playing, Action::Resume) => Err(PlayError::NotPaused),
            _ => Ok(()),
        }
    }
}

type Advanced<G> = (Status, Vec<<G as Game>::Event>);

fn advance<G: Game>(
    state: &mut G,
    entry: &Entry<G::Move>,
) -> Result<Advanced<G>, PlayError<G::Error>> {
    let status = match &entry.action {
        Action::Move(mv) => {
            let events = state.play_at(mv, entry.at).map_err(PlayError::Rule)?;
            return Ok((status_after_move(state), events));
        }
        Action::Pause => Status::Paused,
        Action::Resume => Status::Playing,
        Action::Quit => Status::Ended(Ending::Quit),
        Action::TimeUp => Status::Ended(Ending::TimeUp),
    };
    Ok((status, Vec::new()))
}

fn status_after_move(state: &impl Game) -> Status {
    if state.is_over() {
        Status::Ended(Ending::Finished)
    } else {
        Status::Playing
    }
}
