//! The app with no window, and a player who makes legal moves at random in any of its games.

use std::{
    cell::RefCell,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicI64, AtomicU64, Ordering::SeqCst},
    },
};

use adjoin_app::{
    App, AppError, AppEvent, AppGame, Frame, Platform, Reader, Task, Writer, blocks, words,
};
use adjoin_blocks::Phase;
use adjoin_game::{Control, GameId, Rng, Seed, Status};
use adjoin_letters::{Board, Tier, Weights, solve};
use adjoin_online::{ClientError, Http, HttpRequest, HttpResponse, Pending};
use adjoin_words::{Choice, Timing};
use serde::Serialize;
use serde_json::{Map, Value};

pub const GAMES: [&str; 3] = ["words", "blocks", "ice"];

/// A game's clock runs only if a test moves it. The date moves on a millisecond each time that it is read.
pub struct TestClock {
    pub monotonic_ms: AtomicU64,
    pub wall_ms: AtomicI64,
}

/// Noon on 1 June 2026, UTC.
pub fn clock() -> Arc<TestClock> {
    Arc::new(TestClock {
        monotonic_ms: 0.into(),
        wall_ms: 1_780_315_200_000.into(),
    })
}

/// What the shell holds: a preferences file in memory, and the events that it was given.
#[derive(Clone, Default)]
pub struct Shell {
    pub preferences: Arc<Mutex<Map<String, Value>>>,
    pub is_read_only: bool,
    pub events: Arc<Mutex<Vec<Value>>>,
}

/// Nothing happens on it unasked: it has no timers, network or dialogs.
struct StillPlatform(PathBuf, Arc<TestClock>, Shell);

thread_local! {
    static CHANCE: RefCell<Option<Rng>> = const { RefCell::new(None) };
}

/// Makes this thread's ids and deals the same on every run.
pub fn fix_chance(seed: u64) {
    CHANCE.set(Some(Rng::new(Seed(seed), [1; 3])));
}

fn chance() -> u64 {
    let fixed = CHANCE.with_borrow_mut(|rng| rng.as_mut().map(Rng::next_u64));
    fixed.unwrap_or_else(|| adjoin_native::random().unwrap() as u64)
}

impl Http for StillPlatform {
    fn fetch(&self, _: HttpRequest) -> Pending<'_, Result<HttpResponse, ClientError>> {
        Box::pin(async { Err(ClientError::Unreachable) })
    }
}

impl Platform for StillPlatform {
    fn monotonic_ms(&self) -> u64 {
        self.1.monotonic_ms.load(SeqCst)
    }

    fn now(&self) -> jiff::Zoned {
        let now = jiff::Timestamp::from_millisecond(self.1.wall_ms.fetch_add(1, SeqCst));
        now.unwrap().to_zoned(jiff::tz::TimeZone::UTC)
    }

    fn random(&self) -> io::Result<u128> {
        Ok(u128::from(chance()) << 64 | u128::from(chance()))
    }

    fn seed(&self) -> io::Result<Seed> {
        Ok(Seed(chance()))
    }

    fn data_folder(&self) -> io::Result<PathBuf> {
        Ok(self.0.clone())
    }

    fn run_after(&self, _: u64, _: Task) {}

    fn publish(&self, event: &AppEvent) {
        self.2.events.lock().unwrap().push(serde_json::json!(event));
    }

    fn open_file<'a>(&'a self, _: Reader<'a>) -> Pending<'a, io::Result<()>> {
        Box::pin(async { Ok(()) })
    }

    fn save_file<'a>(&'a self, _: &'a str, _: Writer<'a>) -> Pending<'a, io::Result<bool>> {
        Box::pin(async { Ok(false) })
    }

    fn read_preferences(&self) -> Option<Map<String, Value>> {
        Some(self.2.preferences.lock().unwrap().clone()).filter(|file| !file.is_empty())
    }

    fn write_preferences(&self, sections: &Map<String, Value>) -> io::Result<()> {
        if self.2.is_read_only {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        *self.2.preferences.lock().unwrap() = sections.clone();
        Ok(())
    }
}

pub fn open(folder: &Path) -> Result<Arc<App>, AppError> {
    open_with(folder, clock(), Shell::default())
}

pub fn open_with(folder: &Path, clock: Arc<TestClock>, shell: Shell) -> Result<Arc<App>, AppError> {
    App::open(Arc::new(StillPlatform(folder.into(), clock, shell)))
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
            Some(id) => words.games().control(id, Control::Resume).unwrap(),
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
            // With no re-roll, a board's everyday words could run out.
            let tier = rules.reroll_cost.map_or(rules.list, |_| Tier::Everyday);
            let mut left = solve(&board, rules.lexicon, tier, rules.shortest);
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
        let start = blocks::Start::Fresh {
            setup: adjoin_blocks::Setup::Levels,
        };
        let mut frame = match saved {
            Some(id) => blocks.games().control(id, Control::Resume).unwrap(),
            None => pollster::block_on(blocks.start(start, false)).unwrap(),
        };
        for _ in 0..moves {
            let taps = frame.view.open_taps();
            if frame.status != Status::Playing {
                break;
            }
            self.hear("blocks", &frame);
            frame = match frame.view.phase {
                Phase::Playing => blocks.tap(frame.turn(), taps[self.rng.index(taps.len())]),
                Phase::Passed => {
                    pollster::block_on(blocks.act(frame.turn(), blocks::Act::NextLevel))
                }
                _ => pollster::block_on(blocks.act(frame.turn(), blocks::Act::Finish)),
            }
            .unwrap();
        }
        self.hear("blocks", &frame)
    }

    fn ice(&mut self, saved: Option<GameId>, moves: usize, finish: bool) -> Ack {
        let ice = self.app.ice();
        let mut frame = match saved {
            Some(id) => ice.games().control(id, Control::Resume).unwrap(),
            None => ice.start(Default::default(), false).unwrap(),
        };
        for _ in 0..moves {
            if frame.status != Status::Playing {
                break;
            }
            self.hear("ice", &frame);
            frame = if frame.view.is_computers_turn() {
                ice.games().move_computer(frame.turn()).unwrap()
            } else {
                let advice = ice.suggest(frame.turn()).unwrap();
                ice.act(frame.turn(), advice.who, advice.act).unwrap()
            };
        }
        self.conclude::<adjoin_ice::IceField>(frame, finish)
    }

    fn conclude<G: AppGame>(&mut self, frame: Frame<G::View, G::Event>, quit: bool) -> Ack {
        let ack = self.hear(G::NAME, &frame);
        if !quit {
            return ack;
        }
        let frame = self
            .app
            .games::<G>()
            .control(frame.id, Control::Quit)
            .unwrap();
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
