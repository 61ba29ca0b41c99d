//! Lets a problem's own program talk with the one under test.

use super::checker::{Checker, Validator, icpc_ruling, testlib_ruling, with_paths};
use crate::process::{Command, Dialogue, Job, Limits, Outcome, Speaker};
use anyhow::Result;
use std::path::Path;

#[derive(Clone)]
pub(crate) enum Interactor {
    /// `interactor INPUT LOG [ANSWER]`. The checker judges the log as the output.
    Testlib {
        command: Command,
        checker: Option<Checker>,
    },
    Icpc(Validator),
}

pub(super) struct Talk {
    /// The program's. Its output file is the interactor's log.
    pub(super) run: Outcome,
    pub(super) accepted: bool,
    pub(super) message: Vec<u8>,
    /// The interactor rejected before the program ended, so nothing that followed counts.
    pub(super) is_settled: bool,
}

/// The files of one case, and where to write the exchange down.
pub(super) struct Files<'a> {
    pub(super) input: &'a Path,
    /// An empty file, unless `has_answer`.
    pub(super) answer: &'a Path,
    pub(super) has_answer: bool,
    pub(super) transcript: Option<&'a Path>,
}

impl Interactor {
    /// The interactor's own failure is an error.
    pub(super) fn talk(
        &self,
        job: &mut Job,
        program: &Command,
        files: Files,
        limits: [Limits; 2],
    ) -> Result<Talk> {
        let Files {
            input,
            answer,
            has_answer,
            transcript,
        } = files;
        let (log, feedback) = (job.store(&b""[..])?, job.folder()?);
        let (command, settles): (_, fn(&Outcome) -> bool) = match self {
            Self::Testlib { command, .. } => {
                let paths = [input, &log]
                    .into_iter()
                    .chain(has_answer.then_some(answer));
                (with_paths(command, &Vec::from_iter(paths))?, |run| {
                    run.code() != Some(0)
                })
            }
            Self::Icpc(validator) => (
                validator.command([input, answer], feedback.path())?,
                |run| run.code() != Some(42),
            ),
        };
        let speakers = [
            Speaker {
                command: program,
                limits: limits[0],
                mark: "program    | ",
                settles: |_| false,
            },
            Speaker {
                command: &command,
                limits: limits[1],
                mark: "interactor | ",
                settles,
            },
        ];
        let Dialogue {
            outcomes: [run, own],
            second_ended_first,
        } = Dialogue::run(job, speakers, transcript)?;
        let (accepted, message) = match self {
            Self::Testlib { .. } => testlib_ruling(own, "the interactor")?,
            Self::Icpc(_) => icpc_ruling(own, feedback.path(), "the interactor")?,
        };
        Ok(Talk {
            run: Outcome { stdout: log, ..run },
            accepted,
            message,
            is_settled: second_ended_first && !accepted,
        })
    }
}
