//! Every byte that a socket receives is searched for what its player mustn't know.

use serde_json::{Value, json};

use super::{blocks, gather, ice, page::Page, plays, start};
use crate::rig::{Server, database::Database, live};

impl Page {
    /// All that it has been sent so far, from the first header on.
    fn bytes(&mut self) -> String {
        // The room answers in order, so this comes after whatever else it had to say.
        self.send(&json!({ "kind": "remove", "member": 9999 }));
        self.socket.hear("refused");
        String::from_utf8_lossy(&self.socket.stream.get_ref().bytes).into_owned()
    }

    /// The same, and then what a reload is sent.
    fn bytes_with_reload(&mut self, server: &Server) -> String {
        let before = self.bytes();
        self.resume(&server.address);
        before + &self.bytes()
    }

    /// The opening of its record, once the host has ended the game.
    fn true_opening(&mut self) -> Value {
        self.send(&json!({ "kind": "end" }));
        let record = self.socket.hear("record")["record"]["record"].take();
        serde_json::from_str::<Value>(record.as_str().unwrap()).unwrap()["opening"].take()
    }
}

/// With no backslashes, so that JSON inside a string reads as any other.
#[track_caller]
fn lacks(bytes: &str, hidden: &str) {
    assert!(hidden.len() > 5, "{hidden} could be there by chance");
    assert!(
        !bytes.replace('\\', "").contains(hidden),
        "{hidden} is in {bytes}"
    );
}

#[track_caller]
fn lacks_seed(bytes: &str, opening: &Value) {
    let seed: u64 = opening["seed"].as_str().unwrap().parse().unwrap();
    lacks(bytes, &seed.to_string());
    lacks(bytes, &format!("{seed:x}"));
    // A game's code holds its seed.
    lacks(bytes, "\"code\":\"ADJ");
}

#[track_caller]
fn lacks_secret(bytes: &str, page: &Page) {
    let hash = ring::digest::digest(&ring::digest::SHA256, page.secret.as_bytes());
    lacks(bytes, &page.secret);
    lacks(bytes, &data_encoding::HEXLOWER.encode(hash.as_ref()));
}

/// Plays `moves` as the host, and gives the race, and what a rival and a screen were sent.
fn race(server: &Server, settings: Value, moves: impl Fn(&Value) -> Vec<Value>) -> (Value, String) {
    let [mut host, rival] = gather([server; 2]);
    let mut others = [Page::join(&server.address, &host.code, "screen"), rival];
    start(&mut host, settings);
    host.phase("countdown");
    // Up to the first message of the race, wherever that has fallen.
    let until_the_race = |page: &mut Page| {
        let before = page.bytes();
        page.resume(&server.address);
        [before, page.bytes()]
            .map(|bytes| bytes.split("\"kind\":\"race\"").next().unwrap().to_owned())
    };
    let early = others.each_mut().map(until_the_race).concat().concat();
    let race = host.phase("race");
    moves(&race).iter().for_each(|play| host.make(play));
    host.settle().unwrap();
    let during = others.each_mut().map(|page| page.bytes_with_reload(server));
    let (during, own) = (during.concat(), host.bytes_with_reload(server));

    let opening = host.true_opening();
    let board = &opening["board"];
    let board = board.get("letters").unwrap_or(board).to_string();
    assert!(
        during.replace('\\', "").contains(&board),
        "the search finds what is there"
    );
    for part in [&board, "\"opening\"", "\"letters\"", "\"rows\""] {
        lacks(&early, part);
    }
    for bytes in [&early, &during, &own] {
        lacks_seed(bytes, &opening);
        lacks_secret(bytes, &host);
    }
    (race, during)
}

/// Neither the words that were found nor the rest reach anyone else. It gives the race.
fn hides_words(settings: Value) -> Value {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let (race, bytes) = race(&server, settings, |race| plays(race)[..4].to_vec());
    assert!(bytes.contains("\"count\":4"));
    lacks(&bytes, "\"path\"");
    // A key is no leak, and nor is a tile or one of the protocol's own tags.
    let mut bytes = bytes.replace('\\', "").replace("\"qu\"", "");
    for tag in ["kind", "game", "role", "ruleSet", "size"] {
        bytes = bytes.replace(&format!("\"{tag}\":\""), "");
    }
    for word in live::words_in(&race).into_iter().map(|found| found.word) {
        let count = |end| bytes.matches(&format!("\"{word}\"{end}")).count();
        assert_eq!(count(""), count(":"), "{word} is in {bytes}");
    }
    race
}

#[test]
fn a_race_of_words_hides_its_seed_its_board_until_the_start_and_others_words() {
    hides_words(live::words());
}

#[test]
fn a_hunt_hides_the_words_to_be_found_as_well() {
    let mut settings = live::words();
    settings["choice"] = json!({ "ruleSet": "hunt", "size": "small" });
    let opening = live::opening::<adjoin_words::Words>(&hides_words(settings));
    assert!(opening.board.targets.len() > 4);
}

#[test]
fn a_race_of_blocks_hides_its_seed_its_board_until_the_start_and_others_taps() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let (_, bytes) = race(&server, blocks(), |race| plays(race)[..3].to_vec());
    lacks(&bytes, "\"cell\"");
}

#[test]
fn ice_field_hides_its_seed_and_whatever_nobody_has_found() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let [mut host, guest] = gather([&server; 2]);
    let screen = Page::join(&server.address, &host.code, "screen");
    let settings = ice([Some(&host), Some(&guest), Some(&guest)]);
    start(&mut host, settings);
    let first = host.socket.hear("ice")["frame"].take();
    let pass = json!({ "kind": "endTurn" });
    host.make(&json!({ "kind": "ice", "frame": first["number"], "who": 0, "act": pass }));
    host.settle().unwrap();
    let mut pages = [host, guest, screen];
    let bytes = pages.each_mut().map(|page| page.bytes_with_reload(&server));

    let opening = pages[0].true_opening();
    let floes = opening["board"]["floes"].as_array().unwrap();
    let is_covered = |floe: &Value| floe["snow"] != 0;
    assert!(
        floes
            .iter()
            .any(|floe| is_covered(floe) && floe["ice"] == "hole")
    );
    let scene = &first["view"]["scene"];
    let start = scene["team"][0]["floe"].as_u64().unwrap() as usize;
    for bytes in &bytes {
        lacks_seed(bytes, &opening);
        lacks_secret(bytes, &pages[0]);
        for hidden in ["\"holds\"", "\"ice\":", "\"secrets\":[", "\"board\""] {
            lacks(bytes, hidden);
        }
        // Nobody has stepped, dug or surveyed, so all floes under snow must look alike.
        let (mut rest, mut frames) = (bytes.as_str(), 0);
        while let Some((_, after)) = rest.split_once("\"floes\":") {
            let mut values = serde_json::Deserializer::from_str(after).into_iter::<Vec<Value>>();
            let shown = values.next().unwrap().unwrap();
            for (at, shown) in shown.iter().enumerate() {
                let blank = json!({
                    "snow": floes[at]["snow"], "igloo": false, "footing": { "kind": "unknown" },
                    "searched": false, "item": null,
                });
                assert!(
                    *shown == blank || at == start || !is_covered(&floes[at]),
                    "{shown}"
                );
            }
            (rest, frames) = (after, frames + 1);
        }
        assert!(frames >= 3);
    }
}

#[test]
fn nobody_moves_or_rules_for_another() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let [mut host, mut guest] = gather([&server; 2]);
    let mut screen = Page::join(&server.address, &host.code, "screen");
    for order in [
        json!({ "kind": "start" }),
        json!({ "kind": "remove", "member": host.id() }),
    ] {
        guest.send(&order);
        assert_eq!(guest.socket.hear("refused")["refusal"]["kind"], "notHost");
    }
    let settings = ice([Some(&host), Some(&guest), None]);
    start(&mut host, settings);
    let frame = host.socket.hear("ice")["frame"]["number"].take();
    let pass = json!({ "kind": "ice", "frame": frame, "who": 0, "act": { "kind": "endTurn" } });
    for page in [&mut guest, &mut screen] {
        page.make(&pass);
        assert_eq!(page.socket.hear("rejected")["refusal"]["kind"], "notYours");
    }

    // Neither the stored hash of a secret nor a secret from another room is anyone here.
    let hash = ring::digest::digest(&ring::digest::SHA256, host.secret.as_bytes());
    let [elsewhere] = gather([&server]);
    for secret in [
        data_encoding::HEXLOWER.encode(hash.as_ref()),
        elsewhere.secret,
    ] {
        let mut socket = super::page::Socket::open(&server.address, &host.code);
        socket.send(&live::hello(&secret, "", "player"));
        assert!(socket.hear("welcome")["you"].as_u64().unwrap() > screen.id());
        socket.send(&live::numbered(1, 0, &pass));
        assert_eq!(socket.hear("rejected")["refusal"]["kind"], "notYours");
    }
    host.make(&pass);
    host.settle().unwrap();
}
