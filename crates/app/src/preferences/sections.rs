//! The settings that belong to no one game.

use adjoin_online::Name;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use ts_rs::TS;

use super::Section;

/// Whoever plays on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Player {
    #[serde(deserialize_with = "cleaned")]
    pub name: Option<String>,
}

impl Section for Player {
    /// Where preferences files and exports have it.
    const NAME: &'static str = "blocks";

    fn is_valid(&self) -> bool {
        true
    }
}

/// Every name comes this way: typed, stored or imported.
fn cleaned<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let given = |name: Name| name.given().ok_or(D::Error::custom("the name is blank"));
    Option::deserialize(from)?.map(given).transpose()
}

/// The settings that all games share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Preferences {
    /// The screens' language, such as "fr". Without one that the page has, the device's.
    pub screen_language: Option<String>,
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
            screen_language: None,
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
        let is_tag = |tag: &str| {
            (2..=16).contains(&tag.len())
                && (tag.bytes()).all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        self.effects_volume <= 100
            && self.music_volume <= 100
            && self.screen_language.as_deref().is_none_or(is_tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stored_with_invisible_characters_is_cleaned_and_not_lost() {
        let stored = serde_json::json!({ "name": "\u{202E}Zo\u{200B}ë" });
        let read: Player = serde_json::from_value(stored).unwrap();
        assert_eq!(read.name.as_deref(), Some("Zoë"));
    }

    #[test]
    fn the_screens_language_is_a_tag_or_the_devices() {
        let is_valid = |tag: Option<&str>| {
            let screen_language = tag.map(str::to_owned);
            Preferences {
                screen_language,
                ..Preferences::default()
            }
            .is_valid()
        };
        assert!([None, Some("fr"), Some("pt-BR")].into_iter().all(is_valid));
        let bad = ["", "../fr", "français", "abcdefghijklmnopq"];
        assert!(!bad.into_iter().map(Some).any(is_valid));
    }
}
