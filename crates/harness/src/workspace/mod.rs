//! Finds, adds and receives the problems of a checkout.

mod adding;
mod catalog;
pub(crate) mod companion;
mod lock;
mod names;
pub(crate) mod server;
mod template;

pub(crate) use adding::{AddedProblem, ProblemInfo, ProblemStore};
pub(crate) use catalog::WorkspaceProblem;
pub(crate) use template::Template;
