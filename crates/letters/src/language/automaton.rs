//! A pack's lists: one minimal automaton with several starts, searched where it lies in the file.
//!
//! A state is 8 bytes, with a bit for each letter that may follow and two flags, and then 3 bytes
//! for each of those letters: the offset of the state that it leads to. Low bytes come first. A
//! state comes after all that it leads to, so there can be no cycle.

use std::collections::HashMap;

use super::BadPack;
use crate::{
    grid::CODES,
    tree::{LETTERS, State},
    trie::members,
};

const HEAD: usize = 8;
const EDGE: usize = 3;
/// What an edge can reach.
pub(super) const MOST_BYTES: usize = 1 << (8 * EDGE);
/// About how many ways a path on a board has of going on.
const BRANCHING: f32 = 4.0;

#[inline]
pub(crate) fn state(states: &[u8], offset: u32) -> State {
    let head = states[offset as usize..].first_chunk();
    State {
        bits: head.map_or(0, |head| u64::from_le_bytes(*head)),
        link: offset + HEAD as u32,
    }
}

#[inline]
pub(crate) fn child(states: &[u8], parent: State, code: u8) -> State {
    let earlier = (parent.bits & ((1 << code) - 1)).count_ones() as usize;
    // Four bytes are quicker to read than three, and a head or an edge always comes before.
    let edge = states[parent.link as usize + EDGE * earlier - 1..].first_chunk();
    state(
        states,
        edge.map_or(0, |edge| u32::from_le_bytes(*edge) >> 8),
    )
}

/// All that lies ahead of a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Ahead {
    pub words: u32,
    /// How many paths a search may expect to follow from one tile of a dealt board.
    pub paths: f32,
    pub longest: u8,
    /// One more than the highest code.
    pub codes: u8,
    /// One more than the rest of the state's offset, or 0 where no state starts.
    start: u8,
}

/// What is ahead of each state, by its offset over [`HEAD`], which no two states share.
pub(super) struct Survey(Vec<Ahead>);

impl Survey {
    /// Checks every state, in one pass. `chances` are those of a tile's showing each letter.
    pub fn of(states: &[u8], chances: &[f32; CODES]) -> Result<Self, BadPack> {
        let mut survey = Self(vec![Ahead::default(); states.len() / HEAD]);
        let mut rest = states;
        while !rest.is_empty() {
            let offset = states.len() - rest.len();
            let (head, after) = rest.split_first_chunk().ok_or(BadPack::Damaged)?;
            let state = State {
                bits: u64::from_le_bytes(*head),
                link: 0,
            };
            let size = EDGE * state.letters().count_ones() as usize;
            let (edges, after) = after.split_at_checked(size).ok_or(BadPack::Damaged)?;
            let mut ahead = Ahead {
                words: state.is_word().into(),
                start: (offset % HEAD) as u8 + 1,
                ..Ahead::default()
            };
            for (code, &[low, middle, high]) in members(state.letters()).zip(edges.as_chunks().0) {
                let next = survey.at(u32::from_le_bytes([low, middle, high, 0]))?;
                // Paths to no word would escape the limit on words.
                if next.words == 0 {
                    return Err(BadPack::Damaged);
                }
                ahead.words = ahead.words.saturating_add(next.words);
                ahead.paths += BRANCHING * chances[usize::from(code)] * (1.0 + next.paths);
                ahead.longest = ahead.longest.max(next.longest.saturating_add(1));
                ahead.codes = ahead.codes.max(next.codes).max(code + 1);
            }
            // So that no sum is infinite, which a chance of 0 would make no number at all.
            ahead.paths = ahead.paths.min(1e30);
            survey.0[offset / HEAD] = ahead;
            rest = after;
        }
        Ok(survey)
    }

    pub fn at(&self, offset: u32) -> Result<Ahead, BadPack> {
        let ahead = self.0.get(offset as usize / HEAD).copied();
        let is_start = |ahead: &Ahead| usize::from(ahead.start) == offset as usize % HEAD + 1;
        ahead.filter(is_start).ok_or(BadPack::Damaged)
    }
}

/// Writes states, and never two alike.
#[derive(Default)]
pub(super) struct Writer {
    pub states: Vec<u8>,
    offsets: HashMap<Box<[u8]>, u32>,
    /// The edges of the states that aren't complete.
    pending: Vec<(u8, u32)>,
}

impl Writer {
    /// The state after the first `depth` codes, which all the `words` share. They are in order, and
    /// each comes with its flags.
    pub fn words(&mut self, words: &[(&[u8], u64)], depth: usize) -> u32 {
        let (flags, longer) = match words {
            [(word, flags), longer @ ..] if word.len() == depth => (*flags, longer),
            _ => (0, words),
        };
        let first = self.pending.len();
        for group in longer.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            let next = self.words(group, depth + 1);
            self.pending.push((group[0].0[depth], next));
        }
        self.complete(flags, first)
    }

    /// A start, with these edges in order.
    pub fn root(&mut self, edges: &[(u8, u32)]) -> u32 {
        self.pending.extend(edges);
        self.complete(0, 0)
    }

    fn complete(&mut self, flags: u64, first_edge: usize) -> u32 {
        let offset = self.states.len();
        let edges = &self.pending[first_edge..];
        let letters = edges.iter().fold(0, |set, (code, _)| set | 1 << code);
        self.states
            .extend((flags | letters & LETTERS).to_le_bytes());
        for (_, next) in self.pending.drain(first_edge..) {
            self.states.extend(&next.to_le_bytes()[..EDGE]);
        }
        if let Some(&same) = self.offsets.get(&self.states[offset..]) {
            self.states.truncate(offset);
            return same;
        }
        (self.offsets).insert(self.states[offset..].into(), offset as u32);
        offset as u32
    }
}
