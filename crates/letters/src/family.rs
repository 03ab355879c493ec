//! Word families: a stem, and the words that an ending makes of it.
//!
//! `families.txt` gives the endings, in the order in which they are tried, and then the common words
//! that they get wrong:
//!
//! ```text
//! -ies y        "tries" is a form of "try"
//! -s            "rates" is a form of "rate"
//! aided aid     and not of "aide"
//! corner        is a form of nothing
//! ```

use std::{collections::HashMap, sync::LazyLock};

use crate::{Lexicon, Tier};

const SHORTEST_STEM: usize = 3;

struct Forms {
    endings: Vec<(&'static str, &'static str)>,
    exceptions: HashMap<&'static str, Option<&'static str>>,
}

static FORMS: LazyLock<Forms> = LazyLock::new(|| {
    let (mut endings, mut exceptions) = (Vec::new(), HashMap::new());
    for line in include_str!("../data/families.txt").lines() {
        let (form, stem) = line.split_once(' ').unzip();
        let form = form.unwrap_or(line);
        match form.strip_prefix('-') {
            Some(ending) => endings.push((ending, stem.unwrap_or_default())),
            None => drop(exceptions.insert(form, stem)),
        }
    }
    Forms {
        endings,
        exceptions,
    }
});

/// The stem of the family that a lower-case `word` is in, which may be the word itself.
///
/// ```
/// use adjoin_letters::family;
///
/// assert_eq!(["rate", "rated", "ratings", "ratted"].map(family), ["rate", "rate", "rate", "rat"]);
/// ```
pub fn family(word: &str) -> String {
    // A stem is shorter than its forms, so this ends.
    stem(word).map_or_else(|| word.to_owned(), |stem| family(&stem))
}

fn stem(word: &str) -> Option<String> {
    if let Some(exception) = FORMS.exceptions.get(word) {
        return exception.map(str::to_owned);
    }
    let lexicon = Lexicon::LATEST;
    let is_common = lexicon.contains(Tier::Common, word);
    // No exceptions are listed for rare words, and these endings mislead too often without them.
    if !is_common && ["er", "est", "ss"].iter().any(|end| word.ends_with(end)) {
        return None;
    }
    let first_in = |tier| {
        let endings = FORMS.endings.iter();
        endings
            .filter_map(|(ending, rest)| Some([word.strip_suffix(ending)?, rest].concat()))
            .find(|stem| stem.len() >= SHORTEST_STEM && lexicon.contains(tier, stem))
    };
    // A common word needs a common stem: "species" is no form of the rare "specie".
    first_in(if is_common { Tier::Common } else { Tier::Full })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_keeps_a_word_in_its_stems_family() {
        for (stem, forms) in [
            ("hope", "hope hoped hopes hoping"),
            ("hop", "hopped hopping hops"),
            ("try", "tried tries trying"),
            ("box", "boxed boxes"),
            ("old", "older oldest"),
            ("play", "player players playing"),
            ("sing", "singer singing sings"),
            ("pass", "passed passes"),
            ("tare", "tared tares"),
        ] {
            for form in forms.split(' ') {
                assert_eq!(family(form), stem, "{form}");
            }
        }
    }

    #[test]
    fn a_word_that_only_looks_like_a_form_heads_its_own_family() {
        for word in "seed news corner number forest thing ring his bless butter é ".split(' ') {
            assert_eq!(family(word), word);
        }
        assert_eq!(family("corners"), "corner");
    }

    #[test]
    fn every_exception_is_a_common_word_with_a_shorter_common_stem() {
        let is_common = |word| Lexicon::LATEST.contains(Tier::Common, word);
        assert!(!FORMS.exceptions.is_empty());
        for (&word, stem) in &FORMS.exceptions {
            let fits = stem.is_none_or(|stem| is_common(stem) && stem.len() < word.len());
            assert!(is_common(word) && fits, "{word}");
        }
    }
}
