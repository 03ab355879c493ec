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

/// Moves a weight by up to a quarter, to lead a pass down other lines.
pub(super) fn vary(weight: &mut i16, rng: &mut Rng) {
    *weight += (i32::from(*weight) * (rng.below(33) as i32 - 16) / 64) as i16;
}

pub(super) fn varied(scoring: Scoring, varies: bool, rng: &mut Rng) -> Knots {
    let mut knots = tuned(scoring);
    for weight in knots.as_flattened_mut().iter_mut().filter(|_| varies) {
        vary(weight, rng);
    }
    knots
}

/// The blocks of the standard board. On a larger one, the knots are moved out in proportion.
pub(super) const STANDARD: usize = 225;

/// The weights by blocks in play, and stage.
pub(super) struct Table(Vec<[Weights; 2]>);

impl Table {
    pub(super) fn new(knots: &Knots, most_blocks: usize) -> Self {
        let row = |blocks: usize| {
            let blocks = blocks * STANDARD / most_blocks.max(STANDARD);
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

    /// The most blocks that it is for, or the standard board's if that is more.
    #[inline(always)]
    pub(super) fn size(&self) -> usize {
        (self.0.len() - 1).max(STANDARD)
    }

    #[inline(always)]
    pub(super) fn at(&self, stage: Stage, blocks: usize) -> &Weights {
        &self.0[blocks][stage as usize]
    }
}
