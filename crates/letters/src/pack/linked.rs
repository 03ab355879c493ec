//! What is part of the program itself.

pub struct Linked {
    /// By [`Pack`](super::Pack).
    pub packs: [&'static [u8]; 2],
    /// By [`Tier`](crate::Tier), ready to search. Older versions' are made from the pack.
    pub latest_tables: [&'static [u8]; 3],
}

#[repr(C, align(64))]
struct CacheAligned<T: ?Sized>(T);

macro_rules! built {
    ($name:literal) => {{
        static FILE: &CacheAligned<[u8]> =
            &CacheAligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name)));
        &FILE.0
    }};
}

/// What the constant doesn't point to, the linker leaves out.
pub const LINKED: Option<Linked> = if cfg!(target_family = "wasm") {
    None
} else {
    Some(Linked {
        packs: [
            built!("words"),
            include_bytes!("../../data/definitions.bin"),
        ],
        latest_tables: [built!("full"), built!("common"), built!("everyday")],
    })
};
