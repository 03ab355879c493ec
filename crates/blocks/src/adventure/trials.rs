//! Simple players, whose results say how hard a level is.

use adjoin_game::{Rng, Seed};

use super::Stage;
use crate::{Board, Cell, Mission, Steps, planner::Planner, scoring::Scoring};

const SCORING: Scoring = Scoring::Adventure;
/// A twentieth of a hint.
const SOLVER_NODES: u64 = 3_000;

/// None of them uses a boost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Takes any tap.
    Random,
    /// Takes the tap worth the most points, and any of those that tie.
    Greedy,
    /// A brief search.
    Solver,
}

impl Player {
    /// Plays to the end, showing `watch` the board and the score after each tap.
    pub(crate) fn play(
        self,
        board: &Board,
        mission: Mission,
        stream: u64,
        mut watch: impl FnMut(&Board, u32),
    ) -> (Board, u32) {
        let mut rng = Rng::new(Seed(stream), [2, 0, 0]);
        let mut planned = match self {
            Self::Solver => {
                Steps::of(Planner::new(mission, SOLVER_NODES, stream).best(board))
                    .finish()
                    .taps
            }
            Self::Random | Self::Greedy => Vec::new(),
        }
        .into_iter();
        let (mut board, mut score) = (board.clone(), 0);
        for _ in 0..mission.taps.unwrap_or(u32::MAX) {
            let cell = planned.next().or_else(|| self.choose(&board, &mut rng));
            let Some(Ok(hit)) = cell.map(|cell| SCORING.hit(&board, cell)) else {
                break;
            };
            score += SCORING.strike(&mut board, &hit).0;
            watch(&board, score);
        }
        (board, score)
    }

    fn choose(self, board: &Board, rng: &mut Rng) -> Option<Cell> {
        let mut taps = board.taps();
        if self == Self::Greedy {
            let points = |cell| SCORING.hit(board, cell).map_or(0, |hit| hit.points);
            let most = taps.iter().map(|&cell| points(cell)).max()?;
            taps.retain(|&cell| points(cell) == most);
        }
        (!taps.is_empty()).then(|| taps[rng.index(taps.len())])
    }

    /// The score of a game, if it passes.
    pub(crate) fn attempt(self, board: &Board, mission: Mission, stream: u64) -> Option<u32> {
        let (end, score) = self.play(board, mission, stream, |_, _| {});
        (mission.task.wanted(&end, score) == 0).then_some(score)
    }
}

impl Stage {
    /// The stars that a player wins. Each stream is another game.
    pub fn stars_of(&self, player: Player, stream: u64) -> u8 {
        let score = player.attempt(&self.board, self.mission, stream);
        score.map_or(0, |score| crate::Awards::new(self.marks, score).won)
    }
}
