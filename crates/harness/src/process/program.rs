//! A Rust file or a command becomes something to run.

use super::{Limits, Run};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::{env, path::Path, process::Command, time::Duration};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: u64::MAX,
    output: 1 << 20,
};

pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
}

impl Program {
    /// Compiles one file alone, with `$RUSTC` or `rustc`. The inner error is the compiler's
    /// message about the file; the outer one is no fault of the file's.
    pub fn compile(source: &Path, flags: &[&str], binary: &Path) -> Result<Result<Self, String>> {
        let shown = source.display();
        let found = fs::metadata(source).with_context(|| format!("cannot read {shown}"))?;
        ensure!(found.is_file(), "{shown} is not a file");
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        // A crate name is given because not every file name makes one.
        rustc
            .args(["--crate-name=solution", "-Awarnings"])
            .args(flags);
        rustc.arg("-o").arg(binary).arg("--").arg(source);
        let run = super::run(rustc, None, COMPILER_LIMITS)?;
        let message = String::from_utf8_lossy(&run.stderr).into_owned();
        Ok(match run.status.code() {
            Some(0) => Ok(Self {
                path: binary.into(),
                arguments: Vec::new(),
            }),
            Some(_) => Err(message),
            None => Err(format!("{message}rustc did not finish: {}", run.status)),
        })
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        super::run(command, Some(input), limits)
    }

    /// Runs the program with these bytes as a file on its standard input.
    pub fn run_on(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        let written = file.write_all(input).and_then(|()| file.rewind());
        written.context("cannot write a temporary file")?;
        self.run(file, limits)
    }
}
