//! How the solver judges a board: its score so far, and a weighted count of what it looks like.

use super::{
    bitboard::{Bitboard, Bonds, Census, SPECIAL},
    mask::{Columns, Mask},
    weights::{Feature, Weights},
};

/// Each column's distance from the right, centred to keep sums small.
const LEFTNESS: Columns = {
    let (mut columns, mut x) = ([0; 16], 0);
    while x < 16 {
        columns[x] = 7_u16.wrapping_sub(x as u16);
        x += 1;
    }
    columns
};

/// `saved` is the blocks of the colour being gathered, if one is.
#[inline(always)]
pub(super) fn rank<M: Mask>(
    score: u16,
    board: Bitboard<M>,
    bonds: Bonds<M>,
    saved: M,
    census: &Census,
    weights: &Weights,
) -> i32 {
    let others = bonds.plain.without(saved);
    let lone = bonds.plain.without(bonds.grouped);
    // Upright runs, less the links between them, count the groups and lone blocks.
    let runs = bonds.plain.without(bonds.with_below);
    let links = bonds
        .with_left
        .without(bonds.with_left.up() & bonds.with_below);

    // Blocks that a fall of one cell could give a partner.
    let shifted = board.right();
    let rising = others.without(board.unlike(shifted.up()));
    let sinking = others.without(board.unlike(shifted.down()));
    let split = others.without(board.unlike(board.up().up()));
    let near =
        rising | sinking | (rising.down() | sinking.up()).left() | split | split.down().down();

    // Cells below every group in their own column and the next ones: no tap now changes them.
    let groups = others & bonds.grouped;
    let stirred = groups | groups.left() | groups.right();
    let still = stirred.borrow().without(stirred);

    let floor = bonds.plain & M::rows(1);
    let cuts = (saved & bonds.with_left).vacant_columns() & floor & floor.right();
    let lone_others = lone & others;
    let leftness = M::load(&LEFTNESS);
    let (each_other, each_lone) = (others.count_each_column(), lone_others.count_each_column());

    let terms = [
        (Feature::Lone, each_lone),
        (Feature::LoneToTheLeft, each_lone.times(leftness)),
        (
            Feature::LoneAndFar,
            lone_others.without(near).count_each_column(),
        ),
        (
            Feature::LoneAndStill,
            (lone_others & still).count_each_column(),
        ),
        (Feature::LoneOnFloor, lone_others & floor),
        (Feature::Runs, (runs & others).count_each_column()),
        (Feature::Links, (links & others).count_each_column()),
        (Feature::ToTheLeft, each_other.times(leftness)),
        (Feature::Heaped, each_other.times(each_other)),
        (Feature::Columns, floor),
        (Feature::SavedLone, (lone & saved).count_each_column()),
        (Feature::SavedRuns, (runs & saved).count_each_column()),
        (Feature::SavedLinks, (links & saved).count_each_column()),
        (Feature::SavedCuts, cuts),
        (Feature::SavedCutsStill, cuts & stirred.vacant_columns()),
    ];
    let mut columns = M::rows(0);
    for (feature, counts) in terms {
        columns = columns.plus(counts.times(M::rows(weights[feature as usize] as u16)));
    }

    let (mut squares, mut singles) = (0, 0);
    for &count in &census[1..SPECIAL] {
        squares += i32::from(count) * i32::from(count);
        singles += i32::from(count == 1);
    }
    let weight = |feature| i32::from(weights[feature as usize]);
    columns.sum()
        + i32::from(score) * weight(Feature::Score)
        + squares * weight(Feature::ColourSquares) / 64
        + singles * weight(Feature::LastOfColour)
        + i32::from(census[SPECIAL]) * weight(Feature::Specials)
}
