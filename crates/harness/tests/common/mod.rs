//! Helpers for both test targets.

pub mod seeded;

use harness::{Limits, Program};
use std::{env, fs, path::Path, time::Duration};

/// Only a program that hangs or never stops allocating or printing reaches these limits.
pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory: 1 << 30,
    output: 1 << 20,
};

/// Compiles afresh, then moves the binary over the last run's, so that none pile up.
pub fn compile(source: &Path, flag: &str, name: &str) -> Program {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(home).unwrap();
    let scratch = tempfile::tempdir_in(home).unwrap();
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let built = Program::compile(
        source,
        &["--edition=2018", flag],
        &scratch.path().join(&name),
    );
    let mut program = built.unwrap().unwrap_or_else(|message| panic!("{message}"));
    fs::rename(&program.path, home.join(&name)).unwrap();
    program.path = home.join(name).into();
    program
}
