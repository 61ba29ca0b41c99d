//! Refuses a pass on empty answers, if the program did not even read its input.

use super::file_evidence::{FileEvidence, Role};
use crate::process::Pool;
use crate::verdict::{Judge, empty_answers_warning};
use anyhow::{Result, anyhow};

/// Call this before a pass is reported, with the judges of all the cases.
pub(crate) fn ensure_program_not_idle(judges: &[&Judge], pool: Pool) -> Result<()> {
    if empty_answers_warning(judges.iter().copied()).is_none() {
        return Ok(());
    }
    for judge in judges {
        let (program, limits) = (&judge.program, judge.criteria.helper_limits());
        if let Some(run) = judge.idle_runs.confirm(program, pool, limits)? {
            let cause = anyhow!("every answer is empty, and the program read none of its input");
            return Err(cause.context(FileEvidence::of_unread_input(Role::Program, program, &run)));
        }
    }
    Ok(())
}
