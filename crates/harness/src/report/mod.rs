//! Formats results and errors as text.

mod added;
mod assumed;
mod choices;
mod details;
mod error;
mod excerpt;
mod exit_reason;
mod file_hint;
mod hints;
mod notices;
mod problems;
mod quotes;
mod rules;
pub(crate) mod search;
mod table;
mod visible;
mod writer;

pub(crate) use added::{added, next_command, problem_notes};
pub(crate) use assumed::assumed_limit_note;
pub(crate) use choices::{chosen_cases, chosen_problem, problem_suffix, unwatched_note};
pub use details::mismatch;
pub(crate) use details::{Details, compile_error, cuts_input};
pub(crate) use error::{describe, error};
#[cfg(test)]
pub(crate) use exit_reason::cause;
pub(crate) use notices::Notices;
pub(crate) use problems::{ProblemStatus, problem_statuses};
pub(crate) use quotes::quotes;
pub(crate) use rules::rules_line;
pub(crate) use table::{Row, summary};
pub(crate) use visible::visible;
pub(crate) use writer::ReportWriter;
