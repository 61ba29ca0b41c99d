//! Runs a reference solution or an oracle, which gives answers.

use crate::cases::{Answer, Text};
use crate::process::{Command, HelperFailure, Limits, Worker};
use crate::verdict;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use tempfile::TempPath;

pub(crate) enum Reference {
    Command(Command),
    Oracle(fn(&str) -> String),
}

impl Reference {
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
    let role = "the reference";
    let run = worker.run(program, Some(input), limits).context(role)?;
    let command = Some(program.clone());
    ensure!(
        run.code() == Some(0),
        HelperFailure {
            command,
            ..run.into_failure(role)
        }
    );
    // An empty output would be taken for the answer.
    let used = &run.file_use;
    if let Some(name) = used
        .left
        .first()
        .filter(|_| used.is_silent && !used.wrote_output_file)
    {
        bail!(
            "{role} gave no output, but left the file {name}; if that is its output, give --output-file"
        );
    }
    Ok(run.stdout)
}
