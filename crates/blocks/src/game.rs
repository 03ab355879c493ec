//! A whole game: its rounds, one after another, and what may be done in each.

use adjoin_game::{Game, Opening, Playthrough, Seed, Status, Versions};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    BlocksError, Board, Cell, Deal, Lesson, Setup, Steps, Terms, View,
    code::Code,
    deal::{self, DealerVersion},
    round::Round,
};

adjoin_game::versions!(RulesVersion: V1);

#[derive(Clone, Debug)]
pub struct Blocks {
    pub(crate) setup: Setup,
    dealer: DealerVersion,
    pub(crate) seed: Seed,
    pub(crate) level: u32,
    pub(crate) round: Round,
    pub(crate) phase: Phase,
    pub(crate) par: Option<u32>,
    pub(crate) code: Option<Code>,
    /// Whether the last move was a hint.
    pub(crate) hinting: bool,
    /// The score of the levels before this one.
    banked: u32,
    assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Tap(Cell),
    /// From [`Blocks::next_level`].
    NextLevel(Deal),
    /// From [`Blocks::hint`]: the solver's whole line, of which the player sees the first tap.
    Hint(Vec<Cell>),
    Undo,
    Redo,
    Restart,
    /// Accepts the score of a puzzle that is stuck.
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "BlocksEvent")]
pub enum Event {
    /// The ids of the blocks destroyed, in the order that it spread from the one tapped.
    Burst {
        blocks: Vec<u8>,
        points: u32,
    },
    Cleared {
        bonus: u32,
    },
}

/// Where a game stands, judged on the settled board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BlocksPhase")]
pub enum Phase {
    Playing,
    /// The level is passed, and the next is not yet dealt.
    Passed,
    /// A puzzle or lesson has no tap left, but may be taken back.
    Stuck,
    Over,
}

impl Blocks {
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn score(&self) -> u32 {
        self.banked.saturating_add(self.round.score)
    }

    /// From 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Whether a hint was given, or a level's tap undone.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The code that shares a puzzle.
    pub fn code(opening: &Opening<Self>) -> Option<String> {
        Code::of(opening).map(|code| code.to_string())
    }

    /// Deals the level after a passed one, running the solver to find a board that can be passed.
    pub fn dealing_next_level(&self) -> Steps<'_, Result<Move, BlocksError>> {
        Steps::of(async {
            if self.phase != Phase::Passed {
                return Err(BlocksError::NotOpen);
            }
            let deal = deal::first_passable(self.dealer, self.setup, self.seed, self.level + 1);
            deal.await.map(Move::NextLevel)
        })
    }

    /// [`dealing_next_level`](Self::dealing_next_level), in one go.
    pub fn next_level(&self) -> Result<Move, BlocksError> {
        self.dealing_next_level().finish()
    }

    /// Whether a move of this kind may be made now. A tap may still miss.
    pub(crate) fn allows(&self, mv: &Move) -> bool {
        let free = self.setup != Setup::Levels;
        let open = matches!(self.phase, Phase::Playing | Phase::Stuck);
        match mv {
            Move::Tap(_) | Move::Hint(_) => self.phase == Phase::Playing,
            Move::NextLevel(_) => self.phase == Phase::Passed,
            Move::Undo => open && !self.round.taps.is_empty(),
            Move::Redo => free && open && !self.round.undone.is_empty(),
            Move::Restart => free && open && !self.round.taps.is_empty(),
            Move::Finish => self.phase == Phase::Stuck && self.setup != Setup::Tutorial,
        }
    }

    fn judge(&self) -> Phase {
        let (round, lesson) = (&self.round, self.setup.lesson(self.level));
        if round.board.has_move() {
            return Phase::Playing;
        }
        let passed = round.destroyed() >= round.quota()
            && round.score >= lesson.map_or(0, Lesson::least_score);
        match (self.setup, passed) {
            (Setup::Levels, true) => Phase::Passed,
            (Setup::Tutorial, true) if self.setup.lesson(self.level + 1).is_some() => Phase::Passed,
            (Setup::Levels, false) | (_, true) => Phase::Over,
            (_, false) => Phase::Stuck,
        }
    }
}

fn begin_round(setup: Setup, level: u32, board: &Board) -> Round {
    let mut round = Round::new(board.clone(), setup.goal(level));
    if let Some(lesson) = setup.lesson(level) {
        // A stored lesson may have an older board, which then goes without its guide.
        round.advise(&lesson.guide()).ok();
    }
    round
}

impl Game for Blocks {
    const NAME: &'static str = "blocks";

    type RulesVersion = RulesVersion;
    type DealerVersion = DealerVersion;
    type Setup = Terms;
    type Board = Deal;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Error = BlocksError;

    fn start(opening: &Opening<Self>, versions: &Versions<Self>) -> Result<Self, BlocksError> {
        let RulesVersion::V1 = versions.rules;
        let (setup, deal) = (opening.setup.setup.checked()?, &opening.board);
        let mut game = Self {
            setup,
            dealer: versions.dealer,
            seed: opening.seed,
            level: 1,
            round: begin_round(setup, 1, &deal.board),
            phase: Phase::Playing,
            par: deal.par,
            code: Code::of(opening),
            hinting: false,
            banked: 0,
            assisted: false,
        };
        game.phase = game.judge();
        Ok(game)
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Event>, BlocksError> {
        if !self.allows(mv) {
            return Err(BlocksError::NotOpen);
        }
        let mut events = Vec::new();
        match mv {
            Move::Tap(cell) => events = self.round.tap(*cell)?,
            Move::Redo => {
                events = self
                    .round
                    .tap(*self.round.undone.last().ok_or(BlocksError::NotOpen)?)?
            }
            Move::Undo => {
                self.round.rewind(self.round.taps.len() - 1)?;
                self.assisted |= self.setup == Setup::Levels;
            }
            Move::Restart => self.round.rewind(0)?,
            Move::Hint(line) => {
                self.round.advise(line)?;
                self.assisted = true;
            }
            Move::NextLevel(deal) => {
                self.banked = if self.setup == Setup::Tutorial {
                    0
                } else {
                    self.score()
                };
                self.level += 1;
                self.round = begin_round(self.setup, self.level, &deal.board);
            }
            Move::Finish => {}
        }
        self.hinting = matches!(mv, Move::Hint(_));
        self.phase = if *mv == Move::Finish {
            Phase::Over
        } else {
            self.judge()
        };
        Ok(events)
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn view(&self, status: Status) -> View {
        View::of(self, status)
    }

    fn partial_view(&self, status: Status, _: &[usize]) -> View {
        self.view(status).for_spectator()
    }

    /// Checks each board against the seed, its level and its attempt. Whether an earlier attempt
    /// could have been passed is not checked, since that would take the solver.
    fn audit(game: &Playthrough<Self>) -> Result<(), BlocksError> {
        let (
            record,
            &Self {
                dealer,
                setup,
                seed,
                ..
            },
        ) = (game.record(), game.state());
        let later = record.moves().filter_map(|mv| match mv {
            Move::NextLevel(deal) => Some(deal),
            _ => None,
        });
        for (level, dealt) in (1..).zip(std::iter::once(&record.opening.board).chain(later)) {
            if deal::board(dealer, setup, seed, level, dealt.attempt).as_ref() != Some(&dealt.board)
            {
                return Err(BlocksError::WrongBoard { level });
            }
        }
        Ok(())
    }
}
