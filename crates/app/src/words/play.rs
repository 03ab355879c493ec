//! Starting a game, and its moves.

use adjoin_game::Seed;
use adjoin_letters::{Board, Tile, Weights};
use adjoin_words::{
    Challenge, Choice, Help, Move, Occasion, Setup, Timing, Words, WordsError, daily::Wait,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Reply, RuleSet, WordsApp, WordsPreferences, secrecy};
use crate::{FrameOf, Turn};

/// Which game to start.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Start {
    /// A rule set, as the settings have it.
    Preferred {
        rule_set: RuleSet,
    },
    Chosen {
        choice: Choice,
    },
    /// The timed board of `day` or of today, or else its Hunt.
    Daily {
        #[serde(default)]
        hunt: bool,
        #[serde(default)]
        #[ts(type = "string | null")]
        day: Option<Date>,
    },
    /// The code may be anywhere in `text`.
    Challenge {
        text: String,
    },
    Practice,
}

/// What a challenge code holds, to show before the game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Invitation {
    pub choice: Choice,
    pub score: i32,
    pub admission: Admission,
}

/// What would come of accepting a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Admission {
    New,
    /// The player has seen its board.
    Replay,
    /// It would be refused: its board is this date's.
    Daily {
        #[ts(type = "string")]
        date: Date,
        wait: Wait,
    },
}

const PRACTICE: Choice = Choice::Classic {
    size: 5,
    timing: Timing::Untimed,
    shortest: 3,
    weights: Weights::ENGLISH,
    arranged: true,
};

/// How many of the most missed words a practice board is asked to hold.
const PRACTICE_WORDS: usize = 12;

impl WordsApp<'_> {
    /// Starts dealing the board that Play would need.
    pub fn prepare(self) -> Reply<()> {
        let preferences: WordsPreferences = self.app.preferences()?;
        let recipe = preferences.choice(preferences.rule_set).rules()?.recipe;
        let dealer = &self.app.dealer;
        dealer.prepare(self.app, recipe, dealer.fresh_seed(self.app, recipe)?, 0);
        Ok(())
    }

    /// Starts a game. If one of its mode is in progress, `replace` quits that; without it the
    /// answer is [`SavedGame`](crate::AppError::SavedGame).
    pub fn start(self, start: Start, replace: bool) -> Reply<FrameOf<Words>> {
        let preferences: WordsPreferences = self.app.preferences()?;
        let help = preferences.help();
        let (setup, seed, board) = match start {
            Start::Preferred { rule_set } => self.ordinary(preferences.choice(rule_set), help)?,
            Start::Chosen { choice } => self.ordinary(choice, help)?,
            Start::Daily { hunt, day } => {
                let (setup, seed) = self.daily_try(hunt, day)?;
                self.dealt(setup, seed)?
            }
            Start::Challenge { text } => self.challenged(&text, help)?,
            Start::Practice => self.practice(help)?,
        };
        let id = self.app.new_id()?;
        let opening = Words::opening(id, setup, seed, board);
        let frame = self.games().start(opening, replace)?;
        if frame.view.rules.reroll_cost.is_some() {
            self.app
                .dealer
                .prepare(self.app, frame.view.rules.recipe, seed, 1);
        }
        Ok(frame)
    }

    pub fn invitation(self, text: &str) -> Reply<Invitation> {
        let challenge: Challenge = text.parse().map_err(WordsError::from)?;
        Ok(Invitation {
            choice: challenge.choice,
            score: challenge.score,
            admission: self.admission(challenge.seed)?,
        })
    }

    pub fn submit(self, turn: Turn, path: Vec<Tile>) -> Reply<FrameOf<Words>> {
        self.games()
            .play(turn, |game| game.state().submit(path.clone()))
    }

    pub fn reroll(self, turn: Turn) -> Reply<FrameOf<Words>> {
        let game = self.games().snapshot(turn)?;
        let (state, seed) = (game.state(), game.record().opening.seed);
        state.rules().reroll_cost.ok_or(WordsError::NoReroll)?;
        let (recipe, index) = (state.rules().recipe, state.rerolls() + 1);
        let dealer = &self.app.dealer;
        let board = dealer.deal(recipe, seed, index).map_err(WordsError::from)?;
        dealer.prepare(self.app, recipe, seed, index + 1);
        self.games().play(turn, |_| Ok(Move::Reroll(board.clone())))
    }

    pub fn hint(self, turn: Turn) -> Reply<FrameOf<Words>> {
        self.games().play(turn, |game| game.state().hint())
    }

    fn ordinary(self, choice: Choice, help: Help) -> Reply<(Setup, Seed, Board)> {
        let seed = self
            .app
            .dealer
            .fresh_seed(self.app, choice.rules()?.recipe)?;
        let setup = Setup {
            choice,
            occasion: Occasion::Ordinary,
            help,
            replay: false,
        };
        self.dealt(setup, seed)
    }

    fn challenged(self, text: &str, help: Help) -> Reply<(Setup, Seed, Board)> {
        let challenge: Challenge = text.parse().map_err(WordsError::from)?;
        let admission = self.admission(challenge.seed)?;
        if let Admission::Daily { wait, .. } = admission {
            return Err(WordsError::DailyFirst { wait }.into());
        }
        let setup = Setup {
            choice: challenge.choice,
            occasion: Occasion::Challenge {
                score: challenge.score,
            },
            help,
            replay: admission == Admission::Replay,
        };
        self.dealt(setup, challenge.seed)
    }

    fn admission(self, seed: Seed) -> Reply<Admission> {
        Ok(match self.wait_for(seed)? {
            Some((date, wait)) => Admission::Daily { date, wait },
            None if self.app.read(|db| secrecy::is_seen(db, seed))? => Admission::Replay,
            None => Admission::New,
        })
    }

    fn practice(self, help: Help) -> Reply<(Setup, Seed, Board)> {
        let missed = self.missed()?.into_iter().take(PRACTICE_WORDS);
        let mut words: Vec<_> = missed.map(|missed| missed.word).collect();
        if words.is_empty() {
            return Err(WordsError::NothingToPractise.into());
        }
        let seed = self.app.new_seed()?;
        let recipe = PRACTICE.rules()?.recipe;
        let board = recipe
            .deal_holding(&words, seed)
            .map_err(WordsError::from)?;
        words.retain(|word| board.trace(word).is_some());
        let setup = Setup {
            choice: PRACTICE,
            occasion: Occasion::Practice { words },
            help: Help {
                hints: true,
                ..help
            },
            replay: false,
        };
        Ok((setup, seed, board))
    }

    fn dealt(self, setup: Setup, seed: Seed) -> Reply<(Setup, Seed, Board)> {
        let recipe = setup.choice.rules()?.recipe;
        let board = self.app.dealer.deal(recipe, seed, 0);
        Ok((setup, seed, board.map_err(WordsError::from)?))
    }
}
