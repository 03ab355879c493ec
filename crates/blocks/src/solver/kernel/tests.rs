//! The kernels that this target has, held against plain arrays.

use adjoin_game::{Game, GameId, Seed, Versions};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    Blocks, Budget, Move, Setup, Solver,
    solver::{
        mask::Repeated,
        tests::{boards, goals, pursue},
    },
};

/// Every operation on two masks.
#[derive(Clone, Debug, Default, PartialEq)]
struct Operations {
    width: usize,
    operands: [[u16; 16]; 2],
    masks: Vec<Vec<u16>>,
    numbers: Vec<i32>,
}

impl Work<Small> for Operations {
    #[inline(always)]
    fn with<M: Mask<Shape = Small>>(&mut self) {
        let (a, b) = (M::load(&self.operands[0]), M::load(&self.operands[1]));
        let number = self.operands[1][0] as i16;
        let masks = [
            a & b,
            a | b,
            a ^ b,
            a.without(b),
            a.up(),
            a.down(),
            a.left(),
            a.right(),
            a.borrow(),
            a.vacant_columns(),
            a.count_each_column(),
            a.plus(b),
            a.minus(b),
            a.times(b),
            a.positive(),
            M::each(number),
            M::repeat(&Repeated::new(number)),
        ];
        for mask in masks {
            self.masks.push(mask.columns()[..self.width].to_vec());
        }
        self.numbers = vec![a.count() as i32, a.tally().sum(), a.sum()];
        if !a.is_empty() {
            self.numbers.push(a.first_column() as i32);
            self.masks.push(a.first().columns().to_vec());
        }
    }

    fn width(&self) -> usize {
        self.width
    }
}

/// With many empty columns, and single cells and full columns among the rest.
fn columns() -> impl Strategy<Value = [u16; 16]> {
    let column = prop_oneof![
        any::<u16>(),
        (0..16).prop_map(|y| 1_u16 << y),
        Just(u16::MAX)
    ];
    (prop::array::uniform16(column), any::<u16>(), 0..=16).prop_map(|(columns, kept, from)| {
        std::array::from_fn(|x| columns[x] * u16::from(kept >> x & 1 == 1 && x as i32 >= from))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_operation_is_as_on_plain_arrays(
        mut operands in [columns(), columns()], width in prop::sample::select(&[8, 16][..]),
    ) {
        operands.iter_mut().for_each(|columns| columns[width..].fill(0));
        let mut fast = Operations { width, operands, ..Default::default() };
        let (mut halves, mut plain) = (fast.clone(), fast.clone());
        without_avx2(&mut halves);
        Small::fastest(&mut fast);
        plain.with::<Plain<u16, 16>>();
        prop_assert_eq!(&fast, &plain);
        prop_assert_eq!(&halves, &plain);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_search_finds_the_same_line_as_on_plain_arrays(board in boards(15), goal in goals()) {
        let solver = Solver::new(Budget::Nodes(3_000));
        let halves = Solver { run: |pass| without_avx2(pass), ..solver };
        let plain = pursue(solver.portable(), &board, goal);
        prop_assert_eq!(&pursue(solver, &board, goal), &plain);
        prop_assert_eq!(&pursue(halves, &board, goal), &plain);
    }
}

/// These are the first release's, which players have stored and shared.
#[test]
fn puzzles_keep_their_attempt_and_par() {
    for (size, colours, attempt, par) in [(5, 5, 1, 1011), (10, 4, 0, 2042), (15, 5, 12, 3161)] {
        let opening = Blocks::deal(GameId(0), Setup::Puzzle { size, colours }, Seed(0));
        let dealt = opening.unwrap().board;
        assert_eq!((dealt.attempt, dealt.par), (attempt, Some(par)));
    }
}

#[test]
fn levels_keep_their_hints() {
    let opening = Blocks::deal(GameId(0), Setup::Levels, Seed(0)).unwrap();
    let mut game = Blocks::start(&opening, &Versions::LATEST).unwrap();
    for (length, first) in [(13, (2, 2)), (11, (6, 6)), (18, (0, 9))] {
        let Ok(Move::Hint(line)) = game.hint().finish() else {
            panic!("no hint");
        };
        assert_eq!((line.len(), (line[0].x, line[0].y)), (length, first));
        for cell in line {
            game.play(&Move::Tap(cell)).unwrap();
        }
        game.play(&game.next_level().unwrap()).unwrap();
    }
}
