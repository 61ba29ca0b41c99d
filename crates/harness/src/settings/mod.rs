//! The rules of a problem, from the options, `judge.toml`, a package and a module.

mod file;
mod loader;
mod package;
mod partial;
mod resolved;

pub(crate) use loader::ConfigLoader;
pub(crate) use package::{cases_at, has_unread_manifest};
pub(crate) use partial::{Caveat, PartialConfig, SECONDS, StressConfig};
pub(crate) use resolved::ResolvedConfig;
