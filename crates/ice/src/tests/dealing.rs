use adjoin_game::{Record, Version};

use super::*;
use crate::{
    deal::shapes::{SHORTEST_SIDE, distance_squared},
    difficulty::Conditions,
};

fn deals_under(rules: RulesVersion) -> impl Iterator<Item = Opening<IceField>> {
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    (0..96).map(move |seed: usize| {
        let setup = Setup::computers(3 + seed % 8, levels[seed % 3]).unwrap();
        deal_under(rules, GameId(0), setup, Seed(seed as u64)).unwrap()
    })
}

fn every_kind_of_deal() -> impl Iterator<Item = Opening<IceField>> {
    deals_under(RulesVersion::V2).chain(deals_under(RulesVersion::V1))
}

#[test]
fn a_seed_deals_the_same_fields_for_ever() {
    let sums = [RulesVersion::V1, RulesVersion::V2].map(|rules| checksum(deals_under(rules)));
    assert_eq!(
        sums,
        [9_537_367_451_508_815_201, 14_886_769_510_977_528_973]
    );
}

#[test]
fn a_team_has_three_to_ten_characters() {
    for size in [0, 2, 11] {
        let error = IceError::TeamSize { size };
        assert_eq!(Setup::computers(size, Difficulty::Easy), Err(error));
        let mut setup = Setup::default();
        setup.team = vec![setup.team[0]; size];
        assert_eq!(deal(GameId(0), setup, Seed(0)).unwrap_err(), error);
    }
}

#[test]
fn a_field_holds_what_its_difficulty_says() {
    for Opening {
        setup,
        board,
        rules,
        ..
    } in every_kind_of_deal()
    {
        let conditions = Conditions::of(RulesVersion::ALL[rules as usize - 1], &setup).unwrap();
        let share = |percent: usize| (conditions.floes * percent).div_ceil(100);
        let count = |wanted: fn(Ice) -> bool| board.floes.iter().filter(|f| wanted(f.ice)).count();
        assert_eq!(board.floes.len(), conditions.floes);
        assert_eq!(
            count(|ice| ice == Ice::Hole),
            share(conditions.hole_percent)
        );
        assert_eq!(
            count(|ice| matches!(ice, Ice::Unstable(_))),
            share(conditions.unstable_percent)
        );
        for (item, buried) in conditions.buried {
            assert_eq!(board.count(item), buried);
        }
        assert!(conditions.blizzard_counter.contains(&board.blizzard));
        assert!(
            board
                .floes
                .iter()
                .all(|f| conditions.snow_percent[usize::from(f.snow)] > 0)
        );
    }
}

#[test]
fn the_parts_lie_under_snow_at_least_two_steps_from_a_snowy_start() {
    for Opening { board, .. } in every_kind_of_deal() {
        assert!(board.floe(board.chart.start).snow > 0);
        let steps = board.chart.steps(board.chart.start, |_| true);
        for (floe, steps) in board.floes.iter().zip(steps) {
            assert!(!floe.item.is_some_and(Item::is_part) || (floe.snow > 0 && steps >= 2));
        }
    }
}

#[test]
fn floes_are_adjacent_exactly_when_they_share_a_side_that_is_easy_to_see() {
    for Opening { board, .. } in every_kind_of_deal().take(24) {
        let chart = &board.chart;
        for (a, b) in chart
            .floes()
            .flat_map(|a| (0..a.0).map(move |b| (a, FloeId(b))))
        {
            let [first, second] = [a, b].map(|floe| &chart.shapes[floe.index()].outline);
            let shared = first.iter().filter(|corner| second.contains(corner));
            match shared
                .map(|corner| corner.map(i64::from))
                .collect::<Vec<_>>()[..]
            {
                [] => assert!(!chart.adjacent(a, b)),
                [from, to] => {
                    assert!(chart.adjacent(a, b));
                    assert!(distance_squared(from, to) >= SHORTEST_SIDE.pow(2));
                }
                _ => panic!("{a:?} and {b:?} touch without sharing one side"),
            }
        }
    }
}

#[test]
fn a_field_that_breaks_the_rules_is_refused() {
    let damages: [fn(&mut Field); 8] = [
        |field| field.floes[1].ice = Ice::Hole,
        |field| field.floes[1].ice = Ice::Unstable(3),
        |field| field.floes[0].ice = Ice::Unstable(1),
        |field| field.floes[1].snow = 6,
        |field| field.floes[1].item = Some(Item::Flare),
        |field| field.floes.clear(),
        |field| field.blizzard = 0,
        |field| {
            Arc::make_mut(&mut field.chart).shapes[0]
                .neighbours
                .push(FloeId(99))
        },
    ];
    for damage in damages {
        let mut opening = strip_opening(&[stable(1), stable(1)], Difficulty::Easy);
        damage(&mut opening.board);
        assert_eq!(
            IceField::start(&opening, &Versions::LATEST).unwrap_err(),
            IceError::BrokenField
        );
    }
}

#[test]
fn verifying_notices_a_field_that_its_seed_did_not_deal() {
    let opening = deal(GameId(0), Setup::default(), Seed(1)).unwrap();
    let mut record = Record {
        opening,
        entries: Vec::new(),
    };
    assert_eq!(IceField::audit(&record.clone().replay().unwrap()), Ok(()));
    record.opening.seed = Seed(2);
    assert_eq!(
        IceField::audit(&record.replay().unwrap()),
        Err(IceError::WrongField)
    );
}
