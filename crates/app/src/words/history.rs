//! Ended games: Records, reviews, statistics, and forgetting them.

use adjoin_game::{GameId, Status};
use adjoin_letters::{Board, Definition, Lexicon};
use adjoin_store::{
    Page, PageRequest,
    words::{Filter, LengthCount, Outcome, Summary, WordCount},
};
use adjoin_words::{
    BoardReview, Challenge, Choice, Goal, HuntView, Occasion, Played, Rules, RushView, Setup,
    Vocabulary, Words, WordsError, daily::Wait, most_missed,
};
use serde::Serialize;
use ts_rs::TS;

use super::{Reply, WordsApp, contest::Contest};
use crate::AppError;

/// An ended game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Recorded {
    pub id: GameId,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// `None` if its result is damaged.
    pub choice: Option<Choice>,
}

impl From<Summary> for Recorded {
    fn from(Summary { id, outcome }: Summary) -> Self {
        Self {
            id,
            choice: Contest::choice_in(&outcome.setup),
            outcome,
        }
    }
}

/// All about one ended game.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    pub summary: Summary,
    pub setup: Setup,
    pub status: Status,
    pub standing: Standing,
    pub goal: Goal,
    pub hunt: Option<HuntView>,
    pub rush: Option<RushView>,
    pub best_word: Option<Played>,
    /// The most that its boards could give. `None` if its pack isn't on the device: `boards` then
    /// list only the words that were played.
    pub possible: Option<u32>,
    pub boards: Vec<BoardReview>,
    /// The code that challenges a friend to it. A practice board has none.
    pub challenge: Option<String>,
}

/// How a game compares with the others of its set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Standing {
    Only,
    Best,
    /// It and another game share the best score.
    Tied,
    Behind {
        best: i32,
    },
    /// Its board had been seen, so it isn't compared.
    Replay,
}

impl Standing {
    fn of(game: &Summary, leaders: &[Summary]) -> Self {
        let score = game.outcome.score;
        let rival = leaders.iter().find(|leader| leader.id != game.id);
        match rival.map(|rival| rival.outcome.score) {
            _ if game.outcome.replay => Self::Replay,
            None => Self::Only,
            Some(best) if best > score => Self::Behind { best },
            Some(best) if best == score => Self::Tied,
            Some(_) => Self::Best,
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Trends {
    /// The latest games, oldest first.
    pub games: Vec<Summary>,
    /// Across all games, whatever the filter.
    pub lengths: Vec<LengthCount>,
    pub bests: Vec<Recorded>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MissedWord {
    pub word: String,
    /// As tiles spell it.
    #[serde(skip)]
    pub key: String,
    pub misses: u32,
}

const CHARTED_GAMES: u32 = 40;
const LISTED_BESTS: u32 = 200;
/// Practice looks no further back: what a player missed long ago, they may know by now.
const PRACTICE_GAMES: u32 = 50;
const LISTED_MISSES: usize = 30;

impl WordsApp<'_> {
    pub fn records(
        self,
        vocabulary: Option<Vocabulary>,
        filter: &Filter,
        page: PageRequest,
    ) -> Result<Page<Recorded>, AppError> {
        let vocabulary = self.vocabulary(vocabulary)?.to_string();
        let Page { rows, more } = self
            .app
            .read(|db| db.words().ranked(&vocabulary, filter, page))?;
        let rows = rows.into_iter().map(Recorded::from).collect();
        Ok(Page { rows, more })
    }

    pub fn statistics(
        self,
        vocabulary: Option<Vocabulary>,
        search: &str,
        page: PageRequest,
    ) -> Result<Page<WordCount>, AppError> {
        let (vocabulary, search) = (self.vocabulary(vocabulary)?, search.trim());
        let folded = match vocabulary {
            Vocabulary::Language(language) => language
                .alphabet()
                .and_then(|alphabet| alphabet.fold(search)),
            Vocabulary::Own(pack) => {
                let opened = self.app.packs().open(Lexicon::Pack(pack)).ok();
                opened.and_then(|()| Lexicon::Pack(pack).alphabet()?.fold(search))
            }
        };
        let (vocabulary, search) = (
            vocabulary.to_string(),
            folded.unwrap_or_else(|| search.to_lowercase()),
        );
        Ok(self
            .app
            .read(|db| db.words().played(&vocabulary, &search, page))?)
    }

    /// A game in progress has no detail, since that would give its words away.
    pub fn detail(self, id: GameId) -> Reply<Detail> {
        let found = self.app.read(|db| {
            let stored = db.find_game::<Words>(id)?;
            let result = stored.map(|stored| db.words().result(stored.key));
            let Some(summary) = result.transpose()?.flatten() else {
                return Ok(None);
            };
            let standing = Standing::of(&summary, &db.words().leaders(&summary.outcome.setup)?);
            Ok(Some((summary, standing)))
        })?;
        let (summary, standing) = found.ok_or(AppError::NoSuchGame)?;

        let game = self.games().replay(id)?;
        let (state, opening) = (game.state(), &game.record().opening);
        let lexicon = opening.setup.lexicon;
        if self
            .unfinished_seeds(lexicon.language())?
            .contains(&opening.seed)
        {
            let wait = Wait::Unfinished;
            return Err(WordsError::DailyFirst { wait }.into());
        }
        let has_words = self.app.packs().open(lexicon).is_ok();
        let boards = state.review();
        let listed = boards.iter().flat_map(|board| &board.words);
        let possible = has_words.then(|| listed.map(|listed| listed.points).sum());
        let challenge = Challenge {
            choice: opening.setup.choice,
            lexicon,
            seed: opening.seed,
            score: state.score(),
        };
        let is_practice = matches!(opening.setup.occasion, Occasion::Practice { .. });
        Ok(Detail {
            summary,
            setup: opening.setup.clone(),
            status: game.status(),
            standing,
            goal: state.goal(),
            hunt: state.hunt(game.status()),
            rush: state.rush(game.status()),
            best_word: state.best_word().cloned(),
            possible,
            boards,
            challenge: (!is_practice).then(|| challenge.to_string()),
        })
    }

    pub fn trends(
        self,
        vocabulary: Option<Vocabulary>,
        filter: &Filter,
    ) -> Result<Trends, AppError> {
        let vocabulary = self.vocabulary(vocabulary)?.to_string();
        Ok(self.app.read(|db| {
            let mut games = db
                .words()
                .latest(&vocabulary, filter, first(CHARTED_GAMES))?
                .rows;
            games.reverse();
            let bests = db.words().bests(&vocabulary, filter, LISTED_BESTS)?;
            Ok(Trends {
                games,
                lengths: db.words().lengths(&vocabulary)?,
                bests: bests.into_iter().map(Recorded::from).collect(),
            })
        })?)
    }

    /// The common words that the player has most often missed of late.
    pub fn missed(self, vocabulary: Option<Vocabulary>) -> Reply<Vec<MissedWord>> {
        let vocabulary = self.vocabulary(vocabulary)?;
        let latest = self.app.read(|db| {
            db.words().latest(
                &vocabulary.to_string(),
                &Filter::default(),
                first(PRACTICE_GAMES),
            )
        })?;
        if latest.rows.is_empty() {
            return Ok(Vec::new());
        }
        let lexicon = self.opened(Some(vocabulary))?;
        let secret = self.unfinished_seeds(lexicon.language())?;
        let mut games = Vec::new();
        for summary in latest.rows {
            match self.games().replay(summary.id) {
                Ok(game) if secret.contains(&game.record().opening.seed) => {}
                Ok(game) => games.push(game),
                Err(AppError::Unreadable | AppError::NoSuchGame) => {}
                Err(error) => return Err(error.into()),
            }
        }
        let missed = most_missed(games.iter().map(|game| game.state()), lexicon).into_iter();
        Ok(missed
            .take(LISTED_MISSES)
            .map(|(key, misses)| MissedWord {
                word: lexicon.spelling(&key),
                key,
                misses,
            })
            .collect())
    }

    /// Every word on a board that the player has typed in.
    pub fn solve(self, vocabulary: Option<Vocabulary>, letters: &str) -> Reply<BoardReview> {
        let lexicon = self.opened(vocabulary)?;
        let board = match lexicon.pack().and_then(|_| lexicon.alphabet()) {
            Some(alphabet) => alphabet.board(letters),
            None => letters.parse::<Board>(),
        };
        let board = board.map_err(WordsError::from)?;
        self.guard_letters(&board, lexicon)?;
        Ok(BoardReview::new(&board, &Rules::tabletop(lexicon)))
    }

    pub fn define(self, word: &str) -> Option<Definition> {
        adjoin_letters::define(word)
    }

    pub fn delete(self, id: GameId) -> Result<(), AppError> {
        let deleted = self.app.write(|db| match db.find_game::<Words>(id)? {
            Some(stored) => db.words().delete(stored.key),
            None => Ok(false),
        })?;
        deleted.then_some(()).ok_or(AppError::NoSuchGame)
    }

    /// Forgets every ended game, and with them the statistics and the streak.
    pub fn reset(self) -> Result<(), AppError> {
        let today = self.app.platform.now().date().to_string();
        Ok(self.app.write(|db| db.words().reset(&today))?)
    }
}

fn first(limit: u32) -> PageRequest {
    PageRequest { offset: 0, limit }
}
