//! Tunes the weights on random boards, and rewrites their file:
//!
//! `BOARDS=10000 cargo test -p adjoin-blocks --lib tune_puzzle -- --ignored --nocapture`
//!
//! The method is simultaneous perturbation: play one board with every weight nudged at random, then
//! with the opposite nudges, and move towards whichever scored more.

use adjoin_game::{Rng, Seed};

use super::{
    Budget, Goal, Solver,
    beam::{Pass, Plan},
    bitboard::SPECIAL,
    budget::Meter,
    node::Root,
    weights::{FEATURES, Feature::*, Knots, Table, tuned},
};
use crate::{Board, deal, level::Level, scoring::Scoring};

/// How far each feature's weights are nudged, in the order of `Feature`.
const NUDGES: [f64; FEATURES] = [
    0.0, 25.0, 3.0, 20.0, 20.0, 25.0, 20.0, 20.0, 10.0, 2.5, 50.0, 30.0, 25.0, 25.0, 60.0, 120.0,
    25.0, 200.0, 60.0, 4.0,
];

pub(super) fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// One pass's score, with most of the bonus traded for a fine on blocks left, which is less noisy.
fn play(board: &Board, goal: Goal, knots: &Knots, width: usize, gather: bool) -> f64 {
    let budget = Budget::Nodes(u64::MAX);
    let (mut meter, weights) = (
        Meter::new(budget),
        &Table::new(knots, board.count() as usize),
    );
    let root = Root::of(board);
    let saved = (1..SPECIAL)
        .max_by_key(|&code| root.node.census[code])
        .filter(|_| gather);
    let mut pass = Pass::new(
        root,
        goal,
        Plan {
            saved,
            width,
            judge: weights,
            fine: 50,
        },
        &mut meter,
    );
    while !pass.is_done {
        Solver::new(budget).run(&mut pass);
    }
    let line = pass.best_line().unwrap();
    f64::from(line.score)
        - if line.left == 0 {
            600.0
        } else {
            50.0 * f64::from(line.left)
        }
}

fn tune(name: &str, scoring: Scoring, width: u64, deal: impl Fn(Seed) -> (Board, u32, bool)) {
    let (width, boards) = (setting("WIDTH", width) as usize, setting("BOARDS", 10_000));
    let rate = setting("RATE", 10) as f64 / 1e6;
    let mut weights = tuned(scoring).map(|row| row.map(f64::from));
    let mut rng = Rng::new(Seed(setting("SEED", 0)), [0; 3]);
    let mut scores = Vec::new();
    for _ in 0..boards {
        let (board, may_leave, gather) = deal(Seed(rng.next_u64()));
        let mut nudges = NUDGES.map(|nudge| [(); 5].map(|()| nudge * [-1.0, 1.0][rng.index(2)]));
        // Finishing saves no colour, and a puzzle has no specials.
        for feature in (SavedLone as usize..=SavedCutsStill as usize).chain([Reach as usize]) {
            nudges[feature][3..].fill(0.0);
        }
        if scoring == Scoring::Puzzle {
            nudges[Specials as usize].fill(0.0);
        }
        let moved = |by: f64| -> [[f64; 5]; FEATURES] {
            std::array::from_fn(|f| std::array::from_fn(|k| weights[f][k] + by * nudges[f][k]))
        };
        let goal = Goal { scoring, may_leave };
        let [with, against] =
            [1.0, -1.0].map(|by| play(&board, goal, &rounded(moved(by)), width, gather));
        weights = moved(rate * (with - against));
        scores.extend([with, against]);
    }
    for part in scores.chunks(scores.len().div_ceil(4)) {
        println!(
            "mean of {}: {:.0}",
            part.len(),
            part.iter().sum::<f64>() / part.len() as f64
        );
    }
    save(name, &rounded(weights));
}

fn rounded(weights: [[f64; 5]; FEATURES]) -> Knots {
    weights.map(|row| row.map(|weight| weight.round() as i16))
}

/// Replaces the numbers in the file, and keeps the rows' names.
fn save(name: &str, knots: &Knots) {
    let path = format!("{}/src/solver/{name}.weights", env!("CARGO_MANIFEST_DIR"));
    let old = std::fs::read_to_string(&path).unwrap();
    let names = old.lines().filter_map(|line| line.split_once("// "));
    let rows = knots
        .iter()
        .zip(names)
        .map(|(row, (_, name))| format!("    {row:5?}, // {name}\n"));
    std::fs::write(path, format!("[\n{}]\n", String::from_iter(rows))).unwrap();
}

#[test]
#[ignore = "rewrites the weights"]
fn tune_puzzle() {
    tune("puzzle", Scoring::Puzzle, 16, |seed| {
        (deal::puzzle_board(seed, 15, 5, 0), u32::MAX, true)
    });
}

#[test]
#[ignore = "rewrites the weights"]
fn tune_levels() {
    tune("levels", Scoring::Levels, 10, |seed| {
        let level = Level(3 + seed.0 as u32 % 8);
        (
            deal::level_board(seed, level, 0),
            level.may_leave(),
            seed.0 >> 32 & 1 == 0,
        )
    });
}
