//! Starting a game, and its moves.

use adjoin_game::{GameId, Opening, Seed};
use adjoin_letters::{Board, Lexicon, PackId, RecipeError, Tile, Weights, solve};
use adjoin_words::{
    Boards, Challenge, Choice, Deal, Help, Occasion, Setup, Vocabulary, Words, WordsError,
    daily::{self, Wait},
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Dealer, Reply, RuleSet, WordsApp, WordsPreferences, contest::Contest, secrecy};
use crate::{AppError, Error, FrameOf, Turn};

/// Which game to start.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Start {
    /// A rule set, as the settings have it.
    Preferred {
        rule_set: RuleSet,
    },
    Chosen {
        choice: Choice,
    },
    /// The timed board of `day` or of today, or else its Hunt.
    Daily {
        #[serde(default)]
        hunt: bool,
        #[serde(default)]
        #[ts(type = "string | null")]
        day: Option<Date>,
    },
    /// The code may be anywhere in `text`.
    Challenge {
        text: String,
    },
    Practice,
    /// A Hunt for the words of a short list of the player's own, on one of its boards.
    Lesson {
        list: PackId,
        board: Board,
    },
}

/// What a challenge code holds, to show before the game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Invitation {
    pub choice: Choice,
    pub vocabulary: Vocabulary,
    pub score: i32,
    pub admission: Admission,
}

/// What would come of accepting a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Admission {
    New,
    /// The player has seen its board.
    Replay,
    /// The player is in the middle of it, so starting it again would be a replay.
    InProgress {
        id: GameId,
    },
    /// It would be refused: its board is this date's.
    Daily {
        #[ts(type = "string")]
        date: Date,
        /// Whether it is the Hunt, and not the timed board.
        hunt: bool,
        wait: Wait,
    },
}

/// How many of the most missed words a practice board is asked to hold.
const PRACTICE_WORDS: usize = 12;

impl WordsApp<'_> {
    /// Starts dealing the board that Play would need, if its words are on the device.
    pub fn prepare(self, vocabulary: Option<Vocabulary>) -> Reply<()> {
        let lexicon = match self.opened(vocabulary) {
            Err(Error::App(AppError::PackMissing { .. })) => return Ok(()),
            lexicon => lexicon?,
        };
        let preferences: WordsPreferences = self.app.preferences()?;
        let choice = preferences.choice(preferences.rule_set).suited_to(lexicon);
        let boards = choice.rules(lexicon)?.boards;
        let seed = self.new_seed(choice, boards)?;
        self.app.dealer.prepare_spare(self.app, boards, seed);
        Ok(())
    }

    /// Starts dealing the board of the challenge in `text`, while its invitation is read.
    pub fn prepare_challenge(self, text: &str) -> Reply<()> {
        let (setup, seed) = self.challenge(text, Help::default())?;
        self.app.packs().open(setup.lexicon)?;
        (self.app.dealer).prepare(self.app, setup.rules()?.boards, seed, 0);
        Ok(())
    }

    /// Starts a game. If one of its mode is in progress, `replace` quits that; without it the
    /// answer is [`SavedGame`](crate::AppError::SavedGame).
    pub fn start(self, start: Start, replace: bool) -> Reply<FrameOf<Words>> {
        self.start_in(None, start, replace)
    }

    /// The same with `vocabulary`, if one is given, and not the player's own. A code names its own.
    pub fn start_in(
        self,
        vocabulary: Option<Vocabulary>,
        start: Start,
        replace: bool,
    ) -> Reply<FrameOf<Words>> {
        let vocabulary = self.vocabulary(vocabulary)?;
        let preferences: WordsPreferences = self.app.preferences()?;
        let help = preferences.help();
        let (setup, seed, board) = match start {
            Start::Preferred { rule_set } => {
                self.ordinary(vocabulary, preferences.choice(rule_set), help)?
            }
            Start::Chosen { choice } => self.ordinary(vocabulary, choice, help)?,
            Start::Daily { hunt, day } => {
                let language = match vocabulary {
                    Vocabulary::Language(language) => language,
                    Vocabulary::Own(_) => vocabulary.daily_language(),
                };
                let lexicon = Vocabulary::Language(language).lexicon()?;
                let (setup, seed) = self.daily_try(lexicon, hunt, day)?;
                self.dealt(setup, seed)?
            }
            Start::Challenge { text } => {
                let (setup, seed) = self.challenge(&text, help)?;
                self.dealt(setup, seed)?
            }
            Start::Lesson { list, board } => {
                self.app.packs().open(Lexicon::Pack(list))?;
                let (setup, deal) = super::lists::lesson(list, board, help)?;
                (setup, self.app.new_seed()?, deal)
            }
            Start::Practice => self.practice(vocabulary, help)?,
        };
        let id = self.app.new_id()?;
        let opening = Words::opening(id, setup, seed, board);
        let frame = self.games().start(opening, replace)?;
        if frame.view.rules.reroll_cost.is_some() {
            self.app
                .dealer
                .prepare(self.app, frame.view.rules.boards, seed, 1);
        }
        Ok(frame)
    }

    pub fn invitation(self, text: &str) -> Reply<Invitation> {
        let challenge: Challenge = text.parse().map_err(WordsError::from)?;
        Ok(Invitation {
            choice: challenge.choice,
            vocabulary: Vocabulary::of(challenge.lexicon),
            score: challenge.score,
            admission: self.admission(&challenge)?,
        })
    }

    pub fn submit(self, turn: Turn, path: Vec<Tile>) -> Reply<FrameOf<Words>> {
        self.with_pack(&|| {
            self.games()
                .play(turn, |game| game.state().submit(path.clone()))
        })
    }

    /// For a `path` that the page chose for some `typed` letters, which may mean marked ones.
    pub fn submit_typed(self, turn: Turn, path: &[Tile], typed: &str) -> Reply<FrameOf<Words>> {
        self.with_pack(&|| {
            self.games()
                .play(turn, |game| game.state().submit_typed(path.into(), typed))
        })
    }

    pub fn reroll(self, turn: Turn) -> Reply<FrameOf<Words>> {
        let game = self.games().snapshot(turn)?;
        let (state, seed) = (game.state(), game.record().opening.seed);
        state.rules().reroll_cost.ok_or(WordsError::NoReroll)?;
        self.app.packs().open(state.rules().lexicon)?;
        let (boards, index) = (state.rules().boards, state.rerolls() + 1);
        let dealer = &self.app.dealer;
        let deal = dealer.deal(boards, seed, index).map_err(WordsError::from)?;
        dealer.prepare(self.app, boards, seed, index + 1);
        let reroll = state.reroll(&deal);
        self.games().play(turn, |_| Ok(reroll.clone()))
    }

    pub fn hint(self, turn: Turn, length: Option<u32>) -> Reply<FrameOf<Words>> {
        self.with_pack(&|| self.games().play(turn, |game| game.state().hint(length)))
    }

    fn ordinary(
        self,
        vocabulary: Vocabulary,
        choice: Choice,
        help: Help,
    ) -> Reply<(Setup, Seed, Deal)> {
        let setup = Setup::new(choice, Occasion::Ordinary, help).using(vocabulary.lexicon()?);
        let seed = self.new_seed(setup.choice, setup.rules()?.boards)?;
        self.dealt(setup, seed)
    }

    /// One whose board is ready, if there is one. Classic's default weights mostly deal awkward
    /// letters, so until a game with them is in the records, the seed is picked for its letters.
    fn new_seed(self, choice: Choice, boards: Boards) -> Reply<Seed> {
        if let Some(seed) = self.app.dealer.spare_seed(boards) {
            return Ok(seed);
        }
        let seed = Dealer::fresh_seed(self.app)?;
        let is_default = matches!(
            choice,
            Choice::Classic {
                weights: Weights::EQUAL,
                arranged: true,
                ..
            }
        );
        let key = Contest::plain(choice).key().map_err(AppError::internal)?;
        if is_default && self.app.read(|db| db.words().leaders(&key))?.is_empty() {
            return Ok(boards.friendly_seed(seed).map_err(WordsError::from)?);
        }
        Ok(seed)
    }

    fn challenge(self, text: &str, help: Help) -> Reply<(Setup, Seed)> {
        let challenge: Challenge = text.parse().map_err(WordsError::from)?;
        let admission = self.admission(&challenge)?;
        if let Admission::Daily { wait, .. } = admission {
            return Err(WordsError::DailyFirst { wait }.into());
        }
        let setup = Setup {
            replay: admission != Admission::New,
            ..setup_of(&challenge, help)
        };
        Ok((setup, challenge.seed))
    }

    fn admission(self, challenge: &Challenge) -> Reply<Admission> {
        let Challenge { lexicon, seed, .. } = *challenge;
        if let Some((date, wait)) = self.wait_for(lexicon, seed)? {
            let hunt = seed == daily::hunt_seed(date);
            return Ok(Admission::Daily { date, hunt, wait });
        }
        if !self.app.read(|db| secrecy::is_seen(db, lexicon, seed))? {
            return Ok(Admission::New);
        }
        let setup = setup_of(challenge, Help::default());
        let is_same = |saved: &Opening<Words>| {
            (saved.seed, saved.setup.choice, saved.setup.lexicon) == (seed, setup.choice, lexicon)
        };
        let saved = self.games().saved_like(&setup, is_same)?;
        Ok(saved.map_or(Admission::Replay, |id| Admission::InProgress { id }))
    }

    fn practice(self, vocabulary: Vocabulary, help: Help) -> Reply<(Setup, Seed, Deal)> {
        let lexicon = self.opened(Some(vocabulary))?;
        let missed = self
            .missed(Some(vocabulary))?
            .into_iter()
            .take(PRACTICE_WORDS);
        let words: Vec<_> = missed.map(|missed| missed.key).collect();
        let seed = self.app.new_seed()?;
        let deal = Deal::practice(lexicon, &words, seed).map_err(WordsError::from)?;
        if deal.targets.is_empty() {
            return Err(WordsError::NothingToPractise.into());
        }
        let (size, words) = (Deal::PRACTICE, deal.targets.clone());
        let setup = Setup::new(Choice::Hunt { size }, Occasion::Practice { words }, help);
        Ok((setup.using(lexicon), seed, deal))
    }

    fn dealt(self, setup: Setup, seed: Seed) -> Reply<(Setup, Seed, Deal)> {
        self.app.packs().open(setup.lexicon)?;
        let rules = setup.rules()?;
        let deal = (self.app.dealer.deal(rules.boards, seed, 0)).map_err(WordsError::from)?;
        // A beginner's words may all be shorter than these rules allow.
        if setup.lexicon.pack().is_some_and(PackId::is_own)
            && solve(&deal.board, setup.lexicon, rules.list, rules.shortest).is_empty()
        {
            return Err(WordsError::from(RecipeError::NoWords).into());
        }
        Ok((setup, seed, deal))
    }
}

fn setup_of(challenge: &Challenge, help: Help) -> Setup {
    let score = challenge.score;
    Setup {
        lexicon: challenge.lexicon,
        ..Setup::new(challenge.choice, Occasion::Challenge { score }, help)
    }
}
