//! The score of the search of positions, beside the game's solver, in the same CPU time.
//!
//! `cargo bench -p adjoin-blocks --bench positions -- [FILE]`
//!
//! The file is the standard 20 positions. With none, it makes random ones that nothing was tuned on.

use std::{
    env,
    error::Error,
    fs,
    num::NonZeroUsize,
    sync::Mutex,
    time::{Duration, Instant},
};

use adjoin_blocks::{Board, Budget, Solver, read_positions};
use adjoin_game::{Rng, Seed};
use cpu_time::ThreadTime;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    println!("| Positions | Total | The game's solver |\n|---|---|---|");
    if let Some(file) = env::args().skip(1).find(|arg| !arg.starts_with("--")) {
        let text = fs::read_to_string(file)?;
        for millis in [100, 1_000] {
            compare("Standard 20", &text, millis)?;
        }
        return [3, 30].into_iter().try_for_each(|time| share(&text, time));
    }
    for millis in [100, 1_000] {
        compare("Fresh 15×15", &random(20, 15, 5), millis)?;
    }
    for colours in [5, 10] {
        let positions = read_positions(&random(4, 25, colours))?;
        for millis in [100, 1_000] {
            let mut total = 0;
            for position in &positions {
                total += within(millis, |budget| position.solve(budget, NonZeroUsize::MIN))?.score;
            }
            println!("| Fresh 25×25 in {colours} colours, {millis} ms each | {total} |");
        }
    }
    Ok(())
}

/// Two threads, by the wall's clock.
fn share(text: &str, seconds: u32) -> Outcome {
    let mut total = 0;
    for position in read_positions(text)? {
        let started = Instant::now();
        let passed = || started.elapsed().as_secs_f64() / f64::from(seconds);
        let line = position.solve(Budget::Clock(&passed), 2.try_into()?)?;
        total += position.score(&line.taps)?;
    }
    println!("| Standard 20, two threads, {seconds} s each | {total} |");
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
    println!("| {name}, {millis} ms each | {total} | {baseline} |");
    Ok(())
}

/// Gives a search on this thread so much CPU time.
fn within<T>(millis: u64, search: impl FnOnce(Budget) -> T) -> T {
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
