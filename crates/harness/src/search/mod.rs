//! A seeded search for an input on which a program fails, and for a smaller one.

mod draws;
mod explore;
mod recorder;
mod replay;
mod shrink;
mod smallest;
mod sources;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use explore::{Failure, OnInput, Search};
pub(crate) use recorder::Recorder;
pub(crate) use shrink::{Shrunk, shrink};
pub(crate) use smallest::{Progress, Smallest};
pub(crate) use sources::{Generator, Reference};
