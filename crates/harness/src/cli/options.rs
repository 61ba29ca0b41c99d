//! The program that the user entered for judging, and the command line that names it again.

use crate::report::{self, Screen, shell_word};
use crate::{problems::Problem, process::Program, verdict::Rules};
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Entry {
    /// A Rust file to compile and run [default: the problem's own main.rs]
    #[arg(long, value_name = "FILE.rs", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A program to run instead, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Entry {
    pub(crate) fn is_given(&self) -> bool {
        self.source.is_some() || !self.command.is_empty()
    }

    /// The program, compiled into `scratch` if need be. `None` after reporting a compile error.
    pub(crate) fn prepare(
        &self,
        problem: Option<&Problem>,
        scratch: &Path,
        screen: &Screen,
    ) -> Result<Option<Program>> {
        if let [path, arguments @ ..] = &self.command[..] {
            let (path, arguments) = (path.clone(), arguments.to_vec());
            return Ok(Some(Program { path, arguments }));
        }
        let source = match &self.source {
            Some(source) => source.clone(),
            None => problem
                .context("name a PROBLEM")
                .and_then(Problem::source)
                .context("give a program, with --source FILE.rs or -- COMMAND")?,
        };
        let flags = problem
            .map_or(Rules::USUAL, |problem| problem.rules)
            .rustc_flags;
        let binary = scratch
            .join("solution")
            .with_extension(env::consts::EXE_EXTENSION);
        screen.progress("compiling".into());
        match Program::compile(&source, flags, &binary)? {
            Ok(program) => Ok(Some(program)),
            Err(message) => screen
                .print(&report::compile_error(&message))
                .map(|()| None),
        }
    }

    /// The command that runs `judge` with these arguments on this program.
    pub(crate) fn rerun(&self, mut words: Vec<OsString>) -> String {
        if let Some(source) = &self.source {
            words.extend(path_option("--source", source));
        } else if !self.command.is_empty() {
            words.push("--".into());
            words.extend_from_slice(&self.command);
        }
        // `cargo run`, and so the alias, names the package in the environment.
        let aliased = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "harness");
        let judge = match env::args_os().next() {
            Some(path) if !aliased => shell_word(&path),
            _ => "cargo judge".into(),
        };
        words
            .iter()
            .fold(judge, |line, word| line + " " + &shell_word(word))
    }
}

/// An option and its path, written so that the path cannot be taken for another option.
pub(crate) fn path_option(option: &str, path: &Path) -> [OsString; 2] {
    let dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    [
        option.into(),
        Path::new(if dashed { "." } else { "" }).join(path).into(),
    ]
}
