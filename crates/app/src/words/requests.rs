use crate::{
    Error, FrameOf, Turn,
    words::{Detail, Invitation, MissedWord, Recorded, Start, Trends, WordsPreferences},
};
use adjoin_game::GameId;
use adjoin_letters::{Definition, Tile, Weights};
use adjoin_store::{
    Page, PageRequest,
    words::{Filter, WordCount},
};
use adjoin_words::{BoardReview, Words, WordsError};

use crate::preferences::Changes;

type Frame = FrameOf<Words>;

requests! {
    type Error = Error<WordsError>;

    fn words_preferences(app) -> WordsPreferences { app.preferences()? }
    fn words_set_preferences(app, changes: Changes<WordsPreferences>) -> WordsPreferences {
        app.set_preferences(changes.0)?
    }
    /// The weights that follow English letter frequency.
    fn words_english_weights(_app) -> Weights { Weights::ENGLISH }

    /// Starts dealing the board that Play would need.
    fn words_prepare(app) -> () { app.words().prepare()? }
    /// With `replace`, a game in progress in the same mode is quit first.
    fn words_start(app, start: Start, replace: bool) -> Frame { app.words().start(start, replace)? }
    fn words_submit(app, turn: Turn, path: Vec<Tile>) -> Frame { app.words().submit(turn, path)? }
    fn words_reroll(app, turn: Turn) -> Frame { app.words().reroll(turn)? }
    /// With a `length`, the hint is of a word with that many letters.
    fn words_hint(app, turn: Turn, length: Option<u32>) -> Frame {
        app.words().hint(turn, length)?
    }

    /// Reads the challenge code in `text`.
    fn words_invitation(app, text: String) -> Invitation { app.words().invitation(&text)? }
    fn words_solve(app, letters: String) -> BoardReview { app.words().solve(&letters)? }
    fn words_define(app, word: String) -> Option<Definition> {
        app.words().define(&word)
    }

    fn words_records(app, filter: Filter, page: PageRequest) -> Page<Recorded> {
        app.words().records(&filter, page)?
    }
    fn words_detail(app, id: GameId) -> Detail { app.words().detail(id)? }
    fn words_statistics(app, search: String, page: PageRequest) -> Page<WordCount> {
        app.words().statistics(&search, page)?
    }
    fn words_trends(app, filter: Filter) -> Trends { app.words().trends(&filter)? }
    fn words_missed(app) -> Vec<MissedWord> { app.words().missed()? }
    fn words_delete(app, id: GameId) -> () { app.words().delete(id)? }
    fn words_reset(app) -> () { app.words().reset()? }
}
