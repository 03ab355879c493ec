//! A whole game: its rounds, one after another, and what may be done in each.

use adjoin_game::{Game, Opening, Playthrough, Seed, Status, Versions};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Awards, BlocksError, Board, Boost, Boosts, Cell, Deal, Lesson, Setup, Steps, Terms, View,
    code::Code,
    deal::{self, DealerVersion},
    round::{Round, Tap},
};

// The second adds Adventure, Endless, the daily board and races, and changes no other mode.
adjoin_game::versions!(RulesVersion: V1, V2);

impl RulesVersion {
    pub(crate) fn number(self) -> u32 {
        self as u32 + 1
    }
}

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
    race_minutes: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Tap(Cell),
    Boost {
        cell: Cell,
        boost: Boost,
    },
    /// From [`Blocks::next_level`].
    NextLevel(Deal),
    /// From [`Blocks::hint`]: the solver's whole line, of which the player sees the first tap.
    Hint(Vec<Cell>),
    Undo,
    Redo,
    Restart,
    /// Accepts the score of a board that is stuck.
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
    /// Ice has become plain blocks.
    Thawed {
        blocks: Vec<u8>,
    },
    Painted {
        blocks: Vec<u8>,
    },
    /// Gems have reached the floor, and left the board.
    Collected {
        blocks: Vec<u8>,
    },
    Earned {
        boosts: Boosts,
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
    /// No tap is left, but one may be taken back or a boost used.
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

    pub fn board(&self) -> &Board {
        &self.round.board
    }

    /// How many blocks are on the board.
    pub fn blocks_left(&self) -> u32 {
        self.round.board.count()
    }

    /// A puzzle's medals, or the stars of a level of Adventure, as things stand.
    pub fn awards(&self) -> Option<Awards> {
        let Some(stage) = self.setup.stage() else {
            return Some(Awards::medals(self.par?, self.round.points()));
        };
        let most = match (self.round.is_met(), self.assisted) {
            (false, _) => 0,
            (true, true) => 2,
            (true, false) => 3,
        };
        let stars = Awards::new(stage.marks, self.round.score);
        Some(Awards {
            won: stars.won.min(most),
            ..stars
        })
    }

    /// The code that shares a puzzle, a level of Adventure or a run of Endless.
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
        let undoes = !matches!(self.setup, Setup::Daily { .. });
        let free = undoes && !self.setup.is_run();
        let open = matches!(self.phase, Phase::Playing | Phase::Stuck);
        match mv {
            Move::Tap(_) | Move::Hint(_) => self.phase == Phase::Playing,
            Move::Boost { .. } => open && self.round.has_boost(),
            Move::NextLevel(_) => self.phase == Phase::Passed,
            Move::Undo => undoes && open && !self.round.taps.is_empty(),
            Move::Redo => free && open && !self.round.undone.is_empty(),
            Move::Restart => free && open && !self.round.taps.is_empty(),
            Move::Finish => {
                self.phase == Phase::Stuck
                    && match self.setup {
                        Setup::Tutorial => false,
                        Setup::Adventure { .. } => self.round.is_met(),
                        _ => true,
                    }
            }
        }
    }

    fn judge(&self) -> Phase {
        let (round, lesson) = (&self.round, self.setup.lesson(self.level));
        if round.has_move() {
            return Phase::Playing;
        }
        let passed = round.is_met() && round.score >= lesson.map_or(0, Lesson::least_score);
        match (self.setup, passed) {
            (Setup::Levels | Setup::Endless, true) => Phase::Passed,
            (Setup::Tutorial, true) if self.setup.lesson(self.level + 1).is_some() => Phase::Passed,
            // A boost may yet save the level, or win another star.
            (Setup::Endless, false) if round.has_boost() => Phase::Stuck,
            (Setup::Adventure { .. }, true) if round.has_boost() && self.may_win_more() => {
                Phase::Stuck
            }
            (Setup::Levels | Setup::Endless | Setup::Daily { .. }, false) | (_, true) => {
                Phase::Over
            }
            (_, false) => Phase::Stuck,
        }
    }

    fn may_win_more(&self) -> bool {
        self.awards()
            .is_some_and(|stars| stars.points < stars.marks[2])
    }
}

fn begin_round(
    setup: Setup,
    level: u32,
    deal: &Deal,
    boosts: Boosts,
) -> Result<Round, BlocksError> {
    let mission = setup.mission(level, deal.attempt);
    if mission.is_none() && !deal.board.is_classic() {
        return Err(BlocksError::WrongBoard { level });
    }
    let mut round = Round::new(deal.board.clone(), setup.goal(level), mission, boosts);
    if let Some(lesson) = setup.lesson(level) {
        // A stored lesson may have an older board, which then goes without its guide.
        round.advise(&lesson.guide()).ok();
    }
    Ok(round)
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
        let (setup, deal) = (opening.setup.setup.checked()?, &opening.board);
        match (versions.rules, setup.rules()) {
            (RulesVersion::V1, RulesVersion::V2) => return Err(BlocksError::BadSetup),
            (RulesVersion::V1 | RulesVersion::V2, _) => {}
        }
        let level = setup.first_level();
        let mut game = Self {
            setup,
            dealer: versions.dealer,
            seed: opening.seed,
            level,
            round: begin_round(setup, level, deal, Boosts::default())?,
            phase: Phase::Playing,
            par: deal.par,
            code: Code::of(opening),
            hinting: false,
            banked: 0,
            assisted: false,
            race_minutes: opening.setup.race_minutes,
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
            Move::Tap(cell) => events = self.round.tap((*cell).into())?,
            &Move::Boost { cell, boost } => {
                events = self.round.tap(Tap {
                    cell,
                    boost: Some(boost),
                })?
            }
            Move::Redo => {
                events = self
                    .round
                    .tap(*self.round.undone.last().ok_or(BlocksError::NotOpen)?)?
            }
            Move::Undo => {
                self.round.rewind(self.round.taps.len() - 1)?;
                self.assisted |= self.setup.is_run();
            }
            Move::Restart => self.round.rewind(0)?,
            Move::Hint(line) => {
                self.round.advise(line)?;
                self.assisted = true;
            }
            Move::NextLevel(deal) => {
                let round = begin_round(self.setup, self.level + 1, deal, self.round.boosts)?;
                self.banked = if self.setup == Setup::Tutorial {
                    0
                } else {
                    self.score()
                };
                self.level += 1;
                self.round = round;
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

    fn time_limit_ms(&self) -> Option<u64> {
        self.race_minutes.map(|minutes| u64::from(minutes) * 60_000)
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
        for (level, dealt) in
            (setup.first_level()..).zip(std::iter::once(&record.opening.board).chain(later))
        {
            if deal::board(dealer, setup, seed, level, dealt.attempt).as_ref() != Some(&dealt.board)
            {
                return Err(BlocksError::WrongBoard { level });
            }
        }
        Ok(())
    }
}
