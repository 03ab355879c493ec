//! Hints and the best line. Both run the solver, on a fixed count of nodes.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Blocks, BlocksError, Budget, Cell, Event, Move, Phase, Solver, Steps, deal, planner::Planner,
    round::Round, view::BoardView,
};

const HINT_NODES: u64 = 400_000;
/// The planner takes about eight times as long over each.
const PLANNER_SHARE: u64 = 8;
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
            let made = self.round.taps.len();
            let end = self.best_from(&self.round).await?;
            Ok(Move::Hint(
                end.taps[made..].iter().map(|tap| tap.cell).collect(),
            ))
        })
    }

    /// Plays the board that has just ended again, as the solver would. It scores no less than the
    /// player did, unless they missed a mission, and on a puzzle no less than par.
    pub fn best_line(&self) -> Steps<'_, Result<BestLine, BlocksError>> {
        Steps::of(self.find_best_line())
    }

    async fn find_best_line(&self) -> Result<BestLine, BlocksError> {
        if !matches!(self.phase, Phase::Passed | Phase::Over) {
            return Err(BlocksError::NotOpen);
        }
        let mut round = self.round.afresh();
        let best = match self.setup.stage() {
            Some(stage) => round.after(stage.line.iter().copied())?,
            None if self.setup.has_par() => {
                round.after(deal::par_line(self.setup, &round.dealt).await.taps)?
            }
            None => self.best_from(&round).await?,
        };
        let best = if best.score < self.round.score
            && (self.round.is_met() || self.round.mission.is_none())
        {
            self.better_the_player().await?
        } else {
            best
        };
        let board = BoardView::of(&round);
        let frames = best.taps.iter().map(|&tap| {
            let events = round.tap(tap)?;
            let (score, destroyed) = (round.score, round.destroyed());
            Ok(Frame {
                tap: tap.cell,
                events,
                score,
                destroyed,
                board: BoardView::of(&round),
            })
        });
        Ok(BestLine {
            score: best.score,
            board,
            frames: frames.collect::<Result<_, _>>()?,
        })
    }

    /// Whether the solver passes this board from its start. It passes every board that the game
    /// picks, but a code can name any.
    pub fn is_passable(&self) -> Steps<'_, bool> {
        let Round {
            dealt,
            goal,
            mission,
            ..
        } = &self.round;
        Steps::of(async {
            mission.is_some()
                || goal.is_met(deal::proof(dealt, *goal).await.left)
                || goal.is_met(deal::par_line(self.setup, dealt).await.left)
        })
    }

    /// The player's own line, or a start of it that the solver finishes for as many points or more.
    async fn better_the_player(&self) -> Result<Round, BlocksError> {
        let (played, mut best) = (&self.round, self.round.clone());
        for branch in 0..BRANCHES {
            let start = &played.taps[..played.taps.len() * branch / BRANCHES];
            let start = played.afresh().after(start.iter().copied())?;
            let end = finish(&start, HINT_NODES / BRANCHES as u64).await?;
            if end.score >= played.score && end.merit() > best.merit() {
                best = end;
            }
        }
        Ok(best)
    }

    /// The end of the best line found from `round`.
    async fn best_from(&self, round: &Round) -> Result<Round, BlocksError> {
        let found = finish(round, HINT_NODES).await?;
        // From the dealt board, the line that proved it is known to pass.
        let known = if !round.taps.is_empty() || !round.advice().is_empty() {
            round.after(round.advice().iter().copied())?
        } else if let Some(stage) = self.setup.stage() {
            round.after(stage.line.iter().copied())?
        } else if let Some(mission) = round.mission {
            round.after(deal::plan(&round.board, mission).await.taps)?
        } else {
            round.after(deal::proof(&round.board, round.goal).await.taps)?
        };
        Ok(if known.has_move() || found.merit() > known.merit() {
            found
        } else {
            known
        })
    }
}

/// Has the search that suits the round play it to its end.
async fn finish(round: &Round, nodes: u64) -> Result<Round, BlocksError> {
    let taps = match round.mission {
        Some(mission) => {
            let rest = mission.after(round.taps.len(), round.score);
            Planner::new(rest, nodes / PLANNER_SHARE, 0)
                .best(&round.board)
                .await
                .taps
        }
        None => {
            Solver::new(Budget::Nodes(nodes))
                .pursue(&round.board, round.goal)
                .await
                .taps
        }
    };
    round.after(taps)
}
