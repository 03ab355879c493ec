use adjoin_game::GameId;
use adjoin_letters::Language;
use jiff::civil::Date;

use crate::{
    Error,
    daily::{Dailies, DailyError, DailyResult, Month},
};

requests! {
    type Error = Error<DailyError>;

    /// The daily games of `day`, or of today, and the streak. It needs no word list or solver.
    /// Words' are those of `language`, or else of the player's.
    fn daily_day(app, day: Option<String>, language: Option<Language>) -> Dailies {
        app.daily().day_in(language, day.as_deref().map(date).transpose()?)?
    }
    /// The tries in the month of `day`.
    fn daily_month(app, day: String) -> Month { app.daily().month(date(&day)?)? }
    /// How a game went, if it is an ended daily one.
    fn daily_result(app, id: GameId) -> Option<DailyResult> { app.daily().result(id)? }
}

/// A day may come from a link, as any text.
fn date(day: &str) -> Result<Date, Error<DailyError>> {
    let date = day
        .parse()
        .ok()
        .filter(|date: &Date| date.to_string() == day);
    date.ok_or(Error::Rule(DailyError::NoSuchDay))
}
