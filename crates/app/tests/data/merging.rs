//! Moving between devices.

use std::io::Read;

use adjoin_app::{
    App, AppError, Error, Preferences, Theme,
    daily::DailyState,
    data::{DataError, Sheet},
    words::Start,
};
use adjoin_game::Control;
use serde_json::{Value, json};

use crate::{
    Device, SAMPLE, everything, export, games, import, moves, parse,
    player::{self, GAMES, Player, Shell},
    sheet,
};

fn set<S: adjoin_app::Section>(app: &App, changes: Value) {
    let changes = serde_json::from_value(changes).unwrap();
    app.set_preferences::<S>(changes).unwrap();
}

/// Added, updated, known and forked.
fn send(from: &App, to: &App) -> [u32; 4] {
    let done = import(to, &export(from)).unwrap();
    [done.added, done.updated, done.known, done.forked]
}

#[test]
fn everything_arrives_and_a_second_import_changes_nothing() {
    let (phone, desktop) = (Device::new(), Device::new());
    set::<Preferences>(&phone, json!({ "theme": "dark" }));
    set::<adjoin_app::Player>(&phone, json!({ "name": "<b>Zoë 🎲\"\\" }));
    let mut player = Player::new(&phone, 3);
    for game in GAMES {
        player.finish(game, 5);
        player.play(game, 2);
    }
    assert_eq!(send(&phone, &desktop), [6, 0, 0, 0]);
    assert_eq!(everything(&desktop), everything(&phone));
    assert_eq!(desktop.saved_games(), phone.saved_games());

    let again = import(&desktop, &export(&phone)).unwrap();
    assert_eq!((again.known, again.settings), (6, 0));
    assert_eq!(everything(&desktop), everything(&phone));
}

#[test]
fn a_game_goes_back_and_forth_and_counts_once() {
    let (phone, desktop) = (Device::new(), Device::new());
    let id = Player::new(&phone, 1).play("words", 2).id;
    let old = export(&phone);
    send(&phone, &desktop);
    Player::new(&desktop, 2).play("words", 2);
    // A look at it on the phone is not a move.
    phone.words().games().control(id, Control::Pause).unwrap();
    phone.words().games().control(id, Control::Resume).unwrap();
    assert_eq!(send(&desktop, &phone), [0, 1, 0, 0]);

    Player::new(&phone, 3).finish("words", 1);
    assert_eq!(send(&phone, &desktop), [0, 1, 0, 0]);
    assert_eq!(import(&desktop, &old).unwrap().known, 1);
    assert_eq!(everything(&desktop), everything(&phone));
    assert_eq!(sheet(&desktop, Sheet::WordsRecords).lines().count(), 2);
}

#[test]
fn a_game_played_on_differently_is_kept_both_ways_and_its_old_id_means_neither() {
    let (phone, desktop) = (Device::new(), Device::new());
    let id = Player::new(&phone, 1).play("words", 1).id;
    send(&phone, &desktop);
    desktop.words().games().control(id, Control::Quit).unwrap();
    let turn = phone
        .words()
        .games()
        .control(id, Control::Resume)
        .unwrap()
        .turn();
    let turn = phone.words().reroll(turn).unwrap().turn();

    assert_eq!(send(&phone, &desktop), [0, 0, 0, 1]);
    assert_eq!(send(&phone, &desktop), [0, 0, 1, 0]);
    let mut lengths: Vec<_> = games(&desktop)
        .iter()
        .map(|game| moves(game).len())
        .collect();
    lengths.sort();
    assert_eq!(lengths, [1, 2]);
    assert_eq!(
        desktop.words().reroll(turn).unwrap_err(),
        Error::App(AppError::NoSuchGame)
    );

    // The phone plays on under the old id, and that still finds its way.
    phone.words().reroll(turn).unwrap();
    assert_eq!(send(&phone, &desktop), [0, 1, 0, 0]);
    send(&desktop, &phone);
    send(&phone, &desktop);
    assert_eq!(everything(&desktop), everything(&phone));
    assert_eq!(sheet(&phone, Sheet::WordsRecords).lines().count(), 2);
    assert_eq!(
        Player::new(&phone, 2).play("words", 1).id,
        desktop.saved_games().unwrap()[0].id
    );
}

#[test]
fn two_games_in_progress_in_one_mode_can_both_be_played() {
    let (phone, desktop) = (Device::new(), Device::new());
    let ids = [&phone, &desktop].map(|app| Player::new(app, 1).play("words", 2).id);
    assert!(import(&desktop, &export(&phone)).unwrap().shares_a_mode);
    assert!(!import(&desktop, &export(&phone)).unwrap().shares_a_mode);
    for id in ids {
        let turn = desktop
            .words()
            .games()
            .control(id, Control::Resume)
            .unwrap()
            .turn();
        desktop.words().reroll(turn).unwrap();
        let saved = desktop.saved_games().unwrap();
        assert!(saved.len() == 2 && saved.iter().any(|saved| saved.id == id));
    }
    desktop.delete_saved_game(ids[0]).unwrap();
    assert_eq!(Player::new(&desktop, 2).finish("words", 1).id, ids[1]);
    assert_eq!(desktop.saved_games().unwrap(), []);
}

#[test]
fn deleted_games_stay_deleted_until_they_are_asked_for() {
    let device = Device::holding(&SAMPLE);
    let before = everything(&device);
    device.words().reset().unwrap();
    device.blocks().reset().unwrap();
    device.ice().reset().unwrap();
    let saved = device.saved_games().unwrap();
    let blocks = saved.iter().find(|saved| saved.game == "blocks").unwrap();
    device
        .blocks()
        .games()
        .control(blocks.id, Control::Quit)
        .unwrap();

    let indented = format!("{:#}", parse(&SAMPLE));
    let done = import(&device, indented.as_bytes()).unwrap();
    assert_eq!((done.left_out, done.known, games(&device).len()), (4, 2, 2));
    assert_eq!(device.data().bring_back().unwrap().added, 4);
    assert_eq!(everything(&device), before);
    assert_eq!(import(&device, &SAMPLE).unwrap().known, 6);
}

#[test]
fn a_game_given_up_here_and_finished_elsewhere_arrives_under_a_new_id() {
    let (phone, desktop) = (Device::new(), Device::new());
    let id = Player::new(&phone, 1).play("blocks", 2).id;
    send(&phone, &desktop);
    desktop.blocks().games().control(id, Control::Quit).unwrap();
    Player::new(&phone, 2).finish("blocks", 0);
    assert_eq!(send(&phone, &desktop), [1, 0, 0, 0]);
    assert_eq!(
        sheet(&desktop, Sheet::BlocksScores),
        sheet(&phone, Sheet::BlocksScores)
    );
    assert_eq!(
        desktop.blocks().place(id).unwrap_err(),
        Error::App(AppError::NoSuchGame)
    );
}

#[test]
fn one_game_in_over_a_hundred_versions_is_refused() {
    let mut file = parse(&SAMPLE);
    let version = |seed: u32| {
        let mut game = file["games"][3].clone();
        game["record"]["opening"]["seed"] = json!(seed.to_string());
        game
    };
    file["games"] = (0..102).map(version).collect();
    let refusal = import(&Device::new(), file.to_string().as_bytes()).unwrap_err();
    assert_eq!(
        refusal,
        Error::Rule(DataError::TooManyForks {
            number: 101,
            most: 100
        })
    );
}

#[test]
fn a_setting_put_back_after_an_import_stays_at_the_next() {
    let (phone, desktop) = (Device::new(), Device::new());
    set::<Preferences>(&phone, json!({ "theme": "dark" }));
    let file = export(&phone);
    assert_eq!(import(&desktop, &file).unwrap().settings, 1);
    set::<Preferences>(&desktop, json!({ "theme": "system" }));
    assert_eq!(import(&desktop, &file).unwrap().settings, 0);
    assert_eq!(
        desktop.preferences::<Preferences>().unwrap().theme,
        Theme::System
    );
}

#[test]
fn a_daily_attempt_travels_even_after_its_game_is_deleted() {
    let (phone, desktop) = (Device::new(), Device::new());
    let id = phone
        .words()
        .start(
            Start::Daily {
                hunt: false,
                day: None,
            },
            false,
        )
        .unwrap()
        .id;
    phone.words().games().control(id, Control::Quit).unwrap();
    phone.words().delete(id).unwrap();
    send(&phone, &desktop);
    let daily = desktop.daily().day(None).unwrap();
    assert_eq!(
        (daily.tries.words.state, daily.streak.current),
        (DailyState::Deleted, 1)
    );
}

#[test]
fn settings_changed_here_stay_and_a_bad_one_is_passed_over() {
    let device = Device::new();
    set::<Preferences>(&device, json!({ "musicVolume": 10 }));
    let mut file = parse(&SAMPLE);
    file["preferences"]["app"] =
        json!({ "musicVolume": 90, "effectsVolume": 101, "theme": "dark" });
    assert_eq!(
        import(&device, file.to_string().as_bytes())
            .unwrap()
            .settings,
        1
    );
    let now: Preferences = device.preferences().unwrap();
    assert_eq!(
        (now.music_volume, now.effects_volume, now.theme),
        (10, 70, Theme::Dark)
    );
}

#[test]
fn nothing_of_the_leaderboard_leaves_or_enters() {
    let settings = Shell::default();
    let online = json!({ "server": "private-address" });
    (settings.preferences.lock().unwrap()).insert("online".into(), online.clone());
    let folder = tempfile::TempDir::new().unwrap();
    let app = player::open_with(folder.path(), player::clock(), settings.clone()).unwrap();
    let device = Device { app, folder };
    let private = "INSERT INTO online_secrets VALUES ('private-address', 'private-secret');
                   INSERT INTO online_submissions (game_id, board, score, record)
                   VALUES ('private-id', 'blocks', 1, 'private-record')";
    device.rewrite(private);
    assert!(!format!("{:?}", everything(&device)).contains("private"));

    let mut file = parse(&SAMPLE);
    file["preferences"]["online"] = json!({ "server": "another" });
    import(&device, file.to_string().as_bytes()).unwrap();
    assert_eq!(settings.preferences.lock().unwrap()["online"], online);
}

#[test]
fn an_import_that_fails_at_its_very_end_changes_nothing() {
    let device = Device::new();
    let before = everything(&device);
    let mut file = parse(&SAMPLE);
    file["preferences"] = json!({ "app": { "muted": true }, "words": { "size": 5 } });
    file["wordsDays"] = json!({ "someday": 1 });
    let error = import(&device, file.to_string().as_bytes()).unwrap_err();
    assert!(matches!(error, Error::Rule(DataError::Malformed { .. })));
    assert_eq!(everything(&device), before);
}

#[test]
fn a_preferences_file_that_cannot_be_written_undoes_no_setting() {
    let shell = Shell {
        is_read_only: true,
        ..Shell::default()
    };
    (shell.preferences.lock().unwrap()).insert("app".into(), json!({ "musicVolume": 1 }));
    let folder = tempfile::TempDir::new().unwrap();
    let open = || player::open_with(folder.path(), player::clock(), shell.clone()).unwrap();
    set::<Preferences>(&open(), json!({ "muted": true }));
    let now: Preferences = open().preferences().unwrap();
    assert_eq!((now.music_volume, now.muted), (1, true));
}

/// A file that calls back before each small piece of it is read.
struct Watched<'a, F>(&'a [u8], F);

impl<F: FnMut()> Read for Watched<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        (self.1)();
        let length = buffer.len().min(200);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn an_import_shows_its_progress_runs_alone_and_can_be_cancelled() {
    let (folder, clock, shell) = (
        tempfile::TempDir::new().unwrap(),
        player::clock(),
        Shell::default(),
    );
    let device = player::open_with(folder.path(), clock.clone(), shell.clone()).unwrap();
    let (data, size) = (device.data(), Some(SAMPLE.len() as u64));
    let progress = || {
        clock
            .monotonic_ms
            .fetch_add(200, std::sync::atomic::Ordering::SeqCst);
        shell.events.lock().unwrap().pop().unwrap_or_default()["progress"].take()
    };
    let cancel_late = || {
        if progress()["done"] == 4 {
            assert_eq!(
                data.export(Vec::new()),
                Err(Error::Rule(DataError::Working))
            );
            assert_eq!(device.saved_games().unwrap(), []);
            data.cancel();
        }
    };
    let cancelled = data.import(Watched(&SAMPLE, cancel_late), size);
    assert_eq!(cancelled.err(), Some(Error::Rule(DataError::Cancelled)));
    assert_eq!(games(&device).len(), 0);

    shell.events.lock().unwrap().clear();
    let mut shares = Vec::new();
    let note = || shares.extend(progress()["share"].as_f64());
    data.import(Watched(&SAMPLE, note), size).unwrap();
    shares.dedup();
    assert!(shares.len() >= 5 && shares.is_sorted(), "{shares:?}");
}

#[test]
fn a_sheet_has_a_row_a_game_and_a_name_stays_text() {
    let device = Device::new();
    set::<adjoin_app::Player>(&device, json!({ "name": "=1+1,\"x\"" }));
    let ack = Player::new(&device, 1).finish("blocks", 0);
    let scores = sheet(&device, Sheet::BlocksScores);
    let lines: Vec<_> = scores.split_terminator("\r\n").collect();
    assert!(lines.len() == 2 && lines[0].starts_with("\u{feff}\"Player\",\"Ended (UTC)\","));
    let score = &ack.view["score"];
    let start = format!(r#""'=1+1,""x""",2026-06-01 12:00:00,"Levels",{score},"#);
    assert!(lines[1].starts_with(&start), "{scores}");
}
