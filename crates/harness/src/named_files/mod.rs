//! Guesses which files a source opens by name. The guess words a hint, and never changes the verdict
//! of a run.

mod guards;
mod hint;
mod names;
mod own_output;
mod quoted;

pub(crate) use hint::FileHint;
pub(crate) use own_output::may_be_own_output;
