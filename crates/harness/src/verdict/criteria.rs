//! The limits for a program, and the way its output is checked.

use super::{checker::Checker, compare::Comparison, interactor::Interactor};
use crate::process::{Command, Limits, MB};
use std::time::Duration;

#[derive(Clone)]
pub(crate) struct Criteria {
    pub(crate) time: Duration,
    pub(crate) megabytes: u32,
    /// The output limit, if a package states one.
    pub(crate) output_megabytes: Option<u32>,
    /// The time that the validator may use, if a package states it.
    pub(crate) validation_time: Option<Duration>,
    pub(crate) validation: Validation,
}

/// The way to decide whether an output is right.
#[derive(Clone)]
pub(crate) enum Validation {
    Compare(Comparison),
    Checker(Checker),
    Interactor(Interactor),
}

impl Validation {
    pub(crate) fn comparison(&self) -> Option<Comparison> {
        match self {
            Self::Compare(comparison) => Some(*comparison),
            _ => None,
        }
    }

    pub(crate) fn commands(&self) -> Vec<&Command> {
        match self {
            Self::Compare(_) => Vec::new(),
            Self::Checker(checker) => Vec::from_iter(checker.command()),
            Self::Interactor(Interactor::Icpc(validator)) => vec![&validator.command],
            Self::Interactor(Interactor::Testlib { command, checker }) => {
                let checker = checker.as_ref().and_then(Checker::command);
                [command].into_iter().chain(checker).collect()
            }
        }
    }

    pub(crate) fn commands_mut(&mut self) -> Vec<&mut Command> {
        match self {
            Self::Compare(_) => Vec::new(),
            Self::Checker(checker) => Vec::from_iter(checker.command_mut()),
            Self::Interactor(Interactor::Icpc(validator)) => vec![&mut validator.command],
            Self::Interactor(Interactor::Testlib { command, checker }) => {
                let checker = checker.as_mut().and_then(Checker::command_mut);
                [command].into_iter().chain(checker).collect()
            }
        }
    }
}

impl Criteria {
    /// Raises the limits, so that the cost of sanitizers and backtraces never causes a verdict.
    pub(crate) fn widen_for_debugging(&mut self) {
        self.time = 10 * self.time + Duration::from_secs(1);
        self.megabytes = self.megabytes.saturating_mul(10).saturating_add(512);
    }

    pub(crate) fn is_interactive(&self) -> bool {
        matches!(self.validation, Validation::Interactor(_))
    }

    pub(crate) fn memory(&self) -> u64 {
        u64::from(self.megabytes) * MB
    }

    /// Returns the limits of the program under test. With a checker, a right output may be much
    /// larger than the answer.
    pub(super) fn limits(&self, answer_size: u64) -> Limits {
        let least = match self.validation {
            Validation::Compare(_) => 8 * MB,
            _ => 64 * MB,
        };
        let stated = self
            .output_megabytes
            .map(|megabytes| u64::from(megabytes) * MB);
        Limits {
            time: self.time,
            memory: self.memory(),
            output: stated
                .unwrap_or(least.max(2 * answer_size))
                .try_into()
                .unwrap_or(usize::MAX),
        }
    }

    /// Returns the limits of a checker, generator or reference. They only stop one that hangs or
    /// grows without end.
    pub(crate) fn helper_limits(&self) -> Limits {
        Limits {
            time: (10 * self.time).max(Duration::from_secs(10)),
            memory: self.memory().max(2048 * MB),
            output: 256 << 20,
        }
    }

    /// Returns the limits of a checker or an interactor.
    pub(super) fn validator_limits(&self) -> Limits {
        let usual = self.helper_limits();
        let time = match self.validation_time {
            // An interactor also waits for the program, so it must be able to outlast that.
            Some(stated) if self.is_interactive() => stated.max(usual.time),
            stated => stated.unwrap_or(usual.time),
        };
        Limits { time, ..usual }
    }
}
