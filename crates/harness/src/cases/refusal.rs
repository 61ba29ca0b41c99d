//! The error of a search for cases, and the `--cases` that gets past it.

use crate::process::option;
use std::{error::Error, fmt, path::Path};

/// The remedy with `--cases` is kept apart, because `stress` has no such option.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub(crate) reason: String,
    pub(crate) remedy: String,
}

impl Refusal {
    /// Returns the message of any error, but without the remedy of a refusal.
    pub(crate) fn reason_of(error: &anyhow::Error) -> String {
        match error.downcast_ref::<Self>() {
            Some(refusal) => refusal.reason.clone(),
            None => format!("{error:#}"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}; {}", self.reason, self.remedy)
    }
}

impl Error for Refusal {}

pub(crate) fn cases_option(path: &Path) -> String {
    // This drops a final separator.
    let path = path.components().as_path().as_os_str();
    option("cases", if path.is_empty() { ".".as_ref() } else { path })
}
