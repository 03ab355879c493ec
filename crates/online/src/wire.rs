use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::{LeaderboardId, Name};

/// A finished game. It carries no score: the server works that out.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Submission {
    /// Becomes the player's name on every board. At most 16 characters; empty is anonymous.
    #[serde(default)]
    pub name: String,
    pub game: GameKind,
    /// The game's record, as the app stores it: its `opening` and its `entries`.
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    pub record: Box<RawValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    Blocks,
    Words,
    Ice,
}

/// The answer to a game that is accepted and on disk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    /// This game's score.
    pub score: i32,
    #[serde(deserialize_with = "on_known_boards")]
    pub placings: Vec<Placing>,
}

/// A later server may keep boards that this version has no name for.
fn on_known_boards<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Placing>, D::Error> {
    let all = Vec::<serde_json::Value>::deserialize(from)?;
    Ok(all
        .iter()
        .filter_map(|one| Placing::deserialize(one).ok())
        .collect())
}

/// A player's best entry on a board, which may be from an earlier game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Placing {
    pub board: LeaderboardId,
    pub rank: u32,
    pub score: i32,
}

/// Neighbouring rows of a board, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standings {
    pub board: LeaderboardId,
    /// How many players are on the whole board.
    pub total: u32,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Row {
    /// From 1. No two rows share one: a tie goes to the earlier.
    pub rank: u32,
    pub name: Name,
    /// Points. On a daily field, 100 × (100 − rounds) + the team's lives left.
    pub score: i32,
    /// Whether it belongs to the secret that came with the request.
    pub you: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_receipt_that_names_an_unknown_board_is_still_a_receipt() {
        let json = r#"{ "score": 5, "placings": [
            { "board": "blocks-2027-01", "rank": 1, "score": 5 },
            { "board": "blocks", "rank": 2, "score": 5 }
        ] }"#;
        let Receipt { score, placings } = serde_json::from_str(json).unwrap();
        assert_eq!((score, placings.len(), placings[0].rank), (5, 1, 2));
    }
}
