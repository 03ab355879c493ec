use super::*;

fn on_the_eve(floes: &[Floe], difficulty: Difficulty) -> Table {
    let mut table = Table::strip_on(floes, difficulty);
    table.scene().blizzard = 1;
    table
}

#[test]
fn the_counter_drops_each_round_then_strikes_once_and_is_drawn_again() {
    let mut table = Table::strip(&[]);
    table.scene().blizzard = 2;
    assert!(!table.pass(3).contains(&Event::Blizzard));
    assert_eq!(table.scene().blizzard, 1);
    assert!(table.pass(3).contains(&Event::Blizzard));
    assert!((3..=5).contains(&table.scene().blizzard));
    assert_eq!(table.character(0).lives, 4);
}

#[test]
fn an_igloo_shelters_everyone_on_its_floe_and_stays() {
    let mut table = on_the_eve(&[stable(0)], Difficulty::Easy);
    table.play(&[Act::BuildIgloo, step(1)]);
    table.pass(3);
    assert_eq!([0, 1, 2].map(|who| table.character(who).lives), [4, 4, 5]);
    assert!(table.floe(0).igloo);
}

#[test]
fn a_swimmer_has_no_shelter() {
    let mut table = on_the_eve(&[], Difficulty::Easy);
    table.character(2).bag.push(Item::Wetsuit);
    table.character(2).swimming = true;
    table.play(&[Act::BuildIgloo]);
    table.pass(3);
    assert_eq!(table.character(2).lives, 4);
}

#[test]
fn losing_a_last_life_loses_the_game_for_everyone() {
    let mut table = on_the_eve(&[], Difficulty::Easy);
    table.character(1).lives = 1;
    table.pass(3);
    assert_eq!(
        table.0.outcome(),
        Some(Outcome::Froze {
            who: CharacterId(1)
        })
    );
}

#[test]
fn snow_gathers_up_to_five_layers_but_not_on_an_igloo_nor_over_what_is_known() {
    let mut table = Table::strip(&[hiding(Item::Rope, 0), hole(0)]);
    table.play(&[Act::BuildIgloo]);
    for _ in 0..100 {
        table.scene().blizzard = 1;
        table.pass(3);
    }
    assert_eq!([0, 1, 2].map(|floe| table.floe(floe).snow), [0, 5, 5]);
    assert_eq!(table.floe(1).item, Some(Item::Rope));
    assert_eq!(table.floe(2).footing, Footing::Hole);
}

#[test]
fn nothing_that_a_player_does_redraws_the_weather() {
    let weather = |acts: &[Act]| {
        let mut table = on_the_eve(&[stable(0); 12], Difficulty::Normal);
        table.play(acts);
        table.pass(3);
        let snow: Vec<_> = table.scene().floes.iter().map(|floe| floe.snow).collect();
        (table.scene().blizzard, snow[1..].to_vec())
    };
    assert_eq!(weather(&[]), weather(&[Act::BuildIgloo, step(1), step(2)]));
}

#[test]
fn thin_walls_shelter_once_and_then_collapse() {
    let mut table = on_the_eve(&[], Difficulty::Hard);
    table.play(&[Act::BuildIgloo]);
    table.pass(3);
    assert_eq!((table.character(0).lives, table.floe(0).igloo), (5, false));
}

#[test]
fn polar_night_falls_when_round_twelve_ends_on_hard_alone() {
    let mut hard = Table::strip_on(&[], Difficulty::Hard);
    hard.pass(35);
    assert_eq!(hard.0.outcome(), None);
    hard.pass(1);
    assert_eq!(
        (hard.0.outcome(), hard.0.round()),
        (Some(Outcome::PolarNight), 12)
    );
    let mut normal = Table::strip_on(&[], Difficulty::Normal);
    normal.pass(36);
    assert_eq!(normal.0.outcome(), None);
}

#[test]
fn hard_spaces_blizzards_out_for_a_team_with_few_inuit() {
    let mut setup = Setup::computers(4, Difficulty::Hard).unwrap();
    assert_eq!(
        difficulty::Conditions::of(RulesVersion::V1, &setup)
            .unwrap()
            .blizzard_counter,
        1..=2
    );
    setup.team[0].role = setup::Role::Explorer;
    assert_eq!(
        difficulty::Conditions::of(RulesVersion::V1, &setup)
            .unwrap()
            .blizzard_counter,
        2..=4
    );
}
