//! Times opening each pack, and its deals beside English's. See docs/performance/words.md.
//!
//!     npm run packs
//!     cargo bench -p adjoin-letters --bench languages [-- CODE…]

use std::{error::Error, fs};

use adjoin_game::{Rng, Seed};
use adjoin_letters::{
    HuntSize, LanguagePack, Lexicon, Recipe, RecipeError, Source, Tier, deal_rich, long_word,
    packs_folder, solve,
};
use cpu_time::ThreadTime;
use sha2::{Digest, Sha256};

const DEALS: u64 = 20;
const DEALERS: [&str; 7] = ["4×4", "dice", "8×8", "Hunt 3", "Hunt 4", "Hunt 5", "Rush"];

fn main() -> Result<(), Box<dyn Error>> {
    let codes = Vec::from_iter(std::env::args().skip(1).filter(|code| code != "--bench"));
    let mut files = Vec::new();
    for file in fs::read_dir(packs_folder())? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_asked = codes
            .iter()
            .any(|code| name.starts_with(&format!("{code}-")));
        if name.ends_with(".pack") && (codes.is_empty() || is_asked) {
            files.push(path);
        }
    }
    files.sort();

    println!("English's deals are in ms, and the others' are multiples of those.");
    println!(
        "Odd Hunts are those of {} with too many words, or too few.\n",
        3 * DEALS
    );
    let heads = DEALERS.map(|name| format!("{name:>8}")).concat();
    println!(
        "{:4}{:>7}{:>10}{:>12}{heads}{:>11}",
        "", "MB", "open, ms", "of it hash", "odd Hunts"
    );
    // The first deal lays out English's never-shown words.
    deal(Lexicon::LATEST, 3, 0)?;
    let (english, odd) = time_deals(Lexicon::LATEST)?;
    let cells = english.map(|ms| format!("{ms:>8.1}")).concat();
    println!("{:33}{cells}{odd:>11}", "en");

    for path in files {
        let bytes = fs::read(path)?;
        let megabytes = bytes.len() as f64 / 1e6;
        let start = ThreadTime::now();
        std::hint::black_box(Sha256::digest(&bytes));
        let hash = start.elapsed().as_secs_f64() * 1000.0;
        let start = ThreadTime::now();
        let id = LanguagePack::read(bytes)?.open().id();
        let open = start.elapsed().as_secs_f64() * 1000.0;
        let (times, odd) = time_deals(Lexicon::Pack(id))?;
        let ratios =
            (times.iter().zip(english)).map(|(ms, english)| format!("{:>8.1}", ms / english));
        let (language, cells) = (id.language(), String::from_iter(ratios));
        println!("{language:4}{megabytes:>7.1}{open:>10.0}{hash:>12.0}{cells}{odd:>11}");
        LanguagePack::close(id);
    }
    Ok(())
}

/// Each dealer's mean CPU time, and the number of odd Hunts.
fn time_deals(lexicon: Lexicon) -> Result<([f64; DEALERS.len()], u32), RecipeError> {
    let (mut times, mut odd) = ([0.0; DEALERS.len()], 0);
    for (dealer, ms) in times.iter_mut().enumerate() {
        let start = ThreadTime::now();
        for seed in 0..DEALS {
            odd += u32::from(!deal(lexicon, dealer, seed)?);
        }
        *ms = start.elapsed().as_secs_f64() * 1000.0 / DEALS as f64;
    }
    Ok((times, odd))
}

/// Returns whether the board is what was asked for.
fn deal(lexicon: Lexicon, dealer: usize, seed: u64) -> Result<bool, RecipeError> {
    let weights = lexicon.weights().ok_or(RecipeError::PackMissing)?;
    let draw = |size| Source::Draw { size, weights };
    if let Some(&source) = [draw(4), Source::Dice, draw(8)].get(dealer) {
        Recipe::new(lexicon, source, true).deal(Seed(seed), 0)?;
    } else if let Some(size) = HuntSize::ALL.get(dealer - 3) {
        let board = size.deal(lexicon, Seed(seed), 0)?;
        let words = solve(&board, lexicon, Tier::Common, HuntSize::SHORTEST);
        return Ok(size.words().contains(&(words.len() as u32)));
    } else {
        let mut rng = Rng::new(Seed(seed), [0; 3]);
        deal_rich(lexicon, &[&long_word(lexicon, 8..=10, &mut rng)?], &mut rng)?;
    }
    Ok(true)
}
