//! The rules of a problem, from the options, `judge.toml`, a package and a module.

mod file;
mod package;
mod partial;
mod resolved;
mod rulebook;

pub(crate) use package::cases_at;
pub(crate) use partial::{Caveat, PartialConfig, SECONDS, StressConfig};
pub(crate) use resolved::ResolvedConfig;
pub(crate) use rulebook::{Layers, Rulebook};
