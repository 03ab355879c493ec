//! One fault at a time, anywhere in the data folder. `FAULTS=5000` tries more of them.

use std::{collections::BTreeMap, fs, path::PathBuf};

use adjoin_app::{App, Preferences, data::Loss, words::Start};
use adjoin_game::{Control, Rng, Seed};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    Device, SAMPLE, copy_of,
    damage::{FIRST_PAGE, PADDING, PAGE, spoil},
    everything, export, games, leads_to,
    player::{GAMES, Player, fix_chance},
    released,
};

/// A data folder before the fault.
struct Scene {
    folder: TempDir,
    whole: (Value, [String; 4]),
    /// The games that a sound backup has, and that haven't been deleted since.
    backed_up: Vec<Value>,
    deleted: Vec<Value>,
}

impl Scene {
    /// A killed app, which had played on and deleted a game since its backup.
    fn killed(is_large: bool, has_backup: bool) -> Self {
        fix_chance(1);
        let device = Device::holding(&SAMPLE);
        if is_large {
            device.rewrite(PADDING);
        }
        if has_backup {
            device.data().back_up().unwrap();
        }
        let (deleted, kept): (Vec<_>, Vec<_>) =
            (games(&device).into_iter()).partition(|game| game["game"] == "ice" && is_quit(game));
        device.ice().reset().unwrap();
        Player::new(&device, 2).finish("words", 3);
        let daily = device
            .words()
            .start(
                Start::Daily {
                    hunt: false,
                    day: None,
                },
                false,
            )
            .unwrap();
        device
            .words()
            .games()
            .control(daily.id, Control::Quit)
            .unwrap();
        device.suspend().unwrap();
        // These are in the log alone.
        let mut player = Player::new(&device, 3);
        player.finish("words", 2);
        for game in GAMES {
            player.play(game, 2);
        }
        Self {
            whole: everything(&device),
            folder: copy_of(device.folder.path()),
            backed_up: if has_backup { kept } else { Vec::new() },
            deleted,
        }
    }

    /// The same after a clean stop, with no log.
    fn closed(self) -> Self {
        let folder = Device::on(self.folder).close();
        Self { folder, ..self }
    }

    fn files(&self) -> Vec<PathBuf> {
        let main = ["adjoin.sqlite", "adjoin.sqlite-wal"].repeat(6).into_iter();
        let others = [
            "adjoin.sqlite-shm",
            "adjoin.commits",
            "backups/1-20260601T120000Z.sqlite",
        ];
        let files = main.chain(others).map(PathBuf::from);
        files
            .filter(|file| self.folder.path().join(file).exists())
            .collect()
    }
}

fn is_quit(game: &Value) -> bool {
    game["record"]["entries"]
        .as_array()
        .unwrap()
        .last()
        .unwrap()["action"]
        == "quit"
}

/// Says what it did, and whether that was to flip a bit.
fn inject(file: &std::path::Path, rng: &mut Rng) -> (String, bool) {
    let kind = rng.below(20);
    if kind == 0 {
        fs::remove_file(file).unwrap();
        return ("missing".into(), false);
    }
    let mut what = String::new();
    spoil(file, |bytes| {
        // Most of a small database is empty space, and most of a large one is padding.
        let used = |at: &usize| !matches!(bytes[*at], 0 | b'0');
        let mut places = std::iter::repeat_with(|| match rng.below(8) {
            0 => rng.index(bytes.len().min(120)),
            1 => rng.index(bytes.len()) / PAGE * PAGE + rng.index(32),
            _ => rng.index(bytes.len()),
        });
        let at = places.by_ref().take(999).find(used).unwrap_or(0);
        let end = bytes.len().min(at / PAGE * PAGE + PAGE);
        match kind {
            1 => bytes.fill(0),
            2 | 3 => bytes.truncate(at),
            4 | 5 => bytes[at / PAGE * PAGE..end].fill(0),
            _ => bytes[at] ^= 1 << rng.below(8),
        }
        what = format!("fault {kind} at {at}");
    });
    (what, kind > 5)
}

/// Makes the requests behind each screen that shows stored data.
fn visit_every_screen(app: &App) {
    let (words, filter) = (app.words(), Default::default());
    app.preferences::<Preferences>().unwrap();
    app.daily().day(None).unwrap();
    for game in words.records(None, &filter, FIRST_PAGE).unwrap().rows {
        // A large database's damage may be met only now, and have cost this game.
        assert!(words.detail(game.id).is_ok() || app.data().notice().unwrap().is_some());
    }
    words.statistics(None, "", FIRST_PAGE).unwrap();
    words.trends(None, &filter).unwrap();
    words.missed(None).unwrap();
    let levels = adjoin_blocks::Setup::Levels;
    app.blocks().scores(levels, FIRST_PAGE).unwrap();
    app.ice().standings().unwrap();
    app.ice().history(FIRST_PAGE).unwrap();
    app.online().news().unwrap();
    app.saved_games().unwrap();
    app.data().status().unwrap();
}

/// Gives the outcome, for counting.
fn try_fault(scene: &Scene, rng: &mut Rng) -> &'static str {
    let (folder, files) = (copy_of(scene.folder.path()), scene.files());
    let file = &files[rng.index(files.len())];
    let (fault, is_bit) = inject(&folder.path().join(file), rng);
    println!("{}: {fault}", file.display());

    let device = Device::on(folder);
    visit_every_screen(&device);
    device.data().back_up_if_due().unwrap();
    let (loss, now) = (device.data().notice().unwrap(), everything(&device));
    let [games, whole] = [&now, &scene.whole].map(|all| all.0["games"].as_array().unwrap());

    for game in &scene.backed_up {
        assert!(
            games.iter().any(|kept| leads_to(game, kept)),
            "a game in the backup is gone"
        );
    }
    for game in games {
        let mut real = whole.iter().chain(&scene.deleted);
        assert!(
            real.any(|real| leads_to(game, real)),
            "a game has changed: {game}"
        );
    }
    let missing = whole.len().saturating_sub(games.len()) as u32;
    let outcome = match loss.map(|repair| repair.loss) {
        None => "harmless",
        Some(Loss::Nothing) => "repaired whole",
        Some(Loss::Games { count }) if count == missing && is_bit => "games lost to a bit",
        Some(Loss::Games { count }) if count == missing => "games lost",
        Some(Loss::Changes) if games != whole => "changes lost",
        Some(other) => panic!("told {other:?}, with {missing} games missing"),
    };
    if matches!(outcome, "harmless" | "repaired whole") {
        assert_eq!(now, scene.whole);
    } else {
        assert_eq!(now.1, everything(&Device::holding(&export(&device))).1);
    }
    // It can be played on, and the repair isn't made again.
    device.data().dismiss_notice().unwrap();
    Player::new(&device, 1).play("blocks", 1);
    assert_eq!(Device::on(device.close()).data().notice().unwrap(), None);
    outcome
}

fn faults(share: u32) -> u32 {
    let all = std::env::var("FAULTS").map_or(400, |count| count.parse().unwrap());
    all * share / 100
}

fn try_faults(scene: Scene, share: u32) {
    let mut outcomes = BTreeMap::<_, u32>::new();
    for number in 0..faults(share) {
        let mut rng = Rng::new(Seed(share.into()), [number.into(), 0, 0]);
        *outcomes.entry(try_fault(&scene, &mut rng)).or_default() += 1;
    }
    println!("{outcomes:?}");
    assert!(
        outcomes["repaired whole"] >= faults(share) / 8,
        "{outcomes:?}"
    );
}

#[test]
fn any_one_fault_after_a_kill_keeps_what_a_sound_copy_has_and_is_told_truly() {
    try_faults(Scene::killed(false, true), 40);
}

#[test]
fn so_it_is_after_a_clean_stop() {
    try_faults(Scene::killed(false, true).closed(), 20);
}

#[test]
fn so_it_is_with_no_backup() {
    try_faults(Scene::killed(false, false), 15);
}

#[test]
fn so_it_is_in_a_database_too_large_to_check_at_the_start() {
    try_faults(Scene::killed(true, true), 25);
}

#[test]
fn a_released_database_with_any_one_fault_opens() {
    let mut rng = Rng::new(Seed(5), [0; 3]);
    for _ in 0..faults(8) {
        let folder = copy_of(&released(""));
        println!("{}", inject(&crate::database(&folder), &mut rng).0);
        let device = Device::on(folder);
        device.saved_games().unwrap();
        device.data().back_up().unwrap();
        let file = export(&device);
        assert_eq!(games(&Device::holding(&file)).len(), games(&device).len());
    }
}
