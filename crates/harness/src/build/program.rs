//! The library's own way to build and run a program, for tests.

use super::rust;
use crate::process::{Command, Job, Limits, Run};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Seek, Write};
use std::{env, path::Path};

#[derive(Clone)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
}

impl Program {
    /// Compiles one file alone, with `$RUSTC` or `rustc`. The inner error is the compiler's
    /// message about the file; the outer one is no fault of the file's.
    pub fn compile(source: &Path, flags: &[&str], binary: &Path) -> Result<Result<Self, String>> {
        let built = rust::compile(&mut Job::new(&env::temp_dir())?, source, flags, binary)?;
        Ok(built.map(
            |Command {
                 path, arguments, ..
             }| Self { path, arguments },
        ))
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let command = Command::new(&self.path).with(&self.arguments);
        Run::of(Job::new(&env::temp_dir())?.run_from(&command, &input, limits)?)
    }

    /// Runs the program with these bytes as a file on its standard input.
    pub fn run_on(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        let written = file.write_all(input).and_then(|()| file.rewind());
        written.context("cannot write a temporary file")?;
        self.run(file, limits)
    }
}
