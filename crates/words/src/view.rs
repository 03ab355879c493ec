//! What the player may know.

use adjoin_game::Status;
use adjoin_letters::{Alphabet, Board, Language, Lexicon, Tile, length, unmarked};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Feel, Goal, HuntView, Occasion, Played, Rules, RushView, Setup, Timing, Words,
    help::{self, Hint, HintView, WordsLeft},
    paths::faces,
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
    /// Of the last word played on this board.
    pub latest: Option<Feel>,
    pub goal: Goal,
    pub hunt: Option<HuntView>,
    pub rush: Option<RushView>,
}

/// A hidden word, as far as the player may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Blank {
    pub length: u32,
    /// Its first letter, where that is given.
    pub first: Option<String>,
    /// Once it has been found, or the game has ended.
    pub word: Option<String>,
    pub found: bool,
}

impl Blank {
    pub(crate) fn of(key: &str, game: &Words, status: Status) -> Self {
        let found = game.round.find(key);
        let revealed =
            || matches!(status, Status::Ended(_)).then(|| game.rules.lexicon.spelling(key));
        Self {
            length: length(key) as u32,
            first: None,
            word: found.map(|played| played.word.clone()).or_else(revealed),
            found: found.is_some(),
        }
    }
}

/// A board with all that a gesture needs, so that no finger waits for a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Grid {
    pub width: u8,
    /// What each tile spells, in lower case.
    pub letters: Vec<String>,
    pub neighbours: Vec<Vec<Tile>>,
    /// Absent for the English lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<Language>,
    /// Absent for the English lists, and while a pack is closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub typing: Option<Typing>,
}

/// How keys become tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Typing {
    pub alphabet: Alphabet,
    /// Each tile's letter without its mark.
    pub unmarked: Vec<char>,
}

impl Grid {
    pub fn of(board: &Board, lexicon: Lexicon) -> Self {
        let letters = board.tiles().filter_map(|tile| board.letter(tile));
        let alphabet = lexicon.pack().and_then(|_| lexicon.alphabet());
        Self {
            language: lexicon.pack().map(|pack| pack.language()),
            typing: alphabet.map(|alphabet| Typing {
                alphabet: Alphabet::clone(&alphabet),
                unmarked: letters.map(unmarked).collect(),
            }),
            ..board.into()
        }
    }
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        Self {
            width: board.width(),
            letters: faces(board),
            neighbours: board
                .tiles()
                .map(|tile| board.neighbours(tile).collect())
                .collect(),
            language: None,
            typing: None,
        }
    }
}

impl View {
    pub(crate) fn of(game: &Words, status: Status) -> Self {
        let (round, board) = (&game.round, &game.round.deal.board);
        let count = game.setup.help.words_left || game.is_hunt();
        let fade = game.setup.help.fade || game.is_hunt();
        let untimed = game.rules.timing == Timing::Untimed;
        let visible = status != Status::Paused;

        let mut words = if untimed || count || fade {
            game.wanted()
        } else {
            Vec::new()
        };
        let unfound = words.iter().filter(|found| !round.has(&found.word));
        let to_find = untimed.then(|| unfound.count() as u32);
        words.retain(|found| game.is_common(&found.word));
        let words_left = count.then(|| help::count_by_length(&words, round));
        words.retain(|found| !round.has(&found.word));

        let mut setup = game.setup.clone();
        let mut to_practise = None;
        if let Occasion::Practice { words } = &mut setup.occasion {
            let all = words.len();
            words.retain(|word| game.played().any(|played| played.key == *word));
            to_practise = Some((all - words.len()) as u32);
        }

        Self {
            setup,
            rules: game.rules,
            score: game.score(),
            grid: visible.then(|| Grid::of(board, game.rules.lexicon)),
            played: game.rounds().map(|round| round.played.clone()).collect(),
            to_find,
            to_practise,
            words_left,
            faded: if fade && visible {
                adjoin_letters::unneeded_tiles(board, &words)
            } else {
                Vec::new()
            },
            hint: game.hints.last().filter(|_| visible).map(Hint::view),
            hinted: game.hinted_tiles > 0,
            latest: game.feel(),
            goal: game.goal(),
            hunt: game.hunt(status),
            rush: game.rush(status),
        }
    }

    /// Leaves the board and how the game stands, but no word and no help towards one.
    pub(crate) fn for_spectator(mut self) -> Self {
        if let Occasion::Practice { words } = &mut self.setup.occasion {
            words.clear();
        }
        self.played.fill(Vec::new());
        if let Some(hunt) = &mut self.hunt {
            hunt.starts.clear();
        }
        let longest = self.hunt.iter_mut().flat_map(|hunt| &mut hunt.longest);
        for blank in longest.chain(self.rush.iter_mut().flat_map(|rush| &mut rush.quest)) {
            (blank.first, blank.word) = (None, None);
        }
        Self {
            latest: None,
            words_left: None,
            faded: Vec::new(),
            hint: None,
            ..self
        }
    }
}
