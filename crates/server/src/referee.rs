//! Replays a submitted record with its game's own rules, and works out its score.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use adjoin_blocks::{Blocks, Setup};
use adjoin_game::{Action, Ending, Game, Record, ReplayError, Status};
use adjoin_online::{Board, Code, GameKind, Problem, Submission};
use adjoin_words::{Help, Move, Occasion, Words, WordsError, daily};
use jiff::civil::Date;

use crate::digest::Digest;

const MOST_ENTRIES: usize = 10_000;
/// Each is a deal to work out, so they have a limit of their own.
const MOST_REROLLS: usize = 500;
/// Two people don't find this many words in the same order by chance.
const TELLING_WORDS: usize = 10;

/// A legal, finished game.
pub struct Verified {
    pub score: i32,
    /// Its week or day.
    pub board: Board,
    /// A game that shares either of these with another is the same game.
    pub marks: [Digest; 2],
}

pub enum Verdict {
    Verified(Verified),
    /// Its day isn't open, so it wasn't replayed. It may have been accepted while that was.
    Closed {
        mark: Digest,
    },
}

#[derive(Default)]
pub struct Referee {
    /// The open days' boards, by date and number of re-rolls.
    deals: Mutex<HashMap<(Date, u32), adjoin_letters::Board>>,
}

impl Referee {
    pub fn judge(&self, submission: &Submission, today: Date) -> Result<Verdict, Problem> {
        match submission.game {
            GameKind::Blocks => blocks(read(submission)?, today).map(Verdict::Verified),
            GameKind::Words => self.daily(read(submission)?, today),
            _ => Err(Code::NotRanked.because("this game has no board")),
        }
    }

    fn daily(&self, record: Record<Words>, today: Date) -> Result<Verdict, Problem> {
        let setup = &record.opening.setup;
        let Occasion::Daily { date } = setup.occasion else {
            return Err(Code::NotRanked.because("of Words, only Today's board is ranked"));
        };
        let id = id_mark(&record);
        if !is_open(date, today) {
            return Ok(Verdict::Closed { mark: id });
        }
        if setup.help != Help::default() {
            return Err(Code::Assisted.because("the game was played with help"));
        }
        if *setup != daily::setup(date) {
            return Err(Code::Illegal.because("the set-up is not that of Today's board"));
        }
        let rerolls = record.moves().filter(|mv| matches!(mv, Move::Reroll(_)));
        if rerolls.count() > MOST_REROLLS {
            return Err(Code::TooManyMoves.because(format!("over {MOST_REROLLS} re-rolls")));
        }

        let unknown = WordsError::UnknownVersion;
        let game = record.replay().map_err(|error| refusal(error, &unknown))?;
        // Quitting ends the day's one try early, with its score standing.
        if !matches!(game.status(), Status::Ended(_)) {
            return Err(unfinished());
        }
        Words::audit_with(game.record(), |recipe, seed, index| {
            let mut deals = self.deals.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(board) = deals.get(&(date, index)) {
                return Ok(board.clone());
            }
            let board = recipe.deal(seed, index)?;
            deals.retain(|&(date, _), _| is_open(date, today));
            deals.insert((date, index), board.clone());
            Ok(board)
        })
        .map_err(|error| refusal(ReplayError::Audit(error), &unknown))?;

        let play = play_mark(game.record(), game.state(), date);
        Ok(Verdict::Verified(Verified {
            score: game.state().score(),
            board: Board::Daily(date),
            marks: [play.unwrap_or_else(|| id.clone()), id],
        }))
    }
}

fn blocks(record: Record<Blocks>, today: Date) -> Result<Verified, Problem> {
    if record.opening.setup.setup != Setup::Levels {
        return Err(Code::NotRanked.because("puzzles and the tutorial have no board"));
    }
    // Seeds are random and never published, so a second game on one is a copy however it's edited.
    let seed = Digest::of(&format!("seed {}", record.opening.seed.0));
    let marks = [seed, id_mark(&record)];
    let unknown = adjoin_blocks::Error::UnknownVersion;
    let game = record.verify().map_err(|error| refusal(error, &unknown))?;
    if game.state().is_assisted() {
        return Err(Code::Assisted.because("the game used Hint or Undo"));
    }
    if game.status() != Status::Ended(Ending::Finished) {
        return Err(unfinished());
    }
    Ok(Verified {
        score: game.state().score().try_into().unwrap_or(i32::MAX),
        board: Board::BlocksThisWeek.on(today),
        marks,
    })
}

fn read<G: Game>(submission: &Submission) -> Result<Record<G>, Problem> {
    let record: Record<G> = serde_json::from_str(submission.record.get())
        .map_err(|error| Code::Malformed.because(format!("the record: {error}")))?;
    if record.entries.len() > MOST_ENTRIES {
        return Err(Code::TooManyMoves.because(format!("over {MOST_ENTRIES} entries")));
    }
    Ok(record)
}

/// Every time zone's date is within a day of UTC's.
fn is_open(date: Date, today: Date) -> bool {
    (today - date).get_days().abs() <= 1
}

fn id_mark<G: Game>(record: &Record<G>) -> Digest {
    Digest::of(&format!("id {}", record.opening.id))
}

/// Everyone has the same daily board, so a copy shows only in its first words or, if few, their times.
fn play_mark(record: &Record<Words>, game: &Words, date: Date) -> Option<Digest> {
    let first = game.played().take(TELLING_WORDS);
    let words: Vec<_> = first.map(|played| played.word.as_str()).collect();
    let moves = record
        .entries
        .iter()
        .filter(|entry| matches!(entry.action, Action::Move(_)));
    let times: Vec<_> = match words.len() {
        0..2 => return None,
        2..TELLING_WORDS => moves.map(|entry| entry.at.to_string()).collect(),
        _ => Vec::new(),
    };
    let (words, times) = (words.join(" "), times.join(" "));
    Some(Digest::of(&format!("daily {date} {words} {times}")))
}

fn refusal<E: std::error::Error + PartialEq>(
    error: ReplayError<E>,
    unknown_version: &E,
) -> Problem {
    match &error {
        ReplayError::Opening(cause) | ReplayError::Audit(cause) if cause == unknown_version => {
            Code::UnknownVersion.because(error)
        }
        _ => Code::Illegal.because(error),
    }
}

fn unfinished() -> Problem {
    Code::Unfinished.because("the game was not played to its end")
}
