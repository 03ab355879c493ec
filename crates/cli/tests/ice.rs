use std::process::{Command, Output};

use serde_json::Value;

fn simulate(args: &str) -> std::io::Result<Output> {
    Command::new(env!("CARGO_BIN_EXE_adjoin-cli"))
        .args(["ice", "simulate"])
        .args(args.split(' '))
        .output()
}

#[test]
fn a_simulation_accounts_for_every_game_and_repeats_for_a_seed() {
    let args = "--games 20 --players 3 --difficulty hard --seed 4";
    let output = simulate(args).unwrap().stdout;
    assert_eq!(output, simulate(args).unwrap().stdout);
    let tally: Value = serde_json::from_slice(&output).unwrap();
    let count = |name: &str| tally[name].as_u64().unwrap();
    assert_eq!(count("games"), 20);
    assert_eq!(count("won") + count("lost") + count("unfinished"), 20);
    let causes = tally["losses"].as_object().unwrap().values();
    assert_eq!(causes.filter_map(Value::as_u64).sum::<u64>(), count("lost"));
    assert!(count("won") > 0 && tally["median_rounds"].as_f64().unwrap() > 1.0);
}

#[test]
fn the_first_rules_print_what_they_did_when_released() {
    let released = r#"{"games":40,"won":22,"lost":18,"unfinished":0,"losses":{"drowned":0,"froze":3,"polar_night":15},"median_rounds":11.0}"#;
    for rules in ["", " --rules 1"] {
        let output = simulate(&format!("--games 40 --players 4 --difficulty hard{rules}")).unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), released);
    }
}

#[test]
fn the_second_rules_also_count_falls_and_rescues_and_there_are_no_third() {
    let output = simulate("--games 20 --rules 2").unwrap().stdout;
    let tally: Value = serde_json::from_slice(&output).unwrap();
    let count = |name: &str| tally[name].as_u64().unwrap();
    assert!((1..=count("games_with_fall")).contains(&count("games_with_rescue")));
    let refused = simulate("--rules 3").unwrap();
    assert!(!refused.status.success() && refused.stdout.is_empty());
}

#[test]
fn random_play_loses() {
    let output = simulate("--games 20 --player random").unwrap().stdout;
    assert_eq!(
        serde_json::from_slice::<Value>(&output).unwrap()["lost"],
        20
    );
}

#[test]
fn a_team_of_two_or_eleven_is_refused_with_the_rule() {
    for players in ["--players 2", "--players 11"] {
        let output = simulate(players).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains("3 to 10 characters"));
    }
}
