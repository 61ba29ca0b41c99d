//! Lets a problem's own code decide whether an output is right.

use super::function::call;
use crate::cases::Text;
use crate::process::{self, Command, Job, Limits, Outcome};
use anyhow::{Result, bail};
use std::fs::File;
use std::path::{self, Path};

/// Takes the input, the output and the answer. The error says why the output is wrong.
pub(crate) type CheckFunction = fn(&str, &str, &str) -> Result<(), String>;

#[derive(Clone)]
pub(crate) enum Checker {
    Function(CheckFunction),
    /// `checker INPUT OUTPUT ANSWER`
    Testlib(Command),
    /// `validator INPUT ANSWER FEEDBACK_DIR/ < OUTPUT`
    Icpc(Command),
}

impl Checker {
    /// The checker's message if it rejects the output. Its own failure is an error.
    pub(super) fn objection(
        &self,
        job: &mut Job,
        files: [&Path; 3],
        limits: Limits,
    ) -> Result<Option<Vec<u8>>> {
        let [input, output, answer] = files;
        match self {
            &Self::Function(check) => {
                let texts = [Text::Raw(input), Text::Output(output), Text::Raw(answer)];
                let [input, output, answer] = texts.map(Text::load);
                let (input, output, answer) = (input?, output?, answer?);
                let check = move || check(&input, &output, &answer);
                let checked = call("the checking function", limits.time, check)?;
                Ok(checked.err().map(String::into_bytes))
            }
            Self::Testlib(checker) => {
                let run = job.run(&with_paths(checker, [input, output, answer])?, None, limits)?;
                testlib_objection(run, "the checker")
            }
            Self::Icpc(validator) => {
                let folder = job.folder()?;
                // Validators append a file name to this, so it must end in a separator.
                let feedback = folder.path().join("");
                let validator = with_paths(validator, [input, answer, &feedback])?;
                let mut run = job.run(&validator, Some(output), limits)?;
                if let Ok(message) = File::open(feedback.join("judgemessage.txt")) {
                    run.stderr.splice(..0, process::read_ends(&message)?);
                }
                match run.code() {
                    Some(42) => Ok(None),
                    Some(43) => Ok(Some(run.stderr)),
                    _ => bail!(run.fault("the output validator, which must exit with 42 or 43,")),
                }
            }
        }
    }
}

fn testlib_objection(run: Outcome, who: &str) -> Result<Option<Vec<u8>>> {
    // A partial score is its own exit code, which may be 0.
    let partial = run.stderr.starts_with(b"partially correct");
    match run.code() {
        Some(0) if !partial => Ok(None),
        Some(1 | 2 | 4 | 7 | 8) => Ok(Some(run.stderr)),
        Some(_) if partial || run.stderr.starts_with(b"points ") => Ok(Some(run.stderr)),
        _ => bail!(run.fault(who)),
    }
}

/// The paths are made absolute, so that none looks like an option.
fn with_paths(program: &Command, paths: [&Path; 3]) -> Result<Command> {
    let mut program = program.clone();
    for path in paths {
        program.arguments.push(path::absolute(path)?.into());
    }
    Ok(program)
}
