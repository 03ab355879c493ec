//! That daily games and their streak outlast an export, a merge, a repair and an upgrade.

use std::sync::atomic::Ordering::SeqCst;

use adjoin_app::{
    App,
    daily::{Dailies, DailyOutcome, DailyState, Month},
    words::Start,
};
use adjoin_game::{Control, GameId};
use jiff::civil::{Date, date};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    Device, copy_of,
    damage::{notice, with_hidden_damage},
    export, import, parse,
    player::{self, Shell},
    released,
};

fn june(day: i8) -> Date {
    date(2026, 6, day)
}

/// The same data on a day of June.
fn on(day: i8, folder: TempDir) -> Device {
    let clock = player::clock();
    (clock.wall_ms).fetch_add(i64::from(day - 1) * 86_400_000, SeqCst);
    let app = player::open_with(folder.path(), clock, Shell::default()).unwrap();
    Device { app, folder }
}

fn play_words(app: &App, hunt: bool, day: i8) -> GameId {
    let day = Some(june(day));
    let id = (app.words().start(Start::Daily { hunt, day }, false))
        .unwrap()
        .id;
    app.words().games().control(id, Control::Quit).unwrap();
    id
}

fn calendar(app: &App) -> (Vec<Dailies>, Month) {
    let days = (1..=4).map(|day| app.daily().day(Some(june(day))).unwrap());
    (days.collect(), app.daily().month(june(1)).unwrap())
}

/// On 4 June. It kept the 1st and the 4th, and played the 2nd late. Two of its games are deleted.
fn phone() -> Device {
    let phone = on(1, TempDir::new().unwrap());
    phone.words().delete(play_words(&phone, true, 1)).unwrap();
    let phone = on(4, phone.close());
    phone.words().delete(play_words(&phone, false, 2)).unwrap();
    play_words(&phone, true, 2);
    play_words(&phone, true, 4);
    phone
}

#[test]
fn an_export_carries_every_try_and_whether_it_was_late() {
    let (phone, new) = (phone(), on(4, TempDir::new().unwrap()));
    import(&new, &export(&phone)).unwrap();
    let (days, month) = calendar(&new);
    assert_eq!((days[3].streak.current, days[3].streak.best), (1, 1));
    assert_eq!(days[0].tries.hunt.state, DailyState::Deleted);
    assert!(matches!(days[1].tries.hunt.state, DailyState::Played(result) if result.late));
    assert_eq!((days, month), calendar(&phone));
}

#[test]
fn two_devices_days_join_into_one_streak_in_either_order() {
    let mut desktop = Device::new();
    for day in [2, 3] {
        desktop = on(day, desktop.close());
        play_words(&desktop, true, day);
    }
    let (phone, desktop) = (phone(), on(4, desktop.close()));
    let files = [export(&phone), export(&desktop)];
    import(&desktop, &files[0]).unwrap();
    import(&phone, &files[1]).unwrap();

    let (days, month) = calendar(&phone);
    assert_eq!((days[3].streak.current, days[3].streak.best), (4, 4));
    // Both played the Hunt of the 2nd, and the game begun on the day is the one that counts.
    assert!(matches!(days[1].tries.hunt.state, DailyState::Played(result) if !result.late));
    assert_eq!((days, month), calendar(&desktop));
}

#[test]
fn a_repair_keeps_the_tries_and_works_their_results_out_again() {
    let phone = phone();
    let before = calendar(&phone);
    let phone = on(4, with_hidden_damage(phone, "daily_results"));
    assert_eq!(calendar(&phone), before);
    notice(&phone);
}

#[test]
fn a_bad_try_refuses_its_file() {
    let (device, mut file) = (Device::new(), parse(&export(&Device::new())));
    let good = json!({ "id": GameId(1), "kind": "ice", "date": "2026-06-01", "late": false });
    for (field, value) in [("id", "1"), ("kind", "chess"), ("date", "2026-06-31")] {
        file["dailies"] = json!([good, good]);
        file["dailies"][1][field] = json!(value);
        let error = import(&device, file.to_string().as_bytes()).unwrap_err();
        assert!(error.to_string().contains("dailies"), "{error}");
    }
    assert_eq!(calendar(&device).1.tries, []);
}

#[test]
fn the_first_releases_daily_board_has_its_result_and_begins_a_streak() {
    let imported = Device::holding(&std::fs::read(released("export.json")).unwrap());
    let [upgraded, imported] = [copy_of(&released("")), imported.close()].map(|folder| {
        let device = on(2, folder);
        play_words(&device, true, 2);
        device.daily().day(Some(june(1))).unwrap()
    });
    let DailyState::Played(result) = upgraded.tries.words.state else {
        panic!("{upgraded:?}");
    };
    assert!(matches!(result.outcome, DailyOutcome::Words { score, replay: false } if score > 0));
    assert_eq!((upgraded.streak.current, &upgraded), (2, &imported));
}
