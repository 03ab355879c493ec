//! JSON, as one value or as one a line. A value is taken apart only as far as it is needed.

use std::{
    collections::{BTreeMap, VecDeque},
    io::{self, Read},
};

use anyhow::{Context, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Input, LONGEST_LINE, Line, text};

/// Deeper than this, nothing is a board, a word or a position.
const DEEPEST: usize = 6;
/// A row with this many cells is refused as too wide, whatever follows them.
const MOST_CELLS: usize = 1000;
const TOO_LONG: &str = "a JSON value has at most 16 MB; write one value a line";

/// Whether the rest of the input is JSON, and not a grid in brackets.
pub fn is_next(input: &mut Input) -> anyhow::Result<bool> {
    let Some(Line { text, .. }) = input.peek(1)?.pop() else {
        return Ok(false);
    };
    let inside = text.trim_start_matches(['[', ' ']);
    let is_value = |c: char| "\"{]-".contains(c) || c.is_ascii_digit();
    // NumPy's arrays have no commas.
    let is_spaced = inside.starts_with(|c: char| c.is_ascii_digit()) && !inside.contains(',');
    let is_array = text.starts_with('[') && inside.chars().next().is_none_or(is_value);
    Ok(text.starts_with('{') || is_array && !is_spaced)
}

/// Visits each value, with the line that it starts on.
pub fn each(
    input: &mut Input,
    mut visit: impl FnMut(&Input, usize, &RawValue) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let line = VecDeque::new();
    let mut feed = Feed {
        input,
        line,
        number: 0,
    };
    while feed.fill()? {
        if b" \t\n,".contains(&feed.line[0]) {
            feed.line.pop_front();
            continue;
        }
        let first = feed.number;
        let mut limited = feed.by_ref().take(LONGEST_LINE as u64);
        let value = Box::deserialize(&mut serde_json::Deserializer::from_reader(&mut limited));
        let is_long = limited.limit() == 0;
        let place = || feed.input.place(feed.number);
        let value: Box<RawValue> = match value {
            Ok(value) => value,
            Err(error) if error.is_io() => bail!(io::Error::from(error)),
            Err(_) if is_long => bail!("{}: {TOO_LONG}", place()),
            Err(error) => bail!("{}: this is not valid JSON: {}", place(), cause(&error)),
        };
        visit(feed.input, first, &value)?;
    }
    Ok(())
}

/// The parser's message, without its place: it counts from the start of the value.
pub fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.split(" at line ").next();
    cause.unwrap_or_default().to_owned()
}

/// Hands the parser a line at a time.
struct Feed<'a> {
    input: &'a mut Input,
    line: VecDeque<u8>,
    number: usize,
}

impl Feed<'_> {
    /// Returns whether there is more to read.
    fn fill(&mut self) -> anyhow::Result<bool> {
        while self.line.is_empty()
            && let Some(line) = self.input.any_line()?
        {
            self.number = line.number;
            if !text::is_aside(&line.text) {
                self.line = format!("\n{}", line.text).into_bytes().into();
            }
        }
        Ok(!self.line.is_empty())
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill().map_err(io::Error::other)?;
        self.line.read(buffer)
    }
}

/// One level of a value.
pub enum Node<'a> {
    /// A string's text, or how a number, a truth value or null is written.
    Text(String),
    Array(Vec<&'a RawValue>),
    Object(BTreeMap<String, &'a RawValue>),
}

impl<'a> Node<'a> {
    pub fn of(value: &'a RawValue, depth: usize) -> anyhow::Result<Self> {
        ensure!(depth <= DEEPEST, "the JSON is nested too deeply");
        let json = value.get();
        let node = match json.as_bytes().first() {
            Some(b'"') => serde_json::from_str(json).map(Self::Text),
            Some(b'[') => serde_json::from_str(json).map(Self::Array),
            Some(b'{') => serde_json::from_str(json).map(Self::Object),
            _ => Ok(Self::Text(json.to_owned())),
        };
        node.map_err(|error| anyhow!("this is not valid JSON: {}", cause(&error)))
    }
}

/// The value under the earliest of `names` that the object has.
pub fn field<'a>(object: &BTreeMap<String, &'a RawValue>, names: &[&str]) -> Option<&'a RawValue> {
    names.iter().find_map(|name| {
        let mut fields = object.iter();
        fields.find_map(|(key, value)| key.eq_ignore_ascii_case(name).then_some(*value))
    })
}

/// How to find the grids in JSON. A string is a line, and so is an array of `is_cell`s; an object
/// holds its grid under one of `names`.
pub struct Grids {
    pub names: &'static [&'static str],
    pub is_cell: fn(&str) -> bool,
}

impl Grids {
    /// Visits the lines that a plain file would have, with `None` on each side of a grid.
    pub fn each(
        &self,
        input: &mut Input,
        mut visit: impl FnMut(&Input, usize, Option<&str>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        each(input, |input, number, value| {
            let visit = &mut |line: Option<&str>| visit(input, number, line);
            self.walk(value, 0, &|| input.place(number), visit)
        })
    }

    fn walk(
        &self,
        value: &RawValue,
        depth: usize,
        place: &impl Fn() -> String,
        visit: &mut impl FnMut(Option<&str>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let inside = match Node::of(value, depth).with_context(place)? {
            Node::Text(text) => return visit(Some(&text)),
            Node::Array(items) => match self.row(&items) {
                Some(row) => return visit(Some(&row)),
                None => items,
            },
            Node::Object(object) => match field(&object, self.names) {
                Some(grid) => vec![grid],
                None => bail!("{}: an object has no {:?} field", place(), self.names[0]),
            },
        };
        visit(None)?;
        for item in inside {
            self.walk(item, depth + 1, place, visit)?;
        }
        visit(None)
    }

    fn row(&self, items: &[&RawValue]) -> Option<String> {
        let cells = items.iter().take(MOST_CELLS).map(|item| match item.get() {
            "null" | "\"\"" | "\" \"" => ".",
            json => json.trim_matches('"'),
        });
        let is_row = !items.is_empty() && cells.clone().all(self.is_cell);
        is_row.then(|| Vec::from_iter(cells).join(","))
    }
}
