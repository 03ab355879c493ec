//! One line of a word list that has no header.

use crate::input::text::{DELIMITERS, is_among, is_number, is_separator};

/// What meanings are full of, and a list has once at most.
#[rustfmt::skip]
const SMALL_WORDS: &[&str] = &[
    "a", "an", "the", "to", "of", "or", "in", "with", "that",
    "n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb",
];

/// Each holds the first word.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// With nothing but numbers beside it. A line with no word is all one entry.
    Alone(&'a str),
    /// With a mark, a number or a change of case that sets it off from the rest.
    Explained(&'a str),
    Several(&'a str),
}

impl<'a> Shape<'a> {
    pub fn of(line: &'a str) -> Self {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Self::Alone(line);
        }
        let mut tokens = tokens(line).skip_while(|token| !is_word(token));
        let Some(first) = tokens.next() else {
            return Self::Alone(line);
        };
        if let Some((word, _)) = first.split_once([':', '=']) {
            return Self::Explained(word);
        }
        let Some(second) = tokens.clone().find(|token| is_word(token)) else {
            return Self::Alone(first);
        };
        let next = tokens.clone().next().unwrap_or(second);
        let is_numbered = !line.starts_with(char::is_alphabetic);
        let has_lower = |token: &str| token.contains(char::is_lowercase);
        let is_set_off = next.starts_with(['(', '[', '<', '/', '=', ':', '–', '—'])
            || next == "-"
            || (is_number(next) && !is_numbered)
            || (first.chars().nth(1).is_some() && !has_lower(first) && tokens.any(has_lower))
            || (line.ends_with(']') && !line.starts_with('['))
            // A spelling dictionary's flags, and its fields such as "po:noun".
            || first.contains('/')
            || second.get(2..3) == Some(":")
            || has_phrase_beside(line, first);
        if is_set_off {
            Self::Explained(first)
        } else {
            Self::Several(first)
        }
    }
}

/// Whether `first` has a cell to itself, and the next is a phrase.
fn has_phrase_beside(line: &str, first: &str) -> bool {
    let mut cells = line
        .split(DELIMITERS)
        .filter(|cell| words(cell).next().is_some());
    cells.next().is_some_and(|cell| words(cell).eq([first]))
        && cells
            .next()
            .is_some_and(|cell| words(cell).nth(1).is_some())
}

pub fn reads_as_meaning(line: &str) -> bool {
    let mut rest = words(line).skip(1);
    rest.any(|word| is_among(word.trim_end_matches('.'), SMALL_WORDS))
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    tokens(line).filter(|token| is_word(token))
}

fn is_word(token: &str) -> bool {
    token.contains(char::is_alphabetic) && !is_number(token)
}

fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    let tokens = line.split(is_separator).map(unquoted);
    tokens.filter(|token| !token.is_empty())
}

/// A lone apostrophe stays: "'tis" is not "tis".
fn unquoted(token: &str) -> &str {
    let inside = token.trim_matches(['[', ']']);
    let quoted = inside
        .strip_prefix('\'')
        .and_then(|word| word.strip_suffix('\''));
    quoted.unwrap_or(token).trim_matches(['"', '“', '”'])
}

/// "tea" from a spelling dictionary's "tea/SM". Elsewhere, "and/or" is an entry of its own.
pub fn without_flags(entry: &str, is_dictionary: bool) -> &str {
    match entry.split_once('/') {
        Some((word, flags))
            if is_dictionary
                || word.contains(char::is_lowercase) && !flags.contains(char::is_lowercase) =>
        {
            word
        }
        _ => entry,
    }
}
