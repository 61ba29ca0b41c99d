//! Runs a reference solution or an oracle, which gives answers.

use super::trust::file_evidence::{FileEvidence, FileSign, Role};
use crate::cases::{Answer, Prefix, Text};
use crate::named_files::FileHint;
use crate::process::{Command, FileUse, HelperFailure, Limits, Outcome, Pool, Worker, lock};
use crate::verdict::{self, Criteria, IdleRuns, Validation};
use anyhow::{Context, Result, anyhow};
use std::{collections::HashSet, path::Path, sync::Mutex};
use tempfile::TempPath;

const ROLE: &str = "the reference";

pub(crate) enum Reference {
    Command(Box<ReferenceCommand>),
    Oracle(fn(&str) -> String),
}

pub(crate) struct ReferenceCommand {
    command: Command,
    /// Runs that used their files in these ways gave an answer. A search of the source for each run
    /// would take longer than the run.
    trusted: Mutex<HashSet<FileUse>>,
    idle_runs: IdleRuns,
}

impl Reference {
    pub(crate) fn of_command(command: Command) -> Self {
        Self::Command(Box::new(ReferenceCommand {
            command,
            trusted: Mutex::default(),
            idle_runs: IdleRuns::default(),
        }))
    }

    pub(crate) fn command(&self) -> Option<&Command> {
        match self {
            Self::Command(reference) => Some(&reference.command),
            Self::Oracle(_) => None,
        }
    }

    pub(crate) fn answer(
        &self,
        worker: &mut Worker,
        input: &Path,
        limits: Limits,
    ) -> Result<Answer> {
        let printed = match self {
            Self::Command(reference) => reference.output(worker, input, limits),
            &Self::Oracle(oracle) => {
                let input = Text::Raw(input).load()?;
                worker.write_temp_file(
                    verdict::call("the oracle", limits.time, move || oracle(&input))?.as_bytes(),
                )
            }
        };
        printed.map(Answer::Printed)
    }

    /// Call this before a pass or a failure is reported, and not after each run, because small inputs
    /// may have no output. A checker may need no answer.
    pub(crate) fn ensure_not_idle(&self, criteria: &Criteria, pool: Pool) -> Result<()> {
        if let (Self::Command(reference), Validation::Compare(_)) = (self, &criteria.validation)
            && let (command, limits) = (&reference.command, criteria.helper_limits())
            && let Some(run) = reference.idle_runs.confirm(command, pool, limits)?
        {
            let cause = anyhow!("{ROLE} read none of its input, and printed nothing");
            return Err(cause.context(FileEvidence::of_idle(Role::Reference, command, &run)));
        }
        Ok(())
    }
}

impl ReferenceCommand {
    fn output(&self, worker: &mut Worker, input: &Path, limits: Limits) -> Result<TempPath> {
        let command = &self.command;
        let run = worker.run(command, Some(input), limits).context(ROLE)?;
        if run.code() == Some(0) {
            self.ensure_is_answer(&run)?;
            self.idle_runs.add(command, input, &run)?;
            return Ok(run.stdout);
        }
        let hint = FileHint::of(command, &run);
        let failure = anyhow!(HelperFailure {
            command: Some(command.clone()),
            ..run.into_failure(ROLE)
        });
        Err(match hint {
            Some(hint) => failure.context(no_answer(hint, None)),
            None => failure,
        })
    }

    /// A C++ program whose `freopen` failed exits normally, and its output would be taken for the
    /// answer.
    fn ensure_is_answer(&self, run: &Outcome) -> Result<()> {
        if lock(&self.trusted).contains(&run.file_use) {
            return Ok(());
        }
        match FileHint::of(&self.command, run) {
            Some(hint) if hint.opened.input.is_some() => {
                let output = Some(Text::Raw(&run.stdout).prefix()?);
                Err(anyhow!("{ROLE} did not read its input").context(no_answer(hint, output)))
            }
            Some(hint) if hint.opened.output.is_some() && run.file_use.is_silent => {
                Err(anyhow!("{ROLE} gave no output").context(no_answer(hint, None)))
            }
            _ => {
                lock(&self.trusted).insert(run.file_use.clone());
                Ok(())
            }
        }
    }
}

fn no_answer(hint: FileHint, output: Option<Prefix>) -> FileEvidence {
    FileEvidence {
        role: Role::Reference,
        sign: FileSign::Names(hint),
        output,
    }
}
