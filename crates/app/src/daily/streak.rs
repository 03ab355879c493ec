//! Runs of dates that each had a daily game begun on time.

use adjoin_store::daily::StreakDay;
use jiff::{ToSpan, civil::Date};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Streak {
    /// The days played in the run around today, which may itself be still to play. The run goes on
    /// past today for someone who has flown west.
    #[serde(rename = "streak")]
    pub current: u32,
    pub best: u32,
    /// Which of the seven days that end with today were played.
    pub week: [bool; 7],
}

impl Streak {
    /// `days` are in order.
    pub(super) fn of(days: &[StreakDay], today: Date) -> Self {
        let mut days = days.to_vec();
        days.retain(|day| day.date <= today || !day.early);
        if let Err(at) = days.binary_search_by_key(&today, |day| day.date) {
            let waiting = StreakDay {
                date: today,
                played: false,
                early: false,
            };
            days.insert(at, waiting);
        }
        let runs = days.chunk_by(|day, next| day.date.tomorrow().is_ok_and(|to| to == next.date));
        let length = |run: &[StreakDay]| run.iter().filter(|day| day.played).count() as u32;
        let has_today = |run: &&[StreakDay]| run.iter().any(|day| day.date == today);
        let was_played = |ago: i64| {
            let date = today.saturating_sub(ago.days());
            days.iter().any(|day| day.date == date && day.played)
        };
        Self {
            current: runs.clone().find(has_today).map_or(0, length),
            best: runs.map(length).max().unwrap_or(0),
            week: [6, 5, 4, 3, 2, 1, 0].map(was_played),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn streak_day(date: Date, played: bool) -> StreakDay {
        let early = false;
        StreakDay {
            date,
            played,
            early,
        }
    }

    #[test]
    fn a_streak_runs_across_months_and_waits_for_today() {
        let played = [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)];
        let on = |day| {
            Streak::of(
                &played.map(|date| streak_day(date, true)),
                date(2027, 1, day),
            )
        };
        assert_eq!([1, 2, 3].map(|day| on(day).current), [2, 2, 0]);
        assert_eq!(on(3).best, 2);
        assert_eq!(on(2).week, [false, false, true, false, true, true, false]);
    }

    #[test]
    fn a_streak_steps_over_a_day_never_had_and_runs_on_past_today() {
        let days = [(1, true), (2, false), (3, true), (4, true), (7, true)];
        let days = days.map(|(day, had)| streak_day(date(2027, 1, day), had));
        let on = |day| Streak::of(&days, date(2027, 1, day));
        assert_eq!([4, 3, 7].map(|day| on(day).current), [3, 3, 1]);
        assert_eq!(on(7).best, 3);
    }
}
