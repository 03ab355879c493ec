//! The score of the search of positions, beside the game's solver, in the same CPU time.
//!
//! `cargo bench -p adjoin-blocks --bench positions -- [FILE]`
//!
//! With no file of positions, it makes random ones that nothing was tuned on.

use std::{env, error::Error, fs, num::NonZeroUsize, sync::Mutex, time::Duration};

use adjoin_blocks::{Board, Budget, Solver, read_positions};
use adjoin_game::{Rng, Seed};
use cpu_time::ThreadTime;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    if let Some(file) = env::args().skip(1).find(|arg| !arg.starts_with("--")) {
        return compare(&file, &fs::read_to_string(&file)?, 1_000);
    }
    for millis in [30, 300] {
        compare("20 of 15×15 in 5 colours", &random(20, 15, 5), millis)?;
    }
    for colours in [5, 10] {
        let positions = read_positions(&random(4, 25, colours))?;
        for millis in [0, 100, 1_000] {
            let mut total = 0;
            for position in &positions {
                total += within(millis, |budget| position.solve(budget, NonZeroUsize::MIN))?.score;
            }
            println!("4 of 25×25 in {colours} colours, {millis} ms each: {total}");
        }
    }
    Ok(())
}

fn random(count: usize, side: usize, colours: u32) -> String {
    let mut rng = Rng::new(Seed(1), [0; 3]);
    let mut row = |_| String::from_iter((0..side).map(|_| rng.below(colours).to_string())) + "\n";
    String::from_iter((0..count).map(|_| String::from_iter((0..side).map(&mut row)) + "\n"))
}

fn compare(name: &str, text: &str, millis: u64) -> Outcome {
    let lines = Vec::from_iter(text.lines().map(|line| line.trim().to_owned()));
    let runs = lines
        .split(String::is_empty)
        .filter(|rows| !rows.is_empty());
    let (mut baseline, mut total) = (0, 0);
    for (rows, position) in runs.zip(read_positions(text)?) {
        let board = Board::try_from(rows.to_vec())?;
        baseline += within(millis, |budget| Solver::new(budget).solve(&board)).score;
        let line = within(millis, |budget| position.solve(budget, NonZeroUsize::MIN))?;
        total += position.score(&line.taps)?;
    }
    println!("{name}, {millis} ms each: {total}, and the game's solver {baseline}");
    Ok(())
}

/// Gives a search on this thread so much CPU time.
fn within<T>(millis: u64, search: impl FnOnce(Budget) -> T) -> T {
    if millis == 0 {
        return search(Budget::Nodes(0));
    }
    let now = || ThreadTime::now().as_duration();
    let (started, allowed) = (now(), Duration::from_millis(millis));
    // This clock is slow to read, unlike the wall's, so most readings repeat the last.
    let last = Mutex::new((0_u32, 0.0));
    search(Budget::Clock(&|| {
        let Ok(mut last) = last.lock() else {
            return 1.0;
        };
        if last.0 % 16 == 0 {
            last.1 = (now() - started).div_duration_f64(allowed);
        }
        last.0 += 1;
        last.1
    }))
}
