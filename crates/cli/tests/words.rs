use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use adjoin_game::Seed;
use adjoin_letters::{Board, HuntSize, Lexicon, Recipe, Source, Tier, Weights, solve};
use serde_json::{Value, json};

const LIST: &str = "it\nquiet\nquit\nquite\ntie\nquilt\n";

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_adjoin-cli"));
    command.arg("words").args(args.split(' '));
    command
}

/// Runs `adjoin-cli words ARGS` in a folder that holds `files`.
#[cfg(test)]
fn run(args: &str, files: &[(&str, &str)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let output = command(args).current_dir(&folder).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        code: output.status.code(),
        out,
        err,
    }
}

#[test]
fn solve_lists_words_points_and_paths_however_the_board_is_written() {
    for board in ["qite", "qi/te", "QuI TE", "qu,i,t,e"] {
        let ran = run(&format!("solve {board} --list list"), &[("list", LIST)]);
        assert_eq!(
            ran.out,
            "quiet\t2\t0,1,3,2\nquit\t1\t0,1,2\nquite\t2\t0,1,2,3\ntie\t1\t2,1,3\n"
        );
        assert!(
            ran.err.ends_with("qite (2×2): 4 words, 6 points\n"),
            "{ran:?}"
        );
    }
}

#[test]
fn the_tier_the_shortest_word_and_the_points_can_be_chosen() {
    let ran = run(
        "solve ito/ --tier everyday --shortest 2 --points per-letter --json",
        &[],
    );
    let words = json!([{ "word": "it", "points": 2, "path": [0, 1] }, { "word": "to", "points": 2, "path": [1, 2] }]);
    assert_eq!(
        serde_json::from_str::<Value>(&ran.out).unwrap(),
        json!({ "board": "ito/", "width": 3, "height": 1, "points": 4, "words": words })
    );
}

#[test]
fn score_reads_boards_as_people_and_spreadsheets_save_them() {
    let boards = "\u{feff}# Mine\r\nQITE \r\n\r\n\"qu,i,t,e\",,\r\n,,\r\nqite\t6E+00\t4\r\ntie/xxx";
    let ran = run(
        "score boards --list list",
        &[("boards", boards), ("list", LIST)],
    );
    assert_eq!(ran.out, "qite\t6\t4\n".repeat(3) + "tie/xxx\t1\t1\n");
    assert_eq!(ran.code, Some(0));

    let ran = run(
        "score boards --list list --json",
        &[("boards", "qite"), ("list", LIST)],
    );
    assert_eq!(ran.out, "{\"board\":\"qite\",\"points\":6,\"words\":4}\n");
}

#[test]
fn a_lists_unplayable_entries_are_skipped_and_counted() {
    let list = format!(
        "\u{feff}QUIET\r\n\r\n  Tie \r\ntie\r\nit\r\nqat\r\nit's\r\ncafé\r\n{}",
        "a".repeat(65)
    );
    let ran = run(
        "score boards --list list",
        &[("boards", "qite"), ("list", &list)],
    );
    assert_eq!(ran.out, "qite\t3\t2\n");
    assert_eq!(
        ran.err.lines().collect::<Vec<_>>(),
        [
            "list: skipped 5 entries that can't be played",
            "  2 with a character other than a to z, the first on line 7",
            "  1 of fewer than 3 letters, the first on line 5",
            "  1 with a q that no u follows, the first on line 6",
            "  1 of more than 64 tiles, the first on line 9",
        ]
    );
}

#[test]
fn a_bad_board_is_named_with_its_line_and_the_rest_are_scored() {
    let ran = run(
        "score boards --list list",
        &[("boards", "qite\n\nabc\nab1d\n1234\nqite"), ("list", LIST)],
    );
    assert_eq!((ran.code, ran.out), (Some(1), "qite\t6\t4\n".repeat(2)));
    for message in [
        "boards, line 3: 3 tiles",
        "boards, line 4: '1'",
        "boards, line 5: '1'",
        "3 bad boards",
    ] {
        assert!(ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
fn threads_change_neither_the_answers_nor_their_order() {
    let dealt = run("deal --as-rolled --count 9000", &[]).out;
    let score = |threads| {
        run(
            &format!("score boards --tier common --threads {threads}"),
            &[("boards", &dealt)],
        )
        .out
    };
    let alone = score(1);
    assert_eq!(score(2), alone);
    assert_eq!(score(7), alone);

    let without_points = alone
        .lines()
        .map(|line| line.split('\t').step_by(2).collect::<Vec<_>>().join("\t"));
    assert_eq!(dealt.lines().count(), 9000);
    assert!(without_points.eq(dealt.lines()));
}

#[test]
fn deal_gives_a_seeds_boards_under_each_rule_set() {
    let draw = |size, weights| Source::Draw { size, weights };
    let mut weights = Weights::ENGLISH;
    let steps = weights.steps_mut();
    (steps[4], steps[16], steps[25]) = (1, 4, 5);
    for (options, source, arranged) in [
        ("--rules classic", draw(4, Weights::EQUAL), true),
        (
            "--size 6 --english --weight E=1 --weight qu=4,z=5 --as-rolled",
            draw(6, weights),
            false,
        ),
        ("--rules big-dice", Source::Dice, false),
        ("--rules wordcube --arranged", Source::Dice, true),
    ] {
        let boards = (0..2).map(|index| {
            Recipe::new(Lexicon::English1, source, arranged)
                .deal(Seed(7), index)
                .unwrap()
        });
        let line = |board: Board| {
            format!(
                "{board}\t{}\n",
                solve(&board, Lexicon::LATEST, Tier::Common, 3).len()
            )
        };
        assert_eq!(
            run(&format!("deal {options} --seed 7 --count 2"), &[]).out,
            boards.map(line).collect::<String>()
        );
    }
    let row: Value = serde_json::from_str(&run("deal --json", &[]).out).unwrap();
    let board = row["board"].as_str().unwrap().parse().unwrap();
    assert_eq!(
        row["commonWords"],
        solve(&board, Lexicon::LATEST, Tier::Common, 3).len()
    );
}

#[test]
fn deal_gives_hunts_with_their_targets_and_rush_with_its_bonuses() {
    let row = |options| serde_json::from_str::<Value>(&run(options, &[]).out).unwrap();
    for (options, size) in [
        ("deal --rules hunt --json --size small", HuntSize::Small),
        ("deal --rules hunt --json", HuntSize::Medium),
        ("deal --rules hunt --json --size 5", HuntSize::Large),
    ] {
        let board = size.deal(Lexicon::LATEST, Seed(0), 0).unwrap();
        let found = solve(&board, Lexicon::LATEST, Tier::Common, 4).into_iter();
        let targets: Vec<_> = found.map(|found| found.word).collect();
        assert_eq!(
            row(options),
            json!({ "board": board, "commonWords": targets.len(), "targets": targets })
        );
    }
    let rush = row("deal --rules rush --json");
    assert_eq!(rush["bonuses"].as_array().unwrap().len(), 4);
}

#[test]
fn list_prints_a_tier() {
    let words = Lexicon::LATEST.list(Tier::Everyday).words();
    assert!(run("list --tier everyday", &[]).out.lines().eq(&words));
    let ran = run("list --tier everyday --json", &[]);
    assert_eq!(
        serde_json::from_str::<Vec<String>>(&ran.out).unwrap(),
        words
    );
}

#[test]
fn bad_input_prints_nothing_but_its_reason() {
    for (args, reason) in [
        ("solve abcde", "5 tiles don't make a square"),
        ("solve abcdefghi/abcdefghi", "the largest is 8×8"),
        ("solve abcd --list missing", "can't read missing"),
        ("solve abcd --list numbers", "no word that can be played"),
        (
            "solve abcd --list numbers --tier common",
            "cannot be used with",
        ),
        ("score -", "standard input has no boards"),
        ("score - --list -", "can't both"),
        ("score numbers --threads 0", "--threads"),
        ("deal --size 9", "--size"),
        ("deal --weight e=0", "as in e=5"),
        ("deal --weight é=3", "as in e=5"),
        ("deal --rules big-dice --size 4", "5×5"),
        ("deal --rules wordcube --weight e=5", "no weights"),
        ("deal --as-rolled --arranged", "cannot be used with"),
    ] {
        let ran = run(args, &[("numbers", "1\n2\n")]);
        assert!(
            matches!(ran.code, Some(1 | 2)) && ran.out.is_empty() && ran.err.contains(reason),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [
        "list --tier common",
        "deal --as-rolled --count 1000000 --json",
    ] {
        let mut child = command(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn the_built_in_list_is_the_latest_unless_a_version_is_named() {
    let files = [("boards", "no/ob"), ("list", LIST)];
    let out = |args: &str| run(args, &files).out;
    assert!(out("solve no/ob").contains("noob"));
    assert!(!out("solve no/ob --list-version 1").contains("noob"));
    assert_eq!(out("score boards --list-version 2"), out("score boards"));
    assert_ne!(out("score boards --list-version 1"), out("score boards"));
    assert!(
        out("list --tier common --list-version 1")
            .lines()
            .eq(Lexicon::English1.list(Tier::Common).words())
    );

    // The letters are the same under either, and only the count differs.
    let board = Recipe::new(Lexicon::English1, Source::Dice, false).deal(Seed(0), 0);
    let board = board.unwrap();
    for lexicon in Lexicon::ALL {
        let (version, common) = (lexicon.version(), solve(&board, lexicon, Tier::Common, 3));
        assert_eq!(
            out(&format!("deal --rules big-dice --list-version {version}")),
            format!("{board}\t{}\n", common.len())
        );
    }

    for (args, error) in [
        ("list --list-version 3", "from 1 to 2"),
        ("solve no/ob --list list --list-version 1", "cannot be used"),
    ] {
        let ran = run(args, &files);
        assert!(ran.code == Some(2) && ran.err.contains(error), "{ran:?}");
    }
}

mod languages {
    use super::*;

    #[test]
    fn their_codes_are_listed_and_no_other_is_taken() {
        let listed = run("languages", &[]).out;
        let codes = Vec::from_iter(listed.lines());
        assert!(
            codes.is_sorted()
                && ["de", "en", "fr", "ru", "tr"]
                    .iter()
                    .all(|code| codes.contains(code))
        );
        for args in [
            "list --language tlh",
            "list --language fr --list-version 1",
            "deal --language fr --english",
            "deal --language ru --weight e=5",
        ] {
            assert_eq!(run(args, &[]).code, Some(2), "{args}");
        }
    }

    #[test]
    fn words_are_spelled_truly_and_scored_by_their_letters() {
        for (args, line) in [
            ("ÉTÉ/xxx --language fr-CA", "été\t1\t0,1,2"),
            ("stra/xess --language de", "Straße\t5\t0,1,2,3,7,6,5"),
            ("ЁЛ/АК --language ru", "ёлка\t1\t0,1,3,2"),
            ("IŞ/KI --language tr", "ışık\t1\t0,1,3,2"),
        ] {
            let ran = run(&format!("solve {args}"), &[]);
            assert!(
                ran.out.lines().any(|printed| printed.starts_with(line)),
                "{ran:?}"
            );
        }
        let everyday = run("list --language de --tier everyday", &[]).out;
        assert!(everyday.lines().any(|word| word == "für"));
    }

    #[test]
    fn every_rule_sets_boards_read_back_with_the_same_count() {
        for (rules, shortest) in [
            ("classic --weight Ж=5", 3),
            ("big-dice", 3),
            ("hunt", 4),
            ("rush", 3),
        ] {
            let dealt = run(
                &format!("deal --language ru --count 3 --rules {rules}"),
                &[],
            );
            let args = format!("score boards --language ru --tier common --shortest {shortest}");
            let scored = run(&args, &[("boards", &dealt.out)]).out;
            let without_points = scored.lines().map(|line| {
                let cells = Vec::from_iter(line.split('\t'));
                format!("{}\t{}\n", cells[0], cells[2])
            });
            assert_eq!(scored.lines().count(), 3, "{dealt:?}");
            assert_eq!(String::from_iter(without_points), dealt.out);
        }
    }

    #[test]
    fn a_list_needs_no_pack_and_a_missing_pack_says_how_to_get_it() {
        let files = [
            ("list", "ЁЖИК\nжёлтый\ntea\n"),
            ("boards", "Е\u{308} Ж Я\nК И Я\nЯ Я Я\n\nежик\n"),
        ];
        let ran = run("score boards --list list --language ru", &files);
        assert_eq!(ran.out, "ежякияяяя\t1\t1\nежик\t1\t1\n");
        assert!(
            ran.err
                .contains("1 with a character that the language's alphabet lacks")
        );

        let empty = tempfile::tempdir().unwrap();
        let mut list = command("list --language fr");
        let output = list.env("ADJOIN_PACKS", empty.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("npm run packs -- fr"));
    }
}
