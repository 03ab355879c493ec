//! Hunt: find every target on a board that was made to be finished.

use adjoin_game::Status;
use adjoin_letters::length;
use serde::Serialize;
use ts_rs::TS;

use crate::{Boards, Occasion, Role, Words, paths::paths, view::Blank};

/// What a real word scores that isn't a target.
pub(crate) const BONUS_POINTS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HuntView {
    pub total: u32,
    pub found: u32,
    /// How many words were found besides the targets.
    pub bonus: u32,
    /// How many tiles hints have shown.
    pub hints: u32,
    /// For each tile, how many of the targets left can start there. Empty while paused.
    pub starts: Vec<u32>,
    /// Practice has none.
    pub longest: Option<Blank>,
}

impl Words {
    pub fn is_hunt(&self) -> bool {
        matches!(self.rules.boards, Boards::Hunt(..))
    }

    /// How many targets have been found, and how many there are, if this is a Hunt.
    pub fn hunted(&self) -> Option<(u32, u32)> {
        let found = self.played().filter(|played| played.role != Role::Bonus);
        let total = self.round.deal.targets.len();
        self.is_hunt().then(|| (found.count() as u32, total as u32))
    }

    /// How it stands, if this is a Hunt. Only an ended game names the long word before it is found.
    pub fn hunt(&self, status: Status) -> Option<HuntView> {
        let (found, total) = self.hunted()?;
        let long_word = self.long_word();
        Some(HuntView {
            total,
            found,
            bonus: self.played().count() as u32 - found,
            hints: self.hinted_tiles,
            starts: match status {
                Status::Paused => Vec::new(),
                _ => self.starts(),
            },
            longest: long_word.map(|word| Blank::of(word, self, status)),
        })
    }

    pub(crate) fn hunt_role(&self, word: &str) -> Role {
        if !self.round.deal.is_target(word) {
            Role::Bonus
        } else if self.long_word() == Some(word) {
            Role::LongWord
        } else {
            Role::Target
        }
    }

    fn long_word(&self) -> Option<&str> {
        let targets = self.round.deal.targets.iter().map(String::as_str);
        let is_practice = matches!(self.setup.occasion, Occasion::Practice { .. });
        targets
            .max_by_key(|word| length(word))
            .filter(|_| !is_practice)
    }

    /// A word that can start on either of two tiles counts on both, so a 0 is never wrong.
    fn starts(&self) -> Vec<u32> {
        let deal = &self.round.deal;
        let mut starts = vec![0; deal.board.tiles().len()];
        for word in deal.targets.iter().filter(|word| !self.round.has(word)) {
            let mut paths = paths(&deal.board, word);
            paths.dedup_by_key(|path| path[0]);
            for path in paths {
                starts[usize::from(path[0].0)] += 1;
            }
        }
        starts
    }
}
