//! Whose words a command uses.

use std::io::Write;

use adjoin_letters::{Alphabet, Language, Lexicon, OpenError, packs_folder};
use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;

use crate::{OptionError, output};

#[derive(Args)]
pub struct Edition {
    /// The language of the words, as a BCP 47 code; `words languages` lists them
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = parse_language)]
    language: Offered,
    /// The version of the English lists; 1 gives the answers of Adjoin's first release [default: 2]
    #[arg(long, value_name = "N", value_parser = parse_version)]
    list_version: Option<Lexicon>,
}

#[derive(Clone, Copy)]
struct Offered {
    lexicon: Lexicon,
    alphabet: &'static Alphabet,
}

impl Edition {
    pub fn language(&self) -> Language {
        self.language.lexicon.language()
    }

    /// It needs no pack.
    pub fn alphabet(&self) -> &'static Alphabet {
        self.language.alphabet
    }

    pub fn open(&self) -> Result<Lexicon> {
        OptionError::unless(
            self.list_version.is_none() || self.language() == Language::ENGLISH,
            "only English has a --list-version",
        )?;
        let lexicon = self.list_version.unwrap_or(self.language.lexicon);
        match lexicon.open_from(&packs_folder()) {
            Ok(()) => Ok(lexicon),
            Err(OpenError::Unreadable { path, source }) => bail!(
                "can't read {}: {source}\n\
                 make it with `npm run packs -- {}` in a clone, and set ADJOIN_PACKS to its folder",
                path.display(),
                self.language()
            ),
            Err(error) => bail!("{error}"),
        }
    }
}

fn parse_language(code: &str) -> Result<Offered, String> {
    let offered = code.parse().ok().and_then(|language: Language| {
        Some(Offered {
            lexicon: language.lexicon()?,
            alphabet: language.alphabet()?,
        })
    });
    offered.ok_or_else(|| {
        let codes = Vec::from_iter(Language::all().into_iter().map(String::from));
        format!("give one of {}", codes.join(", "))
    })
}

fn parse_version(text: &str) -> Result<Lexicon, String> {
    let lexicon = text.parse().ok().and_then(Lexicon::english);
    lexicon.ok_or_else(|| format!("give a version from 1 to {}", Lexicon::LATEST.version()))
}

pub fn print_all(json: bool, out: &mut impl Write) -> Result<()> {
    let folder = packs_folder();
    for language in Language::all() {
        if !json {
            writeln!(out, "{language}")?;
            continue;
        }
        let listing = language.listing();
        let file = listing.map(|listing| listing.id.file_name());
        let row = json!({
            "code": language,
            "name": listing.map_or("English", |listing| &listing.about.name),
            "letters": language.alphabet().map(|alphabet| String::from_iter(alphabet.letters())),
            "installed": file.as_ref().is_none_or(|file| folder.join(file).is_file()),
            "file": file,
        });
        output::json_line(out, &row)?;
    }
    Ok(())
}
