//! Formats the detailed report of one run: its input, its output, and why it failed.

use super::visible::visible;
use super::writer::{END, ReportWriter};
use super::{excerpt::Excerpt, exit_reason::cause, file_hint, hints, table::label};
use crate::build::{CompileError, JVM_MEGABYTES};
use crate::cases::{Answer, Text};
use crate::named_files::FileHint;
use crate::process::{Command, Limit, MB, Run};
use crate::verdict::{
    Comparison, Difference, Finding, Judged, Spacing, Transcript, Verdict, may_lack_answer,
};
use anyhow::Result;
use std::path::Path;

const INPUT_LINES: usize = 20;

/// The data for the report of one run.
pub(crate) struct Details<'a> {
    pub(crate) program: &'a Command,
    pub(crate) judged: &'a Judged,
    pub(crate) input: &'a Path,
    pub(crate) answer: Option<&'a Answer>,
    pub(crate) transcript: Option<&'a Transcript>,
    /// These lines say how to repeat the run.
    pub(crate) footer: &'a [String],
}

impl Details<'_> {
    pub(crate) fn write(&self, writer: &mut ReportWriter) -> Result<()> {
        let Judged {
            verdict,
            run,
            finding,
            interactor_message,
        } = self.judged;
        writer.margin = "  ";
        writer.line(&match (finding, verdict) {
            (Finding::Interacted, Verdict::WrongAnswer) => "rejected by the interactor".into(),
            _ => cause(run.exit_reason()),
        })?;
        writer.head("input:", Text::Raw(self.input), INPUT_LINES)?;
        match finding {
            Finding::Interacted => self.transcript(writer)?,
            _ => self.output(writer).and_then(|()| self.transcript(writer))?,
        }
        if !interactor_message.is_empty() {
            writer.head("the interactor says:", Text::Memory(interactor_message), 20)?;
        }
        match finding {
            Finding::Accepted(message) if message.is_empty() => {}
            Finding::Accepted(message) | Finding::Rejected(message) => {
                writer.head("the checker says:", Text::Memory(message), 20)?
            }
            _ => {}
        }
        match &run.whole_stderr {
            Some(whole) => writer.head("standard error:", Text::Raw(whole), END)?,
            None => writer.standard_error(&run.stderr)?,
        }
        if verdict.is_failure() {
            self.named_files(writer)?;
            self.hint().map_or(Ok(()), |hint| writer.line(hint))?;
            hints::for_input(self.input)?.map_or(Ok(()), |hint| writer.line(&hint))?;
        }
        self.footer.iter().try_for_each(|line| writer.line(line))
    }

    fn named_files(&self, writer: &mut ReportWriter) -> Result<()> {
        let run = &self.judged.run;
        if let Some(name) = &run.file_use.missing_output {
            let name = visible(name);
            writer.line(&format!(
                "the program wrote no file {name}, and standard output is not judged"
            ))?;
        }
        let (role, used) = ("the program", &run.file_use);
        let is_command = self.program.own_folder.is_none();
        let lines = match FileHint::of(self.program, run) {
            Some(hint) => file_hint::lines(role, &hint),
            None if is_command && used.ignored_stdin && used.is_silent => {
                vec![file_hint::for_command(role)]
            }
            None => Vec::new(),
        };
        lines.iter().try_for_each(|line| writer.line(line))
    }

    fn hint(&self) -> Option<&'static str> {
        let Judged {
            verdict,
            run,
            finding,
            ..
        } = self.judged;
        let is_interactive = matches!(finding, Finding::Interacted);
        // A checker after an interactor has a transcript. No reference replaces its empty answer.
        let is_checked = finding.is_wrong() && self.transcript.is_none();
        let is_java = Path::new(&self.program.path).file_stem() == Some("java".as_ref());
        match verdict {
            Verdict::MemoryLimit if is_java && run.limits.memory < JVM_MEGABYTES * MB => Some(
                "hint: the Java virtual machine (JVM) itself needs 25 to 45 MB, depending on the JDK, so even an empty program may not fit; judges often allow Java more, so raise --memory-limit",
            ),
            Verdict::TimeLimit if is_interactive && run.exceeded() == Some(Limit::Deadline) => {
                Some(
                    "hint: both sides were waiting; does the program flush its output after each line?",
                )
            }
            Verdict::WrongAnswer if is_interactive && self.transcript?.is_suspect => Some(
                "hint: the interactor sent nothing to the program, so it may be broken, unless the program's first output is wrong",
            ),
            Verdict::WrongAnswer if is_checked && may_lack_answer(self.answer) => {
                Some(hints::EMPTY_ANSWER)
            }
            _ => None,
        }
    }

    fn output(&self, writer: &mut ReportWriter) -> Result<()> {
        let Judged {
            verdict,
            run,
            finding,
            ..
        } = self.judged;
        let (answer, output) = (self.answer.map(Answer::text), Text::Output(&run.stdout));
        let stopped = matches!(
            verdict,
            Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit
        );
        match (finding, answer) {
            (Finding::Differs(at), Some(answer)) if !stopped => {
                return difference(writer, at, answer, output);
            }
            (_, Some(answer)) => writer.head("answer:", answer, 5)?,
            (_, None) => {}
        }
        match stopped {
            // The last debugging prints are at the end.
            true => writer.tail("the end of the output:", output),
            false if *verdict == Verdict::Unanswered => writer.head("output:", output, 50),
            false => writer.head("output:", output, 5),
        }
    }

    fn transcript(&self, writer: &mut ReportWriter) -> Result<()> {
        let Some(Transcript { text, verdict, .. }) = self.transcript else {
            return Ok(());
        };
        let same = *verdict == Some(self.judged.verdict);
        let remark = if same {
            ""
        } else {
            ", which ended differently"
        };
        writer.tail(
            &format!("the transcript of a second run{remark}:"),
            Text::Raw(text),
        )
    }
}

/// Whether a report without `--verbose` leaves out a part of this input.
pub(crate) fn cuts_input(input: &Path) -> Result<bool> {
    Ok(Excerpt::head(&Text::Raw(input).prefix()?, INPUT_LINES).is_cut)
}

/// Returns `None` if the run succeeded, printed exactly `answer`, and wrote nothing to standard
/// error. Otherwise it returns a report of the run.
pub fn mismatch(input: &[u8], answer: &[u8], run: &Run) -> Option<String> {
    if run.stdout == answer && run.status.success() && run.stderr.is_empty() {
        return None;
    }
    let [input, answer, output] = [input, answer, &run.stdout].map(Text::Memory);
    Some(ReportWriter::written(|writer| {
        writer.line(&cause(run.exit_reason))?;
        writer.head("input:", input, INPUT_LINES)?;
        match Comparison::of(Spacing::Bytes).difference(answer, output)? {
            Some(at) => difference(writer, &at, answer, output)?,
            None => writer.head("expected, and got:", answer, 5)?,
        }
        writer.standard_error(&run.stderr)
    }))
}

fn difference(
    writer: &mut ReportWriter,
    at: &Difference,
    answer: Text,
    output: Text,
) -> Result<()> {
    if writer.verbose {
        writer.head("answer:", answer, 0)?;
        writer.head("output:", output, 0)?;
    }
    writer.excerpt("expected:", Excerpt::around(answer, at.in_answer)?)?;
    let heading = format!("got, first differing at line {}:", at.in_output.line + 1);
    writer.excerpt(&heading, Excerpt::around(output, at.in_output)?)?;
    let hints = at.hints(answer, output)?;
    (hints.iter()).try_for_each(|hint| writer.line(&hints::for_output(hint)))
}

pub(crate) fn compile_error(writer: &mut ReportWriter, error: &CompileError) -> Result<()> {
    let message = Text::Memory(error.message.trim_end().as_bytes());
    writer.head(&label(Verdict::CompileError), message, 60)?;
    (error.standard.iter()).try_for_each(|standard| writer.line(&hints::for_standard(standard)))
}
