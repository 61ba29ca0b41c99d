//! Shows one run: its texts, and why it failed.

use super::page::{END, Page};
use super::{ending::cause, excerpt::Excerpt, table::label};
use crate::cases::{Answer, Text};
use crate::process::Run;
use crate::verdict::{Comparison, Difference, Finding, Hint, Judged, Spacing, Verdict};
use anyhow::Result;
use std::path::Path;

/// The `footer` says how to repeat the run.
pub(crate) fn details(
    page: &mut Page,
    judged: &Judged,
    input: &Path,
    answer: Option<&Answer>,
    footer: &[String],
) -> Result<()> {
    let Judged {
        verdict,
        run,
        finding,
    } = judged;
    let (answer, output) = (answer.map(Answer::text), Text::Output(&run.stdout));
    let stopped = matches!(
        verdict,
        Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit
    );
    page.margin = "  ";
    page.line(&cause(run.ending()))?;
    page.head("input:", Text::Raw(input), 20)?;
    match (finding, answer) {
        (Finding::Differs(at), Some(answer)) if !stopped => difference(page, at, answer, output)?,
        _ => {
            answer.map_or(Ok(()), |answer| page.head("answer:", answer, 5))?;
            if stopped && !page.verbose {
                // That is where the debugging prints are.
                page.excerpt("output, to its end:", Excerpt::ends(&output.end()?, 0, END))?;
            } else {
                page.head("output:", output, 5)?;
            }
        }
    }
    if let Finding::Rejected(message) = finding {
        page.head("the checker says:", Text::Memory(message), 20)?;
    }
    match &run.whole_stderr {
        Some(whole) => page.head("standard error:", Text::Raw(whole), END)?,
        None => page.standard_error(&run.stderr)?,
    }
    footer.iter().try_for_each(|line| page.line(line))
}

/// `None` if a run succeeded, printed exactly `answer` and was silent on standard error;
/// otherwise a report of what it did.
pub fn mismatch(input: &[u8], answer: &[u8], run: &Run) -> Option<String> {
    if run.stdout == answer && run.status.success() && run.stderr.is_empty() {
        return None;
    }
    let [input, answer, output] = [input, answer, &run.stdout].map(Text::Memory);
    Some(Page::written(|page| {
        page.line(&cause(run.ending))?;
        page.head("input:", input, 20)?;
        match Comparison::of(Spacing::Bytes).difference(answer, output)? {
            Some(at) => difference(page, &at, answer, output)?,
            None => page.head("expected, and got:", answer, 5)?,
        }
        page.standard_error(&run.stderr)
    }))
}

fn difference(page: &mut Page, at: &Difference, answer: Text, output: Text) -> Result<()> {
    if page.verbose {
        page.head("answer:", answer, 0)?;
        page.head("output:", output, 0)?;
    }
    page.excerpt("expected:", Excerpt::around(answer, at.in_answer)?)?;
    let heading = format!("got, first differing at line {}:", at.in_output.line + 1);
    page.excerpt(&heading, Excerpt::around(output, at.in_output)?)?;
    match at.hint(answer, output)? {
        Some(Hint::Whitespace) => page.line("hint: only whitespace differs"),
        Some(Hint::Case) => page.line("hint: only letter case differs; see --ignore-case"),
        Some(Hint::Tolerance(t)) => page.line(&format!(
            "hint: the numbers agree to within {t:e}; see --tolerance"
        )),
        None => Ok(()),
    }
}

pub(crate) fn compile_error(page: &mut Page, message: &str) -> Result<()> {
    page.head(
        &label(Verdict::CompileError),
        Text::Memory(message.trim_end().as_bytes()),
        60,
    )
}
