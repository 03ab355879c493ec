//! Files as other programs write them and people type them.

#![cfg(test)]

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    thread,
};

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_adjoin-cli"));
    command.args(args.split(' '));
    command
}

/// Runs `adjoin-cli ARGS` with `text` as both standard input and the file `file`. The file
/// `position` is beside it.
fn run(args: &str, text: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, text).unwrap();
    fs::write(folder.path().join("position"), "121\n121").unwrap();
    let stdin = fs::File::open(file).unwrap();
    let output = command(args).current_dir(&folder).stdin(stdin).output();
    let output = output.unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let code = output.status.code().unwrap();
    Ran { code, out, err }
}

/// Each of `texts` gives what `clean` does.
#[track_caller]
fn read_alike(args: &str, clean: &str, texts: &[&str]) {
    let expected = run(args, clean);
    assert!(expected.code == 0 && !expected.out.is_empty());
    let ran = texts.iter().map(|text| (text, run(args, text)));
    let wrong: Vec<_> = ran
        .filter(|(_, ran)| (ran.code, &ran.out) != (0, &expected.out))
        .collect();
    assert!(wrong.is_empty(), "not {expected:?}: {wrong:#?}");
}

/// Each text gives no result, and its message.
#[track_caller]
fn refused(args: &str, cases: &[(&str, &str)]) {
    let ran = cases.iter().map(|case| (case, run(args, case.0)));
    let wrong: Vec<_> = ran
        .filter(|((_, message), ran)| {
            ran.code != 1 || !ran.out.is_empty() || !ran.err.contains(message)
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const SCORE: &str = "words score file";
const LIST: &str = "words solve qi/te --list file";
const POSITIONS: &str = "blocks solve file --nodes 1000";

#[test]
fn one_board_is_read_in_any_form() {
    let texts = [
        "A T E E\nA P Y O\nT I N U\nE D S Qu",
        "4 4\nA  T  E  E\nA  P  Y  O\nT  I  N  U\nE  D  S  Qu",
        "4\natee\napyo\ntinu\nedsqu",
        "A T E E\n\nA P Y O\n\nT I N U\n\nE D S Qu",
        "Weekly report\t\t\n\t\t\nateeapyotinuedsq\tn/a\t5",
        "4x4\n\nateeapyotinuedsq",
        "Board 1\nA,T,E,E,\nA,P,Y,O,\nT,I,N,U,\nE,D,S,Qu,\n,,,,",
        "sep=;\n\"A\";\"T\";\"E\";\"E\"\nA;P;Y;O\nT;I;N;U\nE;D;S;QU",
        "1\tA\tT\tE\tE\n2\tA\tP\tY\tO\n3\tT\tI\tN\tU\n4\tE\tD\tS\tQ",
        "```\n|A|T|E|E|\n|-|-|-|-|\n|A|P|Y|O|\n|T|I|N|U|\n|E|D|S|Q|\n```",
        "board;score\natee/apyo/tinu/edsq;5",
        "Spiel;Punkt\natee/apyo/tinu/edsq;5",
        "board points\natee apyo tinu edsq 5",
        "board\nateeapyotinuedsq",
        "Data\n\nid,Name,Board\n1,\"two\nlines, \"\"quoted\"\"\", \"atee,apyo,tinu,edsq\"",
        "name\tboard\tscore\n\tateeapyotinuedsq\t5\nTotal\t\t5",
        "board,score\natee,apyo,tinu,edsq,5",
        "1. atee/apyo/tinu/edsq # the best",
        "Sunday: ateeapyotinuedsq",
        "ateeapyotinuedsq\t5\tmy best",
        "[\"ateeapyotinuedsq\"]",
        "{\n \"boards\": [\n  {\"points\": 5, \"board\": \"ateeapyotinuedsq\"}\n ]\n}",
        r#"[["a","t","e","e"],["a","p","y","o"],["t","i","n","u"],["e","d","s","qu"]]"#,
        "[['a','t','e','e'],['a','p','y','o'],['t','i','n','u'],['e','d','s','qu']]",
    ];
    read_alike(SCORE, "ateeapyotinuedsq", &texts);
    read_alike("words solve -", "ateeapyotinuedsq", &texts);
}

#[test]
fn grids_and_whole_boards_may_share_a_file() {
    let wide = "quabcdefg\nabcdefgh\nhgfedcba";
    let texts = [
        &*format!("tea\nsir\n\nqite\n\n{wide}"),
        &format!("3\n3 2\ntea\nsir\n2 2\nqi\nte\n8 3\n{wide}"),
        &format!("# One\nt e a\ns i r\n# Two\nqi/te\n{wide}"),
        &format!("Game 1\ntea\nsir\nGame 2\nqi\nte\nGame 3\n{wide}"),
    ];
    read_alike(SCORE, "tea/sir\nqi/te\nqabcdefg/abcdefgh/hgfedcba", &texts);
}

#[test]
fn lines_of_four_tiles_are_rows_or_boards_as_the_layout_says() {
    let lines = "atee\napyo\ntinu\nedse";
    let spaced = "a t e e\na p y o";
    refused(
        SCORE,
        &[
            (
                lines,
                "line 1: these 4 lines could be one 4×4 board or 4 boards of 2×2",
            ),
            (
                spaced,
                "could be one 4×2 board or 2 boards of 2×2; say which with --layout",
            ),
        ],
    );
    let [grids, boards] = ["grids", "lines"].map(|layout| format!("{SCORE} --layout {layout}"));
    read_alike(&grids, "atee/apyo/tinu/edse", &[lines]);
    read_alike(&boards, "at/ee\nap/yo\nti/nu\ned/se", &[lines]);
    read_alike(&boards, "at/ee\nap/yo", &[spaced]);
    read_alike(SCORE, &"qi/te\n".repeat(12), &[&"qite\n".repeat(12)]);
    read_alike(SCORE, &"qi/te\n".repeat(4), &[&"qite\t6\t4\n".repeat(4)]);
}

#[test]
fn a_grid_that_is_wrong_is_not_read_as_smaller_boards() {
    refused(
        SCORE,
        &[
            ("atee\napyo\ntin\nedse", "line 1: row 3 has 3 tiles"),
            ("4 4\natee\napyo\ntinu", "make 4×3, which is not the size"),
            (&"a t e e\n".repeat(12), "put a blank line between boards"),
            ("4 4", "line 1: no board follows this size"),
            (
                "board,note\ntea/sir,\"open\nabc/def,",
                "line 2: a quote is never closed",
            ),
            ("[\"tea/sir\",\n]", "line 2: this is not valid JSON"),
            ("{\"points\": 5}", "an object has no \"board\" field"),
            ("[\"abcdefghij\"]", "\"abcdefghij\": 10 tiles"),
        ],
    );
    refused(
        "words solve -",
        &[("tea/sir\nqi/te", "line 2: this is a second board")],
    );
}

#[test]
fn a_list_is_read_in_any_form() {
    let texts = [
        "3\ntea/SM\ntie/DS\nquite\nquit/sg\tpo:verb",
        "tie/DS\nquite\nquit/G",
        "tie\nquite\nQUIT to stop [v]",
        "tie - a quiet knot\nquite: very\nquit (go quiet)",
        "tie a quiet knot\nquite to a degree\nquit to stop",
        "tie\ta quiet knot\nquite\tvery much\nquit\tgo quiet",
        "tie,noun\nquite,adverb\nquit,verb",
        "tie 1200\nquite 3.5E+02\nquit 7",
        "   12 tie\n    3 quite\n    1 quit",
        "1. tie\n- quite\n* quit # not quiet",
        "tie quite quit",
        "tie, quite,\nquit",
        "\"tie\";\"quite\";\"quit\"",
        "My quiet words\n\ntie\nquite\nquit\nquiet life",
        "rank,meaning,word\n1,quiet,tie\n2,\"quiet,\nquiet\",quite\n3,,quit",
        "Quiet;Anzahl\ntie;5\nquite;4\nquit;3",
        "['tie', 'quite', 'quit']",
        "[\"tie\",\"quite\",\"quit\"]",
        "// Mine\n[\n  \"tie\",\n  \"quite\",\n  \"quit\"\n]",
        r#"{"name": "quiet", "words": ["tie", "quite", "quit"]}"#,
        r#"{"tie": 1, "quite": 1, "quit": 1, "word": 1}"#,
        r#"[["tie", "quiet"], ["quite", 2], [3, "quit"]]"#,
        "{\"word\":\"tie\"}\n{\"word\":\"quite\"}\n{\"word\":\"quit\"}",
    ];
    read_alike(LIST, "tie\nquite\nquit", &texts);
    read_alike(
        "words solve wo/dr --list file",
        "row\nrod",
        &[
            "Word\nrow\nrod",
            "word,count\nrow,1\nrod,2",
            "word count\nrow 1\nrod 2",
        ],
    );
    read_alike(
        "words solve wo/dr --list file",
        "row\nword",
        &["word\nrow", "word,1\nrow,2", "word row"],
    );
}

#[test]
fn a_second_column_of_words_is_taken_as_the_option_says() {
    let pairs = "tie,quiet\nquit,quite";
    refused(
        LIST,
        &[(pairs, "line 1: the second column could be more words")],
    );
    read_alike(&format!("{LIST} --take first"), "tie\nquit", &[pairs]);
    let all = "tie\nquiet\nquit\nquite";
    read_alike(&format!("{LIST} --take all"), all, &[pairs]);
}

#[test]
fn latin_1_is_read_wherever_the_letters_are_a_to_z() {
    let ran = run(LIST, b"# Zo\xeb's\ntie\ncaf\xe9\nquit - arr\xeater");
    assert_eq!(ran.out, run(LIST, "tie\nquit").out);
    assert!(
        ran.err
            .contains("1 with bytes that are neither a to z nor UTF-8")
    );
    for args in [SCORE, POSITIONS] {
        let error = run(args, b"caf\xe9").err;
        assert!(error.contains("line 1: it has bytes that are not UTF-8"));
    }
}

#[test]
fn a_position_is_read_in_any_form() {
    let texts = [
        "3 2\n112\n122",
        "2 3 2\n112\n122",
        "3x2\n1 1 2\n1 2 2",
        "3 2\n\n1 1 2\n1 2 2",
        "RRG\nRGG",
        "r r g\nr g g",
        "Red,Red,Green\nred,green,green",
        "1;1;2\n1;2;2",
        "\"1\",\"1\",\"2\",\n1.0, 2.0, 2E+00,\n,,,",
        ",,\n-1,-1,-1\n1,1,2\n1,2,2",
        "My position,,\n,,\n112,,\n122,,",
        "# Mine\nLevel 1\n|1|1|2|\n|-|-|-|\n|1|2|2| # the floor",
        "112/122",
        "[\"112\",\"122\"]",
        "[[1,1,2],\n [1,2,2]]",
        "[[1 1 2]\n [1 2 2]]",
        r#"{"board": [[null,null,null],["R","R","G"],["R","G","G"]]}"#,
    ];
    read_alike(POSITIONS, "112\n122", &texts);
    let texts = [
        "2\n\n112\n122\n\n1.\n11",
        "3 2\n112\n122\n2x2\n1.\n11",
        "# 1\n112\n122\n# 2\n1_\n11",
        "Position 1\nRRG\nRGG\nPosition 2\n1,\n1,1",
        "[[\"112\",\"122\"],[\"1.\",\"11\"]]",
    ];
    read_alike(POSITIONS, "112\n122\n\n1.\n11", &texts);
}

#[test]
fn a_position_that_could_be_two_things_is_refused() {
    refused(
        POSITIONS,
        &[
            (
                "2 2\n1 1\n2 2",
                "line 1: this could be the size or the top row; write a size as 2x2",
            ),
            (
                "4 4\n112\n122",
                "line 1: this is neither the size of the 3×2 position",
            ),
            ("#REF!,1\n1,1", "line 1: \"#REF!\" is not one colour"),
            ("bB\nBb", "'B' is there in both cases"),
            ("10\n1O", "line 2: 'O' is not a digit"),
            ("112,122", "line 1: \"112\" is not one colour"),
            (&"11\n\n".repeat(100_001), "at most 100,000 positions"),
        ],
    );
    read_alike(POSITIONS, "11\n22", &["2x2\n1 1\n2 2"]);
    read_alike(POSITIONS, "1.2\n122", &["1.0\n100"]);
    read_alike(POSITIONS, "21\n11\n22", &["2 1\n1 1\n2 2"]);
}

#[test]
fn a_game_is_read_in_any_form() {
    let texts = [
        "# Mine\nGames\n1\t1004\t1,0\t0,0",
        "1: 1004 (1, 0), (0, 0)",
        "1;1004;1,0;0,0",
        "1,1004.0,\"1,0 0,0\"",
        "number score taps\n1 1004 1,0 0,0",
        "Taps;Score;Position\n1,0 0,0;1004;1",
        "number,score,taps\n1,1004,1,0,0,0",
        r#"[{"number":1,"score":1004,"taps":[{"x":1,"y":0},{"x":0,"y":0}]}]"#,
    ];
    read_alike("blocks check position file", "1 1004 1,0 0,0", &texts);
}

#[test]
fn what_each_command_prints_reads_back() {
    let both =
        |args: &str| [args, &format!("{args} --json")].map(|args| run(args, "qi/te\ntea/sir").out);
    let dealt = both("words deal --as-rolled --count 4");
    read_alike(SCORE, &dealt[0], &[&dealt[1]]);
    read_alike(
        SCORE,
        "qi/te\ntea/sir",
        &both(SCORE).each_ref().map(|text| &**text),
    );

    let [solved, solved_json] = both("words solve qi/te");
    read_alike(SCORE, "qi/te", &[&solved_json]);
    assert_eq!(run(LIST, &solved).out, solved);
    assert_eq!(run(LIST, &solved_json).out, solved);

    let everyday = run("words solve perslatgsineters --tier everyday", "").out;
    for list in both("words list --tier everyday") {
        assert_eq!(
            run("words solve perslatgsineters --list -", list).out,
            everyday
        );
    }
    let [games, games_json] = both("blocks solve position");
    read_alike("blocks check position -", &games, &[&games_json]);
}

#[test]
fn endless_input_is_scored_until_the_reader_has_enough() {
    for line in ["tea/sir\n", "{\"board\":\"tea/sir\"}\n"] {
        let mut command = command("words score -");
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // Far more than the pipes hold, so the writer is cut off unless all of it is read first.
        let writer = thread::spawn(move || stdin.write_all(line.repeat(1_000_000).as_bytes()));
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert_eq!(first.unwrap().unwrap(), "tea/sir\t89\t68");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
        assert!(writer.join().unwrap().is_err());
    }
}

#[test]
fn a_search_that_is_too_long_is_refused() {
    let board = "aaacaaaa".repeat(4) + "cccacccc" + &"a".repeat(24);
    let message = "the search is too long";
    refused(
        &format!("words solve {board} --list -"),
        &[(&"a".repeat(48), message)],
    );
}

#[test]
fn a_bad_option_exits_with_2() {
    for args in [
        "ice simulate --players 11",
        "ice simulate --players 2",
        "ice simulate --games 0",
        "words deal --rules big-dice --size 4",
        "words deal --rules wordcube --english",
        "words deal --size 9",
        "words deal --size small",
        "words deal --rules hunt --size 6",
        "words deal --rules hunt --as-rolled",
        "words deal --rules rush --size 5",
        "words score - --list -",
        "words solve - --list -",
        "words solve qite --shortest 65",
        "words solve qite --take all",
        "blocks check - -",
        "blocks solve file --threads 1025",
    ] {
        let ran = run(args, "");
        assert!(ran.code == 2 && ran.out.is_empty(), "{args}: {ran:?}");
    }
}
