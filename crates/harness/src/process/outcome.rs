//! What a run may use, and what it did use.

use super::command::Command;
use anyhow::{Context, Result};
use std::{error::Error, fmt, fs, process::ExitStatus, time::Duration};
use tempfile::TempPath;

/// How often a running program is sampled.
pub(crate) const TICK: Duration = Duration::from_millis(20);
pub(crate) const MB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes. The stack may take all of them.
    pub memory: u64,
    /// Bytes of standard output.
    pub output: usize,
}

impl Limits {
    /// The time spent computing or asleep that ends a program. Waiting for a core is neither.
    pub(crate) fn deadline(&self) -> Duration {
        self.time * 3 / 2 + Duration::from_millis(250)
    }
}

/// A finished run, with its output in memory.
pub struct Run {
    pub status: ExitStatus,
    /// Cut off soon after the output limit.
    pub stdout: Vec<u8>,
    /// Only both ends, if it is long.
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
    pub(crate) stdout: TempPath,
    pub(crate) printed: u64,
    /// Only both ends, if it is long.
    pub(crate) stderr: Vec<u8>,
    /// Only from a job that was asked to keep it.
    pub(crate) whole_stderr: Option<TempPath>,
    pub(crate) cpu: Duration,
    pub(crate) memory: Memory,
    /// It was still running at the deadline.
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

/// Why a run is over.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ExitReason {
    Exited(ExitStatus),
    Exceeded(Limit, Limits),
}

impl Outcome {
    /// The first limit that the run went past.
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

    /// The exit code of a run that ended by itself, within its limits.
    pub(crate) fn code(&self) -> Option<i32> {
        self.status.code().filter(|_| self.exceeded().is_none())
    }

    pub(crate) fn exit_reason(&self) -> ExitReason {
        match self.exceeded() {
            Some(limit) => ExitReason::Exceeded(limit, self.limits),
            None => ExitReason::Exited(self.status),
        }
    }

    /// The error for a run on which the judge itself relied.
    pub(crate) fn into_failure(self, role: &str) -> HelperFailure {
        HelperFailure {
            role: role.into(),
            command: None,
            exit_reason: self.exit_reason(),
            stderr: self.stderr,
        }
    }
}

/// The failure of a compiler, checker, generator or reference, which is never a verdict.
#[derive(Debug)]
pub(crate) struct HelperFailure {
    pub(crate) role: String,
    pub(crate) command: Option<Command>,
    pub(crate) exit_reason: ExitReason,
    /// Its standard error.
    pub(crate) stderr: Vec<u8>,
}

impl fmt::Display for HelperFailure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} failed", self.role)
    }
}

impl Error for HelperFailure {}
