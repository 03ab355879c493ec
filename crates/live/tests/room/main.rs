//! A room, driven in JSON as a server drives it, on a clock and a store of the test's own.
#![cfg(test)]

mod computers;
mod cost;
mod ice;
mod lobby;
mod network;
mod race;
mod rig;
mod secrecy;
