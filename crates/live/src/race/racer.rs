//! One racer's playthrough, of either game.

use std::collections::VecDeque;

use adjoin_blocks::Blocks;
use adjoin_game::{Action, Control, Entry, Game, Match, Status};
use adjoin_words::Words;

use super::judge::{RACER, Raced, decide};
use crate::{
    LiveRecord, MemberId, Play, Refusal, Standing, TimedPlay,
    game::{self, RawEntry},
    limits::GRACE_MS,
};

pub(super) struct Racer {
    pub id: MemberId,
    pub run: Run,
    /// A computer's words to come. A person has no plan.
    pub plan: Option<VecDeque<RawEntry>>,
    /// Kept up to date, so that ranking a room reads no game.
    pub standing: Standing,
    /// The last that they were sent of their own.
    pub told: Option<Standing>,
}

pub(super) enum Run {
    Words(Box<Match<Words>>),
    Blocks(Box<Match<Blocks>>),
}

/// Evaluates `$body` with `$game` as whichever kind of match `$run` holds.
macro_rules! either {
    ($run:expr, $game:ident => $body:expr) => {
        match $run {
            Run::Words($game) => $body,
            Run::Blocks($game) => $body,
        }
    };
}

impl Racer {
    pub fn new(id: MemberId, run: Run, plan: Option<Vec<RawEntry>>) -> Self {
        Self {
            id,
            standing: run.standing(id),
            run,
            plan: plan.map(VecDeque::from),
            told: None,
        }
    }

    /// Times are the race's, here and below.
    pub fn limit_ms(&self) -> u64 {
        either!(&self.run, game => game.game().state().time_limit_ms().unwrap_or(0))
    }

    /// The entry for `play`, made at `at` or, if that is later, with the move before.
    pub fn decide(&self, play: &Play, at: u64) -> Result<RawEntry, Refusal> {
        either!(&self.run, game => {
            let at = at.max(game.game().elapsed_ms());
            let action = match decide(game, play, at)? {
                Some(mv) => Action::Move(game::raw(&mv)?),
                None => Action::Quit,
            };
            Ok(Entry { at, action })
        })
    }

    pub fn enter(&mut self, entry: &RawEntry) -> Result<(), Refusal> {
        either!(&mut self.run, game => {
            game::enter(game, RACER, game::parse(entry)?, entry.at)?;
        });
        self.standing = self.run.standing(self.id);
        Ok(())
    }

    pub fn control(&mut self, control: Control, at: u64) {
        either!(&mut self.run, game => game::control(game, control, at));
        self.standing = self.run.standing(self.id);
    }

    /// When a computer's next word comes, or else when no more moves can count.
    pub fn due(&self) -> Option<u64> {
        (!self.standing.done).then(|| match &self.plan {
            Some(plan) => plan.front().map_or(self.limit_ms(), |next| next.at),
            None => self.limit_ms() + GRACE_MS,
        })
    }

    /// Does all that is due by `elapsed_ms`. Says whether anything was.
    pub fn advance(&mut self, elapsed_ms: u64) -> bool {
        let mut has_changed = false;
        while let Some(due) = self.due().filter(|&due| due <= elapsed_ms) {
            has_changed = true;
            match self.plan.as_mut().and_then(VecDeque::pop_front) {
                Some(entry) => drop(self.enter(&entry)),
                None => {
                    self.control(Control::Look, due);
                    break;
                }
            }
        }
        has_changed
    }

    pub fn plays(&self) -> Vec<TimedPlay> {
        either!(&self.run, game => plays(game))
    }

    pub fn record(&self) -> Option<LiveRecord> {
        either!(&self.run, game => Some(LiveRecord {
            lexicon: Raced::lexicon(&game.game().record().opening),
            ..game::record(game)?
        }))
    }

    pub fn rows(&self) -> Option<Vec<String>> {
        match &self.run {
            Run::Blocks(game) => Some(game.game().state().board().clone().into()),
            Run::Words(_) => None,
        }
    }

    pub fn words(&self) -> Option<&Words> {
        match &self.run {
            Run::Words(game) => Some(game.game().state()),
            Run::Blocks(_) => None,
        }
    }
}

impl Run {
    /// With no place yet.
    fn standing(&self, id: MemberId) -> Standing {
        let (score, count) = match self {
            Self::Words(game) => {
                let game = game.game().state();
                (game.score(), game.played().count() as u32)
            }
            Self::Blocks(game) => {
                let game = game.game().state();
                (game.score().cast_signed(), game.blocks_left())
            }
        };
        Standing {
            id,
            place: 0,
            score,
            count,
            done: either!(self, game => game.game().status() != Status::Playing),
            rows: None,
        }
    }
}

fn plays<G: Raced>(game: &Match<G>) -> Vec<TimedPlay> {
    let timed = |entry: &Entry<G::Move>| {
        let play = match &entry.action {
            Action::Move(mv) => G::play_of(mv)?,
            Action::Quit => Play::Quit,
            Action::Pause | Action::Resume | Action::TimeUp => return None,
        };
        Some(TimedPlay { at: entry.at, play })
    };
    let entries = game.game().record().entries.iter();
    entries.filter_map(timed).collect()
}
