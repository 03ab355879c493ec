#![cfg(test)]

mod challenge;
mod daily;
mod goal;
mod help;
mod hunt;
mod languages;
mod promises;
mod records;
mod review;
mod rules;
mod rush;

use adjoin_game::{Action, Entry, Game, GameId, Opening, Playthrough, Record, Seed, Versions};
use adjoin_letters::{Board, Lexicon, Weights};
use adjoin_words::*;
use proptest::test_runner::{Config, RngSeed};

/// Holds mom, nice and quiet.
const BOARD: &str = "moms/nice/qetl/xzjv";
const DICE_BOARD: &str = "stand/gnire/edaxt/zjvko/wfhby";
const BIG_DICE: Choice = Choice::BigDice {
    full_list: false,
    arranged: false,
};

fn classic(size: u8, timing: Timing, shortest: u8) -> Choice {
    Choice::Classic {
        size,
        timing,
        shortest,
        weights: Weights::ENGLISH,
        arranged: false,
    }
}

fn timed() -> Choice {
    classic(4, Timing::Fixed { minutes: 3 }, 2)
}

fn opening(choice: Choice, help: Help, board: Board) -> Opening<Words> {
    let setup = Setup {
        choice,
        occasion: Occasion::Ordinary,
        help,
        replay: false,
        lexicon: Lexicon::English1,
    };
    Words::opening(GameId(1), setup, Seed(1), board)
}

fn start(choice: Choice, board: &str) -> Words {
    Words::start(
        &opening(choice, Help::default(), board.parse().unwrap()),
        &Versions::LATEST,
    )
    .unwrap()
}

/// A game on the board that `seed` deals, with the latest list.
fn deal(choice: Choice, seed: u64) -> Playthrough<Words> {
    let setup = Setup::new(choice, Occasion::Ordinary, Help::default());
    let deal = setup.rules().unwrap().deal(Seed(seed), 0).unwrap();
    Playthrough::start(Words::opening(GameId(1), setup, Seed(seed), deal)).unwrap()
}

/// Plays `word` at a time on the game's clock, and gives what it scored.
fn find(game: &mut Playthrough<Words>, word: &str, at: u64) -> u32 {
    let path = game.record().opening.board.board.trace(word).expect(word);
    let action = Action::Move(game.state().submit(path).unwrap());
    game.apply(Entry { at, action }).unwrap();
    game.state().played().last().unwrap().points
}

/// The game, stored and read back with every check.
fn verified(game: &Playthrough<Words>) -> Playthrough<Words> {
    let stored = serde_json::to_string(game.record()).unwrap();
    let record: Record<Words> = serde_json::from_str(&stored).unwrap();
    record.verify().unwrap()
}

fn enter(game: &mut Words, word: &str) -> Result<(), WordsError> {
    let path = game.boards().last().unwrap().trace(word).expect(word);
    game.play(&game.submit(path)?).map(drop)
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
