use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

/// A player's name: up to 16 characters, none a control character. Empty is anonymous.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is one line of at most 16 characters")]
pub struct InvalidName;

/// As a reader counts them: a flag, or a letter with its accents, is one.
const MOST_CHARACTERS: usize = 16;
/// Accents can be piled on one letter without end.
const MOST_BYTES: usize = 640;

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = InvalidName;

    fn try_from(text: String) -> Result<Self, InvalidName> {
        let name = text.trim();
        let fits = name.len() <= MOST_BYTES
            && name.graphemes(true).count() <= MOST_CHARACTERS
            && !name.chars().any(char::is_control);
        fits.then(|| Self(name.into())).ok_or(InvalidName)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_counted_as_a_reader_counts_it() {
        let fits = |text: String| Name::try_from(text).is_ok();
        for character in ["a", "e\u{301}", "🇮🇸", "👨‍👩‍👧‍👦"] {
            assert!(fits(character.repeat(16)) && !fits(character.repeat(17)));
        }
        assert!(!fits(format!("a{}", "\u{301}".repeat(400))));
        assert!(!fits("a\nb".into()) && !fits("a\0".into()));
        assert_eq!(Name::try_from("  ".to_owned()), Ok(Name::default()));
    }
}
