//! `adjoin-web-build CORE.wasm FOLDER` writes what the page's build takes from Rust: the core's two
//! parts with their JavaScript, and the word packs.

use std::{env, fs, path::PathBuf};

use adjoin_letters::Pack;
use anyhow::{Context, anyhow};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::Options;

fn main() -> anyhow::Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let mut next = || (arguments.next()).context("usage: adjoin-web-build CORE.wasm FOLDER");
    let (core, folder) = (next()?, next()?);

    let (whole, early) = (fs::read(core)?, folder.join("early.wasm"));
    let mut options = Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &early;
    options.main_module = "./core.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!(error))?;

    let keeps_names = env::var_os("ADJOIN_KEEP_NAMES").is_some();
    for late in split.split_modules {
        let mut settings = walrus::ModuleConfig::new();
        (settings.generate_name_section(keeps_names)).generate_producers_section(false);
        settings.parse_file(&late)?.emit_wasm_file(&late)?;
    }

    Bindgen::new()
        .input_path(early)
        .keep_lld_exports(true)
        .out_name("core")
        .web(true)?
        .typescript(false)
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate(&folder)?;

    let packs = folder.join("public/assets");
    fs::create_dir_all(&packs)?;
    for pack in Pack::ALL {
        fs::write(packs.join(pack.file_name()), pack.bytes())?;
    }
    Ok(())
}
