//! The limits of a run, and its result.

use super::{command::Command, run_folder::FileUse};
use anyhow::{Context, Result};
use std::{error::Error, fmt, fs, process::ExitStatus, time::Duration};
use tempfile::TempPath;

/// How often a running program is sampled.
pub(crate) const TICK: Duration = Duration::from_millis(20);
pub(crate) const MB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The limit on CPU time.
    pub time: Duration,
    /// The limit on resident memory, in bytes. The stack may use all of it.
    pub memory: u64,
    /// The limit on standard output, in bytes.
    pub output: usize,
}

impl Limits {
    /// A program is killed when its CPU time plus its sleeping time reaches this. Waiting for a
    /// free core does not count.
    pub(crate) fn deadline(&self) -> Duration {
        self.time * 3 / 2 + Duration::from_millis(250)
    }
}

/// A finished run, with its output in memory.
pub struct Run {
    pub status: ExitStatus,
    /// The output is cut off soon after the output limit.
    pub stdout: Vec<u8>,
    /// If standard error is long, only its start and its end are kept.
    pub stderr: Vec<u8>,
    pub(crate) exit_reason: ExitReason,
}

impl Run {
    pub(crate) fn of(outcome: Outcome) -> Result<Self> {
        Ok(Self {
            status: outcome.status,
            exit_reason: outcome.exit_reason(),
            stdout: fs::read(&outcome.stdout).context("cannot read a temporary file")?,
            stderr: outcome.stderr,
        })
    }
}

/// A finished run, with its output in a file.
pub(crate) struct Outcome {
    pub(crate) status: ExitStatus,
    /// The standard output, or a copy of the named output file.
    pub(crate) stdout: TempPath,
    /// The size of the standard output or of the named output file, whichever is larger.
    pub(crate) printed: u64,
    pub(crate) file_use: FileUse,
    /// If standard error is long, only its start and its end are kept.
    pub(crate) stderr: Vec<u8>,
    /// This is set only by a worker that was asked to keep all of standard error.
    pub(crate) whole_stderr: Option<TempPath>,
    pub(crate) cpu: Duration,
    pub(crate) memory: Memory,
    /// Whether the program was still running at the deadline.
    pub(crate) overdue: bool,
    pub(crate) limits: Limits,
}

/// Peak resident bytes of a program's largest process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Memory {
    Unknown,
    /// Linux starts a child's peak at its parent's, which hides anything smaller.
    AtMost(u64),
    Exactly(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Limit {
    Output,
    Cpu,
    Deadline,
    Memory,
}

/// The reason why a run ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ExitReason {
    Exited(ExitStatus),
    Exceeded(Limit, Limits),
}

impl Outcome {
    /// Returns the first limit that the run exceeded.
    pub(crate) fn exceeded(&self) -> Option<Limit> {
        if self.printed > self.limits.output as u64 {
            Some(Limit::Output)
        } else if self.cpu > self.limits.time {
            Some(Limit::Cpu)
        } else if self.overdue {
            Some(Limit::Deadline)
        } else if matches!(self.memory, Memory::Exactly(peak) if peak > self.limits.memory) {
            Some(Limit::Memory)
        } else {
            None
        }
    }

    /// Returns the exit code, if the program exited by itself and within its limits.
    pub(crate) fn code(&self) -> Option<i32> {
        self.status.code().filter(|_| self.exceeded().is_none())
    }

    pub(crate) fn exit_reason(&self) -> ExitReason {
        match self.exceeded() {
            Some(limit) => ExitReason::Exceeded(limit, self.limits),
            None => ExitReason::Exited(self.status),
        }
    }

    /// Turns the failed run of a helper into an error.
    pub(crate) fn into_failure(self, role: &str) -> HelperFailure {
        HelperFailure {
            role: role.into(),
            command: None,
            exit_reason: self.exit_reason(),
            stdout: Vec::new(),
            stderr: self.stderr,
            hint: None,
        }
    }
}

/// The failure of a compiler, checker, generator or reference, which is never a verdict.
#[derive(Debug)]
pub(crate) struct HelperFailure {
    pub(crate) role: String,
    pub(crate) command: Option<Command>,
    pub(crate) exit_reason: ExitReason,
    /// This is kept only for a checker, whose standard output is part of its message.
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: Vec<u8>,
    pub(crate) hint: Option<&'static str>,
}

impl fmt::Display for HelperFailure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} failed", self.role)
    }
}

impl Error for HelperFailure {}
