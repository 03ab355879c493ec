//! Trains the network further on random positions, and rewrites its file:
//!
//! `GAMES=9000 cargo test -p adjoin-blocks --lib train_network -- --ignored --nocapture`
//!
//! Each game is one narrow pass, which teaches two things. In every layer, the board that led to the
//! best line should rank above the others. And in the greedy games that branch off that line, a
//! board's rank should foretell the result, which ties ranks to points.

mod games;
mod learner;
mod sample;

use adjoin_game::{Rng, Seed};

use super::network::{Network, PHASES, TRAINED, Weights};
use crate::{Position, solver::tuning::setting};
use learner::Learner;

/// Most are 15×15 in five colours. In half of them one colour is commoner.
fn position(rng: &mut Rng) -> Position {
    let (side, colours) = match rng.below(7) {
        0 => (10 + rng.index(6), 3 + rng.below(4)),
        _ => (15, 5),
    };
    let percent = rng.below(2) * rng.below(12);
    let mut block = |_| u8::from(rng.below(100) >= percent) * rng.below(colours) as u8;
    let column = |_| (0..side).map(&mut block).collect();
    Position::new((0..side).map(column).collect())
}

#[test]
#[ignore = "rewrites the weights"]
fn train_network() {
    let (games, width) = (setting("GAMES", 9_000), setting("WIDTH", 12) as usize);
    let rate = setting("RATE", 1_000) as f32 / 1e3;
    let mut learners = TRAINED.each_ref().map(Learner::new);
    let mut rng = Rng::new(Seed(setting("SEED", 0)), [0; 3]);
    let mut scores = Vec::new();
    for game in 0..games {
        let network = Network::new(&learners.each_ref().map(Learner::rounded));
        let position = position(&mut rng);
        scores.push(games::study(
            &mut learners,
            &network,
            &position,
            width,
            &mut rng,
        ));
        if game % 2 == 1 {
            let fading = rate * (1.0 - 0.9 * game as f32 / games as f32);
            learners.iter_mut().for_each(|learner| learner.step(fading));
        }
    }
    for part in scores.chunks(scores.len().div_ceil(4)) {
        let mean = part.iter().sum::<u32>() as usize / part.len();
        println!("mean of {}: {mean}", part.len());
    }
    save(&learners.each_ref().map(Learner::rounded));
}

fn save(weights: &[Weights; PHASES]) {
    let phases = weights.iter().map(|(local, overall)| {
        let rows = String::from_iter(local.iter().map(|row| format!("        {row:5?},\n")));
        format!("    ([\n{rows}    ], {overall:?}),\n")
    });
    let folder = env!("CARGO_MANIFEST_DIR");
    let path = format!("{folder}/src/solver/positions/network.weights");
    std::fs::write(path, format!("[\n{}]\n", String::from_iter(phases))).unwrap();
}
