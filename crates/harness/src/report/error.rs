//! Explains what keeps the judge from giving a verdict.

use super::{excerpt::head, failure::standard_error, visible};
use crate::{cases::Text, process::Fault};
use anyhow::Result;
use std::{fmt, path::Path};

pub(crate) fn error(error: &anyhow::Error) -> String {
    let mut text = format!("error: {}\n", visible(format!("{error:#}")));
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
