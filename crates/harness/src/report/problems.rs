//! The last lines of a `judge test` of every problem.

use super::visible::visible;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ProblemStatus {
    Passed,
    Failed,
    NotStarted,
    /// An error kept the judge from giving verdicts.
    Error,
    /// Its `judge.toml` sets it aside.
    Skipped,
    /// `--fail-fast` stopped the run before this problem.
    NotJudged,
}

/// Returns a heading and one line for each problem.
pub(crate) fn problem_statuses(statuses: &[(&str, ProblemStatus)]) -> String {
    let mut text = String::from("== all problems\n");
    for (name, status) in statuses {
        let status = match status {
            ProblemStatus::Passed => "passed",
            ProblemStatus::Failed => "failed",
            ProblemStatus::NotStarted => "not started",
            ProblemStatus::Error => "cannot be judged",
            ProblemStatus::Skipped => "skipped",
            ProblemStatus::NotJudged => "not judged",
        };
        text += &format!("{}: {status}\n", visible(name));
    }
    text
}
