//! Properties of whole games, played by a computer that now and then does anything at all.

use adjoin_game::{Action, Entry, Playthrough, Record, Rng};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::setup::Role;

#[derive(Clone, Debug)]
struct Case {
    setup: Setup,
    seed: u64,
    /// The share of moves that are random, in percent.
    folly: u32,
}

fn cases() -> impl Strategy<Value = Case> {
    let levels = prop::sample::select(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]);
    let roles = prop::collection::vec(prop::sample::select(&[Role::Inuit, Role::Explorer]), 3..=10);
    (levels, roles, any::<u64>(), 0..60_u32).prop_map(|(difficulty, roles, seed, folly)| {
        let mut setup = Setup::computers(roles.len(), difficulty).unwrap();
        setup.team[0].control = Control::Person;
        for (member, role) in setup.team.iter_mut().zip(roles) {
            member.role = role;
        }
        Case { setup, seed, folly }
    })
}

impl Case {
    /// Plays to the end, showing `watch` the state before each move, and the move.
    fn play(&self, mut watch: impl FnMut(&IceField, Move)) -> Playthrough<IceField> {
        let opening = deal(GameId(0), self.setup.clone(), Seed(self.seed)).unwrap();
        let mut game = Playthrough::start(opening).unwrap();
        let mut rng = Rng::new(Seed(self.seed), [9, 9, 9]);
        while let Some(mut mv) = choose(&game.view()).filter(|_| game.state().round() < 25) {
            let offers = game.view().offers;
            let whim = offers[rng.index(offers.len())];
            if whim.refusal.is_none() && rng.below(100) < self.folly {
                mv = Move::new(mv.who, whim.act);
            }
            watch(game.state(), mv);
            game.apply(Entry {
                at: 0,
                action: Action::Move(mv),
            })
            .unwrap();
        }
        game
    }
}

/// The same game so far, on a field that differs in whatever the team doesn't know.
fn with_other_secrets(game: &IceField, rng: &mut Rng) -> IceField {
    let mut twin = game.clone();
    let (scene, field) = (&game.world.scene, Arc::make_mut(&mut twin.world.field));
    for (floe, known) in field.floes.iter_mut().zip(&scene.floes) {
        if !known.searched {
            floe.item = [None, Some(Item::Rope), Some(Item::Flare)][rng.index(3)];
        }
        floe.ice = match known.footing {
            Footing::Unknown => [Ice::Hole, Ice::Stable, Ice::Unstable(1)][rng.index(3)],
            Footing::Solid { held } => [Ice::Stable, Ice::Unstable(held.max(1))][rng.index(2)],
            _ => floe.ice,
        };
    }
    twin
}

fn bytes(game: &IceField) -> Vec<u8> {
    serde_json::to_vec(&game.view(Status::Playing)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn lives_snow_and_action_points_stay_in_range(case in cases()) {
        case.play(|game, _| {
            let scene = &game.world.scene;
            assert!(scene.team.iter().all(|c| (1..=c.role.lives()).contains(&c.lives)));
            assert!(scene.floes.iter().all(|f| f.snow <= 5 && !(f.igloo && f.snow > 0)));
            assert!((1..=4).contains(&scene.action_points) && scene.blizzard > 0);
        });
    }

    #[test]
    fn each_part_exists_exactly_once(case in cases()) {
        case.play(|game, _| {
            let frozen = view::secrets(game).into_iter().filter_map(|secret| secret.item);
            let carried = game.world.scene.team.iter().flat_map(|c| c.bag.clone());
            let items: Vec<_> = frozen.chain(carried).collect();
            for part in Item::PARTS {
                assert_eq!(items.iter().filter(|&&item| item == part).count(), 1);
            }
        });
    }

    #[test]
    fn whoever_has_the_turn_has_a_move_and_each_offer_is_true(case in cases()) {
        case.play(|game, mv| {
            let view = game.view(Status::Playing);
            assert!(!view.scene.actor().is_drowning());
            assert!(view.offers.iter().any(|offer| offer.refusal.is_none()));
            for offer in view.offers {
                let mut tried = game.clone();
                let events = tried.play(&Move::new(mv.who, offer.act));
                assert_eq!(events.as_ref().err(), offer.refusal.as_ref());
                let fell = events.iter().flatten().any(|e| matches!(e, Event::Fell { .. }));
                assert!(!fell || offer.caution.is_some(), "{offer:?} gave no warning");
            }
        });
    }

    #[test]
    fn a_record_replays_to_the_same_state(case in cases()) {
        let played = case.play(|_, _| {});
        let json = serde_json::to_string(played.record()).unwrap();
        let replayed = serde_json::from_str::<Record<IceField>>(&json).unwrap().verify().unwrap();
        prop_assert_eq!(replayed.view(), played.view());
    }

    #[test]
    fn a_review_shows_each_step_uncovered_but_only_after_the_end(case in cases()) {
        let mut scenes = Vec::new();
        let mut played = case.play(|game, _| scenes.push(game.world.scene.clone()));
        if !played.state().is_over() {
            prop_assert_eq!(review(&played, 0), Err(IceError::NotOver));
            played.apply(Entry { at: 0, action: Action::Quit }).unwrap();
        }
        let middle = review(&played, scenes.len() / 2).unwrap();
        prop_assert_eq!(&middle.view.scene, &scenes[scenes.len() / 2]);
        prop_assert!(middle.view.secrets.is_some());
        prop_assert_eq!(review(&played, usize::MAX).unwrap().step, scenes.len());
    }

    #[test]
    fn fields_that_differ_only_in_secrets_give_the_same_view_and_choice(case in cases()) {
        let mut rng = Rng::new(Seed(case.seed), [8, 8, 8]);
        case.play(|game, _| {
            let twin = with_other_secrets(game, &mut rng);
            assert_eq!(bytes(&twin), bytes(game));
            assert_eq!(choose(&twin.view(Status::Playing)), choose(&game.view(Status::Playing)));
        });
    }

    #[test]
    fn a_move_that_can_be_undone_gave_nothing_away(case in cases()) {
        let mut rng = Rng::new(Seed(case.seed), [7, 7, 7]);
        case.play(|game, mv| {
            let (mut game, mut twin) = (game.clone(), with_other_secrets(game, &mut rng));
            game.play(&mv).unwrap();
            if game.check(&Move::new(mv.who, Act::Undo)).is_ok() {
                twin.play(&mv).unwrap();
                assert_eq!(bytes(&twin), bytes(&game));
            }
        });
    }

    #[test]
    fn any_move_at_all_is_played_or_refused_without_a_trace(case in cases()) {
        let mut rng = Rng::new(Seed(case.seed), [6, 6, 6]);
        case.play(|game, _| {
            let target = rng.below(256) as u8;
            let act = [step(target), survey(target), rescue(target), mark(target)][rng.index(4)];
            let mut tried = game.clone();
            if tried.play(&Move::new(CharacterId(rng.below(12) as u8), act)).is_err() {
                assert_eq!(tried.view(Status::Playing), game.view(Status::Playing));
            }
        });
    }
}
