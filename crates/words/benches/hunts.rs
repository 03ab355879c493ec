//! Deals Hunts, times them, and fails if one breaks a promise. See docs/performance/words.md.
//!
//!     cargo bench -p adjoin-words --bench hunts [-- BOARDS_OF_EACH_SIZE]

#[path = "../tests/words/promises.rs"]
mod promises;

use std::{collections::HashSet, error::Error};

use adjoin_game::{Rng, Seed};
use adjoin_letters::{HuntSize, Lexicon, RecipeError, Source, Tier, Weights};
use adjoin_words::{Boards, Deal};
use cpu_time::ThreadTime;

fn main() -> Result<(), Box<dyn Error>> {
    let asked = std::env::args().find_map(|argument| argument.parse().ok());
    let count: u64 = asked.filter(|&count| count > 0).unwrap_or(1000);
    let list = Lexicon::LATEST;
    let (size, weights) = (4, Weights::ENGLISH);
    let classic = Boards::rolled(list, Source::Draw { size, weights }, true);
    time("Classic 4×4, the baseline", count, |seed| {
        classic.deal(seed, 0)
    })?;
    time("Rush", count, |seed| Boards::Rush(list).deal(seed, 0))?;

    let mut missed = list.list(Tier::Common).words();
    missed.retain(|word| (4..=6).contains(&word.len()));
    let practices = time("Practice", count.div_ceil(10), |seed| {
        let mut rng = Rng::new(seed, [0; 3]);
        let words = [(); 12].map(|()| missed[rng.index(missed.len())].clone());
        Deal::practice(list, &words, seed)
    })?;
    let held: usize = practices.iter().map(|deal| deal.targets.len()).sum();
    println!(
        "  {:.1} of 12 unrelated words fit",
        held as f64 / practices.len() as f64
    );

    let mut broken = 0;
    for size in HuntSize::ALL {
        let deals = time(&format!("Hunt, {size:?}"), count, |seed| {
            Boards::Hunt(list, size).deal(seed, 0)
        })?;
        let verdicts = Vec::from_iter(deals.iter().map(|deal| promises::kept(deal, size)));
        for (at, (promise, _)) in verdicts[0].iter().enumerate() {
            let kept = verdicts.iter().filter(|verdict| verdict[at].1).count();
            println!("  {kept:>5} of {count}: {promise}");
            broken += deals.len() - kept;
        }
        let targets = Vec::from_iter(deals.iter().flat_map(|deal| &deal.targets));
        let everyday = targets
            .iter()
            .filter(|word| list.contains(Tier::Everyday, word));
        let longest = deals
            .iter()
            .map(|deal| deal.targets.iter().max_by_key(|word| word.len()));
        println!(
            "  {:.1} targets a board, {}% of them everyday words; {} different long words",
            targets.len() as f64 / count as f64,
            100 * everyday.count() / targets.len(),
            longest.collect::<HashSet<_>>().len(),
        );
    }
    match broken {
        0 => Ok(()),
        _ => Err(format!("{broken} promises were broken").into()),
    }
}

fn time(
    name: &str,
    count: u64,
    deal: impl Fn(Seed) -> Result<Deal, RecipeError>,
) -> Result<Vec<Deal>, Box<dyn Error>> {
    let (mut deals, mut ms) = (Vec::new(), Vec::new());
    for seed in 0..count {
        let start = ThreadTime::now();
        deals.push(deal(Seed(seed))?);
        ms.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    ms.sort_by(f64::total_cmp);
    let [median, high, most] = [50, 99, 100].map(|share| ms[(ms.len() - 1) * share / 100]);
    println!("{name}: {median:.1} ms median, {high:.1} at the 99th percentile, {most:.1} at most");
    Ok(deals)
}
