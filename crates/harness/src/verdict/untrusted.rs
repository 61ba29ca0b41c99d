//! The error for a helper that ran to its end, but was seen not to do its job.

use crate::cases::Prefix;
use std::{error::Error, fmt};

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
