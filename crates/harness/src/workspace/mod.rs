//! Finds, adds and receives the problems of a checkout.

mod adding;
mod catalog;
pub(crate) mod companion;
pub(crate) mod inbox;
mod lock;
mod names;

pub(crate) use adding::{AddedProblem, ProblemInfo, ProblemStore};
pub(crate) use catalog::WorkspaceProblem;
