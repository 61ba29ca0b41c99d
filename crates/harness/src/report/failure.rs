//! Explains one failure.

use super::excerpt::{around, head, tail};
use super::{ending::cause, label};
use crate::cases::Text;
use crate::process::Run;
use crate::verdict::{Comparison, Difference, Finding, Hint, Judged, Spacing, Verdict};
use anyhow::Result;
use std::path::Path;

/// Why a run failed, above a `footer` that says how to repeat it.
pub(crate) fn failure(
    judged: &Judged,
    input: &Path,
    answer: &Path,
    footer: &str,
) -> Result<String> {
    let texts = [
        Text::Raw(input),
        Text::Answer(answer),
        Text::Output(&judged.run.stdout),
    ];
    let details = details(texts, &judged.finding, &judged.run.stderr)?;
    let text = format!("{}\n{details}{footer}\n", cause(judged.run.ending()));
    Ok(text.lines().map(|line| format!("  {line}\n")).collect())
}

/// `None` if a run succeeded, printed exactly `answer` and was silent on standard error;
/// otherwise a report of what it did.
pub fn mismatch(input: &[u8], answer: &[u8], run: &Run) -> Option<String> {
    if run.stdout == answer && run.status.success() && run.stderr.is_empty() {
        return None;
    }
    let texts @ [_, answer, output] = [input, answer, &run.stdout].map(Text::Memory);
    let found = Comparison::of(Spacing::Bytes).difference(answer, output);
    let finding = found.map(|found| found.map_or(Finding::Matches, Finding::Differs));
    let details = finding.and_then(|finding| details(texts, &finding, &run.stderr));
    let cause = cause(run.ending);
    Some(format!("{cause}\n{}", details.expect("memory can be read")))
}

fn details([input, answer, output]: [Text; 3], finding: &Finding, stderr: &[u8]) -> Result<String> {
    let mut text = format!("input:\n{}", head(input, 20)?);
    text += &match finding {
        Finding::Matches => format!("expected, and got:\n{}", head(answer, 5)?),
        Finding::Differs(at) => difference(at, answer, output)?,
        _ => format!(
            "answer file:\n{}got:\n{}",
            head(answer, 5)?,
            head(output, 5)?
        ),
    };
    if let Finding::Rejected(message) = finding {
        text += &format!("the checker says:\n{}", head(Text::Memory(message), 10)?);
    }
    Ok(text + &standard_error(stderr))
}

fn difference(at: &Difference, answer: Text, output: Text) -> Result<String> {
    let mut text = format!("expected:\n{}", around(answer, at.in_answer)?);
    text += &format!("got, first differing at line {}:\n", at.in_output.line + 1);
    text += &around(output, at.in_output)?;
    let hint = at.hint(answer, output)?.map(|hint| match hint {
        Hint::Whitespace => "only whitespace differs".into(),
        Hint::Case => "only letter case differs; see --ignore-case".into(),
        Hint::Tolerance(t) => format!("the numbers agree to within {t:e}; see --tolerance"),
    });
    Ok(text + &hint.map_or(String::new(), |hint| format!("hint: {hint}\n")))
}

pub(super) fn standard_error(bytes: &[u8]) -> String {
    match bytes {
        [] => String::new(),
        _ => format!("standard error:\n{}", tail(bytes, 10)),
    }
}

pub(crate) fn compile_error(message: &str) -> Result<String> {
    let message = head(Text::Memory(message.trim_end().as_bytes()), 60)?;
    Ok(format!("{}\n{message}", label(Verdict::CompileError)))
}
