//! How a problem is built, limited and compared.

use super::{CheckFunction, Comparison};
use crate::process::{Limits, MB};
use std::time::Duration;

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) time: Duration,
    pub(crate) megabytes: u32,
    pub(crate) comparison: Comparison,
    /// Takes the place of the comparison.
    pub(crate) check: Option<CheckFunction>,
    pub(crate) rustc_flags: &'static [&'static str],
}

impl Rules {
    /// What is assumed of a judge unless its problem says otherwise.
    pub(crate) const USUAL: Self = Self {
        time: Duration::from_secs(1),
        megabytes: 256,
        comparison: Comparison::TOKENS,
        check: None,
        rustc_flags: &["--edition=2021", "-O"],
    };

    pub(crate) fn memory(&self) -> u64 {
        u64::from(self.megabytes) * MB
    }

    /// For the program under test. Under a checker, the answer's size says little of the output's.
    pub(super) fn limits(&self, answer_size: u64, checked: bool) -> Limits {
        let least = if checked { 64 * MB } else { 8 * MB };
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
