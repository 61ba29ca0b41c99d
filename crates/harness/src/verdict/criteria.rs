//! All that a program is judged by.

use super::{checker::Checker, compare::Comparison};
use crate::process::{Limits, MB};
use std::time::Duration;

#[derive(Clone)]
pub(crate) struct Criteria {
    pub(crate) time: Duration,
    pub(crate) megabytes: u32,
    pub(crate) validation: Validation,
}

/// What says whether an output is right.
#[derive(Clone)]
pub(crate) enum Validation {
    Compare(Comparison),
    Checker(Checker),
}

impl Criteria {
    pub(crate) fn memory(&self) -> u64 {
        u64::from(self.megabytes) * MB
    }

    /// For the program under test. Under a checker, the answer's size says little of the output's.
    pub(super) fn limits(&self, answer_size: u64) -> Limits {
        let least = match self.validation {
            Validation::Compare(_) => 8 * MB,
            _ => 64 * MB,
        };
        Limits {
            time: self.time,
            memory: self.memory(),
            output: least.max(2 * answer_size).try_into().unwrap_or(usize::MAX),
        }
    }

    /// For a checker, generator or reference: wide enough that only a hang or a runaway is stopped.
    pub(crate) fn generous(&self) -> Limits {
        Limits {
            time: (10 * self.time).max(Duration::from_secs(10)),
            memory: self.memory().max(2048 * MB),
            output: 256 << 20,
        }
    }
}
