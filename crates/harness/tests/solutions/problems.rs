//! What is asked of every problem, bundled or added: the judge accepts it, by its own rules.

use crate::common::seeded::config;
use crate::support::BUNDLED;
use harness::{PROBLEMS, checkout_root};
use std::process::Command;

fn accepted(words: &str) -> String {
    let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
    judge.current_dir(checkout_root().unwrap());
    judge.env(
        "XDG_CACHE_HOME",
        concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"),
    );
    let output = judge.args(words.split(' ')).output().unwrap();
    let report = [output.stdout, output.stderr].concat();
    let report = String::from_utf8_lossy(&report);
    assert!(output.status.success(), "cargo judge {words}\n{report}");
    report.into_owned()
}

#[test]
fn every_case_is_accepted() {
    let report = accepted("test");
    for problem in PROBLEMS {
        assert!(
            report.contains(&format!("== {}\n", problem.name)),
            "{report}"
        );
    }
}

/// The bundled solutions meet their generators in `bundled.rs`, in two builds.
#[test]
fn generated_inputs_are_accepted() {
    let config = config();
    let (seed, runs) = (config.rng_seed, config.cases);
    let added = PROBLEMS.iter().filter(|p| !BUNDLED.contains(&p.name));
    for problem in added.filter(|problem| problem.model.is_some()) {
        accepted(&format!(
            "stress {} --seed {seed} --runs {runs}",
            problem.name
        ));
    }
}
