//! A full disk and a read-only folder: real ones, made by the test for itself.
#![cfg(target_os = "linux")]

use std::{
    env, fs,
    io::Write,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

use adjoin_app::{Error, Preferences};
use adjoin_store::StorageProblem::{DiskFull, ReadOnly};
use tempfile::TempDir;

use crate::{
    Device, SAMPLE, everything, import, only,
    player::{self, Player},
    problem,
};

/// Runs `test` in a namespace of its own, after `setup`, whose `$DISK` is an empty folder.
fn unshared(flags: &[&str], setup: &str, test: &str) {
    let folder = TempDir::new().unwrap();
    let command = |program: &Path| {
        let mut command = Command::new("unshare");
        let script = format!("{setup} && exec \"$@\"");
        command.args(flags).args(["sh", "-c", &script, "sh"]);
        command.arg(program).env("DISK", folder.path());
        command
    };
    if !command("true".as_ref())
        .status()
        .is_ok_and(|status| status.success())
    {
        // Past the harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED {test}: user namespaces are off");
        return;
    }
    let ran = only(command(&env::current_exe().unwrap()), test)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

#[test]
fn a_full_disk_gives_a_message_and_loses_nothing() {
    let mount = "mount -t tmpfs -o size=3m tmpfs \"$DISK\"";
    unshared(
        &["--map-root-user", "--mount"],
        mount,
        "disks::on_a_small_disk",
    );
}

#[test]
#[ignore = "run by the test above"]
fn on_a_small_disk() {
    let Some(disk) = env::var_os("DISK").map(PathBuf::from) else {
        return;
    };
    let filler = disk.join("filler");
    let fill = || fs::write(&filler, vec![1; 4 << 20]).unwrap_err();
    let free = || fs::remove_file(&filler).unwrap();
    let folder = disk.join("data");

    fill();
    assert_eq!(problem(player::open(&folder).err().unwrap()), DiskFull);
    free();
    let app = player::open(&folder).unwrap();
    let id = Player::new(&app, 1).play("words", 3).id;
    app.data().back_up().unwrap();
    let (frame, before) = (app.words().table().look(id).unwrap(), everything(&app));

    fill();
    let Err(Error::Fault(fault)) = app.words().reroll(frame.turn()) else {
        panic!("a move was acknowledged")
    };
    assert_eq!(problem(fault), DiskFull);
    let muted = [("muted".into(), true.into())].into_iter().collect();
    assert_eq!(
        problem(app.set_preferences::<Preferences>(muted).unwrap_err()),
        DiskFull
    );
    assert_eq!(problem(app.data().back_up().unwrap_err()), DiskFull);
    let file = fs::File::create(disk.join("export")).unwrap();
    assert_eq!(problem(app.data().export(file).unwrap_err()), DiskFull);
    assert_eq!(everything(&app), before);
    free();
    app.words()
        .reroll(frame.turn())
        .expect("the same move, with room");

    app.suspend().unwrap();
    let before = everything(&app);
    fill();
    assert_eq!(problem(import(&app, &SAMPLE).unwrap_err()), DiskFull);
    assert_eq!(everything(&app), before);
    free();

    // With no room to recover, the damaged file stays where it is until there is.
    drop(app);
    fs::write(folder.join("adjoin.sqlite"), [7; 9000]).unwrap();
    fill();
    assert_eq!(problem(player::open(&folder).err().unwrap()), DiskFull);
    assert_eq!(fs::read(folder.join("adjoin.sqlite")).unwrap(), [7; 9000]);
    free();
    assert_eq!(
        player::open(&folder).unwrap().saved_games().unwrap()[0].id,
        id
    );
}

#[test]
fn a_read_only_folder_gives_a_message_and_loses_nothing() {
    let probe = tempfile::NamedTempFile::new().unwrap();
    set_mode(probe.path(), 0o400);
    if fs::write(probe.path(), "").is_ok() {
        // Root may write anywhere, until a new namespace takes that right away.
        unshared(&["--user"], "true", "disks::without_the_right_to_write");
    } else {
        read_only_folder();
    }
}

#[test]
#[ignore = "run by the test above"]
fn without_the_right_to_write() {
    if env::var_os("DISK").is_some() {
        read_only_folder();
    }
}

fn read_only_folder() {
    let device = Device::holding(&SAMPLE);
    let before = everything(&device);
    let folder = device.close();
    let files = folder.path().read_dir().unwrap();
    let files: Vec<_> = files.map(|file| file.unwrap().path()).collect();

    set_mode(folder.path(), 0o500);
    for mode in [0o400, 0o600] {
        files.iter().for_each(|file| set_mode(file, mode));
        for path in [folder.path(), &folder.path().join("new")] {
            assert_eq!(problem(player::open(path).err().unwrap()), ReadOnly);
        }
    }
    set_mode(folder.path(), 0o700);
    assert_eq!(everything(&Device::on(folder)), before);
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}
