//! Ended games: Records, reviews, statistics, and forgetting them.

use adjoin_game::{GameId, Status};
use adjoin_letters::{Board, Definition};
use adjoin_store::{
    Page, PageRequest,
    words::{Filter, LengthCount, Summary, WordCount},
};
use adjoin_words::{
    BoardReview, Challenge, Occasion, Played, Rules, Setup, WordsError, most_missed,
};
use serde::Serialize;
use ts_rs::TS;

use super::{Reply, WordsApp};
use crate::Fault;

/// All about one ended game.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Detail {
    pub summary: Summary,
    pub setup: Setup,
    pub status: Status,
    pub standing: Standing,
    pub best_word: Option<Played>,
    /// The most that its boards could give.
    pub possible: u32,
    pub boards: Vec<BoardReview>,
    /// The code that challenges a friend to it. A practice board has none.
    pub challenge: Option<String>,
}

/// How a game compares with the others of its set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Standing {
    Only,
    Best,
    Behind { best: i32 },
}

#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Trends {
    /// The latest games, oldest first.
    pub games: Vec<Summary>,
    /// Across all games, whatever the filter.
    pub lengths: Vec<LengthCount>,
    pub bests: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MissedWord {
    pub word: String,
    pub misses: u32,
}

const CHARTED_GAMES: u32 = 40;
const LISTED_BESTS: u32 = 20;
/// Practice looks no further back: what a player missed long ago, they may know by now.
const PRACTICE_GAMES: u32 = 50;
const LISTED_MISSES: usize = 30;

impl WordsApp<'_> {
    pub fn records(self, filter: &Filter, page: PageRequest) -> Result<Page<Summary>, Fault> {
        Ok(self.app.read(|db| db.words().ranked(filter, page))?)
    }

    pub fn statistics(self, search: &str, page: PageRequest) -> Result<Page<WordCount>, Fault> {
        let search = search.trim().to_lowercase();
        Ok(self.app.read(|db| db.words().played(&search, page))?)
    }

    /// A game in progress has no detail, since that would give its words away.
    pub fn detail(self, id: GameId) -> Result<Detail, Fault> {
        let key = self.table().key(id)?;
        let summary = self.app.read(|db| db.words().result(key))?;
        let summary = summary.ok_or(Fault::NoSuchGame)?;
        let setup = &summary.outcome.setup;
        let standing = match &self.app.read(|db| db.words().leaders(setup))?[..] {
            [] | [_] => Standing::Only,
            [leader, ..] if leader.id == id => Standing::Best,
            [leader, ..] => Standing::Behind {
                best: leader.outcome.score,
            },
        };

        let game = self.table().replay(id)?;
        let (state, opening) = (game.state(), &game.record().opening);
        let boards = state.review();
        let challenge = Challenge {
            choice: opening.setup.choice,
            seed: opening.seed,
            score: state.score(),
        };
        let is_practice = matches!(opening.setup.occasion, Occasion::Practice { .. });
        Ok(Detail {
            summary,
            setup: opening.setup.clone(),
            status: game.status(),
            standing,
            best_word: state.best_word().cloned(),
            possible: boards
                .iter()
                .flat_map(|board| &board.words)
                .map(|listed| listed.points)
                .sum(),
            boards,
            challenge: (!is_practice).then(|| challenge.to_string()),
        })
    }

    pub fn trends(self, filter: &Filter) -> Result<Trends, Fault> {
        Ok(self.app.read(|db| {
            let mut games = db.words().latest(filter, first(CHARTED_GAMES))?.rows;
            games.reverse();
            Ok(Trends {
                games,
                lengths: db.words().lengths()?,
                bests: db.words().bests(filter, LISTED_BESTS)?,
            })
        })?)
    }

    /// The common words that the player has most often missed of late.
    pub fn missed(self) -> Result<Vec<MissedWord>, Fault> {
        let latest = self
            .app
            .read(|db| db.words().latest(&Filter::default(), first(PRACTICE_GAMES)))?;
        let mut games = Vec::new();
        for summary in latest.rows {
            match self.table().replay(summary.id) {
                Ok(game) => games.push(game),
                Err(Fault::Unreadable | Fault::NoSuchGame) => {}
                Err(fault) => return Err(fault),
            }
        }
        let missed = most_missed(games.iter().map(|game| game.state())).into_iter();
        Ok(missed
            .take(LISTED_MISSES)
            .map(|(word, misses)| MissedWord { word, misses })
            .collect())
    }

    /// Every word on a board that the player has typed in.
    pub fn solve(self, letters: &str) -> Reply<BoardReview> {
        let board: Board = letters.parse().map_err(WordsError::from)?;
        self.guard_daily(&board)?;
        Ok(BoardReview::new(&board, &Rules::TABLETOP, &[]))
    }

    pub fn define(self, word: &str) -> Option<Definition> {
        adjoin_letters::define(word)
    }

    pub fn delete(self, id: GameId) -> Result<(), Fault> {
        let key = self.table().key(id)?;
        let deleted = self.app.write(|db| db.words().delete(key))?;
        deleted.then_some(()).ok_or(Fault::NoSuchGame)
    }

    /// Forgets every ended game, and with them the statistics and the streak.
    pub fn reset(self) -> Result<(), Fault> {
        let today = self.app.clock.today().to_string();
        Ok(self.app.write(|db| db.words().reset(&today))?)
    }
}

fn first(limit: u32) -> PageRequest {
    PageRequest { offset: 0, limit }
}
