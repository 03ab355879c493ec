//! Replays a submitted record with its game's own rules, and works out its score.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Mutex, PoisonError},
};

use adjoin_blocks::Blocks;
use adjoin_game::{Action, Game, Playthrough, Record, ReplayError};
use adjoin_ice::IceField;
use adjoin_letters::{Language, Lexicon};
use adjoin_online::{
    DailyBoard, ErrorCode, GameKind, LeaderboardId, Ranked, ServerError, Submission, rank,
};
use adjoin_words::{Deal, Words};
use jiff::civil::Date;

use crate::digest::Digest;

const MOST_ENTRIES: usize = 10_000;
/// Each is a deal to work out, so they have a limit of their own.
const MOST_REROLLS: usize = 500;
/// Two people don't find this many words in the same order by chance.
const TELLING_WORDS: usize = 10;
/// Nor make this many moves at the same times.
const TELLING_MOVES: usize = 5;

/// A legal, finished game.
pub struct Verified {
    pub score: i32,
    /// Its week or day.
    pub board: LeaderboardId,
    /// A game that shares either of these with another is the same game.
    pub marks: [Digest; 2],
}

pub enum Verdict {
    Verified(Verified),
    /// Its day isn't open, but it may have been accepted while that was.
    Closed {
        mark: Digest,
        error: ServerError,
    },
}

#[derive(Default)]
pub struct Referee {
    /// The open days' boards, by leaderboard and number of re-rolls.
    deals: Mutex<HashMap<(LeaderboardId, u32), Deal>>,
}

impl Referee {
    /// Words in other languages are checked against the packs in the folder `packs`.
    pub fn judge(
        &self,
        submission: &Submission,
        packs: &Path,
        today: Date,
    ) -> Result<Verdict, ServerError> {
        match submission.game {
            GameKind::Words => {
                let (record, board) = read::<Words>(submission)?;
                if board.is_open(today) {
                    open(record.opening.setup.lexicon, packs)?;
                }
                self.words(record, today)
            }
            GameKind::Blocks => match read(submission)? {
                (record, LeaderboardId::Blocks) => levels(record, today).map(Verdict::Verified),
                (record, _) => dealt_at_once(record, today),
            },
            GameKind::Ice => dealt_at_once(read::<IceField>(submission)?.0, today),
        }
    }

    fn words(&self, record: Record<Words>, today: Date) -> Result<Verdict, ServerError> {
        let rerolls = record.moves().filter(|mv| mv.is_reroll());
        if rerolls.count() > MOST_REROLLS {
            return Err(ErrorCode::TooManyMoves.because(format!("over {MOST_REROLLS} re-rolls")));
        }
        daily(record, today, |game, board| {
            Words::audit_with(game, |rules, seed, index| {
                let mut deals = self.deals.lock().unwrap_or_else(PoisonError::into_inner);
                if let Some(deal) = deals.get(&(board, index)) {
                    return Ok(deal.clone());
                }
                let deal = rules.deal(seed, index)?;
                deals.retain(|(day, _), _| day.is_open(today));
                deals.insert((board, index), deal.clone());
                Ok(deal)
            })?;
            Ok(match board {
                LeaderboardId::Daily(DailyBoard::Words(language), date) => {
                    words_mark(game, date, language)
                }
                // A Hunt has so few words that two people may well find them in one order.
                _ => times_mark(game.record(), board),
            })
        })
    }
}

/// Only a language's latest pack is ranked, since any other deals the day another board.
fn open(lexicon: Lexicon, packs: &Path) -> Result<(), ServerError> {
    let Some(pack) = lexicon.pack() else {
        return Ok(());
    };
    let language = pack.language();
    match language.lexicon() {
        Some(ranked) if ranked == lexicon => lexicon.open_from(packs).map_err(|error| {
            tracing::warn!(%error, "a language pack can't be opened");
            ErrorCode::NoPack.because(format!("this server lacks the word pack {pack}"))
        }),
        Some(ranked) => Err(ErrorCode::NoPack.because(format!(
            "this server ranks {language} by the word list {ranked}, not {pack}"
        ))),
        None => Err(ErrorCode::NoPack.because(format!("this server has no words in {language}"))),
    }
}

/// A daily game whose board takes no search to deal, so that there is nothing worth keeping.
fn dealt_at_once<G: Ranked>(record: Record<G>, today: Date) -> Result<Verdict, ServerError> {
    daily(record, today, |game, board| {
        G::audit(game).map(|()| times_mark(game.record(), board))
    })
}

/// `audit` gives what marks out the play itself, if anything does. It deals boards, so it comes
/// last, and only for a day that is open.
fn daily<G: Ranked>(
    record: Record<G>,
    today: Date,
    audit: impl FnOnce(&Playthrough<G>, LeaderboardId) -> Result<Option<Digest>, G::Error>,
) -> Result<Verdict, ServerError> {
    let mark = id_mark(&record);
    let game = record.replay().map_err(refusal)?;
    let ranking = rank(&game, today)?;
    match ranking.barred {
        Some(error) if error.code == ErrorCode::WrongDay => {
            return Ok(Verdict::Closed { mark, error });
        }
        Some(error) => return Err(error),
        None => {}
    }
    let play = audit(&game, ranking.board).map_err(|error| refusal(ReplayError::Audit(error)))?;
    Ok(Verdict::Verified(Verified {
        score: ranking.score,
        board: ranking.board,
        marks: [play.unwrap_or_else(|| mark.clone()), mark],
    }))
}

fn levels(record: Record<Blocks>, today: Date) -> Result<Verified, ServerError> {
    // Seeds are random and never published, so a second game on one is a copy however it's edited.
    let seed = Digest::of(&format!("seed {}", record.opening.seed.0));
    let marks = [seed, id_mark(&record)];
    let game = record.verify().map_err(refusal)?;
    let ranking = rank(&game, today)?;
    ranking.barred.map_or(Ok(()), Err)?;
    Ok(Verified {
        score: ranking.score,
        board: LeaderboardId::BlocksThisWeek.on(today),
        marks,
    })
}

/// Refuses what it can before the work of a replay.
fn read<G: Ranked>(submission: &Submission) -> Result<(Record<G>, LeaderboardId), ServerError> {
    let record: Record<G> = serde_json::from_str(submission.record.get())
        .map_err(|error| ErrorCode::Malformed.because(format!("the record: {error}")))?;
    if record.entries.len() > MOST_ENTRIES {
        return Err(ErrorCode::TooManyMoves.because(format!("over {MOST_ENTRIES} entries")));
    }
    let board = G::leaderboard(&record.opening.setup)?;
    Ok((record, board))
}

fn id_mark<G: Game>(record: &Record<G>) -> Digest {
    Digest::of(&format!("id {}", record.opening.id))
}

/// Everyone has the same daily board, so a copy shows only in its first words or, if few, their times.
fn words_mark(game: &Playthrough<Words>, date: Date, language: Language) -> Option<Digest> {
    let first = game.state().played().take(TELLING_WORDS);
    let words: Vec<_> = first.map(|played| played.key.as_str()).collect();
    let times: Vec<_> = match words.len() {
        0..2 => return None,
        2..TELLING_WORDS => move_times(game.record()).collect(),
        _ => Vec::new(),
    };
    let (words, times) = (words.join(" "), times.join(" "));
    let day = match language {
        Language::ENGLISH => date.to_string(),
        _ => format!("{date}-{language}"),
    };
    Some(Digest::of(&format!("daily {day} {words} {times}")))
}

/// Two people may play one line, but never to the millisecond.
fn times_mark<G: Game>(record: &Record<G>, board: LeaderboardId) -> Option<Digest> {
    let times: Vec<_> = move_times(record).take(TELLING_MOVES).collect();
    (times.len() == TELLING_MOVES).then(|| Digest::of(&format!("{board} {}", times.join(" "))))
}

fn move_times<G: Game>(record: &Record<G>) -> impl Iterator<Item = String> {
    let moves = (record.entries.iter()).filter(|entry| matches!(entry.action, Action::Move(_)));
    moves.map(|entry| entry.at.to_string())
}

fn refusal<E: std::error::Error>(error: ReplayError<E>) -> ServerError {
    match error {
        ReplayError::TooNew | ReplayError::VersionZero => ErrorCode::UnknownVersion.because(error),
        _ => ErrorCode::Illegal.because(error),
    }
}
