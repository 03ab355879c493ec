//! Years of play: prints the tables of `docs/performance/data.md`.
//!
//! `cargo bench -p adjoin-app --bench scale`. It needs about 2 GB of disk for a minute or two.
#![allow(clippy::unwrap_used)]

#[path = "../tests/data/player.rs"]
#[allow(dead_code)]
mod player;

use std::{
    fs::File,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::Instant,
};

use adjoin_app::{App, Preferences, data::Sheet};
use adjoin_game::{Action, Entry, GameId, Record, Rng, Seed};
use adjoin_letters::{Lexicon, Tier, Weights, solve};
use adjoin_store::{PageRequest, Store, words::Filter};
use adjoin_words::{Choice, Move, Occasion, Setup, Timing, Words};
use cpu_time::ThreadTime;
use player::Player;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

const DISTINCT: u32 = 5_000;
const GAMES: u32 = 100_000;
const WORDS_A_GAME: usize = 20;

/// Wall and CPU time, in milliseconds.
#[derive(Clone, Copy)]
struct Took(f64, f64);

fn time<T>(work: impl FnOnce() -> T) -> (Took, T) {
    let (wall, cpu) = (Instant::now(), ThreadTime::now());
    let value = work();
    let ms = |time: std::time::Duration| time.as_secs_f64() * 1e3;
    (Took(ms(wall.elapsed()), ms(cpu.elapsed())), value)
}

fn median(runs: usize, mut run: impl FnMut() -> Took) -> Took {
    let (mut wall, mut cpu): (Vec<_>, Vec<_>) =
        (0..runs).map(|_| run()).map(|t| (t.0, t.1)).unzip();
    wall.sort_by(f64::total_cmp);
    cpu.sort_by(f64::total_cmp);
    Took(wall[runs / 2], cpu[runs / 2])
}

fn main() {
    let (empty, full) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (empty, full) = (empty.path(), full.path());
    let file = json!({ "format": "adjoin-export", "version": 1, "games": words_games() });
    let app = player::open(full).unwrap();
    app.data()
        .import(file.to_string().as_bytes(), None)
        .unwrap();

    println!(
        "| Task | Games | File, MB | Wall, s | CPU, s | CPU a game, µs |\n|---|--:|--:|--:|--:|--:|"
    );
    for games in [DISTINCT * 2, GAMES] {
        copy_words_games(full, games);
        transfer(&app, games);
    }
    let count = |query| {
        sql(full)
            .query_row(query, [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    println!(
        "\n{} played words, {} different; {} MB\n",
        count("SELECT sum(count) FROM words_played"),
        count("SELECT count(*) FROM words_played"),
        count("SELECT page_count * 4096 / 1000000 FROM pragma_page_count"),
    );
    backup(&app);
    drop(app);
    add_other_results(full);

    println!("\n| Request | Empty, ms | Its CPU | Full, ms | Its CPU |\n|---|--:|--:|--:|--:|");
    let row = |name: &str, run: &dyn Fn(&Path) -> Took| {
        let [Took(a, b), Took(c, d)] = [empty, full].map(|folder| median(9, || run(folder)));
        println!("| {name} | {a:.2} | {b:.2} | {c:.2} | {d:.2} |");
    };
    row("Start-up: open, settings, saved games, streak", &|folder| {
        time(|| start(folder)).0
    });
    for (name, request) in pages() {
        // Each on a new connection, so that SQLite has nothing cached.
        row(name, &|folder| {
            let app = player::open(folder).unwrap();
            time(|| request(&app)).0
        });
    }
    if let Some(keep) = std::env::var_os("KEEP_DATABASE") {
        std::fs::copy(full.join("adjoin.sqlite"), keep).unwrap();
    }
}

fn start(folder: &Path) -> std::sync::Arc<App> {
    let app = player::open(folder).unwrap();
    app.preferences::<Preferences>().unwrap();
    app.saved_games().unwrap();
    app.daily().day(None).unwrap();
    app.data().notice().unwrap();
    app
}

type Request = fn(&App);

fn pages() -> [(&'static str, Request); 13] {
    fn at(offset: u32) -> PageRequest {
        PageRequest { offset, limit: 50 }
    }
    fn filter(size: Option<u8>) -> Filter {
        Filter {
            rule_set: size.map(|_| "classic".into()),
            size,
            minutes: size.map(|_| 3),
        }
    }
    fn records(app: &App, size: Option<u8>, offset: u32) {
        app.words()
            .records(None, &filter(size), at(offset))
            .unwrap();
    }
    fn words(app: &App, search: &str, offset: u32) {
        app.words().statistics(None, search, at(offset)).unwrap();
    }
    fn trends(app: &App, size: Option<u8>) {
        app.words().trends(None, &filter(size)).unwrap();
    }
    const LAST: u32 = GAMES - 50;
    [
        ("Records, first page", |app| records(app, None, 0)),
        ("Records, last page", |app| records(app, None, LAST)),
        ("Records, a filter that nothing passes", |app| {
            records(app, Some(8), 0)
        }),
        ("Word statistics, first page", |app| words(app, "", 0)),
        ("Word statistics, past the last page", |app| {
            words(app, "", GAMES)
        }),
        ("Word statistics, a search that finds nothing", |app| {
            words(app, "zq", 0)
        }),
        ("Progress charts", |app| trends(app, None)),
        ("Progress charts, a filter that nothing passes", |app| {
            trends(app, Some(8))
        }),
        ("Most missed words", |app| {
            drop(app.words().missed(None).unwrap())
        }),
        ("Destructo-Block scores, last page", |app| {
            app.blocks()
                .scores(adjoin_blocks::Setup::Levels, at(LAST))
                .unwrap();
        }),
        ("Ice Field wins and losses", |app| {
            drop(app.ice().standings().unwrap())
        }),
        ("Ice Field games, last page", |app| {
            drop(app.ice().history(at(LAST)).unwrap())
        }),
        ("Your data", |app| drop(app.data().status().unwrap())),
    ]
}

fn transfer(app: &App, games: u32) {
    let other = TempDir::new().unwrap();
    let path = other.path().join("file");
    let row = |name: &str, Took(wall, cpu)| {
        let (megabytes, each) = (
            path.metadata().unwrap().len() / 1_000_000,
            cpu * 1e3 / f64::from(games),
        );
        let (wall, cpu) = (wall / 1e3, cpu / 1e3);
        println!("| {name} | {games} | {megabytes} | {wall:.2} | {cpu:.2} | {each:.0} |");
    };
    let create = || File::create(&path).unwrap();
    row(
        "Records as CSV",
        time(|| {
            app.data()
                .export_sheet(Sheet::WordsRecords, create())
                .unwrap()
        })
        .0,
    );
    row("Export", time(|| app.data().export(create()).unwrap()).0);
    let device = player::open(other.path()).unwrap();
    for (name, added) in [("Import", games), ("Import again", 0)] {
        let (took, done) = time(|| device.data().import(File::open(&path).unwrap(), None));
        assert_eq!(done.unwrap().0.added, added);
        row(name, took);
    }
}

/// A backup, and how long moves take with and without one going on.
fn backup(app: &App) {
    let moves = |go_on: &dyn Fn(usize) -> bool| {
        let (mut player, mut times) = (Player::new(app, 1), Vec::new());
        while go_on(times.len()) {
            times.push(time(|| player.play("words", 1)).0.0);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        player.finish("words", 0);
        times.sort_by(f64::total_cmp);
        let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        format!("{count} | {median:.1} | {worst:.1}")
    };
    println!("| Moves | Count | Median, ms | Slowest, ms |\n|---|--:|--:|--:|");
    println!("| With no backup running | {} |", moves(&|made| made < 100));
    let done = AtomicBool::new(false);
    std::thread::scope(|threads| {
        let backup = threads.spawn(|| {
            let taken = time(|| app.data().back_up());
            done.store(true, SeqCst);
            taken
        });
        let moves = moves(&|_| !done.load(SeqCst));
        let (Took(wall, cpu), taken) = backup.join().unwrap();
        taken.unwrap();
        println!(
            "| During a backup ({:.1} s, CPU {:.1} s) | {moves} |",
            wall / 1e3,
            cpu / 1e3
        );
    });
}

/// Real games in ten set-ups, each with words picked at random from all that its board holds.
fn words_games() -> Vec<Value> {
    let mut rng = Rng::new(Seed(1), [0; 3]);
    let game = |number: u32| {
        let choice = Choice::Classic {
            size: 4 + u8::from(number % 10 >= 7),
            timing: Timing::Fixed {
                minutes: 1 + (number / 10 % 5) as u8,
            },
            shortest: 2,
            weights: Weights::ENGLISH,
            arranged: false,
        };
        let seed = Seed(number.into());
        let board = choice
            .rules(Lexicon::LATEST)
            .unwrap()
            .deal(seed, 0)
            .unwrap()
            .board;
        let mut found = solve(&board, Lexicon::LATEST, Tier::Full, 2);
        rng.shuffle(&mut found);
        let moves = found.get(..WORDS_A_GAME)?.iter();
        let actions = moves.map(|word| Action::Move(Move::Word(word.path.clone())));
        let entries = (1..).zip(actions.chain([Action::Quit]));
        let setup = Setup::new(choice, Occasion::Ordinary, Default::default());
        let record = Record {
            opening: Words::opening(GameId(rng.next_u64().into()), setup, seed, board),
            entries: entries
                .map(|(n, action)| Entry {
                    at: n * 2345,
                    action,
                })
                .collect(),
        };
        let at = 1_500_000_000_000 + i64::from(number) * 3_600_000;
        Some(
            json!({ "game": "words", "startedAt": at, "playedAt": at, "elapsedMs": 0, "record": record }),
        )
    };
    (0..).filter_map(game).take(DISTINCT as usize).collect()
}

fn sql(folder: &Path) -> Connection {
    Connection::open(folder.join("adjoin.sqlite")).unwrap()
}

fn rewrite(folder: &Path, sql: &str) {
    let database = folder.join("adjoin.sqlite");
    Store::rewrite(&database, sql).unwrap();
    Store::open(&database).unwrap().empty_log().unwrap();
}

/// Copies the first games under new ids until there are `games`.
fn copy_words_games(folder: &Path, games: u32) {
    let before: u32 = sql(folder)
        .query_row("SELECT count(*) FROM games", [], |row| row.get(0))
        .unwrap();
    rewrite(folder, &format!(
        "CREATE TEMP TABLE copies AS
             WITH RECURSIVE keys (new) AS (VALUES ({before} + 1) UNION ALL SELECT new + 1 FROM keys WHERE new < {games})
             SELECT new, 1 + new % {DISTINCT} AS old, lower(hex(randomblob(16))) AS new_id FROM keys;
         INSERT INTO games
             SELECT new, new_id, game, mode, standing, json_set(opening, '$.id', new_id),
                    started_at + new, played_at + new, elapsed_ms, score, stage, NULL, 0, 0, 0
             FROM copies CROSS JOIN games ON key = old;
         INSERT INTO entries SELECT new, number, entry FROM copies CROSS JOIN entries ON game_key = old;
         INSERT INTO words_results
             SELECT new, ended_at + new, setup, rule_set, size, minutes, occasion, helped, score,
                    rerolls, word_count, common_found, common_total, words, replay, rank, list,
                    vocabulary, keys
             FROM copies CROSS JOIN words_results ON game_key = old;
         UPDATE words_played SET count = count * {games} / {before};
         UPDATE words_lengths SET count = count * {games} / {before};"
    ));
}

/// As many results of each other game, for their pages, and five years of daily boards.
fn add_other_results(folder: &Path) {
    rewrite(
        folder,
        &format!(
            "INSERT INTO blocks_scores
             SELECT key, played_at, 'levels', 'Player', abs(random() % 50000), 1 + key % 9, NULL, 0, NULL
             FROM games WHERE key <= {GAMES};
         INSERT INTO ice_results
             SELECT key, played_at, json_array('easy', 'normal', 'hard') ->> (key % 3), 3 + key % 8,
                    0, iif(key % 5, 'won', 'froze'), 5 + key % 17, 2, NULL, NULL, 0
             FROM games WHERE key <= {GAMES};
         INSERT INTO words_days (date, game_id)
             SELECT date('2026-06-01', -key || ' days'), id FROM games WHERE key <= 5 * 365;"
        ),
    );
}
