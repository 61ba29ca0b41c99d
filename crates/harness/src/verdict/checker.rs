//! Lets a problem's own code decide whether an output is right.

use super::function::call;
use super::protocol::{CHECKER_PROTOCOL, icpc_result, testlib_result};
use crate::cases::Text;
use crate::process::{Command, Limits, Worker};
use anyhow::Result;
use std::path::{self, Path};

/// Takes the input, the output and the answer. The error says why the output is wrong.
pub(crate) type CheckFunction = fn(&str, &str, &str) -> Result<(), String>;

#[derive(Clone)]
pub(crate) enum Checker {
    Function(CheckFunction),
    /// `checker INPUT OUTPUT ANSWER`
    Testlib(Command),
    /// This kind gets the output on its standard input.
    Icpc(Validator),
}

/// `validator INPUT ANSWER FEEDBACK_DIR/ ARGUMENTS`
#[derive(Clone)]
pub(crate) struct Validator {
    pub(crate) command: Command,
    pub(crate) arguments: Vec<String>,
}

impl Checker {
    /// Returns whether the checker accepts the output, and its message. A failure of the checker itself
    /// is an error.
    pub(super) fn check(
        &self,
        worker: &mut Worker,
        files: [&Path; 3],
        limits: Limits,
    ) -> Result<(bool, Vec<u8>)> {
        let [input, output, answer] = files;
        match self {
            &Self::Function(check) => {
                let texts = [Text::Raw(input), Text::Output(output), Text::Raw(answer)];
                let [input, output, answer] = texts.map(Text::load);
                let (input, output, answer) = (input?, output?, answer?);
                let check = move || check(&input, &output, &answer);
                let checked = call("the checking function", limits.time, check)?;
                Ok((
                    checked.is_ok(),
                    checked.err().unwrap_or_default().into_bytes(),
                ))
            }
            Self::Testlib(checker) => {
                let run = worker.run(
                    &with_paths(checker, &[input, output, answer])?,
                    None,
                    limits,
                )?;
                testlib_result(run, "the checker", Some(CHECKER_PROTOCOL))
            }
            Self::Icpc(validator) => {
                let feedback = worker.create_temp_folder()?;
                let command = validator.command([input, answer], feedback.path())?;
                let run = worker.run(&command, Some(output), limits)?;
                icpc_result(run, feedback.path(), "the output validator")
            }
        }
    }

    pub(super) fn command(&self) -> Option<&Command> {
        match self {
            Self::Testlib(command) | Self::Icpc(Validator { command, .. }) => Some(command),
            Self::Function(_) => None,
        }
    }

    pub(super) fn command_mut(&mut self) -> Option<&mut Command> {
        match self {
            Self::Function(_) => None,
            Self::Testlib(command) | Self::Icpc(Validator { command, .. }) => Some(command),
        }
    }
}

impl Validator {
    pub(super) fn command(&self, [input, answer]: [&Path; 2], feedback: &Path) -> Result<Command> {
        // Validators append a file name to the folder, so it must end in a separator.
        Ok(
            with_paths(&self.command, &[input, answer, &feedback.join("")])?
                .with_args(&self.arguments),
        )
    }
}

/// The paths are made absolute, so that none looks like an option or depends on the folder.
pub(super) fn with_paths(command: &Command, paths: &[&Path]) -> Result<Command> {
    let paths: Result<Vec<_>, _> = paths.iter().map(path::absolute).collect();
    Ok(command.clone().with_args(paths?))
}
