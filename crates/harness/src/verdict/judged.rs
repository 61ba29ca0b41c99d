//! A verdict, and the evidence for it.

use super::compare::Difference;
use crate::process::{Limit, Outcome};
use tempfile::TempPath;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    /// The program ran within its limits, but there was no answer to check its output against.
    Unanswered,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub(crate) fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unanswered)
    }
}

/// A run with its verdict, and what a report needs to explain that.
pub(crate) struct Judged {
    pub(crate) verdict: Verdict,
    pub(crate) run: Outcome,
    pub(crate) finding: Finding,
    /// This is kept apart from the finding, because a checker may follow the interactor.
    pub(crate) interactor_message: Vec<u8>,
}

pub(crate) enum Finding {
    Matches,
    Differs(Difference),
    /// A checker accepted the output with this message.
    Accepted(Vec<u8>),
    /// A checker rejected the output with this message.
    Rejected(Vec<u8>),
    /// There is no answer, or the run failed before a checker was asked.
    Unchecked,
    /// An interactor decided.
    Interacted,
}

impl Finding {
    /// Whether a comparison or a checker found the output wrong.
    pub(crate) fn is_wrong(&self) -> bool {
        matches!(self, Self::Differs(_) | Self::Rejected(_))
    }
}

pub(crate) struct Transcript {
    pub(crate) text: TempPath,
    /// The verdict of the recorded run, or `None` if that run ended in an error.
    pub(crate) verdict: Option<Verdict>,
    /// Whether a rejection could be the interactor's own failure to start.
    pub(crate) is_suspect: bool,
}

impl Judged {
    pub(super) fn new(run: Outcome, finding: Finding) -> Self {
        let verdict = failure(&run).unwrap_or(match finding.is_wrong() {
            true => Verdict::WrongAnswer,
            false => Verdict::Accepted,
        });
        Self {
            verdict,
            run,
            finding,
            interactor_message: Vec::new(),
        }
    }
}

/// Returns the verdict of a run that did not exit normally, or wrote no output file. Limits are
/// checked first, because a program that was killed at a limit also looks as if it crashed.
pub(super) fn failure(run: &Outcome) -> Option<Verdict> {
    match run.exceeded() {
        Some(Limit::Output) => Some(Verdict::OutputLimit),
        Some(Limit::Cpu | Limit::Deadline) => Some(Verdict::TimeLimit),
        Some(Limit::Memory) => Some(Verdict::MemoryLimit),
        None if !run.status.success() => Some(Verdict::RuntimeError),
        None => (run.file_use.missing_output.as_ref()).map(|_| Verdict::WrongAnswer),
    }
}
