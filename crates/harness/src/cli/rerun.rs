//! Builds the command line that repeats a failure.

use crate::process::{Command, command_line};
use clap::{ArgMatches, parser::ValueSource};
use std::env;
use std::ffi::{OsStr, OsString};

/// Returns the command with which the user started the judge.
pub(super) fn own_command() -> Command {
    // `cargo judge` is an alias for `cargo run`, which puts the package's name in the environment.
    let aliased = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "harness");
    match env::args_os().next() {
        Some(path) if !aliased => Command::new(path),
        _ => Command::new("cargo").with_args(["judge"]),
    }
}

/// A subcommand and its parsed arguments. They are copied generically, so a new option cannot be
/// forgotten.
pub(super) struct Rerun<'a>(pub(super) &'a clap::Command, pub(super) &'a ArgMatches);

impl Rerun<'_> {
    /// Returns the same command, quoted for a POSIX shell. Each change sets the argument with that
    /// id, or removes it if the value is `None`.
    pub(super) fn command_line(&self, changes: &[(&str, Option<&OsStr>)]) -> String {
        let Self(command, given) = self;
        let mut words: Vec<OsString> = vec![command.get_name().into()];
        let first = ["target", "cases", "generator", "reference", "seed", "runs"];
        let mut arguments = Vec::from_iter(command.get_arguments());
        arguments.sort_by_key(|argument| {
            first
                .iter()
                .take_while(|&id| argument.get_id() != id)
                .count()
        });
        for argument in arguments {
            let id = argument.get_id().as_str();
            let values: Vec<&OsStr> = match changes.iter().find(|change| change.0 == id) {
                Some(change) => change.1.into_iter().collect(),
                None if given.value_source(id) != Some(ValueSource::CommandLine) => continue,
                None => given.get_raw(id).into_iter().flatten().collect(),
            };
            if values.is_empty() {
                continue;
            }
            let Some(name) = argument.get_long() else {
                words.extend(argument.is_last_set().then(|| "--".into()));
                words.extend(values.into_iter().map(OsString::from));
                continue;
            };
            for value in values {
                let option = OsString::from(format!("--{name}"));
                if !argument.get_action().takes_values() {
                    words.push(option);
                } else if argument.is_require_equals_set() {
                    words.push(if value == "true" {
                        option
                    } else {
                        [option, value.into()].join("=".as_ref())
                    });
                } else if value.as_encoded_bytes().starts_with(b"-") && value != "-" {
                    words.push([option, value.into()].join("=".as_ref()));
                } else {
                    words.extend([option, value.into()]);
                }
            }
        }
        command_line(&own_command().with_args(words))
    }
}
