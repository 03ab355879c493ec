//! Live play: the messages on the wire, a [`Room`] around the games' own rules, and computer
//! opponents for a race of Words.
//!
//! No I/O and no clock. A room is given messages with the time, and gives back what to store and
//! what to send. The server, the desktop's host and the offline race all run this one.
//!
//! ```
//! use adjoin_live::{ClientMessage, ConnectionId, Role, Room, ServerMessage, VERSION};
//!
//! let mut room = Room::new("K7M2QX", 7, 0);
//! let (secret, name) = ("a secret of the page's".into(), "Host".into());
//! let hello = ClientMessage::Hello { version: VERSION, secret, name, role: Role::Player };
//! room.receive(ConnectionId(1), hello, 0);
//!
//! let output = room.take_output(0);
//! assert!(matches!(output.sends[0].message, ServerMessage::Welcome { .. }));
//! assert!(Room::restore(&output.entries, 0).is_ok());
//! ```

mod computer;
mod game;
mod ice;
mod job;
pub mod limits;
mod race;
mod room;
mod settings;
mod wire;

pub use job::{Done, Job};
pub use race::{Raced, Sealed, judge};
pub use room::{ConnectionId, Delivery, Output, RestoreError, Room};
pub use wire::*;

/// Of the protocol.
pub const VERSION: u32 = 1;
