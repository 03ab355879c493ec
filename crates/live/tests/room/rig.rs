use std::{cmp::Reverse, collections::BTreeMap};

use adjoin_game::{Game, Opening, Playthrough, Record};
use adjoin_letters::{Language, Lexicon, Weights, packs_folder};
use adjoin_live::{ConnectionId, Output, Room, limits::COUNTDOWN_MS};
use adjoin_words::{Listed, Words};
use serde_json::{Value, json};

/// A room with its store. Each page is a number, which is also its connection's.
pub struct Rig {
    pub room: Room,
    pub stored: Vec<String>,
    pub now: u64,
    /// All that each page has been sent.
    pub heard: BTreeMap<u64, Vec<Value>>,
    /// What was encoded, once for each message however many got it.
    pub encoded: usize,
    numbers: BTreeMap<(u64, u64), u64>,
}

/// Quick to deal.
pub fn classic(tabletop: bool) -> Value {
    let choice = json!({
        "ruleSet": "classic", "size": 5, "timing": { "kind": "fixed", "minutes": 1 },
        "shortest": 3, "weights": Weights::ENGLISH, "arranged": false,
    });
    let mut settings = words(choice);
    settings["tabletop"] = tabletop.into();
    settings
}

pub fn words(choice: Value) -> Value {
    json!({ "game": "words", "choice": choice, "lexicon": "en-2", "tabletop": false, "minutes": 1 })
}

/// A language's pack, opened.
pub fn pack(code: &str) -> Lexicon {
    let lexicon = code.parse::<Language>().unwrap().lexicon().unwrap();
    lexicon.open_from(&packs_folder()).unwrap();
    lexicon
}

pub fn blocks() -> Value {
    json!({ "game": "blocks", "size": 5, "colours": 3, "minutes": 1 })
}

/// The members who hold the seats. 0 is the computer.
pub fn ice(holders: &[u64]) -> Value {
    let seat = |(place, &holder): (usize, &u64)| {
        let role = ["inuit", "explorer"][place % 2];
        json!({ "role": role, "holder": (holder > 0).then_some(holder) })
    };
    let seats = Vec::from_iter(holders.iter().enumerate().map(seat));
    json!({ "game": "ice", "difficulty": "easy", "seats": seats })
}

pub fn word(listed: &Listed) -> Value {
    json!({ "kind": "word", "path": listed.path })
}

pub fn secret(page: u64) -> String {
    format!("the secret of page {page}.")
}

/// How many cases a property is tried on. `ADJOIN_SOAK=50` tries fifty times as many.
pub fn cases(usual: u64) -> std::ops::Range<u64> {
    let times = std::env::var("ADJOIN_SOAK").map_or(1, |times| times.parse().unwrap());
    0..usual * times
}

impl Rig {
    /// Pages 1 to `players` have joined, so they are members 1 to `players`.
    pub fn new(random: u64, players: u64) -> Self {
        let mut rig = Self {
            room: Room::new("K7M2QX", random.into(), 500),
            stored: Vec::new(),
            now: 500,
            heard: BTreeMap::new(),
            encoded: 0,
            numbers: BTreeMap::new(),
        };
        for page in 1..=players {
            rig.hello(page);
        }
        rig
    }

    /// With the game started, and any countdown over.
    pub fn playing(random: u64, players: u64, settings: Value) -> Self {
        let mut rig = Self::new(random, players);
        rig.start(settings);
        rig.pass(COUNTDOWN_MS);
        rig
    }

    pub fn start(&mut self, settings: Value) {
        self.ok(1, json!({ "kind": "configure", "settings": settings }));
        self.ok(1, json!({ "kind": "start" }));
    }

    pub fn hello(&mut self, page: u64) -> Value {
        self.join(page, &format!("Name {page}"), "player")
    }

    /// Gives the first answer. A page that was connected has lost its connection first.
    pub fn join(&mut self, page: u64, name: &str, role: &str) -> Value {
        self.room.disconnect(ConnectionId(page), self.now);
        let hello = json!({
            "kind": "hello", "version": 1, "secret": secret(page), "name": name, "role": role,
        });
        self.say(page, hello).remove(0)
    }

    pub fn drop(&mut self, page: u64) {
        self.room.disconnect(ConnectionId(page), self.now);
        self.deliver();
    }

    /// Gives the room a message, and does nothing with what comes of it.
    pub fn receive(&mut self, page: u64, message: Value) {
        let message = serde_json::from_value(message).unwrap();
        self.room.receive(ConnectionId(page), message, self.now);
    }

    /// Gives what the page was sent as a result.
    pub fn say(&mut self, page: u64, message: Value) -> Vec<Value> {
        let before = self.heard.entry(page).or_default().len();
        self.receive(page, message);
        self.deliver();
        self.heard[&page][before..].to_vec()
    }

    #[track_caller]
    pub fn ok(&mut self, page: u64, message: Value) {
        assert_eq!(self.refusal(page, message), Value::Null);
    }

    /// Its kind, or null.
    pub fn refusal(&mut self, page: u64, message: Value) -> Value {
        let answers = self.say(page, message);
        let refused = answers.iter().find(|one| one["kind"] == "refused");
        refused.map_or(Value::Null, |one| one["refusal"]["kind"].clone())
    }

    /// Makes the page's next move, now, and gives the answer to it.
    pub fn play(&mut self, page: u64, play: Value) -> Value {
        self.play_at(page, play, u32::MAX.into())
    }

    pub fn play_at(&mut self, page: u64, play: Value, at: u64) -> Value {
        let game = self.phase(page)["game"].as_u64().unwrap();
        let number = self.numbers.entry((page, game)).or_default();
        *number += 1;
        let mv = json!({ "kind": "move", "game": game, "number": number, "at": at, "play": play });
        self.answer(page, mv)
    }

    pub fn answer(&mut self, page: u64, mv: Value) -> Value {
        let mut answers = self.say(page, mv).into_iter();
        let is_answer = |one: &Value| one["kind"] == "accepted" || one["kind"] == "rejected";
        answers.find(is_answer).unwrap()
    }

    pub fn store(&mut self, output: &mut Output) {
        if output.replace {
            self.stored.clear();
        }
        self.stored.append(&mut output.entries);
    }

    pub fn deliver(&mut self) {
        loop {
            let mut output = self.room.take_output(self.now);
            self.store(&mut output);
            for delivery in output.sends {
                let message = json!(delivery.message);
                self.encoded += 1;
                for ConnectionId(page) in delivery.to {
                    self.heard.entry(page).or_default().push(message.clone());
                }
            }
            let Some(job) = output.job else { break };
            self.room.finish(job.run(), self.now);
        }
    }

    /// Wakes the room just when it asks to be.
    pub fn pass(&mut self, ms: u64) {
        let until = self.now + ms;
        while let Some(due) = self.room.next_wake().filter(|&due| due <= until) {
            assert!(due > self.now, "a wake that is past would spin");
            self.now = due;
            self.room.tick(due);
            self.deliver();
        }
        self.now = until;
    }

    /// The server is killed, and another takes the room up on a clock of its own.
    pub fn restart(&mut self, down_ms: u64) {
        self.now += down_ms;
        self.room = Room::restore(&self.stored, self.now).unwrap();
        self.deliver();
    }

    pub fn all(&self, page: u64, kind: &str) -> impl DoubleEndedIterator<Item = &Value> {
        let heard = self.heard[&page].iter();
        heard.filter(move |message| message["kind"] == kind)
    }

    #[track_caller]
    pub fn last(&self, page: u64, kind: &str) -> &Value {
        self.all(page, kind).next_back().expect(kind)
    }

    /// The latest that any message gave of `field`.
    fn latest(&self, page: u64, field: &str) -> &Value {
        let mut heard = self.heard[&page].iter().rev();
        heard.find_map(|message| message.get(field)).unwrap()
    }

    pub fn phase(&self, page: u64) -> &Value {
        self.latest(page, "phase")
    }

    pub fn lobby(&self, page: u64) -> &Value {
        self.latest(page, "lobby")
    }

    /// As a page would have them from its welcome and the changes since.
    pub fn members(&self, page: u64) -> BTreeMap<u64, Value> {
        let mut members = BTreeMap::new();
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        for message in &self.heard[&page] {
            if message["kind"] == "welcome" {
                members.clear();
            }
            for member in [list(&message["members"]), list(&message["changed"])].concat() {
                members.insert(member["id"].as_u64().unwrap(), member);
            }
            for id in list(&message["gone"]) {
                members.remove(&id.as_u64().unwrap());
            }
        }
        members
    }

    /// The whole opening, which only the store has.
    pub fn opening<G: Game>(&self) -> Opening<G> {
        let entry: Value = serde_json::from_str(&self.stored[1]).unwrap();
        serde_json::from_value(entry[1]["started"]["opening"][G::NAME].clone()).unwrap()
    }

    /// The board's words, the most points first.
    pub fn words(&self) -> Vec<Listed> {
        let game = Playthrough::<Words>::start(self.opening()).unwrap();
        let mut words = game.state().review().remove(0).words;
        words.sort_by_key(|listed| Reverse(listed.points));
        words
    }

    /// The last that a page was sent, checked against the dealer and the word list.
    pub fn record<G: Game>(&self, page: u64) -> Playthrough<G> {
        let json = self.last(page, "record")["record"]["record"].as_str();
        let record: Record<G> = serde_json::from_str(json.unwrap()).unwrap();
        record.verify().map_err(|error| error.to_string()).unwrap()
    }
}

/// One field of each of a list's items.
pub fn column(list: &Value, field: &str) -> Value {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item[field].clone()).collect()
}
