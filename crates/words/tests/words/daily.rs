use adjoin_words::daily::{is_same_board, streak};
use jiff::civil::date;

use super::*;

#[test]
fn a_streak_runs_across_months_and_waits_for_today() {
    let played = [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)].into();
    assert_eq!(streak(&played, date(2027, 1, 1)), 2);
    assert_eq!(streak(&played, date(2027, 1, 2)), 2);
    assert_eq!(streak(&played, date(2027, 1, 3)), 0);
}

#[test]
fn a_turned_or_mirrored_board_is_the_same_board() {
    let board: Board = "abc/def/ghi".parse().unwrap();
    let same = |other: &str| is_same_board(&board, &other.parse().unwrap());
    assert!(
        ["abc/def/ghi", "gda/heb/ifc", "cba/fed/ihg", "ifc/heb/gda"]
            .into_iter()
            .all(same)
    );
    assert!(
        !["bac/def/ghi", "abc/def", "abcd/efgh/ijkl/mnop"]
            .into_iter()
            .any(same)
    );
}

/// Players on different versions must be dealt the same game. These never change.
#[test]
fn a_date_deals_its_known_boards() {
    let deal = |date, index| {
        let recipe = adjoin_words::daily::setup(date)
            .choice
            .rules()
            .unwrap()
            .recipe;
        recipe
            .deal(adjoin_words::daily::seed(date), index)
            .unwrap()
            .to_string()
    };
    let dealt = [
        deal(date(2027, 1, 1), 0),
        deal(date(2027, 1, 1), 1),
        deal(date(2028, 2, 29), 0),
        deal(date(2040, 12, 31), 0),
    ];
    assert_eq!(
        dealt,
        [
            "xtxjesuddnofkifh",
            "jdswgrepetomhsuh",
            "zdhjsiaspmrpraod",
            "fshflaecclneyoff"
        ]
    );
}
