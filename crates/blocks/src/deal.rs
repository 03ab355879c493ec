//! Dealer 1. A board is a frozen function of its seed, its level or set-up, and an attempt.
//!
//! The solver only chooses the attempt, which the record keeps. So it may improve without changing
//! any stored game or shared code.

use adjoin_game::{GameId, Opening, Rng, Seed, Version};
use serde::{Deserialize, Serialize};

use crate::{
    Blocks, BlocksError, Board, Budget, Kind, Line, Setup, Solver, Steps, Terms,
    code::Code,
    game::RulesVersion,
    level::{HEIGHT, Level, WIDTH},
    solver::Goal,
};

adjoin_game::versions!(DealerVersion: V1);

/// Attempts are numbered below this. The hardest set-up, 5×5 in five colours, takes about ten.
pub(crate) const ATTEMPTS: u32 = 1 << 10;

/// For each block of the board.
const PROOF_NODES: u64 = 200;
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
            // A puzzle's seed has to fit in its code.
            let seed = match setup.checked()? {
                Setup::Puzzle { .. } => Seed(seed.0 & u64::from(u32::MAX)),
                _ => seed,
            };
            let board = first_passable(Version::LATEST, setup, seed, 1).await?;
            Ok(opening(id, setup, seed, board))
        })
    }

    /// Deals the puzzle that a code shares, running the solver for its par.
    pub fn dealing_code(id: GameId, code: &str) -> Dealing<'_> {
        Steps::of(async move {
            let Code {
                size,
                colours,
                seed,
                attempt,
            } = code.parse()?;
            let (setup, seed) = (Setup::Puzzle { size, colours }, Seed(seed.into()));
            // The first format of code names the first dealer.
            let DealerVersion::V1 = DealerVersion::LATEST;
            let board = puzzle_board(seed, size, colours, attempt);
            Ok(opening(id, setup, seed, dealt(setup, attempt, board).await))
        })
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
        rules: RulesVersion::LATEST_NUMBER,
        dealer: DealerVersion::LATEST_NUMBER,
        setup: Terms {
            setup,
            player: None,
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
        if goal.is_met(proof(&board, goal).await.left) {
            return Ok(dealt(setup, attempt, board).await);
        }
        attempt += 1;
    }
    Err(BlocksError::WrongBoard { level })
}

async fn dealt(setup: Setup, attempt: u32, board: Board) -> Deal {
    let par = match setup {
        Setup::Puzzle { .. } => Some(par_line(setup, &board).await.score),
        _ => None,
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
    in_columns(WIDTH, HEIGHT, &kinds)
}

pub(crate) fn puzzle_board(seed: Seed, size: u8, colours: u8, attempt: u32) -> Board {
    let mut rng = Rng::new(seed, [size.into(), colours.into(), attempt.into()]);
    in_columns(size, size, &random_blocks(&mut rng, size * size, colours))
}

fn random_blocks(rng: &mut Rng, count: u8, colours: u8) -> Vec<Kind> {
    (0..count)
        .map(|_| Kind::Plain(rng.below(colours.into()) as u8))
        .collect()
}

fn in_columns(width: u8, height: u8, kinds: &[Kind]) -> Board {
    Board::new(
        width,
        height,
        kinds.chunks(height.into()).map(<[Kind]>::to_vec).collect(),
    )
}
