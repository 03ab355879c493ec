//! What the levels promise. `tests/adventure.rs` replays their lines through whole games.

use super::{
    Player, Stage, WORLD_LEVELS,
    design::{greediest, passes_without},
    recipes::WORLDS,
};

fn worlds() -> impl Iterator<Item = &'static [Stage]> {
    assert_eq!(Stage::all().len(), 60);
    Stage::all().chunks(WORLD_LEVELS as usize)
}

#[test]
fn each_world_opens_with_a_level_that_needs_its_new_block_and_no_earlier_level_has_one() {
    for (number, (stages, world)) in worlds().zip(&WORLDS).enumerate() {
        let Stage { board, mission, .. } = &stages[0];
        assert!(
            !passes_without(board, *mission, world.brings),
            "world {number}"
        );
        assert!(passes_without(board, *mission, |_| false), "world {number}");
        assert!(
            stages
                .iter()
                .all(|stage| stage.board.count_of(world.brings) > 0)
        );
        let mut earlier = worlds().take(number).flatten();
        assert!(earlier.all(|stage| stage.board.count_of(world.brings) == 0));
    }
}

#[test]
fn after_the_first_world_no_order_of_greedy_taps_earns_three_stars() {
    for (level, stage) in (11..).zip(worlds().skip(1).flatten()) {
        let greediest = greediest(&stage.board, stage.mission);
        assert!(greediest < Some(stage.marks[2]), "level {level}");
    }
}

/// The benchmark has games enough to tell each level from the next.
#[test]
fn random_play_passes_less_often_as_each_world_goes_on() {
    let passes = |stage: &Stage| {
        let games = (1 << 40..).take(300);
        games
            .filter(|&game| stage.stars_of(Player::Random, game) > 0)
            .count()
    };
    for stages in worlds() {
        let passes = Vec::from_iter(stages.iter().map(passes));
        assert!(passes.windows(4).all(|run| run[0] > run[3]), "{passes:?}");
    }
}
