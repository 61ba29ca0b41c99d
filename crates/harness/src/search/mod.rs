//! Searches for an input on which a program fails, and then shrinks that input.

mod draws;
mod explore;
mod file_evidence;
mod generator;
mod idle_program;
mod one_answer;
mod recorder;
mod reference;
mod replay;
mod shrink;
mod state;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use explore::{Failure, OnInput, Search, SearchResult};
pub(crate) use file_evidence::{FileEvidence, FileSign, Role};
pub(crate) use generator::Generator;
pub(crate) use idle_program::ensure_program_not_idle;
pub(crate) use recorder::Recorder;
pub(crate) use reference::Reference;
pub(crate) use shrink::{ShrinkResult, shrink};
pub(crate) use state::{Progress, ShrinkState};
