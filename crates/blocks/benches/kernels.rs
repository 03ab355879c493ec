//! The nodes a second of this target's kernel, beside plain arrays, in CPU time.
//!
//! `cargo bench -p adjoin-blocks --bench kernels`
//!
//! Given `kernel` or `plain`, it only makes one short search, for counting its instructions.

use std::error::Error;
#[cfg(not(unix))]
use std::time::Instant as Time;

use adjoin_blocks::{Board, Budget, Solver};
use adjoin_game::{Rng, Seed};
#[cfg(unix)]
use cpu_time::ThreadTime as Time;

const NODES: u64 = 300_000;
const BOARDS: u64 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let solvers = |nodes| {
        let solver = Solver::new(Budget::Nodes(nodes));
        [("kernel", solver), ("plain", solver.portable())]
    };
    let is_asked = |(name, _): &(&str, _)| std::env::args().any(|arg| arg == *name);
    if let Some((_, solver)) = solvers(30_000).into_iter().find(is_asked) {
        println!("{}", solver.solve(&board(0, 15, 15)?).score);
        return Ok(());
    }
    let mut rates = Vec::new();
    for (width, height) in [(15, 15), (7, 12)] {
        let mut totals = Vec::new();
        for (_, solver) in solvers(NODES) {
            // A browser compiles in earnest only what has been running.
            solver.solve(&board(BOARDS, width, height)?);
            let (started, mut total) = (Time::now(), 0);
            for seed in 0..BOARDS {
                total += solver.solve(&board(seed, width, height)?).score;
            }
            let millions = (NODES * BOARDS) as f64 / 1e6 / started.elapsed().as_secs_f64();
            rates.push(format!("{millions:.2}"));
            totals.push(total);
        }
        if totals[0] != totals[1] {
            return Err("the kernel's answers differ".into());
        }
    }
    println!(
        "| Millions of nodes a second | 15×15 | Plain | 7×12 | Plain |\n|---|---|---|---|---|"
    );
    println!("| {} | {} |", std::env::consts::ARCH, rates.join(" | "));
    Ok(())
}

fn board(seed: u64, width: usize, height: usize) -> Result<Board, Box<dyn Error>> {
    let mut rng = Rng::new(Seed(seed), [0; 3]);
    let row = |_| String::from_iter((0..width).map(|_| rng.below(5).to_string()));
    Ok(Vec::from_iter((0..height).map(row)).try_into()?)
}
