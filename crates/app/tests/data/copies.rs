//! Two copies of the app on one folder, and commands that come late.

use adjoin_app::{AppError, Error, words::Start};
use adjoin_game::{Control, Status};
use tempfile::TempDir;

use crate::{
    Device,
    damage::{FIRST_PAGE, backed_up, with_hidden_damage},
    export, games, import,
    player::{self, Player},
};

#[test]
fn copies_that_start_together_share_one_database() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|threads| {
        for (seed, game) in (0..).zip(player::GAMES) {
            let folder = folder.path();
            threads.spawn(move || {
                let app = player::open(folder).unwrap();
                Player::new(&app, seed).finish(game, 10);
            });
        }
    });
    let device = Device::on(folder);
    assert_eq!(
        (games(&device).len(), device.data().notice()),
        (3, Ok(None))
    );
    device.data().back_up().expect("the whole file is sound");
}

#[test]
fn of_two_copies_moving_in_one_game_only_the_first_counts() {
    let device = Device::new();
    let other = player::open(device.folder.path()).unwrap();
    let first = Player::new(&device, 1).play("words", 1);
    let second = Player::new(&other, 2).play("words", 1);
    let turn = adjoin_app::Turn {
        id: first.id,
        number: first.number as u32,
    };
    let late = device.words().reroll(turn).unwrap_err();
    assert_eq!(late, Error::App(AppError::Stale));
    let frame = device
        .words()
        .games()
        .control(first.id, Control::Resume)
        .unwrap();
    assert_eq!(serde_json::to_value(frame.view).unwrap(), second.view);
}

#[test]
fn a_database_is_not_replaced_under_another_copy() {
    let device = Device::on(with_hidden_damage(backed_up(), "words_results_ranked"));
    let other = player::open(device.folder.path()).unwrap();
    let records = || {
        device
            .words()
            .records(None, &Default::default(), FIRST_PAGE)
    };
    assert!(records().is_err() && records().is_err());
    assert!(!device.folder.path().join("damaged").exists());
    drop(other);
    assert!(records().is_ok());
}

#[test]
fn a_copy_whose_game_is_gone_is_told_so_and_touches_no_other() {
    let device = Device::new();
    let other = player::open(device.folder.path()).unwrap();
    let gone = Player::new(&device, 1).play("blocks", 1).id;
    other.blocks().games().control(gone, Control::Quit).unwrap();
    let daily = other
        .words()
        .start(
            Start::Daily {
                hunt: false,
                day: None,
            },
            false,
        )
        .unwrap();
    let before = games(&other);

    let late = device
        .blocks()
        .games()
        .control(gone, Control::Quit)
        .unwrap_err();
    assert_eq!(late, Error::App(AppError::NoSuchGame));
    assert_eq!(games(&other), before);
    let frame = other.words().reroll(daily.turn()).unwrap();
    assert_eq!(frame.status, Status::Playing);
}

#[test]
fn a_copy_adds_no_move_to_a_record_that_an_import_has_replaced() {
    let (device, phone) = (Device::new(), Device::new());
    let id = Player::new(&device, 1).play("words", 1).id;
    import(&phone, &export(&device)).unwrap();
    Player::new(&phone, 2).play("words", 1);
    // More entries than the phone's record has, though fewer moves.
    for _ in 0..4 {
        device.words().games().control(id, Control::Pause).unwrap();
        device.words().games().control(id, Control::Resume).unwrap();
    }
    let turn = device
        .words()
        .games()
        .control(id, Control::Look)
        .unwrap()
        .turn();
    let other = player::open(device.folder.path()).unwrap();
    assert_eq!(import(&other, &export(&phone)).unwrap().updated, 1);

    assert_eq!(
        device.words().reroll(turn).unwrap_err(),
        Error::App(AppError::Stale)
    );
    assert_eq!(games(&other), games(&phone));
}
