//! Live rooms, over real sockets.

mod copies;
mod fairness;
mod faults;
mod limits;
mod lobby;
mod page;
mod proxy;

use adjoin_blocks::Blocks;
use adjoin_game::Playthrough;
use serde_json::{Value, json};

use crate::rig::{Server, live};
use page::Page;

fn blocks() -> Value {
    json!({ "game": "blocks", "size": 10, "colours": 3, "minutes": 5 })
}

/// One character for each of `holders`, where `None` is the computer.
fn ice(holders: [Option<&Page>; 3]) -> Value {
    let seat = |holder: Option<&Page>| json!({ "role": "inuit", "holder": holder.map(Page::id) });
    json!({ "game": "ice", "difficulty": "normal", "seats": holders.map(seat) })
}

fn make_room(server: &Server) -> String {
    let made = server.request("POST /v1/rooms", &[], "").unwrap();
    assert_eq!(made.status, 201, "{}", made.body);
    made.body["code"].as_str().unwrap().into()
}

/// A new room, with a player on each of these servers. The first is its host.
fn gather<const N: usize>(servers: [&Server; N]) -> [Page; N] {
    let code = make_room(servers[0]);
    servers.map(|server| Page::join(&server.address, &code, "player"))
}

fn start(host: &mut Page, settings: Value) {
    host.send(&live::configure(settings.clone()));
    host.socket.until(|message| {
        assert_ne!(message["kind"], "refused", "{message}");
        message["lobby"]["settings"] == settings
    });
    host.send(&json!({ "kind": "start" }));
}

/// Moves that are legal in this order. Each of Destructo-Block's would do something else if it
/// were made twice.
fn plays(race: &Value) -> Vec<Value> {
    if race["board"]["game"] == "words" {
        return live::words_in(race).iter().map(live::word).collect();
    }
    let game = Playthrough::<Blocks>::start(live::opening(race)).unwrap();
    let tap = |cell| {
        [
            json!({ "kind": "tap", "cell": cell }),
            json!({ "kind": "undo" }),
        ]
    };
    let taps = game.view().open_taps().into_iter().cycle();
    taps.flat_map(tap).take(400).collect()
}
