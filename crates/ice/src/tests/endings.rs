//! Who did what, and the step that lost a game.

use adjoin_game::{Action, Ending, Entry};

use super::*;
use crate::hindsight::Mistake;

fn apply(game: &mut Playthrough<IceField>, act: Act) {
    let action = Action::Move(Move::new(game.view().current(), act));
    game.apply(Entry { at: 0, action }).unwrap();
}

/// After `acts`, everyone passes until the game is lost.
fn lost(opening: Opening<IceField>, acts: &[Act]) -> (usize, Mistake) {
    let mut game = Playthrough::start(opening).unwrap();
    acts.iter().for_each(|&act| apply(&mut game, act));
    while !game.state().is_over() {
        apply(&mut game, Act::EndTurn);
    }
    let found = losing_step(&game).unwrap().unwrap();
    (found.step, found.mistake)
}

#[test]
fn a_fall_out_of_every_ropes_reach_is_the_step_that_lost() {
    let floes = [stable(0), stable(0), stable(0), stable(0), hole(1)];
    let acts = [
        step(1),
        step(2),
        step(3),
        step(4),
        Act::EndTurn,
        Act::EndTurn,
        step(5),
    ];
    let victim = CharacterId(0);
    let opening = strip_opening(&floes, Difficulty::Easy);
    assert_eq!(lost(opening, &acts), (7, Mistake::Fall { victim }));
}

#[test]
fn a_rescuer_who_walks_away_loses_with_the_step_that_leaves_too_few_actions() {
    let opening = strip_opening(&[hole(1)], Difficulty::Easy);
    let victim = CharacterId(0);
    let acts = [step(1), step(2), mark(0), step(3), step(4), step(5)];
    assert_eq!(lost(opening, &acts), (4, Mistake::MissedRescue { victim }));
}

#[test]
fn the_last_turn_that_could_have_sheltered_someone_is_the_one_that_froze_them() {
    let mut opening = strip_opening(&[], Difficulty::Normal);
    opening.board.blizzard = 1;
    let mut table = Table::at(opening.clone());
    let mut turns = 0;
    while table.0.outcome().is_none() {
        table.pass(1);
        turns += 1;
    }
    // The last to move is an Inuit, who stands on snow beside the victim.
    let victim = CharacterId(1);
    assert_eq!(lost(opening, &[]), (turns, Mistake::Exposure { victim }));
}

#[test]
fn the_polar_night_is_lost_when_the_furthest_part_can_no_longer_be_fetched() {
    // The cartridge is 4 steps away: with the digging, that is more than one turn.
    let opening = strip_opening(&[], Difficulty::Hard);
    assert_eq!(lost(opening, &[]), (33, Mistake::TooLate));
}

#[test]
fn every_lost_game_has_a_losing_step_and_no_won_game_has() {
    let mut losses = 0;
    for seed in 0..40 {
        let setup = Setup::computers(3 + seed % 3, Difficulty::Hard).unwrap();
        let opening = deal(GameId(0), setup, Seed(seed as u64)).unwrap();
        let mut game = Playthrough::start(opening).unwrap();
        while let Some(choice) = choose(&game.view()) {
            apply(&mut game, choice.act);
        }
        let is_lost = game.state().outcome() != Some(Outcome::Won);
        assert_eq!(
            losing_step(&game).unwrap().is_some(),
            is_lost,
            "seed {seed}"
        );
        losses += u32::from(is_lost);
    }
    assert!((10..40).contains(&losses));
}

#[test]
fn the_ending_credits_what_each_did_but_not_what_was_taken_back() {
    let mut table = Table::strip(&[hole(1)]);
    table.play(&[step(1), rescue(0), Act::EndTurn]);
    table.floe(0).snow = 3;
    table.play(&[Act::ClearSnow, Act::Undo, Act::BuildIgloo]);
    assert_eq!(table.view().deeds, None);
    let deeds = table.0.view(Status::Ended(Ending::Quit)).deeds.unwrap();
    assert_eq!(
        (deeds[0].falls, &deeds[1].rescued[..]),
        (1, &[CharacterId(0)][..])
    );
    assert_eq!((deeds[2].igloos, deeds[2].layers), (1, 0));
}
