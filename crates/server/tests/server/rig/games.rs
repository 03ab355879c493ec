//! Real games, played through the games' own crates.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use adjoin_blocks::{Blocks, Setup};
use adjoin_game::{Action, Entry, Game, GameId, Playthrough, Rng, Seed, Status};
use adjoin_letters::{Board, Found, Tier, solve};
use adjoin_words::{Words, daily};
use jiff::civil::Date;
use serde_json::{Value, json};

/// The server's date in every test.
pub const TODAY: Date = jiff::civil::date(2026, 12, 29);

pub fn fresh_id() -> GameId {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    GameId(NEXT.fetch_add(1, SeqCst).into())
}

pub fn act<G: Game>(game: &mut Playthrough<G>, action: Action<G::Move>) {
    // No two games have the same times.
    let at = game.elapsed_ms() + 1 + (game.record().opening.id.0 % 5000) as u64;
    game.apply(Entry { at, action }).unwrap();
}

pub fn submission<G: Game>(game: &Playthrough<G>, name: &str) -> Value {
    json!({ "name": name, "game": G::NAME, "record": game.record() })
}

pub fn new_blocks(setup: Setup, seed: u64) -> Playthrough<Blocks> {
    Playthrough::start(Blocks::deal(fresh_id(), setup, Seed(seed)).unwrap()).unwrap()
}

/// Taps at random until the game is over.
pub fn play_out(mut game: Playthrough<Blocks>, luck: u64) -> Playthrough<Blocks> {
    let mut rng = Rng::new(Seed(luck), [0; 3]);
    while game.status() == Status::Playing {
        let mv = match game.view().open_taps().as_slice() {
            [] => game
                .state()
                .next_level()
                .unwrap_or(adjoin_blocks::Move::Finish),
            taps => adjoin_blocks::Move::Tap(taps[rng.index(taps.len())]),
        };
        act(&mut game, Action::Move(mv));
    }
    game
}

pub fn blocks(seed: u64) -> Playthrough<Blocks> {
    play_out(new_blocks(Setup::Levels, seed), seed)
}

/// A date's board, to play as often as needed.
pub struct Day {
    pub date: Date,
    board: Board,
    pub words: Vec<Found>,
}

impl Day {
    pub fn new(days_from_today: i32) -> Self {
        let date = TODAY + jiff::Span::new().days(days_from_today);
        let board = deal(date, 0);
        let words = solve(&board, daily::setup(date).lexicon, Tier::Full, 3);
        Self { date, board, words }
    }

    pub fn name(&self) -> String {
        format!("daily-{}", self.date)
    }

    /// Finds `words` words, then re-rolls, which costs 5 points a time.
    pub fn begin(&self, words: usize, rerolls: u32) -> Playthrough<Words> {
        let (setup, seed) = (daily::setup(self.date), daily::seed(self.date));
        let opening = Words::opening(fresh_id(), setup, seed, self.board.clone());
        let mut game = Playthrough::start(opening).unwrap();
        for found in &self.words[..words] {
            let mv = game.state().submit(found.path.clone()).unwrap();
            act(&mut game, Action::Move(mv));
        }
        for index in 1..=rerolls {
            act(
                &mut game,
                Action::Move(adjoin_words::Move::Reroll(deal(self.date, index))),
            );
        }
        game
    }

    pub fn play(&self, words: usize, rerolls: u32) -> Playthrough<Words> {
        let mut game = self.begin(words, rerolls);
        let (at, action) = (180_000, Action::TimeUp);
        game.apply(Entry { at, action }).unwrap();
        game
    }
}

fn deal(date: Date, index: u32) -> Board {
    let rules = daily::setup(date).rules().unwrap();
    rules.deal(daily::seed(date), index).unwrap().board
}
