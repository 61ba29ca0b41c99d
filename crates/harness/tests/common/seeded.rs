//! How many inputs a property tries, and which.

use proptest::test_runner::{Config, RngSeed, contextualize_config};

/// The same 96 inputs every time, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` says otherwise.
pub(crate) fn config() -> Config {
    let config = contextualize_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        max_shrink_iters: 2000,
        max_shrink_time: 5000,
        ..Config::default()
    });
    // Cargo shows a test's output only if the test fails.
    println!(
        "repeat: PROPTEST_CASES={} PROPTEST_RNG_SEED={} cargo test -p harness {}",
        config.cases,
        config.rng_seed,
        std::thread::current().name().unwrap_or_default()
    );
    config
}
