//! Searches for an input on which a program fails, and then shrinks that input.

mod draws;
mod explore;
mod generator;
mod recorder;
mod reference;
mod replay;
mod shrink;
mod state;
#[cfg(test)]
mod tests;
mod trial;
mod trust;

pub(crate) use explore::{Failure, OnInput, Search, SearchResult};
pub(crate) use generator::Generator;
pub(crate) use recorder::Recorder;
pub(crate) use reference::Reference;
pub(crate) use shrink::{ShrinkResult, shrink};
pub(crate) use state::{Progress, ShrinkState};
pub(crate) use trust::dispute::StoredCase;
pub(crate) use trust::file_evidence::{FileEvidence, FileSign, Role};
pub(crate) use trust::idle_program::ensure_program_not_idle;
pub(crate) use trust::witnesses::check_on_stored_cases;
