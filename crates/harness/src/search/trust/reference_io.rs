//! Refuses a reference that exits normally, but did not get its input or give its output. A C++ program
//! whose `freopen` failed does that, and so does one that reads an old `input.txt`.

use super::file_evidence::{FileEvidence, Role};
use crate::cases::Text;
use crate::named_files::FileHint;
use crate::process::{Command, Outcome, Worker, probe_stdin};
use crate::verdict::{Validation, is_blank};
use anyhow::{Result, anyhow};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether the command is `echo` or `printf`, with which users give one answer on purpose.
pub(crate) fn is_fixed_answer(reference: &Command) -> bool {
    reference.is_system_tool("echo") || reference.is_system_tool("printf")
}

/// Remembers whether one reference has been seen to read an input.
pub(crate) struct ReadCheck(AtomicBool);

impl ReadCheck {
    pub(crate) fn new(reference: &Command, validation: &Validation) -> Self {
        // `true` says that a checker needs no answer.
        let gives_no_answer =
            reference.is_system_tool("true") && !matches!(validation, Validation::Compare(_));
        Self(AtomicBool::new(
            is_fixed_answer(reference) || gives_no_answer,
        ))
    }

    /// Call this for each `run` that has exited normally.
    pub(crate) fn ensure_read(
        &self,
        worker: &mut Worker,
        reference: &Command,
        input: &Path,
        run: &Outcome,
    ) -> Result<()> {
        if self.0.load(Relaxed) || is_blank(Text::Answer(input))? {
            return Ok(());
        }
        if has_read(worker, reference, input, run)? {
            self.0.store(true, Relaxed);
            return Ok(());
        }
        let evidence = FileEvidence {
            output: Some(Text::Raw(&run.stdout).prefix()?),
            ..FileEvidence::of_unread_input(Role::Reference, reference, run)
        };
        Err(anyhow!("the reference `{}` did not read its input", reference.label).context(evidence))
    }
}

fn has_read(worker: &mut Worker, reference: &Command, input: &Path, run: &Outcome) -> Result<bool> {
    let used = &run.file_use;
    if used.has_read_input() {
        return Ok(true);
    }
    // The judge's own copying into the named file would count as a read, so the probe has no such file.
    let mut on_stdin = reference.clone();
    let input_file = (on_stdin.own_folder.as_mut()).and_then(|own| own.files.input.take());
    if input_file.is_some() && used.read_input_file.is_none() {
        // The file system does not show reads, so only the source can tell.
        return Ok(FileHint::of(reference, run).is_none_or(|hint| hint.opened.input.is_none()));
    }
    let probe = probe_stdin(worker, &on_stdin, Text::Raw(input).open()?, run.limits)?;
    Ok(!probe.file_use.ignored_stdin)
}

/// An empty output is no answer if the run has written a file that the judge was not given.
pub(crate) fn ensure_output(reference: &Command, run: &Outcome) -> Result<()> {
    if run.file_use.is_silent
        && !run.file_use.left.is_empty()
        && let Some(hint) = FileHint::of(reference, run)
        && hint.opened.output.is_some()
    {
        let cause = anyhow!("the reference `{}` gave no output", reference.label);
        return Err(cause.context(FileEvidence::of_reference(hint)));
    }
    Ok(())
}
