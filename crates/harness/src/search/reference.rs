//! Runs a reference solution or an oracle, which gives answers.

use crate::cases::{Answer, Prefix, Text};
use crate::process::{Command, HelperFailure, Limits, Outcome, Worker};
use crate::{named_files::FileHint, verdict};
use anyhow::{Context, Result, anyhow};
use std::{fmt, path::Path};
use tempfile::TempPath;

const ROLE: &str = "the reference";

pub(crate) enum Reference {
    Command(Command),
    Oracle(fn(&str) -> String),
}

/// Attaches the evidence to the error of a reference that seems to open its files by name.
#[derive(Debug)]
pub(crate) struct NoAnswer {
    pub(crate) hint: FileHint,
    pub(crate) output: Option<Prefix>,
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("there is no answer")
    }
}

impl Reference {
    pub(crate) fn command(&self) -> Option<&Command> {
        match self {
            Self::Command(command) => Some(command),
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
            Self::Command(program) => output_of(program, worker, input, limits),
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

fn output_of(
    program: &Command,
    worker: &mut Worker,
    input: &Path,
    limits: Limits,
) -> Result<TempPath> {
    let run = worker.run(program, Some(input), limits).context(ROLE)?;
    if run.code() == Some(0) {
        ensure_is_answer(program, &run)?;
        return Ok(run.stdout);
    }
    let hint = FileHint::of(program, &run);
    let failure = anyhow!(HelperFailure {
        command: Some(program.clone()),
        ..run.into_failure(ROLE)
    });
    Err(match hint {
        Some(hint) => failure.context(NoAnswer { hint, output: None }),
        None => failure,
    })
}

/// A C++ program whose `freopen` failed exits normally, and its output would be taken for the answer.
fn ensure_is_answer(program: &Command, run: &Outcome) -> Result<()> {
    let has_input_file = (program.own_folder.iter()).any(|own| own.files.input.is_some());
    let may_lack_input = run.file_use.ignored_stdin && !has_input_file;
    let may_lack_output = run.file_use.is_silent;
    let hint = (may_lack_input || may_lack_output).then(|| FileHint::of(program, run));
    match hint.flatten() {
        Some(hint) if may_lack_input && hint.opened.input.is_some() => {
            let output = Some(Text::Raw(&run.stdout).prefix()?);
            Err(anyhow!("{ROLE} did not read its input").context(NoAnswer { hint, output }))
        }
        Some(hint) if may_lack_output && hint.opened.output.is_some() => {
            Err(anyhow!("{ROLE} gave no output").context(NoAnswer { hint, output: None }))
        }
        _ => Ok(()),
    }
}
