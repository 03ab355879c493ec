//! How a table of weights judges a board: its score so far, and a weighted count of what it looks like.

use super::{
    beam::{BREAK_FROM, Child, Judge},
    bitboard::{Bitboard, Bonds, SPECIAL},
    mask::Mask,
    shape::{Census, Shape},
    weights::{Feature, STANDARD, Stage, Table},
};

impl<S: Shape> Judge<S> for Table {
    const IS_SLOW: bool = false;

    #[inline(always)]
    fn reach(&self, blocks: usize) -> u32 {
        self.at(Stage::Gather, blocks)[Feature::Reach as usize].max(1) as u32
    }

    #[inline(always)]
    fn may_break(&self, blocks: usize) -> bool {
        blocks * STANDARD <= BREAK_FROM * self.size()
    }

    #[inline(always)]
    fn rank<M: Mask<Shape = S>>(
        &self,
        child: &Child<S>,
        board: Bitboard<M>,
        bonds: Bonds<M>,
        saved: Option<usize>,
    ) -> i32 {
        let weights = self.at(child.stage, child.blocks.into());
        // One term at a time, which keeps few vectors in use. No column's sum nears 16 bits.
        let mut columns = M::each(0);
        macro_rules! weight {
            ($feature:ident) => {
                M::each(weights[Feature::$feature as usize])
            };
        }
        macro_rules! weigh {
            ($feature:ident, $counts:expr) => {
                columns = columns.plus($counts.times(weight!($feature)))
            };
        }

        let (lone, runs, links) = (bonds.lone(), bonds.runs(), bonds.links());
        let floor = bonds.plain & M::each(1);
        let (mut others, mut cuts) = (bonds.plain, floor & floor.right());
        weigh!(Columns, floor);
        if let Some(code) = saved {
            let saved = board.with_code(code);
            others = others.without(saved);
            cuts = cuts & (saved & bonds.with_left).vacant_columns();
            weigh!(SavedLone, (lone & saved).tally());
            weigh!(SavedRuns, (runs & saved).tally());
            weigh!(SavedLinks, (links & saved).tally());
        }
        weigh!(Runs, (runs & others).tally());
        weigh!(Links, (links & others).tally());

        // No tap now changes what is below every group in its own column and the next ones.
        let groups = others & bonds.grouped;
        let stirred = groups | groups.left() | groups.right();
        let lone = lone & others;
        weigh!(SavedCuts, cuts);
        weigh!(SavedCutsStill, cuts & stirred.vacant_columns());
        weigh!(LoneAndStill, (lone & stirred.beneath()).tally());
        weigh!(LoneOnFloor, lone & M::each(1));
        weigh!(
            LoneAndFar,
            lone.without(board.near_a_partner(others)).tally()
        );

        // Each column's distance from the right, centred to keep sums small.
        let leftness = M::each(7).minus(M::load(&S::PLACES));
        let each_lone = leftness.times(weight!(LoneToTheLeft)).plus(weight!(Lone));
        columns = columns.plus(lone.count_each_column().times(each_lone));
        let heights = others.count_each_column();
        let each_other = leftness.times(weight!(ToTheLeft));
        let each_other = each_other.plus(heights.times(weight!(Heaped)));
        columns = columns.plus(heights.times(each_other));

        let census = &child.node.census;
        let (mut squares, mut singles) = (0, 0);
        for code in 1..1 + S::COLOURS {
            let count = census.of(code) as i32;
            squares += count * count;
            singles += i32::from(count == 1);
        }
        let specials = if S::HAS_SPECIALS {
            census.of(SPECIAL)
        } else {
            0
        };
        let weight = |feature| i32::from(weights[feature as usize]);
        columns.sum()
            + child.node.score as i32 * weight(Feature::Score)
            + squares * weight(Feature::ColourSquares) / 64
            + singles * weight(Feature::LastOfColour)
            + specials as i32 * weight(Feature::Specials)
    }
}
