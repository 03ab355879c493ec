//! The commands that the page may call, an area a file.

#[macro_use]
mod declare;
mod typescript;

use tauri::{Runtime, ipc::Invoke};

macro_rules! areas {
    ($($area:ident,)*) => {
        /// Passes a call to the area that has its command.
        pub fn handle<R: Runtime>(invoke: Invoke<R>) -> bool {
            $(if $area::NAMES.contains(&invoke.message.command()) {
                return $area::handle(invoke);
            })*
            false
        }

        /// Each area's name, and its commands and types in TypeScript.
        pub fn bindings() -> Vec<(&'static str, String)> {
            vec![$((stringify!($area), $area::bindings()),)*]
        }
    };
}

mod blocks;
mod data;
mod ice;
mod online;
mod platform;
mod shell;
mod words;

areas! {
    blocks,
    data,
    ice,
    online,
    platform,
    shell,
    words,
}
