//! Runs a program on one input and gives the verdict.

use super::checker::Checker;
use super::compare::{Comparison, Difference, is_blank};
use super::criteria::{Criteria, Validation};
use crate::cases::{Answer, Text};
use crate::process::{Command, Job, Limit, Outcome};
use anyhow::Result;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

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
    saw_an_answer: AtomicBool,
    /// `None` until the checker has rejected something.
    checker_rejects_answer: Mutex<Option<bool>>,
}

/// A reason not to trust the verdicts so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// A relative tolerance of 1 accepts 0 for any number.
    WideTolerance(f64),
    EmptyAnswers,
    CheckerRejectsAnswer,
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
    /// There is no answer, or the run failed before a checker was asked.
    Unchecked,
}

impl Judge {
    pub(crate) fn new(program: Command, criteria: Criteria) -> Self {
        Self {
            program,
            criteria,
            saw_an_answer: AtomicBool::new(false),
            checker_rejects_answer: Mutex::new(None),
        }
    }

    pub(crate) fn judge(
        &self,
        job: &mut Job,
        input: &Path,
        answer: Option<&Answer>,
    ) -> Result<Judged> {
        let size = answer.map_or(Ok(0), |answer| answer.text().size())?;
        let run = job.run(&self.program, Some(input), self.criteria.limits(size))?;
        let failure = failure(&run);
        let finding = match (&self.criteria.validation, answer) {
            (Validation::Compare(comparison), Some(answer)) => {
                self.compare(*comparison, answer, &run.stdout)?
            }
            (Validation::Checker(checker), _) if failure.is_none() => {
                self.check(job, checker, [input, &run.stdout], answer)?
            }
            _ => Finding::Unchecked,
        };
        let verdict = failure.unwrap_or(match finding {
            Finding::Matches | Finding::Unchecked => Verdict::Accepted,
            Finding::Differs(_) | Finding::Rejected(_) => Verdict::WrongAnswer,
        });
        Ok(Judged {
            verdict,
            run,
            finding,
        })
    }

    fn compare(&self, comparison: Comparison, answer: &Answer, output: &Path) -> Result<Finding> {
        if !self.saw_an_answer.load(Relaxed) && !is_blank(answer.text())? {
            self.saw_an_answer.store(true, Relaxed);
        }
        let output = Text::Output(output);
        // A reference's CRLF or BOM is no fault in a program that prints it too.
        if let Answer::Printed(printed) = answer
            && comparison
                .difference(Text::Output(printed), output)?
                .is_none()
        {
            return Ok(Finding::Matches);
        }
        let difference = comparison.difference(answer.text(), output)?;
        Ok(difference.map_or(Finding::Matches, Finding::Differs))
    }

    fn check(
        &self,
        job: &mut Job,
        checker: &Checker,
        [input, output]: [&Path; 2],
        answer: Option<&Answer>,
    ) -> Result<Finding> {
        let limits = self.criteria.generous();
        let clean = Answer::clean(answer, job)?;
        let answer_file = match answer {
            Some(Answer::Printed(printed)) if Text::Raw(printed).equals(Text::Raw(output))? => {
                printed
            }
            _ => (*clean).as_ref(),
        };
        let Some(message) = checker.objection(job, [input, output, answer_file], limits)? else {
            return Ok(Finding::Matches);
        };
        let mut tried = self
            .checker_rejects_answer
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if tried.is_none() && answer.is_some() {
            let trial = checker.objection(job, [input, answer_file, answer_file], limits);
            // A trial that was cut short says nothing of the checker.
            *tried = (!job.is_cancelled()).then_some(!matches!(trial, Ok(None)));
        }
        Ok(Finding::Rejected(message))
    }

    pub(crate) fn doubts(&self) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        if let Validation::Compare(comparison) = self.criteria.validation {
            let wide = comparison.relative.filter(|&share| share >= 1.0);
            doubts.extend(wide.map(Doubt::WideTolerance));
            doubts.extend((!self.saw_an_answer.load(Relaxed)).then_some(Doubt::EmptyAnswers));
        }
        let tried = self
            .checker_rejects_answer
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        doubts.extend((*tried == Some(true)).then_some(Doubt::CheckerRejectsAnswer));
        doubts
    }
}

/// Limits come first, since a program stopped at one also looks crashed.
pub(super) fn failure(run: &Outcome) -> Option<Verdict> {
    match run.exceeded() {
        Some(Limit::Output) => Some(Verdict::OutputLimit),
        Some(Limit::Cpu | Limit::Deadline) => Some(Verdict::TimeLimit),
        Some(Limit::Memory) => Some(Verdict::MemoryLimit),
        None => (!run.status.success()).then_some(Verdict::RuntimeError),
    }
}
