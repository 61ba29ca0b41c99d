//! The rules of a problem, from the options, `judge.toml`, a package and a module.

mod file;
mod package;
mod partial;
mod rulebook;
mod terms;

pub(crate) use package::cases_at;
pub(crate) use partial::{Caveat, PartialConfig, SECONDS, StressConfig};
pub(crate) use rulebook::{Layers, Rulebook};
pub(crate) use terms::Terms;
