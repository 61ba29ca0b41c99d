//! Guesses which files a source opens by name. The guess gives a hint, and never a verdict.

mod hint;
mod names;

pub(crate) use hint::FileHint;
