//! Writes the words pack, as `src/pack/format.rs` has it.

use std::collections::HashMap;

use crate::format::{Coder, END, Model, Odds, Place, Target};

/// `words` are each word's codes and marks, in order.
pub fn encode(words: &[(Vec<u8>, u16)]) -> Vec<u8> {
    let mut minimal = Minimal::default();
    let start = minimal.state(words, 0);
    let mut writer = Writer {
        model: Model::new(RangeEncoder {
            bytes: vec![0; 4],
            range: u32::MAX,
        }),
        states: &minimal.states,
        complete: 0,
        ranks: Default::default(),
    };
    writer.state(start, Place::ROOT);
    writer.model.coder.bytes
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    marks: u16,
    edges: Vec<(u8, u32)>,
}

/// No two states are alike. They are numbered in the order in which a reader completes them.
#[derive(Default)]
struct Minimal {
    states: Vec<State>,
    numbers: HashMap<State, u32>,
}

impl Minimal {
    /// The state after the first `depth` letters, which all the `words` share.
    fn state(&mut self, words: &[(Vec<u8>, u16)], depth: usize) -> u32 {
        let (marks, longer) = match words {
            [(word, marks), longer @ ..] if word.len() == depth => (*marks, longer),
            _ => (0, words),
        };
        let groups = longer.chunk_by(|a, b| a.0[depth] == b.0[depth]);
        let edges = groups.map(|group| (group[0].0[depth], self.state(group, depth + 1)));
        let edges = edges.collect();
        *(self.numbers.entry(State { marks, edges })).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() as u32 - 1
        })
    }
}

struct Writer<'a> {
    model: Model<RangeEncoder>,
    states: &'a [State],
    complete: u32,
    /// By letter and state.
    ranks: [HashMap<u32, u32>; END as usize],
}

impl Writer<'_> {
    fn state(&mut self, number: u32, mut place: Place) {
        let state = &self.states[number as usize];
        self.model.marks(&mut place, state.marks);
        for &(letter, next) in &state.edges {
            self.model.edge(&mut place, letter);
            let ranks = &mut self.ranks[usize::from(letter)];
            if next >= self.complete {
                self.model.target(place, self.complete, Target::New);
                self.state(next, place.below());
            } else if let Some(&rank) = ranks.get(&next) {
                self.model.target(place, self.complete, Target::Rank(rank));
            } else {
                ranks.insert(next, ranks.len() as u32);
                self.model
                    .target(place, self.complete, Target::Number(next));
            }
        }
        self.model.edge(&mut place, END);
        self.complete += 1;
    }
}

struct RangeEncoder {
    /// The low end of the range, as one long number.
    bytes: Vec<u8>,
    range: u32,
}

impl RangeEncoder {
    fn narrow(&mut self, skipped: u32, range: u32) {
        let (mut carry, mut bytes) = (u64::from(skipped), self.bytes.iter_mut());
        while carry != 0
            && let Some(byte) = bytes.next_back()
        {
            carry += u64::from(*byte);
            *byte = carry as u8;
            carry >>= 8;
        }
        self.range = range;
        while self.range < 1 << 24 {
            self.bytes.push(0);
            self.range <<= 8;
        }
    }
}

impl Coder for RangeEncoder {
    fn decide(&mut self, odds: &mut Odds, yes: bool) -> bool {
        let split = odds.split(self.range);
        if yes {
            self.narrow(split, self.range - split);
        } else {
            self.narrow(0, split);
        }
        odds.learn(yes);
        yes
    }

    fn plain(&mut self, bits: u32, value: u32) -> u32 {
        let share = self.range >> bits;
        self.narrow(value * share, share);
        value
    }
}
