//! A game of Words: its state, and the moves that change it.

use std::{collections::HashSet, sync::OnceLock};

use adjoin_game::{Game, GameId, Opening, Playthrough, Seed, Status, Version, Versions};
use adjoin_letters::{Board, DealerVersion, Tier, Tile};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Boards, Deal, RejectReason, Role, Rules, Setup, Timing, View, WordsError,
    goal::Marks,
    help::Hint,
    rush::{self, Run},
    version::RulesVersion,
    worth::Worth,
};

/// More than any deal has. A record may come from anywhere.
const MOST_TARGETS: usize = 200;

#[derive(Clone, Debug)]
pub struct Words {
    pub(crate) setup: Setup,
    pub(crate) rules: Rules,
    /// The boards that re-rolls have put away.
    pub(crate) earlier: Vec<Round>,
    pub(crate) round: Round,
    /// Those whose words are still to be found. The last is on show.
    pub(crate) hints: Vec<Hint>,
    pub(crate) hinted_tiles: u32,
    pub(crate) run: Run,
    /// The most points that the game has had at a pace that counts for the last rank.
    pub(crate) brisk_points: i32,
    gained_s: u64,
    all_found: bool,
}

/// One board, and the words played on it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub deal: Deal,
    pub played: Vec<Played>,
    /// Worked out when they are first asked for, since that takes the solver.
    pub marks: OnceLock<Marks>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Played {
    pub word: String,
    pub path: Vec<Tile>,
    pub points: u32,
    pub role: Role,
}

/// A move, with whatever the word list or the dealer decided about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Word(Vec<Tile>),
    /// The word that leaves none to find, and so ends an untimed game. A Hunt knows its own.
    LastWord(Vec<Tile>),
    Reroll(Board),
    /// Shows the first tile of this path or, if it has been hinted at, one more.
    Hint(Vec<Tile>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    Found {
        played: Played,
        /// Added to the clock.
        seconds: u32,
        /// What the run multiplied its points by.
        multiplier: u32,
    },
    Rerolled,
    Hinted,
}

impl Round {
    fn new(deal: Deal) -> Self {
        Self {
            deal,
            played: Vec::new(),
            marks: OnceLock::new(),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.played.iter().any(|played| played.word == word)
    }
}

impl Words {
    /// The opening of a new game on `board`, under the earliest rules that can play it.
    pub fn opening(id: GameId, setup: Setup, seed: Seed, board: impl Into<Deal>) -> Opening<Self> {
        Opening {
            id,
            rules: RulesVersion::for_setup(&setup).number(),
            dealer: DealerVersion::LATEST_NUMBER,
            setup,
            seed,
            board: board.into(),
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
        self.rounds().map(|round| &round.deal.board)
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

    /// How many tiles hints have shown.
    pub fn hinted_tiles(&self) -> u32 {
        self.hinted_tiles
    }

    /// Whether any help was on show or asked for.
    pub fn helped(&self) -> bool {
        self.setup.help.words_left || self.setup.help.fade || self.hinted_tiles > 0
    }

    /// Asks the word list about `path`: the move that plays it, or why it is refused.
    pub fn submit(&self, path: Vec<Tile>) -> Result<Move, WordsError> {
        let word = self.new_word(&path)?;
        let lexicon = self.rules.lexicon;
        if !lexicon.contains(self.rules.list, &word) {
            let reason = if lexicon.contains(Tier::Full, &word) {
                RejectReason::OutsideList
            } else {
                RejectReason::NotAWord
            };
            return Err(WordsError::Refused { word, reason });
        }
        let is_last = || self.unfound().iter().all(|left| left.word == word);
        Ok(match self.rules.boards {
            Boards::Rolled(_) if self.rules.timing == Timing::Untimed && is_last() => {
                Move::LastWord(path)
            }
            Boards::Rolled(_) | Boards::Hunt(..) => Move::Word(path),
            // Someone who types can't choose a path.
            Boards::Rush(_) => Move::Word(rush::best_path(&self.round.deal, &word, path)),
        })
    }

    pub(crate) fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// The checks that need no word list.
    fn new_word(&self, path: &[Tile]) -> Result<String, WordsError> {
        let word = self.round.deal.board.spell(path)?;
        let reason = if word.len() < usize::from(self.rules.shortest) {
            RejectReason::TooShort
        } else if self.round.has(&word) {
            RejectReason::AlreadyFound
        } else {
            return Ok(word);
        };
        Err(WordsError::Refused { word, reason })
    }

    fn play_word(&mut self, path: &[Tile], at: u64) -> Result<Event, WordsError> {
        let word = self.new_word(path)?;
        let Worth {
            role,
            mut points,
            seconds,
        } = self.worth(&self.round, &word, path);
        if let Some(hint) = self.take_hint(&word)
            && self.is_hunt()
        {
            points = points.saturating_sub(hint.shown as u32).max(1);
        }
        let multiplier = if self.is_rush() {
            self.run.extend(at)
        } else {
            1
        };
        let played = Played {
            points: points * multiplier,
            path: path.to_vec(),
            word,
            role,
        };
        self.round.played.push(played.clone());
        self.gained_s += u64::from(seconds);
        self.note_pace(at);
        Ok(Event::Found {
            played,
            seconds,
            multiplier,
        })
    }

    fn reroll(&mut self, board: &Board) -> Result<Event, WordsError> {
        self.rules.reroll_cost.ok_or(WordsError::NoReroll)?;
        let next = Round::new(board.clone().into());
        check_deal(&self.rules, &next.deal)?;
        self.earlier.push(std::mem::replace(&mut self.round, next));
        self.hints.clear();
        Ok(Event::Rerolled)
    }

    fn play_hint(&mut self, path: &[Tile]) -> Result<Event, WordsError> {
        if !self.setup.help.hints {
            return Err(WordsError::HintsOff);
        }
        self.show_hint(self.new_word(path)?, path);
        Ok(Event::Hinted)
    }
}

/// The checks that need no dealer: a board of the right size, whose targets can all be played.
fn check_deal(rules: &Rules, deal: &Deal) -> Result<(), WordsError> {
    let Deal { board, targets, .. } = deal;
    let mut seen = HashSet::new();
    let is_playable = |word: &String| {
        let spelled = board.trace(word).and_then(|path| board.spell(&path).ok());
        word.len() >= rules.shortest.into() && spelled.as_ref() == Some(word)
    };
    let fits = (board.width(), board.height()) == (rules.size(), rules.size())
        && match rules.boards {
            Boards::Rolled(_) => deal.hides_nothing(),
            Boards::Hunt(..) | Boards::Rush(_) => {
                (1..=MOST_TARGETS).contains(&targets.len())
                    && (targets.iter()).all(|word| seen.insert(word) && is_playable(word))
            }
        };
    fits.then_some(()).ok_or(WordsError::WrongBoard)
}

impl Game for Words {
    const NAME: &'static str = "words";

    type RulesVersion = RulesVersion;
    type DealerVersion = DealerVersion;
    type Setup = Setup;
    type Board = Deal;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Error = WordsError;

    fn start(opening: &Opening<Self>, versions: &Versions<Self>) -> Result<Self, WordsError> {
        let DealerVersion::V1 = versions.dealer;
        if versions.rules.number() < RulesVersion::for_setup(&opening.setup).number() {
            return Err(WordsError::WrongRules);
        }
        let rules = opening.setup.rules()?;
        check_deal(&rules, &opening.board)?;
        Ok(Self {
            setup: opening.setup.clone(),
            rules,
            earlier: Vec::new(),
            round: Round::new(opening.board.clone()),
            hints: Vec::new(),
            hinted_tiles: 0,
            run: Run::default(),
            brisk_points: 0,
            gained_s: 0,
            all_found: false,
        })
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Event>, WordsError> {
        self.play_at(mv, self.run.last_at)
    }

    fn play_at(&mut self, mv: &Move, at: u64) -> Result<Vec<Event>, WordsError> {
        let event = match mv {
            Move::Word(path) | Move::LastWord(path) => self.play_word(path, at)?,
            Move::Reroll(board) => self.reroll(board)?,
            Move::Hint(path) => self.play_hint(path)?,
        };
        self.all_found = match self.hunted() {
            Some((found, total)) => found == total,
            None => matches!(mv, Move::LastWord(_)),
        };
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
        Some((u64::from(self.rules.timing.minutes()?) * 60 + self.gained_s) * 1000)
    }

    fn audit(game: &Playthrough<Self>) -> Result<(), WordsError> {
        Self::audit_with(game, Rules::deal)
    }
}
