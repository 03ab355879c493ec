//! The run: words found in quick succession multiply their points. It goes by the record's clock,
//! so a pause doesn't break it, and a replay scores the same.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    words: u32,
    /// When its last word was played.
    pub last_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    /// How many in a row, as of the last word.
    pub words: u32,
    /// The one that the last word got.
    pub multiplier: u32,
    /// The number of words at which the multiplier next rises.
    pub next_at: Option<u32>,
    /// The elapsed time from which a word starts a new run.
    pub lapses_at_ms: Option<u64>,
    pub window_ms: u64,
}

impl Run {
    pub const WINDOW_MS: u64 = 8000;
    /// The words of a run at which its multiplier rises by one.
    pub const STEPS: [u32; 2] = [3, 7];

    /// Adds a word played `at` that time, and returns its multiplier.
    pub fn extend(&mut self, at: u64) -> u32 {
        let is_alive = self.lapses_at().is_some_and(|lapse| at < lapse);
        self.words = if is_alive { self.words + 1 } else { 1 };
        self.last_at = at;
        self.multiplier()
    }

    pub fn view(self) -> RunView {
        RunView {
            words: self.words,
            multiplier: self.multiplier(),
            next_at: Self::STEPS.into_iter().find(|&step| step > self.words),
            lapses_at_ms: self.lapses_at(),
            window_ms: Self::WINDOW_MS,
        }
    }

    fn multiplier(self) -> u32 {
        1 + Self::STEPS
            .map(|step| u32::from(self.words >= step))
            .iter()
            .sum::<u32>()
    }

    fn lapses_at(self) -> Option<u64> {
        (self.words > 0).then(|| self.last_at.saturating_add(Self::WINDOW_MS))
    }
}
