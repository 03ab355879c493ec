//! Makes the language packs. `npm run packs` runs it; see docs/languages.md.

mod affixes;
mod dictionary;
mod frequencies;
mod make;
mod quality;
mod recipe;
mod sources;
mod voikko;
mod words;

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use adjoin_letters::{Language, LanguagePack, Lexicon, Listing, Tier, packs_folder};
use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::{
    quality::{Quality, Sample},
    recipe::Recipe,
    sources::Sources,
};

/// Makes the language packs that are missing, and checks them against the catalogue.
#[derive(Parser)]
#[command(name = "npm run packs --")]
struct Options {
    /// Language codes. With none, every language.
    codes: Vec<Language>,
    /// Make them afresh, and change the catalogue to match.
    #[arg(long, group = "task")]
    update: bool,
    /// Print the quality table, and fail if a language falls short.
    #[arg(long, group = "task")]
    quality: bool,
    #[command(flatten)]
    sample: Sample,
    /// Print the words that a recipe gives, with their tiers and frequencies.
    #[arg(long, group = "task")]
    words: bool,
    /// Print the time that each pack takes to open.
    #[arg(long, group = "task")]
    opening: bool,
    /// Where the packs go.
    #[arg(long, default_value_os_t = packs_folder())]
    into: PathBuf,
    /// Where fetched packages are kept.
    #[arg(long, env = "ADJOIN_PACK_SOURCES", default_value_os_t = here("../../target/pack-sources"))]
    sources: PathBuf,
    #[arg(long, hide = true, default_value_os_t = here("../letters/data/languages/catalogue.json"))]
    catalogue: PathBuf,
}

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

struct Maker {
    options: Options,
    sources: Sources,
    catalogue: Vec<Listing>,
}

impl Maker {
    fn run(&mut self, language: Language) -> Result<()> {
        let recipe = Recipe::read(&here("languages"), language)?;
        if self.options.words {
            self.print_words(&recipe)
        } else if self.options.update {
            self.update(language, &recipe)
        } else {
            let pack = self.listed_pack(language, &recipe)?;
            if self.options.opening {
                print_opening(&pack)?;
            } else if self.options.quality {
                self.print_quality(pack, &recipe)?;
            }
            Ok(())
        }
    }

    /// The catalogue's pack, which is made if it is missing or damaged.
    fn listed_pack(&self, language: Language, recipe: &Recipe) -> Result<LanguagePack> {
        let listing = self
            .catalogue
            .iter()
            .find(|one| one.id.language() == language);
        let id = listing
            .context("it is not in the catalogue: add it with --update")?
            .id;
        let stored = fs::read(self.options.into.join(id.file_name())).ok();
        if let Some(pack) = stored.and_then(|bytes| LanguagePack::read_as(id, bytes).ok()) {
            self.store_licences(&pack)?;
            return Ok(pack);
        }
        let pack = make::pack(&self.sources, language, recipe)?;
        let made = pack.id();
        ensure!(
            made == id,
            "made {made}, but the catalogue has {id}. If that is meant, use --update"
        );
        self.store(&pack)?;
        Ok(pack)
    }

    fn store(&self, pack: &LanguagePack) -> Result<()> {
        fs::create_dir_all(&self.options.into)?;
        let path = self.options.into.join(pack.id().file_name());
        let partial = path.with_extension(std::process::id().to_string());
        fs::write(&partial, pack.bytes())?;
        fs::rename(partial, &path)?;
        eprintln!("Made {}: {} words", path.display(), pack.words(Tier::Full));
        self.store_licences(pack)
    }

    /// The pack has them too, but a site links to a file.
    fn store_licences(&self, pack: &LanguagePack) -> Result<()> {
        let folder = self.options.into.join("licences");
        fs::create_dir_all(&folder)?;
        Ok(fs::write(
            folder.join(format!("{}.txt", pack.id().language())),
            pack.notices(),
        )?)
    }

    fn update(&mut self, language: Language, recipe: &Recipe) -> Result<()> {
        let pack = make::pack(&self.sources, language, recipe)?;
        self.store(&pack)?;
        self.catalogue
            .retain(|listing| listing.id.language() != language);
        self.catalogue.push(pack.listing());
        self.catalogue.sort_by_key(|listing| listing.id.to_string());
        // A line for each language, since the text is compiled in.
        let lines: Result<Vec<_>, _> = self.catalogue.iter().map(serde_json::to_string).collect();
        Ok(fs::write(
            &self.options.catalogue,
            format!("[\n{}\n]\n", lines?.join(",\n")),
        )?)
    }

    fn print_words(&self, recipe: &Recipe) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        for word in make::words(&self.sources, recipe)? {
            if recipe.alphabet.fold(&word.spelling).is_some() {
                let tier = format!("{:?}", word.entry.tier).to_lowercase();
                let tier = if word.entry.offensive {
                    "offensive"
                } else {
                    &tier
                };
                writeln!(
                    out,
                    "{}\t{tier}\t{}",
                    word.spelling,
                    f32::from(word.zipf) / 100.0
                )?;
            }
        }
        Ok(out.flush()?)
    }

    fn print_quality(&self, pack: LanguagePack, recipe: &Recipe) -> Result<()> {
        let pack = pack.open();
        let lexicon = Lexicon::Pack(pack.id());
        let quality = Quality::measure(&self.sources, recipe, lexicon, self.options.sample)?;
        LanguagePack::close(pack.id());
        println!("{}", quality.row(&pack));
        eprintln!("{} refuses: {}", pack.id(), quality.refused.join(" "));
        ensure!(quality.is_enough(&pack), "it falls short");
        Ok(())
    }
}

/// The median of nine, from bytes in memory, with the checks of hash and structure.
fn print_opening(pack: &LanguagePack) -> Result<()> {
    let mut times = [Duration::ZERO; 9];
    for time in &mut times {
        let (bytes, start) = (pack.bytes().to_vec(), Instant::now());
        LanguagePack::read_as(pack.id(), bytes)?.open();
        *time = start.elapsed();
        LanguagePack::close(pack.id());
    }
    times.sort();
    println!(
        "{}: {} bytes, {:.1?}",
        pack.id(),
        pack.bytes().len(),
        times[4]
    );
    Ok(())
}

fn main() -> Result<ExitCode> {
    let options = Options::parse();
    let languages = match &options.codes[..] {
        [] => Recipe::languages(&here("languages"))?,
        codes => codes.to_vec(),
    };
    if options.quality {
        println!("{}", quality::HEADING);
    }
    let mut maker = Maker {
        sources: Sources::read(&here("sources.toml"), options.sources.clone())?,
        catalogue: serde_json::from_slice(&fs::read(&options.catalogue)?)?,
        options,
    };
    // One language's trouble doesn't hold up the rest.
    let mut status = ExitCode::SUCCESS;
    for language in languages
        .into_iter()
        .filter(|&one| one != Language::ENGLISH)
    {
        if let Err(error) = maker.run(language) {
            eprintln!("{language}: {error:#}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
