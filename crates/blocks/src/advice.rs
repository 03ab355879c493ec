//! Hints and the best line. Both run the solver, on a fixed count of nodes.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Blocks, BlocksError, Budget, Cell, Event, Line, Move, Phase, Setup, Solver, Steps, deal,
    round::Round, view::BoardView,
};

const HINT_NODES: u64 = 400_000;
/// From how many points along the player's line the solver tries to better it.
const BRANCHES: usize = 8;

/// The best play found for the board that has just ended.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksBestLine")]
pub struct BestLine {
    pub score: u32,
    /// The board as it was dealt.
    board: BoardView,
    pub frames: Vec<Frame>,
}

/// A tap, and how things stand after it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksFrame")]
pub struct Frame {
    pub tap: Cell,
    pub events: Vec<Event>,
    pub score: u32,
    pub destroyed: u32,
    board: BoardView,
}

impl Blocks {
    /// Finds a hint. It is never worse than the line that the player has been following.
    pub fn hint(&self) -> Steps<'_, Result<Move, BlocksError>> {
        Steps::of(async {
            if self.phase != Phase::Playing {
                return Err(BlocksError::NotOpen);
            }
            Ok(Move::Hint(self.best_from(&self.round).await?.taps))
        })
    }

    /// Plays the board that has just ended again, as the solver would. It scores no less than the
    /// player did, and on a puzzle no less than par.
    pub fn best_line(&self) -> Steps<'_, Result<BestLine, BlocksError>> {
        Steps::of(self.find_best_line())
    }

    async fn find_best_line(&self) -> Result<BestLine, BlocksError> {
        if !matches!(self.phase, Phase::Passed | Phase::Over) {
            return Err(BlocksError::NotOpen);
        }
        let mut round = Round::new(self.round.dealt.clone(), self.round.goal);
        let line = match self.setup {
            Setup::Puzzle { .. } => deal::par_line(self.setup, &round.dealt).await,
            _ => self.best_from(&round).await?,
        };
        let line = if line.score < self.round.score {
            self.better_the_player().await?
        } else {
            line
        };
        let board = BoardView::of(&round);
        let frames = line.taps.iter().map(|&tap| {
            let events = round.tap(tap)?;
            let (score, destroyed) = (round.score, round.destroyed());
            Ok(Frame {
                tap,
                events,
                score,
                destroyed,
                board: BoardView::of(&round),
            })
        });
        Ok(BestLine {
            score: line.score,
            board,
            frames: frames.collect::<Result<_, _>>()?,
        })
    }

    /// Whether the solver passes this board from its start. It passes every board that the game
    /// picks, but a code can name any.
    pub fn is_passable(&self) -> Steps<'_, bool> {
        let Round { dealt, goal, .. } = &self.round;
        Steps::of(async {
            goal.is_met(deal::proof(dealt, *goal).await.left)
                || goal.is_met(deal::par_line(self.setup, dealt).await.left)
        })
    }

    /// The player's own line, or a start of it that the solver finishes for as many points or more.
    async fn better_the_player(&self) -> Result<Line, BlocksError> {
        let played = &self.round;
        let solver = Solver::new(Budget::Nodes(HINT_NODES / BRANCHES as u64));
        let mut best = Line {
            taps: played.taps.clone(),
            score: played.score,
            left: played.board.count(),
        };
        for branch in 0..BRANCHES {
            let start = &played.taps[..played.taps.len() * branch / BRANCHES];
            let (score, rest) = played.goal.scoring.play_out(&played.dealt, start)?;
            let finish = solver.pursue(&rest, played.goal).await;
            let line = Line {
                taps: [start, &finish.taps].concat(),
                score: score + finish.score,
                left: finish.left,
            };
            if line.score >= played.score && played.goal.prefers(&line, &best) {
                best = line;
            }
        }
        Ok(best)
    }

    async fn best_from(&self, round: &Round) -> Result<Line, BlocksError> {
        let solver = Solver::new(Budget::Nodes(HINT_NODES));
        let found = solver.pursue(&round.board, round.goal).await;
        // From the dealt board, the line that proved it is known to pass.
        let known = if round.taps.is_empty() && round.advice().is_empty() {
            deal::proof(&round.board, round.goal).await.taps
        } else {
            round.advice().to_vec()
        };
        let (score, left) = round.goal.scoring.play_out(&round.board, &known)?;
        let known = Line {
            taps: known,
            score,
            left: left.count(),
        };
        Ok(if left.has_move() || round.goal.prefers(&found, &known) {
            found
        } else {
            known
        })
    }
}
