use super::*;

#[test]
fn undo_restores_the_scene_and_the_log() {
    let mut table = Table::strip(&[stable(4)]);
    table.play(&[step(1)]);
    let before = table.view();
    table.play(&[Act::ClearSnow, step(0), Act::Undo, Act::Undo]);
    assert_eq!(table.view(), before);
}

#[test]
fn undo_puts_a_dug_item_back() {
    let mut table = Table::strip(&[hiding(Item::Shovel, 0)]);
    table.play(&[step(1), Act::Dig, Act::Undo]);
    assert_eq!(table.floe(1).item, Some(Item::Shovel));
    assert!(!table.character(0).has(Item::Shovel));
}

#[test]
fn undo_never_goes_past_anything_learned() {
    for learning in [step(1), survey(1), Act::ClearSnow, Act::BuildIgloo] {
        let mut table = Table::strip(&[stable(0)]);
        table.character(0).lives = 1;
        table.play(&[Act::Eat, learning]);
        assert_eq!(
            table.refusal(Act::Undo),
            IceError::NothingToUndo,
            "{learning:?}"
        );
    }
}

#[test]
fn a_floe_bearing_more_than_before_is_something_learned() {
    let mut table = Table::strip(&[stable(0)]);
    table.play(&[step(1), Act::EndTurn, step(1)]);
    assert_eq!(table.refusal(Act::Undo), IceError::NothingToUndo);
}

#[test]
fn undo_stays_within_a_turn() {
    let mut table = Table::strip(&[stable(4)]);
    table.play(&[step(1), Act::ClearSnow, Act::EndTurn]);
    assert_eq!(table.refusal(Act::Undo), IceError::NothingToUndo);
}

#[test]
fn undo_leaves_the_meeting_place_alone() {
    let mut table = Table::strip(&[stable(4)]);
    table.play(&[step(1), Act::ClearSnow, mark(1), Act::Undo]);
    assert_eq!(
        (table.floe(1).snow, table.scene().meeting_place),
        (4, Some(FloeId(1)))
    );
}
