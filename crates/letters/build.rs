//! Turns the lists in `data/` into the tables that the library includes as they are.

use std::{env, error::Error, fs, path::PathBuf};

#[path = "src/layout.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod layout;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for name in ["full", "common", "everyday", "never-shown"] {
        let text = fs::read_to_string(format!("data/{name}.txt"))?;
        let spellings: Option<Vec<_>> = text.lines().map(layout::encode).collect();
        let nodes = layout::build(spellings.ok_or(format!("{name}.txt holds a non-letter"))?);
        let bytes: Vec<u8> = nodes
            .iter()
            .flatten()
            .flat_map(|half| half.to_le_bytes())
            .collect();
        fs::write(out.join(name), bytes)?;
    }
    Ok(())
}
