//! What the page draws. Only a hint is the player's own.

use adjoin_game::Status;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Awards, Blocks, Boosts, Cell, Kind, Lesson, Mission, Move, Phase, Setup, round::Round,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BlocksView")]
pub struct View {
    pub setup: Setup,
    pub status: Status,
    pub phase: Phase,
    /// From 1. In the tutorial, the lesson's number.
    pub level: u32,
    pub lesson: Option<Lesson>,
    pub score: u32,
    /// The part of the score made on this board.
    pub board_score: u32,
    /// How many taps have been made on this board.
    pub taps: u32,
    pub destroyed: u32,
    pub quota: u32,
    /// Whether the board's goal is met.
    pub met: bool,
    /// In Adventure and Endless, it takes the quota's place.
    pub progress: Option<Progress>,
    pub boosts: Boosts,
    pub awards: Option<Awards>,
    pub assisted: bool,
    pub par: Option<u32>,
    /// Shares this game.
    pub code: Option<String>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_restart: bool,
    pub can_boost: bool,
    pub can_finish: bool,
    hint: Option<Hint>,
    board: BoardView,
}

/// How far a mission has come, in blocks, points or gems.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksProgress")]
pub struct Progress {
    pub mission: Mission,
    pub wanted: u32,
    /// What was wanted at the start.
    pub of: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksHint")]
struct Hint {
    cell: Cell,
    /// Whether the line that it begins passes the level, or clears the puzzle.
    passes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksBoard")]
pub(crate) struct BoardView {
    width: u8,
    height: u8,
    blocks: Vec<BlockView>,
    targets: Vec<Target>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Block")]
struct BlockView {
    /// The same for as long as the block is on the board.
    id: u8,
    x: u8,
    y: u8,
    kind: Kind,
    /// Its place in the board's targets, unless it is a lone block.
    target: Option<u32>,
}

/// What a tap would do.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "BlocksTarget")]
struct Target {
    /// The ids of the blocks that it destroys.
    blocks: Vec<u8>,
    /// Those that it thaws or paints.
    changes: Vec<u8>,
    points: u32,
}

impl View {
    pub(crate) fn of(game: &Blocks, status: Status) -> Self {
        let (round, lesson) = (&game.round, game.setup.lesson(game.level));
        let advice = round.advice();
        let hint = advice
            .first()
            .filter(|_| game.hinting || lesson.is_some())
            .map(|tap| Hint {
                cell: tap.cell,
                passes: round
                    .after(advice.iter().copied())
                    .is_ok_and(|end| end.is_met()),
            });
        Self {
            setup: game.setup,
            status,
            phase: game.phase,
            level: game.level,
            lesson,
            score: game.score(),
            board_score: round.score,
            taps: round.taps.len() as u32,
            destroyed: round.destroyed(),
            quota: round.quota(),
            met: round.is_met(),
            progress: round.mission.map(|mission| Progress {
                mission,
                wanted: mission.task.wanted(&round.board, round.score),
                of: mission.task.wanted(&round.dealt, 0),
            }),
            boosts: round.boosts,
            awards: game.awards(),
            assisted: game.is_assisted(),
            par: game.par,
            code: game.code.map(|code| code.to_string()),
            can_undo: game.allows(&Move::Undo),
            can_redo: game.allows(&Move::Redo),
            can_restart: game.allows(&Move::Restart),
            can_boost: round.has_boost() && matches!(game.phase, Phase::Playing | Phase::Stuck),
            can_finish: game.allows(&Move::Finish),
            hint,
            board: BoardView::of(round),
        }
    }

    pub(crate) fn for_spectator(self) -> Self {
        Self {
            can_undo: false,
            can_redo: false,
            can_restart: false,
            can_boost: false,
            can_finish: false,
            hint: None,
            ..self
        }
    }

    /// The tap that a hint or the tutorial points to.
    pub fn hinted(&self) -> Option<Cell> {
        self.hint.as_ref().map(|hint| hint.cell)
    }

    /// One cell of each group and special.
    pub fn open_taps(&self) -> Vec<Cell> {
        let first_of = |target| self.board.blocks.iter().find(|b| b.target == Some(target));
        (0..)
            .map_while(first_of)
            .map(|&BlockView { x, y, .. }| Cell { x, y })
            .collect()
    }
}

impl BoardView {
    pub(crate) fn of(round: &Round) -> Self {
        let board = &round.board;
        let (mut blocks, mut targets) = (Vec::new(), Vec::new());
        let mut target_of = [None; 256];
        for (cell, block) in board.blocks() {
            let id = usize::from(block.id);
            if target_of[id].is_none()
                && let Ok(hit) = round.goal.scoring.hit(board, cell)
            {
                // A wild block has a target of its own, since it may be in several groups.
                let is_member = |&at: &Cell| {
                    let is_wild = |at| board.kind(at) == Some(Kind::Wild);
                    hit.is_group && !is_wild(cell) && !is_wild(at)
                };
                for member in board.ids(hit.cells.iter().copied().filter(is_member).chain([cell])) {
                    target_of[usize::from(member)] = Some(targets.len() as u32);
                }
                targets.push(Target {
                    blocks: board.ids(hit.cells),
                    changes: board.ids(hit.changes.iter().map(|&(cell, _)| cell)),
                    points: hit.points,
                });
            }
            let Cell { x, y } = cell;
            blocks.push(BlockView {
                id: block.id,
                x,
                y,
                kind: block.kind,
                target: target_of[id],
            });
        }
        Self {
            width: board.width(),
            height: board.height(),
            blocks,
            targets,
        }
    }
}
