//! Whether a game can be ranked, on which leaderboard, and with what score.

use adjoin_blocks::Blocks;
use adjoin_game::{Ending, Game, Playthrough, Status};
use adjoin_words::{Choice, Help, Occasion, Words, daily};
use jiff::civil::Date;

use crate::{ErrorCode, LeaderboardId, ServerError};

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
    let ended = matches!(game.status(), Status::Ended(ending) if G::counts(ending));
    let barred = if !board.is_open(today) {
        Some(
            ErrorCode::WrongDay.because("the board's date is more than a day from today's, by UTC"),
        )
    } else if game.state().had_help() {
        Some(ErrorCode::Assisted.because("the game used Hint or Undo"))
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
    fn counts(ending: Ending) -> bool;
    fn had_help(&self) -> bool;
    fn ranked_score(&self) -> i32;
}

impl Ranked for Blocks {
    fn leaderboard(setup: &Self::Setup) -> Result<LeaderboardId, ServerError> {
        match setup.setup {
            adjoin_blocks::Setup::Levels => Ok(LeaderboardId::Blocks),
            _ => Err(ErrorCode::NotRanked.because("this mode has no board")),
        }
    }

    fn counts(ending: Ending) -> bool {
        ending == Ending::Finished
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
            return Err(ErrorCode::NotRanked.because("of Words, only Today's board is ranked"));
        };
        if let Choice::Hunt { .. } = setup.choice {
            Err(ErrorCode::NotRanked.because("a Hunt has no leaderboard"))
        } else if setup.replay {
            Err(ErrorCode::NotRanked.because("the player had seen the board before"))
        } else if setup.help != Help::default() {
            Err(ErrorCode::Assisted.because("the game was played with help"))
        } else if !daily::fits(setup) {
            Err(ErrorCode::Illegal.because("the set-up is not that of Today's board"))
        } else {
            Ok(LeaderboardId::Daily(date))
        }
    }

    /// Quitting ends the day's one try early, with its score standing.
    fn counts(_: Ending) -> bool {
        true
    }

    fn had_help(&self) -> bool {
        self.helped()
    }

    fn ranked_score(&self) -> i32 {
        self.score()
    }
}
