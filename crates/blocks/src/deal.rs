//! Dealer 1. A board is a frozen function of its seed, its level or set-up, and an attempt.
//!
//! The solver only chooses the attempt, which the record keeps. So it may improve without changing
//! any stored game or shared code.

use adjoin_game::{GameId, Opening, Rng, Seed, Version};
use serde::{Deserialize, Serialize};

use crate::{
    Blocks, BlocksError, Board, Budget, Kind, Line, Mission, Setup, Solver, Steps, Terms,
    code::Code,
    daily, endless,
    game::RulesVersion,
    level::{HEIGHT, Level, WIDTH},
    planner::{Plan, Planner},
    solver::Goal,
};

adjoin_game::versions!(DealerVersion: V1);

/// Attempts are numbered below this. The hardest set-up, 5×5 in five colours, takes about ten.
pub(crate) const ATTEMPTS: u32 = 1 << 10;

/// For each block of the board.
const PROOF_NODES: u64 = 200;
/// For a level of Endless.
const PLAN_NODES: u64 = 6_000;
const PAR_NODES: u64 = 300_000;

/// A board as it was dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub(crate) attempt: u32,
    pub(crate) board: Board,
    /// The solver's score, for a puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
}

type Dealing<'a> = Steps<'a, Result<Opening<Blocks>, BlocksError>>;

impl Blocks {
    /// Deals a new game, running the solver to find a first board that can be passed.
    pub fn dealing(id: GameId, setup: Setup, seed: Seed) -> Dealing<'static> {
        Steps::of(async move {
            let seed = match setup.checked()? {
                Setup::Levels | Setup::Tutorial => seed,
                // It has to fit in a code.
                Setup::Puzzle { .. } | Setup::Endless => Seed(seed.0 & u64::from(u32::MAX)),
                Setup::Adventure { .. } => Seed(0),
                Setup::Daily { date, .. } => daily::seed(date),
            };
            let board = first_passable(Version::LATEST, setup, seed, setup.first_level()).await?;
            Ok(opening(id, setup, seed, board))
        })
    }

    /// Deals the game that a code shares, running the solver for a puzzle's par.
    pub fn dealing_code(id: GameId, code: &str) -> Dealing<'_> {
        Steps::of(async move {
            let Code {
                setup,
                seed,
                attempt,
            } = code.parse()?;
            // The first format of code names the first dealer.
            let (dealer, seed) = (DealerVersion::V1, Seed(seed.into()));
            let board = match setup {
                Setup::Puzzle { size, colours } => {
                    dealt(setup, attempt, puzzle_board(seed, size, colours, attempt)).await
                }
                _ => first_passable(dealer, setup, seed, setup.first_level()).await?,
            };
            Ok(opening(id, setup, seed, board))
        })
    }

    /// The same opening, against a clock.
    pub fn raced(mut opening: Opening<Self>, minutes: u8) -> Opening<Self> {
        opening.setup.race_minutes = Some(minutes);
        opening.rules = opening.rules.max(RulesVersion::V2.number());
        opening
    }

    /// [`dealing`](Self::dealing), in one go.
    pub fn deal(id: GameId, setup: Setup, seed: Seed) -> Result<Opening<Self>, BlocksError> {
        Self::dealing(id, setup, seed).finish()
    }

    /// [`dealing_code`](Self::dealing_code), in one go.
    pub fn deal_code(id: GameId, code: &str) -> Result<Opening<Self>, BlocksError> {
        Self::dealing_code(id, code).finish()
    }
}

fn opening(id: GameId, setup: Setup, seed: Seed, board: Deal) -> Opening<Blocks> {
    Opening {
        id,
        rules: setup.rules().number(),
        dealer: DealerVersion::LATEST_NUMBER,
        setup: Terms {
            setup,
            player: None,
            race_minutes: None,
        },
        seed,
        board,
    }
}

pub(crate) async fn first_passable(
    dealer: DealerVersion,
    setup: Setup,
    seed: Seed,
    level: u32,
) -> Result<Deal, BlocksError> {
    let goal = setup.goal(level);
    let mut attempt = 0;
    while let Some(board) = board(dealer, setup, seed, level, attempt) {
        let passes = match (setup, setup.mission(level, attempt)) {
            // These have one board, which the tests prove.
            (Setup::Adventure { .. } | Setup::Daily { .. }, _) => true,
            (_, Some(mission)) => plan(&board, mission).await.wanted == 0,
            (_, None) => goal.is_met(proof(&board, goal).await.left),
        };
        if passes {
            return Ok(dealt(setup, attempt, board).await);
        }
        attempt += 1;
    }
    Err(BlocksError::WrongBoard { level })
}

async fn dealt(setup: Setup, attempt: u32, board: Board) -> Deal {
    let par = match setup.has_par() {
        true => Some(par_line(setup, &board).await.score),
        false => None,
    };
    Deal {
        attempt,
        board,
        par,
    }
}

/// The quick search that decides whether a board is dealt.
pub(crate) async fn proof(board: &Board, goal: Goal) -> Line {
    Solver::new(Budget::Nodes(PROOF_NODES * u64::from(board.count())))
        .pursue(board, goal)
        .await
}

/// [`proof`], for a board with a mission.
pub(crate) async fn plan(board: &Board, mission: Mission) -> Plan {
    Planner::new(mission, PLAN_NODES, 0).first_pass(board).await
}

/// The line that sets a puzzle's par.
pub(crate) async fn par_line(setup: Setup, board: &Board) -> Line {
    let goal = setup.goal(1);
    let proof = proof(board, goal).await;
    let longer = Solver::new(Budget::Nodes(PAR_NODES))
        .pursue(board, goal)
        .await;
    if goal.prefers(&longer, &proof) {
        longer
    } else {
        proof
    }
}

/// The board itself, for a checked set-up. There is none past the last attempt or lesson.
pub(crate) fn board(
    dealer: DealerVersion,
    setup: Setup,
    seed: Seed,
    level: u32,
    attempt: u32,
) -> Option<Board> {
    let DealerVersion::V1 = dealer;
    match setup {
        _ if attempt >= ATTEMPTS => None,
        Setup::Levels => Some(level_board(seed, Level(level), attempt)),
        Setup::Puzzle { size, colours } => Some(puzzle_board(seed, size, colours, attempt)),
        Setup::Endless => Some(endless::board(seed, level, attempt)),
        Setup::Adventure { .. } | Setup::Daily { .. } if attempt > 0 => None,
        Setup::Adventure { .. } => Some(setup.stage()?.board.clone()),
        Setup::Daily { date, .. } => Some(daily::board(date)),
        Setup::Tutorial => setup.lesson(level)?.board(),
    }
}

pub(crate) fn level_board(seed: Seed, level: Level, attempt: u32) -> Board {
    let mut rng = Rng::new(seed, [0, level.0.into(), attempt.into()]);
    let mut kinds = random_blocks(&mut rng, WIDTH * HEIGHT, level.colours());
    let bomb = rng.index(kinds.len());
    let eliminator = (bomb + 1 + rng.index(kinds.len() - 1)) % kinds.len();
    kinds[bomb] = Kind::Bomb;
    kinds[eliminator] = Kind::Eliminator(rng.below(level.colours().into()) as u8);
    Board::full(WIDTH, HEIGHT, &kinds)
}

pub(crate) fn puzzle_board(seed: Seed, size: u8, colours: u8, attempt: u32) -> Board {
    let mut rng = Rng::new(seed, [size.into(), colours.into(), attempt.into()]);
    Board::full(size, size, &random_blocks(&mut rng, size * size, colours))
}

fn random_blocks(rng: &mut Rng, count: u8, colours: u8) -> Vec<Kind> {
    (0..count)
        .map(|_| Kind::Plain(rng.below(colours.into()) as u8))
        .collect()
}
