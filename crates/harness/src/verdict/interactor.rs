//! Runs the program with an interactor, and decides the verdict.

use super::checker::{Checker, Validator, with_paths};
use super::judged::{Finding, Judged, Verdict, failure};
use super::protocol::{icpc_result, testlib_result};
use crate::cases::{Answer, Text};
use crate::process::{Command, Interaction, Limits, Outcome, Participant, Worker};
use anyhow::Result;
use std::{io::BufRead, path::Path};

/// These prefixes start the lines of a transcript. Their first letters must differ.
const PROGRAM: &str = "program    | ";
const INTERACTOR: &str = "interactor | ";

#[derive(Clone)]
pub(crate) enum Interactor {
    /// `interactor INPUT LOG [ANSWER]`. The checker judges the log as the output.
    Testlib {
        command: Command,
        checker: Option<Checker>,
    },
    Icpc(Validator),
}

impl Interactor {
    /// `limits` holds the program's limits and then the interactor's. A failure of the interactor
    /// itself is an error. In the result, the output file is the interactor's log.
    pub(super) fn run(
        &self,
        worker: &mut Worker,
        program: &Command,
        input: &Path,
        answer: Option<&Answer>,
        limits: [Limits; 2],
        transcript: Option<&Path>,
    ) -> Result<Judged> {
        let (log, feedback) = (
            worker.write_temp_file(&b""[..])?,
            worker.create_temp_folder()?,
        );
        let clean = Answer::write_clean_copy(answer, worker)?;
        let answer_file = (*clean).as_ref();
        let command = match self {
            Self::Testlib { command, .. } => {
                let mut paths = vec![input, &log];
                paths.extend(answer.map(|_| answer_file));
                with_paths(command, &paths)?
            }
            Self::Icpc(validator) => validator.command([input, answer_file], feedback.path())?,
        };
        let program = Participant {
            command: program,
            limits: limits[0],
            prefix: PROGRAM,
            success_code: 0,
        };
        let interactor = Participant {
            command: &command,
            limits: limits[1],
            prefix: INTERACTOR,
            success_code: match self {
                Self::Testlib { .. } => 0,
                Self::Icpc(_) => 42,
            },
        };
        let interaction = Interaction::run(worker, program, interactor, transcript)?;
        let (run, own) = (interaction.program, interaction.interactor);
        let (accepted, message) = match self {
            Self::Testlib { .. } => testlib_result(own, "the interactor", None)?,
            Self::Icpc(_) => icpc_result(own, feedback.path(), "the interactor")?,
        };
        let verdict = match failure(&run) {
            None if accepted => Verdict::Accepted,
            // If the interactor has seen the end of its input, the crash may be its only reason to
            // reject.
            Some(failure) if accepted || !interaction.interactor_ended_before_eof => failure,
            _ => Verdict::WrongAnswer,
        };
        Ok(Judged {
            verdict,
            run: Outcome { stdout: log, ..run },
            finding: Finding::Interacted,
            interactor_message: message,
        })
    }

    /// Whether a rejection may come from an interactor that could not start. Such a script prints
    /// nothing, and exits with a code that testlib uses for WA. The ICPC code 43 cannot occur by
    /// accident.
    pub(super) fn may_be_broken(&self, transcript: &Path) -> Result<bool> {
        if let Self::Icpc(_) = self {
            return Ok(false);
        }
        let mut reader = Text::Raw(transcript).open()?;
        while let Some(&letter) = reader.fill_buf()?.first() {
            if INTERACTOR.as_bytes().starts_with(&[letter]) {
                return Ok(false);
            }
            reader.skip_until(b'\n')?;
        }
        Ok(true)
    }
}
