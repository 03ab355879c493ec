use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

use crate::{Opening, Playthrough, Status, Version, Versions};

/// A value kept in a record. Its serialised form must stay readable for ever.
pub trait Stored: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send> Stored for T {}

/// Whose a move is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The player who has this one of the game's [parts](Game::parts).
    Part(usize),
    Computer,
    /// The computer or any player, but no spectator.
    Anyone,
}

/// The state of one game under its rules.
///
/// [`start`](Game::start) and [`play`](Game::play) read no clock, word list or solver, so a
/// stored game opens whatever becomes of those. A move therefore carries whatever they decided:
/// the board that a re-roll dealt, the hint that was given, a computer's choice.
///
/// Pausing, quitting and running out of time are the same in every game, and belong to
/// [`Playthrough`](crate::Playthrough).
pub trait Game: Clone + Debug + Send + 'static {
    /// The name that this game's records are stored under.
    const NAME: &'static str;

    type RulesVersion: Version;
    type DealerVersion: Version;
    /// What the player chose before the deal.
    type Setup: Stored;
    /// The first board, as dealt, secrets included.
    type Board: Stored;
    type Move: Stored;
    /// Something that a move caused, for the page to animate.
    type Event: Debug;
    /// All that the player may know, and nothing else.
    type View;
    /// The rule that a set-up, board or move broke.
    type Error: std::error::Error + Send + 'static;

    /// The state before any move, under the `versions` that the opening names. Checks the opening,
    /// which may come from a file or the network.
    fn start(opening: &Opening<Self>, versions: &Versions<Self>) -> Result<Self, Self::Error>;

    /// Makes a move. After an error, nothing has changed.
    fn play(&mut self, mv: &Self::Move) -> Result<Vec<Self::Event>, Self::Error>;

    /// [`play`](Game::play), for rules that go by a move's time: milliseconds of play so far.
    fn play_at(&mut self, mv: &Self::Move, _at: u64) -> Result<Vec<Self::Event>, Self::Error> {
        self.play(mv)
    }

    /// Whether the rules have ended the game.
    fn is_over(&self) -> bool;

    /// The numbers of the parts that people play.
    fn parts(&self) -> Vec<usize> {
        vec![0]
    }

    fn owner(&self, _mv: &Self::Move) -> Owner {
        Owner::Part(0)
    }

    /// The view of a player who has every part.
    fn view(&self, status: Status) -> Self::View;

    /// The view of someone who has only some of the parts. A spectator has none.
    fn partial_view(&self, status: Status, parts: &[usize]) -> Self::View;

    /// The elapsed time at which the game ends, where a clock runs.
    fn time_limit_ms(&self) -> Option<u64> {
        None
    }

    /// Checks what replaying takes on trust, against the versions that the record names: that
    /// each board is the one its seed deals, for one. See [`Record::verify`](crate::Record::verify).
    fn audit(game: &Playthrough<Self>) -> Result<(), Self::Error>;
}
