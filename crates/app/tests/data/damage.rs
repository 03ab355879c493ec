//! Repairing a damaged database.

use std::{fs, path::Path};

use adjoin_app::{
    App, AppError, Error,
    data::{Loss, Repair},
};
use adjoin_game::{Control, Rng, Seed};
use adjoin_store::{PageRequest, StorageReason};
use tempfile::TempDir;

use crate::{
    Device, SAMPLE, copy_of, database, everything, games, import,
    player::{self, Player},
    reason, released,
};

pub const PAGE: usize = 4096;

pub fn backed_up() -> Device {
    let device = Device::holding(&SAMPLE);
    device.data().back_up().unwrap();
    device
}

pub fn spoil(path: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

pub fn notice(app: &App) -> Repair {
    app.data().notice().unwrap().expect("a notice")
}

/// Makes the database too large for a start to check.
pub const PADDING: &str = "INSERT INTO kept VALUES ('padding', hex(zeroblob(600000)))";

pub const FIRST_PAGE: PageRequest = PageRequest {
    offset: 0,
    limit: 50,
};

/// Closes the app on a database too large for a start to check, with one index's root overwritten.
pub fn with_hidden_damage(device: Device, index: &str) -> TempDir {
    device.rewrite(PADDING);
    let sql = device.sql();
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
        assert_eq!(notice.loss, Loss::Nothing);
        assert_eq!(
            notice.backup_at,
            device.data().status().unwrap().backed_up_at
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
        let app = player::open(folder.path()).unwrap_or_else(|error| panic!("at {at}: {error}"));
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
fn the_leaderboards_secrets_and_waiting_games_are_rescued() {
    let device = backed_up();
    let rows = "INSERT INTO online_secrets VALUES
                    ('https://a.example', 'hush'), ('https://b.example', CAST(x'ff' AS TEXT));
                INSERT INTO online_submissions (game_id, board, score, record) VALUES
                    ('no id', 'blocks', 6, '{}'),
                    (printf('%032d', 1), 'blocks', 7, '{}'),
                    (printf('%032d', 2), 'blocks', 8, '{ torn'),
                    (printf('%032d', 3), 'bl0cks', 9, '{}')";
    device.sql().execute_batch(rows).unwrap();
    let device = Device::on(device.close());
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
fn a_newer_database_is_left_untouched_even_with_its_log() {
    let device = backed_up();
    let newer = "CREATE TABLE later (x); PRAGMA user_version = 1000";
    device.sql().execute_batch(newer).unwrap();
    for folder in [copy_of(device.folder.path()), device.close()] {
        let files = || ["", "-wal"].map(|end| folder.path().join(format!("adjoin.sqlite{end}")));
        let read = || files().map(|file| fs::read(file).unwrap_or_default());
        let before = read();
        let error = player::open(folder.path()).err().unwrap();
        assert_eq!(reason(error), StorageReason::TooNew);
        assert!(read() == before && !folder.path().join("damaged").exists());
    }
}

#[test]
fn a_request_that_meets_damage_is_answered_from_the_repaired_database() {
    let device = backed_up();
    Player::new(&device, 2).finish("words", 3);
    Player::new(&device, 3).finish("words", 3);
    let before = everything(&device);

    let device = Device::on(with_hidden_damage(device, "words_results_ranked"));
    assert_eq!(device.data().notice().unwrap(), None);
    let records = device
        .words()
        .records(None, &Default::default(), FIRST_PAGE);
    assert_eq!(records.unwrap().rows.len(), 3);
    assert_eq!(
        (notice(&device).loss, everything(&device)),
        (Loss::Nothing, before)
    );
}

#[test]
fn a_changed_value_that_sqlite_accepts_is_put_right_in_a_database_of_any_size() {
    for change in [
        "UPDATE words_results SET score = score + 64",
        "UPDATE words_played SET count = 9",
        "UPDATE blocks_scores SET player = 'Eve'",
        "UPDATE games SET played_at = played_at + 1 WHERE game = 'ice'",
        "UPDATE entries SET entry = json_set(entry, '$.at', 1) WHERE number = 1",
        "DELETE FROM entries WHERE number = 2",
        "DELETE FROM ice_results",
    ] {
        for is_large in [false, true] {
            let device = backed_up();
            let before = everything(&device);
            if is_large {
                device.rewrite(PADDING);
            }
            device.sql().execute_batch(change).unwrap();
            let device = Device::on(device.close());
            if is_large {
                device.data().back_up_if_due().unwrap();
            }
            assert_eq!(notice(&device).loss, Loss::Nothing, "{change}");
            assert_eq!(everything(&device), before, "{change}");
        }
    }
}

#[test]
fn a_lost_log_costs_no_game_that_the_backup_has() {
    let device = Device::new();
    for seed in 0..6 {
        Player::new(&device, seed).finish("words", 2);
    }
    device.data().back_up().unwrap();
    let damages: [fn(&Path); 3] = [
        |log| fs::remove_file(log).unwrap(),
        |log| drop(spoil(log, |bytes| bytes.truncate(bytes.len() / 2))),
        |log| drop(spoil(log, |bytes| bytes[PAGE] ^= 1)),
    ];
    for damage in damages {
        for (has_count, loss) in [(true, Loss::Nothing), (false, Loss::Unknown)] {
            let killed = copy_of(device.folder.path());
            damage(&killed.path().join("adjoin.sqlite-wal"));
            if !has_count {
                fs::remove_file(killed.path().join("adjoin.commits")).unwrap();
            }
            let repaired = Device::on(killed);
            assert_eq!(
                (notice(&repaired).loss, games(&repaired)),
                (loss, games(&device))
            );
        }
    }
}

#[test]
fn a_bit_flipped_early_in_the_log_costs_none_of_the_moves_after_it() {
    let device = Device::new();
    Player::new(&device, 1).play("words", 9);
    for at in [0, 17, 35, 41, PAGE] {
        let killed = copy_of(device.folder.path());
        spoil(&killed.path().join("adjoin.sqlite-wal"), |bytes| {
            bytes[at] ^= 4
        });
        let repaired = Device::on(killed);
        assert_eq!(
            (notice(&repaired).loss, games(&repaired)),
            (Loss::Nothing, games(&device))
        );
    }
}

#[test]
fn the_notice_counts_the_games_that_are_lost() {
    player::fix_chance(1);
    let device = Device::new();
    for seed in 0..34 {
        Player::new(&device, seed).finish("words", 4);
    }
    let folder = device.close();
    spoil(&database(&folder), |bytes| {
        bytes.truncate(bytes.len() * 7 / 8)
    });
    let device = Device::on(folder);
    let left = games(&device).len() as u32;
    assert!((1..34).contains(&left), "{left}");
    assert_eq!(notice(&device).loss, Loss::Games { count: 34 - left });
}

#[test]
fn a_deleted_game_stays_deleted_or_else_the_notice_says_that_changes_are_gone() {
    let device = backed_up();
    device.blocks().reset().unwrap();
    let before = everything(&device);
    let destroyed = copy_of(device.folder.path());
    let device = Device::on(with_hidden_damage(device, "words_results_ranked"));
    assert_eq!(
        (everything(&device), notice(&device).loss),
        (before, Loss::Nothing)
    );

    fs::remove_file(destroyed.path().join("adjoin.sqlite-wal")).unwrap();
    let device = Device::on(destroyed);
    assert_eq!(
        (games(&device).len(), notice(&device).loss),
        (6, Loss::Changes)
    );
}

#[test]
fn a_repair_that_is_killed_while_it_moves_files_is_finished_at_the_next_start() {
    let device = backed_up();
    Player::new(&device, 2).finish("words", 3);
    let before = everything(&device);
    let device = Device::on(with_hidden_damage(device, "words_results_ranked"));
    device.data().back_up().unwrap();
    let folder = device.close();
    // As it was after the damaged file had been set aside.
    fs::remove_dir_all(folder.path().join("backups")).unwrap();
    fs::rename(database(&folder), folder.path().join("adjoin.repaired")).unwrap();
    assert_eq!(everything(&Device::on(folder)), before);
}

#[test]
fn a_flipped_bit_in_the_version_is_damage_and_no_newer_version() {
    let current = Device::holding(&fs::read(released("export.json")).unwrap());
    let all = games(&current);
    for folder in [current.close(), copy_of(&released(""))] {
        for bit in [0, 2, 4, 9, 31] {
            let folder = copy_of(folder.path());
            spoil(&database(&folder), |bytes| {
                bytes[63 - bit / 8] ^= 1 << (bit % 8)
            });
            let device = Device::on(folder);
            assert!(
                notice(&device).set_aside.is_some() && games(&device) == all,
                "bit {bit}"
            );
        }
    }
}

#[test]
fn a_game_that_the_first_release_left_unreadable_leaves_the_rest_and_an_import_mends_it() {
    for damage in [
        "'{'",
        "CAST(x'ff' AS TEXT)",
        r#"'{"at":0,"action":"resume"}'"#,
    ] {
        let device = Device::holding(&SAMPLE);
        let before = everything(&device);
        let id = device.words().games().saved("classic").unwrap().unwrap().id;
        device.rewrite(&format!(
            "UPDATE entries SET entry = {damage} WHERE number = 0
             AND game_key IN (SELECT key FROM games WHERE game = 'words')"
        ));

        let refusal = device
            .words()
            .games()
            .control(id, Control::Resume)
            .unwrap_err();
        assert_eq!(refusal, Error::App(AppError::Unreadable));
        assert_eq!(device.saved_games().unwrap().len(), 2);
        assert_eq!(device.unreadable_games().unwrap()[0].id, id);
        let exported = device.data().export(std::io::sink()).unwrap();
        assert_eq!((exported.count, exported.damaged), (4, 2));

        let spoiled = Device::on(copy_of(device.folder.path()));
        let top = spoiled
            .words()
            .records(None, &Default::default(), FIRST_PAGE)
            .unwrap();
        spoiled.words().delete(top.rows[0].id).unwrap();
        spoiled.delete_saved_game(id).unwrap();
        assert_eq!(spoiled.data().status().unwrap().games, 4);

        assert_eq!(import(&device, &SAMPLE).unwrap().updated, 2);
        assert_eq!(everything(&device), before);
    }
}

#[test]
fn a_game_that_fails_to_replay_once_opens_when_it_can_and_outlives_a_repair() {
    let device = Device::holding(&SAMPLE);
    let id = device.words().games().saved("classic").unwrap().unwrap().id;
    let set = |field, value| {
        format!(
            "UPDATE games SET opening = json_set(opening, '$.{field}', {value}) WHERE id = '{id}'"
        )
    };
    device.rewrite(&set("rules", 99));
    let saved = device.saved_games().unwrap();
    let refusal = device.control(id, Control::Resume).unwrap_err();
    assert_eq!(
        (refusal, device.saved_games().unwrap()),
        (AppError::GameTooNew, saved)
    );
    device.rewrite(&set("rules", 0));
    let refusal = device
        .words()
        .games()
        .control(id, Control::Resume)
        .unwrap_err();
    assert_eq!(refusal, Error::App(AppError::Unreadable));

    let device = Device::on(with_hidden_damage(device, "words_results_ranked"));
    device.data().back_up().unwrap();
    assert_eq!(notice(&device).loss, Loss::Nothing);
    device.rewrite(&set("rules", 2));
    device.words().games().control(id, Control::Resume).unwrap();
    assert_eq!(
        (
            device.saved_games().unwrap().len(),
            device.unreadable_games()
        ),
        (3, Ok(vec![]))
    );
}
