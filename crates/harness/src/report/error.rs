//! Formats an error that kept the judge from giving a verdict.

use super::visible::visible;
use super::{excerpt::Excerpt, exit_reason::cause, file_hint, hints, writer::ReportWriter};
use crate::process::{Command, HelperFailure, command_line};
use crate::search::{FileEvidence, OnInput};
use crate::verdict::{UntrustedHelper, WithEmptyAnswer};
use crate::{build::HelperCompileError, cases::Text};
use std::error::Error;

pub(crate) fn error(error: &anyhow::Error) -> String {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        // Clap's message contains the user's arguments unescaped.
        return Vec::from_iter(usage.to_string().split('\n').map(visible)).join("\n");
    }
    let mut causes = Vec::from_iter(error.chain().map(describe));
    if let Some(OnInput {
        command: Some(command),
        ..
    }) = error.downcast_ref()
    {
        causes[0] = format!("on the input from {}", quoted(command));
    }
    ReportWriter::written(|writer| {
        writer.line(&format!("error: {}", visible(causes.join(": "))))?;
        if let Some(OnInput { start, .. }) = error.downcast_ref() {
            writer.excerpt("input:", Excerpt::head(start, 20))?;
        }
        if let Some(UntrustedHelper {
            evidence, remedies, ..
        }) = error.downcast_ref()
        {
            for (heading, text) in evidence {
                writer.excerpt(heading, Excerpt::head(text, 10))?;
            }
            for remedy in remedies {
                writer.line(&format!("hint: {}", visible(remedy)))?;
            }
        }
        if let Some(HelperCompileError { cause, .. }) = error.downcast_ref() {
            writer.head(
                "the compiler says:",
                Text::Memory(cause.message.as_bytes()),
                60,
            )?;
            if let Some(standard) = &cause.standard {
                writer.line(&format!(
                    "hint: the standard was {}, and --flags does not apply to a helper; for another standard, compile it yourself and give the executable",
                    visible(standard)
                ))?;
            }
        }
        if let Some(HelperFailure {
            stdout,
            stderr,
            hint,
            ..
        }) = error.downcast_ref()
        {
            if !stdout.is_empty() {
                writer.head("standard output:", Text::Memory(stdout), 20)?;
            }
            writer.standard_error(stderr)?;
            if let Some(hint) = hint {
                writer.line(&format!("hint: {hint}"))?;
            }
        }
        if error.is::<WithEmptyAnswer>() {
            writer.line(hints::EMPTY_ANSWER)?;
        }
        if let Some(evidence @ FileEvidence { output, .. }) = error.downcast_ref() {
            if let Some(output) = output {
                writer.excerpt("the reference's output:", Excerpt::head(output, 5))?;
            }
            for line in file_hint::for_error(evidence) {
                writer.line(&line)?;
            }
        }
        Ok(())
    })
}

/// Describes one link in the chain of an error.
pub(crate) fn describe(link: &(dyn Error + 'static)) -> String {
    let Some(HelperFailure {
        role,
        command,
        exit_reason,
        ..
    }) = link.downcast_ref()
    else {
        return link.to_string();
    };
    let command = String::from_iter(command.iter().map(|c| format!(" {}", quoted(c))));
    format!("{role}{command} failed: {}", cause(*exit_reason))
}

/// The command can be pasted, to see the helper fail or to get its input.
fn quoted(command: &Command) -> String {
    format!("`{}`", command_line(&command.as_given()))
}
