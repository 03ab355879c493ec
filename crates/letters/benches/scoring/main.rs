//! Times the scorer, beside a baseline in C if given one. See docs/performance/words.md.
//!
//!     cargo bench -p adjoin-letters --bench scoring -- DATA_FOLDER [BASELINE.c] [--wasm] [--neon]

mod alone;
mod programs;

use std::{env, error::Error, fs, path::Path};

use adjoin_letters::WordList;
use programs::Program;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SETS: [&str; 3] = ["dice-4x4", "dice-5x5", "rich-4x4"];
/// The contestants take turns, and each keeps its best, which is the least disturbed.
const ROUNDS: usize = 9;
/// How many of each set's boards the emulator's instructions are counted over.
const TRACED_BOARDS: usize = 100;

fn main() -> Outcome<()> {
    let args = env::args().skip(1).filter(|arg| arg != "--bench");
    let (flags, operands): (Vec<_>, Vec<_>) = args.partition(|arg| arg.starts_with("--"));
    let known = |flag: &&String| ["--alone", "--wasm", "--neon"].contains(&flag.as_str());
    if let Some(flag) = flags.iter().find(|flag| !known(flag)) {
        return Err(format!("{flag} is neither --wasm nor --neon").into());
    }
    let has = |name| flags.iter().any(|flag| flag == name);
    if has("--alone") {
        return alone::run(&operands);
    }

    // Cargo runs a benchmark in its crate's folder, but people name paths from the workspace.
    let mut paths = operands.iter().map(|path| programs::workspace().join(path));
    let Some(folder) = paths.next() else {
        eprintln!("scoring: skipped, since it takes DATA_FOLDER [BASELINE.c] [--wasm] [--neon]");
        return Ok(());
    };
    let baseline = paths.next().map(|source| Program::from_c(&source));
    let wasm = has("--wasm").then(Program::for_wasm).transpose()?;
    let arm = has("--neon").then(Program::for_arm).transpose()?;
    print_rates(&folder, baseline.transpose()?, wasm)?;
    arm.map_or(Ok(()), |arm| print_instructions(&folder, &arm))
}

fn print_rates(folder: &Path, baseline: Option<Program>, wasm: Option<Program>) -> Outcome<()> {
    let list_file = folder.join("enable2k.txt");
    let list = WordList::new(read(&list_file)?.lines())?;

    let mut titles = vec!["this processor", "portable"];
    titles.extend(wasm.iter().map(|_| "WebAssembly"));
    titles.extend(baseline.iter().map(|_| "baseline"));
    print_heading("Boards a second", &titles);
    for name in SETS {
        let file = folder.join(format!("{name}.tsv"));
        let answers = read(&file)?;
        let mut best = vec![0.0_f64; titles.len()];
        for _ in 0..ROUNDS {
            let mut rates = vec![
                alone::rate(alone::scorer(&list), &answers)?,
                alone::rate(alone::scorer(&list).portable(), &answers)?,
            ];
            if let Some(wasm) = &wasm {
                rates.push(wasm.wasm_rate(&list_file, &file)?);
            }
            if let Some(baseline) = &baseline {
                rates.push(baseline.baseline_rate(&list_file, &file, &answers)?);
            }
            for (best, rate) in best.iter_mut().zip(rates) {
                *best = best.max(rate);
            }
        }
        let base = baseline.as_ref().and(best.last());
        let cell = |rate: &f64| match base {
            Some(base) if base != rate => format!("{:.1}k ({:.1}×)", rate / 1e3, rate / base),
            _ => format!("{:.1}k", rate / 1e3),
        };
        print_row(name, best.iter().map(cell));
    }
    Ok(())
}

fn print_instructions(folder: &Path, arm: &Program) -> Outcome<()> {
    println!();
    print_heading("arm64 instructions a board", &["NEON", "portable", "fewer"]);
    for name in SETS {
        let answers = read(&folder.join(format!("{name}.tsv")))?;
        let boards = answers.lines().filter_map(|line| line.split('\t').next());
        let boards = Vec::from_iter(boards.take(TRACED_BOARDS));
        let count = |kernel| {
            let points = alone::points(kernel, &boards)?.to_string();
            arm.instructions(&[&["--alone", kernel, &points], &boards[..]].concat())
        };
        let idle = count("none")?;
        let (neon, portable) = (count("best")? - idle, count("portable")? - idle);
        let fewer = format!("{:.0}%", 100.0 * (1.0 - neon as f64 / portable as f64));
        let [neon, portable] = [neon, portable].map(|all| (all / boards.len()).to_string());
        print_row(&format!("{name} on arm64"), [neon, portable, fewer]);
    }
    Ok(())
}

fn print_heading(name: &str, titles: &[&str]) {
    print_row(name, titles.iter().map(ToString::to_string));
    println!("{}|", "|---".repeat(1 + titles.len()));
}

fn print_row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
}

fn read(path: &Path) -> Outcome<String> {
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}
