//! Where ids, seeds and secrets come from.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use adjoin_game::{Rng, Seed};

use crate::Fault;

/// Fresh bits from the system.
pub(crate) fn entropy() -> Result<u128, Fault> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(Fault::internal)?;
    Ok(u128::from_le_bytes(bytes))
}

/// A seed for a new game.
pub(crate) fn fresh_seed() -> Result<Seed, Fault> {
    test_seed().map_or_else(|| Ok(Seed(entropy()? as u64)), Ok)
}

/// In a debug build, `ADJOIN_TEST_SEED` fixes the games that are dealt, so that a test repeats.
fn test_seed() -> Option<Seed> {
    static DEALT: AtomicU64 = AtomicU64::new(0);
    if !cfg!(debug_assertions) {
        return None;
    }
    let fixed = Seed(std::env::var("ADJOIN_TEST_SEED").ok()?.parse().ok()?);
    let stream = [DEALT.fetch_add(1, Relaxed), 0, 0];
    Some(Seed(Rng::new(fixed, stream).next_u64()))
}
