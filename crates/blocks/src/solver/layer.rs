//! The boards that wait to be searched.

use super::{node::Node, shape::Shape};

/// The best boards found so far with one number of blocks.
pub(super) struct Layer<S: Shape> {
    nodes: Vec<Node<S>>,
    /// A rank above a place in `nodes`, best first once sorted. Past `live`, the places are free.
    keys: Vec<u64>,
    live: usize,
    /// A board must rank above this to be worth adding.
    pub bar: i32,
}

impl<S: Shape> Default for Layer<S> {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            keys: Vec::new(),
            live: 0,
            bar: i32::MIN,
        }
    }
}

impl<S: Shape> Layer<S> {
    pub(super) fn is_empty(&self) -> bool {
        self.live == 0
    }

    pub(super) fn is_unused(&self) -> bool {
        self.nodes.capacity() == 0
    }

    pub(super) fn has_dropped_any(&self) -> bool {
        self.bar != i32::MIN
    }

    #[inline(always)]
    pub(super) fn add(&mut self, rank: i32, &node: &Node<S>, width: usize) {
        let order = u64::from(i32::MAX.abs_diff(rank)) << 32;
        if let Some(key) = self.keys.get_mut(self.live) {
            *key = order | u64::from(*key as u32);
            self.nodes[*key as u32 as usize] = node;
        } else {
            self.keys.push(order | self.nodes.len() as u64);
            self.nodes.push(node);
        }
        self.live += 1;
        if self.live > width + width / 2 {
            self.narrow(width);
        }
    }

    fn narrow(&mut self, width: usize) {
        if self.live > width {
            let (_, best_dropped, _) = self.keys[..self.live].select_nth_unstable(width);
            self.bar = i32::MAX.wrapping_sub_unsigned((*best_dropped >> 32) as u32);
            self.live = width;
        }
    }

    /// Keeps the best `width` boards, and puts them in order.
    pub(super) fn close(&mut self, width: usize) {
        self.narrow(width);
        self.keys[..self.live].sort_unstable();
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = &Node<S>> {
        self.keys[..self.live]
            .iter()
            .map(|&key| &self.nodes[key as u32 as usize])
    }

    /// Empties the layer, keeping its memory for another.
    pub(super) fn recycled(mut self) -> Self {
        self.nodes.clear();
        self.keys.clear();
        Self {
            nodes: self.nodes,
            keys: self.keys,
            ..Self::default()
        }
    }
}
