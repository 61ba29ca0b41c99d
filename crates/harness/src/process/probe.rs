//! Finds out whether a command reads its input. The offset of a file does not always show that,
//! because `/dev/stdin` opens the file again. But what is read from a pipe is gone.

use super::outcome::{Limits, Outcome};
use super::{command::Command, files::pipe_as_file, worker::Worker};
use anyhow::{Context, Result};
use std::io::{self, Write};

/// A pipe holds this many bytes on every platform.
const PIPE_SIZE: usize = 4096;

/// Runs the command with the start of `input` in a pipe. The run's `ignored_stdin` is then exact.
pub(crate) fn run_on_pipe(
    worker: &mut Worker,
    command: &Command,
    input: &[u8],
    limits: Limits,
) -> Result<Outcome> {
    let input = &input[..input.len().min(PIPE_SIZE)];
    let (read_end, mut write_end) = io::pipe().context("cannot make a pipe")?;
    write_end.write_all(input)?;
    drop(write_end);
    let mut stdin = pipe_as_file(read_end);
    let mut run = worker.run_from(command, &stdin, None, limits)?;
    run.file_use.ignored_stdin = io::copy(&mut stdin, &mut io::sink())? == input.len() as u64;
    Ok(run)
}
