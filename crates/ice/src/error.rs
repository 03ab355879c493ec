use serde::Serialize;
use ts_rs::TS;

use crate::CharacterId;

/// The rule that a set-up, field or move broke. None depends on anything hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum IceError {
    #[error("a team has 3 to 10 characters, not {size}")]
    TeamSize { size: usize },
    #[error("the field breaks the rules")]
    BrokenField,
    #[error("the field is not the one that its seed deals")]
    WrongField,
    #[error("there is no such expedition")]
    NoSuchExpedition,
    #[error("an expedition or a daily field has its own team, difficulty and rules")]
    GivenTeam,
    #[error("that is not a whole Ice Field code")]
    BadCode,
    #[error("that code is from a newer version of Adjoin")]
    NewerCode,
    #[error("only a daily field keeps a note of suggestions, and only of the first")]
    NothingToNote,
    #[error("on the daily field, a suggestion must be noted before it is given")]
    NotNoted,
    #[error("the game is over")]
    Ended,
    #[error("a game can be replayed only once it is over")]
    NotOver,
    #[error("it is character {}'s turn", current.0 + 1)]
    OutOfTurn { current: CharacterId },
    #[error("the field has no such floe")]
    NoSuchFloe,
    #[error("the team has no such character")]
    NoSuchCharacter,
    #[error("that floe isn't adjacent")]
    NotAdjacent,
    #[error("a swimmer can only climb out or pass")]
    InTheWater,
    #[error("there is no snow here")]
    NoSnow,
    #[error("there is snow here")]
    SnowHere,
    #[error("there is an igloo here")]
    IglooHere,
    #[error("there is no igloo here")]
    NoIgloo,
    #[error("the bare ice is empty")]
    NothingToDig,
    #[error("only an Inuit builds and removes igloos")]
    NotInuit,
    #[error("a rescue needs a rope")]
    NoRope,
    #[error("that character isn't in the water")]
    NotSwimming,
    #[error("a survey would show nothing new")]
    AlreadySurveyed,
    #[error("there is no food in the bag")]
    NoFood,
    #[error("nobody goes above their starting lives")]
    FullLives,
    #[error("the team doesn't carry all three parts")]
    PartsMissing,
    #[error("someone is in the water")]
    SomeoneSwimming,
    #[error("everyone must stand on one floe")]
    TeamApart,
    #[error("undo stays within a turn, and never goes past anything learned")]
    NothingToUndo,
    #[error("that floe can't hold the whole team")]
    UnfitToMeet,
    #[error("the tutorial asks for something else")]
    FollowTheLesson,
}
