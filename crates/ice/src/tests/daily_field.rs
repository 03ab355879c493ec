use adjoin_game::Record;
use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::*;
use crate::simulate::play_out;

const DAY: Date = date(2027, 3, 10);

fn field_of(day: Date) -> Opening<IceField> {
    daily::opening(GameId(0), day, false).unwrap()
}

fn days() -> impl Iterator<Item = Date> {
    DAY.series(1.day()).take(60)
}

#[test]
fn a_date_has_the_same_field_for_ever_played_late_or_not() {
    assert_eq!(checksum(days().map(field_of)), 10_151_881_166_282_522_987);
    let late = daily::opening(GameId(1), DAY, true).unwrap();
    assert_eq!(
        (late.seed, late.board),
        (field_of(DAY).seed, field_of(DAY).board)
    );
}

#[test]
fn the_computer_wins_most_days() {
    let games = days().map(|day| play_out(&field_of(day), RulesVersion::V2, choose).unwrap());
    let won = games.filter(|game| game.daily_score().is_some()).count();
    assert!((42..60).contains(&won), "{won}");
}

#[test]
fn verifying_refuses_another_days_field() {
    let record = |opening| Record {
        opening,
        entries: Vec::new(),
    };
    assert!(record(field_of(DAY)).verify().is_ok());
    let forged = Opening {
        setup: field_of(DAY).setup,
        ..field_of(date(2027, 3, 11))
    };
    assert!(record(forged).verify().is_err());
}

#[test]
fn the_daily_field_has_no_code_to_practise_with() {
    assert_eq!(Table::at(field_of(DAY)).view().code, None);
}

#[test]
fn a_suggestion_is_noted_for_free_and_undo_keeps_the_note() {
    let mut table = Table::at(field_of(DAY));
    table.floe(field_of(DAY).board.chart.start.0).snow = 3;
    table.play(&[Act::ClearSnow, Act::Consult, Act::Undo]);
    assert_eq!(
        (table.view().assisted, table.scene().action_points),
        (true, 4)
    );
    assert_eq!(table.refusal(Act::Consult), IceError::NothingToNote);
    assert_eq!(
        Table::strip(&[]).refusal(Act::Consult),
        IceError::NothingToNote
    );
}

#[test]
fn fewer_rounds_rank_higher_then_more_lives_and_an_assisted_win_not_at_all() {
    let score = |acts: &[Act], round, lives| {
        let mut table = Table::at(field_of(DAY));
        table.character(0).bag.extend(Item::PARTS);
        (table.scene().round, table.character(1).lives) = (round, lives);
        table.play(acts);
        table.0.daily_score()
    };
    let won = |round, lives| score(&[Act::Assemble], round, lives).unwrap();
    assert!(won(6, 1) > won(7, 4) && won(7, 4) > won(7, 3));
    assert_eq!(score(&[Act::Consult, Act::Assemble], 6, 4), None);
    assert_eq!(score(&[], 6, 4), None);
}
