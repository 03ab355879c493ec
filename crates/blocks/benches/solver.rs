//! The time to deal and to hint, in CPU time.
//!
//! `cargo bench -p adjoin-blocks --bench solver`

use std::{error::Error, hint::black_box, time::Duration};

use adjoin_blocks::{Blocks, Move, Setup};
use adjoin_game::{Game, GameId, Seed, Versions};
use cpu_time::ThreadTime;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    println!("| Task | Runs | Median | Worst |\n|---|---|---|---|");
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
    let [median, worst] = [median, worst].map(|time| time.as_secs_f64() * 1e3);
    println!(
        "| {what} | {} | {median:.0} ms | {worst:.0} ms |",
        times.len()
    );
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
    report(&format!("Deal {name}"), deals);
    report(&format!("Hint on {name}"), hints);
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
        report(&format!("Deal a {size}×{size} puzzle"), deals);
        report(&format!("Hint on a {size}×{size} puzzle"), hints);
    }
    Ok(())
}
