//! Accents and other marks, for Latin, Greek and Cyrillic letters.
//!
//! Each line of `marks.txt` is a combining mark, then pairs: a letter, and that letter with the
//! mark. It is the part of Unicode's composition that these scripts use, and a test holds it to
//! ICU's, whose own tables are too big for the browser's core.

use std::borrow::Cow;

/// Pairs again, for the letters that Unicode doesn't take apart.
const STROKES: &str = "lłoødđdðhħiıaætþгґ";

pub(crate) fn is_mark(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}

fn pairs(mut letters: std::str::Chars<'_>) -> impl Iterator<Item = (char, char)> {
    std::iter::from_fn(move || letters.next().zip(letters.next()))
}

/// Each mark, with its pairs.
fn table() -> impl Iterator<Item = (char, impl Iterator<Item = (char, char)>)> {
    let lines = include_str!("../data/marks.txt").lines().map(str::chars);
    lines.filter_map(|mut line| Some((line.next()?, pairs(line))))
}

/// `text` with each combining mark joined to its letter, where there is such a letter.
pub fn compose(text: &str) -> Cow<'_, str> {
    if !text.contains(is_mark) {
        return text.into();
    }
    let with = |letter: char, mark: char| {
        let (_, mut pairs) = table().find(|(listed, _)| *listed == mark)?;
        pairs.find_map(|(plain, marked)| (plain == letter).then_some(marked))
    };
    let mut composed = String::with_capacity(text.len());
    for character in text.chars() {
        let last = composed.chars().next_back().filter(|_| is_mark(character));
        match last.and_then(|last| with(last, character)) {
            Some(marked) => {
                composed.pop();
                composed.push(marked);
            }
            None => composed.push(character),
        }
    }
    composed.into()
}

/// `letter` less its last mark, if it has one.
pub(crate) fn with_fewer_marks(letter: char) -> Option<char> {
    if letter.is_ascii() {
        return None;
    }
    let composed = table().flat_map(|(_, pairs)| pairs);
    let mut all = composed.chain(pairs(STROKES.chars()));
    all.find_map(|(plain, marked)| (marked == letter).then_some(plain))
}

/// The key that stands in for a lower-case letter on a keyboard that lacks it.
///
/// ```
/// assert_eq!(['ä', 'ł', 'ı', 'й', 'x'].map(adjoin_letters::unmarked), ['a', 'l', 'i', 'и', 'x']);
/// ```
pub fn unmarked(letter: char) -> char {
    with_fewer_marks(letter).map_or(letter, unmarked)
}

#[cfg(test)]
mod tests {
    use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};

    use super::*;

    #[test]
    fn composing_agrees_with_icu_on_every_letter_of_the_three_scripts() {
        let nfc = ComposingNormalizerBorrowed::new_nfc();
        let nfd = DecomposingNormalizerBorrowed::new_nfd();
        let mut marked = 0;
        for letter in ('A'..'\u{500}').filter(|c| c.is_alphabetic() && !is_mark(*c)) {
            let text = letter.to_string();
            let apart = nfd.normalize(&text);
            assert_eq!(compose(&apart), nfc.normalize(&apart), "{letter}");
            marked += u32::from(apart != text);
        }
        assert!(marked > 300, "{marked}");
    }
}
