//! Formats the result of a stress search.

use super::table::{DISPUTED, label};
use crate::process::{command_line, shell_word};
use crate::search::{Progress, SearchResult, ShrinkResult};

/// Says how many different inputs were tried, and warns if the generator seems broken.
pub(crate) fn variety(result: &SearchResult) -> String {
    let count = match result.distinct {
        1 => "1 distinct input\n".into(),
        count => format!("{count} distinct inputs\n"),
    };
    if result.distinct == 1 && result.tried > 1 {
        count + "warning: the generator gave the same input every time; does it use its seed?\n"
    } else {
        count
    }
}

/// How shrinking ended.
#[derive(Clone, Copy)]
pub(crate) enum ShrinkEnd<'a> {
    Done(&'a ShrinkResult),
    Interrupted,
    Error,
}

pub(crate) fn headline(progress: &Progress, end: ShrinkEnd, has_verdict: bool) -> String {
    let remark = match end {
        ShrinkEnd::Done(ShrinkResult { repeats: false, .. }) => {
            ", but it does not repeat: the same input passed when run again"
        }
        ShrinkEnd::Done(ShrinkResult { in_time: false, .. }) => " ran out of time",
        ShrinkEnd::Done(_) => "",
        ShrinkEnd::Interrupted => " was interrupted",
        ShrinkEnd::Error => " stopped with an error",
    };
    let verdict = match has_verdict {
        true => label(progress.best.judged.verdict),
        false => DISPUTED.into(),
    };
    format!("{verdict} after shrinking{remark}\n")
}

/// Returns the last lines of a failure's report. A command is shown only if it is known to give the
/// input again.
pub(crate) fn footer(
    progress: &Progress,
    end: ShrinkEnd,
    rerun: &str,
    has_verdict: bool,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let ShrinkEnd::Done(ShrinkResult { by_seeds: true, .. }) = end {
        lines.push("hint: for a smaller input, let the generator take {size}, or draw only from Python's random module".into());
    }
    if progress.is_seeded == Some(false) {
        let remedy = if has_verdict { "; --save keeps it" } else { "" };
        lines.push(format!(
            "the generator ignores its seed, so no command gives this input again{remedy}"
        ));
        return lines;
    }
    if let Some(command) = &progress.best.generated.command
        && progress.repeats_alone
    {
        let line = command_line(&command.as_given());
        lines.push(match command.folder.as_os_str() {
            _ if command.compiled_from.is_some() => format!("generator, once compiled: {line}"),
            folder if folder.is_empty() => format!("generator: {line}"),
            folder => format!("generator: (cd {} && {line})", shell_word(folder)),
        });
    }
    lines.push(format!("rerun: {rerun}"));
    lines
}
