//! What each feature of a board is worth as a game goes on.

use adjoin_game::Rng;

use crate::scoring::Scoring;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Gather,
    Finish,
}

/// Those not named for the saved colour count only the other colours.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    Score,
    Lone,
    LoneToTheLeft,
    LoneAndFar,
    LoneAndStill,
    LoneOnFloor,
    Runs,
    Links,
    /// Makes gathering sweep from the left, so that the beam's whole width works on one place.
    ToTheLeft,
    Heaped,
    Columns,
    SavedLone,
    SavedRuns,
    SavedLinks,
    /// Pairs of columns that the saved colour doesn't join.
    SavedCuts,
    SavedCutsStill,
    ColourSquares,
    LastOfColour,
    Specials,
    /// Not a weight: gathering taps only among this many grouped blocks from the left.
    Reach,
}

pub(super) const FEATURES: usize = Feature::Reach as usize + 1;

pub(super) type Weights = [i16; FEATURES];

/// A row for each feature: its weight when gathering with 20, 80 and 170 blocks in play, and when
/// finishing with 10 and 50. Between those it is interpolated. `tuning` writes the files.
pub(super) type Knots = [[i16; 5]; FEATURES];

pub(super) fn tuned(scoring: Scoring) -> Knots {
    match scoring {
        Scoring::Levels | Scoring::Adventure => include!("levels.weights"),
        Scoring::Puzzle => include!("puzzle.weights"),
    }
}

/// Varying moves each weight by up to a quarter, to lead a pass down other lines.
pub(super) fn varied(scoring: Scoring, vary: bool, rng: &mut Rng) -> Knots {
    let mut knots = tuned(scoring);
    for weight in knots.as_flattened_mut().iter_mut().filter(|_| vary) {
        *weight += (i32::from(*weight) * (rng.below(33) as i32 - 16) / 64) as i16;
    }
    knots
}

/// The weights by blocks in play, and stage.
pub(super) struct Table(Vec<[Weights; 2]>);

impl Table {
    pub(super) fn new(knots: &Knots, most_blocks: usize) -> Self {
        let row = |blocks: usize| {
            let between = |(from, low): (i32, i16), (to, high): (i32, i16)| {
                let along = (blocks as i32).clamp(from, to) - from;
                low + (i32::from(high - low) * along / (to - from)) as i16
            };
            let gather = knots.map(|[late, middle, early, ..]| match blocks {
                ..80 => between((20, late), (80, middle)),
                _ => between((80, middle), (170, early)),
            });
            [
                gather,
                knots.map(|[.., late, early]| between((10, late), (50, early))),
            ]
        };
        Self((0..=most_blocks).map(row).collect())
    }

    #[inline(always)]
    pub(super) fn at(&self, stage: Stage, blocks: usize) -> &Weights {
        &self.0[blocks][stage as usize]
    }

    pub(super) fn reach(&self, blocks: usize) -> u16 {
        self.at(Stage::Gather, blocks)[Feature::Reach as usize].max(1) as u16
    }
}
