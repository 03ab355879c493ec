use std::{fs, process::Command};

const POSITIONS: &str = "1 2 1\r\n1 2 1\r\n\r\n12\r\n21\r\n\r\n";

/// Runs `adjoin-cli blocks` in a folder with the files `positions` and `games`.
fn blocks(args: &str, positions: &str, games: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().expect("a folder");
    fs::write(folder.path().join("positions"), positions).expect("positions");
    fs::write(folder.path().join("games"), games).expect("games");
    let mut command = Command::new(env!("CARGO_BIN_EXE_adjoin-cli"));
    let ran = command
        .current_dir(&folder)
        .arg("blocks")
        .args(args.split(' '))
        .output();
    let ran = ran.expect("the program");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if ran.status.success() {
        Ok(text(&ran.stdout))
    } else {
        Err(text(&ran.stderr))
    }
}

#[test]
fn solve_prints_a_numbered_line_for_each_position() {
    let solved = blocks("solve positions --millis 1000 --threads 2", POSITIONS, "");
    assert_eq!(solved.unwrap(), "1 1004 1,0 0,0\n2 0\n");
    let json = blocks("solve positions --json", "77", "").unwrap();
    let expected = serde_json::json!({ "number": 1, "score": 1000, "taps": [{ "x": 0, "y": 0 }] });
    assert_eq!(json.parse::<serde_json::Value>().unwrap(), expected);
}

#[test]
fn what_solve_prints_passes_check() {
    let big = "0112203340\n1203304411\n2201134400\n".repeat(4);
    for effort in ["--millis 20", "--nodes 5000 --threads 3"] {
        let games = blocks(&format!("solve positions {effort}"), &big, "").unwrap();
        assert!(
            blocks("check positions games", &big, &games)
                .unwrap()
                .starts_with("1 replayed")
        );
    }
}

#[test]
fn a_position_may_be_25_square_in_ten_colours_and_no_more() {
    let row = |y: usize| String::from_iter((0..25).map(|x| ((x / 2 + y * y) % 10).to_string()));
    let rows = String::from_iter((0..25).map(|y| row(y) + "\n"));
    let position = format!("25 25 10\n{rows}");
    let games = blocks("solve positions --nodes 5000 --threads 2", &position, "").unwrap();
    assert!(games.split(' ').count() > 20, "{games}");
    let checked = blocks("check positions games", &position, &games).unwrap();
    assert!(checked.starts_with("1 replayed"));

    for (position, message) in [
        (
            format!("{rows}{}", row(0)),
            "at most 25 cells wide and 25 high",
        ),
        (rows.repeat(2), "at most 25 cells wide and 25 high"),
        (
            rows.replace('\n', "1\n"),
            "at most 25 cells wide and 25 high",
        ),
        ("ABCDEFGHIJK".to_owned(), "at most 10 colours"),
    ] {
        let error = blocks("solve positions", &position, "").unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_bad_position_is_named_with_its_file_and_line() {
    let error = blocks("solve positions", "11\n\n12\n1\n", "").unwrap_err();
    assert!(
        error.contains("positions, line 4: this row has 1 cells"),
        "{error}"
    );
}

#[test]
fn check_names_the_game_that_is_wrong() {
    for (games, message) in [
        (
            "2 0\n1 1005 1,0 0,0",
            "games, line 2: the game scores 1004, not 1005",
        ),
        (
            "1 0 1,0 2,0",
            "games, line 1: tap 2: there is no block there",
        ),
        ("0 0", "there is no position 0"),
        ("1 0 1;0", "\"1;0\" is not a tap"),
        ("", "games has no games"),
    ] {
        let error = blocks("check positions games", POSITIONS, games).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
