//! Notices a command that is idle: in all its runs, it reads nothing and prints nothing. A program
//! that opens its files by name looks like that.

use super::compare::is_blank;
use crate::cases::Text;
use crate::process::{Command, Limits, Outcome, Pool, lock, probe_stdin};
use anyhow::Result;
use std::{path::Path, sync::Mutex};

/// The runs of one command.
#[derive(Default)]
pub(crate) struct IdleRuns(Mutex<Activity>);

#[derive(Default)]
enum Activity {
    /// No run has had anything to read.
    #[default]
    Unknown,
    /// This is the start of an input that it did not read.
    Idle(Vec<u8>),
    /// It has read or printed something, or the judge cannot tell.
    Active,
}

impl IdleRuns {
    pub(crate) fn add(&self, command: &Command, input: &Path, run: &Outcome) -> Result<()> {
        let mut activity = lock(&self.0);
        if matches!(*activity, Activity::Active) {
            return Ok(());
        }
        let has_input_file = (command.own_folder.iter()).any(|own| own.files.input.is_some());
        if has_input_file || !is_blank(Text::Answer(&run.stdout))? {
            *activity = Activity::Active;
        } else if !is_blank(Text::Answer(input))? {
            *activity = match run.file_use.ignored_stdin {
                true => Activity::Idle(Text::Raw(input).prefix()?.bytes),
                false => Activity::Active,
            };
        }
        Ok(())
    }

    /// If the command seems idle, this runs it once more to be sure. It returns that run if it is.
    pub(crate) fn confirm(
        &self,
        command: &Command,
        pool: Pool,
        limits: Limits,
    ) -> Result<Option<Outcome>> {
        let mut activity = lock(&self.0);
        let Activity::Idle(input) = &*activity else {
            return Ok(None);
        };
        let run = probe_stdin(&mut pool.worker()?, command, &input[..], limits)?;
        if run.file_use.ignored_stdin {
            return Ok(Some(run));
        }
        *activity = Activity::Active;
        Ok(None)
    }
}
