//! What a block can be.

use serde::Serialize;
use ts_rs::TS;

/// What a block is. Colours are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(tag = "kind", content = "colour", rename_all = "camelCase")]
#[ts(rename = "BlockKind")]
pub enum Kind {
    Plain(u8),
    Bomb,
    Eliminator(u8),
    RowBlast,
    ColumnBlast,
    /// Joins a group of any colour.
    Wild,
    /// Triples its group's score.
    Multiplier(u8),
    /// Only a special destroys it.
    Stone,
    /// Joins no group until one beside it is broken.
    Ice(u8),
    /// Turns the eight blocks around it to its colour.
    Paint(u8),
    /// Nothing destroys it. It leaves the board on reaching the floor.
    Gem,
}

impl Kind {
    /// Whether it goes off by itself, when it is tapped or caught in a blast.
    pub(crate) fn is_special(self) -> bool {
        matches!(
            self,
            Self::Bomb | Self::Eliminator(_) | Self::RowBlast | Self::ColumnBlast | Self::Paint(_)
        )
    }

    /// The colour that it is. A special only shows one.
    pub(crate) fn colour(self) -> Option<u8> {
        match self {
            Self::Plain(colour) | Self::Multiplier(colour) | Self::Ice(colour) => Some(colour),
            _ => None,
        }
    }

    pub(crate) fn joins(self, group: u8) -> bool {
        match self {
            Self::Plain(colour) | Self::Multiplier(colour) => colour == group,
            _ => self == Self::Wild,
        }
    }

    /// The same block in another colour, if it has one to change.
    pub(crate) fn painted(self, colour: u8) -> Option<Self> {
        let painted = match self {
            Self::Plain(_) => Self::Plain(colour),
            Self::Multiplier(_) => Self::Multiplier(colour),
            Self::Ice(_) => Self::Ice(colour),
            _ => self,
        };
        (painted != self).then_some(painted)
    }

    /// How it is stored.
    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::Plain(colour) => b'0' + colour,
            Self::Bomb => b'*',
            Self::Eliminator(colour) => b'a' + colour,
            Self::RowBlast => b'-',
            Self::ColumnBlast => b'|',
            Self::Wild => b'?',
            Self::Multiplier(colour) => b'A' + colour,
            Self::Stone => b'#',
            Self::Ice(colour) => b'i' + colour,
            Self::Paint(colour) => b'p' + colour,
            Self::Gem => b'$',
        }
    }

    pub(crate) fn of_symbol(symbol: char) -> Option<Self> {
        let from = |first| symbol as u8 - first;
        Some(match symbol {
            '0'..='5' => Self::Plain(from(b'0')),
            '*' => Self::Bomb,
            'a'..='f' => Self::Eliminator(from(b'a')),
            '-' => Self::RowBlast,
            '|' => Self::ColumnBlast,
            '?' => Self::Wild,
            'A'..='F' => Self::Multiplier(from(b'A')),
            '#' => Self::Stone,
            'i'..='n' => Self::Ice(from(b'i')),
            'p'..='u' => Self::Paint(from(b'p')),
            '$' => Self::Gem,
            _ => return None,
        })
    }
}
