//! Stands in for the vector kernel, on a target that it isn't written for.

use super::ledger::Ledger;
use crate::{grid::Grid, trie::Node};

pub enum Vectors {}

impl Vectors {
    pub fn detect() -> Option<Self> {
        None
    }

    pub fn search<const COVER: bool>(
        &mut self,
        _: &Grid,
        _: &mut Ledger,
        _: &impl Fn(Node) -> u64,
    ) {
        match *self {}
    }
}
