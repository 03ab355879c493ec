//! Plays each game to its end through a `Match`, with no storage and no real clock.
#![cfg(test)]

use adjoin_blocks::Blocks;
use adjoin_game::*;
use adjoin_ice::{Act, CharacterId, IceError, IceField, choose};
use adjoin_words::{BoardReview, Occasion, Words};
use serde_json::{Value, json};

const FIRST: PlayerId = PlayerId(0);
const SECOND: PlayerId = PlayerId(1);
const STRANGER: PlayerId = PlayerId(9);

fn begin<G: Game>(opening: Opening<G>) -> Match<G> {
    Match::start(Playthrough::start(opening).unwrap(), 1000)
}

/// Makes a move that is `author`'s alone, checking first that it is refused to all others.
fn play<G: Game<Error: PartialEq>>(game: &mut Match<G>, author: Author, mv: G::Move, now: u64) {
    let number = game.number();
    let attempt = |author, number| game.prepare_move(author, number, mv.clone(), now);
    let people = [FIRST, SECOND, STRANGER].map(Author::Player);
    for other in people.into_iter().chain([Author::Computer]) {
        let expected = (other != author).then_some(MatchError::NotYours);
        assert_eq!(attempt(other, number).err(), expected);
    }
    for stale in [number.wrapping_sub(1), number + 1] {
        assert_eq!(attempt(author, stale).err(), Some(MatchError::Stale));
    }
    let step = attempt(author, number).unwrap();
    game.commit(step, now);
    assert_eq!(game.number(), number + 1);
}

/// The action that `control` added, if any.
fn ask<G: Game>(game: &mut Match<G>, control: Control, now: u64) -> Option<Action<G::Move>> {
    let step = game.prepare(control, now).unwrap()?;
    let action = step.entry().action.clone();
    game.commit(step, now);
    Some(action)
}

fn seen<G: Game<View: serde::Serialize>>(game: &Match<G>, viewer: Viewer) -> Value {
    serde_json::to_value(game.view(viewer)).unwrap()
}

/// A timed game with every help on, and its time limit.
fn words(occasion: impl FnOnce(&str) -> Occasion) -> (Match<Words>, u64) {
    let mut setup = adjoin_words::daily::setup("2026-12-25".parse().unwrap());
    setup.help =
        serde_json::from_value(json!({"wordsLeft": true, "fade": true, "hints": true})).unwrap();
    let rules = setup.rules().unwrap();
    let board = rules.deal(Seed(1), 0).unwrap().board;
    setup.occasion = occasion(&BoardReview::new(&board, &rules).words[0].word);
    let game = begin(Words::opening(GameId(1), setup, Seed(1), board));
    let limit = game.game().state().time_limit_ms().unwrap();
    (game, limit)
}

fn play_words(game: &mut Match<Words>, count: usize) {
    let board = game.game().state().review().remove(0);
    for target in board.words.into_iter().take(count) {
        let mv = game.game().state().submit(target.path).unwrap();
        play(game, Author::Player(FIRST), mv, 2000);
    }
}

#[test]
fn words_is_played_until_its_time_runs_out() {
    let (mut game, _) = words(|_| Occasion::Ordinary);
    play_words(&mut game, 3);
    let limit = game.game().state().time_limit_ms().unwrap();
    let end = 1000 + limit;
    assert_eq!(ask(&mut game, Control::Look, end - 1), None);
    assert_eq!(game.check_turn(3, end - 1), Ok(()));
    assert_eq!(game.check_turn(0, end), Err(PlayError::TimeUp.into()));
    for control in [
        Control::Look,
        Control::Pause,
        Control::Resume,
        Control::Quit,
    ] {
        let mut late = game.clone();
        assert_eq!(ask(&mut late, control, end + 500), Some(Action::TimeUp));
        assert_eq!(ask(&mut late, control, end + 600), None);
        assert_eq!(late.check_turn(4, end + 600), Err(PlayError::TimeUp.into()));
        let verified = late.game().record().clone().verify().unwrap();
        assert_eq!(verified.status(), Status::Ended(Ending::TimeUp));
        assert_eq!(verified.elapsed_ms(), limit);
    }
}

#[test]
fn the_clock_runs_only_in_play() {
    let (mut game, limit) = words(|_| Occasion::Ordinary);
    assert_eq!(ask(&mut game, Control::Resume, 1100), None);
    assert_eq!(ask(&mut game, Control::Pause, 1300), Some(Action::Pause));
    assert_eq!(ask(&mut game, Control::Pause, 1400), None);
    game.start_clock(1500);
    assert_eq!(game.elapsed_ms(5000), 300);
    assert_eq!(game.check_turn(0, 5000), Err(PlayError::Paused.into()));
    assert_eq!(ask(&mut game, Control::Resume, 5000), Some(Action::Resume));
    game.stop_clock(5200);
    assert_eq!(game.elapsed_ms(9000), 500);
    game.start_clock(9000);
    game.start_clock(9050);
    assert_eq!(game.elapsed_ms(9100), 600);

    let stored = |elapsed| Match::stopped(game.game().clone(), elapsed).elapsed_ms(u64::MAX);
    assert_eq!([0, 450, u64::MAX].map(stored), [300, 450, limit]);

    assert_eq!(ask(&mut game, Control::Quit, 9100), Some(Action::Quit));
    assert_eq!(game.elapsed_ms(u64::MAX), 600);
    assert_eq!(game.check_turn(0, 9100), Err(PlayError::Over.into()));
}

#[test]
fn a_spectator_of_words_sees_the_board_and_score_but_no_word() {
    let (mut game, _) = words(|word| Occasion::Practice {
        words: vec![word.into()],
    });
    play_words(&mut game, 1);
    let hint = game.game().state().hint(None).unwrap();
    play(&mut game, Author::Player(FIRST), hint, 2000);
    let own = game.view(Viewer::Player(FIRST));
    assert_eq!(own, game.game().view());
    assert!(own.hint.is_some() && own.words_left.is_some() && own.score > 0);
    let word = format!("\"{}\"", own.played[0][0].word);
    for viewer in [Viewer::Spectator, Viewer::Player(STRANGER)] {
        let view = game.view(viewer);
        assert_eq!((&view.grid, view.score), (&own.grid, own.score));
        assert!(view.hint.is_none() && view.words_left.is_none() && view.faded.is_empty());
        assert!(!seen(&game, viewer).to_string().contains(&word));
    }
}

#[test]
fn destructo_block_is_played_to_its_end_by_whoever_is_given_it() {
    let setup = adjoin_blocks::Setup::Levels;
    let mut game = begin(Blocks::deal(GameId(1), setup, Seed(1)).unwrap());
    game.assign(0, SECOND);
    let own = |game: &Match<Blocks>| game.view(Viewer::Player(SECOND));
    while game.game().status() == Status::Playing {
        let Some(&cell) = own(&game).open_taps().first() else {
            let next = game.game().state().next_level().unwrap();
            play(&mut game, Author::Player(SECOND), next, 2000);
            continue;
        };
        let hint = adjoin_blocks::Move::Hint(vec![cell]);
        play(&mut game, Author::Player(SECOND), hint, 2000);
        assert_eq!(own(&game).hinted(), Some(cell));
        for viewer in [Viewer::Spectator, Viewer::Player(FIRST)] {
            let view = game.view(viewer);
            assert_eq!((view.hinted(), view.can_undo), (None, false));
            assert_eq!(view.open_taps(), own(&game).open_taps());
        }
        let tap = adjoin_blocks::Move::Tap(cell);
        play(&mut game, Author::Player(SECOND), tap, 2000);
    }
    let verified = game.game().record().clone().verify().unwrap();
    assert_eq!(verified.status(), Status::Ended(Ending::Finished));
}

fn ice(controls: [&str; 3]) -> Match<IceField> {
    let team = controls.map(|control| json!({"role": "inuit", "control": control}));
    let setup = json!({"team": team, "difficulty": "easy", "tutorial": false});
    begin(adjoin_ice::deal(GameId(1), serde_json::from_value(setup).unwrap(), Seed(1)).unwrap())
}

#[test]
fn ice_field_is_played_to_its_end_by_two_people_and_a_computer() {
    let mut game = ice(["person", "person", "computer"]);
    game.assign(1, SECOND);
    game.assign(2, STRANGER);
    let authors = [
        Author::Player(FIRST),
        Author::Player(SECOND),
        Author::Computer,
    ];
    while let Some(mv) = choose(&game.game().view()) {
        let author = authors[usize::from(mv.who.0)];
        for player in [FIRST, SECOND, STRANGER] {
            let (viewer, is_own) = (Viewer::Player(player), author == Author::Player(player));
            assert_eq!(choose(&game.view(viewer)), is_own.then_some(mv));
            let view = seen(&game, viewer);
            assert_eq!(view["offers"] != json!([]), is_own);
            assert_eq!(view["marks"] == json!([]), player == STRANGER);
        }
        assert_eq!(
            game.view(Viewer::Spectator),
            game.view(Viewer::Player(STRANGER))
        );
        if let Act::Mark { .. } = mv.act {
            let step = game.prepare_move(author, game.number(), mv, 2000).unwrap();
            game.commit(step, 2000);
        } else {
            play(&mut game, author, mv, 2000);
        }
    }
    let verified = game.game().record().clone().verify().unwrap();
    assert_eq!(verified.status(), Status::Ended(Ending::Finished));
}

#[test]
fn anyone_playing_ice_field_may_plant_the_flag() {
    let mut shared = ice(["computer", "person", "person"]);
    let watched = ice(["computer"; 3]);
    for game in [&shared, &watched] {
        assert_eq!(game.view(Viewer::Player(FIRST)), game.game().view());
    }
    shared.assign(2, SECOND);
    let attempt = |game: &Match<IceField>, player, who, act| {
        let mv = adjoin_ice::Move::new(CharacterId(who), act);
        game.prepare_move(Author::Player(player), 0, mv, 2000).err()
    };
    let (flag, refused) = (Act::Mark { floe: None }, Some(MatchError::NotYours));
    assert_eq!(attempt(&shared, FIRST, 1, flag), None);
    assert_eq!(attempt(&shared, SECOND, 2, flag), None);
    assert_eq!(attempt(&shared, STRANGER, 2, flag), refused);
    assert_eq!(attempt(&watched, FIRST, 0, flag), None);
    assert_eq!(attempt(&watched, SECOND, 0, flag), refused);
    assert_eq!(attempt(&watched, FIRST, 0, Act::EndTurn), refused);

    let broke = |rule| Some(PlayError::Rule(rule).into());
    let out_of_turn = IceError::OutOfTurn {
        current: CharacterId(0),
    };
    assert_eq!(
        attempt(&shared, SECOND, 2, Act::EndTurn),
        broke(out_of_turn)
    );
    assert_eq!(
        attempt(&shared, FIRST, 7, Act::EndTurn),
        broke(IceError::NoSuchCharacter)
    );
}
