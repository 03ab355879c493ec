//! Reads an export a game at a time, whatever order its fields are in.

use std::{
    cell::Cell,
    collections::BTreeMap,
    fmt,
    io::{self, BufReader, Read},
};

use adjoin_game::GameId;
use jiff::civil::Date;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, error::Category, value::RawValue};

use super::{DataError, error::brief, limits};

pub(super) const FORMAT: &str = "adjoin-export";
pub(super) const VERSION: u64 = 1;

/// What an export holds besides its games.
#[derive(Default)]
pub(super) struct Rest {
    pub preferences: Map<String, Value>,
    pub words_days: BTreeMap<Date, GameId>,
}

/// Hands `visit` each game's number from 1, its JSON, and how many bytes have been read.
/// The file may yet prove bad after any number of games.
pub(super) fn read<E: From<DataError>>(
    file: impl Read,
    size: Option<u64>,
    mut visit: impl FnMut(u32, &str, u64) -> Result<(), E>,
) -> Result<Rest, E> {
    limits::check_size(size.unwrap_or(0))?;
    let taken = Cell::new(0);
    let text = limits::guard(file, &taken).map_err(DataError::from)?;
    let mut parser = serde_json::Deserializer::from_reader(BufReader::new(text));

    let mut refusal = None;
    let mut reading = Reading {
        visit: &mut |number, game| {
            let visited = visit(number, game, taken.get());
            visited.map_err(|error| refusal = Some(error)).is_ok()
        },
        refused: false,
        format: None,
        version: None,
        has_games: false,
        rest: Rest::default(),
    };
    let parsed = parser.deserialize_map(&mut reading);
    let parsed = parsed.and_then(|()| parser.end());

    let is_ours = reading.format.as_ref().is_some_and(|name| name == FORMAT);
    let malformed = |detail: String| DataError::Malformed { detail };
    let error = match parsed {
        Err(error) if error.is_io() => io::Error::from(error).into(),
        _ if !is_ours => DataError::NotAnExport,
        _ if reading.version > Some(VERSION) => DataError::ExportTooNew,
        Err(error) if error.classify() == Category::Eof => DataError::CutShort,
        _ if reading.refused => return Err(refusal.unwrap_or(DataError::Cancelled.into())),
        Err(error) => malformed(brief(error)),
        Ok(()) if reading.version != Some(VERSION) => malformed("it has no version".into()),
        Ok(()) if !reading.has_games => malformed("it has no list of games".into()),
        Ok(()) => return Ok(reading.rest),
    };
    Err(error.into())
}

struct Reading<'a> {
    /// Says whether it took the game.
    visit: &'a mut dyn FnMut(u32, &str) -> bool,
    refused: bool,
    format: Option<Value>,
    version: Option<u64>,
    has_games: bool,
    rest: Rest,
}

impl<'de> Visitor<'de> for &mut Reading<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an export")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match name.as_str() {
                "format" => self.format = Some(fields.next_value()?),
                "version" => self.version = Some(fields.next_value()?),
                "preferences" => self.rest.preferences = fields.next_value()?,
                "wordsDays" => self.rest.words_days = fields.next_value()?,
                "games" => {
                    fields.next_value_seed(Games(self))?;
                    self.has_games = true;
                }
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
            let is_ours = self.format.as_ref().map(|name| name == FORMAT);
            if is_ours == Some(false) || is_ours.is_some() && self.version > Some(VERSION) {
                return Err(de::Error::custom("not this version's format"));
            }
        }
        Ok(())
    }
}

struct Games<'a, 'b>(&'a mut Reading<'b>);

impl<'de> DeserializeSeed<'de> for Games<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Games<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut games: A) -> Result<(), A::Error> {
        let (reading, mut number) = (self.0, 0u32);
        while let Some(game) = games.next_element::<Box<RawValue>>()? {
            number = number.saturating_add(1);
            reading.refused = reading.refused || !(reading.visit)(number, game.get());
            // Otherwise read on: a newer version, named further down, would explain it better.
            if reading.refused && reading.format.is_some() && reading.version.is_some() {
                return Err(de::Error::custom("a game was refused"));
            }
        }
        Ok(())
    }
}
