//! Reads the decision of a checker or an interactor from its exit code and its message.

use crate::process::{HelperFailure, Outcome, read_ends};
use anyhow::{Result, bail};
use std::{fs::File, path::Path};

/// Returns whether an ICPC validator accepted, and its message.
pub(super) fn icpc_result(
    mut run: Outcome,
    feedback: &Path,
    role: &str,
) -> Result<(bool, Vec<u8>)> {
    if let Ok(message) = File::open(feedback.join("judgemessage.txt")) {
        run.stderr.splice(..0, read_ends(&message)?);
    }
    let stdout = read_ends(&File::open(&run.stdout)?)?;
    match run.code() {
        Some(code @ (42 | 43)) => Ok((code == 42, message(stdout, run.stderr))),
        _ => bail!(HelperFailure {
            stdout,
            ..run.into_failure(&format!("{role}, which must exit with 42 or 43,"))
        }),
    }
}

/// Returns whether a testlib checker or interactor accepted, and its message.
pub(super) fn testlib_result(run: Outcome, role: &str) -> Result<(bool, Vec<u8>)> {
    let stdout = read_ends(&File::open(&run.stdout)?)?;
    // For a partial score, testlib uses the score as the exit code, and that may be 0.
    let is_partial = run.stderr.starts_with(b"partially correct");
    let is_accepted = match run.code() {
        Some(0) => !is_partial,
        Some(1 | 2 | 4 | 7 | 8) => false,
        Some(_) if is_partial || run.stderr.starts_with(b"points ") => false,
        _ => bail!(HelperFailure {
            stdout,
            ..run.into_failure(role)
        }),
    };
    Ok((is_accepted, message(stdout, run.stderr)))
}

/// Joins the two streams. An interactor's `stdout` is empty, because it goes to the program.
fn message(mut stdout: Vec<u8>, stderr: Vec<u8>) -> Vec<u8> {
    if !stdout.is_empty() && !stdout.ends_with(b"\n") {
        stdout.push(b'\n');
    }
    [stdout, stderr].concat()
}
