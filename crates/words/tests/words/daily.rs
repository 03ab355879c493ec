use adjoin_words::daily::{self, date_of, hunt_seed, seed};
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
        let rules = adjoin_words::daily::setup(date).rules().unwrap();
        rules.deal(seed(date), index).unwrap().board.to_string()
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

#[test]
fn the_hunt_grows_through_the_week() {
    // From a Monday.
    let side = |day| {
        daily::hunt_setup(date(2027, 1, day))
            .rules()
            .unwrap()
            .size()
    };
    assert_eq!(Vec::from_iter((4..=10).map(side)), [3, 3, 4, 4, 4, 5, 5]);
}

#[test]
fn past_boards_keep_the_first_list_and_a_released_game_still_fits_a_later_date() {
    let [past, later] = [30, 31].map(|day| daily::setup(date(2026, 12, day)));
    assert_eq!([past.lexicon, later.lexicon], Lexicon::ALL);
    let with = |setup: &Setup, lexicon| {
        daily::fits(&Setup {
            lexicon,
            ..setup.clone()
        })
    };
    assert!(with(&later, Lexicon::English1) && with(&later, Lexicon::English2));
    assert!(!with(&past, Lexicon::English2));
    assert!(!with(
        &daily::hunt_setup(date(2027, 1, 4)),
        Lexicon::English1
    ));
}

/// Codes and daily Hunts rest on these. They never change.
#[test]
fn hunt_and_rush_deal_their_known_boards() {
    let hunts = [4, 6, 9].map(|day| {
        let date = date(2027, 1, day);
        let rules = daily::hunt_setup(date).rules().unwrap();
        rules.deal(hunt_seed(date), 0).unwrap().board.to_string()
    });
    let rushes = [0, 1, u64::MAX].map(|seed| {
        let deal = Boards::Rush(Lexicon::English2).deal(Seed(seed), 0);
        serde_json::to_string(&deal.unwrap()).unwrap()
    });
    assert_eq!(
        hunts,
        ["actteidhl", "kabeeecrgksuatoo", "abbrgieqaktacscgrjareahch"]
    );
    assert_eq!(
        rushes,
        [
            r#"{"letters":"bcflasiomtnosevr","targets":["mat","oven","roof","basin","floor"],"theme":"home","bonuses":[[14,"tripleLetter"],[4,"doubleLetter"],[6,"doubleLetter"],[7,"doubleWord"]]}"#,
            r#"{"letters":"picclonojateuict","targets":["cola","cocoa","juice","latte","tonic"],"theme":"drinks","bonuses":[[8,"tripleLetter"],[15,"doubleLetter"],[7,"doubleLetter"],[4,"doubleWord"]]}"#,
            r#"{"letters":"mcsroetepfleicid","targets":["telescopic"],"bonuses":[[9,"tripleLetter"],[2,"doubleLetter"],[8,"doubleLetter"],[4,"doubleWord"]]}"#,
        ]
    );
}
