//! Today's date, through travel and wrong clocks.

use std::ops::RangeInclusive;

use adjoin_store::StoreError;
use jiff::{Timestamp, Zoned, civil::Date, tz};
use serde::{Deserialize, Serialize};

use super::DailyApp;

/// The date and the time zone when the app last looked.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Whereabouts {
    date: Date,
    /// Seconds ahead of UTC.
    offset: i32,
}

const WHEREABOUTS: &str = "daily/whereabouts";
/// A flight that puts the clock on this far can take up what is left of a date.
const LONG_FLIGHT_S: i32 = 10 * 3600;
/// How far two clocks that are both right enough may disagree.
const SKEW_MS: i64 = 3_600_000;

impl DailyApp<'_> {
    pub(super) fn today(self) -> Date {
        let now = self.app.platform.now();
        // Home must open even on a full disk. The next look tries again.
        if let Err(error) = self.follow_clock(&now) {
            log::warn!("the date could not be noted: {error}");
        }
        now.date()
    }

    /// Notes what only shows at the time: a date flown over, and games from a clock set ahead.
    fn follow_clock(self, now: &Zoned) -> Result<(), StoreError> {
        let here = Whereabouts {
            date: now.date(),
            offset: now.offset().seconds(),
        };
        let last: Option<Whereabouts> = self.app.read(|db| db.value(WHEREABOUTS))?;
        if last == Some(here) {
            return Ok(());
        }
        self.app.write(|db| {
            if let Some(last) = last
                && here.offset.saturating_sub(last.offset) >= LONG_FLIGHT_S
                && let Ok(between) = last.date.tomorrow()
                && between.tomorrow().is_ok_and(|next| next == here.date)
            {
                db.daily().add_flown_over(between)?;
            }
            db.daily().mark_early(
                here.date,
                *dates_at(now.timestamp()).end(),
                now.timestamp().as_millisecond() + SKEW_MS,
            )?;
            db.set_value(WHEREABOUTS, &here)
        })
    }
}

/// The dates that it is somewhere on Earth.
pub(crate) fn dates_at(now: Timestamp) -> RangeInclusive<Date> {
    let date = |hours| tz::offset(hours).to_datetime(now).date();
    date(-12)..=date(14)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn it_is_two_or_three_dates_at_once() {
        let at = |time: &str| dates_at(time.parse().unwrap());
        let [first, second, third] = [1, 2, 3].map(|day| date(2027, 1, day));
        assert_eq!(at("2027-01-02T09:59Z"), first..=second);
        assert_eq!(at("2027-01-02T10:00Z"), first..=third);
        assert_eq!(at("2027-01-02T12:00Z"), second..=third);
    }
}
