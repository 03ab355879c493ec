//! The solver's strength and speed on random boards, and the time to deal and to hint, in CPU time.
//!
//! `cargo bench -p adjoin-blocks`

use std::{error::Error, hint::black_box, time::Duration};

use adjoin_blocks::{Blocks, Board, Budget, Move, Setup, Solver, read_positions};
use adjoin_game::{Game, GameId, Rng, Seed, Versions};
use cpu_time::ThreadTime;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    searching()?;
    run("a level", Setup::Levels, 20)?;
    run("a level of Endless", Setup::Endless, 40)?;
    puzzles()
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = ThreadTime::now();
    let result = black_box(work());
    times.push(started.elapsed());
    result
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{what}: median {median:.1?}, worst {worst:.1?} of {}",
        times.len()
    );
}

fn random_positions() -> Result<Vec<Board>, Box<dyn Error>> {
    let mut rng = Rng::new(Seed(1), [0; 3]);
    let mut row = |_| String::from_iter((0..15).map(|_| rng.below(5).to_string())) + "\n";
    let text = String::from_iter((0..20).map(|_| String::from_iter((0..15).map(&mut row)) + "\n"));
    Ok(read_positions(&text)?)
}

fn searching() -> Outcome {
    let boards = random_positions()?;
    let solver = |nodes| Solver::new(Budget::Nodes(nodes));
    for (name, solver) in [
        ("greedy baseline", solver(0)),
        ("100,000 nodes", solver(100_000)),
        ("1,000,000 nodes", solver(1_000_000)),
        ("1,000,000 nodes, portable", solver(1_000_000).portable()),
    ] {
        let mut times = Vec::new();
        let scores = boards
            .iter()
            .map(|board| timed(&mut times, || solver.solve(board)).score);
        let total: u32 = scores.sum();
        report(&format!("15×15, {name}, total {total}"), times);
    }
    Ok(())
}

fn run(name: &str, setup: Setup, levels: u32) -> Outcome {
    let (mut deals, mut hints) = (Vec::new(), Vec::new());
    for seed in 0..5 {
        let opening = timed(&mut deals, || Blocks::deal(GameId(0), setup, Seed(seed)))?;
        let mut game = Blocks::start(&opening, &Versions::LATEST)?;
        for _ in 1..levels {
            if let Move::Hint(line) = timed(&mut hints, || game.hint().finish())? {
                for cell in line {
                    game.play(&Move::Tap(cell))?;
                }
            }
            game.play(&timed(&mut deals, || game.next_level())?)?;
        }
    }
    report(&format!("deal {name}"), deals);
    report(&format!("hint on {name}"), hints);
    Ok(())
}

fn puzzles() -> Outcome {
    for size in [5, 10, 15] {
        let (mut deals, mut hints) = (Vec::new(), Vec::new());
        for seed in 0..20 {
            let setup = Setup::Puzzle { size, colours: 5 };
            let opening = timed(&mut deals, || Blocks::deal(GameId(0), setup, Seed(seed)))?;
            let game = Blocks::start(&opening, &Versions::LATEST)?;
            timed(&mut hints, || game.hint().finish())?;
        }
        report(&format!("deal a {size}×{size} puzzle"), deals);
        report(&format!("hint on a {size}×{size} puzzle"), hints);
    }
    Ok(())
}
