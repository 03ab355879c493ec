use adjoin_game::{Record, Rng};

use super::*;
use crate::{
    expedition::{Medal, briefings, gold_line, opening},
    simulate::{any_action, play_out},
};

#[test]
fn every_expedition_has_a_stored_win_that_earns_gold() {
    assert_eq!(briefings().count(), 12);
    for number in briefings().map(|briefing| briefing.number) {
        let record = gold_line(number).unwrap().record().clone();
        let mut table = Table::at(record.opening.clone());
        for mv in record.moves() {
            let view = table.view();
            if view.is_computers_turn() {
                assert_eq!(choose(&view).unwrap().act, mv.act, "Expedition {number}");
            }
            table.0.play(mv).unwrap();
        }
        let medal = record.verify().unwrap().state().medal();
        assert_eq!(medal, Some(Medal::Gold), "Expedition {number}");
    }
}

#[test]
fn the_computer_earns_silver_on_every_expedition_knowing_only_what_a_player_does() {
    for number in briefings().map(|briefing| briefing.number) {
        let opening = opening(GameId(0), number).unwrap();
        let game = play_out(&opening, RulesVersion::V2, choose).unwrap();
        assert_eq!(game.medal(), Some(Medal::Silver), "Expedition {number}");
    }
}

#[test]
fn the_expeditions_never_change() {
    let openings = (1..=12).map(|number| opening(GameId(0), number).unwrap());
    assert_eq!(checksum(openings), 17_376_889_329_164_575_582);
}

#[test]
fn an_expedition_takes_no_other_team_rules_weather_or_number() {
    for number in [0, 13] {
        assert_eq!(gold_line(number).unwrap_err(), IceError::NoSuchExpedition);
    }
    let changes: [fn(&mut Opening<IceField>); 4] = [
        |opening| opening.setup.team[1].control = Control::Person,
        |opening| opening.rules = 1,
        |opening| opening.seed = Seed(2),
        |opening| opening.board.floes[0].snow = 0,
    ];
    for change in changes {
        let mut opening = opening(GameId(0), 1).unwrap();
        change(&mut opening);
        let entries = Vec::new();
        assert!(Record { opening, entries }.verify().is_err());
    }
}

/// The view of someone who has played this field before.
fn remembered(game: &IceField) -> View {
    let mut view = game.view(Status::Playing);
    for (known, secret) in view.scene.floes.iter_mut().zip(view::secrets(game)) {
        (known.footing, known.item, known.searched) = (secret.footing, secret.item, true);
    }
    view
}

fn word(act: Act) -> String {
    let targets = (0..128).map(|target: u8| target.to_string());
    let mut words = (targets.chain([String::new()]))
        .flat_map(|target| "msgr".chars().map(move |verb| format!("{verb}{target}")))
        .chain("cdbxfae".chars().map(String::from));
    (words.find(|word| expedition::line::act(word) == Some(act))).unwrap()
}

/// People play as the computer would if it knew the field, with a flag and some moves at random.
fn attempt(opening: &Opening<IceField>, rng: &mut Rng, rounds: u32) -> Option<(u32, Vec<Act>)> {
    let (mut game, mut acts) = (Table::at(opening.clone()).0, Vec::new());
    let floe = rng.index(opening.board.floes.len());
    let (whims, flag) = (rng.below(8), opening.board.floes[floe].ice == Ice::Stable);
    while let Some(honest) = choose(&game.view(Status::Playing)).filter(|_| game.round() <= rounds)
    {
        let view = remembered(&game);
        let mv = match () {
            () if view.is_computers_turn() => honest,
            () if acts.is_empty() && flag => Move::new(honest.who, mark(floe as u8)),
            () if rng.below(100) < whims => any_action(&view, rng)?,
            () => choose(&view)?,
        };
        game.play(&mv).ok()?;
        acts.push(mv.act);
    }
    (game.outcome() == Some(Outcome::Won)).then(|| (game.round(), acts))
}

#[test]
#[ignore = "prints lines for gold.txt, for when an Expedition is added"]
fn find_gold_lines() {
    for number in briefings().map(|briefing| briefing.number) {
        let opening = opening(GameId(0), number).unwrap();
        let honest = play_out(&opening, RulesVersion::V2, choose).unwrap();
        let mut rng = Rng::new(Seed(1), [0, 0, 0]);
        let attempts = (0..400).filter_map(|_| attempt(&opening, &mut rng, 9));
        let (rounds, acts) = attempts
            .min_by_key(|(rounds, acts)| (*rounds, acts.len()))
            .unwrap();
        let (outcome, round) = (honest.outcome(), honest.round());
        println!("# {number}: {rounds} rounds; the computer: {outcome:?} in {round}");
        println!("{}", Vec::from_iter(acts.into_iter().map(word)).join(" "));
    }
}
