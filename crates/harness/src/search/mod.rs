//! Searches for an input on which a program fails, and then shrinks that input.

mod draws;
mod explore;
mod recorder;
mod replay;
mod shrink;
mod sources;
mod state;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use explore::{Failure, OnInput, Search, SearchResult};
pub(crate) use recorder::Recorder;
pub(crate) use shrink::{ShrinkResult, shrink};
pub(crate) use sources::{Generator, Reference};
pub(crate) use state::{Progress, ShrinkState};
