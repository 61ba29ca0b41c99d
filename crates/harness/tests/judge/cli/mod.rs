//! The `judge` binary, driven as a user drives it.

mod adding;
mod cache;
mod case_folder;
mod cases;
mod changed_cases;
mod comparing;
mod compiler_warnings;
mod containment;
mod contest;
mod decoys;
mod disputes;
mod empty_answers;
mod excerpts;
mod fairness;
mod file_hints;
mod generators;
mod interactive;
mod java;
mod jobs;
mod listening;
mod manual;
mod named_files;
mod no_input;
mod own_folder;
mod packages;
mod pasting;
mod python;
mod quotes;
mod random_contests;
mod random_folders;
mod same_rules;
mod save_place;
mod settings;
mod shrinking;
mod sources;
mod stress;
mod targets;
mod template;
mod terminal;
mod toolchains;
mod unanswered;
mod verdicts;
mod weak_generators;
mod witnesses;
mod wrong;

use crate::common::compile;
use harness::Program;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread, time::Duration};
use tempfile::TempDir;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Returns a command that runs `judge` as if it were installed, and kills it if it hangs. `words`
/// are split at spaces.
fn command(folder: &Path, words: &str, more: &[&str]) -> Command {
    let (bin, path) = (
        Path::new(JUDGE).parent().unwrap(),
        env::var("PATH").unwrap(),
    );
    let mut command = Command::new("timeout");
    command
        .args(["--kill-after=5", "60", "judge"])
        .args(words.split_whitespace())
        .args(more);
    command
        .current_dir(folder)
        .env("PATH", format!("{}:{path}", bin.display()));
    command
        .env("XDG_CACHE_HOME", CACHE)
        .env_remove("CARGO_PKG_NAME")
        .env_remove("JUDGE_TEMPLATE")
        .env_remove("CLICOLOR_FORCE");
    command
}

fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    Outcome {
        code: output.status.code(),
        stdout,
        stderr,
    }
}

fn root() -> PathBuf {
    Path::new(".")
        .join(harness::checkout_root().unwrap())
        .canonicalize()
        .unwrap()
}

fn in_checkout(words: &str) -> Outcome {
    finish(&mut command(&root(), words, &[]))
}

fn wait_until(mut done: impl FnMut() -> bool) {
    let reached = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        done()
    });
    assert!(reached, "gave up waiting");
}

/// Returns the number before `unit` in the first case's row.
fn figure(outcome: &Outcome, unit: &str) -> f64 {
    let before = outcome.stdout.split(unit).next().unwrap();
    before.rsplit([' ', '=']).next().unwrap().parse().unwrap()
}

/// Returns the state of a process as Linux's letter for it, or `None` if it has gone.
fn state(pid: &str) -> Option<char> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    stat.rsplit(") ").next()?.chars().next()
}

fn fixture(name: &str) -> Program {
    compile(
        &root().join(format!("crates/harness/tests/fixtures/{name}.rs")),
        "-O",
        name,
    )
}

fn solution(problem: &str) -> Program {
    let source = root().join(format!("crates/{problem}/src/main.rs"));
    compile(&source, "-O", problem)
}

/// A folder outside the checkout.
struct TestDir(TempDir);

impl TestDir {
    fn new(files: &[(&str, &str)]) -> Self {
        let dir = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| dir.write(name, text));
        dir
    }

    fn with_case(input: &str, answer: &str) -> Self {
        Self::new(&[("t/1.in", input), ("t/1.out", answer)])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn judge(&self, words: &str, more: &[&str]) -> Outcome {
        finish(&mut command(self.0.path(), words, more))
    }

    fn judge_in(&self, folder: &str, words: &str) -> Outcome {
        finish(&mut command(&self.path(folder), words, &[]))
    }

    /// Runs a script in which `$0` is the judge.
    fn bash(&self, script: &str) -> Command {
        let mut bash = Command::new("bash");
        bash.args(["-c", script, JUDGE])
            .env("XDG_CACHE_HOME", CACHE)
            .current_dir(self.0.path());
        bash
    }

    /// Writes an executable script. Another process does it, because a file that this one has just
    /// had open may fail to start with ETXTBSY.
    fn script(&self, name: &str, body: &str) {
        let write = "printf '#!/bin/sh\\n%s\\n' \"$2\" > \"$1\" && chmod +x \"$1\"";
        finish(self.bash(write).args([name, body])).is(0, "");
    }

    /// Judges a shell script on the cases in `t`.
    fn test(&self, options: &str, script: &str) -> Outcome {
        self.judge(&format!("test {options} --cases t -- sh -c"), &[script])
    }
}

impl Outcome {
    #[track_caller]
    fn is(&self, code: i32, text: &str) -> &Self {
        let (said, silent) = match code {
            2 => (&self.stderr, true),
            _ => (&self.stdout, self.stderr.is_empty()),
        };
        assert!(
            self.code == Some(code) && said.contains(text) && silent,
            "expected exit {code} and {text:?}, got {:?}:\n{}{}",
            self.code,
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    fn snapshot(&self, name: &str) {
        let mut text = self.stdout.clone();
        for (varying, fixed) in [
            (r" +\d+ ms", " # ms"),
            (r" +(<=)?\d+\.\d MB", " # MB"),
            (r"(?m)^((slowest|heaviest):.*) \(.*\)$", "$1 (CASE)"),
        ] {
            text = Regex::new(varying)
                .unwrap()
                .replace_all(&text, fixed)
                .into();
        }
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, text);
        });
    }

    /// Returns the lines that are indented under a heading in the report of a failure.
    fn section(&self, heading: &str) -> Vec<&str> {
        let lines = self
            .stdout
            .lines()
            .skip_while(|line| line.trim() != heading);
        lines
            .skip(1)
            .map_while(|line| line.strip_prefix("    "))
            .collect()
    }

    /// Returns the text after this prefix, from the first line that has it.
    fn line(&self, prefix: &str) -> &str {
        self.stdout
            .lines()
            .find_map(|line| line.strip_prefix(prefix))
            .unwrap()
    }
}
