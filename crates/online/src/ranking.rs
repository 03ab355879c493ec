//! Whether a game can be ranked, on which leaderboard, and with what score.

use adjoin_blocks::Blocks;
use adjoin_game::{Ending, Game, Playthrough, Status};
use adjoin_ice::IceField;
use adjoin_words::{Choice, Help, Occasion, Words, daily};
use jiff::civil::Date;

use crate::{DailyBoard, ErrorCode, LeaderboardId, ServerError};

/// Where a game of a ranked kind belongs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub board: LeaderboardId,
    pub score: i32,
    /// Why this one can't go there.
    pub barred: Option<ServerError>,
}

/// Ranks a game on the date `today`, by UTC. Fails if no leaderboard is for games set up like it.
///
/// It trusts the record's boards and verdicts, which the server goes on to audit.
pub fn rank<G: Ranked>(game: &Playthrough<G>, today: Date) -> Result<Ranking, ServerError> {
    let board = G::leaderboard(&game.record().opening.setup)?;
    let ended = matches!(game.status(), Status::Ended(ending) if game.state().counts(ending));
    let barred = if !board.is_open(today) {
        Some(
            ErrorCode::WrongDay.because("the board's date is more than a day from today's, by UTC"),
        )
    } else if game.state().had_help() {
        Some(ErrorCode::Assisted.because("the game used a hint, a suggestion or Undo"))
    } else if !ended {
        Some(ErrorCode::Unfinished.because("the game was not played to its end"))
    } else {
        None
    };
    Ok(Ranking {
        board,
        score: game.state().ranked_score(),
        barred,
    })
}

/// What [`rank`] asks of a game.
pub trait Ranked: Game {
    /// Needs no replay, so the server asks it first.
    fn leaderboard(setup: &Self::Setup) -> Result<LeaderboardId, ServerError>;
    /// Whether a game that ends this way keeps its score.
    fn counts(&self, ending: Ending) -> bool;
    fn had_help(&self) -> bool;
    fn ranked_score(&self) -> i32;
}

impl Ranked for Blocks {
    fn leaderboard(setup: &Self::Setup) -> Result<LeaderboardId, ServerError> {
        use adjoin_blocks::Setup::{Daily, Levels};
        match setup.setup {
            Levels => Ok(LeaderboardId::Blocks),
            Daily { replay: true, .. } => Err(seen_before()),
            Daily {
                date, late: false, ..
            } => Ok(LeaderboardId::Daily(DailyBoard::Blocks, date)),
            _ => Err(ErrorCode::NotRanked.because(
                "of Destructo-Block, only Classic and a daily puzzle begun on its day are ranked",
            )),
        }
    }

    /// Quitting ends a day's one try early, with its score standing.
    fn counts(&self, ending: Ending) -> bool {
        ending == Ending::Finished || matches!(self.setup(), adjoin_blocks::Setup::Daily { .. })
    }

    fn had_help(&self) -> bool {
        self.is_assisted()
    }

    fn ranked_score(&self) -> i32 {
        self.score().try_into().unwrap_or(i32::MAX)
    }
}

impl Ranked for Words {
    fn leaderboard(setup: &Self::Setup) -> Result<LeaderboardId, ServerError> {
        let Occasion::Daily { date } = setup.occasion else {
            return Err(ErrorCode::NotRanked
                .because("of Words, only daily games begun on their day are ranked"));
        };
        let is_hunt = matches!(setup.choice, Choice::Hunt { .. });
        let language = setup.lexicon.language();
        if setup.replay {
            Err(seen_before())
        } else if !is_hunt && setup.help != Help::default() {
            Err(ErrorCode::Assisted.because("the game was played with help"))
        } else if !daily::fits(setup) {
            Err(ErrorCode::Illegal.because("the set-up is not that of its date"))
        } else if is_hunt {
            Ok(LeaderboardId::Daily(DailyBoard::Hunt(language), date))
        } else {
            Ok(LeaderboardId::Daily(DailyBoard::Words(language), date))
        }
    }

    /// Quitting ends the day's one try early, with its score standing.
    fn counts(&self, _: Ending) -> bool {
        true
    }

    /// A Hunt's hints are paid for out of its score.
    fn had_help(&self) -> bool {
        self.helped() && !self.is_hunt()
    }

    fn ranked_score(&self) -> i32 {
        self.score()
    }
}

impl Ranked for IceField {
    fn leaderboard(setup: &Self::Setup) -> Result<LeaderboardId, ServerError> {
        match adjoin_ice::daily::day(setup) {
            Some((date, false)) => Ok(LeaderboardId::Daily(DailyBoard::Ice, date)),
            _ => Err(ErrorCode::NotRanked
                .because("of Ice Field, only a daily field begun on its day is ranked")),
        }
    }

    /// Only a rescue is an end to rank.
    fn counts(&self, _: Ending) -> bool {
        self.daily_score().is_some()
    }

    fn had_help(&self) -> bool {
        self.is_assisted()
    }

    fn ranked_score(&self) -> i32 {
        self.daily_score().unwrap_or(0)
    }
}

fn seen_before() -> ServerError {
    ErrorCode::NotRanked.because("the player had seen the board before")
}
