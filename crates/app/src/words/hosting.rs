//! How a game of Words is saved, and what its end adds to the records.

use adjoin_game::{Ending, Opening, Playthrough, Status};
use adjoin_letters::Lexicon;
use adjoin_store::{Db, GameKey, GameProgress, StoreError, words::Outcome};
use adjoin_words::{Choice, Occasion, Setup, Vocabulary, Words};

use super::contest::Contest;
use crate::{
    AppGame,
    daily::{self, DailyGame},
};

impl AppGame for Words {
    fn mode(setup: &Setup) -> Option<&'static str> {
        Some(match (&setup.occasion, setup.choice) {
            (Occasion::Ordinary, choice) => choice.name(),
            (Occasion::Daily { .. }, Choice::Hunt { .. }) => "dailyHunt",
            (Occasion::Late { .. }, Choice::Hunt { .. }) => "lateHunt",
            (occasion, _) => occasion.name(),
        })
    }

    fn lexicon(setup: &Setup) -> Option<Lexicon> {
        Some(setup.lexicon)
    }

    fn progress(&self) -> GameProgress {
        // A Hunt goes by its targets: those found, and how many there are.
        let (score, stage) = match self.hunted() {
            Some((found, total)) => (found.into(), Some(total)),
            None => (self.score().into(), None),
        };
        GameProgress {
            score: Some(score),
            stage,
        }
    }

    fn daily(setup: &Setup) -> Option<DailyGame> {
        super::daily::game(setup)
    }

    fn begin(db: Db<'_>, opening: &Opening<Self>) -> Result<(), StoreError> {
        let vocabulary = Vocabulary::of(opening.setup.lexicon).to_string();
        db.words().add_seen(&vocabulary, opening.seed)?;
        daily::begin(db, opening)
    }

    fn counts(ended: &Playthrough<Self>) -> bool {
        let occasion = &ended.state().setup().occasion;
        // A race runs out with or without its player.
        let is_race = matches!(occasion, Occasion::Live { .. });
        occasion.date().is_some()
            || !is_race && ended.status() != Status::Ended(Ending::Quit)
            || ended.record().moves().next().is_some()
    }

    fn conclude(
        db: Db<'_>,
        key: GameKey,
        ended: &Playthrough<Self>,
        ended_at: i64,
    ) -> Result<(), StoreError> {
        let game = ended.state();
        let (setup, rules) = (game.setup(), game.rules());
        let words: Vec<_> = game.played().map(|played| played.word.as_str()).collect();
        let keys: Vec<_> = game.played().map(|played| played.key.as_str()).collect();
        let (common_found, common_total) = game.common_words();
        let outcome = Outcome {
            ended_at,
            setup: Contest::of(game).key()?,
            rule_set: setup.choice.name().into(),
            size: rules.size(),
            minutes: rules.timing.minutes().unwrap_or(0),
            occasion: setup.occasion.name().into(),
            helped: game.helped(),
            score: game.score(),
            rerolls: game.rerolls(),
            word_count: words.len() as u32,
            common_found,
            common_total,
            replay: setup.replay,
            rank: Some(game.goal().rank.name().into()),
            list: setup.lexicon.to_string(),
            vocabulary: Vocabulary::of(setup.lexicon).to_string(),
        };
        daily::conclude(db, key, ended, super::daily::outcome(game))?;
        db.words().add_result(key, &outcome, &words, &keys)
    }
}
