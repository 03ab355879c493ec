//! The fast board and the search, held against the plain board.

use adjoin_game::{Rng, Seed};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    beam::Plan,
    bitboard::{Bitboard, first_cell},
    budget::Meter,
    node::Root,
    taps::each_tap,
    weights::{Table, varied},
    *,
};
use crate::{Kind, deal, scoring::CLEAR_BONUS};

/// Ragged boards up to `side` square, some with specials.
pub(super) fn boards(side: usize) -> impl Strategy<Value = Board> {
    let columns = (1..=6_u8).prop_flat_map(move |colours| {
        let column = prop::collection::vec((0..colours).prop_map(Kind::Plain), 1..=side);
        prop::collection::vec(column, 1..=side)
    });
    let place = || prop::option::of((0..side, 0..side));
    (columns, place(), place(), 0..6_u8).prop_map(move |(mut columns, bomb, eliminator, colour)| {
        for (place, kind) in [(bomb, Kind::Bomb), (eliminator, Kind::Eliminator(colour))] {
            if let Some((x, y)) = place {
                let x = x % columns.len();
                let y = y % columns[x].len();
                columns[x][y] = kind;
            }
        }
        Board::new(side as u8, side as u8, columns)
    })
}

pub(super) fn goals() -> impl Strategy<Value = Goal> {
    let scoring = prop::sample::select(&[Scoring::Levels, Scoring::Puzzle][..]);
    (scoring, 0..12_u32).prop_map(|(scoring, may_leave)| Goal { scoring, may_leave })
}

/// One cell of each group and special.
fn plain_taps(board: &Board) -> Vec<Cell> {
    let is_first = |&(cell, block): &(Cell, crate::board::Block)| {
        block.kind.is_special() || board.reach(cell).into_iter().min() == Some(cell)
    };
    board
        .blocks()
        .filter(is_first)
        .map(|(cell, _)| cell)
        .collect()
}

fn best_of_every_line(board: &Board, goal: Goal) -> (bool, u32) {
    let after = plain_taps(board).into_iter().map(|cell| {
        let (points, next) = goal.scoring.play_out(board, &[cell]).unwrap();
        let (passes, score) = best_of_every_line(&next, goal);
        (passes, points + score)
    });
    after.max().unwrap_or((goal.is_met(board.count()), 0))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn the_fast_board_has_the_same_taps_and_settles_the_same(board in boards(15), goal in goals()) {
        let Root { node, specials, .. } = Root::of(&board);
        let fast = Bitboard::<Plain<u16, 16>>::load(&node.planes);
        let mut tapped = Vec::new();
        each_tap(&node, fast.tappable(), &specials, goal.scoring, |tap| {
            let cell = first_cell(tap.cell);
            let (points, plain) = goal.scoring.play_out(&board, &[cell]).unwrap();
            let bonus = if plain.count() == 0 { CLEAR_BONUS } else { 0 };
            let after = Root::of(&plain).node;
            assert_eq!((fast.destroy(tap.destroyed).planes(), tap.census), (after.planes, after.census));
            assert_eq!(tap.points + bonus, points);
            tapped.push(cell);
        });
        tapped.sort();
        prop_assert_eq!(tapped, plain_taps(&board));
    }

    #[test]
    fn a_line_plays_to_the_end_for_the_score_it_claims(
        board in boards(15), goal in goals(), nodes in 0..20_000_u64,
    ) {
        let line = pursue(Solver::new(Budget::Nodes(nodes)), &board, goal);
        let (score, end) = goal.scoring.play_out(&board, &line.taps).unwrap();
        prop_assert_eq!((score, end.count(), end.has_move()), (line.score, line.left, false));
    }

    #[test]
    fn a_small_board_gets_its_best_line(board in boards(4), goal in goals()) {
        let line = pursue(Solver::new(Budget::Nodes(u64::MAX)), &board, goal);
        prop_assert_eq!((goal.is_met(line.left), line.score), best_of_every_line(&board, goal));
    }
}

pub(super) fn pursue(solver: Solver, board: &Board, goal: Goal) -> Line {
    Steps::of(solver.pursue(board, goal)).finish()
}

#[test]
fn even_one_wide_pass_is_taken_in_steps() {
    let board = deal::puzzle_board(Seed(1), 10, 4, 0);
    let (weights, mut meter) = (
        varied(Scoring::Puzzle, false, &mut Rng::new(Seed(0), [0; 3])),
        Meter::new(Budget::Nodes(u64::MAX)),
    );
    let plan = Plan {
        saved: None,
        width: 200,
        judge: &Table::new(&weights, 100),
        fine: 0,
    };
    let goal = Goal {
        scoring: Scoring::Puzzle,
        may_leave: 0,
    };
    let mut pass = Pass::new(Root::of(&board), goal, plan, &mut meter);
    let solver = Solver::new(Budget::Nodes(u64::MAX));
    solver.run(&mut pass);
    assert!(!pass.is_done);
    while !pass.is_done {
        solver.run(&mut pass);
    }
    let line = pass.best_line().unwrap();
    assert_eq!(
        Scoring::Puzzle.play_out(&board, &line.taps).unwrap().0,
        line.score
    );
}

#[test]
fn more_nodes_find_better_lines() {
    let total = |nodes| -> u32 {
        let solver = Solver::new(Budget::Nodes(nodes));
        (0..8)
            .map(|seed| {
                solver
                    .solve(&deal::puzzle_board(Seed(seed), 15, 5, 0))
                    .score
            })
            .sum()
    };
    let (quick, longer) = (total(0), total(300_000));
    assert!(
        longer > quick * 3 / 2 && longer > 8 * 2_200,
        "{quick} and {longer}"
    );
}
