//! Tells when an output was judged against an empty answer that only stands in for a missing one.

use super::compare::is_blank;
use crate::cases::Answer;
use std::fmt;

/// Marks the error of a checker that got such an answer.
#[derive(Debug)]
pub(crate) struct WithEmptyAnswer;

impl fmt::Display for WithEmptyAnswer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("with an empty answer")
    }
}

/// Whether there is no answer, or an empty stored one. What a reference prints is a real answer.
pub(crate) fn may_lack_answer(answer: Option<&Answer>) -> bool {
    match answer {
        None => true,
        Some(stored @ Answer::Stored(_)) => is_blank(stored.text()).unwrap_or(false),
        Some(Answer::Printed(_)) => false,
    }
}
