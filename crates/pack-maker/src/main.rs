//! Makes the language packs.

fn main() {}
