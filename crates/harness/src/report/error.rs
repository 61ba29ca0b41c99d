//! Explains what keeps the judge from giving a verdict.

use super::{command_line, ending::cause, excerpt::head, failure::standard_error, visible};
use crate::{cases::Text, process::Fault};
use anyhow::Result;
use std::{fmt, path::Path};

pub(crate) fn error(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|link| match link.downcast_ref() {
        Some(Fault {
            who,
            command,
            ending,
            ..
        }) => {
            let command = command.iter().map(|c| format!(" `{}`", command_line(c)));
            format!(
                "{who}{} failed: {}",
                String::from_iter(command),
                cause(*ending)
            )
        }
        None => link.to_string(),
    });
    let mut text = format!("error: {}\n", visible(Vec::from_iter(causes).join(": ")));
    if let Some(OnInput { excerpt, .. }) = error.downcast_ref() {
        text += &format!("input:\n{excerpt}");
    }
    text + &standard_error(
        error
            .downcast_ref()
            .map_or(&[], |fault: &Fault| &fault.said),
    )
}

/// The context of an error that came of a generated input, which the user has no other way to see.
#[derive(Debug)]
pub(crate) struct OnInput {
    excerpt: String,
    command: Option<String>,
}

impl OnInput {
    pub(crate) fn new(input: &Path, command: Option<String>) -> Result<Self> {
        let excerpt = head(Text::Raw(input), 20)?;
        Ok(Self { excerpt, command })
    }
}

impl fmt::Display for OnInput {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.command {
            Some(command) => write!(formatter, "on the input from `{command}`"),
            None => formatter.write_str("on a generated input"),
        }
    }
}
