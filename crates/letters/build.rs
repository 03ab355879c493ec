//! Turns the lists in `data/` into the tables that the library includes as they are.

use std::{env, error::Error, fs, path::PathBuf};

#[path = "src/trie.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod trie;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let big_endian = env::var("CARGO_CFG_TARGET_ENDIAN")? == "big";
    let to_bytes = if big_endian {
        u32::to_be_bytes
    } else {
        u32::to_le_bytes
    };

    let never_shown = read("never-shown")?;
    for name in ["full", "common", "everyday"] {
        let mut nodes = trie::build(read(name)?.lines()).ok_or("the list is too long")?;
        for word in never_shown.lines() {
            if let Some(place) = trie::find(&nodes, word) {
                nodes[place].letters |= trie::IS_NEVER_SHOWN;
            }
        }
        let halves = nodes.iter().flat_map(|node| [node.letters, node.link]);
        fs::write(
            out.join(name),
            halves.flat_map(to_bytes).collect::<Vec<u8>>(),
        )?;
    }
    Ok(())
}

fn read(name: &str) -> std::io::Result<String> {
    println!("cargo::rerun-if-changed=data/{name}.txt");
    fs::read_to_string(format!("data/{name}.txt"))
}
