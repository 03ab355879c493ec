//! `adjoin-cli words`.

mod boards;
mod deal;
mod language;
mod list;
mod list_line;
mod rules;
mod score;
mod solve;

use std::io::Write;

use clap::Subcommand;

use crate::output;
use language::Edition;
use rules::TierName;

#[derive(Subcommand)]
pub enum Command {
    /// List a board's words, with their points and paths
    Solve(solve::Solve),
    /// Print each board of a file with its points and its number of words
    Score(score::Score),
    /// Deal boards, each with its number of common words of 3 letters or more
    Deal(deal::Deal),
    /// Print a language's word list
    List {
        #[arg(long, value_enum, default_value_t)]
        tier: TierName,
        #[command(flatten)]
        edition: Edition,
    },
    /// List the codes that --language takes
    Languages,
}

impl Command {
    pub fn run(self, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        match self {
            Self::Solve(solve) => solve.run(json, out),
            Self::Score(score) => score.run(json, out),
            Self::Deal(deal) => deal.run(json, out),
            Self::Languages => language::print_all(json, out),
            Self::List { tier, edition } => {
                let list = tier.list(&edition)?;
                let mut words = list.words();
                for word in &mut words {
                    *word = list.spelling(word).unwrap_or_else(|| std::mem::take(word));
                }
                if json {
                    output::json_line(out, &words)?;
                } else {
                    words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
                }
                Ok(())
            }
        }
    }
}

/// "1 word", "2 words".
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
