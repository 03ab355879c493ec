//! Rush: two minutes of letter values, bonus tiles, a quest and a run.

mod run;
mod themes;

use std::cmp::Reverse;

use adjoin_game::{Rng, Seed, Status};
use adjoin_letters::{Lexicon, RecipeError, Tile, deal_rich, length, long_word};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use run::Run;
pub use run::RunView;
pub use themes::Theme;

use crate::{Boards, Deal, Role, Words, paths::paths, view::Blank};

/// What each tile is worth in English, a to z: the more, the fewer words use it.
#[rustfmt::skip]
const VALUES: [u8; 26] = [
//  a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  qu r  s  t  u  v  w  x  y  z
    1, 4, 3, 2, 1, 4, 3, 3, 1, 9, 5, 2, 3, 2, 2, 3, 8, 1, 1, 1, 3, 6, 5, 8, 4, 9,
];
/// In a pack, a letter's value goes by how many of 10,000 tiles in common words it is, at least.
const VALUES_BY_SHARE: [(u16, u8); 8] = [
    (650, 1),
    (400, 2),
    (230, 3),
    (130, 4),
    (80, 5),
    (50, 6),
    (25, 8),
    (0, 9),
];
/// For each letter after the fourth.
const LENGTH_POINTS: u32 = 5;
const THEME_WORDS: std::ops::RangeInclusive<usize> = 4..=6;
/// Some handfuls of a theme's words don't fit on one board.
const THEME_TRIES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Bonus {
    DoubleLetter,
    TripleLetter,
    DoubleWord,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RushView {
    /// Empty while paused.
    pub tiles: Vec<RushTile>,
    /// With none, the quest is one long word.
    pub theme: Option<Theme>,
    pub quest: Vec<Blank>,
    pub run: RunView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RushTile {
    pub value: u32,
    pub bonus: Option<Bonus>,
}

/// Two boards in three have a theme, in English. Frozen, like all of dealing.
pub(crate) fn deal(lexicon: Lexicon, seed: Seed, index: u32) -> Result<Deal, RecipeError> {
    let mut rng = Rng::new(seed, [index.into(), 3, 0]);
    let themed = match rng.below(3) {
        1.. if lexicon.pack().is_none() => deal_theme(lexicon, &mut rng)?,
        _ => None,
    };
    let mut deal = match themed {
        Some(deal) => deal,
        None => {
            let word = long_word(lexicon, 8..=10, &mut rng)?;
            let board = deal_rich(lexicon, &[&word], &mut rng)?;
            Deal {
                targets: vec![word],
                ..board.into()
            }
        }
    };

    if lexicon.pack().is_some() {
        let letters = deal
            .board
            .tiles()
            .filter_map(|tile| deal.board.letter(tile));
        deal.values = Vec::from_iter(letters.map(|letter| letter_value(lexicon, letter) as u8));
    }

    // The dearest letter is tripled, which makes the awkward corner the one worth working.
    let mut tiles: Vec<Tile> = deal.board.tiles().collect();
    rng.shuffle(&mut tiles);
    tiles.sort_by_key(|&tile| Reverse(value(&deal, tile)));
    rng.shuffle(&mut tiles[1..]);
    use Bonus::*;
    let bonuses = [TripleLetter, DoubleLetter, DoubleLetter, DoubleWord];
    deal.bonuses = tiles.into_iter().zip(bonuses).collect();
    Ok(deal)
}

fn deal_theme(lexicon: Lexicon, rng: &mut Rng) -> Result<Option<Deal>, RecipeError> {
    let theme = Theme::ALL[rng.index(Theme::ALL.len())];
    let mut words: Vec<&str> = theme.words().collect();
    for _ in 0..THEME_TRIES {
        rng.shuffle(&mut words);
        let board = deal_rich(lexicon, &words[..*THEME_WORDS.start()], rng)?;
        let held = words.iter().filter(|word| board.trace(word).is_some());
        let mut targets: Vec<String> = held.map(|&word| word.into()).collect();
        if THEME_WORDS.contains(&targets.len()) {
            targets.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
            return Ok(Some(Deal {
                targets,
                theme: Some(theme),
                ..board.into()
            }));
        }
    }
    Ok(None)
}

fn value(deal: &Deal, tile: Tile) -> u32 {
    match deal.values.get(usize::from(tile.0)) {
        Some(&value) => value.into(),
        None => (deal.board.letter(tile)).map_or(0, |letter| letter_value(Lexicon::LATEST, letter)),
    }
}

pub(crate) fn letter_value(lexicon: Lexicon, letter: char) -> u32 {
    let value = match lexicon.share(letter) {
        Some(share) => (VALUES_BY_SHARE.into_iter())
            .find_map(|(least, value)| (share >= least).then_some(value)),
        None => ('a'..='z')
            .zip(VALUES)
            .find_map(|(other, value)| (other == letter).then_some(value)),
    };
    value.map_or(0, u32::from)
}

fn length_points(word: &str) -> u32 {
    LENGTH_POINTS * (length(word) as u32).saturating_sub(4)
}

pub(crate) fn plain_points(lexicon: Lexicon, word: &str) -> u32 {
    let has_qu = lexicon.alphabet().is_none_or(|alphabet| alphabet.has_qu());
    let tiles = word.replace("qu", if has_qu { "q" } else { "qu" });
    let values = tiles.chars().map(|letter| letter_value(lexicon, letter));
    values.sum::<u32>() + length_points(word)
}

fn tile(deal: &Deal, tile: Tile) -> RushTile {
    let mut bonuses = deal.bonuses.iter();
    RushTile {
        value: value(deal, tile),
        bonus: bonuses.find_map(|&(place, bonus)| (place == tile).then_some(bonus)),
    }
}

fn path_points(deal: &Deal, path: &[Tile]) -> u32 {
    let (mut sum, mut times) = (0, 1);
    for RushTile { value, bonus } in path.iter().map(|&place| tile(deal, place)) {
        sum += match bonus {
            Some(Bonus::DoubleLetter) => 2 * value,
            Some(Bonus::TripleLetter) => 3 * value,
            Some(Bonus::DoubleWord) | None => value,
        };
        if bonus == Some(Bonus::DoubleWord) {
            times = 2;
        }
    }
    sum * times
}

/// The path on which `word` scores most; of equals, the player's `own`.
pub(crate) fn best_path(deal: &Deal, word: &str, own: Vec<Tile>) -> Vec<Tile> {
    let is_better =
        |path: &[Tile], best: &[Tile]| path_points(deal, path) > path_points(deal, best);
    let others = paths(&deal.board, word).into_iter();
    others.fold(
        own,
        |best, path| if is_better(&path, &best) { path } else { best },
    )
}

pub(crate) fn role(deal: &Deal, word: &str) -> Role {
    match (deal.is_target(word), deal.theme) {
        (false, _) => Role::Plain,
        (true, Some(_)) => Role::Theme,
        (true, None) => Role::LongWord,
    }
}

/// A word's points before the run multiplies them, and the seconds that it adds to the clock.
pub(crate) fn worth(deal: &Deal, word: &str, path: &[Tile]) -> (u32, u32) {
    let (prize, seconds) = match role(deal, word) {
        Role::Theme => (20, 5),
        Role::LongWord => (50, 15),
        _ => (0, 0),
    };
    (
        path_points(deal, path) + length_points(word) + prize,
        seconds,
    )
}

impl Words {
    pub(crate) fn is_rush(&self) -> bool {
        matches!(self.rules.boards, Boards::Rush(_))
    }

    /// How it stands, if this is Rush. Only an ended game names the quest's words before they are found.
    pub fn rush(&self, status: Status) -> Option<RushView> {
        let deal = &self.round.deal;
        let shown = deal.board.tiles().filter(|_| status != Status::Paused);
        let blank = |word: &String| Blank {
            first: word.chars().next().map(String::from),
            ..Blank::of(word, self, status)
        };
        self.is_rush().then(|| RushView {
            tiles: shown.map(|place| tile(deal, place)).collect(),
            theme: deal.theme,
            quest: deal.targets.iter().map(blank).collect(),
            run: self.run.view(),
        })
    }
}
