//! Finds out whether a command reads its standard input. The offset of the file does not always show
//! that, because `/dev/stdin` opens the file again, and `mmap` moves no offset.

use super::outcome::{Limits, Outcome};
use super::{command::Command, files::pipe_as_file, read_mark::ReadMark, worker::Worker};
use anyhow::{Context, Result};
use std::io::{self, Read, Write};
use std::{fs::File, path::Path};

/// A pipe holds this many bytes on every platform.
const PIPE_SIZE: u64 = 4096;

/// Runs the command on a copy of `input`. If the run has `ignored_stdin`, it has surely read nothing.
pub(crate) fn probe_stdin(
    worker: &mut Worker,
    command: &Command,
    input: impl Read,
    limits: Limits,
) -> Result<Outcome> {
    let copy = worker.write_temp_file(input)?;
    let Some(mark) = ReadMark::new(&copy) else {
        return run_on_pipe(worker, command, &copy, limits);
    };
    let mut run = worker.run(command, Some(&copy), limits)?;
    run.file_use.ignored_stdin &= !mark.was_read();
    Ok(run)
}

/// What is read from a pipe is gone. The pipe holds only the start of `input`.
fn run_on_pipe(
    worker: &mut Worker,
    command: &Command,
    input: &Path,
    limits: Limits,
) -> Result<Outcome> {
    let mut start = Vec::new();
    File::open(input)?.take(PIPE_SIZE).read_to_end(&mut start)?;
    let (read_end, mut write_end) = io::pipe().context("cannot make a pipe")?;
    write_end.write_all(&start)?;
    drop(write_end);
    let mut stdin = pipe_as_file(read_end);
    let mut run = worker.run_from(command, &stdin, None, limits)?;
    let is_unread = io::copy(&mut stdin, &mut io::sink())? == start.len() as u64;
    // A command that maps its input into memory fails on a pipe.
    run.file_use.ignored_stdin = is_unread && run.code() == Some(0);
    Ok(run)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_pipe_shows_a_read_where_access_times_do_not() {
        let scratch = tempfile::tempdir().unwrap();
        let mut worker = Worker::new(scratch.path()).unwrap();
        let input = worker.write_temp_file("1\n".repeat(100_000).as_bytes());
        let input = input.unwrap();
        let limits = Limits {
            time: Duration::from_secs(60),
            memory: 1 << 30,
            output: 1 << 20,
        };
        for (script, is_ignored) in [
            ("echo 1", true),
            ("read n", false),
            ("cat /dev/stdin", false),
            ("[ -f /dev/stdin ]", false),
        ] {
            let command = Command::new("sh").with_args(["-c", script]);
            let run = run_on_pipe(&mut worker, &command, &input, limits).unwrap();
            assert_eq!(run.file_use.ignored_stdin, is_ignored, "{script}");
        }
    }
}
