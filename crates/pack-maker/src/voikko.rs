//! Finnish has no Hunspell dictionary. Voikko analyses the frequency list's words instead.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    path::Path,
    process::Command,
};

use adjoin_letters::length;
use anyhow::{Context, Result};

use crate::{
    affixes::is_lower_case,
    dictionary::{Family, Kind},
    frequencies::Frequencies,
    sources::output,
    words::SHORTEST_COMPOUND,
};

#[derive(Default)]
pub struct Voikko {
    accepted: BTreeSet<String>,
    /// Forms, by headword.
    words: BTreeMap<String, BTreeSet<String>>,
    names: BTreeSet<String>,
}

impl Voikko {
    /// It takes a minute, so the analyses are kept in the package's `folder`.
    pub fn analyse(folder: &Path, frequencies: &Frequencies) -> Result<Self> {
        let mut words = String::new();
        for (word, _) in frequencies
            .ranked
            .iter()
            .filter(|(word, _)| is_lower_case(word))
        {
            words.extend([word, "\n"]);
        }
        let [asked, answered] = ["asked.txt", "answered.txt"].map(|name| folder.join(name));
        if !answered.exists() || !fs::read_to_string(&asked).is_ok_and(|last| last == words) {
            fs::write(&asked, &words)?;
            let mut command = Command::new("voikkospell");
            command
                .args(["-m", "-d", "fi", "-p"])
                .arg(folder.join("usr/lib/voikko"));
            command.env("LC_ALL", "C.UTF-8").stdin(File::open(&asked)?);
            let answers = output(&mut command).context("Finnish needs Debian's libvoikko-dev")?;
            let partial = folder.join("partial.txt");
            fs::write(&partial, answers)?;
            fs::rename(partial, &answered)?;
        }
        Ok(Self::parse(&fs::read_to_string(answered)?))
    }

    /// Reads `C: talossa` for a correct word, then lines such as `A(talossa):1:BASEFORM=talo`.
    fn parse(answers: &str) -> Self {
        let mut this = Self::default();
        let (mut word, mut headword, mut class) = ("", "", "");
        for line in answers.lines() {
            if let Some(correct) = line.strip_prefix("C: ") {
                word = correct;
                this.accepted.insert(word.into());
            }
            let field = line
                .splitn(3, ':')
                .nth(2)
                .and_then(|field| field.split_once('='));
            match field {
                Some(("BASEFORM", value)) => headword = value,
                Some(("CLASS", value)) => class = value,
                // It has an `=` before each part, and an `i` or a `j` for each capital.
                Some(("STRUCTURE", parts)) if line.starts_with(&format!("A({word})")) => {
                    // The negative verb joins conjunctions, as in ettei.
                    let is_compound = parts.matches('=').count() > 1 && class != "kieltosana";
                    if parts.contains(['i', 'j']) || matches!(class, "lyhenne" | "etuliite") {
                        this.names.insert(word.into());
                    } else if !is_compound || length(word) >= SHORTEST_COMPOUND {
                        let forms = this.words.entry(headword.into()).or_default();
                        forms.insert(word.into());
                    }
                }
                _ => {}
            }
        }
        this
    }

    /// It knows only the frequency list's words.
    pub fn accepts(&self, word: &str) -> bool {
        self.accepted.contains(word)
    }

    pub fn names(&self) -> Vec<String> {
        self.names.iter().cloned().collect()
    }

    pub fn families(&self) -> impl Iterator<Item = Family> {
        self.words.iter().map(|(headword, forms)| Family {
            headword: headword.clone(),
            forms: forms.iter().cloned().collect(),
            kind: Kind::Word,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_analyses_into_families_and_names() {
        let voikko = Voikko::parse(
            "C: talossa
A(talossa):1:BASEFORM=talo
A(talossa):1:CLASS=nimisana
A(talossa):1:STRUCTURE==ppppppp
W: helsinki
C: matti
A(matti):1:BASEFORM=Matti
A(matti):1:CLASS=etunimi
A(matti):1:STRUCTURE==ipppp
A(matti):2:BASEFORM=matti
A(matti):2:CLASS=nimisana
A(matti):2:STRUCTURE==ppppp",
        );
        let families: Vec<_> = voikko
            .families()
            .map(|f| (f.headword, f.forms.concat()))
            .collect();
        let expected = [("matti", "matti"), ("talo", "talossa")];
        assert_eq!(families, expected.map(|(a, b)| (a.into(), b.into())));
        assert_eq!(voikko.names(), ["matti"]);
        assert!(voikko.accepts("talossa") && !voikko.accepts("helsinki"));
    }
}
