//! Words' daily games in other languages.

use adjoin_game::{Action, Playthrough};
use adjoin_letters::{Language, Tier, packs_folder, solve};
use adjoin_words::{Words, daily};
use serde_json::{Value, json};

use crate::{
    refusals::edited,
    rig::{
        Server,
        database::Database,
        games::{TODAY, act, fresh_id, submission},
    },
};

on_both_databases! {
    each_language_has_its_own_boards,
    a_game_whose_pack_the_server_lacks_is_refused,
}

fn played(code: &str, hunt: bool) -> (Value, i32) {
    let lexicon = code.parse::<Language>().unwrap().lexicon().unwrap();
    lexicon.open_from(&packs_folder()).unwrap();
    let setup = daily::setup_in(lexicon, TODAY, hunt);
    let (rules, seed) = (setup.rules().unwrap(), daily::seed_of(&setup).unwrap());
    let deal = rules.deal(seed, 0).unwrap();
    let words = solve(&deal.board, lexicon, Tier::Common, 4);
    let mut game = Playthrough::start(Words::opening(fresh_id(), setup, seed, deal)).unwrap();
    for found in &words[..3] {
        let mv = game.state().submit(found.path.clone()).unwrap();
        act(&mut game, Action::Move(mv));
    }
    if !hunt {
        let mv = game.state().reroll(&rules.deal(seed, 1).unwrap());
        act(&mut game, Action::Move(mv));
    }
    act(&mut game, Action::Quit);
    (submission(&game, "Zoé"), game.state().score())
}

fn each_language_has_its_own_boards(database: &Database) {
    let packs = packs_folder();
    let server = Server::start_with(&database.place, &["--packs", packs.to_str().unwrap()]);
    for (code, hunt, name) in [
        ("fr", false, "daily"),
        ("ru", false, "daily"),
        ("ru", true, "hunt"),
    ] {
        let (game, score) = played(code, hunt);
        let word = "/entries/0/action/move/judged/spelling";
        server
            .submit(1, &edited(&game, word, json!("faux")))
            .expect(422, "illegal");
        let placing =
            json!({ "board": format!("{name}-{TODAY}-{code}"), "rank": 1, "score": score });
        assert_eq!(server.submit(1, &game).ok()["placings"], json!([placing]));
        assert_eq!(server.names(&format!("{name}-{TODAY}-{code}")), ["Zoé"]);
        assert_eq!(server.total(&format!("{name}-{TODAY}")), 0);
    }
    let page = |path| server.get(path).ok().as_str().unwrap().to_owned();
    assert!(page("/").contains("?language=fr") && !page("/").contains("Zoé"));
    assert!(page("/?language=fr").contains("Zoé"));
    server.get("/?language=%3Cb%3E").expect(400, "malformed");
}

fn a_game_whose_pack_the_server_lacks_is_refused(database: &Database) {
    let empty = tempfile::TempDir::new().unwrap();
    let server = Server::start_with(
        &database.place,
        &["--packs", empty.path().to_str().unwrap()],
    );
    let (game, _) = played("fr", false);
    let with = |pack: &str| edited(&game, "/opening/setup/lexicon", json!(pack));
    server.submit(1, &game).expect(422, "noPack");
    server
        .submit(1, &with("fr-0123456789"))
        .expect(422, "noPack");
    server
        .submit(1, &with("fr-own-0123456789"))
        .expect(422, "illegal");

    // The operator needn't restart it.
    let pack = game["record"]["opening"]["setup"]["lexicon"]
        .as_str()
        .unwrap();
    let file = format!("{pack}.pack");
    std::fs::copy(packs_folder().join(&file), empty.path().join(&file)).unwrap();
    server.submit(1, &game).ok();
}
