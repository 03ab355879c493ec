//! Settings: read forgivingly, checked before they are written, and kept twice.

use adjoin_store::StoreError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{App, Fault};

/// The file that holds the preferences, one JSON object a section.
pub trait PreferenceFile: Send + Sync {
    fn read(&self, section: &str) -> Option<Value>;

    /// Returns once the file is written. After an error, `read` answers as it did before.
    fn write(&self, section: &str, value: Value) -> std::io::Result<()>;
}

/// The settings of one game, or of the whole app: a struct whose fields are valid or not
/// independently, so that one bad value resets only itself.
pub trait Section: Default + Serialize + DeserializeOwned {
    const NAME: &'static str;

    fn is_valid(&self) -> bool;
}

/// The settings that all games share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct Preferences {
    pub theme: Theme,
    pub motion: Motion,
    /// 0 to 100.
    pub effects_volume: u8,
    /// 0 to 100.
    pub music_volume: u8,
    pub muted: bool,
    pub haptics: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    System,
    Reduced,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            motion: Motion::System,
            effects_volume: 70,
            music_volume: 35,
            muted: false,
            haptics: true,
        }
    }
}

impl Section for Preferences {
    const NAME: &'static str = "app";

    fn is_valid(&self) -> bool {
        self.effects_volume <= 100 && self.music_volume <= 100
    }
}

impl App {
    pub fn preferences<S: Section>(&self) -> Result<S, Fault> {
        let mut section = S::default();
        for (name, value) in self.stored_fields(S::NAME)? {
            let mut fields = fields_of(&section)?;
            fields.insert(name, value);
            match serde_json::from_value::<S>(fields.into()) {
                Ok(changed) if changed.is_valid() => section = changed,
                _ => log::warn!("a setting of {} is invalid, and has its default", S::NAME),
            }
        }
        Ok(section)
    }

    /// Changes the settings named in `changes`, and returns them all.
    pub fn set_preferences<S: Section>(&self, changes: Map<String, Value>) -> Result<S, Fault> {
        let mut fields = fields_of(&self.preferences::<S>()?)?;
        if !changes.keys().all(|name| fields.contains_key(name)) {
            return Err(Fault::InvalidPreference);
        }
        fields.extend(changes);
        let section = serde_json::from_value::<S>(fields.into())
            .ok()
            .filter(S::is_valid)
            .ok_or(Fault::InvalidPreference)?;

        // Settings that only a newer version knows are written back as they were.
        let mut stored = self.stored_fields(S::NAME)?;
        stored.extend(fields_of(&section)?);
        let stored = Value::from(stored);
        self.write(|db| {
            db.keep(&last_good(S::NAME), &stored.to_string())?;
            Ok(self.preference_file.write(S::NAME, stored)?)
        })?;
        Ok(section)
    }

    /// A section from the file or, where that is missing or damaged, from its last good copy.
    fn stored_fields(&self, section: &str) -> Result<Map<String, Value>, StoreError> {
        if let Some(Value::Object(fields)) = self.preference_file.read(section) {
            return Ok(fields);
        }
        let copy = self.read(|db| db.kept(&last_good(section)))?;
        Ok(copy
            .and_then(|copy| serde_json::from_str(&copy).ok())
            .unwrap_or_default())
    }
}

fn last_good(section: &str) -> String {
    format!("preferences/{section}")
}

fn fields_of(section: &impl Section) -> Result<Map<String, Value>, Fault> {
    serde_json::to_value(section)
        .and_then(serde_json::from_value)
        .map_err(Fault::internal)
}
