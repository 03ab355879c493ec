use super::*;

const FIRST: CharacterId = CharacterId(0);

/// 0 stands on floe 1, which holds one, and 1 has just stepped on too. 2 has a rope, and the turn.
fn capsized() -> Table {
    let floe = Floe {
        item: Some(Item::Shovel),
        ..holds(1, 3)
    };
    let mut table = Table::strip(&[floe, stable(0)]);
    table.character(2).bag.push(Item::Rope);
    table.play(&[step(1), Act::EndTurn, step(1)]);
    table
}

#[test]
fn stepping_on_a_hole_ends_the_turn_in_the_water() {
    let mut table = Table::strip(&[hole(2)]);
    table.play(&[step(1)]);
    assert!(table.character(0).is_drowning());
    assert_eq!((table.current(), table.floe(1).footing), (1, Footing::Hole));
}

#[test]
fn an_overloaded_floe_drops_everyone_and_rights_itself_without_its_snow() {
    let mut table = capsized();
    assert!(table.character(0).swimming && table.character(1).swimming);
    assert_eq!(table.current(), 2);
    let floe = *table.floe(1);
    assert_eq!((floe.snow, floe.item), (0, Some(Item::Shovel)));
    assert_eq!(floe.footing, Footing::Unstable { holds: 1 });
}

#[test]
fn an_igloo_survives_a_capsize() {
    let mut table = Table::strip(&[holds(1, 3)]);
    table.character(2).bag.push(Item::Rope);
    table.play(&[step(1), Act::BuildIgloo, Act::EndTurn, step(1)]);
    assert!(table.floe(1).igloo && table.character(0).swimming);
}

#[test]
fn swimmers_weigh_nothing() {
    let mut table = capsized();
    table.play(&[step(1)]);
    assert!(table.character(2).stands_on(FloeId(1)));
}

#[test]
fn a_rescue_pulls_one_swimmer_onto_the_rescuers_floe_and_keeps_the_rope() {
    let mut table = capsized();
    table.play(&[rescue(0)]);
    assert!(table.character(0).stands_on(FloeId(0)));
    assert!(table.character(1).swimming && table.character(2).has(Item::Rope));
}

#[test]
fn a_rescue_needs_a_rope_and_a_swimmer_within_reach() {
    let mut table = Table::strip(&[stable(0), hole(1)]);
    table.play(&[step(1), step(2)]);
    assert_eq!(table.refusal(rescue(0)), IceError::NotAdjacent);
    assert_eq!(table.refusal(rescue(2)), IceError::NotSwimming);
    assert_eq!(table.refusal(rescue(9)), IceError::NoSuchCharacter);
    table.play(&[step(1)]);
    table.character(1).bag.clear();
    assert_eq!(table.refusal(rescue(0)), IceError::NoRope);
}

#[test]
fn a_rescue_works_at_ones_own_floe() {
    let mut table = Table::strip(&[holds(2, 1)]);
    table.character(0).bag.push(Item::Wetsuit);
    table.play(&[step(1), Act::EndTurn, step(1), Act::EndTurn, step(1)]);
    table.play(&[step(1), rescue(1)]);
    assert!(table.character(1).stands_on(FloeId(1)));
}

#[test]
fn a_rescue_that_overloads_is_a_new_fall_caused_by_the_rescuer() {
    let mut table = Table::strip(&[holds(1, 0), hole(1)]);
    table.character(2).bag.push(Item::Rope);
    table.play(&[step(1), step(2), step(1), rescue(0)]);
    let perils = table.view().perils;
    assert_eq!(perils.len(), 2);
    let scene = table.scene();
    let causers = scene.team.iter().filter_map(|c| c.deadline);
    let causers: Vec<_> = causers.map(|due| scene.character_at(due).id).collect();
    assert_eq!(causers, vec![CharacterId(1); perils.len()]);
    assert_eq!(table.character(0).floe, FloeId(1));
}

#[test]
fn everyone_on_the_ice_has_one_turn_before_a_swimmer_drowns() {
    let mut table = Table::strip(&[hole(1)]);
    table.character(2).bag.push(Item::Rope);
    table.play(&[step(1), Act::EndTurn]);
    assert_eq!((table.0.outcome(), table.current()), (None, 2));
    table.pass(1);
    assert_eq!(table.0.outcome(), Some(Outcome::Drowned { who: FIRST }));
}

#[test]
fn a_swimmers_turn_is_skipped() {
    let mut table = Table::strip(&[holds(1, 1)]);
    table.character(2).bag.push(Item::Rope);
    table.play(&[step(1), Act::EndTurn, step(1), rescue(1)]);
    assert!(table.pass(1).contains(&Event::Skipped { who: FIRST }));
    assert_eq!(table.current(), 1);
}

#[test]
fn whoever_caused_a_fall_has_a_last_turn_if_back_on_the_ice() {
    let mut saved = capsized();
    saved.play(&[rescue(1), Act::EndTurn, rescue(0), Act::EndTurn]);
    assert_eq!(saved.0.outcome(), None);
    let mut lost = capsized();
    lost.play(&[rescue(1), Act::EndTurn, Act::EndTurn]);
    assert_eq!(lost.0.outcome(), Some(Outcome::Drowned { who: FIRST }));
}

#[test]
fn a_causer_still_in_the_water_has_no_last_turn_even_in_a_wetsuit() {
    let mut table = Table::strip(&[holds(1, 1)]);
    table.character(1).bag.push(Item::Wetsuit);
    table.character(2).bag.push(Item::Rope);
    table.play(&[step(1), Act::EndTurn, step(1), Act::EndTurn]);
    assert!(table.0.outcome().is_some());
}

#[test]
fn the_view_says_who_can_reach_a_swimmer_and_how_long_is_left() {
    let mut table = Table::strip(&[stable(0), stable(0), hole(1)]);
    table.play(&[step(1), step(2), step(3)]);
    let peril = &table.view().perils[0];
    assert_eq!((peril.swimmer, peril.turns_left), (FIRST, 2));
    let rescuers = peril.rescuers.iter().map(|r| (r.who.0, r.action_points));
    assert_eq!(rescuers.collect::<Vec<_>>(), [(1, 3)]);
}

#[test]
fn nobody_is_said_to_reach_a_swimmer_from_a_floe_known_not_to_bear_them_both() {
    let mut table = Table::strip(&[holds(1, 1), hole(1)]);
    table.play(&[survey(1), step(1), step(2)]);
    assert_eq!(table.view().perils[0].rescuers, []);
}

#[test]
fn the_game_goes_on_while_thin_walls_may_yet_free_a_rope() {
    for (blizzard, goes_on) in [(1, true), (2, false)] {
        let mut table = Table::strip_on(&[hole(1)], Difficulty::Hard);
        for floe in &mut table.scene().floes {
            floe.searched = true;
        }
        // The Explorer stands on an igloo over the only rope, and both Inuit are in the water.
        (table.floe(0).igloo, table.floe(0).snow) = (true, 0);
        table.floe(0).item = Some(Item::Rope);
        (0..3).for_each(|who| table.character(who).bag.clear());
        table.pass(2);
        for who in [0, 2] {
            let swimmer = table.character(who);
            (swimmer.floe, swimmer.swimming, swimmer.deadline) = (FloeId(1), true, Some(5));
        }
        table.scene().blizzard = blizzard;
        assert_eq!(table.scene().beyond_help().is_none(), goes_on);
    }
}

#[test]
fn the_game_ends_at_once_when_nobody_could_help() {
    let mut table = Table::strip(&[stable(0), stable(0), stable(0), stable(0), hole(1)]);
    table.play(&[step(1), step(2), step(3), step(4)]);
    table.pass(2);
    table.play(&[step(5)]);
    assert_eq!(table.0.outcome(), Some(Outcome::OutOfReach { who: FIRST }));
}

#[test]
fn the_game_goes_on_while_a_rope_might_yet_be_dug_up() {
    for floe in [stable(1), hiding(Item::Rope, 1)] {
        let mut table = Table::strip(&[floe, hole(1)]);
        table.character(1).bag.clear();
        table.play(&[step(1), step(2)]);
        assert_eq!(table.0.outcome(), None);
    }
}

#[test]
fn a_wetsuit_wearer_never_drowns_and_may_only_pass_or_climb() {
    let mut table = Table::strip(&[hiding(Item::Wetsuit, 0), hole(1)]);
    table.play(&[step(1), Act::Dig, step(2)]);
    table.pass(8);
    assert_eq!((table.0.outcome(), table.current()), (None, 0));
    assert_eq!(table.refusal(Act::ClearSnow), IceError::InTheWater);
    assert_eq!(table.refusal(survey(1)), IceError::InTheWater);
    assert_eq!(table.refusal(step(2)), IceError::NotAdjacent);
    table.play(&[step(1)]);
    assert!(table.character(0).stands_on(FloeId(1)));
    assert_eq!(table.scene().action_points, 3);
}

#[test]
fn a_step_into_a_known_hole_or_over_a_known_capacity_asks_first() {
    assert_eq!(
        Table::strip(&[hole(0)]).caution(step(1)),
        Some(Caution::Hole)
    );
    let mut table = Table::strip(&[holds(1, 1)]);
    table.play(&[survey(1)]);
    assert_eq!(table.caution(step(1)), None);
    table.play(&[step(1), Act::EndTurn]);
    assert_eq!(table.caution(step(1)), Some(Caution::Overload));
}

#[test]
fn a_blind_step_asks_first_only_of_the_last_holder_of_a_rope() {
    let mut table = Table::strip(&[stable(1)]);
    assert_eq!(table.caution(step(1)), Some(Caution::Blind));
    table.character(1).bag.clear();
    assert_eq!(table.caution(step(1)), Some(Caution::LastRope));
}

#[test]
fn a_swimmer_is_offered_no_rescue_of_themself() {
    let mut table = Table::strip(&[hole(1)]);
    table.character(0).bag.push(Item::Wetsuit);
    table.play(&[step(1)]);
    let offered = |table: &Table| table.view().offers.iter().any(|o| o.act == rescue(0));
    assert!(offered(&table));
    table.pass(2);
    assert_eq!((table.current(), offered(&table)), (0, false));
}
