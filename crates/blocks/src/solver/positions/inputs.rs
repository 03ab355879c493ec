//! What the network is told of a board.
//!
//! A good line clears the other colours from the left, breaks the *first* colour in one group, and
//! then wants a large group of the *second* with nothing left over. So some inputs describe the
//! board as it will be *later*, with the first colour gone.

use crate::solver::{
    bitboard::{Bitboard, Bonds, flood},
    mask::Mask,
    node::Node,
    shape::{Census, Shape},
};

pub(super) const LOCAL: usize = 35;
pub(super) const OVERALL: usize = 12;

pub(super) struct Inputs<M> {
    /// Small counts, for each column.
    pub local: [M; LOCAL],
    /// Scaled so that their weights fit in 16 bits.
    pub overall: [i32; OVERALL],
}

/// The first colour is the saved one, or with none the commonest.
#[inline(always)]
pub(super) fn inputs<M: Mask>(
    node: &Node<M::Shape>,
    board: Bitboard<M>,
    bonds: Bonds<M>,
    saved: Option<usize>,
    is_late: bool,
) -> Inputs<M> {
    let census = &node.census;
    let first_code = saved.unwrap_or_else(|| commonest::<M::Shape>(census, 0));
    let second_code = commonest::<M::Shape>(census, first_code);
    let (first, second) = (board.with_code(first_code), board.with_code(second_code));
    let others = bonds.plain.without(first);
    let (lone, runs, links) = (bonds.lone(), bonds.runs(), bonds.links());

    let later = board.destroy(first);
    let (later_bonds, later_second) = (later.bonds(), later.with_code(second_code));
    let mut stranded = M::each(0);
    let (mut squares, mut colours, mut scarce) = (0, 0, 0_u32);
    for code in 1..1 + M::Shape::COLOURS {
        let count = census.of(code) as i32;
        if count == 0 || code == first_code {
            continue;
        }
        squares += count * count;
        colours += 1;
        // Four bits count the colours with one block, the next with two, and so on.
        scarce += 1 << (4 * count.min(4));
        // No other block of the colour is in this column or the next ones.
        let colour = later.with_code(code);
        let company = (colour & colour.borrow()) | colour.left() | colour.right();
        stranded = stranded | (colour & company.vacant_columns());
    }

    let groups = others & bonds.grouped;
    let still = (groups | groups.left() | groups.right()).beneath();
    let floor = bonds.plain & M::each(1);
    // How far each column is past the first with a group to clear.
    let places = M::load(&M::Shape::PLACES);
    let front = if groups.is_empty() {
        0
    } else {
        groups.first_column()
    };
    let past = places.minus(M::each(front as i16));
    let behind = past.positive().minus(past);

    let columns = floor.sum() as usize;
    let to_right = M::each(columns as i16).minus(places).positive();
    let to_edge = places.minus(places.minus(to_right).positive());

    // Late on, it matters exactly how much of the first colour is in its main group.
    let mut main = M::each(0);
    if is_late {
        let middle = first & bonds.with_left & M::load(M::Shape::onwards(columns / 2));
        if !middle.is_empty() {
            main = flood(middle.first(), first);
        }
    }

    let (each_other, each_first) = (others.count_each_column(), first.count_each_column());
    let each_lone = (lone & others).count_each_column();
    let beside_first = first.right();
    let local = [
        each_other,
        each_other.left(),
        each_other.right(),
        each_lone,
        (lone & others)
            .without(board.near_a_partner(others))
            .count_each_column(),
        (lone & others & still).count_each_column(),
        (others & still).count_each_column(),
        (others & first.beneath()).count_each_column(),
        (runs & others).count_each_column(),
        (links & others).count_each_column(),
        each_first,
        each_first.right(),
        (lone & first).count_each_column(),
        (runs & first).count_each_column(),
        (links & first).count_each_column(),
        (first & (beside_first.up() | beside_first.down())).count_each_column(),
        (first & bonds.with_left).vacant_columns() & floor & floor.right(),
        second.count_each_column(),
        (lone & second).count_each_column(),
        (runs & second).count_each_column(),
        (links & second).count_each_column(),
        later_bonds.lone().count_each_column(),
        later_bonds
            .lone()
            .without(later.near_a_partner(later_bonds.plain))
            .count_each_column(),
        later_bonds.runs().count_each_column(),
        later_bonds.links().count_each_column(),
        (later_bonds.runs() & later_second).count_each_column(),
        (later_bonds.links() & later_second).count_each_column(),
        stranded.count_each_column(),
        floor,
        M::each(3).minus(behind).positive().times(floor),
        M::each(6).minus(past.positive()).positive().times(floor),
        M::each(colours.min(5) as i16).times(floor),
        to_edge,
        first.without(main).count_each_column(),
        M::each((census.of(first_code) as usize * 4 / columns.max(1)) as i16).times(floor),
    ];
    let leftness = M::each(7).minus(places);
    let overall = [
        main.count().pow(2) as i32,
        16 * each_other.times(leftness).sum(),
        16 * each_lone.times(leftness).sum(),
        4 * each_other.times(each_other).sum(),
        census.of(first_code).pow(2) as i32,
        64 * census.of(second_code) as i32,
        squares,
        64 * colours,
        64 * (scarce >> 4 & 15) as i32,
        64 * (scarce >> 8 & 15) as i32,
        64 * (scarce >> 12 & 15) as i32,
        // A constant.
        1024,
    ];
    Inputs { local, overall }
}

#[inline(always)]
fn commonest<S: Shape>(census: &S::Census, except: usize) -> usize {
    let mut most = 0;
    for code in 1..1 + S::COLOURS {
        let key = census.of(code) << 4 | code as u32;
        most = most.max(if code == except { 0 } else { key });
    }
    most as usize % 16
}
