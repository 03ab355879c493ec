//! One phase's weights, as they learn by Adam's method.

use std::array::from_fn;

use adjoin_game::Rng;

use super::{
    super::{
        inputs::{LOCAL, OVERALL},
        network::{POINT, UNITS, Weights},
    },
    sample::{COUNT, Lanes, OVERALLS, Sample, add_products},
};

/// An error in a board's worth counts for no more than this.
const WORST_ERROR: f32 = (400 * POINT) as f32;
/// A search makes more of a board than greedy play does, so good news counts for more than bad.
const HOPE: f32 = 1.5;
/// What a wrong choice in a layer counts for, as an error in worth.
const CHOICE: f32 = 5_000.0;

/// How inputs vary together. Stepping along mixtures of them that don't learns far sooner.
struct Spread<const N: usize> {
    products: [[f32; N]; N],
    count: f32,
}

impl<const N: usize> Spread<N> {
    const NONE: Self = Self {
        products: [[0.0; N]; N],
        count: 0.0,
    };

    fn note(&mut self, inputs: [f32; N]) {
        self.count += 1.0;
        let share = 1.0 / self.count.min(5_000.0);
        for (row, a) in self.products.iter_mut().zip(inputs) {
            for (mean, b) in row.iter_mut().zip(inputs) {
                *mean += share * (a * b - *mean);
            }
        }
    }

    /// Unrelated mixtures of size 1, by Gram and Schmidt's method.
    fn mixtures(&self) -> [[f32; N]; N] {
        let mut rows = [[0.0; N]; N];
        // From the constant, which is last.
        for at in (0..N).rev() {
            let products = self.products[at];
            // A little more, for an input that never varies.
            let (mut row, mut square) = ([0.0; N], products[at] * 1.001 + 0.05);
            row[at] = 1.0;
            for earlier in &rows[at + 1..] {
                let shared = dot(earlier, &products);
                row = from_fn(|n| row[n] - shared * earlier[n]);
                square -= shared * shared;
            }
            rows[at] = row.map(|part| part / square.sqrt());
        }
        rows
    }
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub(super) struct Learner {
    weights: [f32; COUNT],
    /// Which way each weight should go, by column, since the last step.
    wishes: Vec<Lanes>,
    /// Running means of the wishes, and of their squares.
    moments: [(f32, f32); COUNT],
    steps: i32,
    spreads: (Spread<{ LOCAL + 1 }>, Spread<OVERALL>),
    /// The lead in rank that makes a board e times as likely to be on the best line. It is learnt too.
    scale: f32,
}

impl Learner {
    pub(super) fn new((local, overall): &Weights) -> Self {
        let weights = [local.as_flattened(), overall].concat();
        Self {
            weights: from_fn(|at| weights[at].into()),
            wishes: vec![[0.0; 16]; COUNT],
            moments: [(0.0, 0.0); COUNT],
            steps: 0,
            spreads: (Spread::NONE, Spread::NONE),
            scale: 400.0,
        }
    }

    pub(super) fn rounded(&self) -> Weights {
        let weight = |at: usize| self.weights[at].round() as i16;
        let local = from_fn(|input| from_fn(|unit| weight(input * UNITS + unit)));
        (local, from_fn(|input| weight(OVERALLS + input)))
    }

    /// Learns what a board is worth. Returns the rank that it gave.
    pub(super) fn value(&mut self, sample: &Sample, worth: f32, rng: &mut Rng) -> f32 {
        let (rank, slopes) = sample.rank(&self.weights);
        let error = (worth - rank).clamp(-WORST_ERROR, WORST_ERROR);
        self.wish(sample, slopes, error.max(error * HOPE), rng);
        rank
    }

    /// Learns which board of a layer is the best, by a softmax.
    pub(super) fn choose(&mut self, layer: &[Sample], best: usize, rng: &mut Rng) {
        let ranked = Vec::from_iter(layer.iter().map(|sample| sample.rank(&self.weights)));
        let top = ranked
            .iter()
            .fold(f32::MIN, |top, (rank, _)| top.max(*rank));
        let scale = self.scale;
        let odds = |rank: f32| ((rank - top) / scale).exp();
        let total: f32 = ranked.iter().map(|(rank, _)| odds(*rank)).sum();
        for (at, (sample, &(rank, slopes))) in layer.iter().zip(&ranked).enumerate() {
            let error = f32::from(at == best) - odds(rank) / total;
            self.scale -= 0.0005 * error * (rank - top).max(-8.0 * scale);
            self.wish(sample, slopes, error * CHOICE, rng);
        }
    }

    fn wish(&mut self, sample: &Sample, mut slopes: [Lanes; UNITS], error: f32, rng: &mut Rng) {
        for slope in slopes.as_flattened_mut() {
            *slope *= error;
        }
        let (local, overall) = self.wishes.split_at_mut(OVERALLS);
        let rows = local.as_chunks_mut::<UNITS>().0;
        for (wishes, input) in rows.iter_mut().zip(&sample.local) {
            for (wish, slopes) in wishes.iter_mut().zip(&slopes) {
                add_products(wish, input, slopes);
            }
        }
        for (wish, input) in overall.iter_mut().zip(sample.overall) {
            wish[0] += input * error;
        }
        // One column of a few boards is enough.
        if let x @ ..16 = rng.index(256) {
            self.spreads.0.note(sample.local.map(|input| input[x]));
            self.spreads.1.note(sample.overall);
        }
    }

    pub(super) fn step(&mut self, rate: f32) {
        if self.spreads.0.count >= 500.0 {
            self.steps += 1;
            let mixtures = self.spreads.0.mixtures();
            for unit in 0..UNITS {
                self.adam(&mixtures, from_fn(|input| input * UNITS + unit), rate);
            }
            let mixtures = self.spreads.1.mixtures();
            self.adam(&mixtures, from_fn(|input| OVERALLS + input), 8.0 * rate);
        }
        self.wishes.fill([0.0; 16]);
    }

    /// Moves the weights at `places`.
    fn adam<const N: usize>(&mut self, mixtures: &[[f32; N]; N], places: [usize; N], rate: f32) {
        let wishes: [f32; N] = places.map(|at| self.wishes[at].iter().sum());
        let warmth = 1.0 - 0.995_f32.powi(self.steps);
        let mut changes = [0.0; N];
        for (mixture, at) in mixtures.iter().zip(places) {
            let wish = dot(mixture, &wishes);
            let (mean, square) = &mut self.moments[at];
            *mean += 0.2 * (wish - *mean);
            *square += 0.005 * (wish * wish - *square);
            let step = rate * *mean / ((*square / warmth).sqrt() + 1.0);
            changes = from_fn(|n| changes[n] + step * mixture[n]);
        }
        for (at, change) in places.into_iter().zip(changes) {
            self.weights[at] += change;
        }
    }
}
