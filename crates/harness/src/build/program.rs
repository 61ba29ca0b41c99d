//! The public API with which tests compile and run a program.

use super::compiler::{BuildOptions, Compiler};
use super::languages::RUST;
use super::online_judge::OnlineJudge;
use super::tool;
use crate::process::{Command, Limits, Run, Worker};
use anyhow::{Context, Result, ensure};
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
    /// Compiles one file with `$RUSTC` or `rustc`. The inner error is the compiler's message about
    /// the file. The outer error means that the toolchain is at fault.
    pub fn compile(source: &Path, flags: &[&str], binary: &Path) -> Result<Result<Self, String>> {
        ensure!(
            source.is_file(),
            "cannot read {} as a file",
            source.display()
        );
        let rustc = tool::find(RUST.tool, RUST.variable)?;
        let options = BuildOptions {
            online_judge: OnlineJudge::NOWHERE,
            ..BuildOptions::default()
        };
        let mut compiler = Compiler::new(RUST, rustc, &options);
        compiler
            .before_sources
            .extend(flags.iter().map(|&flag| flag.into()));
        let built = compiler.compile(
            &mut Worker::new(&env::temp_dir())?,
            &[source.into()],
            binary,
        )?;
        Ok(built.map(|_| Self {
            path: binary.into(),
            arguments: Vec::new(),
        }))
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let command = Command::new(&self.path).with_args(&self.arguments);
        Run::of(Worker::new(&env::temp_dir())?.run_from(&command, &input, None, limits)?)
    }

    /// Runs the program with these bytes as a file on its standard input.
    pub fn run_on(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        let written = file.write_all(input).and_then(|()| file.rewind());
        written.context("cannot write a temporary file")?;
        self.run(file, limits)
    }
}
