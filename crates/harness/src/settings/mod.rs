//! The rules of a problem, from the options, `judge.toml`, a package and a module.

mod file;
mod layer;
mod package;
mod rulebook;
mod terms;

pub(crate) use layer::{Caveat, SECONDS, Searching, Settings};
pub(crate) use package::cases_at;
pub(crate) use rulebook::{Layers, Rulebook};
pub(crate) use terms::Terms;
