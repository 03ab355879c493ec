use std::num::NonZeroUsize;

use adjoin_blocks::{Board, Budget, read_positions};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn line_ends_spaces_and_blank_lines_make_no_difference() {
    let plain = read_positions("1.\n12\n\n33\n45").unwrap();
    assert_eq!(plain.len(), 2);
    for text in [
        "1.\r\n12\r\n\r\n33\r\n45\r\n\r\n",
        "\u{feff}\n1 .\n 1\t2 \n \n\n3 3\n4 5\n\n",
    ] {
        assert_eq!(read_positions(text).unwrap(), plain);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, message) in [
        (
            "11\n\n123\n12\n123",
            "line 4: this row has 2 cells, but the position's first has 3",
        ),
        (
            "..\n12\n1.\n11",
            "line 2: the block at x = 1 floats above an empty cell",
        ),
        (
            "1.2\n1.2",
            "line 2: the column at x = 1 is empty, but one to its right is not",
        ),
        ("12\n1x", "line 2: 'x' is not a digit or '.'"),
        (
            "abcdef\nghijkk",
            "line 2: a position has at most 10 colours",
        ),
        (
            &"1".repeat(26),
            "line 1: a position is at most 25 cells wide and 25 high",
        ),
        (
            &"1\n".repeat(26),
            "line 26: a position is at most 25 cells wide and 25 high",
        ),
        (" \n", "line 1: there is no position"),
    ] {
        assert_eq!(read_positions(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_position_may_be_larger_than_a_stored_board() {
    let row = &"0123456789".repeat(3)[..25];
    let position = &read_positions(&format!("{row}\n").repeat(25)).unwrap()[0];
    let line = position.solve(Budget::Nodes(0), NonZeroUsize::MIN).unwrap();
    assert_eq!(position.score(&line.taps), Ok(line.score));
    assert!(line.score >= 25 * 23 * 23 + 1_000);

    let error = Board::try_from(vec!["1".repeat(16)]).unwrap_err();
    assert!(error.to_string().contains("at most 15 cells wide"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn any_text_is_refused_or_can_be_solved(text in "([0-7. ]{0,3}[\n\n\ré]){0,6}") {
        for position in read_positions(&text).unwrap_or_default() {
            let line = position.solve(Budget::Nodes(100), NonZeroUsize::MIN).unwrap();
            prop_assert_eq!(position.score(&line.taps), Ok(line.score));
        }
    }

    #[test]
    fn a_stored_board_is_refused_or_is_written_back_the_same(
        rows in prop::collection::vec("[0-6*af.]{2}", 0..4),
    ) {
        if let Ok(board) = Board::try_from(rows.clone()) {
            prop_assert_eq!(Vec::<String>::from(board), rows);
        }
    }
}
