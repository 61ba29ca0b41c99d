//! Runs a program on one input and gives the verdict.

use super::checker::Checker;
use super::compare::{Comparison, is_blank};
use super::criteria::{Criteria, Validation};
use super::decoys::DecoyTrial;
use super::empty_answer::{WithEmptyAnswer, may_lack_answer};
use super::idle::IdleRuns;
use super::interactor::Interactor;
use super::judged::{Finding, Judged, Transcript, Verdict, failure};
use super::untrusted::{is_helper_fault, unless_helper_fault};
use crate::cases::{Answer, Text};
use crate::process::{Command, MB, Outcome, Worker, lock};
use anyhow::Result;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A compiled program and the criteria for judging it.
pub(crate) struct Judge {
    pub(crate) program: Command,
    pub(crate) criteria: Criteria,
    /// The runs of the program whose output was compared.
    pub(crate) idle_runs: IdleRuns,
    pub(crate) decoys: DecoyTrial,
    /// This is `None` until an output has been compared.
    answers_are_blank: Mutex<Option<bool>>,
    /// This is `None` until the checker has rejected an output.
    checker_rejects_answer: Mutex<Option<bool>>,
    /// Whether an interactor has accepted and written a log that no checker read.
    has_unread_log: AtomicBool,
}

impl Judge {
    pub(crate) fn new(program: Command, criteria: Criteria) -> Self {
        Self {
            program,
            decoys: DecoyTrial::new(&criteria.validation),
            criteria,
            idle_runs: IdleRuns::default(),
            answers_are_blank: Mutex::new(None),
            checker_rejects_answer: Mutex::new(None),
            has_unread_log: AtomicBool::new(false),
        }
    }

    /// Returns the program, and its checker or interactor.
    pub(crate) fn commands(&self) -> impl Iterator<Item = &Command> {
        (self.criteria.validation.commands().into_iter()).chain([&self.program])
    }

    pub(crate) fn judge(
        &self,
        worker: &mut Worker,
        input: &Path,
        answer: Option<&Answer>,
    ) -> Result<Judged> {
        if let Validation::Interactor(interactor) = &self.criteria.validation {
            return self.interact(worker, interactor, input, answer, None);
        }
        let answer_size = answer.map_or(Ok(0), |answer| answer.text().size())?;
        let run = worker.run(
            &self.program,
            Some(input),
            self.criteria.limits(answer_size),
        )?;
        if let (Validation::Compare(_), Some(_)) = (&self.criteria.validation, answer) {
            self.idle_runs.add(&self.program, input, &run)?;
        }
        let finding = self.examine(worker, input, &run, answer)?;
        Ok(Judged::new(run, finding))
    }

    /// Compares or checks the output of a run that was not interactive.
    fn examine(
        &self,
        worker: &mut Worker,
        input: &Path,
        run: &Outcome,
        answer: Option<&Answer>,
    ) -> Result<Finding> {
        match (&self.criteria.validation, answer) {
            (Validation::Compare(comparison), Some(answer)) => {
                self.compare(*comparison, answer, &run.stdout)
            }
            (Validation::Checker(checker), _) if failure(run).is_none() => {
                match self.check(worker, checker, [input, &run.stdout], answer) {
                    Err(error) if is_helper_fault(&error) && may_lack_answer(answer) => {
                        Err(error.context(WithEmptyAnswer))
                    }
                    finding => finding,
                }
            }
            _ => Ok(Finding::Unchecked),
        }
    }

    /// Whether the output of an accepted `run` passes with this answer too. An interaction cannot be
    /// checked afterwards, so the program runs again.
    pub(crate) fn passes_with(
        &self,
        worker: &mut Worker,
        input: &Path,
        run: &Outcome,
        answer: Option<&Answer>,
    ) -> Result<bool> {
        if self.criteria.is_interactive() {
            return Ok(self.judge(worker, input, answer)?.verdict != Verdict::WrongAnswer);
        }
        let finding = self.examine(worker, input, run, answer)?;
        Ok(!finding.is_wrong())
    }

    /// Runs the program on an input that has no answer. Its output is not checked.
    pub(crate) fn run_unanswered(&self, worker: &mut Worker, input: &Path) -> Result<Judged> {
        // The right output could have any size, so assume a large answer.
        let limits = self.criteria.limits(128 * MB);
        let run = worker.run(&self.program, Some(input), limits)?;
        Ok(Judged {
            verdict: failure(&run).unwrap_or(Verdict::Unanswered),
            ..Judged::new(run, Finding::Unchecked)
        })
    }

    /// Runs an interactive case a second time to record its transcript. The run that gives the
    /// verdict is not recorded, because that would slow it down.
    pub(crate) fn transcript(
        &self,
        worker: &mut Worker,
        input: &Path,
        answer: Option<&Answer>,
    ) -> Result<Option<Transcript>> {
        let Validation::Interactor(interactor) = &self.criteria.validation else {
            return Ok(None);
        };
        let text = worker.write_temp_file(&b""[..])?;
        let again = self.interact(worker, interactor, input, answer, Some(&text));
        Ok(Some(Transcript {
            verdict: again.ok().map(|judged| judged.verdict),
            is_suspect: interactor.may_be_broken(&text)?,
            text,
        }))
    }

    fn interact(
        &self,
        worker: &mut Worker,
        interactor: &Interactor,
        input: &Path,
        answer: Option<&Answer>,
        transcript: Option<&Path>,
    ) -> Result<Judged> {
        let limits = [self.criteria.limits(0), self.criteria.validator_limits()];
        let judged = interactor.run(worker, &self.program, input, answer, limits, transcript)?;
        match interactor {
            Interactor::Testlib {
                checker: Some(checker),
                ..
            } if judged.verdict == Verdict::Accepted => {
                let finding = self.check(worker, checker, [input, &judged.run.stdout], answer)?;
                Ok(Judged {
                    interactor_message: judged.interactor_message,
                    ..Judged::new(judged.run, finding)
                })
            }
            Interactor::Testlib { checker: None, .. } if judged.verdict == Verdict::Accepted => {
                let has_log = !is_blank(Text::Raw(&judged.run.stdout))?;
                self.has_unread_log.fetch_or(has_log, Relaxed);
                Ok(judged)
            }
            _ => Ok(judged),
        }
    }

    fn compare(&self, comparison: Comparison, answer: &Answer, output: &Path) -> Result<Finding> {
        let mut blank = lock(&self.answers_are_blank);
        *blank = Some(blank.unwrap_or(true) && is_blank(answer.text())?);
        drop(blank);
        let output = Text::Output(output);
        // If the reference prints CRLF or a BOM, the program may print the same.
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
        worker: &mut Worker,
        checker: &Checker,
        [input, output]: [&Path; 2],
        answer: Option<&Answer>,
    ) -> Result<Finding> {
        let limits = self.criteria.validator_limits();
        let clean = Answer::write_clean_copy(answer, worker)?;
        let answer_file = match answer {
            Some(Answer::Printed(printed)) if Text::Raw(printed).equals(Text::Raw(output))? => {
                printed
            }
            _ => (*clean).as_ref(),
        };
        let (files, time_before) = ([input, output, answer_file], worker.time_used);
        let (is_accepted, message) = checker.check(worker, files, limits)?;
        if is_accepted {
            let time_used = worker.time_used - time_before;
            self.decoys.add(worker, files, limits, time_used)?;
            return Ok(Finding::Accepted(message));
        }
        let mut tried = lock(&self.checker_rejects_answer);
        // An empty answer only stands in for a missing one, so it is no valid output.
        if tried.is_none() && !is_blank(Text::Answer(answer_file))? {
            let trial = checker.check(worker, [input, answer_file, answer_file], limits);
            *tried = Some(!matches!(unless_helper_fault(trial)?, Some((true, _))));
        }
        Ok(Finding::Rejected(message))
    }

    /// Returns the reasons not to trust the verdicts given so far.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        // A relative tolerance of 1 accepts 0 for any number.
        if let Validation::Compare(comparison) = self.criteria.validation
            && let Some(tolerance @ 1.0..) = comparison.relative
        {
            warnings.push(format!("a relative tolerance of {tolerance} accepts nearly any number; did you mean one like 1e-6?"));
        }
        if *lock(&self.checker_rejects_answer) == Some(true) {
            warnings.push("the checker rejects the answer itself, so it may be broken, unless the answer file is not a valid output".into());
        }
        if self.has_unread_log.load(Relaxed) {
            warnings.push("the interactor wrote to its LOG file, but no checker read it; if the verdict is left to a checker, give --checker".into());
        }
        warnings
    }
}

/// Returns a warning if all these judges have compared outputs, and only with empty answers.
pub(crate) fn empty_answers_warning<'a>(
    judges: impl IntoIterator<Item = &'a Judge>,
) -> Option<&'static str> {
    let are_all_empty = judges
        .into_iter()
        .all(|judge| *lock(&judge.answers_are_blank) == Some(true));
    are_all_empty.then_some("every answer is empty, so the comparison proves nothing; is the problem interactive, or does the reference write to a file?")
}
