//! A game of Words: its state, and the moves that change it.

use adjoin_game::{Game, GameId, Opening, Playthrough, Seed, Status, Version, Versions};
use adjoin_letters::{Board, DealerVersion, Tier, Tile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Occasion, RejectReason, Rules, Setup, Timing, View, WordsError, help::Hint};

adjoin_game::versions!(RulesVersion: V1);

#[derive(Clone, Debug)]
pub struct Words {
    pub(crate) setup: Setup,
    pub(crate) rules: Rules,
    /// The boards that re-rolls have put away.
    pub(crate) earlier: Vec<Round>,
    pub(crate) round: Round,
    pub(crate) hint: Option<Hint>,
    pub(crate) hinted: bool,
    all_found: bool,
}

/// One board, and the words played on it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub board: Board,
    pub played: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Played {
    pub word: String,
    pub path: Vec<Tile>,
    pub points: u32,
}

/// A move, with whatever the word list or the dealer decided about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Word(Vec<Tile>),
    /// The word that leaves none to find, and so ends an untimed game.
    LastWord(Vec<Tile>),
    Reroll(Board),
    /// Shows the first tile of this path or, if it is the current hint, one more.
    Hint(Vec<Tile>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    Found {
        played: Played,
        /// Added to a gaining clock.
        seconds: u32,
    },
    Rerolled,
    Hinted,
}

impl Round {
    fn new(board: Board) -> Self {
        Self {
            board,
            played: Vec::new(),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.played.iter().any(|played| played.word == word)
    }
}

impl Words {
    /// The opening of a new game on `board`.
    pub fn opening(id: GameId, setup: Setup, seed: Seed, board: Board) -> Opening<Self> {
        Opening {
            id,
            rules: RulesVersion::LATEST_NUMBER,
            dealer: DealerVersion::LATEST_NUMBER,
            setup,
            seed,
            board,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn rerolls(&self) -> u32 {
        self.earlier.len() as u32
    }

    /// Every board dealt, in order.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.rounds().map(|round| &round.board)
    }

    /// The words played on every board, in order.
    pub fn played(&self) -> impl Iterator<Item = &Played> {
        self.rounds().flat_map(|round| &round.played)
    }

    /// The highest-scoring word; of equals, the first played.
    pub fn best_word(&self) -> Option<&Played> {
        self.played()
            .min_by_key(|played| std::cmp::Reverse(played.points))
    }

    pub fn score(&self) -> i32 {
        let earned: i64 = self.played().map(|played| i64::from(played.points)).sum();
        let spent = i64::from(self.rerolls()) * i64::from(self.rules.reroll_cost.unwrap_or(0));
        (earned - spent).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// Whether any help was on show or asked for.
    pub fn helped(&self) -> bool {
        self.setup.help.words_left || self.setup.help.fade || self.hinted
    }

    /// Asks the word list about `path`: the move that plays it, or why it is refused.
    pub fn submit(&self, path: Vec<Tile>) -> Result<Move, WordsError> {
        let word = self.new_word(&path)?;
        if !self.rules.recipe.lexicon.contains(self.rules.list, &word) {
            let reason = if self.rules.recipe.lexicon.contains(Tier::Full, &word) {
                RejectReason::OutsideList
            } else {
                RejectReason::NotAWord
            };
            return Err(WordsError::Refused { word, reason });
        }
        let is_last = self.rules.timing == Timing::Untimed
            && self.unfound().iter().all(|left| left.word == word);
        Ok(if is_last {
            Move::LastWord(path)
        } else {
            Move::Word(path)
        })
    }

    pub(crate) fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// The checks that need no word list.
    fn new_word(&self, path: &[Tile]) -> Result<String, WordsError> {
        let word = self.round.board.spell(path)?;
        let reason = if word.len() < usize::from(self.rules.shortest) {
            RejectReason::TooShort
        } else if self.round.has(&word) {
            RejectReason::AlreadyFound
        } else {
            return Ok(word);
        };
        Err(WordsError::Refused { word, reason })
    }

    fn play_word(&mut self, path: &[Tile]) -> Result<Event, WordsError> {
        let word = self.new_word(path)?;
        self.hint.take_if(|hint| hint.word == word);
        let seconds = self.rules.timing.seconds_gained(&word);
        let played = Played {
            points: self.rules.points(&word),
            path: path.to_vec(),
            word,
        };
        self.round.played.push(played.clone());
        Ok(Event::Found { played, seconds })
    }

    fn reroll(&mut self, board: &Board) -> Result<Event, WordsError> {
        self.rules.reroll_cost.ok_or(WordsError::NoReroll)?;
        check_size(&self.rules, board)?;
        let next = Round::new(board.clone());
        self.earlier.push(std::mem::replace(&mut self.round, next));
        self.hint = None;
        Ok(Event::Rerolled)
    }

    fn show_hint(&mut self, path: &[Tile]) -> Result<Event, WordsError> {
        if !self.setup.help.hints {
            return Err(WordsError::HintsOff);
        }
        let word = self.new_word(path)?;
        match &mut self.hint {
            Some(hint) if hint.path == path => hint.show_more(),
            other => *other = Some(Hint::new(word, path)),
        }
        self.hinted = true;
        Ok(Event::Hinted)
    }
}

fn check_size(rules: &Rules, board: &Board) -> Result<(), WordsError> {
    let fits = board.width() == rules.size() && board.height() == rules.size();
    fits.then_some(()).ok_or(WordsError::WrongBoard)
}

impl Game for Words {
    const NAME: &'static str = "words";

    type RulesVersion = RulesVersion;
    type DealerVersion = DealerVersion;
    type Setup = Setup;
    type Board = Board;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Error = WordsError;

    fn start(opening: &Opening<Self>, versions: &Versions<Self>) -> Result<Self, WordsError> {
        let RulesVersion::V1 = versions.rules;
        let mut rules = opening.setup.choice.rules()?;
        rules.recipe.dealer = versions.dealer;
        // Another board wouldn't hold the words being practised.
        if let Occasion::Practice { .. } = opening.setup.occasion {
            rules.reroll_cost = None;
        }
        check_size(&rules, &opening.board)?;
        Ok(Self {
            setup: opening.setup.clone(),
            rules,
            earlier: Vec::new(),
            round: Round::new(opening.board.clone()),
            hint: None,
            hinted: false,
            all_found: false,
        })
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Event>, WordsError> {
        let event = match mv {
            Move::Word(path) | Move::LastWord(path) => self.play_word(path)?,
            Move::Reroll(board) => self.reroll(board)?,
            Move::Hint(path) => self.show_hint(path)?,
        };
        self.all_found = matches!(mv, Move::LastWord(_));
        Ok(vec![event])
    }

    fn is_over(&self) -> bool {
        self.all_found
    }

    fn view(&self, status: Status) -> View {
        View::of(self, status)
    }

    fn partial_view(&self, status: Status, _: &[usize]) -> View {
        self.view(status).for_spectator()
    }

    fn time_limit_ms(&self) -> Option<u64> {
        let timing = self.rules.timing;
        let gained = self
            .played()
            .map(|played| u64::from(timing.seconds_gained(&played.word)));
        Some((u64::from(timing.minutes()?) * 60 + gained.sum::<u64>()) * 1000)
    }

    fn audit(game: &Playthrough<Self>) -> Result<(), WordsError> {
        Self::audit_with(game, |recipe, seed, index| recipe.deal(seed, index))
    }
}
