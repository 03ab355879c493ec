//! Reads an export a game at a time, whatever order its fields are in.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, BufReader, Read},
};

use adjoin_game::GameId;
use adjoin_letters::{BadPack, LanguagePack};
use adjoin_store::daily::Try;
use data_encoding::BASE64;
use jiff::civil::Date;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, error::Category, value::RawValue};

use super::{DataError, error::brief, limits};

pub(super) const FORMAT: &str = "adjoin-export";
pub(super) const VERSION: u64 = 1;

/// What an export holds besides its games.
#[derive(Default)]
pub(super) struct Rest {
    pub exported_at: i64,
    pub preferences: Map<String, Value>,
    pub tries: Vec<Try>,
    pub lists: Vec<LanguagePack>,
}

/// Hands `each` each game's number from 1, its JSON, and how many bytes have been read.
/// The file may yet prove bad after any number of games.
pub(super) fn read<E: From<DataError>>(
    file: impl Read,
    size: Option<u64>,
    mut each: impl FnMut(u32, &str, u64) -> Result<(), E>,
) -> Result<Rest, E> {
    limits::check_size(size.unwrap_or(0))?;
    let meter = limits::Meter::default();
    let text = meter.text(file);
    let mut parser = serde_json::Deserializer::from_reader(BufReader::new(text));

    let mut refusal = None;
    let mut reading = Reading {
        each: &mut |number, game| {
            let outcome = each(number, game, meter.taken.get());
            outcome.map_err(|error| refusal = Some(error)).is_ok()
        },
        meter: &meter,
        refused: false,
        is_ours: None,
        version: None,
        has_games: false,
        rest: BTreeMap::new(),
        lists: Vec::new(),
    };
    let parsed = parser.deserialize_map(&mut reading);
    let parsed = parsed.and_then(|()| parser.end());

    let error = match parsed {
        Err(error) if error.is_io() => io::Error::from(error).into(),
        _ if reading.is_ours != Some(true) => DataError::NotAnExport,
        _ if reading.version > Some(VERSION) => DataError::ExportTooNew,
        Err(error) if error.classify() == Category::Eof => DataError::CutShort,
        _ if reading.refused => return Err(refusal.unwrap_or(DataError::Cancelled.into())),
        // The parser tells its errors apart only by their words.
        Err(error) if error.to_string().starts_with("invalid unicode") => DataError::NotUtf8,
        Err(error) => DataError::Malformed {
            line: error.line().try_into().ok(),
            detail: brief(error),
        },
        Ok(()) if reading.version != Some(VERSION) => malformed("it has no version"),
        Ok(()) if !reading.has_games => malformed("it has no list of games"),
        Ok(()) => return Ok(Rest::parse(&reading.rest, reading.lists)?),
    };
    Err(error.into())
}

impl Rest {
    fn parse(
        fields: &BTreeMap<String, Box<RawValue>>,
        lists: Vec<String>,
    ) -> Result<Self, DataError> {
        let json = |name: &str| fields.get(name).map_or("{}", |json| json.get());
        if json("preferences").len() > limits::MOST_VALUE_BYTES {
            let kilobytes = (limits::MOST_VALUE_BYTES / 1000) as u32;
            return Err(DataError::SettingsTooLarge { kilobytes });
        }
        let bad = |name: &str| malformed(&format!("its {name} can't be read"));
        let days: BTreeMap<Date, GameId> =
            serde_json::from_str(json("wordsDays")).map_err(|_| bad("wordsDays"))?;
        let dailies = fields.get("dailies").map_or("[]", |json| json.get());
        let mut tries: Vec<Try> = serde_json::from_str(dailies).map_err(|_| bad("dailies"))?;
        tries.extend(days.into_iter().map(|(date, id)| Try::timed(date, id)));
        let list = |text: String| {
            let bytes = BASE64.decode(text.as_bytes()).map_err(|_| bad("lists"))?;
            match LanguagePack::read(bytes) {
                Ok(list) if list.id().is_own() => Ok(list),
                Err(BadPack::TooNew) => Err(DataError::ExportTooNew),
                _ => Err(bad("lists")),
            }
        };
        Ok(Self {
            lists: lists.into_iter().map(list).collect::<Result<_, _>>()?,
            exported_at: json("exportedAt").parse().unwrap_or(0),
            preferences: serde_json::from_str(json("preferences"))
                .map_err(|_| bad("preferences"))?,
            tries,
        })
    }
}

fn malformed(detail: &str) -> DataError {
    DataError::Malformed {
        line: None,
        detail: detail.into(),
    }
}

struct Reading<'a> {
    /// Says whether it took the game.
    each: &'a mut dyn FnMut(u32, &str) -> bool,
    meter: &'a limits::Meter,
    refused: bool,
    is_ours: Option<bool>,
    version: Option<u64>,
    has_games: bool,
    /// Left as text until the version is known, which with sorted keys is last.
    rest: BTreeMap<String, Box<RawValue>>,
    lists: Vec<String>,
}

impl<'de> Visitor<'de> for &mut Reading<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an export")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match name.as_str() {
                "format" => self.is_ours = Some(fields.next_value::<String>()? == FORMAT),
                "version" => self.version = Some(fields.next_value()?),
                "exportedAt" | "preferences" | "wordsDays" | "dailies" => {
                    self.rest.insert(name, fields.next_value()?);
                }
                "lists" => self.lists = fields.next_value_seed(Lists(self.meter))?,
                "games" => fields.next_value_seed(Games(self))?,
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
            self.meter.end_part();
            let is_ours = self.is_ours;
            if is_ours == Some(false) || is_ours.is_some() && self.version > Some(VERSION) {
                return Err(de::Error::custom("not this version's format"));
            }
        }
        Ok(())
    }
}

/// Each is a part of its own, to the limits.
struct Lists<'a>(&'a limits::Meter);

impl<'de> DeserializeSeed<'de> for Lists<'_> {
    type Value = Vec<String>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Lists<'_> {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("word lists")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let (mut lists, mut bytes) = (Vec::new(), 0);
        while let Some(list) = items.next_element::<String>()? {
            self.0.end_part();
            // So that empty ones count too.
            bytes += (list.len() / 4 * 3).max(size_of::<String>());
            limits::check_lists(bytes).map_err(de::Error::custom)?;
            lists.push(list);
        }
        Ok(lists)
    }
}

struct Games<'a, 'b>(&'a mut Reading<'b>);

impl<'de> DeserializeSeed<'de> for Games<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Games<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of games")
    }

    /// Only a newer version could have them so, and it may be named further down.
    fn visit_map<A: MapAccess<'de>>(self, games: A) -> Result<(), A::Error> {
        IgnoredAny.visit_map(games).map(drop)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut games: A) -> Result<(), A::Error> {
        let (reading, mut number) = (self.0, 0u32);
        reading.has_games = true;
        while let Some(game) = games.next_element::<Box<RawValue>>()? {
            number = number.saturating_add(1);
            reading.meter.end_part();
            reading.refused = reading.refused || !(reading.each)(number, game.get());
            // Otherwise read on: a newer version, named further down, would explain it better.
            if reading.refused && reading.is_ours.is_some() && reading.version.is_some() {
                return Err(de::Error::custom("a game was refused"));
            }
        }
        Ok(())
    }
}
