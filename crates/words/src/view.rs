//! What the player may know.

use adjoin_game::Status;
use adjoin_letters::{Board, Tier, Tile};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Occasion, Played, Rules, Setup, Timing, Words,
    help::{self, Hint, HintView, WordsLeft},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// In practice, it lists only those of its words that have been found.
    pub setup: Setup,
    pub rules: Rules,
    pub score: i32,
    /// `None` while paused.
    pub grid: Option<Grid>,
    /// The words played on each board; the current board is last.
    pub played: Vec<Vec<Played>>,
    /// How many words end an untimed game, less those found.
    pub to_find: Option<u32>,
    /// How many of the words being practised are still to be found.
    pub to_practise: Option<u32>,
    pub words_left: Option<Vec<WordsLeft>>,
    pub faded: Vec<Tile>,
    pub hint: Option<HintView>,
    /// Whether a hint has been taken in this game.
    pub hinted: bool,
}

/// A board with all that a gesture needs, so that no finger waits for a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Grid {
    pub width: u8,
    /// What each tile spells, in lower case.
    pub letters: Vec<String>,
    pub neighbours: Vec<Vec<Tile>>,
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        Self {
            width: board.width(),
            letters: board
                .tiles()
                .filter_map(|tile| board.spell(&[tile]).ok())
                .collect(),
            neighbours: board
                .tiles()
                .map(|tile| board.neighbours(tile).collect())
                .collect(),
        }
    }
}

impl View {
    pub(crate) fn of(game: &Words, status: Status) -> Self {
        let board = &game.round.board;
        let help = game.setup.help;
        let untimed = game.rules.timing == Timing::Untimed;
        let visible = status != Status::Paused;

        let mut left = if untimed || help.words_left || help.fade {
            game.unfound()
        } else {
            Vec::new()
        };
        let to_find = untimed.then_some(left.len() as u32);
        left.retain(|found| {
            game.rules
                .recipe
                .lexicon
                .contains(Tier::Common, &found.word)
        });

        let mut setup = game.setup.clone();
        let mut to_practise = None;
        if let Occasion::Practice { words } = &mut setup.occasion {
            let all = words.len();
            words.retain(|word| game.played().any(|played| played.word == *word));
            to_practise = Some((all - words.len()) as u32);
        }

        Self {
            setup,
            rules: game.rules,
            score: game.score(),
            grid: visible.then(|| board.into()),
            played: game.rounds().map(|round| round.played.clone()).collect(),
            to_find,
            to_practise,
            words_left: help.words_left.then(|| help::count_by_length(&left)),
            faded: if help.fade && visible {
                adjoin_letters::unneeded_tiles(board, &left)
            } else {
                Vec::new()
            },
            hint: game.hint.as_ref().filter(|_| visible).map(Hint::view),
            hinted: game.hinted,
        }
    }

    /// Leaves the board and how the game stands, but no word and no help towards one.
    pub(crate) fn for_spectator(mut self) -> Self {
        if let Occasion::Practice { words } = &mut self.setup.occasion {
            words.clear();
        }
        self.played.fill(Vec::new());
        Self {
            words_left: None,
            faded: Vec::new(),
            hint: None,
            ..self
        }
    }
}
