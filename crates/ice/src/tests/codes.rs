use adjoin_game::{Version, base32};

use super::*;
use crate::{code::sealed, setup::Role};

fn code_of(opening: &Opening<IceField>) -> Option<String> {
    Table::at(opening.clone()).view().code
}

fn opened(code: &str) -> Result<Opening<IceField>, IceError> {
    code.parse::<Code>()?.opening(GameId(0))
}

#[test]
fn a_code_gives_back_the_field_its_team_and_its_rules() {
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let free = (3..=10).flat_map(|size| {
        RulesVersion::ALL.iter().map(move |&rules| {
            let mut setup = Setup::mixed(size, 1 + size / 3, levels[size % 3]);
            setup.team[size / 2].role = Role::Explorer;
            let seed = Code::shorten(rules, Seed(u64::MAX / size as u64));
            deal_under(rules, GameId(0), setup, seed).unwrap()
        })
    });
    let set = (1..=12).map(|number| expedition::opening(GameId(0), number).unwrap());
    for opening in free.chain(set) {
        let code = code_of(&opening).unwrap();
        let typed = code.to_lowercase().replace('-', " ").replace('0', "o");
        for code in [code, typed] {
            assert_eq!(
                serde_json::json!(opened(&code).unwrap()),
                serde_json::json!(opening)
            );
        }
    }
}

#[test]
fn codes_are_written_the_same_for_ever() {
    let free = deal(GameId(0), Setup::default(), Seed(0xdead_beef)).unwrap();
    let set = expedition::opening(GameId(0), 7).unwrap();
    assert_eq!(
        [free, set].map(|opening| code_of(&opening).unwrap()),
        ["ICE1-40VQ-NDQV-QG2P-3", "ICE1-8000-7T6G"]
    );
}

#[test]
fn a_code_that_is_cut_or_has_one_wrong_character_is_refused() {
    let code = code_of(&deal(GameId(0), Setup::default(), Seed(77)).unwrap()).unwrap();
    let mut damaged = vec![format!("{code}0"), code.repeat(9), "ICE1-é€".into()];
    for (at, character) in code.char_indices().filter(|&(_, c)| c != '-') {
        let other = if character == 'X' { 'Y' } else { 'X' };
        damaged.push(code[..at].into());
        damaged.push(format!("{}{other}{}", &code[..at], &code[at + 1..]));
    }
    for text in damaged {
        assert_eq!(text.parse::<Code>(), Err(IceError::BadCode), "{text}");
    }
}

#[test]
fn a_whole_code_in_an_unknown_format_is_called_newer() {
    for body in [[31, 0, 0, 0, 0], [8, 0, 0, 0, 13]] {
        let code = format!("ICE1-{}", base32::text(&sealed(&body), 4));
        assert_eq!(code.parse::<Code>(), Err(IceError::NewerCode));
    }
}

#[test]
fn a_field_that_was_only_watched_is_passed_on_to_be_played() {
    let setup = Setup::computers(4, Difficulty::Hard).unwrap();
    let watched = deal(GameId(0), setup, Seed(3)).unwrap();
    let played = opened(&code_of(&watched).unwrap()).unwrap();
    assert_eq!(
        (played.setup.is_watched(), played.board),
        (false, watched.board)
    );
}
