use std::{fmt, str::FromStr};

use adjoin_letters::Language;
use jiff::civil::{Date, ISOWeekDate, Weekday};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::GameKind;

/// A ranking, written as in `blocks`, `blocks-week`, `blocks-2026-W52`, `hunt-2026-12-25` and, in
/// a language other than English, `hunt-2026-12-25-fr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub enum LeaderboardId {
    /// Destructo-Block, of all time.
    Blocks,
    /// Stands for whichever week it is at the server.
    BlocksThisWeek,
    /// Destructo-Block in an ISO week, by UTC.
    BlocksWeek {
        year: i16,
        week: i8,
    },
    Daily(DailyBoard, Date),
}

/// A daily game that is ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DailyBoard {
    Hunt(Language),
    /// The timed board.
    Words(Language),
    Blocks,
    Ice,
}

impl DailyBoard {
    /// A day's boards, with Words' in `language`.
    pub fn all(language: Language) -> [Self; 4] {
        [
            Self::Hunt(language),
            Self::Words(language),
            Self::Blocks,
            Self::Ice,
        ]
    }

    fn prefix(self) -> &'static str {
        match self {
            Self::Hunt(_) => "hunt",
            Self::Words(_) => "daily",
            Self::Blocks => "blocks",
            Self::Ice => "ice",
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a board is named as in blocks, blocks-week, blocks-2026-W52, or hunt, daily, blocks or ice with a date: daily-2026-12-25, or daily-2026-12-25-fr in another language"
)]
pub struct LeaderboardIdError;

impl LeaderboardId {
    /// The board that this stands for on `today`.
    pub fn on(self, today: Date) -> Self {
        let now = today.iso_week_date();
        match self {
            Self::BlocksThisWeek => Self::BlocksWeek {
                year: now.year(),
                week: now.week(),
            },
            fixed => fixed,
        }
    }

    /// Whether it takes scores on `today`. Every time zone's date is within a day of UTC's.
    pub fn is_open(self, today: Date) -> bool {
        !matches!(self, Self::Daily(_, date) if (today - date).get_days().abs() > 1)
    }

    /// The game that is ranked on it.
    pub fn game(self) -> GameKind {
        match self {
            Self::Daily(DailyBoard::Hunt(_) | DailyBoard::Words(_), _) => GameKind::Words,
            Self::Daily(DailyBoard::Ice, _) => GameKind::Ice,
            _ => GameKind::Blocks,
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once('-') {
            None => Some(Self::Blocks),
            Some((_, "week")) => Some(Self::BlocksThisWeek),
            Some((prefix, date)) if !date.contains('W') => {
                let (date, language) = match date.split_at_checked("YYYY-MM-DD-".len()) {
                    Some((date, code)) => (date.strip_suffix('-')?, code.parse().ok()?),
                    None => (date, Language::ENGLISH),
                };
                let daily = DailyBoard::all(language)
                    .into_iter()
                    .find(|one| one.prefix() == prefix)?;
                Some(Self::Daily(daily, date.parse().ok()?))
            }
            Some((_, week)) => {
                let (year, week) = week.split_once("-W")?;
                let (year, week) = (year.parse().ok()?, week.parse().ok()?);
                ISOWeekDate::new(year, week, Weekday::Monday).ok()?;
                Some(Self::BlocksWeek { year, week })
            }
        }
    }
}

impl fmt::Display for LeaderboardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blocks => f.write_str("blocks"),
            Self::BlocksThisWeek => f.write_str("blocks-week"),
            Self::BlocksWeek { year, week } => write!(f, "blocks-{year:04}-W{week:02}"),
            Self::Daily(
                daily @ (DailyBoard::Hunt(language) | DailyBoard::Words(language)),
                date,
            ) if *language != Language::ENGLISH => {
                write!(f, "{}-{date}-{language}", daily.prefix())
            }
            Self::Daily(daily, date) => write!(f, "{}-{date}", daily.prefix()),
        }
    }
}

impl FromStr for LeaderboardId {
    type Err = LeaderboardIdError;

    fn from_str(text: &str) -> Result<Self, LeaderboardIdError> {
        // Writing it back checks what reading skipped, and leaves each board one spelling.
        let board = Self::read(text).filter(|board| board.to_string() == text);
        board.ok_or(LeaderboardIdError)
    }
}

impl From<LeaderboardId> for String {
    fn from(board: LeaderboardId) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for LeaderboardId {
    type Error = LeaderboardIdError;

    fn try_from(text: String) -> Result<Self, LeaderboardIdError> {
        text.parse()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::ToSchema for LeaderboardId {
    fn name() -> std::borrow::Cow<'static, str> {
        "Board".into()
    }
}

#[cfg(feature = "openapi")]
impl utoipa::PartialSchema for LeaderboardId {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::String)
            .examples([
                "blocks",
                "blocks-week",
                "blocks-2026-W52",
                "daily-2026-12-25",
                "hunt-2026-12-25",
                "hunt-2026-12-25-fr",
                "blocks-2026-12-25",
                "ice-2026-12-25",
            ])
            .into()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_board_has_one_spelling() {
        for name in [
            "blocks",
            "blocks-week",
            "blocks-2026-W53",
            "daily-2026-12-25",
            "hunt-2026-12-25",
            "blocks-2026-12-25",
            "ice-2026-12-25",
            "hunt-2026-12-25-fr",
            "daily-2026-12-25-ru",
        ] {
            assert_eq!(name.parse::<LeaderboardId>().unwrap().to_string(), name);
        }
        let wrong = "ice Blocks ice-week blocks-2025-W53 blocks-2026-W1 daily daily-20261225 \
                     daily-2026-02-30 daily-2026-12-25T00 words-2026-12-25 hunt ice-2026-W52 \
                     hunt-2026-12-25-en hunt-2026-12-25-FR hunt-2026-12-25- ice-2026-12-25-fr \
                     hunt-2026-12-25-pt-BR hunt-2026-12-2é";
        for name in wrong.split(' ').chain([""]) {
            assert_eq!(
                name.parse::<LeaderboardId>(),
                Err(LeaderboardIdError),
                "{name}"
            );
        }
    }

    #[test]
    fn a_week_turns_on_monday_and_not_at_new_year() {
        let week = |day| {
            LeaderboardId::BlocksThisWeek
                .on(date(2027, 1, day))
                .to_string()
        };
        assert_eq!([week(3), week(4)], ["blocks-2026-W53", "blocks-2027-W01"]);
    }
}
