//! `adjoin-cli ice`

use std::io::Write;

use adjoin_game::Seed;
use adjoin_ice::{RulesVersion, Setup};
use clap::{Args, Subcommand, ValueEnum};

use crate::{OptionError, output};

#[derive(Subcommand)]
pub enum Command {
    /// Play many games, and print how they went as JSON
    Simulate(Simulate),
}

#[derive(Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The size of the team, from 3 to 10. Half are Inuit, rounded up
    #[arg(long, value_name = "P", default_value_t = 3)]
    players: usize,
    #[arg(long, value_enum, default_value_t = Difficulty::Normal)]
    difficulty: Difficulty,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Who plays every character
    #[arg(long, value_enum, default_value_t = Player::Computer)]
    player: Player,
    /// The version of the rules
    #[arg(long, value_enum, default_value_t = Rules::First)]
    rules: Rules,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rules {
    /// As first released
    #[value(name = "1")]
    First,
    /// As new games are played. Also counts the games with a fall, and with a rescue
    #[value(name = "2")]
    Second,
}

#[derive(Clone, Copy, ValueEnum)]
enum Difficulty {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// The app's computer teammate
    Computer,
    /// The computer, but stepping blind only in a wetsuit or to save a life
    Careful,
    /// Any allowed action, each equally likely
    Random,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let Self::Simulate(args) = self;
        let difficulty = match args.difficulty {
            Difficulty::Easy => adjoin_ice::Difficulty::Easy,
            Difficulty::Normal => adjoin_ice::Difficulty::Normal,
            Difficulty::Hard => adjoin_ice::Difficulty::Hard,
        };
        let player = match args.player {
            Player::Computer => adjoin_ice::Player::Computer,
            Player::Careful => adjoin_ice::Player::Careful,
            Player::Random => adjoin_ice::Player::Random,
        };
        let rules = match args.rules {
            Rules::First => RulesVersion::V1,
            Rules::Second => RulesVersion::V2,
        };
        let setup = Setup::computers(args.players, difficulty)
            .map_err(|error| OptionError(format!("--players: {error}")))?;
        let progress = output::progress(u64::from(args.games), "games");
        let tally =
            adjoin_ice::simulate(rules, &setup, player, args.games, Seed(args.seed), || {
                progress.inc(1)
            })?;
        drop(progress);
        Ok(output::json_line(out, &tally)?)
    }
}
