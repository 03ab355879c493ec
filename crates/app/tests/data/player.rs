//! The app with no window, and a player who makes legal moves at random in any of its games.

use std::{
    collections::HashMap,
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
};

use adjoin_app::{App, Clock, Fault, Frame, Hosted, PreferenceFile, blocks, words};
use adjoin_blocks::Phase;
use adjoin_game::{GameId, Rng, Seed, Status};
use adjoin_letters::{Board, Tier, Weights, solve};
use adjoin_words::{Choice, Timing};
use serde::Serialize;
use serde_json::Value;

pub const GAMES: [&str; 3] = ["words", "blocks", "ice"];

/// No game's clock runs. The date moves on a millisecond each time that it is read.
pub struct TestClock(pub AtomicI64);

impl Clock for TestClock {
    fn monotonic_ms(&self) -> u64 {
        0
    }

    fn wall_ms(&self) -> i64 {
        self.0.fetch_add(1, SeqCst)
    }
}

/// Noon on 1 June 2026, UTC.
pub fn clock() -> Arc<TestClock> {
    Arc::new(TestClock(AtomicI64::new(1_780_315_200_000)))
}

/// A preferences file in memory, which fails to write the section named in `failing`.
#[derive(Clone, Default)]
pub struct Settings {
    pub sections: Arc<Mutex<HashMap<String, Value>>>,
    pub failing: Option<&'static str>,
}

impl PreferenceFile for Settings {
    fn read(&self, section: &str) -> Option<Value> {
        self.sections.lock().unwrap().get(section).cloned()
    }

    fn write(&self, section: &str, value: Value) -> std::io::Result<()> {
        if self.failing == Some(section) {
            return Err(std::io::ErrorKind::StorageFull.into());
        }
        self.sections.lock().unwrap().insert(section.into(), value);
        Ok(())
    }
}

pub fn open(folder: &Path) -> Result<App, Fault> {
    App::open(folder, clock(), Box::new(Settings::default()))
}

/// What the app answered to a request.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize)]
pub struct Ack {
    pub game: String,
    pub id: GameId,
    pub number: usize,
    pub ended: bool,
    pub view: Value,
}

pub struct Player<'a> {
    app: &'a App,
    rng: Rng,
    /// Hears each answer.
    pub listener: Box<dyn FnMut(&Ack) + 'a>,
}

impl<'a> Player<'a> {
    pub fn new(app: &'a App, seed: u64) -> Self {
        Self {
            app,
            rng: Rng::new(Seed(seed), [0; 3]),
            listener: Box::new(|_| {}),
        }
    }

    /// Takes up the saved game of its kind or starts one, and makes up to `moves` moves.
    pub fn play(&mut self, game: &str, moves: usize) -> Ack {
        self.turns(game, moves, false)
    }

    /// As [`Self::play`], and then ends the game so that it counts.
    pub fn finish(&mut self, game: &str, moves: usize) -> Ack {
        self.turns(game, moves, true)
    }

    fn turns(&mut self, game: &str, moves: usize, finish: bool) -> Ack {
        let saved = self.app.saved_games().unwrap();
        let saved = saved.iter().find(|saved| saved.game == game);
        let saved = saved.map(|saved| saved.id);
        match game {
            "words" => self.words(saved, moves, finish),
            // One that is quit leaves no score.
            "blocks" => self.blocks(saved, if finish { usize::MAX } else { moves }),
            _ => self.ice(saved, moves, finish),
        }
    }

    fn words(&mut self, saved: Option<GameId>, moves: usize, finish: bool) -> Ack {
        let words = self.app.words();
        let choice = Choice::Classic {
            size: 4,
            timing: Timing::Fixed { minutes: 3 },
            shortest: 2,
            weights: Weights::ENGLISH,
            arranged: false,
        };
        let mut frame = match saved {
            Some(id) => words.table().resume(id).unwrap(),
            None => words.start(words::Start::Chosen { choice }, false).unwrap(),
        };
        for _ in 0..moves {
            self.hear("words", &frame);
            let (grid, rules) = (frame.view.grid.as_ref().unwrap(), frame.view.rules);
            let rows = grid
                .letters
                .chunks(grid.width.into())
                .map(|row| row.join(" "));
            let board: Board = rows.collect::<Vec<_>>().join("\n").parse().unwrap();
            let played = frame.view.played.last().unwrap();
            let mut left = solve(&board, Tier::Everyday, rules.shortest);
            left.retain(|found| played.iter().all(|played| played.word != found.word));
            frame = match left.len() {
                0 => words.reroll(frame.turn()),
                count => words.submit(frame.turn(), left.remove(self.rng.index(count)).path),
            }
            .unwrap();
        }
        self.conclude::<adjoin_words::Words>(frame, finish)
    }

    fn blocks(&mut self, saved: Option<GameId>, moves: usize) -> Ack {
        let blocks = self.app.blocks();
        let start = blocks::Start::Fresh(adjoin_blocks::Setup::Levels);
        let mut frame = match saved {
            Some(id) => blocks.table().resume(id).unwrap(),
            None => blocks.start(start, false).unwrap(),
        };
        for _ in 0..moves {
            let taps = frame.view.open_taps();
            if frame.status != Status::Playing {
                break;
            }
            self.hear("blocks", &frame);
            frame = match frame.view.phase {
                Phase::Playing => blocks.tap(frame.turn(), taps[self.rng.index(taps.len())]),
                Phase::Passed => blocks.act(frame.turn(), blocks::Act::NextLevel),
                _ => blocks.act(frame.turn(), blocks::Act::Finish),
            }
            .unwrap();
        }
        self.hear("blocks", &frame)
    }

    fn ice(&mut self, saved: Option<GameId>, moves: usize, finish: bool) -> Ack {
        let ice = self.app.ice();
        let mut frame = match saved {
            Some(id) => ice.table().resume(id).unwrap(),
            None => ice.start(Default::default(), false).unwrap(),
        };
        for _ in 0..moves {
            if frame.status != Status::Playing {
                break;
            }
            self.hear("ice", &frame);
            frame = if frame.view.is_computers_turn() {
                ice.computer(frame.turn()).unwrap()
            } else {
                let advice = ice.suggest(frame.turn()).unwrap();
                ice.act(frame.turn(), advice.who, advice.act).unwrap()
            };
        }
        self.conclude::<adjoin_ice::IceField>(frame, finish)
    }

    fn conclude<G: Hosted<View: Serialize>>(
        &mut self,
        frame: Frame<G::View, G::Event>,
        quit: bool,
    ) -> Ack {
        let ack = self.hear(G::NAME, &frame);
        if !quit {
            return ack;
        }
        let frame = self.app.table::<G>().quit(frame.id).unwrap();
        self.hear(G::NAME, &frame)
    }

    fn hear<V: Serialize, E>(&mut self, game: &str, frame: &Frame<V, E>) -> Ack {
        let ack = Ack {
            game: game.into(),
            id: frame.id,
            number: frame.number as usize,
            ended: matches!(frame.status, Status::Ended(_)),
            view: serde_json::to_value(&frame.view).unwrap(),
        };
        (self.listener)(&ack);
        ack
    }
}
