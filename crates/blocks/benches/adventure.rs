//! How often random, greedy and solver play pass each level of Adventure, on games that played no
//! part in designing it. It fails if a level is easier for random play than the one before it.
//!
//! `cargo bench -p adjoin-blocks --bench adventure`

use adjoin_blocks::{Player, Stage, WORLD_LEVELS};

/// The percentage of games that win one star, two and three.
fn shares(stage: &Stage, player: Player, games: u32) -> [f64; 3] {
    let streams = (1 << 32..).take(games as usize);
    let stars = Vec::from_iter(streams.map(|stream| stage.stars_of(player, stream)));
    [1, 2, 3].map(|least| {
        let won = stars.iter().filter(|&&stars| stars >= least).count();
        100.0 * won as f64 / f64::from(games)
    })
}

fn main() -> Result<(), String> {
    println!(
        "| Level | Random passes, % | Greedy | Solver | Random wins three stars, % | Greedy | Solver |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    let (mut before, mut easier) = (0.0, Vec::new());
    for (level, stage) in (1..).zip(Stage::all()) {
        let plays = [
            (Player::Random, 4_000),
            (Player::Greedy, 200),
            (Player::Solver, 10),
        ];
        let [random, greedy, solver] = plays.map(|(player, games)| shares(stage, player, games));
        println!(
            "| {level} | {:.1} | {:.0} | {:.0} | {:.1} | {:.0} | {:.0} |",
            random[0], greedy[0], solver[0], random[2], greedy[2], solver[2]
        );
        if level % WORLD_LEVELS != 1 && random[0] >= before {
            easier.push(level);
        }
        before = random[0];
    }
    match easier[..] {
        [] => Ok(()),
        _ => Err(format!("no harder than the level before: {easier:?}")),
    }
}
