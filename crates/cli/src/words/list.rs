//! A word list of the user's own.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use adjoin_letters::{
    About, Alphabet, Entry, Language, LeftOut, PackBuilder, Tier, WordList, length,
};
use anyhow::{Context, bail, ensure};
use clap::ValueEnum;
use serde_json::value::RawValue;

use super::{
    counted,
    language::Edition,
    list_line::{self, Shape},
};
use crate::{
    input::{
        Input, Line,
        json::{self, Node},
        table::Table,
        text::{self, is_among},
    },
    output,
};

/// What a column or a field calls a word, or a list of them.
const NAMES: &[&str] = &["word", "words", "headword", "term", "lemma", "entry"];
const MOST_ENTRIES: usize = 4_000_000;
const MOST_LETTERS: usize = 64_000_000;
/// A pack takes no more common words. They give it its letter shares, which its limits go by.
const MOST_COMMON: usize = 500_000;
/// The first lines, which show what kind of list it is.
const SAMPLE: usize = 1000;
/// An object with more fields than this is a dictionary, even if "word" is among its words.
const MOST_FIELDS: usize = 50;

/// Which words of a line are in the list.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Take {
    /// The first: the rest is its meaning
    First,
    /// All of them
    All,
}

pub fn read(
    path: &Path,
    edition: &Edition,
    shortest: u8,
    take: Option<Take>,
) -> anyhow::Result<WordList> {
    let mut input = Input::open(path)?;
    let (language, alphabet) = (edition.language(), edition.alphabet());
    let builder = || PackBuilder::new(About::own(language, ""), alphabet.clone());
    let mut entries = Entries {
        shortest,
        pack: (language != Language::ENGLISH).then(|| (alphabet, builder())),
        ..Entries::default()
    };
    if json::is_next(&mut input)? {
        json::each(&mut input, |input, number, value| {
            let added = entries.add_json(value, 0, number);
            added.with_context(|| input.place(number))
        })?;
    } else if take != Some(Take::All)
        && let Some(mut table) = Table::find(&mut input, NAMES)?
    {
        let column = table.column(NAMES).context("no column has words")?;
        while let Some(row) = table.row(&mut input)? {
            let number = row.line.number;
            entries
                .add(row.cell(column), number)
                .with_context(|| input.place(number))?;
        }
    } else {
        read_lines(&mut input, take, &mut entries)?;
    }
    entries.into_list(input.name())
}

fn read_lines(input: &mut Input, take: Option<Take>, entries: &mut Entries) -> anyhow::Result<()> {
    let mut sample = input.peek(SAMPLE)?;
    let Some(first) = sample.first() else {
        return Ok(());
    };
    // A spelling dictionary starts with its count, and has flags after its words.
    let is_counted = first.text.parse::<u32>().is_ok();
    if is_counted || is_heading(input, &sample) {
        input.line()?;
        sample.remove(0);
    }
    let take = match take {
        Some(take) => Some(take),
        None => kind_of_list(input, &sample)?,
    };

    let mut has_noted = false;
    while let Some(Line { number, text, .. }) = input.line()? {
        let line = text::without_comment(&text);
        let mut add = |word| {
            let word = list_line::without_flags(word, is_counted);
            entries
                .add(word, number)
                .with_context(|| input.place(number))
        };
        match (Shape::of(line), take) {
            (Shape::Alone(word), _) | (Shape::Explained(word), Some(Take::First)) => add(word)?,
            (_, Some(Take::All)) => list_line::words(line).try_for_each(add)?,
            (Shape::Several(word), Some(Take::First)) => add(word)?,
            (Shape::Several(_), None) => entries.skip(Flaw::SeveralWords, number),
            (Shape::Explained(word), None) => {
                add(word)?;
                if !std::mem::replace(&mut has_noted, true) {
                    input.note(number, FIRST_WORDS);
                }
            }
        }
    }
    Ok(())
}

const FIRST_WORDS: &str =
    "what follows a word is taken for its meaning; to list every word of a line, use --take all";
const ALL_WORDS: &str =
    "every word of a line is listed; if meanings follow the words, use --take first";

/// Whether the list starts with "Word", above words in another case.
fn is_heading(input: &Input, sample: &[Line]) -> bool {
    let [first, second, ..] = sample else {
        return false;
    };
    let name = first
        .text
        .trim_matches(|c| text::is_separator(c) || c == '"' || c == ':');
    if !is_among(name, &NAMES[..2]) {
        return false;
    }
    let case = |word: &str| Vec::from_iter(word.chars().take(2).map(char::is_uppercase));
    let below = text::words(&second.text).next().unwrap_or_default();
    let is_heading = case(name) != case(below) || first.text.ends_with(':');
    if is_heading {
        input.note(first.number, "passed over as a header");
    } else {
        input.note(
            first.number,
            "listed as a word; if it is a header, put # before it",
        );
    }
    is_heading
}

/// What to do with lines of several words. `None` if they are few, and so phrases or titles.
fn kind_of_list(input: &Input, sample: &[Line]) -> anyhow::Result<Option<Take>> {
    let lines = sample
        .iter()
        .map(|line| (line.number, text::without_comment(&line.text)));
    let lines: Vec<_> = lines
        .map(|(number, line)| (number, line, Shape::of(line)))
        .collect();
    // The last line of wrapped text may have only one word.
    let is_wrapped = matches!(lines[..], [_, .., (_, _, Shape::Alone(_))]);
    let count = lines.len() - usize::from(is_wrapped);
    let several = lines
        .iter()
        .filter(|(.., shape)| matches!(shape, Shape::Several(_)));
    let (numbers, several): (Vec<_>, Vec<_>) =
        several.map(|&(number, line, _)| (number, line)).unzip();
    if 2 * several.len() <= count {
        return Ok(None);
    }
    if count == 1 {
        return Ok(Some(Take::All));
    }
    let words = several.iter().flat_map(|line| list_line::words(line));
    let is_sorted = words.clone().nth(5).is_some() && words.map(str::to_lowercase).is_sorted();
    let prose = several
        .iter()
        .filter(|line| list_line::reads_as_meaning(line));
    if !is_sorted && 2 * prose.count() >= several.len() {
        input.note(numbers[0], FIRST_WORDS);
        return Ok(Some(Take::First));
    }
    let is_pair =
        |line: &&str| line.contains(text::DELIMITERS) && list_line::words(line).count() == 2;
    if !is_sorted && several.iter().all(is_pair) {
        bail!(
            "{}: the second column could be more words or their meanings; \
             say which with --take all or --take first",
            input.place(numbers[0])
        );
    }
    input.note(numbers[0], ALL_WORDS);
    Ok(Some(Take::All))
}

#[derive(Default)]
struct Entries {
    shortest: u8,
    /// The playable ones, each with a space after it.
    words: String,
    /// Outside English, they go here too.
    pack: Option<(&'static Alphabet, PackBuilder)>,
    count: usize,
    /// For each flaw: how many entries have it, and the line of the first.
    skipped: BTreeMap<Flaw, (usize, usize)>,
}

impl Entries {
    fn add(&mut self, entry: &str, line: usize) -> anyhow::Result<()> {
        self.count += 1;
        ensure!(
            self.count <= MOST_ENTRIES && self.words.len() <= MOST_LETTERS,
            "a list has at most 4 million entries, and 64 MB of words"
        );
        match self.take(entry) {
            Some(flaw) => self.skip(flaw, line),
            None => self.words.extend([entry, " "]),
        }
        Ok(())
    }

    fn skip(&mut self, flaw: Flaw, line: usize) {
        self.skipped.entry(flaw).or_insert((0, line)).0 += 1;
    }

    fn add_json(&mut self, value: &RawValue, depth: usize, line: usize) -> anyhow::Result<()> {
        let is_wordy = |value: &&RawValue| value.get().starts_with(['"', '[', '{']);
        match Node::of(value, depth)? {
            Node::Text(word) => self.add(word.trim(), line),
            Node::Array(items) => {
                let mut items = items.into_iter().filter(is_wordy);
                items.try_for_each(|item| match Node::of(item, depth + 1)? {
                    // A word with its count or its meaning.
                    Node::Array(pair) if pair.len() == 2 => {
                        let word = pair.into_iter().find(is_wordy);
                        word.map_or(Ok(()), |word| self.add_json(word, depth + 2, line))
                    }
                    _ => self.add_json(item, depth + 1, line),
                })
            }
            Node::Object(object) => match json::field(&object, NAMES).filter(is_wordy) {
                Some(words) if object.len() <= MOST_FIELDS => self.add_json(words, depth + 1, line),
                _ if depth == 0 && object.values().all(|value| !value.get().starts_with('[')) => {
                    object
                        .keys()
                        .try_for_each(|word| self.add(word.trim(), line))
                }
                _ => bail!("an object has no \"word\" or \"words\" field"),
            },
        }
    }

    /// Puts `entry` in the pack, if there is one, or says why it can't be played.
    fn take(&mut self, entry: &str) -> Option<Flaw> {
        let listed = Entry {
            tier: if self.count <= MOST_COMMON || self.words.is_empty() {
                Tier::Common
            } else {
                Tier::Full
            },
            offensive: false,
            headword: false,
        };
        let Some((alphabet, pack)) = &mut self.pack else {
            return self.flaw_in_english(entry);
        };
        let is_short = |word: String| length(&word) < self.shortest.into();
        if entry.contains(text::UNDECODED) {
            return Some(Flaw::Undecoded);
        } else if alphabet.fold_loosely(entry).is_some_and(is_short) {
            return Some(Flaw::TooShort(self.shortest));
        }
        pack.add(entry, listed).err().map(|why| match why {
            LeftOut::Character(_) => Flaw::NotInAlphabet,
            LeftOut::TooShort => Flaw::TooShort(2),
            LeftOut::TooLong => Flaw::TooLongForPack,
            LeftOut::LoneQ => Flaw::LoneQ,
        })
    }

    fn flaw_in_english(&self, entry: &str) -> Option<Flaw> {
        let word = entry.as_bytes();
        if entry.contains(text::UNDECODED) {
            return Some(Flaw::NotUtf8);
        }
        let is_qu = |pair: &&[u8]| pair.eq_ignore_ascii_case(b"qu");
        let qs = entry.matches(['q', 'Q']).count();
        if !word.iter().all(u8::is_ascii_alphabetic) {
            Some(Flaw::NotLetters)
        } else if word.len() < self.shortest.into() {
            Some(Flaw::TooShort(self.shortest))
        } else if qs > 0 && qs > word.windows(2).filter(is_qu).count() {
            Some(Flaw::LoneQ)
        } else {
            (word.len() - qs > 64).then_some(Flaw::TooLong)
        }
    }

    fn into_list(self, name: &str) -> anyhow::Result<WordList> {
        if !self.skipped.is_empty() {
            let total = self.skipped.values().map(|(count, _)| count).sum();
            let total = counted(total, "entry", "entries");
            output::note(format_args!("{name}: skipped {total} that can't be played"));
        }
        for (flaw, (count, first)) in &self.skipped {
            output::note(format_args!("  {count} {flaw}, the first on line {first}"));
        }
        ensure!(
            !self.words.is_empty(),
            "{name} has no word that can be played; it should have one word a line"
        );
        let unusable = || format!("can't use {name}");
        match self.pack {
            Some((_, pack)) => Ok(Arc::new(pack.finish().with_context(unusable)?).list(Tier::Full)),
            None => WordList::new(self.words.split_terminator(' ')).with_context(unusable),
        }
    }
}

/// Why no board can give an entry.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
enum Flaw {
    #[error("with a character other than a to z")]
    NotLetters,
    #[error("with bytes that are neither a to z nor UTF-8")]
    NotUtf8,
    #[error("with a character that the language's alphabet lacks")]
    NotInAlphabet,
    #[error("with bytes that are not UTF-8")]
    Undecoded,
    #[error("of several words (--take all or --take first lists them)")]
    SeveralWords,
    #[error("of fewer than {0} letters")]
    TooShort(u8),
    #[error("with a q that no u follows")]
    LoneQ,
    #[error("of more than 64 tiles")]
    TooLong,
    #[error("of more than 25 letters")]
    TooLongForPack,
}
