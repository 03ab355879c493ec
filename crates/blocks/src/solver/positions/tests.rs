//! The search of positions, held against their plain rules, and those against the game's.

use std::sync::atomic::{AtomicU32, Ordering};

use adjoin_game::{Rng, Seed};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    job::root,
    network::{Network, TRAINED},
    *,
};
use crate::{
    Board, Cell, Kind,
    scoring::Scoring,
    solver::{
        Goal, Solver,
        beam::{Judge, Pass, Plan},
        budget::Meter,
        kernel::{Kernels, Plain, apart},
        shape::{Large, Shape, Small},
        weights::{Table, tuned},
    },
};

/// Ragged columns, up to `side` square.
fn columns(side: usize, colours: u8) -> impl Strategy<Value = Vec<Vec<u8>>> {
    (1..=colours, 1..=side).prop_flat_map(move |(colours, height)| {
        let column = prop::collection::vec(0..colours, height.div_ceil(2)..=height);
        prop::collection::vec(column, 1..=side)
    })
}

fn board(columns: &[Vec<u8>]) -> Board {
    let kinds = |column: &Vec<u8>| column.iter().copied().map(Kind::Plain).collect();
    Board::new(15, 15, columns.iter().map(kinds).collect())
}

fn random(seed: u64, side: usize, colours: u32) -> Vec<Vec<u8>> {
    let mut rng = Rng::new(Seed(seed), [0; 3]);
    let column = |_| (0..side).map(|_| rng.below(colours) as u8).collect();
    (0..side).map(column).collect()
}

fn solve(position: &Position, budget: Budget, threads: usize) -> Line {
    position.solve(budget, threads.try_into().unwrap()).unwrap()
}

fn assert_ends_as_claimed(position: &Position, line: &Line) {
    let (score, end) = position.play_out(&line.taps).unwrap();
    let played = (score, end.count() as u32, end.has_move());
    assert_eq!(played, (line.score, line.left, false));
}

/// The line of one narrow pass.
fn pass<S: Shape, J: Judge<S>>(
    position: &Position,
    judge: &J,
    run: fn(&mut Pass<S, J>),
) -> Option<Line> {
    let plan = Plan {
        saved: Some(1),
        width: 2,
        judge,
        fine: 0,
    };
    let mut meter = Meter::new(Budget::Nodes(u64::MAX));
    let mut pass = Pass::new(root(position), Goal::PUZZLE, plan, &mut meter);
    while !pass.is_done {
        run(&mut pass);
    }
    pass.best_line()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_position_plays_as_the_games_board_does(
        columns in columns(15, 6), taps in prop::collection::vec((0..6_u8, 0..6_u8), 100),
    ) {
        let (mut board, mut position) = (board(&columns), Position::new(columns));
        for cell in taps.into_iter().map(|(x, y)| [Cell { x, y }]) {
            match (Scoring::Puzzle.play_out(&board, &cell), position.play_out(&cell)) {
                (Ok(game), Ok(plain)) => {
                    prop_assert_eq!(game.0, plain.0);
                    (board, position) = (game.1, plain.1);
                }
                (game, plain) => prop_assert_eq!(game.err(), plain.err()),
            }
            let kinds = board.blocks().map(|(cell, block)| (cell, block.kind));
            let colours = position.blocks().map(|(cell, colour)| (cell, Kind::Plain(colour)));
            prop_assert!(kinds.eq(colours));
        }
    }

    #[test]
    fn a_line_plays_to_the_end_for_the_score_it_claims(
        columns in columns(25, 10), nodes in 0..8_000_u64, threads in 1..3_usize,
    ) {
        let position = Position::new(columns);
        assert_ends_as_claimed(&position, &solve(&position, Budget::Nodes(nodes), threads));
    }

    #[test]
    fn a_small_position_gets_its_best_line(columns in columns(5, 6)) {
        let proved = Solver::new(Budget::Nodes(u64::MAX)).solve(&board(&columns));
        let line = solve(&Position::new(columns), Budget::Nodes(u64::MAX), 2);
        prop_assert_eq!(line.score, proved.score);
    }

    #[test]
    fn the_kernel_ranks_as_plain_arrays_do(columns in columns(15, 6)) {
        let position = Position::new(columns);
        let judge = &Network::new(&TRAINED);
        let fast = pass(&position, judge, |pass| Small::fastest(pass));
        prop_assert_eq!(fast, pass(&position, judge, |pass| apart::<Plain<u16, 16>>(pass)));
    }
}

#[test]
fn the_kernel_for_large_positions_ranks_as_plain_arrays_do() {
    let position = Position::new(random(1, 25, 10));
    let judge = &Table::new(&tuned(Scoring::Puzzle), 625);
    let fast = pass(&position, judge, |pass| Large::fastest(pass));
    assert_ends_as_claimed(&position, fast.as_ref().unwrap());
    assert_eq!(
        fast,
        pass(&position, judge, |pass| apart::<Plain<u32, 32>>(pass))
    );
}

#[test]
fn the_largest_group_scores_in_full() {
    let position = Position::new(vec![vec![9; 25]; 25]);
    assert_eq!(
        solve(&position, Budget::Nodes(0), 1).score,
        623 * 623 + 1_000
    );
}

#[test]
fn threads_give_the_same_line_for_the_same_nodes() {
    let position = Position::new(random(2, 12, 5));
    let line = solve(&position, Budget::Nodes(200_000), 3);
    assert_ends_as_claimed(&position, &line);
    assert_eq!(line, solve(&position, Budget::Nodes(200_000), 3));
}

#[test]
fn a_clock_ends_the_search_with_a_whole_line() {
    let position = Position::new(random(3, 15, 5));
    for (threads, readings) in [(1, 1), (4, 1), (1, 3_000), (4, 3_000)] {
        let read = AtomicU32::new(1);
        let passed = || f64::from(read.fetch_add(1, Ordering::Relaxed)) / f64::from(readings);
        assert_ends_as_claimed(
            &position,
            &solve(&position, Budget::Clock(&passed), threads),
        );
    }
}

#[test]
fn more_nodes_find_better_lines_and_beat_the_games_solver() {
    let boards = Vec::from_iter((0..8).map(|seed| random(seed, 15, 5)));
    let total = |nodes, threads| -> u32 {
        let positions = boards.iter().cloned().map(Position::new);
        let lines = positions.map(|position| solve(&position, Budget::Nodes(nodes), threads));
        lines.map(|line| line.score).sum()
    };
    let solver = Solver::new(Budget::Nodes(200_000));
    let game: u32 = boards
        .iter()
        .map(|columns| solver.solve(&board(columns)).score)
        .sum();
    let (quick, longer) = (total(20_000, 1), total(200_000, 2));
    assert!(longer > quick.max(game), "{quick}, {longer} and {game}");
}
