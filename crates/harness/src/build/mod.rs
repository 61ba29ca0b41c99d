//! From a source file to a command.

mod program;
mod rust;

pub use program::Program;
pub(crate) use rust::compile;
