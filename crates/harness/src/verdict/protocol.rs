//! Reads the decision of a checker or an interactor from its exit code and its message.

use super::{number::number, untrusted::UntrustedHelper};
use crate::cases::Text;
use crate::process::{HelperFailure, Outcome, read_ends};
use anyhow::{Result, bail};
use std::{fs::File, path::Path};

/// A message that starts with one of these words rejects the output.
const REJECTING_WORDS: [&str; 4] = ["wa", "wrong", "wronganswer", "incorrect"];

/// A sound checker exits with this code if the answer is at fault, for example if the output is better.
const TESTLIB_FAIL: i32 = 3;

/// The hint for a checker that may have been written for another judge.
pub(super) const CHECKER_PROTOCOL: &str = "a checker is a program that gets the three paths INPUT OUTPUT ANSWER, and it must exit with 1 for a wrong output, and with 0 for a right one; a printed verdict does not count; checkers for CMS and BOJ, and HUSTOJ's `spj` checkers, take the answer before the output, so in one of those, also swap the last two paths";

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

/// Returns whether a testlib checker or interactor accepted, and its message. An error gets the `hint` if the
/// helper may follow another protocol.
pub(super) fn testlib_result(
    run: Outcome,
    role: &str,
    hint: Option<&'static str>,
) -> Result<(bool, Vec<u8>)> {
    let stdout = read_ends(&File::open(&run.stdout)?)?;
    // For a partial score, testlib uses the score as the exit code, and that may be 0.
    let is_partial = is_partial_score(&stdout) || is_partial_score(&run.stderr);
    let is_accepted = match run.code() {
        Some(0) if is_rejection(&stdout, &run.stderr) => bail!(UntrustedHelper {
            reason: format!("{role} exited with 0, but its message rejects the output"),
            evidence: vec![(
                "its message:",
                Text::Memory(&message(stdout, run.stderr)).prefix()?
            )],
            remedies: remedies_for_rejection(role, hint),
        }),
        Some(0) => !is_partial,
        Some(1 | 2 | 4 | 7 | 8) => false,
        Some(_) if is_partial || run.stderr.starts_with(b"points ") => false,
        _ => bail!(HelperFailure {
            stdout,
            hint: hint.filter(|_| run.exceeded().is_none() && run.code() != Some(TESTLIB_FAIL)),
            ..run.into_failure(role)
        }),
    };
    Ok((is_accepted, message(stdout, run.stderr)))
}

/// The `hint` includes the rule for exit codes.
fn remedies_for_rejection(role: &str, hint: Option<&str>) -> Vec<String> {
    let exit_codes = format!(
        "the judge takes the verdict from the exit code, so make {role} exit with 1 for a wrong output, and with 0 only for a right one"
    );
    vec![
        hint.map_or(exit_codes, String::from),
        "if the output is right, change the message: start it with `ok`, on each stream that has one".into(),
    ]
}

/// The number tells `points 0.5` from a remark such as `points are in order`.
fn is_partial_score(message: &[u8]) -> bool {
    let mut words = message.split(u8::is_ascii_whitespace);
    message.starts_with(b"partially correct")
        || words.next() == Some(b"points") && words.next().and_then(number).is_some()
}

/// Checkers for CMS and SIO2, and many contestants' own, print their verdict and always exit with 0.
fn is_rejection(stdout: &[u8], stderr: &[u8]) -> bool {
    let [stdout, stderr] = [stdout, stderr]
        .map(|bytes| console::strip_ansi_codes(&String::from_utf8_lossy(bytes)).to_lowercase());
    let starts_with_rejection = |text: &str| {
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        (words.find(|word| !word.is_empty())).is_some_and(|word| REJECTING_WORDS.contains(&word))
    };
    let score = stdout.trim();
    starts_with_rejection(&stdout)
        || starts_with_rejection(&stderr)
        || ["no", "false"].contains(&score)
        || score.parse() == Ok(0.0)
}

/// Joins the two streams. An interactor's `stdout` is empty, because it goes to the program.
fn message(mut stdout: Vec<u8>, stderr: Vec<u8>) -> Vec<u8> {
    if !stdout.is_empty() && !stdout.ends_with(b"\n") {
        stdout.push(b'\n');
    }
    [stdout, stderr].concat()
}
