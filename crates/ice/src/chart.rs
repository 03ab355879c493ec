//! The shape of a field: what everyone sees from the start, and never changes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A floe's place in the field's list, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct FloeId(pub u8);

impl FloeId {
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Rightwards, then downwards. A floe is about 100 across.
pub type Point = [i16; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Shape {
    pub(crate) centre: Point,
    pub(crate) outline: Vec<Point>,
    /// The floes that share a side with this one.
    pub(crate) neighbours: Vec<FloeId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Chart {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) start: FloeId,
}

/// More steps than any route has.
pub(crate) const UNREACHABLE: u8 = 200;

impl Chart {
    pub(crate) fn floes(&self) -> impl Iterator<Item = FloeId> + use<> {
        (0..=u8::MAX).map(FloeId).take(self.shapes.len())
    }

    pub(crate) fn neighbours(&self, floe: FloeId) -> &[FloeId] {
        &self.shapes[floe.index()].neighbours
    }

    pub(crate) fn adjacent(&self, a: FloeId, b: FloeId) -> bool {
        self.neighbours(a).contains(&b)
    }

    /// The floe itself, then its neighbours.
    pub(crate) fn around(&self, floe: FloeId) -> impl Iterator<Item = FloeId> {
        std::iter::once(floe).chain(self.neighbours(floe).iter().copied())
    }

    /// The steps from `from` to each floe, treading only on those that are `open`.
    pub(crate) fn steps(&self, from: FloeId, open: impl Fn(FloeId) -> bool) -> Vec<u8> {
        let mut steps = vec![UNREACHABLE; self.shapes.len()];
        steps[from.index()] = 0;
        let mut queue = Vec::with_capacity(steps.len());
        queue.push(from);
        let mut done = 0;
        while let Some(&floe) = queue.get(done) {
            done += 1;
            for &next in self.neighbours(floe) {
                if steps[next.index()] == UNREACHABLE && open(next) {
                    steps[next.index()] = steps[floe.index()] + 1;
                    queue.push(next);
                }
            }
        }
        steps
    }

    /// Whether every `open` floe can be walked to from the start.
    pub(crate) fn connects(&self, open: impl Fn(FloeId) -> bool) -> bool {
        let steps = self.steps(self.start, &open);
        self.floes()
            .all(|floe| !open(floe) || steps[floe.index()] != UNREACHABLE)
    }
}
