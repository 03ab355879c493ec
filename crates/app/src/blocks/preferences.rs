use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use crate::Section;

/// In characters as a reader counts them, so that a flag or an accented letter is one.
const LONGEST_NAME: usize = 16;
/// Room for sixteen of the longest emoji, but not for endless combining marks.
const LONGEST_NAME_BYTES: usize = 640;

/// The settings of Destructo-Block.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct BlocksPreferences {
    pub name: Option<String>,
    /// Whether the player has been asked for a name, and offered the tutorial.
    pub introduced: bool,
    /// Whether a first tap only selects a group.
    pub tap_twice: bool,
    /// Until one is chosen, the page picks a size to suit the screen.
    pub puzzle_size: Option<u8>,
    pub puzzle_colours: Option<u8>,
}

impl Section for BlocksPreferences {
    const NAME: &'static str = "blocks";

    fn is_valid(&self) -> bool {
        self.name.as_deref().is_none_or(is_name)
            && matches!(self.puzzle_size, None | Some(5 | 10 | 15))
            && matches!(self.puzzle_colours, None | Some(3..=5))
    }
}

fn is_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME_BYTES
        && name.graphemes(true).count() <= LONGEST_NAME
        && !name.trim().is_empty()
        && !name.contains(char::is_control)
}
