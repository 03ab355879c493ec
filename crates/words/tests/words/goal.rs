use adjoin_game::Status;

use super::*;

fn marks(choice: Choice, board: &str) -> Vec<i32> {
    let ladder = start(choice, board).goal().ladder;
    ladder.iter().map(|rung| rung.points).collect()
}

#[test]
fn ranks_ask_more_of_a_longer_clock_and_a_richer_board() {
    let lasting = |minutes| classic(4, Timing::Fixed { minutes }, 2);
    let rich = "sers/patg/line/sers";
    let rising = [
        marks(lasting(1), BOARD),
        marks(lasting(3), BOARD),
        marks(lasting(3), rich),
    ];
    for rank in 1..Rank::ALL.len() {
        assert!(
            rising
                .iter()
                .map(|marks| marks[rank])
                .is_sorted_by(|a, b| a < b),
            "{rising:?}"
        );
    }
    assert_eq!(marks(timed(), "xxxx/xxxx/xxxx/xxxx"), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn every_rule_set_climbs_from_the_first_rank_to_the_last() {
    let cube = Choice::WordCube { arranged: false };
    for choice in [timed(), BIG_DICE, cube, Choice::Rush] {
        let mut game = deal(choice, 1);
        let mut ranks = vec![game.view().goal.rank];
        for listed in game.state().review().remove(0).words.iter().rev() {
            find(&mut game, &listed.word, 0);
            ranks.push(game.state().goal().rank);
        }
        assert!(ranks.is_sorted());
        assert_eq!(
            (ranks[0], ranks.last()),
            (Rank::Beginner, Some(&Rank::Legend))
        );
    }
}

#[test]
fn with_no_clock_the_last_rank_asks_for_a_pace() {
    let clear = |ms_a_word: u64| {
        let mut game = deal(BIG_DICE, 1);
        for (count, listed) in (1..).zip(game.state().review().remove(0).words) {
            find(&mut game, &listed.word, count * ms_a_word);
        }
        let goal = game.state().goal();
        (goal.rank, goal.pace)
    };
    assert_eq!(clear(5_000), (Rank::Legend, None));
    assert_eq!(clear(5_001), (Rank::Master, Some(5)));
}

#[test]
fn a_re_roll_never_lowers_a_rank_s_points() {
    let mut game = start(timed(), BOARD);
    let ladder = game.goal().ladder;
    game.play(&Move::Reroll("xxxx/xxxx/xxxx/xxxx".parse().unwrap()))
        .unwrap();
    assert_eq!(game.goal().ladder, ladder);
}

#[test]
fn a_long_or_rare_word_feels_bigger() {
    let mut game = start(Choice::WordCube { arranged: false }, DICE_BOARD);
    let sizes = ["star", "stand", "staring", "tind"].map(|word| {
        enter(&mut game, word).unwrap();
        let Feel { size, rare } = game.view(Status::Playing).latest.unwrap();
        (size, rare)
    });
    use Splash::*;
    assert_eq!(
        sizes,
        [
            (Small, false),
            (Medium, false),
            (Large, false),
            (Medium, true)
        ]
    );
}
