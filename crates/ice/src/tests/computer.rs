use super::*;
use crate::computer::Reason;

impl Table {
    /// Lets the computer play out the current turn, and returns what it did.
    fn computers_turn(&mut self) -> Vec<Act> {
        let (turn, mut acts) = (self.scene().turn(), Vec::new());
        while let Some(choice) = choose(&self.view()).filter(|_| self.scene().turn() == turn) {
            self.0.play(&choice).unwrap();
            acts.push(choice.act);
        }
        acts
    }
}

#[test]
fn the_computer_surveys_before_it_steps_on_snow() {
    let mut table = Table::strip(&[stable(2), stable(2)]);
    assert!(matches!(
        table.computers_turn()[..],
        [Act::Survey { .. }, Act::Move { .. }, ..]
    ));
}

#[test]
fn the_computer_walks_to_a_swimmer_and_pulls_them_out() {
    let mut table = Table::strip(&[stable(0), stable(0), hole(1)]);
    table.play(&[step(1), step(2), step(3)]);
    let swimmer = CharacterId(0);
    assert_eq!(
        choose(&table.view()).unwrap().reason,
        Some(Reason::Rescue { swimmer })
    );
    table.computers_turn();
    assert!(!table.character(0).swimming);
}

#[test]
fn the_computer_rescues_people_first() {
    for person in [0, 1] {
        let mut table = Table::strip(&[holds(1, 1)]);
        table.character(person).control = Control::Person;
        table.character(2).bag.push(Item::Rope);
        table.play(&[step(1), Act::EndTurn, step(1)]);
        assert_eq!(table.computers_turn()[0], rescue(person));
    }
}

#[test]
fn the_computer_shelters_from_a_blizzard() {
    let mut table = Table::strip(&[stable(0), stable(1)]);
    table.scene().blizzard = 1;
    table.character(1).lives = 2;
    table.character(1).bag.clear();
    table.play(&[Act::BuildIgloo, Act::EndTurn]);
    table.computers_turn();
    table.pass(1);
    assert_eq!(table.character(1).lives, 2);
}

#[test]
fn the_computer_eats_rather_than_freeze() {
    let mut table = Table::strip(&[]);
    table.scene().blizzard = 1;
    table.character(1).lives = 1;
    table.pass(1);
    assert!(table.computers_turn().contains(&Act::Eat));
}

#[test]
fn the_computer_comes_to_the_meeting_place_and_waits() {
    let mut table = Table::strip(&[stable(0), stable(0), stable(1)]);
    table.play(&[mark(2)]);
    for _ in 0..9 {
        table.computers_turn();
    }
    assert_eq!(table.scene().weight(FloeId(2)), 3);
}

#[test]
fn computers_share_out_the_search() {
    for seed in (0..5).map(Seed) {
        let setup = Setup::computers(6, Difficulty::Easy).unwrap();
        // Under the second rules, a rescue may bring two together.
        let mut table = Table::at(deal_under(RulesVersion::V1, GameId(0), setup, seed).unwrap());
        for _ in 0..12 {
            table.computers_turn();
        }
        let floes = table.scene().team.iter().map(|character| character.floe);
        assert!(floes.collect::<std::collections::BTreeSet<_>>().len() >= 5);
    }
}

#[test]
fn computers_find_the_parts_even_beside_a_person_who_only_shelters() {
    for seed in (0..30).map(Seed) {
        let opening = deal(GameId(0), Setup::default(), seed).unwrap();
        let mut table = Table(IceField::start(&opening, &Versions::LATEST).unwrap());
        table.play(&[Act::BuildIgloo]);
        while table.scene().meeting_place.is_none() {
            assert!(table.0.round() < 40, "{seed:?}");
            if table.view().is_computers_turn() {
                table.computers_turn();
            } else {
                table.pass(1);
            }
        }
    }
}

#[test]
fn the_computer_never_claims_to_search_once_the_flag_is_up() {
    for seed in (0..20).map(Seed) {
        let opening = deal(GameId(0), Setup::default(), seed).unwrap();
        let mut table = Table(IceField::start(&opening, &Versions::LATEST).unwrap());
        while let Some(choice) = choose(&table.view()) {
            let searching = matches!(choice.reason, Some(Reason::Search | Reason::Uncover));
            assert!(
                !searching || table.scene().meeting_place.is_none(),
                "{seed:?}"
            );
            table.0.play(&choice).unwrap();
        }
    }
}

#[test]
fn the_computer_wins_on_normal_where_random_play_loses() {
    let setup = Setup::computers(3, Difficulty::Normal).unwrap();
    let tally = |player| simulate(RulesVersion::V1, &setup, player, 40, Seed(1), || {}).unwrap();
    assert!(tally(Player::Computer).won >= 38);
    let random = tally(Player::Random);
    assert_eq!((random.won, random.lost), (0, 40));
    assert_eq!(random.losses.drowned + random.losses.froze, 40);
}

#[test]
fn under_the_second_rules_cold_and_water_both_claim_games_and_most_see_a_rescue() {
    let setup = Setup::computers(5, Difficulty::Normal).unwrap();
    let tally = |player| simulate(RulesVersion::V2, &setup, player, 300, Seed(1), || {}).unwrap();
    let bold = tally(Player::Computer);
    assert!((210..=255).contains(&bold.won), "{bold:?}");
    assert!(
        5 * bold.losses.drowned.min(bold.losses.froze) >= bold.lost,
        "{bold:?}"
    );
    assert!(bold.water.unwrap().games_with_rescue > 150);
    assert!(bold.won >= tally(Player::Careful).won);
}

#[test]
fn a_computer_teammate_steps_blind_only_where_a_rope_is_sure_to_reach_it() {
    let mut falls = 0;
    for seed in (0..30).map(Seed) {
        let setup = Setup::mixed(4, 1, Difficulty::Hard);
        let mut table = Table::at(deal(GameId(0), setup, seed).unwrap());
        while let Some(choice) = choose(&table.view()) {
            let is_teammate = table.view().is_computers_turn();
            table.0.play(&choice).unwrap();
            if is_teammate && choice.reason == Some(Reason::TrustRope) {
                for peril in table.scene().perils() {
                    assert!(!peril.rescuers.is_empty(), "{seed:?}");
                    falls += 1;
                }
            }
        }
    }
    assert!(falls > 5);
}

#[test]
fn the_tutorial_takes_only_its_own_moves_and_ends_in_a_win() {
    let mut table = Table::at(deal(GameId(0), Setup::tutorial(), Seed(5)).unwrap());
    assert_eq!(table.refusal(Act::EndTurn), IceError::FollowTheLesson);
    while let Some(lesson) = table.view().lesson {
        let asks_first = table.scene().caution(lesson.act).is_some();
        assert!(
            !asks_first || table.view().is_computers_turn(),
            "{lesson:?}"
        );
        table.play(&[lesson.act]);
    }
    assert_eq!(table.0.outcome(), Some(Outcome::Won));
    let happened = |wanted: fn(&Event) -> bool| table.0.log.iter().any(|line| wanted(&line.event));
    assert!(happened(|event| matches!(event, Event::Fell { .. })));
    assert!(happened(|event| matches!(event, Event::Blizzard)));
    assert!(!happened(|event| matches!(event, Event::Chilled { .. })));
}
