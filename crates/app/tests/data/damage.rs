//! Backups, and recovering from a damaged database.

use std::{fs, path::Path, sync::atomic::Ordering::SeqCst};

use adjoin_app::{App, Error, Fault, data::Notice};
use adjoin_game::{Rng, Seed};
use adjoin_store::{PageRequest, StorageProblem};
use tempfile::TempDir;

use crate::{
    Device, SAMPLE, copy_of, database, everything, games, import,
    player::{self, Player, Settings},
    problem,
};

const PAGE: usize = 4096;

fn backed_up() -> Device {
    let device = Device::holding(&SAMPLE);
    device.data().back_up().unwrap();
    device
}

fn spoil(path: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

fn notice(app: &App) -> Notice {
    app.data().notice().unwrap().expect("a notice")
}

fn backups(folder: &TempDir) -> Vec<String> {
    let files = folder.path().join("backups").read_dir().unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| name != "lock").collect();
    names.sort();
    names
}

/// Closes the app on a database too large for a start to check, with one index's root overwritten.
fn with_hidden_damage(device: Device, index: &str) -> TempDir {
    let sql = device.sql();
    let padding = "INSERT INTO kept VALUES ('padding', hex(zeroblob(600000)))";
    sql.execute(padding, []).unwrap();
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = ?1";
    let root: u32 = sql.query_row(root, [index], |row| row.get(0)).unwrap();
    drop(sql);
    let folder = device.close();
    let start = (root as usize - 1) * PAGE;
    spoil(&database(&folder), |bytes| {
        bytes[start..][..PAGE].fill(0x55)
    });
    folder
}

#[test]
fn a_damaged_database_is_set_aside_whole_for_the_backup() {
    let damages: [fn(&mut Vec<u8>); 8] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(1),
        |bytes| bytes.truncate(PAGE),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.truncate(bytes.len() - PAGE),
        |bytes| bytes.fill(0),
        |bytes| bytes.fill(b'x'),
        |bytes| bytes[PAGE..].fill(0xff),
    ];
    for (case, damage) in damages.into_iter().enumerate() {
        let device = backed_up();
        let before = everything(&device);
        let folder = device.close();
        let damaged = spoil(&database(&folder), damage);

        let device = Device::on(folder);
        assert_eq!(everything(&device), before, "case {case}");
        let notice = notice(&device);
        assert_eq!(
            notice.backup_at,
            device.data().keeping().unwrap().backed_up_at
        );
        let kept = Path::new(&notice.set_aside.unwrap()).join("adjoin.sqlite");
        assert!(fs::read(kept).unwrap() == damaged, "case {case}");
    }
}

#[test]
fn wherever_a_database_is_overwritten_the_app_starts() {
    let device = backed_up();
    let folder = device.close();
    let whole = fs::read(database(&folder)).unwrap();
    let mut rng = Rng::new(Seed(2), [0; 3]);
    for case in 0..24 {
        let mut bytes = whole.clone();
        // The schema's page is small, and matters most. Bytes 60 to 63 would make it a newer one.
        let at = 64
            + rng.index(if case % 4 == 0 {
                PAGE
            } else {
                whole.len() - 164
            });
        bytes[at..][..100].fill_with(|| rng.below(256) as u8);
        fs::write(database(&folder), bytes).unwrap();
        let app = player::open(folder.path()).unwrap_or_else(|fault| panic!("at {at}: {fault}"));
        app.saved_games().unwrap();
        app.data().export(std::io::sink()).unwrap();
    }
}

#[test]
fn the_notice_stays_until_it_is_dismissed() {
    let folder = backed_up().close();
    fs::remove_file(database(&folder)).unwrap();
    let device = Device::on(Device::on(folder).close());
    assert_eq!((notice(&device).set_aside, games(&device).len()), (None, 6));
    device.data().dismiss_notice().unwrap();
    assert_eq!(Device::on(device.close()).data().notice().unwrap(), None);
}

#[test]
fn with_no_backup_the_app_starts_empty_and_keeps_every_damaged_file() {
    let mut folder = Device::holding(&SAMPLE).close();
    for _ in 0..2 {
        spoil(&database(&folder), |bytes| bytes.fill(b'x'));
        let device = Device::on(folder);
        assert_eq!((notice(&device).backup_at, games(&device).len()), (None, 0));
        folder = device.close();
    }
    assert_eq!(folder.path().join("damaged").read_dir().unwrap().count(), 2);
}

#[test]
fn a_damaged_backup_gives_way_to_the_one_before() {
    let device = backed_up();
    device.data().back_up().unwrap();
    let folder = device.close();
    let latest = folder.path().join("backups").join(&backups(&folder)[1]);
    spoil(&latest, |bytes| bytes.truncate(3 * PAGE));
    spoil(&database(&folder), Vec::clear);
    assert_eq!(games(&Device::on(folder)).len(), 6);
}

#[test]
fn damage_met_in_use_fails_one_request_and_later_games_are_rescued() {
    let device = backed_up();
    let mut player = Player::new(&device, 2);
    player.finish("words", 3);
    player.finish("words", 3);
    drop(player);
    let before = everything(&device);

    let device = Device::on(with_hidden_damage(device, "words_results_ranked"));
    assert_eq!(device.data().notice().unwrap(), None);
    let page = PageRequest {
        offset: 0,
        limit: 9,
    };
    let records = || device.words().records(&Default::default(), page);
    assert_eq!(problem(records().unwrap_err()), StorageProblem::Damaged);
    assert_eq!(records().unwrap().rows.len(), 3);
    assert_eq!((notice(&device).rescued, everything(&device)), (2, before));
}

/// Recovers from a backup that lacks whatever `meanwhile` did.
fn recovered_after(meanwhile: impl FnOnce(&Device)) -> Device {
    let device = backed_up();
    meanwhile(&device);
    let device = Device::on(with_hidden_damage(device, "words_results_ranked"));
    device.data().back_up().unwrap_err();
    Device::on(device.close())
}

#[test]
fn the_leaderboards_secrets_and_waiting_games_are_rescued() {
    let device = recovered_after(|device| {
        let rows = "INSERT INTO online_secrets VALUES
                        ('https://a.example', 'hush'), ('https://b.example', CAST(x'ff' AS TEXT));
                    INSERT INTO online_submissions (game_id, board, score, record) VALUES
                        ('no id', 'blocks', 6, '{}'),
                        (printf('%032d', 1), 'blocks', 7, '{}'),
                        (printf('%032d', 2), 'blocks', 8, '{ torn'),
                        (printf('%032d', 3), 'bl0cks', 9, '{}')";
        device.sql().execute_batch(rows).unwrap();
    });
    assert!(notice(&device).set_aside.is_some());
    let kept = "SELECT secret, group_concat(score) FROM online_secrets, online_submissions";
    let kept = device.sql().query_row(kept, [], |row| row.try_into());
    assert_eq!(kept, Ok(("hush".to_owned(), "7".to_owned())));
}

#[test]
fn waiting_games_are_rescued_from_both_sides_of_a_bad_page() {
    let device = backed_up();
    // Each fills a page.
    let rows = "INSERT INTO online_submissions (game_id, board, score, record)
                SELECT printf('%032d', value), 'blocks', value,
                       json_quote(printf('page %d %3000s', value, ''))
                FROM json_each('[1, 2, 3, 4, 5]')";
    device.sql().execute_batch(rows).unwrap();
    let folder = device.close();
    spoil(&database(&folder), |bytes| {
        for page in bytes.chunks_mut(PAGE) {
            if page.windows(7).any(|text| text == b"page 3 ") {
                page.fill(0x55);
            }
        }
    });

    let kept = "SELECT group_concat(score ORDER BY key) FROM online_submissions";
    let device = Device::on(folder);
    let kept = device.sql().query_row(kept, [], |row| row.get(0));
    assert_eq!(kept, Ok("1,2,4,5".to_owned()));
}

#[test]
fn a_rescue_that_failed_is_tried_again_although_its_notice_was_dismissed() {
    let device = recovered_after(|device| drop(Player::new(device, 2).finish("words", 3)));
    let all = games(&device);
    let undo = "PRAGMA foreign_keys = ON;
                DELETE FROM games WHERE key = (SELECT max(key) FROM games);
                UPDATE kept SET value = json_set(value, '$.rescued', NULL) WHERE name = 'recovery'";
    device.sql().execute_batch(undo).unwrap();
    device.data().dismiss_notice().unwrap();
    assert_eq!(device.data().notice().unwrap(), None);

    let device = Device::on(device.close());
    assert_eq!((notice(&device).rescued, games(&device)), (1, all));
}

#[test]
fn a_log_left_by_a_kill_is_set_aside_too_and_its_games_are_rescued() {
    let device = Device::on(backed_up().close());
    Player::new(&device, 2).finish("words", 3);
    let killed = copy_of(device.folder.path());
    let log = fs::read(killed.path().join("adjoin.sqlite-wal")).unwrap();
    let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'kept'";
    let root: u32 = device.sql().query_row(root, [], |row| row.get(0)).unwrap();
    let start = (root as usize - 1) * PAGE;
    spoil(&database(&killed), |bytes| bytes[start..][..PAGE].fill(0));

    let recovered = Device::on(killed);
    assert_eq!(games(&recovered), games(&device));
    let aside = notice(&recovered).set_aside.unwrap();
    assert!(fs::read(Path::new(&aside).join("adjoin.sqlite-wal")).unwrap() == log);
}

#[test]
fn a_damaged_database_is_never_backed_up_and_the_next_start_recovers() {
    let device = Device::on(with_hidden_damage(backed_up(), "words_results_best"));
    let before = backups(&device.folder);
    let fault = device.data().back_up().unwrap_err();
    assert_eq!(problem(fault.clone()), StorageProblem::Damaged);
    assert_eq!(device.data().keeping().unwrap().backup_fault, Some(fault));
    assert_eq!(backups(&device.folder), before);
    assert!(notice(&Device::on(device.close())).backup_at.is_some());
}

#[test]
fn a_backup_is_taken_after_a_change_and_a_minute_and_three_are_kept() {
    let (folder, clock) = (TempDir::new().unwrap(), player::clock());
    let app = App::open(folder.path(), clock.clone(), Box::new(Settings::default())).unwrap();
    let after = |minutes: i64, moves| {
        clock.0.fetch_add(minutes * 60_000, SeqCst);
        if moves > 0 {
            // A file's time is only so fine.
            std::thread::sleep(std::time::Duration::from_millis(20));
            Player::new(&app, 1).play("words", moves);
        }
        app.data().back_up_if_due().unwrap();
        let names = backups(&folder);
        names.iter().map(|name| &name[..1]).collect::<String>()
    };
    assert_eq!(after(0, 1), "1");
    assert_eq!(after(0, 1), "1");
    assert_eq!(after(1, 0), "12");
    assert_eq!(after(60, 0), "12");
    assert_eq!(after(0, 1), "123");
    assert_eq!(after(-600, 1), "234", "a clock put back stops nothing");
}

#[test]
fn a_large_backup_ends_and_holds_one_state_while_writes_go_on() {
    let device = Device::holding(&SAMPLE);
    let sql = device.sql();
    let tables = "CREATE TABLE early AS SELECT 0 AS n;
                  CREATE TABLE padding AS SELECT zeroblob(16000000);
                  CREATE TABLE late AS SELECT 0 AS n";
    sql.execute_batch(tables).unwrap();
    let write = "BEGIN; UPDATE early SET n = n + 1; UPDATE late SET n = n + 1; COMMIT";
    std::thread::scope(|threads| {
        let backup = threads.spawn(|| device.data().back_up().unwrap());
        // A backup that started over at each write would outlast these.
        assert!((0..200_000).any(|_| {
            sql.execute_batch(write).unwrap();
            backup.is_finished()
        }));
    });
    drop(sql);

    let folder = device.close();
    let backup = folder.path().join("backups").join(&backups(&folder)[0]);
    let (early, late): (u32, u32) = rusqlite::Connection::open(backup)
        .unwrap()
        .query_row("SELECT * FROM early, late", [], |row| row.try_into())
        .unwrap();
    assert_eq!(early, late);
}

#[test]
fn one_unreadable_game_leaves_the_rest_and_an_import_mends_it() {
    for damage in [
        "'{'",
        "CAST(x'ff' AS TEXT)",
        r#"'{"at":0,"action":"resume"}'"#,
    ] {
        let device = Device::holding(&SAMPLE);
        let before = everything(&device);
        let id = device.words().table().saved("classic").unwrap().unwrap().id;
        let spoil = format!(
            "UPDATE entries SET entry = {damage} WHERE number = 0
             AND game_key IN (SELECT key FROM games WHERE game = 'words')"
        );
        device.sql().execute(&spoil, []).unwrap();

        let refusal = device.words().table().resume(id).unwrap_err();
        assert_eq!(refusal, Error::Fault(Fault::Unreadable));
        assert_eq!(device.saved_games().unwrap().len(), 2);
        let exported = device.data().export(std::io::sink()).unwrap();
        assert_eq!((exported.count, exported.damaged), (4, 2));

        assert_eq!(import(&device, &SAMPLE).unwrap().updated, 2);
        assert_eq!(everything(&device), before);
    }
}

#[test]
fn a_newer_database_is_left_untouched_even_with_its_log() {
    let device = backed_up();
    let newer = "CREATE TABLE later (x); PRAGMA user_version = 1000";
    device.sql().execute_batch(newer).unwrap();
    for folder in [copy_of(device.folder.path()), device.close()] {
        let files = || ["", "-wal"].map(|end| folder.path().join(format!("adjoin.sqlite{end}")));
        let read = || files().map(|file| fs::read(file).unwrap_or_default());
        let before = read();
        let fault = player::open(folder.path()).err().unwrap();
        assert_eq!(problem(fault), StorageProblem::TooNew);
        assert!(read() == before && !folder.path().join("damaged").exists());
    }
}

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
    assert_eq!(late, Error::Fault(Fault::Stale));
    let frame = device.words().table().resume(first.id).unwrap();
    assert_eq!(serde_json::to_value(frame.view).unwrap(), second.view);
}

#[test]
fn a_database_is_not_replaced_under_another_copy() {
    let device = Device::on(with_hidden_damage(backed_up(), "words_results_ranked"));
    let other = player::open(device.folder.path()).unwrap();
    let page = PageRequest {
        offset: 0,
        limit: 9,
    };
    let records = || device.words().records(&Default::default(), page);
    assert!(records().is_err() && records().is_err());
    assert!(!device.folder.path().join("damaged").exists());
    drop(other);
    assert!(records().is_err() && records().is_ok());
}
