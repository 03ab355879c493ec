//! What the subcommands print besides plain text: JSON, notes and progress.

use std::{
    fmt::Display,
    io::{self, Write},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
pub fn progress(total: u64, unit: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_prefix(unit)
        .with_finish(ProgressFinish::AndClear)
}

/// Writes results at once, clear of a bar that may be on the same terminal.
pub fn above(progress: &ProgressBar, out: &mut impl Write, printed: &[u8]) -> io::Result<()> {
    progress.suspend(|| out.write_all(printed).and_then(|()| out.flush()))
}
