use super::*;

#[test]
fn an_inuit_starts_with_five_lives_and_an_explorer_with_four() {
    let mut table = Table::strip(&[]);
    assert_eq!([0, 1, 2].map(|who| table.character(who).lives), [5, 4, 5]);
}

#[test]
fn everyone_starts_on_one_floe_known_to_be_stable() {
    let mut table = Table::strip(&[]);
    assert_eq!(table.scene().weight(FloeId(0)), 3);
    assert_eq!(table.floe(0).footing, Footing::Stable);
}

#[test]
fn a_turn_ends_when_four_action_points_are_spent() {
    let mut table = Table::strip(&[stable(0)]);
    table.play(&[step(1), step(0), step(1)]);
    assert_eq!((table.current(), table.scene().action_points), (0, 1));
    table.play(&[step(0)]);
    assert_eq!((table.current(), table.scene().action_points), (1, 4));
}

#[test]
fn a_round_is_one_turn_each_in_order() {
    let mut table = Table::strip(&[]);
    table.pass(2);
    assert_eq!((table.current(), table.0.round()), (2, 1));
    table.pass(1);
    assert_eq!((table.current(), table.0.round()), (0, 2));
}

#[test]
fn a_move_goes_only_to_an_adjacent_floe() {
    let mut table = Table::strip(&[stable(1), stable(1)]);
    assert_eq!(table.refusal(step(2)), IceError::NotAdjacent);
    assert_eq!(table.refusal(step(0)), IceError::NotAdjacent);
    assert_eq!(table.refusal(step(200)), IceError::NoSuchFloe);
}

#[test]
fn nobody_acts_out_of_turn() {
    let mut table = Table::strip(&[stable(1)]);
    let before = table.view();
    let current = CharacterId(0);
    let mut by = |who| table.0.play(&Move::new(CharacterId(who), step(1)));
    assert_eq!(by(1), Err(IceError::OutOfTurn { current }));
    assert_eq!(by(3), Err(IceError::NoSuchCharacter));
    assert_eq!(table.view(), before);
}

#[test]
fn clearing_takes_one_layer_or_two_with_a_shovel() {
    let mut table = Table::strip(&[stable(4)]);
    table.play(&[step(1), Act::ClearSnow]);
    assert_eq!(table.floe(1).snow, 3);
    table.character(0).bag.push(Item::Shovel);
    table.play(&[Act::ClearSnow]);
    assert_eq!(table.floe(1).snow, 1);
    table.play(&[Act::ClearSnow, step(1)]);
    assert_eq!(table.refusal(Act::ClearSnow), IceError::NoSnow);
}

#[test]
fn snow_hides_holes_and_items_and_bare_ice_shows_them() {
    let mut covered = Table::strip(&[hiding(Item::Rope, 1), hole(1)]);
    assert_eq!(covered.floe(1).item, None);
    assert_eq!(covered.floe(2).footing, Footing::Unknown);
    let mut bare = Table::strip(&[hiding(Item::Rope, 0), hole(0)]);
    assert_eq!(bare.floe(1).item, Some(Item::Rope));
    assert_eq!(bare.floe(2).footing, Footing::Hole);
}

#[test]
fn stable_and_unstable_floes_look_alike() {
    assert_eq!(
        Table::strip(&[stable(0)]).view(),
        Table::strip(&[holds(1, 0)]).view()
    );
}

#[test]
fn digging_under_snow_is_refused_alike_with_or_without_an_item() {
    for floe in [stable(1), hiding(Item::Food, 1)] {
        let mut table = Table::strip(&[floe]);
        table.play(&[step(1)]);
        assert_eq!(table.refusal(Act::Dig), IceError::SnowHere);
    }
}

#[test]
fn digging_moves_the_item_to_a_bag_that_takes_duplicates() {
    let mut table = Table::strip(&[hiding(Item::Food, 0)]);
    table.play(&[step(1), Act::Dig]);
    assert_eq!(table.character(0).bag, [Item::Food, Item::Rope, Item::Food]);
    assert_eq!(table.refusal(Act::Dig), IceError::NothingToDig);
}

#[test]
fn an_igloo_uncovers_the_item_but_must_go_before_digging() {
    let mut table = Table::strip(&[hiding(Item::Shovel, 5)]);
    table.play(&[step(1), Act::BuildIgloo]);
    assert_eq!(
        (table.floe(1).snow, table.floe(1).item),
        (0, Some(Item::Shovel))
    );
    assert_eq!(table.refusal(Act::Dig), IceError::IglooHere);
    assert_eq!(table.refusal(Act::BuildIgloo), IceError::IglooHere);
    table.play(&[Act::RemoveIgloo, Act::Dig]);
    assert!(table.character(0).has(Item::Shovel));
}

#[test]
fn an_igloo_needs_snow_and_an_inuit() {
    let mut table = Table::strip(&[stable(0)]);
    assert_eq!(table.refusal(Act::RemoveIgloo), IceError::NoIgloo);
    table.play(&[Act::BuildIgloo, step(1)]);
    assert_eq!(table.refusal(Act::BuildIgloo), IceError::NoSnow);
    table.pass(1);
    assert_eq!(table.refusal(Act::BuildIgloo), IceError::NotInuit);
    assert_eq!(table.refusal(Act::RemoveIgloo), IceError::NotInuit);
}

#[test]
fn an_inuit_surveys_one_floe_within_reach() {
    let mut table = Table::strip(&[holds(2, 1), hole(1)]);
    assert_eq!(table.refusal(survey(2)), IceError::NotAdjacent);
    table.play(&[survey(1)]);
    assert_eq!(table.floe(1).footing, Footing::Unstable { holds: 2 });
    assert_eq!(table.floe(3).footing, Footing::Unknown);
    assert_eq!(table.refusal(survey(1)), IceError::AlreadySurveyed);
}

#[test]
fn an_explorer_surveys_their_own_floe_and_all_adjacent_ones() {
    let mut table = Table::strip(&[stable(1), holds(2, 1), hiding(Item::Food, 1), stable(1)]);
    table.play(&[Act::EndTurn, step(1), step(2), survey(2)]);
    let footings = [1, 2, 3, 4].map(|floe| table.floe(floe).footing);
    let unstable = Footing::Unstable { holds: 2 };
    assert_eq!(
        footings,
        [Footing::Stable, unstable, Footing::Stable, Footing::Unknown]
    );
    assert_eq!(table.floe(3).item, None, "a survey shows no item");
}

#[test]
fn a_floe_is_marked_with_the_most_it_has_held() {
    let mut table = Table::strip(&[stable(1)]);
    table.play(&[step(1), Act::EndTurn, step(1), step(0)]);
    assert_eq!(table.floe(1).footing, Footing::Solid { held: 2 });
    table.play(&[step(1), Act::EndTurn, step(1)]);
    assert_eq!(table.floe(1).footing, Footing::Stable, "it held everyone");
}

#[test]
fn eating_adds_a_life_but_never_above_the_start() {
    let mut table = Table::strip(&[]);
    assert_eq!(table.refusal(Act::Eat), IceError::FullLives);
    table.character(0).lives = 2;
    table.play(&[Act::Eat]);
    assert_eq!(table.character(0).lives, 3);
    assert_eq!(table.refusal(Act::Eat), IceError::NoFood);
}

#[test]
fn assembling_needs_the_three_parts_and_everyone_dry_on_one_floe() {
    let mut table = Table::strip(&[stable(0)]);
    table.character(1).bag.extend([Item::Pistol, Item::Flare]);
    assert_eq!(table.refusal(Act::Assemble), IceError::PartsMissing);
    table.character(2).bag.push(Item::Cartridge);
    table.character(2).swimming = true;
    assert_eq!(table.refusal(Act::Assemble), IceError::SomeoneSwimming);
    table.character(2).swimming = false;
    table.play(&[step(1)]);
    assert_eq!(table.refusal(Act::Assemble), IceError::TeamApart);
    table.play(&[step(0), Act::Assemble]);
    assert_eq!(table.0.outcome(), Some(Outcome::Won));
    assert_eq!(table.refusal(Act::EndTurn), IceError::Ended);
}

#[test]
fn marking_a_meeting_place_is_free_and_needs_no_turn() {
    let mut table = Table::strip(&[stable(1)]);
    table.0.play(&Move::new(CharacterId(2), mark(1))).unwrap();
    assert_eq!(table.scene().meeting_place, Some(FloeId(1)));
    assert_eq!((table.current(), table.scene().action_points), (0, 4));
}

#[test]
fn a_meeting_place_comes_down_when_it_proves_too_weak() {
    let mut table = Table::strip(&[holds(2, 1)]);
    assert!(table.play(&[mark(1), survey(1)]).contains(&Event::Unmarked));
    assert_eq!(table.scene().meeting_place, None);
    assert_eq!(table.refusal(mark(1)), IceError::UnfitToMeet);
}

#[test]
fn the_field_is_uncovered_only_once_the_game_has_ended() {
    let table = Table::strip(&[hole(3)]);
    assert_eq!(table.0.view(Status::Paused).secrets, None);
    let ended = table.0.view(Status::Ended(adjoin_game::Ending::Quit));
    assert_eq!(ended.secrets.unwrap()[1].footing, Footing::Hole);
    assert!(ended.offers.is_empty());
}
