//! Reads the words pack, whose hash has been checked.

use std::hint::select_unpredictable;

use super::{
    automaton::{Automaton, Edge},
    format::{Coder, END, Model, Odds, Place, Target},
};

pub fn decode(bytes: &[u8]) -> Automaton {
    let mut reader = Reader {
        model: Model::new(RangeDecoder::new(bytes)),
        automaton: Automaton::default(),
        shared: Default::default(),
        pending: Vec::new(),
    };
    reader.state(Place::ROOT);
    reader.automaton
}

struct Reader<'a> {
    model: Model<RangeDecoder<'a>>,
    automaton: Automaton,
    /// By letter, the states that have a rank.
    shared: [Vec<u32>; END as usize],
    /// The edges of the states that aren't complete.
    pending: Vec<Edge>,
}

impl Reader<'_> {
    fn state(&mut self, mut place: Place) -> u32 {
        let marks = self.model.marks(&mut place, 0);
        let first = self.pending.len();
        while self.model.edge(&mut place, END) {
            let shared = &mut self.shared[usize::from(place.edge)];
            let state = match self
                .model
                .target(place, self.automaton.states(), Target::New)
            {
                Target::New => self.state(place.below()),
                Target::Rank(rank) => shared[rank as usize],
                Target::Number(state) => {
                    shared.push(state);
                    state
                }
            };
            self.pending.push(self.automaton.edge(place.edge, state));
        }
        self.automaton.add(marks, self.pending.drain(first..))
    }
}

struct RangeDecoder<'a> {
    bytes: std::slice::Iter<'a, u8>,
    range: u32,
    /// How far into the range the rest of the file points.
    offset: u32,
}

impl<'a> RangeDecoder<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self {
            bytes: bytes.iter(),
            range: 0,
            offset: 0,
        };
        (0..4).for_each(|_| decoder.shift());
        decoder.range = u32::MAX;
        decoder
    }

    fn shift(&mut self) {
        self.offset = self.offset << 8 | u32::from(*self.bytes.next().unwrap_or(&0));
        self.range <<= 8;
    }

    fn refill(&mut self) {
        while self.range < 1 << 24 {
            self.shift();
        }
    }
}

impl Coder for RangeDecoder<'_> {
    #[inline]
    fn decide(&mut self, odds: &mut Odds, _: bool) -> bool {
        let split = odds.split(self.range);
        let yes = self.offset >= split;
        self.offset -= select_unpredictable(yes, split, 0);
        self.range = select_unpredictable(yes, self.range - split, split);
        odds.learn(yes);
        self.refill();
        yes
    }

    fn plain(&mut self, bits: u32, _: u32) -> u32 {
        self.range >>= bits;
        let value = self.offset / self.range;
        self.offset %= self.range;
        self.refill();
        value
    }
}
