use adjoin_letters::Tile;
use adjoin_words::Grid;
use serde::Serialize;
use ts_rs::TS;

use super::{IceSeat, MemberId, Standing};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum GameResult {
    Words {
        #[ts(type = "import(\"./words\").Grid")]
        grid: Grid,
        tabletop: bool,
        /// Everyone, in order.
        scores: Vec<WordsScore>,
        /// Those that anyone found, and the common ones that nobody did. The most points first.
        words: Vec<RaceWord>,
    },
    Blocks {
        /// Everyone, in order.
        standings: Vec<Standing>,
    },
    /// Its last frame says the rest.
    Ice { won: bool, seats: Vec<IceSeat> },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WordsScore {
    pub id: MemberId,
    pub place: u32,
    pub score: i32,
    /// The points that the table-top rule took away.
    pub struck: u32,
    pub found: u32,
    /// How many of their words nobody else found.
    pub unique: u32,
    /// Of those that scored.
    pub best: Option<BestWord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BestWord {
    pub word: String,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RaceWord {
    pub word: String,
    #[ts(type = "Array<number>")]
    pub path: Vec<Tile>,
    pub points: u32,
    pub common: bool,
    /// None for a word that everyone missed, and one for a unique word.
    pub finders: Vec<MemberId>,
}
