use adjoin_words::daily::{date_of, hunt_seed, seed};
use jiff::civil::date;

use super::*;

#[test]
fn a_seed_names_its_date_and_no_other_seed_names_one() {
    for day in [date(2027, 1, 1), date(2028, 2, 29), date(9999, 12, 31)] {
        assert_eq!(date_of(seed(day)), Some(day));
        assert_eq!(date_of(hunt_seed(day)), Some(day));
        assert_ne!(hunt_seed(day), seed(day));
    }
    for other in [0, 20_270_229, 20_271_301, 100_000_101, u64::MAX] {
        assert_eq!(date_of(Seed(other)), None);
    }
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
