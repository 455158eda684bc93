//! The one source of chance that no seed decides.

/// A seed that differs from call to call, short enough to type again.
pub fn random_seed() -> u64 {
    bits() % 1_000_000_000_000
}

#[cfg(not(target_family = "wasm"))]
fn bits() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}

/// Here `RandomState` would give the same bits in every run.
#[cfg(target_family = "wasm")]
fn bits() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}
