//! Finds, adds and receives problems, in a checkout or in plain folders.

mod added_time;
mod adding;
mod catalog;
pub(crate) mod companion;
mod lock;
mod lookup;
mod names;
pub(crate) mod pasting;
pub(crate) mod server;
mod template;

pub(crate) use adding::{AddedProblem, ProblemInfo, ProblemStore};
pub(crate) use catalog::WorkspaceProblem;
pub(crate) use lookup::ProblemChoice;
pub(crate) use template::Template;
