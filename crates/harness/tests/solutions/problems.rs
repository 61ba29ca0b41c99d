//! The judge must accept every problem that is started and not skipped, by its own rules.

use crate::common::seeded::config;
use crate::support::{BUNDLED, SKIP_HINT, folders_in, has_setting, must};
use harness::{PROBLEMS, checkout_root};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::LazyLock};

struct Report {
    passed: bool,
    text: String,
}

fn root() -> PathBuf {
    checkout_root().unwrap().join(".")
}

fn judge(root: &Path, words: &str) -> Report {
    let output = Command::new(env!("CARGO_BIN_EXE_judge"))
        .current_dir(root)
        .env(
            "XDG_CACHE_HOME",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"),
        )
        .args(words.split(' '))
        .output()
        .unwrap();
    Report {
        passed: output.status.success(),
        text: String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
    }
}

/// Prints a line even if the test passes. What `println!` prints is hidden then.
fn show(line: String) {
    io::stdout().write_all((line + "\n").as_bytes()).unwrap();
}

fn is_summary(line: &str) -> bool {
    line.contains(" accepted") || line.starts_with("warning:")
}

/// Returns the problem's name if this line of `judge test` says that it was left out.
fn left_out(line: &str) -> Option<&str> {
    (line.strip_suffix(": not started")).or(line.strip_suffix(": skipped"))
}

static EVERY_PROBLEM: LazyLock<Report> = LazyLock::new(|| judge(&root(), "test"));

#[test]
fn every_case_is_accepted() {
    let Report { passed, text } = &*EVERY_PROBLEM;
    let mut name = "";
    for line in text.lines() {
        name = line.strip_prefix("== ").unwrap_or(name);
        if is_summary(line) {
            show(format!("judge test {name}: {line}"));
        } else if left_out(line).is_some() {
            show(format!("judge test {line}"));
        }
    }
    assert!(passed, "cargo judge test\n{text}{SKIP_HINT}");
}

/// Stresses each started problem that has a generator. `tested` is the report of `judge test`.
/// Returns the summaries, or else the reports of the failures.
fn stress(root: &Path, tested: &Report) -> Result<Vec<String>, String> {
    let config = config();
    let (mut summaries, mut failures) = (Vec::new(), String::new());
    for name in folders_in(&root.join("testdata")) {
        let has_model = PROBLEMS.iter().any(|p| p.name == name && p.model.is_some());
        // `bundled.rs` compares the bundled solutions with their models, in two builds.
        let has_generator =
            has_setting(root, &name, "generator") || has_model && !BUNDLED.contains(&&name[..]);
        if !has_generator
            || tested
                .text
                .lines()
                .any(|line| left_out(line) == Some(&name))
        {
            continue;
        }
        // A name of one letter may mean another problem, but a path is exact.
        let words = format!(
            "stress crates/{name} --seed {} --runs {}",
            config.rng_seed, config.cases
        );
        let Report { passed, text } = judge(root, &words);
        let lines = text.lines().filter(|line| is_summary(line));
        summaries.extend(lines.map(|line| format!("judge {words}: {line}")));
        if !passed {
            failures += &format!("cargo judge {words}\n{text}\n");
        }
    }
    if failures.is_empty() {
        Ok(summaries)
    } else {
        Err(failures + SKIP_HINT)
    }
}

#[test]
fn generated_inputs_are_accepted() {
    must(stress(&root(), &EVERY_PROBLEM))
        .into_iter()
        .for_each(show);
}

/// A fresh checkout has no problem for the test above, so this shows that it can fail.
#[test]
fn a_scratch_problem_fails_on_generated_inputs_once_it_is_started_and_wrong() {
    let scratch = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| {
        let file = scratch.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    };
    let prints = |word| {
        let read = "std::io::read_to_string(std::io::stdin()).unwrap()";
        format!("fn main() {{ {read}; println!(\"{word}\") }}")
    };
    write("crates/harness/src/problems/mod.rs", "");
    write("crates/a/.template", &prints("template"));
    write(
        "testdata/a/judge.toml",
        "generator = 'one.rs'\nreference = 'one.rs'",
    );
    write("testdata/a/one.rs", &prints("1"));
    let stress_with = |word| {
        write("crates/a/src/main.rs", &prints(word));
        stress(scratch.path(), &judge(scratch.path(), "test"))
    };
    assert_eq!(stress_with("template"), Ok(Vec::new()));
    assert!(must(stress_with("1"))[0].ends_with(" accepted"));
    let failure = stress_with("2").unwrap_err();
    assert!(failure.contains("WA after shrinking") && failure.contains("skip = true"));
    write(
        "testdata/a/judge.toml",
        "generator = 'one.rs'\nreference = 'one.rs'\nskip = true",
    );
    assert_eq!(stress_with("2"), Ok(Vec::new()));
}
