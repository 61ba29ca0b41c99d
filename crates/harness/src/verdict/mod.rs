//! Decides what a program has earned on one input.

mod checker;
mod compare;
mod criteria;
mod function;
mod pieces;
#[cfg(test)]
mod tests;

pub(crate) use checker::{CheckFunction, Checker};
pub(crate) use compare::{Comparison, Difference, Hint};
pub(crate) use criteria::{Criteria, Validation};
pub(crate) use function::call;
pub(crate) use pieces::{Position, Spacing};

use crate::cases::Text;
use crate::process::{Command, Job, Limit, Outcome};
use anyhow::Result;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// A program, and all that it is judged by.
pub(crate) struct Judge {
    pub(crate) program: Command,
    pub(crate) criteria: Criteria,
}

/// A run with its verdict, and what a report needs to explain that.
pub(crate) struct Judged {
    pub(crate) verdict: Verdict,
    pub(crate) run: Outcome,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Matches,
    Differs(Difference),
    /// By a checker, with this message.
    Rejected(Vec<u8>),
    /// A checker is not asked about a run that has already failed.
    Unchecked,
}

impl Judge {
    pub(crate) fn judge(&self, job: &mut Job, input: &Path, answer: &Path) -> Result<Judged> {
        let limits = self.criteria.limits(Text::Answer(answer).size()?);
        let run = job.run(&self.program, Some(input), limits)?;
        let failure = failure(&run);
        let finding = match &self.criteria.validation {
            Validation::Checker(_) if failure.is_some() => Finding::Unchecked,
            Validation::Checker(checker) => checker
                .objection(job, [input, &run.stdout, answer], self.criteria.generous())?
                .map_or(Finding::Matches, Finding::Rejected),
            Validation::Compare(comparison) => comparison
                .difference(Text::Answer(answer), Text::Output(&run.stdout))?
                .map_or(Finding::Matches, Finding::Differs),
        };
        let verdict = failure.unwrap_or(match finding {
            Finding::Matches => Verdict::Accepted,
            _ => Verdict::WrongAnswer,
        });
        Ok(Judged {
            verdict,
            run,
            finding,
        })
    }
}

/// Limits come first, since a program stopped at one also looks crashed.
fn failure(run: &Outcome) -> Option<Verdict> {
    match run.exceeded() {
        Some(Limit::Output) => Some(Verdict::OutputLimit),
        Some(Limit::Cpu | Limit::Deadline) => Some(Verdict::TimeLimit),
        Some(Limit::Memory) => Some(Verdict::MemoryLimit),
        None => (!run.status.success()).then_some(Verdict::RuntimeError),
    }
}
