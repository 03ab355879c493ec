//! `adjoin-web-build CORE.wasm FOLDER` writes what the page's build takes from Rust: the core with
//! its JavaScript, and the word packs.

use std::{env, fs, path::PathBuf};

use adjoin_letters::Pack;
use anyhow::Context;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let mut next = || (arguments.next()).context("usage: adjoin-web-build CORE.wasm FOLDER");
    let (core, folder) = (next()?, next()?);

    Bindgen::new()
        .input_path(core)
        .out_name("core")
        .web(true)?
        .typescript(false)
        .remove_name_section(env::var_os("ADJOIN_KEEP_NAMES").is_none())
        .remove_producers_section(true)
        .generate(&folder)?;

    let packs = folder.join("public/assets");
    fs::create_dir_all(&packs)?;
    for pack in Pack::ALL {
        fs::write(packs.join(pack.file_name()), pack.bytes())?;
    }
    Ok(())
}
