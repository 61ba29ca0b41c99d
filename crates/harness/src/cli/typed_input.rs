//! `--cases -` takes one input from standard input.

use super::invocation::Invocation;
use crate::{cases::FoundCase, process::MB};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

/// The value of `--cases` that stands for standard input.
pub(super) const PATH: &str = "-";

/// A generator may print as much.
const LARGEST: u64 = 256 * MB;

pub(super) fn file(invocation: &Invocation) -> PathBuf {
    invocation.scratch.join("stdin")
}

/// The input file does not exist until `read` is called.
pub(super) fn case(invocation: &Invocation) -> FoundCase {
    FoundCase {
        name: "stdin".into(),
        input: file(invocation),
        answer: None,
    }
}

pub(super) fn read(invocation: &Invocation) -> Result<()> {
    let size = invocation
        .screen
        .without_progress(|| copy_stdin(&file(invocation)));
    let size = size.context("cannot copy standard input to a temporary file")?;
    ensure!(size <= LARGEST, "standard input is over 256 MiB");
    Ok(())
}

fn copy_stdin(file: &Path) -> io::Result<u64> {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        writeln!(io::stderr(), "type the input, and then {key} on a new line")?;
    }
    io::copy(&mut io::stdin().take(LARGEST + 1), &mut File::create(file)?)
}
