//! Writes `levels.txt` from the recipes, in about a minute:
//!
//! `cargo test -p adjoin-blocks --lib design_levels -- --ignored --nocapture`
//!
//! For each level it tries boards until one has a goal that random play passes as often as the
//! recipe asks, and a line from the planner that leaves greedy play well behind.

use std::{collections::BTreeSet, fmt::Write};

use adjoin_game::{Rng, Seed};

use super::{
    Player, Stage,
    recipes::{AIMS, Aim, WORLDS, World, mix},
};
use crate::{Board, Kind, Mission, Steps, Task, planner::Planner, scoring::Scoring};

const HEADING: &str = "// Level, task and its number, taps allowed, points for two and three stars, \
                       rows from the top, and a three-star line of taps as hexadecimal xy.\n";

/// Every goal of this kind that the board could have.
fn missions(aim: Aim) -> Vec<Mission> {
    let quotas = |taps| {
        Vec::from_iter((2..60).map(|spare| Mission {
            task: Task::Quota { spare },
            taps,
        }))
    };
    let scores = |taps| {
        Vec::from_iter((12..200).map(|n| Mission {
            task: Task::Score { points: 5 * n },
            taps,
        }))
    };
    let limits = |task| {
        [None]
            .into_iter()
            .chain((8..=30).map(Some))
            .map(move |taps| Mission { task, taps })
    };
    match aim {
        Aim::Quota => quotas(None),
        Aim::QuotaInTaps(taps) => quotas(Some(taps)),
        Aim::Score => scores(None),
        Aim::ScoreInTaps(taps) => scores(Some(taps)),
        Aim::Colour => (0..3)
            .flat_map(|colour| limits(Task::Colour { colour }))
            .collect(),
        Aim::Gems(_) => limits(Task::Gems).collect(),
    }
}

/// The mission that random games pass most nearly `target` of the time, and how far off that is.
fn fit(board: &Board, missions: &[Mission], target: f64, games: u64) -> (Mission, f64) {
    let mut passes = vec![0; missions.len()];
    for stream in 0..games {
        let mut states = Vec::new();
        let open = Mission {
            taps: None,
            ..missions[0]
        };
        Player::Random.play(board, open, stream, |board, score| {
            states.push((board.clone(), score))
        });
        for (mission, passes) in missions.iter().zip(&mut passes) {
            let taps = mission
                .taps
                .map_or(states.len(), |taps| states.len().min(taps as usize));
            let (end, score) = &states[taps - 1];
            *passes += u32::from(mission.task.wanted(end, *score) == 0);
        }
    }
    let miss = |passes: u32| {
        ((f64::from(passes) + 0.1) / games as f64 / target)
            .ln()
            .abs()
    };
    let misses = missions
        .iter()
        .zip(passes)
        .map(|(&mission, passes)| (mission, miss(passes)));
    misses.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// The highest score of any order of greedy taps that passes.
pub(super) fn greediest(board: &Board, mission: Mission) -> Option<u32> {
    let greedy = |board: &Board, hit: &crate::scoring::Hit| {
        let points = |cell| Scoring::Adventure.hit(board, cell).unwrap().points;
        board
            .taps()
            .into_iter()
            .all(|cell| points(cell) <= hit.points)
    };
    best_by(board, mission, &greedy)
}

/// Whether the level can be passed by taps that leave a kind of block alone.
pub(super) fn passes_without(board: &Board, mission: Mission, is_new: fn(Kind) -> bool) -> bool {
    let spares = |board: &Board, hit: &crate::scoring::Hit| {
        let mut touched = hit
            .cells
            .iter()
            .chain(hit.changes.iter().map(|(cell, _)| cell));
        !touched.any(|&cell| board.kind(cell).is_some_and(is_new))
    };
    best_by(board, mission, &spares).is_some()
}

/// Tries every line of the taps that `allows` lets through.
fn best_by(
    board: &Board,
    mission: Mission,
    allows: &dyn Fn(&Board, &crate::scoring::Hit) -> bool,
) -> Option<u32> {
    let (mut best, mut seen) = (None, BTreeSet::new());
    let mut open = vec![(board.clone(), 0, 0)];
    while let Some((board, score, taps)) = open.pop() {
        if mission.task.wanted(&board, score) == 0 {
            best = best.max(Some(score));
        }
        for cell in board
            .taps()
            .into_iter()
            .filter(|_| mission.allows(taps + 1))
        {
            let (hit, mut next) = (Scoring::Adventure.hit(&board, cell).unwrap(), board.clone());
            let score = score + Scoring::Adventure.strike(&mut next, &hit).0;
            if seen.insert((next.text(), score, taps, allows(&board, &hit))) && allows(&board, &hit)
            {
                open.push((next, score, taps + 1));
            }
        }
    }
    best
}

/// Sets the stars, unless the best line leaves no room for them.
fn starred(world: u32, board: Board, mission: Mission) -> Option<Stage> {
    let passes = (0..400).filter_map(|stream| Player::Random.attempt(&board, mission, stream));
    let mut scores = Vec::from_iter(passes);
    scores.sort_unstable();
    let usual = *scores.get(scores.len() / 2)?;
    let greedy = greediest(&board, mission)
        .filter(|_| world > 0)
        .unwrap_or(0);
    let plan = |nodes| Steps::of(Planner::new(mission, nodes, 0).best(&board)).finish();
    // A quick look first, which also shows that a hint will find a pass.
    let quick = plan(8_000);
    if quick.wanted > 0 || quick.score * 4 < greedy.max(usual) * 5 {
        return None;
    }
    let best = [quick, plan(150_000)]
        .into_iter()
        .filter(|plan| plan.wanted == 0)
        .max_by_key(|plan| plan.score)?;
    let tens = |points: u32| points.div_ceil(10) * 10;
    let three = tens((usual + (best.score - usual) * (50 + 4 * world) / 100).max(greedy + 1));
    let two = tens(usual + (three - usual) * 3 / 10);
    (two < three && three <= best.score).then_some(Stage {
        mission,
        marks: [0, two, three],
        board,
        line: best.taps,
    })
}

fn lesson(number: u32, world: &World, rng: &mut Rng) -> Option<Stage> {
    let mut fill = |symbol| match symbol {
        'x' => char::from(b'0' + world.fillers[rng.index(world.fillers.len())]),
        _ => symbol,
    };
    let rows = Vec::from_iter(
        world
            .lesson
            .iter()
            .map(|row| String::from_iter(row.chars().map(&mut fill))),
    );
    let (board, mission) = (
        Board::from_rows(&rows).unwrap(),
        Mission {
            task: world.task,
            taps: None,
        },
    );
    let is_gentle =
        (0..300).all(|stream| Player::Random.attempt(&board, mission, stream).is_some());
    (is_gentle && !passes_without(&board, mission, world.brings))
        .then(|| starred(number, board, mission))?
}

fn level(number: u32, step: u32, rng: &mut Rng) -> Option<Stage> {
    let (first, last) = WORLDS[number as usize].passes;
    let fall = (last / first).powf(1.0 / 8.0);
    let target = first * fall.powi(step as i32 - 1);
    let aim = AIMS[number as usize][step as usize - 1];
    let (board, missions) = (mix(number, step, aim).board(rng), missions(aim));
    // Near enough that each level stays harder than the one before.
    let leeway = -fall.ln() / 4.0;
    let games = |passes: f64| (passes / target.sqrt()) as u64;
    if fit(&board, &missions, target, games(60.0)).1 > 0.3 {
        return None;
    }
    let (mission, miss) = fit(&board, &missions, target, games(1_200.0));
    (miss <= leeway).then(|| starred(number, board, mission))?
}

#[test]
#[ignore = "writes the levels"]
fn design_levels() {
    let mut text = String::from(HEADING);
    for (number, world) in (0..).zip(&WORLDS) {
        for step in 0..10 {
            let (tries, stage) = (0..5_000)
                .find_map(|attempt| {
                    let mut rng = Rng::new(Seed(1), [number.into(), step.into(), attempt]);
                    let stage = if step == 0 {
                        lesson(number, world, &mut rng)
                    } else {
                        level(number, step, &mut rng)
                    };
                    Some((attempt + 1, stage?))
                })
                .unwrap();
            let task = match stage.mission.task {
                Task::Quota { spare } => format!("quota {spare}"),
                Task::Score { points } => format!("score {points}"),
                Task::Colour { colour } => format!("colour {colour}"),
                Task::Gems => "gems 0".into(),
            };
            let taps = stage
                .mission
                .taps
                .map_or("-".into(), |taps| taps.to_string());
            let line = Vec::from_iter(
                stage
                    .line
                    .iter()
                    .map(|tap| format!("{:x}{:x}", tap.x, tap.y)),
            );
            let ([_, two, three], level) = (stage.marks, 10 * number + step + 1);
            let best = Scoring::Adventure
                .play_out(&stage.board, &stage.line)
                .unwrap()
                .0;
            println!("{level}: {task} in {taps}, {two} {three} of {best}, on try {tries}");
            let rows = Vec::<String>::from(stage.board).join("/");
            writeln!(
                text,
                "{level} {task} {taps} {two} {three} {rows} {}",
                line.join(",")
            )
            .unwrap();
        }
    }
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/adventure/levels.txt"),
        text,
    )
    .unwrap();
}
