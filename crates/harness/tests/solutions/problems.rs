//! What is asked of every problem, bundled or added: the judge accepts it, by its own rules.

use crate::common::seeded::config;
use crate::support::{BUNDLED, problems, read};
use harness::{PROBLEMS, checkout_root};
use std::io::{self, Write};
use std::process::Command;

/// Runs every command, and names each in the output even if it passes.
fn all_accepted(commands: impl Iterator<Item = String>) {
    let mut failures = String::new();
    for words in commands {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
        judge.current_dir(checkout_root().unwrap().join("."));
        judge.env(
            "XDG_CACHE_HOME",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"),
        );
        let output = judge.args(words.split(' ')).output().unwrap();
        let report = [output.stdout, output.stderr].concat();
        let report = String::from_utf8_lossy(&report);
        let is_summary = |line: &&str| line.contains(" accepted") || line.starts_with("warning:");
        for line in report.lines().filter(is_summary) {
            // What `println!` prints is hidden unless the test fails.
            let line = format!("judge {words}: {line}\n");
            io::stdout().write_all(line.as_bytes()).unwrap();
        }
        if !output.status.success() {
            failures += &format!("cargo judge {words}\n{report}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn every_case_is_accepted() {
    all_accepted(problems().into_iter().map(|name| format!("test {name}")));
}

/// The bundled solutions meet their generators in `bundled.rs`, in two builds.
#[test]
fn generated_inputs_are_accepted() {
    let config = config();
    let (seed, runs) = (config.rng_seed, config.cases);
    let generates = |name: &String| {
        let has_model = PROBLEMS.iter().any(|p| p.name == name && p.model.is_some());
        let rules = read(&format!("testdata/{name}/judge.toml")).unwrap_or_default();
        let names_one = rules
            .parse::<toml::Table>()
            .is_ok_and(|rules| rules.contains_key("generator"));
        names_one || has_model && !BUNDLED.contains(&&name[..])
    };
    let names = problems().into_iter().filter(generates);
    all_accepted(names.map(|name| format!("stress {name} --seed {seed} --runs {runs}")));
}
