//! Runs a reference solution or an oracle, which gives answers.

use super::trust::file_evidence::{FileEvidence, prefer_program_names};
use super::trust::reference_io::{ReadCheck, ensure_output};
use crate::cases::{Answer, Text};
use crate::named_files::FileHint;
use crate::process::{Command, HelperFailure, Limits, Worker};
use crate::verdict::{self, Judge, Validation};
use anyhow::{Context, Result, anyhow};
use std::{path::Path, time::Duration};
use tempfile::TempPath;

const ROLE: &str = "the reference";

/// The time for a run that only checks a helper.
pub(super) const QUICK: Duration = Duration::from_secs(1);

pub(crate) enum Reference {
    Command(Command, ReadCheck),
    Oracle(fn(&str) -> String),
}

impl Reference {
    pub(crate) fn of_command(command: Command, validation: &Validation) -> Self {
        let check = ReadCheck::new(&command, validation);
        Self::Command(command, check)
    }

    pub(crate) fn command(&self) -> Option<&Command> {
        match self {
            Self::Command(command, _) => Some(command),
            Self::Oracle(_) => None,
        }
    }

    pub(crate) fn answer(
        &self,
        worker: &mut Worker,
        input: &Path,
        judge: &Judge,
    ) -> Result<Answer> {
        let answer = self.answer_within(worker, input, judge.criteria.helper_limits());
        with_program_names(answer, worker, input, judge)
    }

    /// Returns `None` if the command fails or needs over [`QUICK`], as a brute force may on a large input.
    pub(super) fn quick_answer(
        &self,
        worker: &mut Worker,
        input: &Path,
        judge: &Judge,
    ) -> Result<Option<Answer>> {
        match self.answer_within(worker, input, quick_limits(judge)) {
            Err(error) if error.is::<HelperFailure>() => Ok(None),
            answer => with_program_names(answer, worker, input, judge).map(Some),
        }
    }

    pub(super) fn answer_within(
        &self,
        worker: &mut Worker,
        input: &Path,
        limits: Limits,
    ) -> Result<Answer> {
        let printed = match self {
            Self::Command(command, check) => output_of(command, check, worker, input, limits),
            &Self::Oracle(oracle) => {
                let input = Text::Raw(input).load()?;
                worker.write_temp_file(
                    verdict::call("the oracle", limits.time, move || oracle(&input))?.as_bytes(),
                )
            }
        };
        printed.map(Answer::Printed)
    }
}

/// This may run the program, so it is not for an error that will be dropped.
fn with_program_names(
    mut answer: Result<Answer>,
    worker: &mut Worker,
    input: &Path,
    judge: &Judge,
) -> Result<Answer> {
    if let Err(error) = &mut answer {
        prefer_program_names(error, worker, &judge.program, input, quick_limits(judge))?;
    }
    answer
}

fn quick_limits(judge: &Judge) -> Limits {
    Limits {
        time: QUICK,
        ..judge.criteria.helper_limits()
    }
}

fn output_of(
    command: &Command,
    check: &ReadCheck,
    worker: &mut Worker,
    input: &Path,
    limits: Limits,
) -> Result<TempPath> {
    let run = worker.run(command, Some(input), limits).context(ROLE)?;
    if run.code() == Some(0) {
        check.ensure_read(worker, command, input, &run)?;
        ensure_output(command, &run)?;
        return Ok(run.stdout);
    }
    let hint = FileHint::of(command, &run);
    let failure = anyhow!(HelperFailure {
        command: Some(command.clone()),
        ..run.into_failure(ROLE)
    });
    Err(match hint {
        Some(hint) => failure.context(FileEvidence::of_reference(hint)),
        None => failure,
    })
}
