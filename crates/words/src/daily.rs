//! A date's Hunt and its timed board, each the same for everyone. Their set-ups and seeds never change.

use adjoin_game::Seed;
use adjoin_letters::{Board, HuntSize, Lexicon, Tile, Weights};
use jiff::civil::{Date, Weekday};
use serde::Serialize;
use ts_rs::TS;

use crate::{Boards, Choice, Help, Occasion, Setup, Timing, WordsError};

const SIDE: u8 = 4;
/// The first date whose timed board takes the second list's words.
const SECOND_LIST_FROM: Date = jiff::civil::date(2026, 12, 31);
/// Sets the seeds of Hunts apart from those of timed boards.
const HUNT_SEEDS: u64 = 1_000_000_000;
/// A board with no more tiles changed than this still gives away most of its words.
const MOST_CHANGED: usize = 2;

/// What keeps a daily board out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Wait {
    #[error("it is today's, and still to be played")]
    Today,
    #[error("a game on it is in progress")]
    Unfinished,
    #[error("its day is still to come")]
    ToCome,
    #[error("its day isn't over everywhere")]
    OpenElsewhere,
}

pub fn setup(date: Date) -> Setup {
    Setup {
        choice: Choice::Classic {
            size: SIDE,
            timing: Timing::Fixed { minutes: 3 },
            shortest: 2,
            weights: Weights::ENGLISH,
            arranged: true,
        },
        occasion: Occasion::Daily { date },
        help: Help::default(),
        replay: false,
        lexicon: if date < SECOND_LIST_FROM {
            Lexicon::English1
        } else {
            Lexicon::English2
        },
    }
}

/// A date's Hunt, which is easier early in the week.
pub fn hunt_setup(date: Date) -> Setup {
    let size = match date.weekday() {
        Weekday::Monday | Weekday::Tuesday => HuntSize::Small,
        Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => HuntSize::Medium,
        Weekday::Saturday | Weekday::Sunday => HuntSize::Large,
    };
    Setup {
        lexicon: Lexicon::English2,
        ..Setup::new(
            Choice::Hunt { size },
            Occasion::Daily { date },
            Help::default(),
        )
    }
}

/// A date's Hunt or timed board in the language of `lexicon`. In English the date picks the list.
pub fn setup_in(lexicon: Lexicon, date: Date, hunt: bool) -> Setup {
    let english = if hunt { hunt_setup(date) } else { setup(date) };
    match lexicon.pack() {
        Some(_) => english.using(lexicon),
        None => english,
    }
}

/// Whether `setup` is that of its date's Hunt or timed board, even if played late or as a replay.
pub fn fits(setup: &Setup) -> bool {
    setup.occasion.date().is_some_and(|date| {
        // Version 0.1 plays any date with the first list.
        let released = Setup {
            lexicon: Lexicon::English1,
            ..self::setup(date)
        };
        let [timed, hunt] = [false, true].map(|hunt| setup_in(setup.lexicon, date, hunt));
        !setup.lexicon.is_own()
            && [timed, released, hunt].iter().any(|own| {
                (own.choice, own.help, own.lexicon) == (setup.choice, setup.help, setup.lexicon)
            })
    })
}

/// The seed of the daily game that `setup` is for.
pub fn seed_of(setup: &Setup) -> Option<Seed> {
    setup.occasion.date().map(match setup.choice {
        Choice::Hunt { .. } => hunt_seed,
        _ => seed,
    })
}

/// The date as a number: 20,261,225 for 25 December 2026.
pub fn seed(date: Date) -> Seed {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed(number.unsigned_abs())
}

pub fn hunt_seed(date: Date) -> Seed {
    Seed(HUNT_SEEDS + seed(date).0)
}

/// The date whose [`seed`] or [`hunt_seed`] this is.
pub fn date_of(Seed(number): Seed) -> Option<Date> {
    let number = number.checked_sub(HUNT_SEEDS).unwrap_or(number);
    let year = (number / 10_000).try_into().ok()?;
    Date::new(year, (number / 100 % 100) as i8, (number % 100) as i8).ok()
}

/// Whether `board` [`shows`] the first board of `date`, or one of its first `rerolls` re-rolls.
pub fn gives_away(
    board: &Board,
    lexicon: Lexicon,
    date: Date,
    rerolls: u32,
) -> Result<bool, WordsError> {
    let rules = setup_in(lexicon, date, false).rules()?;
    // Arranging is slow and changes no letter, so it is left until the letters match.
    let mut as_rolled = rules.boards;
    if let Boards::Rolled(recipe) = &mut as_rolled {
        recipe.arranged = false;
    }
    for index in 0..=rerolls {
        if has_letters(board, &as_rolled.deal(seed(date), index)?.board)
            && shows(board, &rules.deal(seed(date), index)?.board)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether `board` [`shows`] the Hunt of `date`.
pub fn gives_away_hunt(board: &Board, lexicon: Lexicon, date: Date) -> Result<bool, WordsError> {
    let rules = setup_in(lexicon, date, true).rules()?;
    let has_room = corners(board, rules.size()).next().is_some();
    Ok(has_room && shows(board, &rules.deal(hunt_seed(date), 0)?.board))
}

/// Whether some part of `board` is the square `secret`, perhaps turned, mirrored or with a tile
/// or two changed.
fn shows(board: &Board, secret: &Board) -> bool {
    let side = secret.width();
    let fits = |left: u8, top: u8, symmetry: u8| {
        let flip = |bit: u8, at: u8| {
            if symmetry & bit == 0 {
                at
            } else {
                side - 1 - at
            }
        };
        let changed = secret.tiles().filter(|&tile| {
            let (x, y) = (flip(1, tile.0 % side), flip(2, tile.0 / side));
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            secret.letter(tile) != board.letter(Tile((top + y) * board.width() + left + x))
        });
        changed.count() <= MOST_CHANGED
    };
    corners(board, side).any(|(left, top)| (0..8).any(|symmetry| fits(left, top, symmetry)))
}

/// Whether some square of `board` has nearly all the letters of `secret`, wherever they lie in it.
/// A large board as a whole has those of almost any.
fn has_letters(board: &Board, secret: &Board) -> bool {
    let side = secret.width();
    corners(board, side).any(|(left, top)| {
        let mut lacking: Vec<_> = secret.tiles().map(|tile| secret.letter(tile)).collect();
        for Tile(at) in secret.tiles() {
            let letter = board.letter(Tile((top + at / side) * board.width() + left + at % side));
            if let Some(at) = lacking.iter().position(|&one| one == letter) {
                lacking.swap_remove(at);
            }
        }
        lacking.len() <= MOST_CHANGED
    })
}

/// The left column and top row of each square of `board` that is `side` tiles wide.
fn corners(board: &Board, side: u8) -> impl Iterator<Item = (u8, u8)> {
    let starts = move |length: u8| 0..(length + 1).saturating_sub(side);
    let columns = starts(board.width());
    starts(board.height()).flat_map(move |top| columns.clone().map(move |left| (left, top)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_strewn_over_a_large_board_call_for_no_arranging() {
        let secret: Board = "abc/def/ghi".parse().unwrap();
        let has = |other: &str| has_letters(&other.parse().unwrap(), &secret);
        assert!(has("xxxx/xihg/xabc/xfex"));
        assert!(!has("axbxc/xxxxx/dxexf/xxxxx/gxhxi"));
    }

    #[test]
    fn a_board_shows_through_turning_mirroring_a_border_and_a_changed_tile() {
        let secret: Board = "abc/def/ghi".parse().unwrap();
        let shown = |other: &str| shows(&other.parse().unwrap(), &secret);
        for same in ["abc/def/ghi", "gda/heb/ifc", "cba/fed/ihg", "ifc/heb/gda"] {
            assert!(shown(same), "{same}");
        }
        for near in ["bac/def/ghi", "xxxx/xgda/xheb/xifx", "abcx/defx/ghix"] {
            assert!(shown(near), "{near}");
        }
        for other in ["bca/def/ghi", "abc/def", "abcd/efgh/ijkl/mnop"] {
            assert!(!shown(other), "{other}");
        }
    }
}
