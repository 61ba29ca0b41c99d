//! The errors for which a helper is to blame.

use super::function::FunctionFailure;
use crate::{cases::Prefix, process::HelperFailure};
use anyhow::Result;
use std::{error::Error, fmt};

/// Any other error is the judge's own, such as a full disk, and says nothing about a helper.
pub(super) fn is_helper_fault(error: &anyhow::Error) -> bool {
    error.is::<HelperFailure>() || error.is::<FunctionFailure>() || error.is::<UntrustedHelper>()
}

/// Turns a helper's fault into `None`, and keeps the judge's own error.
pub(crate) fn unless_helper_fault<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if is_helper_fault(&error) => Ok(None),
        result => result.map(Some),
    }
}

/// The helper ran to its end, but was seen not to do its job.
#[derive(Debug)]
pub(crate) struct UntrustedHelper {
    pub(crate) reason: String,
    /// The texts that show it, each with its heading.
    pub(crate) evidence: Vec<(&'static str, Prefix)>,
    /// There is one remedy for each possible cause.
    pub(crate) remedies: Vec<String>,
}

impl fmt::Display for UntrustedHelper {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.reason)
    }
}

impl Error for UntrustedHelper {}
