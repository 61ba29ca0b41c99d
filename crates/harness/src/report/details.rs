//! Shows one run: its texts, and why it failed.

use super::page::{END, Page};
use super::{excerpt::Excerpt, exit_reason::cause, table::label};
use crate::cases::{Answer, Text};
use crate::process::{Limit, Run};
use crate::verdict::{Comparison, Difference, Finding, Hint, Judged, Spacing, Transcript, Verdict};
use anyhow::Result;
use std::path::Path;

/// All that is shown of one run.
pub(crate) struct Details<'a> {
    pub(crate) judged: &'a Judged,
    pub(crate) input: &'a Path,
    pub(crate) answer: Option<&'a Answer>,
    pub(crate) transcript: Option<&'a Transcript>,
    /// Says how to repeat the run.
    pub(crate) footer: &'a [String],
}

impl Details<'_> {
    pub(crate) fn write(&self, page: &mut Page) -> Result<()> {
        let Judged {
            verdict,
            run,
            finding,
        } = self.judged;
        page.margin = "  ";
        page.line(&match (finding, verdict) {
            (Finding::Interacted(_), Verdict::WrongAnswer) => "rejected by the interactor".into(),
            _ => cause(run.exit_reason()),
        })?;
        page.head("input:", Text::Raw(self.input), 20)?;
        match finding {
            Finding::Interacted(_) => self.transcript(page)?,
            _ => self.output(page).and_then(|()| self.transcript(page))?,
        }
        match finding {
            Finding::Rejected(message) => {
                page.head("the checker says:", Text::Memory(message), 20)?
            }
            Finding::Interacted(message) if !message.is_empty() => {
                page.head("the interactor says:", Text::Memory(message), 20)?
            }
            _ => {}
        }
        match &run.whole_stderr {
            Some(whole) => page.head("standard error:", Text::Raw(whole), END)?,
            None => page.standard_error(&run.stderr)?,
        }
        self.interaction_hint()
            .map_or(Ok(()), |hint| page.line(hint))?;
        self.footer.iter().try_for_each(|line| page.line(line))
    }

    fn interaction_hint(&self) -> Option<&'static str> {
        let Judged { verdict, run, .. } = self.judged;
        let Finding::Interacted(_) = self.judged.finding else {
            return None;
        };
        match verdict {
            Verdict::TimeLimit if run.exceeded() == Some(Limit::Deadline) => Some(
                "hint: both sides were waiting; does the program flush its output after each line?",
            ),
            Verdict::WrongAnswer if self.transcript?.is_suspect => Some(
                "hint: the interactor said nothing to the program, so it may be broken, unless the program's first words are wrong",
            ),
            _ => None,
        }
    }

    fn output(&self, page: &mut Page) -> Result<()> {
        let Judged {
            verdict,
            run,
            finding,
        } = self.judged;
        let (answer, output) = (self.answer.map(Answer::text), Text::Output(&run.stdout));
        let stopped = matches!(
            verdict,
            Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit
        );
        match (finding, answer) {
            (Finding::Differs(at), Some(answer)) if !stopped => {
                return difference(page, at, answer, output);
            }
            (_, Some(answer)) => page.head("answer:", answer, 5)?,
            (_, None) => {}
        }
        match stopped {
            // That is where the debugging prints are.
            true => page.tail("output, to its end:", output),
            false => page.head("output:", output, 5),
        }
    }

    fn transcript(&self, page: &mut Page) -> Result<()> {
        let Some(Transcript { text, verdict, .. }) = self.transcript else {
            return Ok(());
        };
        let same = *verdict == Some(self.judged.verdict);
        let remark = if same {
            ""
        } else {
            ", which ended differently"
        };
        page.tail(
            &format!("the exchange, in a second run{remark}:"),
            Text::Raw(text),
        )
    }
}

/// `None` if a run succeeded, printed exactly `answer` and was silent on standard error;
/// otherwise a report of what it did.
pub fn mismatch(input: &[u8], answer: &[u8], run: &Run) -> Option<String> {
    if run.stdout == answer && run.status.success() && run.stderr.is_empty() {
        return None;
    }
    let [input, answer, output] = [input, answer, &run.stdout].map(Text::Memory);
    Some(Page::written(|page| {
        page.line(&cause(run.exit_reason))?;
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
