//! A game of Words: its state, and the moves that change it.

use std::{collections::HashSet, sync::OnceLock};

use adjoin_game::{Game, GameId, Opening, Playthrough, Seed, Status, Version, Versions};
use adjoin_letters::{Board, DealerVersion, Tile, length};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Boards, Deal, Judged, Move, RejectReason, Role, Rules, Setup, Survey, View, WordsError,
    goal::Marks, help::Hint, rush::Run, version::RulesVersion, worth::Worth,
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
    /// In its true spelling.
    pub word: String,
    /// As its tiles spell it, which is how lists and boards know it.
    pub key: String,
    pub path: Vec<Tile>,
    pub points: u32,
    pub role: Role,
    /// Whether it is a common word, where the record says.
    #[serde(skip)]
    pub(crate) common: Option<bool>,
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
    pub fn new(deal: Deal) -> Self {
        let marks = deal.survey.map(|survey| OnceLock::from(survey.marks));
        Self {
            deal,
            played: Vec::new(),
            marks: marks.unwrap_or_default(),
        }
    }

    pub fn find(&self, key: &str) -> Option<&Played> {
        self.played.iter().find(|played| played.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }
}

impl Words {
    /// The opening of a new game on `board`, under the earliest rules that can play it.
    pub fn opening(id: GameId, setup: Setup, seed: Seed, board: impl Into<Deal>) -> Opening<Self> {
        let mut board = board.into();
        let game = Self::new(&setup, &board).ok();
        board.survey = game.and_then(|game| game.survey(&board));
        Opening {
            id,
            rules: RulesVersion::for_setup(&setup).number(),
            dealer: DealerVersion::LATEST_NUMBER,
            setup,
            seed,
            board,
        }
    }

    fn new(setup: &Setup, deal: &Deal) -> Result<Self, WordsError> {
        let rules = setup.rules()?;
        check_deal(&rules, deal)?;
        Ok(Self {
            setup: setup.clone(),
            rules,
            earlier: Vec::new(),
            round: Round::new(deal.clone()),
            hints: Vec::new(),
            hinted_tiles: 0,
            run: Run::default(),
            brisk_points: 0,
            gained_s: 0,
            all_found: false,
        })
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

    pub(crate) fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// The checks that need no word list.
    pub(crate) fn new_word(&self, path: &[Tile]) -> Result<String, WordsError> {
        let key = self.round.deal.board.spell(path)?;
        let (word, reason) = if length(&key) < usize::from(self.rules.shortest) {
            (key, RejectReason::TooShort)
        } else if let Some(played) = self.round.find(&key) {
            (played.word.clone(), RejectReason::AlreadyFound)
        } else {
            return Ok(key);
        };
        Err(WordsError::Refused { word, reason })
    }

    fn play_word(
        &mut self,
        path: &[Tile],
        judged: Option<&Judged>,
        at: u64,
    ) -> Result<Event, WordsError> {
        let key = self.new_word(path)?;
        if judged.is_some_and(|judged| self.rules.lexicon.pack().is_none() || !judged.is_sound()) {
            return Err(WordsError::WrongMove);
        }
        let Worth {
            role,
            mut points,
            seconds,
        } = self.worth(&self.round, &key, path);
        if let Some(hint) = self.take_hint(&key)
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
            word: judged.map_or(&key, |judged| &judged.spelling).clone(),
            key,
            role,
            common: judged.map(|judged| judged.common),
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

    fn play_reroll(&mut self, board: &Board, survey: Option<Survey>) -> Result<Event, WordsError> {
        self.rules.reroll_cost.ok_or(WordsError::NoReroll)?;
        let next = Round::new(Deal {
            survey,
            ..board.clone().into()
        });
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
        length(word) >= rules.shortest.into() && spelled.as_ref() == Some(word)
    };
    let is_english = rules.lexicon.pack().is_none();
    let values = match rules.boards {
        Boards::Rush(_) if !is_english => board.tiles().len(),
        _ => 0,
    };
    let fits = (board.width(), board.height()) == (rules.size(), rules.size())
        && deal.values.len() == values
        && (deal.survey).is_none_or(|survey| !is_english && survey.is_sound())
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
        Self::new(&opening.setup, &opening.board)
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Event>, WordsError> {
        self.play_at(mv, self.run.last_at)
    }

    fn play_at(&mut self, mv: &Move, at: u64) -> Result<Vec<Event>, WordsError> {
        let event = match mv {
            Move::Word(path) | Move::LastWord(path) => self.play_word(path, None, at)?,
            Move::Judged(judged) => self.play_word(&judged.path, Some(judged), at)?,
            Move::Reroll(board) => self.play_reroll(board, None)?,
            Move::Redeal(board, survey) => self.play_reroll(board, Some(*survey))?,
            Move::Hint(path) => self.play_hint(path)?,
        };
        self.all_found = match self.hunted() {
            Some((found, total)) => found == total,
            None => matches!(
                mv,
                Move::LastWord(_) | Move::Judged(Judged { last: true, .. })
            ),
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
